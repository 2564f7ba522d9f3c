"""What we ask: for a fact, or about a doubt that would change a figure."""

from collections.abc import Callable, Mapping, Sequence

from bokdeok.agent.dialogue.arguments import doubtful_home
from bokdeok.agent.dialogue.commands import (
    AddHomes,
    Calculate,
    Command,
    Dismiss,
    LeaveOpen,
    Move,
    Option,
    SetFacts,
)
from bokdeok.agent.dialogue.state import Asked, Case, Consultation
from bokdeok.core.case import Fact, Value, fact_types
from bokdeok.korean.fact_wording import spell_stated, why_unbelievable
from bokdeok.korean.spelling import with_particle
from bokdeok.tools.calculator import Calculation

# The calculator's result on other facts, without running a step.
Trial = Callable[[Mapping[str, Fact]], Calculation]

_MOST_ROLES, _MOST_CHOICES = 3, 8
_LARGE = 10_000_000


def for_fact(
    name: str, then: Sequence[Move], text: str | None = None, known: Fact | None = None
) -> Asked:
    """`then` is what an answer leads to, and `known` a month that needs its day."""
    fact = fact_types()[name]
    values: dict[str, Value] = {label: value for value, label in fact.choices.items()}
    if fact.kind == "yes_no":
        values = {"네": True, "아니요": False}
    options = [
        _option(label, SetFacts(facts={name: Fact(value=value, quote=label)}), *then)
        for label, value in list(values.items())[:_MOST_CHOICES]
    ]
    if options or fact.find_out:
        options.append(_option("잘 모르겠어요", LeaveOpen(fact=name, because="unknown"), *then))
    if known and known.precision != "exact" and not text:
        text = _which_day(name, known)
    return Asked(text=text or fact.question, fact=name, options=options)


def doubt_about(
    move: Calculate,
    names: Sequence[str],
    facts: Mapping[str, Fact],
    state: Consultation,
    trial: Trial,
) -> Asked | None:
    """The question to ask before this calculation's figure can be trusted, if there is one."""
    case, again = state.case, move.model_copy(update={"unused": (), "card": None})
    if "homes_owned" in names and (asked := _about_a_home(case, again)):
        return asked
    for name, fact in facts.items():
        if fact.precision != "exact" and name not in case.unknown:
            first, last = (trial({**facts, name: Fact(value=day.isoformat())}) for day in fact.span)
            if _differ(first, last):
                return for_fact(
                    name, [again], f"날짜에 따라 결과가 달라집니다. {_which_day(name, fact)}"
                )
    used = {fact.value for fact in facts.values()}
    for number in reversed(case.unplaced):
        # A story's small sums and odd dates are seldom inputs of a sum that is asked for later.
        is_idle = number.turn < state.turn and (
            isinstance(number.value, str) or number.value < _LARGE
        )
        if (
            number.value not in used
            and not is_idle
            and (roles := _roles_of(number, names, facts, trial))
        ):
            return _about_a_number(number, roles[:_MOST_ROLES], again)
    return None


def _roles_of(
    number: Fact, names: Sequence[str], facts: Mapping[str, Fact], trial: Trial
) -> list[str]:
    """The inputs that the calculation lacks, that the number could be, and that would matter."""
    kind, plain, roles = "date" if isinstance(number.value, str) else "won", trial(facts), []
    for name in names:
        fact = fact_types()[name]
        if name in facts or fact.kind != kind or not fact.admits(number.value):
            continue
        tried = trial({**facts, name: number})
        is_used = any(used.name == name for used in tried.inputs) and tried.missing != name
        if is_used and not why_unbelievable(name, number.value) and _differ(tried, plain):
            roles.append(name)
    return roles


def _about_a_home(case: Case, then: Calculate) -> Asked | None:
    if (home := doubtful_home(case)) is None:
        return None
    if home.owner == "family" and home.is_counted is None:
        text = "집은 세대 단위로 셉니다. 집을 가진 그 가족과 한 세대로 같이 살고 계신가요?"
        labels = {"네, 같이 살아요": True, "아니요, 따로 살아요": False}
        options = [
            _option(label, AddHomes(homes=(home.model_copy(update={"is_counted": is_one}),)), then)
            for label, is_one in labels.items()
        ]
        return Asked(text=text, options=options)
    text = "배우자의 집도 함께 셉니다. 지금 말씀하시는 집 말고, 세대가 가진 집이 모두 몇 채인가요?"
    counts = {"이 집뿐이에요": 0, "한 채 더 있어요": 1, "두 채 더 있어요": 2}
    options = [
        _option(label, SetFacts(facts={"homes_owned": Fact(value=count, quote=label)}), then)
        for label, count in counts.items()
    ]
    return Asked(text=text, fact="homes_owned", options=options)


def _about_a_number(number: Fact, roles: Sequence[str], then: Calculate) -> Asked:
    options = [
        _option(fact_types()[name].label, SetFacts(facts={name: number}), then) for name in roles
    ]
    quoted = with_particle(f"‘{number.quote}’", "이", "가")
    what = "무슨 날짜" if isinstance(number.value, str) else "무슨 금액"
    text = f"말씀하신 {quoted} {what}인지에 따라 결과가 달라집니다. 어느 것인가요?"
    return Asked(
        text=text, options=[*options, _option("이 계산과 상관없어요", Dismiss(number=number), then)]
    )


def _which_day(name: str, known: Fact) -> str:
    subject = with_particle(fact_types()[name].label, "이", "가")
    rest = "며칠" if known.precision == "month" else "몇 월 며칠"
    return f"{subject} {spell_stated(name, known)} {rest}인가요?"


def _differ(one: Calculation, other: Calculation) -> bool:
    """In what they ask for, in their main figure, or in any verdict."""

    def findings(result: Calculation) -> object:
        verdicts = [figure for figure in result.figures if isinstance(figure.value, bool)]
        return result.missing, result.figures[:1], verdicts

    return findings(one) != findings(other)


def _option(label: str, *commands: Command) -> Option:
    return Option(label=label, message=label, commands=commands)
