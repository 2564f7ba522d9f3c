"""The facts of a purchase, and which rate of 취득세 they lead to."""

from datetime import date
from decimal import Decimal
from fractions import Fraction

from bokdeok.rules.costs import acquisition_tax as law
from bokdeok.rules.costs.schedules import in_force
from bokdeok.rules.lease.periods import DAY
from bokdeok.rules.regions import is_capital_area
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.calculator import Facts
from bokdeok.tools.costs.common import (
    HomeType,
    in_regulated_area,
    listed_as_regulated,
    need_amount,
)
from bokdeok.tools.worksheet import Worksheet

# 공시가격 runs at about two thirds of the price, so under this multiple a home may well be exempt.
_PRICE_TO_OFFICIAL = Fraction(3, 2)


class AcquisitionFacts(Facts):
    price: int | None = None
    official_price: int | None = None
    area: Decimal | None = None
    home_type: HomeType | None = None
    place: str | None = None
    regulated_area: bool | None = None
    homes_owned: int | None = None
    selling_old_home: bool | None = None
    first_home: bool | None = None
    newborn: bool | None = None
    will_live_in: bool | None = None
    claims_relief: bool | None = None
    depopulating_area: bool | None = None
    purchase_date: date | None = None
    contract_date: date | None = None
    is_company: bool | None = None
    inherited: bool | None = None
    gifted: bool | None = None
    presale_right: bool | None = None


def rate_tier(facts: AcquisitionFacts, price: int, rules: Rulebook, sheet: Worksheet) -> law.Tier:
    tier: law.Tier = "top_surcharge"
    regulated = False
    if not sheet.given("is_company", facts.is_company):
        homes = sheet.assume("homes_owned", facts.homes_owned, int(bool(facts.selling_old_home)))
        if homes and facts.first_home:
            sheet.ask(
                "first_home",
                "이미 집이 있으면 생애최초 감면을 받기 어렵습니다. 본인과 배우자 모두 집을 가져 본 적이 없나요?",
            )
        if homes == 0:
            return "standard"
        sheet.cite("지방세법 제13조의2")
        if homes == 1 and sheet.given("selling_old_home", facts.selling_old_home):
            _note_disposal_period(rules, sheet)
            return "standard"
        if law.household_tier(homes, regulated=False) != tier:
            regulated = _counts_as_regulated(facts, rules, sheet)
            tier = law.household_tier(homes, regulated=regulated)
        if tier == "standard":
            sheet.show("조정대상지역 밖의 두 번째 집은 중과되지 않습니다.")
            return tier
    sheet.cite("지방세법 제13조의2", "지방세법 시행령 제28조의2")
    if _is_cheap(facts, price, regulated, rules, sheet):
        sheet.note(
            "공시가격이 낮아 중과되지 않습니다. 재개발·재건축 정비구역 안의 집이면 중과됩니다."
        )
        return "standard"
    sheet.show(
        "법인의 주택 취득이어서 중과됩니다."
        if facts.is_company
        else "다주택 중과세율이 적용됩니다."
    )
    sheet.note(
        "공시가격이 낮은 집, 상속주택 등은 중과나 주택 수에서 빠지고, 분양권과 주거용 오피스텔은 주택 수에 들 수 있습니다."
    )
    return tier


def _counts_as_regulated(facts: AcquisitionFacts, rules: Rulebook, sheet: Worksheet) -> bool:
    if not in_regulated_area(sheet, rules, facts.regulated_area, facts.place):
        return False
    signed = sheet.given("contract_date", facts.contract_date)
    if signed and listed_as_regulated(facts.place, rules):
        # A contract on the very day of designation is still spared.
        before = listed_as_regulated(facts.place, rules.on(signed - DAY))
        if before is False:
            sheet.note(
                "조정대상지역 지정 전에 계약해 지정 전 취득으로 보았습니다. 계약금을 낸 증빙이 있어야 합니다."
            )
            return False
        if before:
            return True
    sheet.note(
        "조정대상지역 지정일까지 계약하고 계약금을 냈다면 조정대상지역이 아닌 것으로 보아 세율이 낮아집니다."
    )
    return True


def _is_cheap(
    facts: AcquisitionFacts, price: int, regulated: bool, rules: Rulebook, sheet: Worksheet
) -> bool:
    def limit(capital_area: bool) -> int:
        return law.cheap_home_limit(rules, capital_area=capital_area)

    if facts.official_price is None:
        in_capital = regulated or (
            facts.place is not None and sheet.by_place(facts.place, is_capital_area)
        )
        if price >= limit(in_capital) * _PRICE_TO_OFFICIAL:
            return False
    question = "공시가격이 낮은 집은 중과되지 않습니다. 공시가격이 얼마인가요?"
    official = need_amount(sheet, "official_price", facts.official_price, question)
    if (official <= limit(True)) == (official <= limit(False)) or (regulated and not facts.place):
        return official <= limit(True)
    return official <= limit(sheet.by_place(facts.place, is_capital_area))


def _note_disposal_period(rules: Rulebook, sheet: Worksheet) -> None:
    sheet.cite("지방세법 시행령 제28조의5")
    # The figures do not rest on these, so they must not mark the result as an estimate.
    aside = Rulebook(rules.day, rules.parameters)
    within = "기한"
    if in_force("acquisition_tax.disposal_period", aside):
        within = aside.spelled("acquisition_tax.disposal_period")
    sheet.note(
        f"일시적 2주택은 중과되지 않지만, 기존 집을 {within} 안에 팔지 못하면 중과분을 추징당할 수 있습니다."
    )
    if in_force("acquisition_tax.regulated_disposal_period", aside.on(sheet.rules.day)):
        shorter = aside.on(sheet.rules.day).spelled("acquisition_tax.regulated_disposal_period")
        sheet.note(
            f"조정대상지역에서 최근에 산 집은 기한이 {shorter}으로 줄었다는 자료가 있습니다. "
            "적용 시작일은 자료마다 달라 시·군·구청에 확인해야 합니다."
        )
