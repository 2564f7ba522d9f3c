"""What to do when a message gives one fact more than one value."""

import re

from bokdeok.core.case import Fact, fact_types
from bokdeok.korean.fact_wording import spell_fact
from bokdeok.korean.reading.cues import all_cues, any_of
from bokdeok.korean.reading.replies import CORRECTING
from bokdeok.korean.reading.roles import Roles
from bokdeok.korean.reading.statements import Stated
from bokdeok.korean.spelling import with_particle

_ONCE_PAID = re.compile(r"(?:에| ?주고) ?(?:산 |샀|사서|매[수입][한했해])(?=.{0,30}(?:팔|매도))")
_TOGETHER = re.compile(r"(?:합산|합[쳐치하]\S*)[^\d.,?!]{0,9}$")
_AS_IT_WAS = re.compile(r"(?:원래|기존|종전|예전|이전)[가-힣 ]{0,8}$")


def reconciled(stated: list[Stated], roles: Roles, problems: list[str]) -> list[Stated]:
    """One value for each fact, or none and a problem."""
    text = roles.scan.text
    by_name: dict[str, list[Stated]] = {}
    for each in stated:
        by_name.setdefault(each.name, []).append(each)
    if total := _household_income(by_name.get("income", []), text):
        # The spouse's pay is within it, and would otherwise be counted twice.
        by_name = {name: it for name, it in by_name.items() if name != "spouse_income"}
        by_name["income"] = [total]
    settled = []
    for name, group in by_name.items():
        cue, first, last = all_cues()[name], group[0], group[-1]
        values = list(dict.fromkeys(each.fact.value for each in group))
        second = cue.becomes if cue.becomes in roles.wanted and cue.becomes not in by_name else None
        if 1 < len(group) < 5 and any_of(cue.adds_up).search(text):
            settled.append(_total(group))
        elif len(values) == 1:
            settled.append(first)
        elif len(values) == 2 and (
            CORRECTING.search(text, first.end, last.start) or _ONCE_PAID.match(text, first.end)
        ):
            settled.append(last)
        elif roles.takes_earliest(name):
            earliest = min(group, key=lambda each: str(each.fact.value))
            settled.append(_guessed(earliest, "가장 이른 날을 기준으로 삼았습니다."))
        elif len(values) == 2 and second:
            settled += _before_and_after(first, last, second, text)
        else:
            subject = with_particle(fact_types()[name].label, "이", "가")
            spelt = ", ".join(spell_fact(name, value) for value in values[:3])
            problems.append(
                f"{subject} 여러 가지로 적혀 있습니다({spelt}). 어느 것으로 계산할까요?"
            )
    return settled


def _household_income(incomes: list[Stated], text: str) -> Stated | None:
    return next((each for each in incomes if _TOGETHER.search(text, 0, each.start)), None)


def _total(group: list[Stated]) -> Stated:
    quote = " + ".join(each.fact.quote for each in group)
    total = sum(int(each.fact.value) for each in group)
    return group[0]._replace(
        fact=Fact(value=total, quote=quote, guess=f"모두 더했습니다({quote}).")
    )


def _before_and_after(first: Stated, last: Stated, second: str, text: str) -> list[Stated]:
    if not all_cues()[second].of:
        return [first, last._replace(name=second)]
    if _AS_IT_WAS.search(text, first.end, last.start):
        return [last, first._replace(name=second)]
    later = _guessed(last, "뒤에 말씀하신 것을 바뀐 뒤의 값으로 보았습니다.")
    return [first, later._replace(name=second)]


def _guessed(stated: Stated, guess: str) -> Stated:
    guess = " ".join(filter(None, (stated.fact.guess, guess)))
    return stated._replace(fact=stated.fact.model_copy(update={"guess": guess}))
