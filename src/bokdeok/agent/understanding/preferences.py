"""What a message says that is worth remembering in other conversations."""

import re

from bokdeok.agent.dialogue.commands import Command, OpenCase, Remember, RunTools
from bokdeok.agent.dialogue.meaning import Meaning
from bokdeok.agent.memory.preferences import BUDGET, HOUSEHOLD, WISHES
from bokdeok.agent.understanding.evidence import Evidence

_A_WISH = re.compile(r"예산|관심|선호|살고 ?싶|찾고 ?있|알아보[고는]|구하[고는려]")
_OF_ONESELF = re.compile(
    r"(?:^|\s)(?:[저나]는|[저난전]\s|제\s|내\s|저희|우리)|(?:부부|가구|가족)(?:예요|이에요|입니다|인데|이고|고)"
)


def preferences_in(meaning: Meaning, evidence: Evidence) -> list[Command]:
    """Only what users say of themselves, and say plainly. A new budget replaces the whole old one."""
    said = evidence.utterance
    is_another_s = (
        evidence.case.is_someone_elses or OpenCase(is_someone_elses=True) in meaning.others
    )
    if evidence.situation.memory is None or is_another_s or said.is_hypothetical:
        return []
    moves = (ask.move for ask in meaning.asks)
    searches = any(
        isinstance(move, RunTools) and move.skill in ("search", "recommend") for move in moves
    )
    names = [
        *(WISHES if searches or _A_WISH.search(said.text) else ()),
        *(HOUSEHOLD if _OF_ONESELF.search(said.text) else ()),
    ]
    facts = said.read([*WISHES, *HOUSEHOLD]).facts if names else {}
    stated = {
        name: fact.value
        for name, fact in facts.items()
        if name in names and not fact.guess and not said.is_conditional(fact)
    }
    replaced = dict.fromkeys(BUDGET if stated.keys() & {"deal", *BUDGET} else ())
    return [Remember(values=replaced | stated)] if stated else []
