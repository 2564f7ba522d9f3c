"""Whether a deposit is small enough to be paid first, and how much of it."""

from datetime import date

from bokdeok.core.intents import Intent
from bokdeok.korean.places import Place, places_meant
from bokdeok.korean.spelling import spell_date, spell_won, won
from bokdeok.rules.lease.small_tenant import Limits, highest_ceiling, possible_limits, value_limit
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.lease import shared
from bokdeok.tools.worksheet import Worksheet

_BANDS = {
    "seoul": "서울",
    "overcrowded": "과밀억제권역 등",
    "metropolitan": "광역시 등",
    "city": "특별시·광역시",
    "elsewhere": "그 밖의 지역",
}


class SmallTenantFacts(Facts):
    deposit: int | None = None
    place: str | None = None
    mortgage_date: date | None = None
    has_mortgage: bool | None = None
    rent: int | None = None
    distributable: int | None = None
    winning_bid: int | None = None
    auction_costs: int | None = None
    price: int | None = None
    contract_date: date | None = None
    is_resident: bool | None = None
    home_type: shared.HomeType | None = None


def calculate(facts: SmallTenantFacts, sheet: Worksheet) -> None:
    shared.require_housing(facts.home_type)
    sheet.cite(
        "주택임대차보호법 제8조", "주택임대차보호법 시행령 제10조", "주택임대차보호법 시행령 제11조"
    )
    mortgage = sheet.given("mortgage_date", facts.mortgage_date)
    rules = sheet.rules.on(mortgage or facts.as_of)
    if sheet.given("rent", facts.rent):
        sheet.note("소액임차인인지는 월세를 빼고 보증금만으로 따집니다.")
    if facts.deposit and not facts.place and facts.deposit > highest_ceiling(sheet.rules):
        _not_small(sheet, sheet.need("deposit", facts.deposit), highest_ceiling(sheet.rules))
        return
    places = known_places(sheet, facts.place)
    options = sorted({limits for place in places for limits in possible_limits(place, rules)})
    for limits in options:
        sheet.show(
            f"{spell_date(rules.day)} 기준 {_BANDS[limits.band]}: "
            f"보증금 {spell_won(limits.ceiling)} 이하이면 {spell_won(limits.protected)}까지"
        )
    if facts.deposit is None and len(options) == 1:
        _table(sheet, options[0], mortgage)
    deposit = shared.need_deposit(sheet, facts.deposit)
    if not options[-1].covers(deposit):
        _not_small(sheet, deposit, options[-1].ceiling)
        return
    if len({limits.amount(deposit) for limits in options}) > 1:
        _either(sheet, deposit, options)
        ask_where(sheet, places, rules)
        return
    amount = _within_value(facts, sheet, options[0].amount(deposit))
    if sheet.given("is_resident", facts.is_resident) is False:
        sheet.conclude(
            f"전입신고가 없으면 최우선변제를 받지 못합니다. 경매개시결정 등기 전에 입주와 전입을 갖추면 최대 {won(amount)}입니다."
        )
        return
    if not mortgage and sheet.given("has_mortgage", facts.has_mortgage) is not False:
        sheet.figure(
            "top_priority_amount_without_mortgage", "근저당이 없을 때의 최우선변제금", amount
        )
        sheet.conclude(
            f"근저당이 없다면 소액임차인으로 {won(amount)}까지 최우선변제를 받습니다. 근저당이 있으면 그 접수일의 기준을 따릅니다."
        )
        sheet.ask("mortgage_date")
    sheet.figure("is_small_tenant", "소액임차인", True)
    sheet.figure("top_priority_amount", "최우선변제금", amount)
    sheet.conclude(f"소액임차인에 해당하고 최우선변제금은 {won(amount)}입니다.")
    sheet.cite(decision="2001다84824")
    if mortgage:
        sheet.note(
            "기준일은 임대차 계약일이 아니라 말소되지 않은 가장 오래된 담보권의 접수일입니다."
        )
    sheet.note(
        "경매개시결정 등기 전에 입주와 전입신고를 마치고 배당요구 종기까지 배당요구를 해야 받습니다."
    )
    sheet.note(
        f"소액임차인이 여럿이면 모두 합쳐 배당할 금액의 {sheet.rules.spelled('small_tenant.value_share')}까지만 나누어 받습니다."
    )


def known_places(sheet: Worksheet, text: str | None) -> list[Place]:
    places = places_meant(sheet.need("place", text))
    if not places:
        sheet.ask("place", "어느 지역인지 알아보지 못했습니다. 시·군·구 이름을 알려 주세요.")
    return places


def ask_where(sheet: Worksheet, places: list[Place], rules: Rulebook) -> None:
    """Ask for a finer place if one would settle the band; otherwise say who can settle it."""
    if len({frozenset(possible_limits(place, rules)) for place in places}) > 1:
        sheet.ask("place", "지역에 따라 기준이 다릅니다. 어느 시·도의 어느 시·군·구인가요?")
    if any(map(places[0].is_in, rules.table("small_tenant.unresolved_areas"))):
        sheet.note(
            "통합특별시가 된 뒤에도 시행령은 광역시라고만 적고 있어 어느 기준을 쓸지 정리되지 않았습니다."
        )
    elif not places[0].town:
        sheet.ask("place", f"{places[0]}는 일부만 과밀억제권역입니다. 어느 읍·면·동인가요?")
    else:
        sheet.note(
            "과밀억제권역의 경계에 걸친 동입니다. 토지이음의 토지이용계획에서 그 지번의 권역을 확인하세요."
        )


def _table(sheet: Worksheet, limits: Limits, mortgage: date | None) -> None:
    sheet.figure("deposit_ceiling", "소액임차인 보증금 상한", limits.ceiling)
    sheet.figure("protected_limit", "최우선변제 한도", limits.protected)
    basis = f"근저당 접수일이 {spell_date(mortgage)}이면" if mortgage else "지금 기준으로는"
    sheet.conclude(
        f"{basis} 보증금이 {won(limits.ceiling)} 이하일 때 {won(limits.protected)}까지 최우선변제를 받습니다."
    )


def _not_small(sheet: Worksheet, deposit: int, ceiling: int) -> None:
    sheet.figure("is_small_tenant", "소액임차인", False)
    sheet.figure("top_priority_amount", "최우선변제금", 0)
    sheet.conclude(
        f"보증금 {won(deposit)}은 기준인 {won(ceiling)}을 넘어 소액임차인이 아니고 최우선변제금은 0원입니다."
    )
    sheet.note(
        "기준은 가장 오래된 담보권의 접수일에 따라 정해집니다. 소액임차인이 아니어도 확정일자 순위에 따른 배당은 받습니다."
    )


def _either(sheet: Worksheet, deposit: int, options: list[Limits]) -> None:
    if options[0].covers(deposit) and "mortgage_date" in sheet.inputs:
        sheet.figure("is_small_tenant", "소액임차인", True)
    cases = []
    for limits in reversed(options):
        band, amount = _BANDS[limits.band], limits.amount(deposit)
        sheet.figure(f"top_priority_amount_{limits.band}", f"{band}일 때의 최우선변제금", amount)
        cases.append(f"{band} 기준이면 {won(amount)}")
    sheet.conclude(f"최우선변제금은 {', '.join(cases)}입니다.")


def _within_value(facts: SmallTenantFacts, sheet: Worksheet, amount: int) -> int:
    pool = sheet.given("distributable", facts.distributable)
    if not pool and (
        bid := sheet.given("winning_bid", facts.winning_bid) or sheet.given("price", facts.price)
    ):
        pool = max(bid - (sheet.given("auction_costs", facts.auction_costs) or 0), 0)
    if pool is None or (limit := value_limit(pool, sheet.rules)) >= amount:
        return amount
    sheet.show(
        f"주택가액에 따른 한도: {won(pool)} × {sheet.rules.spelled('small_tenant.value_share')} = {won(limit)}"
    )
    if facts.distributable is None and facts.auction_costs is None:
        sheet.is_estimate = True
        sheet.note(
            "한도는 낙찰가에서 집행비용을 뺀 금액으로 따지므로 실제로는 더 적을 수 있습니다."
        )
    return limit


TOOL = calculator(
    name="small_tenant",
    task="소액임차인 최우선변제금 계산",
    description="지역, 보증금, 근저당 접수일로 소액임차인인지와 최우선변제금을 계산합니다.",
    intents=(Intent.LEGAL_INQUIRY, Intent.COST_CALCULATION, Intent.RISK_ANALYSIS),
    facts=SmallTenantFacts,
    calculate=calculate,
)
