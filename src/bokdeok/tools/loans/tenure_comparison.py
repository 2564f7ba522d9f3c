"""Jeonse against wolse against buying."""

from decimal import Decimal
from fractions import Fraction

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import percent, spell_months, won
from bokdeok.rules.loans import tenure
from bokdeok.rules.loans.tenure import Funding, Outlay
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.loans import owning
from bokdeok.tools.loans.shared import USUAL_LOAN_RATE, as_percentage, share
from bokdeok.tools.worksheet import Worksheet

_NAMES = {"jeonse": "전세", "wolse": "월세", "buy": "매수"}
_USUAL_SAVINGS_RATE = Decimal(3)
_ONE_LEASE, _RENEWED_LEASE = 24, 48


class TenureFacts(Facts):
    jeonse_deposit: int | None = None
    deposit: int | None = None
    rent: int | None = None
    price: int | None = None
    cash: int | None = None
    loan_amount: int | None = None
    yearly_costs: int | None = None
    official_price: int | None = None
    loan_rate: Decimal | None = None
    savings_rate: Decimal | None = None
    price_growth: Decimal | None = None
    horizon: int | None = None


def calculate(facts: TenureFacts, sheet: Worksheet) -> None:
    leases = _leases(facts, sheet)
    price = sheet.given("price", facts.price)
    if len(leases) + bool(price) < 2:
        missing = "rent" if "jeonse" in leases else "jeonse_deposit"
        other = "월세가" if "jeonse" in leases else "전세 보증금이"
        sheet.ask(
            missing,
            f"전세, 월세, 매수 가운데 둘 이상의 금액이 필요합니다. 비교할 {other} 얼마인가요?",
        )
    months = sheet.assume("horizon", facts.horizon, _RENEWED_LEASE if price else _ONE_LEASE)
    sums = [deposit for deposit, _ in leases.values()] + ([price] if price else [])
    funding = _funding(facts, sums, sheet)
    outlays = {
        name: tenure.renting(deposit, rent, months, funding, sheet.rules)
        for name, (deposit, rent) in leases.items()
    }
    remarks = _equivalent_rate(leases, sheet)
    if price:
        rival = min(outlay.total for outlay in outlays.values())
        outlays["buy"], remark = _buying(facts, price, months, funding, rival, sheet)
        remarks.append(remark)
    _report(outlays, months, sheet)
    for remark in remarks:
        sheet.conclude(remark)
    sheet.is_estimate = True
    sheet.note(
        "돌려받지 못하는 돈만 견주었습니다. 내 돈은 예금 이자를 못 받는 만큼을, 빌린 돈은 이자를 비용으로 보았습니다. "
        "대출 한도, 월세 세액공제, 갱신 때의 인상, 보증금을 떼일 위험과 보증료는 넣지 않았습니다."
    )


def _leases(facts: TenureFacts, sheet: Worksheet) -> dict[str, tuple[int, int]]:
    leases = {}
    if facts.jeonse_deposit:
        leases["jeonse"] = (sheet.need("jeonse_deposit", facts.jeonse_deposit), 0)
    elif facts.deposit and not facts.rent:
        leases["jeonse"] = (sheet.need("deposit", facts.deposit), 0)
    if facts.rent:
        leases["wolse"] = (
            sheet.assume("deposit", facts.deposit, 0),
            sheet.need("rent", facts.rent),
        )
    if len(leases) == 2 and leases["wolse"][0] >= leases["jeonse"][0]:
        sheet.ask(
            "deposit",
            "월세 보증금이 전세 보증금보다 적어야 견줄 수 있습니다. 월세 보증금이 얼마인가요?",
        )
    return leases


def _funding(facts: TenureFacts, sums: list[int], sheet: Worksheet) -> Funding:
    if loan := sheet.given("loan_amount", facts.loan_amount):
        if loan > max(sums):
            sheet.ask("loan_amount", "대출금이 보증금이나 집값보다 많습니다. 대출금이 얼마인가요?")
        usual_cash = max(sums) - loan
    else:
        # One who names a loan's rate means to borrow what the dearer choice needs.
        usual_cash = max(sums) if facts.loan_rate is None or loan == 0 else min(sums)
    cash = sheet.assume("cash", facts.cash, usual_cash)
    loan_rate = Fraction(0)
    if cash < max(sums):
        loan_rate = share(sheet.assume("loan_rate", facts.loan_rate, USUAL_LOAN_RATE))
    savings = share(sheet.assume("savings_rate", facts.savings_rate, _USUAL_SAVINGS_RATE))
    return Funding(cash, loan_rate, savings)


def _equivalent_rate(leases: dict[str, tuple[int, int]], sheet: Worksheet) -> list[str]:
    if len(leases) < 2:
        return []
    (whole, _), (part, rent) = leases["jeonse"], leases["wolse"]
    rate = Fraction(12 * rent, whole - part)
    sheet.figure("break_even_rate", "전세와 월세가 같아지는 금리", as_percentage(rate), "%")
    sheet.show(f"연 월세 {won(12 * rent)} ÷ 보증금 차이 {won(whole - part)} = {percent(rate, 2)}")
    return [
        f"보증금 차액을 연 {percent(rate, 2)}보다 싸게 마련할 수 있으면 월세보다 전세가 유리합니다."
    ]


def _buying(
    facts: TenureFacts, price: int, months: int, funding: Funding, rival: int, sheet: Worksheet
) -> tuple[Outlay, str]:
    official = owning.official_price(sheet, facts.official_price, price)
    costs = owning.yearly_costs(sheet, facts.yearly_costs, official, one_home=True)
    growth = share(sheet.assume("price_growth", facts.price_growth, Decimal(0)))

    def outlay(rate: Fraction) -> Outlay:
        return tenure.owning(price, costs, rate, months, funding, sheet.rules)

    sheet.note(
        "매수는 국민주택 규모의 집 한 채를 감면 없이 사서 살다가 기간 끝에 판다고 보았습니다."
    )
    remark = (
        f"집값이 해마다 {percent(growth)} 오른다고 보았습니다."
        if growth
        else "집값은 그대로라고 보았습니다."
    )
    needed = tenure.break_even_growth(lambda rate: outlay(rate).total, rival)
    if needed is not None:
        sheet.figure(
            "break_even_growth", "매수가 유리해지는 연 집값 변동률", as_percentage(needed), "%"
        )
        remark += f" 집값 변동률이 연 {percent(needed)} 이상이면 매수가 유리합니다."
    return outlay(growth), remark


def _report(outlays: dict[str, Outlay], months: int, sheet: Worksheet) -> None:
    best, next_best, *_ = sorted(outlays, key=lambda name: outlays[name].total)
    saved = outlays[next_best].total - outlays[best].total
    verdict = (
        f"{_NAMES[next_best]}보다 {won(saved)} 덜 듭니다"
        if saved
        else f"{_NAMES[next_best]}와 같게 듭니다"
    )
    sheet.conclude(f"{spell_months(months)} 동안 {_NAMES[best]}가 {verdict}.")
    rows = []
    for name, it in outlays.items():
        sheet.figure(f"total_cost_{name}", f"{_NAMES[name]}의 총비용", it.total)
        amounts = (it.capital, it.running, it.one_off, it.gain, it.total, it.total // months)
        rows.append([_NAMES[name], *map(won, amounts)])
    header = [
        "",
        "이자·기회비용",
        "월세·보유 비용",
        "중개보수·거래세",
        "집값 상승분",
        "총비용",
        "월평균",
    ]
    sheet.table(header, rows)


TOOL = calculator(
    name="tenure_comparison",
    task="전세·월세·매수 비교",
    description="같은 기간 전세, 월세, 매수에 드는 이자와 기회비용, 월세, 세금, 수수료를 비교합니다.",
    intents=(Intent.ROI_CALCULATION, Intent.COST_CALCULATION, Intent.LOAN_COMPARISON),
    facts=TenureFacts,
    calculate=calculate,
)
