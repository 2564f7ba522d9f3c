"""What several loan calculators ask or say in the same way."""

from collections.abc import Callable, Hashable
from decimal import Decimal
from fractions import Fraction
from typing import Literal

from bokdeok.core.case import fact_types
from bokdeok.korean.places import places_meant
from bokdeok.korean.spelling import with_particle
from bokdeok.rules.loans.zones import STRICTEST_FIRST, Zone, zone_of
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.worksheet import Worksheet

HomeType = Literal["apartment", "villa", "detached", "multi_household", "officetel", "non_housing"]

# Our own round figures, shown as assumptions wherever they are used.
USUAL_LOAN_RATE = Decimal(5)
USUAL_TERM = 360
ZONE_NAMES: dict[Zone, str] = {
    "regulated": "규제지역",
    "capital": "수도권 비규제지역",
    "provincial": "지방",
}


def share(percentage: Decimal) -> Fraction:
    return Fraction(round(percentage, 6)) / 100


def as_percentage(part: Fraction) -> float:
    return float(round(100 * part, 2))


def need_amount(sheet: Worksheet, name: str, amount: int | None) -> int:
    if amount == 0:
        subject = with_particle(fact_types()[name].label, "이", "가")
        sheet.ask(name, f"{subject} 0원이면 계산할 수 없습니다. {fact_types()[name].question}")
    return sheet.need(name, amount)


def own_income(sheet: Worksheet, yearly: int | None, monthly: int | None) -> int | None:
    if yearly is not None or monthly is None:
        return sheet.given("income", yearly)
    return 12 * sheet.need("monthly_income", monthly)


def joint_income(
    sheet: Worksheet, yearly: int | None, monthly: int | None, spouse: int | None
) -> int | None:
    own = own_income(sheet, yearly, monthly)
    if own is None or not sheet.given("spouse_income", spouse):
        return own
    total = own + (spouse or 0)
    sheet.show(f"부부 합산 소득: {own:,}원 + {spouse:,}원 = {total:,}원")
    return total


def check_first_home(sheet: Worksheet, first_home: bool | None, homes: int | None) -> None:
    if first_home and homes:
        sheet.ask(
            "homes_owned",
            "집이 있으면 생애최초가 아닙니다. 새로 살 집을 빼고 지금 가진 집이 몇 채인가요?",
        )


def possible_zones(
    sheet: Worksheet, place: str | None, regulated: bool | None, rules: Rulebook
) -> list[Zone]:
    """Strictest first. Our list of areas wins over what is said of a place that is on it."""
    zones = set(STRICTEST_FIRST)
    if place:
        zones = {zone_of(meant, rules) for meant in places_meant(sheet.need("place", place))}
        if not zones:
            sheet.ask("place", "어느 지역인지 알아보지 못했습니다. 시·군·구 이름을 알려 주세요.")
    if regulated is not None:
        if agreeing := {zone for zone in zones if (zone == "regulated") == regulated}:
            sheet.given("regulated_area", regulated)
            zones = agreeing
        else:
            kind = "규제지역이 아닙니다" if regulated else "규제지역입니다"
            sheet.note(
                f"말씀과 달리 확인된 지정 현황으로는 이곳이 {kind}. 지정 현황대로 계산했습니다."
            )
    return [zone for zone in STRICTEST_FIRST if zone in zones]


def settle_zone(
    sheet: Worksheet, place: str | None, zones: list[Zone], judge: Callable[[Zone], Hashable]
) -> Zone:
    """Ask where the home is only if the answer differs between the zones that it may be in."""
    if len({judge(zone) for zone in zones}) > 1:
        detail = f"‘{place}’만으로는 알 수 없고 시·군·구에 따라" if place else "지역에 따라"
        sheet.ask("place", f"{detail} 한도가 다릅니다. 집이 어느 시·도, 어느 시·군·구에 있나요?")
    return zones[0]


def spell_zones(zones: list[Zone]) -> str:
    return " 또는 ".join(ZONE_NAMES[zone] for zone in zones)
