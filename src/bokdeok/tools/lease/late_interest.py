"""Interest on a deposit that the landlord returns late."""

from datetime import date
from decimal import Decimal
from fractions import Fraction
from math import floor

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import percent, spell_date, won
from bokdeok.rules.lease.interest import DAYS_A_YEAR, Stretch, late_rate, stretches, total_interest
from bokdeok.rules.lease.periods import DAY, add_months
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.lease import shared
from bokdeok.tools.worksheet import NeedsInputError, Worksheet


class LateInterestFacts(Facts):
    deposit: int | None = None
    unpaid_deposit: int | None = None
    repaid_on_time: int | None = None
    handover_date: date | None = None
    repaid_date: date | None = None
    served_date: date | None = None
    lease_end: date | None = None
    days_late: int | None = None
    months_late: int | None = None
    after_service: bool | None = None
    still_living: bool | None = None
    agreed_late_rate: Decimal | None = None


def calculate(facts: LateInterestFacts, sheet: Worksheet) -> None:
    sheet.cite("민법 제379조", "소송촉진 등에 관한 특례법 제3조", "민법 제536조")
    if sheet.given("still_living", facts.still_living) and facts.handover_date is None:
        sheet.given("deposit", facts.deposit)
        sheet.figure("interest", "지연이자", 0)
        sheet.conclude(
            "집을 비워 주기 전에는 지연이자가 0원입니다. 보증금 반환과 집 인도는 동시에 할 의무이기 때문입니다."
        )
        sheet.note(
            "임차권등기가 등기부에 오른 것을 확인한 뒤 집을 넘겨주면 그다음 날부터 이자가 붙습니다."
        )
        return
    principal = _principal(facts, sheet)
    percentage = sheet.given("agreed_late_rate", facts.agreed_late_rate)
    agreed = None if percentage is None else shared.share(percentage)
    has_length = facts.days_late is not None or facts.months_late is not None
    has_span = facts.repaid_date and (facts.handover_date or facts.lease_end)
    count = _by_length if has_length and not has_span and not facts.served_date else _by_dates
    try:
        parts = count(facts, sheet, agreed)
    except NeedsInputError:
        _show_the_pace(principal, agreed, facts, sheet)
        raise
    interest = total_interest(principal, parts)
    sheet.figure("interest", "지연이자", interest)
    sheet.figure("total_due", "보증금과 이자의 합계", principal + interest)
    handover = sheet.inputs.get("handover_date")
    if handover and handover.origin == "assumption":
        day = spell_date(date.fromisoformat(str(handover.value)))
        sheet.conclude(f"{day}에 집을 비워 줬다면 지연이자는 {won(interest)}입니다.")
        sheet.conclude("아직 살고 있다면 비워 줄 때까지 이자는 붙지 않습니다.")
    else:
        sheet.conclude(f"지연이자는 {won(interest)}입니다.")
    for part in parts:
        length = (
            f"{part.length}{'일' if part.per_year == DAYS_A_YEAR else '개월'} ÷ {part.per_year}"
        )
        sheet.show(
            f"{won(principal)} × {percent(part.rate)} × {length} = {won(floor(part.interest(principal)))}"
        )
    litigation = sheet.rules.spelled("interest.litigation_rate")
    if facts.served_date or facts.after_service:
        sheet.note(
            f"연 {litigation}는 법원이 판결이나 지급명령으로 명할 때 붙고, 임대인의 항쟁이 타당하다고 본 기간에는 붙지 않습니다."
        )
    else:
        sheet.note(
            f"소장이나 지급명령이 송달되면 그다음 날부터 연 {litigation}를 청구할 수 있습니다."
        )
    sheet.note(
        "이자는 계약이 끝나고 집을 넘겨준(또는 넘겨받으라고 제공한) 다음 날부터 단리로 붙습니다."
    )


def _show_the_pace(
    principal: int, agreed: Fraction | None, facts: LateInterestFacts, sheet: Worksheet
) -> None:
    """Without its dates the total is unknown, but what each year and month adds is not."""
    rate = late_rate(agreed, sheet.rules, is_served=bool(facts.after_service or facts.served_date))
    yearly = floor(principal * rate)
    sheet.figure("interest_a_year", "1년 치 지연이자", yearly)
    sheet.conclude(
        f"집을 넘긴 뒤의 지연이자는 연 {percent(rate)}로 1년에 {won(yearly)}, "
        f"한 달에 약 {won(yearly // 12)}입니다."
    )


def _by_length(
    facts: LateInterestFacts, sheet: Worksheet, agreed: Fraction | None
) -> list[Stretch]:
    rate = late_rate(
        agreed, sheet.rules, is_served=sheet.assume("after_service", facts.after_service, False)
    )
    months = sheet.given("months_late", facts.months_late) or 0
    days = sheet.given("days_late", facts.days_late) or 0
    return [part for part in (Stretch(rate, months, 12), Stretch(rate, days)) if part.length]


def _by_dates(facts: LateInterestFacts, sheet: Worksheet, agreed: Fraction | None) -> list[Stretch]:
    served, ended = (
        sheet.given("served_date", facts.served_date),
        sheet.given("lease_end", facts.lease_end),
    )
    if usual := ended or served:
        handover = sheet.assume("handover_date", facts.handover_date, usual)
    else:
        handover = sheet.need("handover_date", facts.handover_date)
    due = max(handover, ended or handover)
    if facts.after_service and not served:
        sheet.ask("served_date")
    paid = facts.as_of
    if facts.repaid_date is None and (facts.days_late or facts.months_late):
        # A length given beside the day of service may run from it or from the handover.
        if served != due:
            sheet.ask("repaid_date", "이자를 어느 날까지 계산할까요?")
        paid = add_months(due, sheet.given("months_late", facts.months_late) or 0)
        paid += DAY * (sheet.given("days_late", facts.days_late) or 0)
    paid = sheet.assume("repaid_date", facts.repaid_date, paid)
    if paid < due:
        sheet.ask(
            "repaid_date",
            f"이자는 {spell_date(due + DAY)}부터 붙습니다. 그 뒤 어느 날까지 계산할까요?",
        )
    sheet.figure("days", "늦어진 일수", (paid - due).days, "일")
    if paid > due:
        sheet.show(f"{spell_date(due + DAY)}부터 {spell_date(paid)}까지 {(paid - due).days}일")
    return stretches(due, paid, served, agreed, sheet.rules)


def _principal(facts: LateInterestFacts, sheet: Worksheet) -> int:
    """Interest runs only on what was not returned on time."""
    unpaid = sheet.given("unpaid_deposit", facts.unpaid_deposit)
    repaid = sheet.given("repaid_on_time", facts.repaid_on_time) or 0
    if unpaid:
        sheet.given("deposit", facts.deposit)
        return unpaid
    deposit = shared.need_deposit(sheet, facts.deposit)
    if repaid >= deposit:
        sheet.ask("unpaid_deposit")
    return deposit - repaid


TOOL = calculator(
    name="late_interest",
    task="보증금 지연이자 계산",
    description="늦게 돌려받는 보증금의 지연이자를 소장 송달 전후의 이율로 계산합니다.",
    intents=(Intent.COST_CALCULATION, Intent.LEGAL_INQUIRY),
    facts=LateInterestFacts,
    calculate=calculate,
)
