"""The days on which a lease may be renewed, refused or ended at its term."""

from datetime import date

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import spell_date, spell_months
from bokdeok.rules.lease.periods import DAY, add_months, last_day_of_term
from bokdeok.rules.lease.renewal import Timing, Window, renewal_window
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.lease import shared
from bokdeok.tools.worksheet import Worksheet

_VERDICTS: dict[Timing, str] = {
    "early": "아직 통지 기간 전입니다. 기간이 시작된 뒤에 통지해야 합니다.",
    "opening_day": "통지 기간이 시작되는 경계일이어서 다툼의 여지가 있습니다. 다음 날 이후에 한 번 더 통지하세요.",
    "inside": "통지 기간 안입니다.",
    "closing_day": "기한의 경계일이어서 다툼의 여지가 있습니다. 그날 0시 전에 도달해야 한다는 해석이 있습니다.",
    "late": "통지 기한이 지난 뒤입니다.",
}


class RenewalWindowFacts(Facts):
    lease_end: date | None = None
    notice_date: date | None = None
    lease_start: date | None = None
    contract_date: date | None = None
    sent_date: date | None = None
    lease_term: int | None = None
    right_spent: bool | None = None
    home_type: shared.HomeType | None = None


def calculate(facts: RenewalWindowFacts, sheet: Worksheet) -> None:
    shared.require_housing(facts.home_type)
    sheet.cite("주택임대차보호법 제6조의3", "주택임대차보호법 제6조")
    end = _lease_end(facts, sheet)
    notice = sheet.given("notice_date", facts.notice_date)
    shared.check_sending(sheet, facts.sent_date, notice)
    window = _window(facts, sheet, end)
    sheet.figure("window_opens", "통지 기간의 시작일", window.opens)
    sheet.figure("safe_deadline", "안전한 마지막 날", window.safe_deadline)
    sheet.figure("nominal_deadline", "달력으로 센 기한", window.nominal_deadline)
    timing = window.timing(notice or facts.as_of)
    if timing in ("opening_day", "closing_day"):
        sheet.figure("on_disputed_day", "다툼이 있는 경계일", True)
    else:
        sheet.figure("in_window", "통지 기간 안", timing == "inside")
    if notice:
        sheet.conclude(f"통지가 도달한 {spell_date(notice)}은 {_VERDICTS[timing]}")
    sheet.conclude(
        f"{spell_date(end)}에 끝나는 계약의 갱신 요구나 거절 통지는 {spell_date(window.opens)}부터 할 수 있고, "
        f"{spell_date(window.safe_deadline)}까지 상대방에게 도달해야 안전합니다."
    )
    if not notice:
        sheet.conclude(f"오늘({spell_date(facts.as_of)})은 {_VERDICTS[timing]}")
    sheet.note(
        f"달력으로 센 기한은 {spell_date(window.nominal_deadline)}이지만 그날 도달한 통지는 다툼이 생길 수 있습니다. "
        "보낸 날이 아니라 도달한 날이 기준이므로 답장이나 내용증명 배달 기록을 남기세요."
    )
    renewed = sheet.rules.whole("lease.renewal_term")
    sheet.note(
        "양쪽 모두 기한까지 통지하지 않으면 같은 조건으로 묵시적으로 갱신되고, "
        f"다음 만료일은 {spell_date(last_day_of_term(end + DAY, renewed))}입니다."
    )
    if sheet.given("right_spent", facts.right_spent):
        sheet.note("갱신요구권은 한 번만 쓸 수 있어 다시 요구할 수는 없습니다.")


def _lease_end(facts: RenewalWindowFacts, sheet: Worksheet) -> date:
    began = sheet.given("lease_start", facts.lease_start) or facts.contract_date
    minimum = sheet.rules.whole("lease.minimum_term")
    if facts.lease_term and facts.lease_term < minimum:
        sheet.cite("주택임대차보호법 제4조")
        sheet.note(
            f"{spell_months(minimum)}보다 짧은 기간은 임차인만 주장할 수 있습니다. "
            f"임차인이 더 살겠다고 하면 만료일은 시작일부터 {spell_months(minimum)} 뒤가 되고 통지 기간도 그만큼 늦어집니다."
        )
    if facts.lease_end or not began or not (facts.lease_start or facts.lease_term):
        end = sheet.need("lease_end", facts.lease_end)
        if began and began >= end:
            sheet.ask("lease_end", "만료일이 계약 시작보다 빠르거나 같습니다. 만료일이 언제인가요?")
        return end
    start = sheet.assume("lease_start", facts.lease_start, began)
    term = sheet.assume("lease_term", facts.lease_term, minimum)
    end = last_day_of_term(start, term)
    sheet.figure("lease_end", "계약 만료일", end)
    sheet.show(f"만료일: {spell_date(start)}부터 {spell_months(term)} = {spell_date(end)}")
    return end


def _window(facts: RenewalWindowFacts, sheet: Worksheet, end: date) -> Window:
    rules = sheet.rules
    term = sheet.given("lease_term", facts.lease_term) or rules.whole("lease.renewal_term")
    term_began = add_months(end + DAY, -term)
    signed = sheet.given("contract_date", facts.contract_date) or facts.lease_start
    if signed is None:
        # Today's rule gives the earlier deadline, so it is safe unless a notice fell between the two.
        older, window = renewal_window(end, rules.on(term_began)), renewal_window(end, rules)
        if older != window:
            if (
                facts.notice_date
                and window.safe_deadline < facts.notice_date <= older.nominal_deadline
            ):
                sheet.ask(
                    "contract_date",
                    "계약 시기에 따라 기한이 다릅니다. 계약하거나 마지막으로 갱신한 날이 언제인가요?",
                )
            sheet.note(
                f"기한을 앞당긴 개정법 시행 전에 맺은 계약이면 기한은 {spell_date(older.nominal_deadline)}입니다."
            )
    elif add_months(signed, term + rules.whole("lease.window_opens")) < end:
        # A first contract that old has been renewed since.
        rules = rules.on(term_began)
    else:
        rules = rules.on(signed)
    window = renewal_window(end, rules)
    for key, day in (("opens", window.opens), ("closes", window.nominal_deadline)):
        sheet.show(
            f"{spell_date(end)}의 {rules.spelled(f'lease.window_{key}')} 전 = {spell_date(day)}"
        )
    if window != renewal_window(end, sheet.rules):
        sheet.note("계약하거나 마지막으로 갱신한 날에 시행되던 기한을 적용했습니다.")
    return window


TOOL = calculator(
    name="renewal_window",
    task="갱신 통지 기간 계산",
    description="갱신 요구, 갱신 거절, 만기 퇴거 통지를 할 수 있는 기간과 어떤 통지가 그 안에 드는지 계산합니다.",
    intents=(Intent.LEGAL_INQUIRY,),
    facts=RenewalWindowFacts,
    calculate=calculate,
)
