"""Steps that several of the fee and tax tools take."""

from typing import Literal

from bokdeok.core.case import fact_types
from bokdeok.korean.places import places_meant
from bokdeok.korean.spelling import spell_date, with_particle
from bokdeok.rules.costs.property_tax import assessment_day
from bokdeok.rules.costs.schedules import in_force
from bokdeok.rules.regions import was_regulated
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.worksheet import NotModelledError, Worksheet

Deal = Literal["sale", "jeonse", "wolse"]
HomeType = Literal["apartment", "villa", "detached", "multi_household", "officetel", "non_housing"]
NOT_HOUSING = ("officetel", "non_housing")


def need_amount(sheet: Worksheet, name: str, value: int | None, question: str | None = None) -> int:
    if value == 0:
        fact = fact_types()[name]
        subject = with_particle(fact.label, "이", "가")
        sheet.ask(name, f"{subject} 0원이면 계산할 수 없습니다. {question or fact.question}")
    return sheet.need(name, value, question)


def refuse(tax: str, cases: dict[str, bool | None]) -> None:
    """Each case is named so as to stand before the name of the tax."""
    for case, applies in cases.items():
        if applies:
            subject = with_particle(tax, "은", "는")
            raise NotModelledError(
                f"{case} {subject} 기준이 달라 계산하지 못합니다. 세무사나 관할 기관에 확인해 주세요."
            )


def listed_as_regulated(place: str | None, rules: Rulebook) -> bool | None:
    """None unless our lists give one answer for all that the place may mean."""
    verdicts = {was_regulated(one, rules) for one in places_meant(place or "")}
    return verdicts.pop() if len(verdicts) == 1 else None


def in_regulated_area(
    sheet: Worksheet, rules: Rulebook, said: bool | None, place: str | None
) -> bool:
    """The user's word comes first, since designations change faster than our list."""
    if said is not None:
        if listed_as_regulated(place, rules) not in (None, said):
            listed = "조정대상지역이 아닙니다" if said else "조정대상지역입니다"
            sheet.note(
                f"말씀하신 대로 계산했지만, 저희 자료로는 {spell_date(rules.day)}에 그곳은 {listed}. 지정 여부를 꼭 확인하세요."
            )
        return sheet.need("regulated_area", said)
    question = "조정대상지역인지에 따라 세율이 다릅니다. 집이 어느 시·군·구에 있나요?"
    sheet.need("place", place, question)
    verdict = sheet.by_place(place, lambda one: was_regulated(one, rules))
    if verdict is None:
        sheet.ask("regulated_area", f"{spell_date(rules.day)}에 그곳이 조정대상지역이었나요?")
    return verdict


def rules_of_tax_year(sheet: Worksheet, year: int | None) -> Rulebook:
    """The rules of an assessment day: this year's, or last year's while this year's are awaited."""
    today = sheet.rules.day
    if year is not None:
        if year > today.year and not _is_set(year, sheet.rules):
            raise NotModelledError(
                f"{year}년 세금은 공시가격과 과세 기준이 아직 정해지지 않아 계산하지 못합니다."
            )
        return sheet.rules.on(assessment_day(year))
    if today < assessment_day(today.year) and not _is_set(today.year, sheet.rules):
        sheet.note(
            f"{today.year}년 기준을 아직 확인하지 못해 {today.year - 1}년 기준으로 계산했습니다."
        )
        return sheet.rules.on(assessment_day(today.year - 1))
    return sheet.rules.on(assessment_day(today.year))


def _is_set(year: int, rules: Rulebook) -> bool:
    return in_force("property_tax.one_home_ratios", rules.on(assessment_day(year)))
