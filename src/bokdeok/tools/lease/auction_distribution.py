"""What a tenant gets back if the home is auctioned."""

from dataclasses import replace
from datetime import date

from bokdeok.core.intents import Intent
from bokdeok.korean.places import all_places
from bokdeok.korean.spelling import won
from bokdeok.rules.lease.auction import Claims, Distribution, distribute
from bokdeok.rules.lease.priority import Rank, tenant_rights
from bokdeok.rules.lease.small_tenant import possible_limits, revision_days
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.lease import shared
from bokdeok.tools.lease.small_tenant import ask_where, known_places
from bokdeok.tools.worksheet import NotModelledError, Worksheet


class AuctionFacts(Facts):
    deposit: int | None = None
    winning_bid: int | None = None
    distributable: int | None = None
    mortgage_amount: int | None = None
    auction_costs: int | None = None
    senior_deposits: int | None = None
    property_tax_arrears: int | None = None
    price: int | None = None
    place: str | None = None
    mortgage_date: date | None = None
    resident_date: date | None = None
    move_in_date: date | None = None
    fixed_date: date | None = None
    tax_due_date: date | None = None
    tax_is_later: bool | None = None
    tenant_rank: Rank | None = None
    has_mortgage: bool | None = None
    has_fixed_date: bool | None = None
    is_resident: bool | None = None
    has_registered_right: bool | None = None
    claimed_distribution: bool | None = None
    has_seizure: bool | None = None
    home_type: shared.HomeType | None = None


def calculate(facts: AuctionFacts, sheet: Worksheet) -> None:
    shared.require_housing(facts.home_type)
    sheet.cite("주택임대차보호법 제3조의2", "주택임대차보호법 제8조", "주택임대차보호법 제3조의5")
    deposit, pool = shared.need_deposit(sheet, facts.deposit), _pool(facts, sheet)
    if facts.has_mortgage or facts.mortgage_date or facts.tenant_rank == "equal":
        sheet.need("mortgage_amount", facts.mortgage_amount)
    if facts.tenant_rank == "later" and not facts.senior_deposits:
        sheet.need("mortgage_amount", facts.mortgage_amount)
    mortgage = sheet.assume("mortgage_amount", facts.mortgage_amount, 0)
    sheet.given("mortgage_date", facts.mortgage_date)
    has_rights = (
        sheet.given("is_resident", facts.is_resident) is not False or facts.has_registered_right
    )
    rank, survives = _standing(facts, sheet) if has_rights else (None, False)
    takes_part = has_rights and sheet.assume(
        "claimed_distribution", facts.claimed_distribution, True
    )
    claims = Claims(
        deposit,
        mortgage,
        sheet.given("senior_deposits", facts.senior_deposits) or 0,
        sheet.given("property_tax_arrears", facts.property_tax_arrears) or 0,
        rank if takes_part else None,
    )
    if claims.property_tax:
        claims = _with_tax(facts, sheet, pool, claims)
    shares = (
        _shares(facts, sheet, pool, claims)
        if takes_part
        else distribute(pool, claims, 0, sheet.rules)
    )
    if shares:
        _report(facts, sheet, claims, shares, survives)


def _pool(facts: AuctionFacts, sheet: Worksheet) -> int:
    if pool := sheet.given("distributable", facts.distributable):
        return pool
    if _is_from_market_price(facts):
        bid_shares = sheet.rules.table("auction.cautious_bid_share")
        bid_share = bid_shares[sheet.assume("home_type", facts.home_type, "villa")]
        price = sheet.need("price", facts.price)
        bid = sheet.assume("winning_bid", None, int(price * bid_share // 100))
        sheet.show(f"예상 낙찰가: 시세 {won(price)} × {bid_share}% = {won(bid)}")
    else:
        bid = sheet.need("winning_bid", facts.winning_bid or None)
    costs = sheet.assume("auction_costs", facts.auction_costs, 0)
    if costs >= bid:
        sheet.ask("auction_costs", "집행비용이 낙찰가보다 크거나 같습니다. 집행비용이 얼마인가요?")
    if facts.auction_costs is None:
        sheet.note(
            "낙찰가에서 가장 먼저 빠지는 집행비용은 넣지 않았으므로 실제 배당할 금액은 조금 적습니다."
        )
    else:
        sheet.show(f"배당할 금액: {won(bid)} − 집행비용 {won(costs)} = {won(bid - costs)}")
    return bid - costs


def _is_from_market_price(facts: AuctionFacts) -> bool:
    return bool(facts.price and not facts.winning_bid and not facts.distributable)


def _standing(facts: AuctionFacts, sheet: Worksheet) -> tuple[Rank | None, bool]:
    """The tenant's rank, and whether the lease outlives the auction."""
    lacks_date = (
        sheet.given("has_fixed_date", facts.has_fixed_date) is False and not facts.fixed_date
    )
    if not facts.mortgage_amount:
        return None if lacks_date else "first", True
    if facts.mortgage_date and (facts.resident_date or facts.move_in_date):
        days = shared.settling_days(sheet, facts.move_in_date, facts.resident_date)
        fixed = None if lacks_date else sheet.assume("fixed_date", facts.fixed_date, max(days))
        rights = tenant_rights(*days, fixed, sheet.rules)
        return rights.rank(facts.mortgage_date) if fixed else None, rights.survives(
            facts.mortgage_date
        )
    stated = facts.tenant_rank
    if (
        not stated
        and facts.mortgage_date
        and facts.fixed_date
        and facts.fixed_date > facts.mortgage_date
    ):
        stated = "later"
    sheet.need("tenant_rank", stated)
    return None if lacks_date else stated, stated != "later"


def _with_tax(facts: AuctionFacts, sheet: Worksheet, pool: int, claims: Claims) -> Claims:
    sheet.cite("국세기본법 제35조", "지방세기본법 제71조")
    fixed = facts.fixed_date or facts.resident_date
    if facts.tax_due_date and fixed and facts.tax_is_later is None:
        is_later = sheet.need("tax_due_date", facts.tax_due_date) > sheet.assume(
            "fixed_date", facts.fixed_date, fixed
        )
    elif distribute(pool, claims, 0, sheet.rules).tenant == claims.deposit or not claims.rank:
        return claims
    else:
        is_later = sheet.need("tax_is_later", facts.tax_is_later)
    if is_later and claims.senior_deposits:
        raise NotModelledError(
            "당해세 몫을 여러 임차인이 나누는 배당은 계산하지 못합니다. 임차인마다 확정일자를 따져야 합니다."
        )
    gives_way = is_later and facts.as_of >= sheet.rules.date_of("auction.tax_gives_way_from")
    return replace(claims, tax_gives_way=gives_way)


def _shares(
    facts: AuctionFacts, sheet: Worksheet, pool: int, claims: Claims
) -> Distribution | None:
    """Try every place and table that the facts leave open, and ask only if the payout differs."""
    places = known_places(sheet, facts.place) if facts.place else all_places()
    day = facts.mortgage_date or facts.as_of
    days = revision_days(sheet.rules) if claims.mortgage and not facts.mortgage_date else [day]

    def outcomes(days: list[date]) -> dict[int, Distribution]:
        # Tables that were only tried must not add their caveats to the answer.
        rules = (
            sheet.rules if facts.place and len(days) == 1 else replace(sheet.rules, consulted={})
        )
        limits = {
            each
            for day in days
            for place in places
            for each in possible_limits(place, rules.on(day))
        }
        amounts = sorted({each.amount(claims.deposit) for each in limits}, reverse=True)
        return {
            (s := distribute(pool, claims, amount, sheet.rules)).tenant: s for amount in amounts
        }

    found = outcomes(days)
    if len(found) == 1:
        return found.popitem()[1]
    sheet.conclude(
        f"최우선변제가 얼마나 되는지에 따라 임차인은 {won(min(found))}에서 {won(max(found))} 사이를 배당받습니다."
    )
    sheet.figure("tenant_receives_least", "가장 적은 배당액", min(found))
    sheet.figure("tenant_receives_most", "가장 많은 배당액", max(found))
    sheet.need("place", facts.place)
    if len(days) > 1:
        sheet.ask("mortgage_date")
    ask_where(sheet, places, sheet.rules.on(day))
    return None


def _report(
    facts: AuctionFacts, sheet: Worksheet, claims: Claims, shares: Distribution, survives: bool
) -> None:
    suffix = "_estimated" if _is_from_market_price(facts) else ""
    shortfall = claims.deposit - shares.tenant
    sheet.figure(f"tenant_receives{suffix}", "임차인 배당액", shares.tenant)
    sheet.figure(f"tenant_shortfall{suffix}", "배당받지 못하는 보증금", shortfall)
    is_order_open = (
        claims.senior_deposits and claims.rank != "first" and shares.mortgagee < claims.mortgage
    )
    if claims.mortgage and not is_order_open:
        sheet.figure(f"mortgagee_receives{suffix}", "근저당권자 배당액", shares.mortgagee)
    lead = "예상 낙찰가대로라면 " if suffix else ""
    if not shortfall:
        sheet.conclude(f"{lead}임차인은 보증금 {won(shares.tenant)} 전액을 배당받습니다.")
    else:
        sheet.conclude(
            f"{lead}임차인은 {won(shares.tenant)}을 배당받고 {won(shortfall)}이 모자랍니다."
        )
        sheet.conclude(
            "대항력이 먼저이고 그보다 앞선 압류·가압류가 없다면 모자란 돈은 낙찰자가 떠안습니다."
            if survives
            else "대항력이 근저당보다 늦거나 없으면 모자란 돈은 낙찰자가 아니라 원래 임대인에게 청구해야 합니다."
        )
    by_rank, mortgagee = ("임차인(확정일자 순위)", shares.by_rank), ("근저당권자", shares.mortgagee)
    seniors = [("선순위 임차인", shares.senior_deposits)]
    ranked = (
        [*seniors, by_rank, mortgagee] if claims.rank == "first" else [*seniors, mortgagee, by_rank]
    )
    if is_order_open:
        ranked = [
            ("근저당권자와 선순위 임차인", shares.senior_deposits + shares.mortgagee),
            by_rank,
        ]
    taxes = [
        ("임차인(당해세 몫을 대신 받음)", shares.in_place_of_tax),
        ("당해세", shares.property_tax),
    ]
    for payee, amount in [
        ("임차인(최우선변제)", shares.top_priority),
        *taxes,
        *ranked,
        ("남는 돈", shares.surplus),
    ]:
        if amount:
            sheet.show(f"{payee}: {won(amount)}")
    if claims.rank is None:
        sheet.note(
            "전입신고, 확정일자, 배당요구를 모두 갖추지 않으면 순위에 따른 배당을 받지 못합니다."
        )
    if claims.rank == "equal":
        sheet.note("같은 순위인 근저당과는 실무에 따라 채권액에 비례해 나누었습니다.")
    if claims.senior_deposits or facts.home_type == "multi_household":
        sheet.is_estimate = True
        sheet.note(
            "다른 소액임차인은 나중에 들어왔어도 최우선변제금을 먼저 받으므로 배당액이 달라질 수 있습니다."
        )
    is_older_table = facts.mortgage_date and facts.mortgage_date < revision_days(sheet.rules)[-1]
    if is_older_table and shares.property_tax and shortfall:
        sheet.is_estimate = True
        sheet.note(
            "세금에 대해서는 지금의 소액임차인 기준으로 앞설 수 있어 조금 더 받을 수도 있습니다."
        )
    if sheet.given("has_seizure", facts.has_seizure):
        sheet.is_estimate = True
        sheet.note("임차인보다 앞선 가압류와는 비례해서 나누는데, 이는 계산에 넣지 않았습니다.")
    sheet.note(
        "임금채권과 법정기일이 앞선 다른 세금은 넣지 않았습니다. 배당요구 종기를 법원에서 꼭 확인하세요."
    )


TOOL = calculator(
    name="auction_distribution",
    task="경매 배당 계산",
    description="집이 경매로 넘어갈 때 임차인과 근저당권자가 받을 배당액과 모자라는 보증금을 계산합니다.",
    intents=(Intent.COST_CALCULATION, Intent.RISK_ANALYSIS, Intent.LEGAL_INQUIRY),
    facts=AuctionFacts,
    calculate=calculate,
)
