"""Whether HUG will guarantee a deposit's return, up to how much, and for what fee."""

from datetime import date
from fractions import Fraction
from math import floor

from bokdeok.core.errors import NoRuleError
from bokdeok.core.intents import Intent
from bokdeok.korean.places import all_places, places_meant
from bokdeok.korean.spelling import percent, spell_date, spell_months, spell_won, won
from bokdeok.rules.lease import guarantee
from bokdeok.rules.lease.guarantee import Home, Limit
from bokdeok.rules.lease.periods import DAY
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.lease import shared
from bokdeok.tools.worksheet import Worksheet

_LIMITS = {
    "total": "보증금과 선순위 채권의 합계",
    "mortgage": "선순위 근저당",
    "senior_debt": "근저당과 선순위 보증금의 합계",
    "ceiling": "보증금",
}
_USUAL_TERM = 24


class GuaranteeFacts(Facts):
    deposit: int | None = None
    price: int | None = None
    official_price: int | None = None
    mortgage_amount: int | None = None
    senior_deposits: int | None = None
    rent: int | None = None
    income: int | None = None
    place: str | None = None
    home_type: shared.HomeType | None = None
    lease_term: int | None = None
    lease_start: date | None = None
    has_mortgage: bool | None = None
    has_seizure: bool | None = None
    illegal_building: bool | None = None
    newlywed: bool | None = None
    children: int | None = None


def calculate(facts: GuaranteeFacts, sheet: Worksheet) -> None:
    shared.require_housing(sheet.given("home_type", facts.home_type))
    deposit, home = sheet.given("deposit", facts.deposit), _home(facts, sheet)
    room = guarantee.room_for_deposit(home, sheet.rules) if home else None
    rent = guarantee.rent_as_deposit(sheet.given("rent", facts.rent) or 0, sheet.rules)
    ceilings = _ceilings(facts, sheet, (deposit or room or 0) + rent)
    limits = [Limit("ceiling", deposit + rent, max(ceilings))] if deposit else []
    if home:
        limits += guarantee.senior_limits(home, sheet.rules)
        if deposit:
            limits.append(Limit("total", deposit + home.senior_debt, home.value(sheet.rules)))
    failures = [_failure(sheet, limit) for limit in limits if limit.excess] + _bars(facts, sheet)
    if rent:
        sheet.show(f"보증금 상한을 따질 때 더하는 월세 환산액: {won(rent)}")
    if failures:
        sheet.figure("eligible", "HUG 반환보증 가입 가능", False)
        sheet.conclude("HUG 반환보증에 가입할 수 없습니다. " + " ".join(failures))
    elif home is None:
        _without_price(facts, sheet)
    elif deposit:
        sheet.figure("eligible", "HUG 반환보증 가입 가능", True)
        sheet.conclude(f"보증금 {won(deposit)}은 HUG 반환보증의 금액 요건을 충족합니다.")
    if room is not None:
        _highest_deposit(sheet, {max(min(room, each - rent), 0) for each in ceilings})
    if home and deposit and not failures:
        _fee(facts, sheet, deposit, home)
    sheet.note(
        "전입신고와 확정일자가 있어야 하고 계약 기간의 절반이 지나기 전에 신청해야 합니다. 최종 판단은 HUG 심사에 따릅니다."
    )
    if facts.home_type in ("detached", "multi_household") and facts.senior_deposits is None:
        sheet.note(
            "단독·다가구는 먼저 들어온 임차인의 보증금도 선순위에 더하므로 그만큼 한도가 줄어듭니다."
        )
    _other_insurers(sheet)


def _home(facts: GuaranteeFacts, sheet: Worksheet) -> Home | None:
    goes_by_market = facts.price and facts.home_type in ("apartment", "officetel")
    if facts.official_price and not goes_by_market:
        official = sheet.need("official_price", facts.official_price)
        price = guarantee.price_from_official(official, sheet.rules)
        sheet.show(
            f"주택가격: 공시가격 {won(official)} × {sheet.rules.spelled('guarantee.official_price_factor')} = {won(price)}"
        )
        if facts.home_type == "apartment" or facts.price:
            sheet.note(
                "아파트는 KB나 부동산원 시세를, 빌라와 단독은 시세가 아니라 공시가격을 먼저 봅니다."
            )
    elif facts.price:
        price = sheet.need("price", facts.price)
        if not goes_by_market:
            sheet.note(
                "빌라와 단독은 시세가 아니라 공시가격으로 주택가격을 정하므로 공시가격으로 다시 확인하세요."
            )
    else:
        return None
    if facts.has_mortgage:
        sheet.need("mortgage_amount", facts.mortgage_amount)
    mortgage = sheet.assume("mortgage_amount", facts.mortgage_amount, 0)
    home = Home(price, mortgage, sheet.given("senior_deposits", facts.senior_deposits) or 0)
    sheet.show(
        f"주택가액: {won(price)} × {sheet.rules.spelled('guarantee.price_share')} = {won(home.value(sheet.rules))}"
    )
    return home


def _ceilings(facts: GuaranteeFacts, sheet: Worksheet, amount: int) -> set[int]:
    """The regional ceilings that may apply. Asks for the region only if it decides the answer."""
    places = places_meant(sheet.given("place", facts.place) or "") or all_places()
    ceilings = {guarantee.ceiling(place, sheet.rules) for place in places}
    if amount > min(ceilings) and (amount <= max(ceilings) or not facts.deposit):
        return {sheet.by_place(facts.place, lambda place: guarantee.ceiling(place, sheet.rules))}
    return ceilings


def _failure(sheet: Worksheet, limit: Limit) -> str:
    sheet.figure(f"excess_{limit.name}", f"{_LIMITS[limit.name]} 초과액", limit.excess)
    return f"{_LIMITS[limit.name]} {won(limit.amount)}이 한도 {won(limit.limit)}을 {won(limit.excess)} 넘습니다."


def _bars(facts: GuaranteeFacts, sheet: Worksheet) -> list[str]:
    bars = []
    if sheet.given("has_seizure", facts.has_seizure):
        bars.append("압류, 가압류나 경매 등기가 있는 집은 대상이 아닙니다.")
    if sheet.given("illegal_building", facts.illegal_building) and facts.home_type != "apartment":
        bars.append("아파트가 아닌 위반건축물은 대상이 아닙니다.")
    shortest = sheet.rules.whole("guarantee.minimum_term")
    if (sheet.given("lease_term", facts.lease_term) or shortest) < shortest:
        bars.append(f"계약 기간이 {spell_months(shortest)} 이상이어야 합니다.")
    if start := sheet.given("lease_start", facts.lease_start):
        term = sheet.assume("lease_term", facts.lease_term, _USUAL_TERM)
        last = guarantee.half_way(start, term, sheet.rules) - DAY
        sheet.figure("apply_by", "신청 기한", last)
        sheet.show(f"신청 기한: 계약 기간의 절반이 지나기 전인 {spell_date(last)}")
        if facts.as_of > last:
            bars.append(f"신청 기한인 {spell_date(last)}이 지났습니다.")
    return bars


def _highest_deposit(sheet: Worksheet, candidates: set[int]) -> None:
    if len(candidates) > 1:
        sheet.note(
            "가입할 수 있는 가장 높은 보증금은 지역별 상한에 달려 있습니다. 지역을 알려 주시면 계산합니다."
        )
        return
    most = max(candidates)
    sheet.figure("max_deposit", "가입할 수 있는 보증금 상한", most)
    if most:
        sheet.conclude(f"이 집에서 HUG 반환보증의 금액 요건에 맞는 보증금은 {won(most)}까지입니다.")
    else:
        sheet.conclude("보증금을 낮추는 것만으로는 가입할 수 없습니다.")


def _without_price(facts: GuaranteeFacts, sheet: Worksheet) -> None:
    if facts.deposit:
        kinds = [facts.home_type == "apartment"] if facts.home_type else [True, False]
        rates = [
            rate
            for kind in kinds
            for rate in guarantee.fee_rates(facts.deposit, sheet.rules, is_apartment=kind)
        ]
        least, most = (won(floor(facts.deposit * pick(rates))) for pick in (min, max))
        sheet.conclude(
            f"HUG 보증료는 할인·할증 전 1년에 {least}에서 {most} 사이이고, 가입 여부와 요율은 집값에 달려 있습니다."
        )
    if facts.home_type in ("apartment", "officetel"):
        sheet.ask("price", "KB 시세가 얼마인가요?")
    sheet.ask("official_price", "공시가격이 얼마인가요? 아파트라면 KB 시세를 알려 주세요.")


def _fee(facts: GuaranteeFacts, sheet: Worksheet, deposit: int, home: Home) -> None:
    kind = sheet.assume(
        "home_type", facts.home_type, "villa" if facts.official_price else "apartment"
    )
    try:
        rate = guarantee.fee_rate(deposit, home, sheet.rules, is_apartment=kind == "apartment")
    except NoRuleError as error:
        sheet.note(str(error))
        return
    income, children = sheet.given("income", facts.income), sheet.given("children", facts.children)
    newlywed = bool(sheet.given("newlywed", facts.newlywed))
    off = guarantee.discount(income, children or 0, sheet.rules, newlywed=newlywed)
    term = sheet.assume("lease_term", facts.lease_term, _USUAL_TERM)
    yearly = deposit * rate * (1 - off)
    fee = floor(yearly * term / 12)
    sheet.figure("annual_fee", "1년 보증료", floor(yearly))
    sheet.figure("fee", "계약 기간의 보증료", fee)
    sheet.conclude(f"보증료는 {spell_months(term)}에 약 {won(fee)}입니다.")
    discounted = f" × (1 − 할인 {percent(off)})" if off else ""
    sheet.show(
        f"보증료: {won(deposit)} × 연 {percent(rate, 4)}{discounted} × {term}개월 ÷ 12 = {won(fee)}"
    )
    sheet.note(
        "저소득·신혼·다자녀 가구는 무주택 등 요건을 갖추면 할인을 받고, 낸 보증료를 지자체가 지원하기도 합니다."
    )


def _other_insurers(sheet: Worksheet) -> None:
    try:
        terms = sheet.rules.table("guarantee.other_insurers")
    except NoRuleError:
        return
    hf, sgi = (
        "~".join(
            percent(Fraction(terms[name][f"{end}_rate"]) / 100) for end in ("lowest", "highest")
        )
        for name in ("hf", "sgi")
    )
    sheet.note(
        f"HF 전세지킴보증은 보증금 상한이 HUG와 같고 요율이 연 {hf}이지만 HF 보증 전세대출 이용자가 대상입니다. "
        f"SGI는 아파트에 상한이 없고 그 밖은 {spell_won(terms['sgi']['non_apartment_ceiling'])}까지이며 요율은 연 {sgi}로 알려져 있습니다."
    )


TOOL = calculator(
    name="deposit_guarantee",
    task="보증금 반환보증 가입 요건 계산",
    description="HUG 전세보증금반환보증에 가입할 수 있는지, 가입할 수 있는 보증금 상한과 보증료를 계산합니다.",
    intents=(
        Intent.RISK_ANALYSIS,
        Intent.POLICY_INQUIRY,
        Intent.COST_CALCULATION,
        Intent.LEGAL_INQUIRY,
    ),
    facts=GuaranteeFacts,
    calculate=calculate,
)
