"""What several lease calculators ask or say in the same way."""

from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import Literal

from bokdeok.korean.spelling import percent, spell_date, won
from bokdeok.rules.lease.rent import Terms, conversion_cap
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.worksheet import NotModelledError, Worksheet

Deal = Literal["sale", "jeonse", "wolse"]
HomeType = Literal["apartment", "villa", "detached", "multi_household", "officetel", "non_housing"]
Stage = Literal["first_term", "silent", "by_right", "agreed", "new_tenant"]


def require_housing(home_type: HomeType | None) -> None:
    if home_type == "non_housing":
        raise NotModelledError(
            "상가 등 주택이 아닌 건물의 임대차는 계산하지 못합니다. 주택임대차보호법과 기준이 다릅니다."
        )


def need_deposit(sheet: Worksheet, deposit: int | None) -> int:
    if deposit == 0:
        sheet.ask("deposit", "보증금이 0원이면 계산할 금액이 없습니다. 보증금이 얼마인가요?")
    return sheet.need("deposit", deposit)


def present_terms(
    sheet: Worksheet, deposit: int | None, rent: int | None, deal: Deal | None
) -> Terms:
    if rent is None and (deal == "wolse" or deposit == 0):
        sheet.given("deposit", deposit)
        sheet.ask("rent")
    if not rent:
        return Terms(need_deposit(sheet, deposit), sheet.given("rent", rent) or 0)
    return Terms(sheet.assume("deposit", deposit, 0), sheet.need("rent", rent))


def share(percentage: Decimal) -> Fraction:
    return Fraction(percentage) / 100


def spell_terms(terms: Terms) -> str:
    parts = (("보증금", terms.deposit), ("월세", terms.rent))
    return ", ".join(f"{name} {won(amount)}" for name, amount in parts if amount) or "0원"


def show_conversion_cap(sheet: Worksheet, rules: Rulebook) -> Fraction:
    cap = conversion_cap(rules)
    base, spread, ceiling = map(
        rules.spelled, ("interest.base_rate", "lease.conversion_spread", "lease.conversion_ceiling")
    )
    sheet.show(
        f"{spell_date(rules.day)}의 법정 전환율: 기준금리 {base} + {spread}와 {ceiling} 가운데 낮은 {percent(cap)}"
    )
    return cap


def settling_days(
    sheet: Worksheet, moved_in: date | None, reported: date | None
) -> tuple[date, date]:
    """People who give one of the two days did both on it."""
    either = reported or moved_in
    if either is None:
        sheet.ask("resident_date", "입주하고 전입신고를 한 날이 언제인가요?")
    return (
        sheet.assume("move_in_date", moved_in, either),
        sheet.assume("resident_date", reported, either),
    )


def converted(
    sheet: Worksheet, amount: int | None, part: Decimal | None, deposit: int | None
) -> int | None:
    """How much of the deposit turns into rent, said as a sum or as a percentage."""
    if amount is None and part is not None:
        return int(sheet.need("deposit", deposit) * share(sheet.need("converted_share", part)))
    return sheet.given("converted_deposit", amount)


def check_sending(sheet: Worksheet, sent: date | None, arrived: date | None) -> None:
    if sent is None or arrived is None:
        return
    if sheet.need("sent_date", sent) > arrived:
        sheet.ask("sent_date", "보낸 날이 도달한 날보다 늦습니다. 통지를 언제 보냈나요?")
    sheet.cite("민법 제111조")
