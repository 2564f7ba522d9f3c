"""Whether a lease must be reported, and by when."""

from datetime import date

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import spell_date
from bokdeok.rules.lease.rent import Terms
from bokdeok.rules.lease.report import first_day, is_covered, is_over_threshold, report_days
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.lease import shared
from bokdeok.tools.worksheet import Worksheet


class LeaseReportFacts(Facts):
    deposit: int | None = None
    rent: int | None = None
    new_deposit: int | None = None
    new_rent: int | None = None
    contract_date: date | None = None
    place: str | None = None
    terms_unchanged: bool | None = None
    lease_stage: shared.Stage | None = None
    deal: shared.Deal | None = None
    home_type: shared.HomeType | None = None


def calculate(facts: LeaseReportFacts, sheet: Worksheet) -> None:
    shared.require_housing(facts.home_type)
    sheet.cite(
        "부동산 거래신고 등에 관한 법률 제6조의2", "부동산 거래신고 등에 관한 법률 시행령 제4조의3"
    )
    signed = sheet.given("contract_date", facts.contract_date)
    deposit, rent = sheet.given("deposit", facts.deposit), sheet.given("rent", facts.rent)
    # A renewal is judged by its new terms.
    if sheet.given("new_deposit", facts.new_deposit) is not None:
        deposit = facts.new_deposit
    if sheet.given("new_rent", facts.new_rent) is not None:
        rent = facts.new_rent
    if signed and signed < first_day(sheet.rules):
        return _exempt(
            sheet, f"신고제가 시작된 {spell_date(first_day(sheet.rules))} 전에 맺은 계약이어서"
        )
    if sheet.given("terms_unchanged", facts.terms_unchanged) or (
        facts.terms_unchanged is None and sheet.given("lease_stage", facts.lease_stage) == "silent"
    ):
        return _exempt(sheet, "보증금과 월세를 바꾸지 않고 기간만 연장한 계약이어서")
    rules = sheet.rules.on(signed or facts.as_of)
    deposit_line, rent_line = (
        rules.spelled(f"lease_report.{key}_threshold") for key in ("deposit", "rent")
    )
    sheet.show(f"신고 대상: 보증금 {deposit_line} 초과 또는 월세 {rent_line} 초과")
    if not is_over_threshold(Terms(deposit or 0, rent or 0), rules):
        if deposit is None and rent is None and signed:
            sheet.conclude(
                f"신고 대상이라면 {_deadline(sheet, signed, rules)}까지 신고해야 합니다."
            )
        sheet.need("deposit", deposit)
        if rent is None and facts.deal != "jeonse":
            sheet.ask("rent", "월세가 얼마인가요? 전세이면 0원이라고 알려 주세요.")
        return _exempt(sheet, f"보증금이 {deposit_line} 이하이고 월세도 {rent_line} 이하여서")
    covered = (
        sheet.by_place(facts.place, lambda place: is_covered(place, rules)) if facts.place else True
    )
    if covered is False:
        return _exempt(sheet, "경기도가 아닌 도의 군 지역이어서")
    when = (
        f"{_deadline(sheet, signed, rules)}까지"
        if signed
        else f"계약일부터 {rules.spelled('lease_report.period')} 안에"
    )
    if covered is None:
        sheet.conclude(
            f"특별자치도의 군은 시행령이 두 가지로 읽히므로 군청에 대상인지 확인하세요. 대상이라면 {when} 신고해야 합니다."
        )
    else:
        sheet.figure("must_report", "신고 의무", True)
        sheet.conclude(f"임대차 신고 대상이고 {when} 신고해야 합니다.")
    if not facts.place:
        sheet.note("경기도가 아닌 도의 군 지역에 있는 집은 신고 대상이 아닙니다.")
    sheet.note(
        "주민센터나 부동산거래관리시스템에서 계약서를 내고 신고하면 확정일자도 함께 받습니다. "
        "가계약금을 먼저 냈다면 그날부터 셀 수 있습니다."
    )
    _fines(sheet, rules)
    return None


def _exempt(sheet: Worksheet, reason: str) -> None:
    sheet.figure("must_report", "신고 의무", False)
    sheet.conclude(f"{reason} 임대차 신고 대상이 아닙니다.")
    sheet.note("신고 의무가 없어도 보증금을 지키려면 전입신고와 확정일자는 필요합니다.")


def _deadline(sheet: Worksheet, signed: date, rules: Rulebook) -> str:
    last, deadline = report_days(signed, rules)
    sheet.figure("deadline", "신고 기한", deadline)
    sheet.show(
        f"{spell_date(signed)} + {rules.spelled('lease_report.period')} = {spell_date(last)}"
    )
    if deadline != last:
        sheet.cite("민법 제161조")
        sheet.show(f"그날이 토요일이나 공휴일이어서 {spell_date(deadline)}로 넘어갑니다.")
    if deadline < sheet.rules.day:
        sheet.note("기한이 이미 지났습니다. 아직 하지 않았다면 지금이라도 신고하세요.")
    return spell_date(deadline)


def _fines(sheet: Worksheet, rules: Rulebook) -> None:
    if rules.day < min(rules.parameters["lease_report.fines_from"].values):
        sheet.note("계도기간에 맺은 계약이어서 늦게 신고해도 과태료는 없습니다.")
        return
    least, most = (rules.spelled(f"lease_report.late_fine_{key}") for key in ("min", "max"))
    sheet.note(f"늦으면 계약 금액과 늦은 기간에 따라 {least}에서 {most}까지 과태료가 붙습니다.")


TOOL = calculator(
    name="lease_report",
    task="임대차 신고 대상·기한 확인",
    description="주택 임대차 계약이 전월세 신고 대상인지와 신고 기한을 계산합니다.",
    intents=(Intent.LEGAL_INQUIRY,),
    facts=LeaseReportFacts,
    calculate=calculate,
)
