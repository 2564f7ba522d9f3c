"""The moves that every matter shares, and declining."""

import re
from collections.abc import Iterator

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.dialogue.arguments import side_in
from bokdeok.agent.understanding.evidence import Candidate, Evidence, Features, log_chance
from bokdeok.agent.understanding.replying import is_about_something_else, meant_by_not_yet
from bokdeok.agent.understanding.told import recording
from bokdeok.core.case import Fact, fact_types
from bokdeok.core.intents import Intent

_PATTERNS: tuple[c.Pattern, ...] = (
    "why",
    "simpler",
    "yes_or_no",
    "what_now",
    "thanks",
    "greeting",
    "recall",
)
_FAINT = 0.03
_INSISTS = re.compile(r"(?<![했였었])냐[고구]요?\W*$")
_LABELS = {
    "why": "왜 그런지",
    "simpler": "더 쉽게",
    "yes_or_no": "그래서 되는지",
    "what_now": "이제 할 일",
}


def offers(evidence: Evidence) -> Iterator[Candidate]:
    told, state = evidence.told(), evidence.situation.consultation
    changes = recording(told, told.facts, evidence.utterance, evidence.case, is_a_sum=True)
    for pattern in _PATTERNS:
        is_about_an_answer = pattern in ("why", "simpler", "yes_or_no", "what_now")
        has_no_object = is_about_an_answer and not (
            state.said.moves or state.asked or evidence.case.matters
        )
        # "얼마 받냐고요" insists on a figure, and "얼마라고 했죠?" asks what was said.
        insists = (
            pattern == "recall"
            and evidence.wants_figure
            and _INSISTS.search(evidence.utterance.text)
        )
        if has_no_object or insists or evidence.acts[pattern] < _FAINT:
            continue
        move = c.FollowPattern(pattern=pattern)
        own = changes if pattern in ("yes_or_no", "what_now") else ()
        yield Candidate(
            pattern, pattern, _of_the_act(pattern, evidence), (move,), own, _LABELS.get(pattern, "")
        )
    if state.said.moves:
        # The next best readings of the message before, since this one says only what it is not.
        again = c.Clarify(
            options=tuple(state.said.runners_up), are_readings=bool(state.said.runners_up)
        )
        yield Candidate(
            "not_that", "not_that", _of_the_act("not_that", evidence), (again,), (c.Reject(),)
        )
    yield from _left_open(evidence)
    if told.facts or told.homes:
        yield Candidate("noted", "noted", {}, (c.FollowPattern(pattern="noted"),), changes)
    chances = evidence.whole.intents
    for because, intent in (("off_topic", Intent.IRRELEVANT), ("unclear", Intent.UNCLEAR)):
        decline = c.Decline.model_validate({"because": because})
        yield Candidate(because, because, {"own_intent_chance": chances[intent]}, (decline,))
    yield Candidate("none", "none", changes=changes if evidence.case.matters else ())


def _left_open(evidence: Evidence) -> Iterator[Candidate]:
    """ "몰라요" and "아직요" settle our question, and the work goes on without the fact."""
    state, case = evidence.situation.consultation, evidence.case
    name = state.awaiting
    if name and is_about_something_else(evidence.utterance, name):
        return
    goals = tuple(case.goals) or (c.FollowPattern(pattern="noted"),)
    if case.matter and not any(isinstance(goal, c.Calculate | c.RunTools) for goal in goals):
        goals = (c.GiveVerdict(matter=case.matter, side=side_in(case.matter, state)),)
    for act, because in (("dont_know", "unknown"), ("not_yet", "not_yet")):
        changes: list[c.Command] = []
        if name and act == "not_yet" and (value := meant_by_not_yet(name)) is not None:
            changes.append(c.SetFacts(facts={name: Fact(value=value, quote="아직")}))
        elif name:
            changes.append(c.LeaveOpen.model_validate({"fact": name, "because": because}))
        if (
            name
            and act == "not_yet"
            and fact_types()[name].kind == "date"
            and isinstance(goals[0], c.Calculate)
        ):
            today = evidence.situation.today.isoformat()
            guess = "아직이라고 하셔서, 오늘 한다고 보고 계산했습니다."
            changes.append(
                c.SetFacts(
                    facts={name: Fact(value=today, origin="assumption", guess=guess)},
                    is_supposed=True,
                )
            )
        if name or case.matter:
            besides = {n: fact for n, fact in evidence.told().facts.items() if n != name}
            changes[:0] = [c.SetFacts(facts=besides)] if besides else []
            yield Candidate(act, act, _of_the_act(act, evidence), goals, tuple(changes))


def _of_the_act(act: str, evidence: Evidence) -> Features:
    whole = evidence.view(evidence.utterance.text).chances("act")[act]
    return {
        "act_chance": whole,
        "act_log_chance": log_chance(whole),
        "act_in_a_sentence": evidence.acts[act],
    }
