"""The days that a case's dates lead to: each with its legal day, a safe day and the cost of missing it."""

from collections.abc import Iterator
from datetime import date

from bokdeok.core.exhibits import Deadline
from bokdeok.korean.spelling import spell_date
from bokdeok.rules.lease import guarantee
from bokdeok.rules.lease.periods import DAY, add_months, last_day_of_term, next_working_day
from bokdeok.rules.lease.renewal import renewal_window, termination_day
from bokdeok.rules.lease.rent import Terms
from bokdeok.rules.lease.report import is_over_threshold, report_days
from bokdeok.rules.lease.shop import shop_window
from bokdeok.tools.case.facts import PropertyFacts
from bokdeok.tools.worksheet import Worksheet

_ACT = "주택임대차보호법"
_SHOP_ACT = "상가건물 임대차보호법"
_REPORT_ACT = "부동산 거래신고 등에 관한 법률"
# Time for a missing paper or a closed office. Ours, not the law's.
_MARGIN = 7 * DAY
_NEW_LEASE = ("signing", None)
# In these, a notice is about something other than the end of the term.
_OTHER_NOTICES = ("repairs", "arrears", "home_sold")


def deadlines(facts: PropertyFacts, sheet: Worksheet) -> list[Deadline]:
    is_a_sale = facts.matter == "buying" or (facts.deal == "sale" and facts.matter is None)
    lease = [_opening_a_shop, _ending_a_shop] if facts.premises == "shop" else [_moving_in, _ending]
    parts = [_buying] if is_a_sale else [*lease, _auction]
    found = (deadline for part in parts for deadline in part(facts, sheet))
    return sorted(found, key=lambda deadline: deadline.safe_day or deadline.legal_day)


def _filing(label: str, since: date, last: date, if_missed: str, basis: str | None) -> Deadline:
    safe = max(since, last - _MARGIN)
    return Deadline(label=label, legal_day=last, safe_day=safe, if_missed=if_missed, basis=basis)


def _moving_in(facts: PropertyFacts, sheet: Worksheet) -> Iterator[Deadline]:
    if facts.matter not in _NEW_LEASE:
        return
    rules = sheet.rules
    if signed := sheet.given("contract_date", facts.contract_date):
        terms = Terms(sheet.given("deposit", facts.deposit) or 0, facts.rent or 0)
        if facts.deposit is None or is_over_threshold(terms, rules):
            fine = f"신고 대상이면 과태료(최대 {rules.spelled('lease_report.late_fine_max')})가 나올 수 있습니다."
            last = report_days(signed, rules)[1]
            yield _filing("임대차 신고", signed, last, fine, f"{_REPORT_ACT} 제6조의2")
    if (start := _start(facts, sheet)) is None:
        return
    yield Deadline(
        label="잔금 전 등기부 확인, 전입신고와 확정일자",
        safe_day=start,
        legal_day=start + DAY * rules.whole("procedure.move_in_report_period"),
        if_missed="대항력은 입주와 전입신고 다음 날 생깁니다. 하루라도 늦으면 그사이의 근저당이 보증금보다 앞섭니다.",
        basis=f"{_ACT} 제3조",
    )
    protected = start + DAY * rules.whole("lease.opposability_delay")
    yield Deadline(label="입주일에 전입했다면 대항력 발생(등기부 다시 확인)", legal_day=protected)
    if not facts.has_guarantee:
        term = facts.lease_term or rules.whole("lease.minimum_term")
        yield Deadline(
            label="HUG 반환보증 신청",
            safe_day=protected,
            legal_day=guarantee.half_way(start, term, rules) - DAY,
            if_missed="법이 아닌 상품 기준이며, 지나면 가입할 수 없습니다.",
        )


def _start(facts: PropertyFacts, sheet: Worksheet) -> date | None:
    names = ("move_in_date", "lease_start", "balance_date")
    name = next((name for name in names if getattr(facts, name)), None)
    start: date | None = sheet.given(name, getattr(facts, name)) if name else None
    return start


def _ending(facts: PropertyFacts, sheet: Worksheet) -> Iterator[Deadline]:
    rules, end = sheet.rules, sheet.given("lease_end", facts.lease_end)
    if end is None and (start := _start(facts, sheet)):
        term = sheet.assume("lease_term", facts.lease_term, rules.whole("lease.minimum_term"))
        end = last_day_of_term(start, term)
    if end is None:
        return
    window, renewed = renewal_window(end, rules), rules.spelled("lease.renewal_term")
    is_landlord = facts.side == "landlord" or facts.matter == "landlord_renewal"
    is_of_the_term = facts.matter not in _OTHER_NOTICES
    notice = sheet.given("notice_date", facts.notice_date) if is_of_the_term else None
    if notice:
        yield Deadline(label="통지가 도달한 날", legal_day=notice)
    elif facts.matter != "deposit_return":
        yield Deadline(label="갱신 통지 기간 시작", legal_day=window.opens)
    if not notice or notice > window.safe_deadline:
        yield Deadline(
            label="갱신 거절·조건 변경 통지 도달" if is_landlord else "갱신 요구나 퇴거 통지 도달",
            safe_day=window.safe_deadline,
            legal_day=window.nominal_deadline,
            if_missed=f"양쪽 다 말이 없으면 같은 조건으로 {renewed} 갱신되어, 만기에 "
            + ("집을 돌려받을 수 없습니다." if is_landlord else "보증금을 달라고 할 수 없습니다."),
            basis=f"{_ACT} 제6조",
        )
    moved = notice and _end_after_notice(end, notice, facts, sheet, is_landlord=is_landlord)
    if moved:
        yield Deadline(label="원래의 만료일(이날 끝나지 않음)", legal_day=end)
    end = moved or end
    yield Deadline(
        label="계약 만료일",
        legal_day=end,
        basis=f"{_ACT} 제6조의2" if moved and not is_landlord else None,
    )
    if facts.matter == "deposit_return":
        yield Deadline(label="계약이 끝났다면 임차권등기명령 신청 가능", legal_day=end + DAY)
        if sheet.given("has_guarantee", facts.has_guarantee):
            waited = add_months(end, rules.whole("guarantee.claim_wait")) + DAY
            yield Deadline(label="HUG 반환보증의 보증사고(청구 기한은 약관 확인)", legal_day=waited)


def _end_after_notice(
    end: date, notice: date, facts: PropertyFacts, sheet: Worksheet, *, is_landlord: bool
) -> date | None:
    """The day on which the lease ends instead of `end`, if the notice moves it."""
    rules = sheet.rules
    timing = renewal_window(end, rules).timing(notice)
    if is_landlord:
        if timing != "late":
            return None
        moved = last_day_of_term(end + DAY, rules.whole("lease.renewal_term"))
        sheet.conclude(
            f"통지가 기한을 넘겨 도달해, 그 전에 어느 쪽도 알리지 않았다면 계약은 {spell_date(moved)}까지 갱신됩니다."
        )
        return moved
    moved, period = termination_day(notice, rules), rules.spelled("lease.termination_notice")
    ends = f"계약은 통지가 도달하고 {period}이 지난 {spell_date(moved)}에 끝납니다."
    if timing == "late":
        sheet.conclude(f"나간다는 통지가 기한을 넘겨 도달했다면 묵시적으로 갱신되어, {ends}")
        if notice <= end:
            sheet.note("이 기간을 원래의 만료일 뒤부터 세야 한다는 견해도 있습니다.")
        return moved
    if moved < end and sheet.given("lease_stage", facts.lease_stage) in ("silent", "by_right"):
        sheet.conclude(f"갱신된 계약에서 나간다고 알렸다면 {ends}")
        return moved
    if timing == "closing_day":
        sheet.note(f"통지가 기한의 경계일에 도달해 다툼의 여지가 있습니다. 늦었다고 보면 {ends}")
    return None


def _opening_a_shop(facts: PropertyFacts, sheet: Worksheet) -> Iterator[Deadline]:
    if facts.matter in _NEW_LEASE and (start := _start(facts, sheet)):
        yield Deadline(
            label="가게 인도와 사업자등록 신청(대항력은 그다음 날부터)",
            legal_day=start,
            basis=f"{_SHOP_ACT} 제3조",
        )


def _ending_a_shop(facts: PropertyFacts, sheet: Worksheet) -> Iterator[Deadline]:
    """No term is assumed, and no notice moves the end: both turn on more than the dates."""
    end = sheet.given("lease_end", facts.lease_end)
    if end is None and facts.lease_term and (start := _start(facts, sheet)):
        end = last_day_of_term(start, sheet.need("lease_term", facts.lease_term))
    if end is None:
        return
    window, is_landlord = shop_window(end, sheet.rules), facts.side == "landlord"
    is_of_the_term = facts.matter not in _OTHER_NOTICES
    if is_of_the_term and (notice := sheet.given("notice_date", facts.notice_date)):
        yield Deadline(label="통지가 도달한 날", legal_day=notice)
    yield Deadline(
        label="갱신 통지와 권리금 회수 보호 기간 시작",
        legal_day=window.opens,
        basis=f"{_SHOP_ACT} 제10조의4",
    )
    yield Deadline(
        label="갱신 거절·조건 변경 통지 도달" if is_landlord else "계속 영업하려면 갱신 요구 도달",
        safe_day=window.safe_deadline,
        legal_day=window.nominal_deadline,
        if_missed="환산보증금이 지역 기준 이하이면 같은 조건으로 1년 갱신됩니다."
        if is_landlord
        else "갱신요구권을 쓸 수 없어, 임대인이 제때 거절을 알렸다면 만기에 계약이 끝납니다.",
        basis=f"{_SHOP_ACT} 제10조",
    )
    yield Deadline(label="계약 만료일", legal_day=end)
    sheet.note(
        "상가의 갱신 요구는 첫 계약부터 전체 기간이 10년을 넘지 않는 범위에서만 할 수 있습니다."
    )
    sheet.note(
        "상가 임차인이 나가려면 만료일 전에 알려야 합니다. 말없이 연장된 뒤에 끝나는 날은 환산보증금에 따라 달라 이 일정에 넣지 않았습니다."
    )


def _auction(facts: PropertyFacts, sheet: Worksheet) -> Iterator[Deadline]:
    if last := sheet.given("claim_deadline", facts.claim_deadline):
        loss = "확정일자가 있거나 소액임차인이어도 원칙적으로 배당받지 못합니다."
        yield _filing(
            "권리신고와 배당요구", min(facts.as_of, last), last, loss, "민사집행법 제88조"
        )


def _buying(facts: PropertyFacts, sheet: Worksheet) -> Iterator[Deadline]:
    rules = sheet.rules

    def after(day: date, period: str) -> date:
        return next_working_day(day + DAY * rules.whole(period))

    if signed := sheet.given("contract_date", facts.contract_date):
        fine = f"과태료가 최대 {rules.spelled('sale.report_fine')}입니다."
        last = after(signed, "sale.report_period")
        yield _filing(
            "거래신고(중개 거래는 중개사가 함)", signed, last, fine, f"{_REPORT_ACT} 제3조"
        )
    if (closing := sheet.given("balance_date", facts.balance_date)) is None:
        return
    yield Deadline(label="잔금일(등기부 확인, 매도인의 근저당 말소)", legal_day=closing)
    yield Deadline(
        label="취득세 신고·납부",
        safe_day=closing,
        legal_day=after(closing, "acquisition_tax.payment_days"),
        if_missed="가산세가 붙습니다. 등기를 신청하려면 그 전에 내야 합니다.",
        basis="지방세법 제20조",
    )
    yield Deadline(
        label="소유권이전등기 신청",
        safe_day=closing,
        legal_day=after(closing, "sale.registration_deadline"),
        if_missed="등기 전에는 소유자가 아니어서 그사이의 압류나 근저당을 막지 못하고, 기한을 넘기면 과태료가 나옵니다.",
        basis="민법 제186조",
    )
    tax_day = date(closing.year + (closing > date(closing.year, 6, 1)), 6, 1)
    yield Deadline(
        label="재산세를 처음 내는 해의 과세기준일", legal_day=tax_day, basis="지방세법 제114조"
    )
    sheet.note(f"재산세는 {spell_date(tax_day)}의 소유자가 그해 것을 모두 냅니다.")
    sheet.note("숨은 하자는 안 날부터 6개월 안에 매도인에게 청구해야 합니다(민법 제582조).")
