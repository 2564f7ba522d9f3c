"""The few messages whose meaning needs no ranking: a tap, a paper, an article number, a chip."""

import re
from collections.abc import Sequence

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.dialogue.arguments import side_in
from bokdeok.agent.dialogue.menu import menu
from bokdeok.agent.understanding.candidates.skills import changes_of
from bokdeok.agent.understanding.choice_facts import choices_in_doubt
from bokdeok.agent.understanding.evidence import Candidate, Evidence
from bokdeok.agent.understanding.requests import corrected
from bokdeok.agent.understanding.requests.request import Request
from bokdeok.agent.understanding.situation import Situation
from bokdeok.core.case import fact_types
from bokdeok.core.drafts import Decision
from bokdeok.documents import drafting
from bokdeok.korean.reading.cues import is_named_in
from bokdeok.korean.reading.replies import closest_choice, yes_or_no
from bokdeok.korean.script import is_foreign
from bokdeok.law.guide.asker import OTHER_SIDE
from bokdeok.matters.catalogue import ASKS_FOR_THE_LIST, matters

# What a client sends once the user has corrected a chip.
_FROM_THE_CASE_FILE = re.compile(r"(?:고친|바꾼|수정한) 값으로 다시 계산\S* ?\S*$")
_FOR_THE_LIST = re.compile(
    rf"\W*(?:{ASKS_FOR_THE_LIST}|(?:상담 ?)?(?:목록|메뉴)(?: ?보여 ?(?:줘|주세요))?)\W*"
)
_LONGEST_ECHO, _A_BARE_CLAIM = 20, 3
_A_NUMBER = re.compile(r"(?:\W*|[^\d?]{1,15} (?=\d\d?\s?번))(\d\d?)\s?(번(?:째)?(?:이?요)?)?\W*")

_A_NUMBER_AND_MORE = re.compile(
    r"\s*(\d\d? ?번)(?:이요|요|이고요?|인데요?|이에요|입니다|(?=[.,]))[.,\s]+(?=[가-힣])"
)


def decision_in(text: str, *, is_on_screen: bool) -> Decision | None:
    """What a message decides about the draft that awaits approval."""
    return drafting.read_decision(text) if is_on_screen or re.search("승인|초안", text) else None


def tapped(text: str, situation: Situation) -> c.Option | None:
    """The choice that a message is, word for word or by its number."""
    state = situation.consultation
    offered = state.asked.options if state.asked else []
    if (number := _A_NUMBER.fullmatch(text)) and state.asked and state.asked.is_fresh:
        wants_a_number = state.awaiting and fact_types()[state.awaiting].kind not in (
            "yes_no",
            "choice",
        )
        if (number[2] or not wants_a_number) and 0 < int(number[1]) <= len(offered) > 1:
            return offered[int(number[1]) - 1]
    if state.asked and not state.asked.is_fresh:
        offered = [option for option in offered if option.message not in ("네", "아니요")]
    if same := next(
        (each for each in (*offered, *state.said.runners_up) if each.message == text), None
    ):
        return same
    return _echoed(text, offered) if state.asked and state.asked.fact is None else None


def opens_with_a_choice(
    text: str, situation: Situation
) -> tuple[tuple[c.Command, ...], str] | None:
    """The fact that "2번이요. 그런데 …" gives, and the rest of the message."""
    opening = _A_NUMBER_AND_MORE.match(text)
    option = tapped(opening[1], situation) if opening and situation.awaiting else None
    facts = (
        each
        for each in (option.commands if option else ())
        if isinstance(each, c.SetFacts | c.LeaveOpen)
    )
    changes = tuple(facts)
    return (changes, text[opening.end() :]) if opening and changes else None


def _echoed(text: str, offered: Sequence[c.Option]) -> c.Option | None:
    """A choice that is typed and not tapped: "배우자 연봉이요", or a bare "네"."""
    options = {
        each.label: each for each in offered if each.commands and not each.label.endswith("?")
    }
    if len(text) > _LONGEST_ECHO or "?" in text:
        return None
    if opening := yes_or_no(text):
        return next(
            (each for label, each in options.items() if label.startswith(f"{opening},")), None
        )
    named = (each for each in options.values() if _names_its_fact(text, each))
    closest = closest_choice(text, {label: label for label in options})
    return options[closest] if closest else next(named, None)


def _names_its_fact(text: str, option: c.Option) -> bool:
    """Asked what a sum was, people say 연봉 for our 연소득."""
    changes = (each for each in option.commands if isinstance(each, c.SetFacts))
    sums = (
        name for each in changes for name in each.facts if fact_types()[name].label == option.label
    )
    return any(is_named_in(name, text) for name in sums)


def certain_reading(evidence: Evidence, requests: Sequence[Request]) -> Candidate | None:
    text, situation = evidence.utterance.whole, evidence.situation
    if settled := [request for request in requests if request.is_certain]:
        changes = tuple(change for request in settled for change in changes_of(request, evidence))
        return _certain(*(request.move for request in settled), changes=changes)
    if _FOR_THE_LIST.fullmatch(text):
        return _certain(menu())
    if is_foreign(text):
        return _certain(c.Decline(because="foreign"))
    if re.fullmatch(r"승인\w{0,4}\W*", text):
        # With a draft pending it would have been a decision.
        return _certain(c.FollowPattern(pattern="nothing_pending"))
    if _FROM_THE_CASE_FILE.search(text) and situation.case.goals:
        return _certain(*_goals_again(situation), changes=(c.EndSupposing(),))
    return _a_suggestion(text, situation) or _another_side(evidence) or _a_retraction(evidence)


def _another_side(evidence: Evidence) -> Candidate | None:
    """ "저는 집주인입니다" turns the matter round, to the one with most of its law for that side."""
    said, case = evidence.utterance, evidence.case
    if not (said.side and case.matter and said.side == OTHER_SIDE.get(case.side or "owner")):
        return None
    if said.asks or len(said.words) > _A_BARE_CLAIM:
        return None
    cards = set(matters()[case.matter].outline.cards)
    theirs = (each for each in matters().values() if said.side in each.outline.sides)
    matter = max(theirs, key=lambda each: len(cards & set(each.outline.cards))).id
    changes = (c.Describe(side=said.side), c.OpenMatter(matter=matter))
    return _certain(c.GiveVerdict(matter=matter, side=said.side), changes=changes)


def _a_retraction(evidence: Evidence) -> Candidate | None:
    """A choice was taken back, but for what is unclear. The verdict must not stand on the old one."""
    said, matter = evidence.utterance, evidence.case.matter
    if not (matter and said.corrects) or said.asks or evidence.told().facts:
        return None
    if not (names := choices_in_doubt(said, matter, evidence.case.facts, evidence.view)):
        return None
    verdict = c.GiveVerdict(matter=matter, side=side_in(matter, evidence.situation.consultation))
    return _certain(verdict, changes=(c.EraseFacts(names=names),))


def _goals_again(situation: Situation) -> list[c.Move]:
    facts = situation.facts
    changes = {name: facts[name] for name in situation.case.corrected if name in facts}
    return [
        corrected(goal, changes, situation) if isinstance(goal, c.RunTools) else goal
        for goal in situation.case.goals
    ]


def _a_suggestion(text: str, situation: Situation) -> Candidate | None:
    """Our own question, as we suggest it."""
    case = situation.case
    spoken_of = [
        goal.matter for goal in case.goals if isinstance(goal, c.AnswerPoint | c.GiveVerdict)
    ]
    for name in (*spoken_of, *reversed(case.matters)):
        side = side_in(name, situation.consultation)
        for key, point in matters()[name].points.items():
            if point.question == text and side in (point.sides or [side]):
                return _certain(c.AnswerPoint(matter=name, point=key, side=side, wants_figure=True))
    cards = situation.resources.guide.cards.values()
    return next(
        (_certain(c.AnswerCard(card=card.id)) for card in cards if card.question == text), None
    )


def _certain(*moves: c.Move, changes: tuple[c.Command, ...] = ()) -> Candidate:
    return Candidate("certain", moves[0].key, moves=moves, changes=changes)
