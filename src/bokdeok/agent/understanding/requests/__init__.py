"""What a message would ask of each skill that has arguments of its own. Tools read no chat text."""

from collections.abc import Iterator, Mapping
from typing import Protocol

from bokdeok.agent.dialogue.commands import RunTools
from bokdeok.agent.understanding.requests import (
    draft,
    loan_products,
    look_up,
    market,
    register,
    review,
    risk,
    search,
    surroundings,
    text_message,
    timeline,
)
from bokdeok.agent.understanding.requests.look_up import references_in
from bokdeok.agent.understanding.requests.request import Request
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact
from bokdeok.core.intents import Intent

__all__ = ["SKILLS", "Request", "corrected", "references_in", "requests_in"]

_LEAST_CHANCE = 0.02


class _Reader(Protocol):
    """A module that reads messages for one skill, or for two that share their arguments."""

    @property
    def SKILLS(self) -> tuple[str, ...]: ...

    @property
    def INTENTS(self) -> tuple[Intent, ...]: ...

    def has_own_words(self, utterance: Utterance, situation: Situation) -> bool:
        """A cheap test of whether to read the message, whatever the router says."""

    def requests(self, utterance: Utterance, situation: Situation) -> Iterator[Request]: ...

    def corrected(
        self, move: RunTools, changes: Mapping[str, Fact], situation: Situation
    ) -> RunTools: ...


# An extract comes before a contract.
_READERS: tuple[_Reader, ...] = (
    risk,
    review,
    look_up,
    draft,
    text_message,
    timeline,
    market,
    search,
    surroundings,
    register,
    loan_products,
)
_READER_OF = {skill: reader for reader in _READERS for skill in reader.SKILLS}
SKILLS = tuple(_READER_OF)


def requests_in(
    utterance: Utterance, situation: Situation, intents: Mapping[Intent, float]
) -> list[Request]:
    """`intents` is the router's chance for each intent, and only spares readers that are far off."""
    found: list[Request] = []
    for reader in _READERS:
        is_likely = any(intents.get(intent, 0) >= _LEAST_CHANCE for intent in reader.INTENTS)
        is_likely = is_likely or reader.has_own_words(utterance, situation)
        if is_likely or (situation.report and situation.report.skill in reader.SKILLS):
            offered = list(reader.requests(utterance, situation))
            if reader is market:
                going_on = {it.move.key for it in offered if it.continues}
                # "다시 보여줘" names nothing of its own, so it keeps all of the last question.
                offered = [
                    it for it in offered if it.continues or it.given or it.move.key not in going_on
                ]
            found += (it for it in offered if is_likely or it.continues or it.given or it.is_named)
    return found


def corrected(move: RunTools, changes: Mapping[str, Fact], situation: Situation) -> RunTools:
    """The same move once these facts are corrected. The case may hold them already, or not yet."""
    return _READER_OF[move.skill].corrected(move, changes, situation)
