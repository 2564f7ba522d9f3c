"""The day on which a tenant's notice ends a renewed lease."""

from datetime import date

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import spell_date
from bokdeok.rules.lease.renewal import renewal_window, termination_day
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.lease import shared
from bokdeok.tools.worksheet import Worksheet


class TerminationFacts(Facts):
    notice_date: date | None = None
    lease_end: date | None = None
    sent_date: date | None = None
    lease_stage: shared.Stage | None = None
    home_type: shared.HomeType | None = None


def calculate(facts: TerminationFacts, sheet: Worksheet) -> None:
    shared.require_housing(facts.home_type)
    sheet.cite("주택임대차보호법 제6조의2", "주택임대차보호법 제6조의3")
    arrival = sheet.need("notice_date", facts.notice_date)
    shared.check_sending(sheet, facts.sent_date, arrival)
    ends, period = (
        termination_day(arrival, sheet.rules),
        sheet.rules.spelled("lease.termination_notice"),
    )
    expiry = sheet.given("lease_end", facts.lease_end)
    timing = renewal_window(expiry, sheet.rules).timing(arrival) if expiry else None
    is_before_deadline = timing in ("early", "opening_day", "inside")
    if is_before_deadline and facts.lease_stage is None:
        sheet.ask("lease_stage")
    stage = sheet.assume("lease_stage", facts.lease_stage, "silent")
    is_renewed = stage in ("silent", "by_right")
    if expiry and is_before_deadline and (not is_renewed or expiry < ends):
        sheet.cite("주택임대차보호법 제6조")
        sheet.figure("ends_on", "계약 종료일", expiry)
        sheet.conclude(
            f"갱신하지 않겠다는 통지가 기한 전에 도달했으므로 계약은 만료일인 {spell_date(expiry)}에 끝납니다."
        )
    elif is_renewed or timing == "late":
        sheet.cite(decision="2023다258672")
        sheet.figure("ends_on", "계약 종료일", ends)
        sheet.conclude(
            f"계약은 임차인의 해지 통지가 도달하고 {period}이 지난 {spell_date(ends)}에 끝납니다."
        )
        sheet.show(f"{spell_date(arrival)} + {period} = {spell_date(ends)}")
        sheet.note(
            "묵시적 갱신이나 갱신요구권으로 연장된 계약에서 임차인만 쓸 수 있는 권리이고, 그날까지의 월세는 내야 합니다."
        )
        if expiry and timing == "late" and arrival <= expiry and stage != "by_right":
            sheet.note(
                "만료 전 통지 기한을 넘겨 묵시적으로 갱신된 경우에는 만료일 뒤부터 기간을 세야 한다는 견해도 있습니다."
            )
    elif timing == "closing_day":
        sheet.conclude(
            f"통지가 기한의 경계일에 도달해 만료일에 끝나는지 다툼의 여지가 있습니다. 늦었다고 보면 {spell_date(ends)}에 끝납니다."
        )
    else:
        sheet.figure("ends_on_if_renewed", "갱신된 계약일 때의 종료일", ends)
        sheet.conclude(
            "처음 계약한 기간 중이거나 합의로 새로 맺은 계약은 특약이나 임대인의 동의가 없으면 통지만으로 중도에 끝낼 수 없습니다."
        )
        sheet.conclude(
            f"묵시적 갱신이나 갱신요구권으로 연장된 계약이라면 {spell_date(ends)}에 끝납니다."
        )
    sheet.note(
        "보증금을 받기 전에 이사해야 한다면 임차권등기가 등기부에 오른 것을 확인한 뒤에 전출하세요."
    )


TOOL = calculator(
    name="termination_date",
    task="해지 효력일 계산",
    description="갱신된 임대차에서 임차인의 해지 통지로 계약이 끝나는 날을 계산합니다.",
    intents=(Intent.LEGAL_INQUIRY,),
    facts=TerminationFacts,
    calculate=calculate,
)
