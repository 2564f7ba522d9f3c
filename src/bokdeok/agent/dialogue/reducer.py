"""The only way in which a consultation changes. It reads no text, no clock and no database."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar, cast

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.dialogue.state import Asked, Case, Consultation, LastReport, Link, Outcome, Said
from bokdeok.agent.dialogue.things import Home, Person, is_of_a_home, is_of_the_household, person_of
from bokdeok.core.case import Fact

# A consultation is read and written on every turn, so it must not grow without end.
_MOST_COVERED, _MOST_PAPERS, _MOST_REJECTED, _MOST_UNPLACED = 40, 24, 8, 4

_Held = TypeVar("_Held")


@dataclass(frozen=True)
class Replied:
    """What a reply said and found out, for the next turn to go on from."""

    printed: list[str]
    # None if the reply only put the last answer in other words, or gave no answer.
    said: Said | None = None
    asked: Asked | None = None
    verdicts: Mapping[str, str] = field(default_factory=dict)
    outcomes: Mapping[str, Outcome] = field(default_factory=dict)
    report: LastReport | None = None
    learnt: Mapping[str, Fact] = field(default_factory=dict)
    last_law: str | None = None


def begun(state: Consultation, turn: int, *, is_private: bool) -> Consultation:
    private = [*state.private_turns, turn] if is_private else state.private_turns
    return state.model_copy(update={"turn": turn, "private_turns": list(dict.fromkeys(private))})


def applied(state: Consultation, commands: Iterable[c.Command]) -> Consultation:
    state = _copy(state)
    for command in commands:
        _apply(state, command)
    return state


def concluded(state: Consultation, replied: Replied) -> Consultation:
    state = _copy(state)
    case = state.case
    _set(case, replied.learnt, state.turn)
    state.printed = replied.printed
    state.last_law = replied.last_law or state.last_law
    case.verdicts |= replied.verdicts
    case.report = replied.report or case.report
    for tool, outcome in replied.outcomes.items():
        case.outcomes.pop(tool, None)
        case.outcomes[tool] = outcome
    if replied.asked:
        state.asked = replied.asked
    elif state.asked and (state.asked.fact is None or replied.outcomes or replied.report):
        # A question about the case outlives a digression; a choice among readings does not.
        state.asked = None
    elif state.asked:
        state.asked.is_fresh = False
    if replied.said:
        state.said = replied.said
        keys = [move.key for move in replied.said.moves]
        case.covered = [*(key for key in case.covered if key not in keys), *keys][-_MOST_COVERED:]
        goals = [move for move in replied.said.moves if _works_on_facts(move)]
        if goals:
            case.goals, case.corrected = [_as_a_goal(goal) for goal in goals], []
    return state


def with_recalled(state: Consultation, sources: Mapping[int, Case | None]) -> Consultation:
    """Each linked case with its source's facts beneath its own. None is a source that is gone."""
    state = _copy(state)
    for case in state.cases:
        if case.recalls is None or case.number not in sources:
            continue
        if (source := sources[case.number]) is None:
            case.matters, case.goals, case.verdicts, case.outcomes, case.report = (
                [],
                [],
                {},
                {},
                None,
            )
            state.said = Said() if case is state.case else state.said
            continue
        case.side, case.kind = case.side or source.side, case.kind or source.kind
        case.matters, case.goals = case.matters or source.matters, case.goals or source.goals
        case.report = case.report or source.report
        taken = {*case.facts, *case.recalls.erased}
        for name, fact in source.facts.items():
            if name not in taken:
                _holder(case, name)[name] = fact.model_copy(update={"origin": "memory"})
    return state


def without_recalled(state: Consultation) -> Consultation:
    """As it is stored: what is remembered is read from its source each time."""
    state = _copy(state)
    for case in state.cases:
        remembered = [name for name, fact in case.facts.items() if fact.origin == "memory"]
        _erase(case, remembered, is_outdated=False)
    return state


def without_turns(case: Case, is_hidden: Callable[[int], bool]) -> Case:
    """A case less all that was said in some turns, and less what was worked out from that."""
    case = _copy(case)
    hidden = [name for name, fact in case.facts.items() if is_hidden(fact.turn)]
    _erase(case, hidden)
    case.matters = [matter for matter in case.matters if not is_hidden(case.opened.get(matter, 0))]
    if hidden or not case.matters:
        case.goals = [goal for goal in case.goals if isinstance(goal, c.Calculate) and not goal.own]
    if case.report and (hidden or is_hidden(case.report.turn)):
        case.report = None
    return case


def _copy(held: _Held) -> _Held:
    """As deep as anything is changed in place: facts and commands are only ever replaced."""
    if isinstance(held, list):
        return cast(_Held, [_copy(each) for each in held])
    if isinstance(held, dict):
        return cast(_Held, dict(held))
    if isinstance(held, Consultation | Case | Home | Person | Link | Asked):
        return cast(_Held, held.model_copy(update={name: _copy(value) for name, value in held}))
    return held


def _apply(state: Consultation, command: c.Command) -> None:
    case = state.case
    match command:
        case c.OpenCase():
            _open(state, is_someone_elses=command.is_someone_elses)
        case c.ResumeCase():
            state.cases.sort(key=lambda each: each.number == command.number)
            state.asked, state.said = None, Said()
        case c.RecallCase():
            _open(state, is_someone_elses=False)
            state.case.recalls = Link(
                conversation_id=command.conversation_id, number=command.number
            )
        case c.Describe():
            case.side, case.kind = command.side or case.side, command.kind or case.kind
        case c.OpenMatter():
            _open_matter(case, command.matter, state.turn)
        case c.SetFacts(is_supposed=True):
            case.supposed |= _stamped(command.facts, state.turn)
        case c.SetFacts():
            _set(case, command.facts, state.turn)
        case c.EraseFacts():
            _erase(case, command.names)
            if case.recalls:
                case.recalls.erased += command.names
            case.corrected += [name for name in command.names if name not in case.corrected]
        case c.AddHomes():
            _add_homes(case, command.homes, state.turn)
        case c.AddPapers():
            new = [paper for paper in command.papers if paper not in case.papers]
            case.papers = [*case.papers, *new][-_MOST_PAPERS:]
        case c.LeaveOpen():
            (case.unknown if command.because == "unknown" else case.not_yet).append(command.fact)
        case c.Reject():
            state.rejected = [*state.rejected, *(m.key for m in state.said.moves)][-_MOST_REJECTED:]
        case c.KeepUnplaced():
            told = [number.model_copy(update={"turn": state.turn}) for number in command.numbers]
            case.unplaced = [*case.unplaced, *told][-_MOST_UNPLACED:]
        case c.Dismiss():
            case.unplaced = [each for each in case.unplaced if each.value != command.number.value]
        case c.EndSupposing():
            case.supposed = {}
    is_answered = isinstance(command, c.SetFacts) and state.awaiting in command.facts
    if is_answered or isinstance(command, c.LeaveOpen):
        state.asked = None


def _open(state: Consultation, *, is_someone_elses: bool) -> None:
    """The user's household comes along to their next case, and nothing else does."""
    own = [case for case in state.cases if not case.is_someone_elses]
    household = own[-1].facts if own and not is_someone_elses else {}
    if state.case.is_empty:
        state.cases.pop()
    number = max((case.number for case in state.cases), default=0) + 1
    state.cases.append(Case(number=number, is_someone_elses=is_someone_elses))
    for name, fact in household.items():
        if is_of_the_household(name):
            _holder(state.case, name)[name] = fact
    state.asked, state.said, state.rejected = None, Said(), []


def _open_matter(case: Case, matter: str, turn: int) -> None:
    case.matters = [*(each for each in case.matters if each != matter), matter]
    case.opened.setdefault(matter, turn)


def _set(case: Case, facts: Mapping[str, Fact], turn: int) -> None:
    known = case.facts
    facts = {name: fact for name, fact in facts.items() if not _only_blurs(fact, known.get(name))}
    changed = [n for n, fact in facts.items() if n not in known or known[n].value != fact.value]
    for name, fact in _stamped(facts, turn).items():
        if name == "matter":
            _open_matter(case, str(fact.value), turn)
            continue
        _erase(case, [name], is_outdated=name in changed)
        _holder(case, name)[name] = fact
    placed = {fact.value for fact in facts.values()}
    case.unplaced = [each for each in case.unplaced if each.value not in placed]
    case.corrected += [name for name in changed if name not in case.corrected]


def _only_blurs(fact: Fact, known: Fact | None) -> bool:
    """ "4월에 끝나요" takes nothing away from an earlier "4월 20일"."""
    if known is None or fact.precision == "exact" or known.precision != "exact":
        return False
    return fact.span[0] <= known.span[0] <= fact.span[1]


def _erase(case: Case, names: Iterable[str], *, is_outdated: bool = True) -> None:
    for name in names:
        for facts in (*case.holders, case.supposed):
            facts.pop(name, None)
        case.unknown = [each for each in case.unknown if each != name]
        case.not_yet = [each for each in case.not_yet if each != name]
        if name == "matter":
            case.matters = case.matters[:-1]
        if is_outdated:
            case.outcomes = {t: o for t, o in case.outcomes.items() if name not in o.rests_on}


def _holder(case: Case, name: str) -> dict[str, Fact]:
    """The facts of the thing that `name` belongs to, which is added if the case lacks it."""
    if is_of_a_home(name):
        if not any(home.role == "main" for home in case.homes):
            case.homes.insert(0, Home())
        return next(home for home in case.homes if home.role == "main").facts
    if (role := person_of(name, case.side)) is None:
        return case.terms
    if not any(person.role == role for person in case.people):
        case.people.append(Person(role=role))
    return next(person for person in case.people if person.role == role).facts


def _add_homes(case: Case, homes: Iterable[Home], turn: int) -> None:
    """Telling again of someone's homes restates them, and adds none."""
    told = [h.model_copy(update={"turn": turn, "facts": _stamped(h.facts, turn)}) for h in homes]
    for home in told:
        earlier = next((each for each in case.homes if each.role == home.role == "next"), None)
        home.facts = (earlier.facts if earlier else {}) | home.facts
    restated = {(home.role, home.owner) for home in told}
    case.homes = [*(h for h in case.homes if (h.role, h.owner) not in restated), *told]


def _stamped(facts: Mapping[str, Fact], turn: int) -> dict[str, Fact]:
    return {name: fact.model_copy(update={"turn": turn}) for name, fact in facts.items()}


def _works_on_facts(move: c.Move) -> bool:
    if isinstance(move, c.RunTools):
        return move.skill != "look_up"
    return isinstance(move, c.Calculate | c.GiveVerdict | c.AnswerPoint)


def _as_a_goal(move: c.Move) -> c.Move:
    """Less what belonged only to the message that asked for it."""
    match move:
        case c.Calculate():
            return move.model_copy(update={"unused": (), "problems": (), "card": None})
        case c.AnswerPoint():
            return move.model_copy(update={"is_yes": None, "form": "answer", "with_verdict": None})
        case c.GiveVerdict():
            return move.model_copy(update={"form": "answer"})
    return move
