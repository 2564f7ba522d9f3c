"""When 대항력 and 우선변제권 begin, and whether they beat a mortgage."""

from datetime import date

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import spell_date
from bokdeok.rules.lease.priority import Rank, Rights, tenant_rights
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.lease import shared
from bokdeok.tools.worksheet import Worksheet

_RANKS: dict[Rank, str] = {
    "first": "배당 순위는 임차인이 근저당보다 앞섭니다.",
    "later": "배당 순위는 근저당이 임차인보다 앞섭니다.",
    "equal": "확정일자와 근저당 접수가 같은 날이어서 실무상 같은 순위로 보고 채권액에 비례해 배당합니다.",
}


class PriorityFacts(Facts):
    resident_date: date | None = None
    move_in_date: date | None = None
    fixed_date: date | None = None
    mortgage_date: date | None = None
    has_fixed_date: bool | None = None
    fixed_later: bool | None = None
    is_resident: bool | None = None
    home_type: shared.HomeType | None = None


def calculate(facts: PriorityFacts, sheet: Worksheet) -> None:
    shared.require_housing(facts.home_type)
    sheet.cite("주택임대차보호법 제3조", "주택임대차보호법 제3조의2", decision="99다9981")
    if sheet.given("is_resident", facts.is_resident) is False and facts.resident_date is None:
        sheet.conclude("전입신고가 없으면 확정일자가 있어도 대항력과 우선변제권이 생기지 않습니다.")
        sheet.ask("resident_date", "전입신고를 언제 할 예정인가요?")
    days = shared.settling_days(sheet, facts.move_in_date, facts.resident_date)
    mortgage = sheet.given("mortgage_date", facts.mortgage_date)
    rights = tenant_rights(*days, sheet.given("fixed_date", facts.fixed_date), sheet.rules)
    opposable = f"대항력은 {spell_date(rights.opposable_from)} 0시에 생깁니다."
    sheet.figure("opposable_from", "대항력 발생일", rights.opposable_from)
    sheet.show(
        f"입주와 전입신고를 모두 마친 날 {spell_date(max(days))} → 대항력 {spell_date(rights.opposable_from)} 0시"
    )
    if not rights.fixed_date and sheet.given("has_fixed_date", facts.has_fixed_date) is not False:
        if mortgage and rights.survives(mortgage) and not facts.has_fixed_date:
            sheet.conclude(opposable)
            _against_buyer(sheet, rights, mortgage)
            sheet.ask(
                "fixed_date",
                "배당 순위는 확정일자에 달려 있습니다. 확정일자를 받은 날이 언제인가요?",
            )
        if sheet.given("fixed_later", facts.fixed_later):
            sheet.conclude(opposable)
            sheet.ask("fixed_date")
        rights = Rights(rights.opposable_from, sheet.assume("fixed_date", None, max(days)))
    if mortgage:
        sheet.figure(
            "tenant_ranks_first", "임차인이 근저당보다 선순위", rights.rank(mortgage) == "first"
        )
        sheet.conclude(_RANKS[rights.rank(mortgage)])
    sheet.conclude(opposable)
    if rights.priority_from:
        sheet.figure("priority_from", "우선변제권 발생일", rights.priority_from)
        when = "확정일자를 받은 때" if rights.priority_from == rights.fixed_date else "0시"
        condition = "" if facts.fixed_date else "확정일자를 그 전에 받았다면 "
        sheet.conclude(
            f"{condition}우선변제권은 {spell_date(rights.priority_from)} {when}부터입니다."
        )
    else:
        sheet.conclude(
            "확정일자가 없어 우선변제권은 없습니다. 지금 받으면 받은 날부터 순위가 생깁니다."
        )
    if mortgage:
        _against_buyer(sheet, rights, mortgage)
    else:
        sheet.note(
            "입주·전입 당일에 접수된 근저당은 임차인보다 앞서므로 그다음 날 등기부를 다시 확인하세요."
        )
    sheet.note(
        "보증금을 받을 때까지 점유와 주민등록을 유지해야 하고, 나중에 올린 보증금은 그때 받은 확정일자의 순위를 따릅니다."
    )


def _against_buyer(sheet: Worksheet, rights: Rights, mortgage: date) -> None:
    survives = rights.survives(mortgage)
    sheet.figure("survives_auction", "낙찰자에게 대항 가능", survives)
    sheet.cite("주택임대차보호법 제3조의5")
    if survives:
        sheet.conclude("대항력이 근저당보다 먼저이므로 배당받지 못한 보증금은 낙찰자가 떠안습니다.")
    else:
        sheet.conclude(
            "근저당이 대항력보다 먼저여서 경매로 집이 넘어가면 낙찰자에게 보증금을 요구할 수 없습니다."
        )
        sheet.note("소액임차인이면 순위가 늦어도 보증금 일부를 최우선으로 받을 수 있습니다.")


TOOL = calculator(
    name="priority_dates",
    task="대항력·우선변제권 발생일 계산",
    description="입주일, 전입신고일, 확정일자로 대항력과 우선변제권이 생기는 날과 근저당과의 순위를 따집니다.",
    intents=(Intent.LEGAL_INQUIRY, Intent.RISK_ANALYSIS),
    facts=PriorityFacts,
    calculate=calculate,
)
