"""양도소득세 on selling a home."""

from fractions import Fraction

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import percent, spell_date, spell_months, spell_won, won
from bokdeok.rules.costs import capital_gains as law
from bokdeok.rules.lease.periods import add_months
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.calculator import calculator
from bokdeok.tools.costs import sale
from bokdeok.tools.costs.common import need_amount, refuse
from bokdeok.tools.costs.sale import SaleFacts
from bokdeok.tools.worksheet import Worksheet

_ASK_PRICE = "집을 얼마에 파나요?"


def calculate(facts: SaleFacts, sheet: Worksheet) -> None:
    _refuse_special_cases(facts, sheet)
    rules = sheet.rules.on(sheet.assume("sale_date", facts.sale_date, sheet.rules.day))
    price = _price(facts, sheet)
    if (
        facts.purchase_price
        and price
        and price - facts.purchase_price <= (facts.sale_expenses or 0)
    ):
        _gain(facts, price, sheet)
        _write_no_tax("양도차익이 없어 양도소득세는 0원입니다.", sheet)
        return
    held = _months_held(facts, rules, sheet)
    is_moving = bool(facts.selling_old_home or facts.new_home_date)
    others = sheet.assume("homes_owned", facts.homes_owned, int(is_moving))
    if others == 0 and is_moving:
        others = 1
    if others == 1 and sale.is_between_homes(facts, held, rules, sheet):
        others = 0
    if facts.homes_owned is None and not is_moving:
        sheet.note(
            "세대에 이 집 한 채뿐이라고 보았습니다. 다른 집이나 분양권이 있으면 세금이 크게 달라집니다."
        )

    exempt_at, lived, surcharge = None, 0, Fraction(0)
    if others:
        surcharge = sale.surcharge(facts, others, held, rules, sheet)
    elif sale.is_exempt(facts, held, rules, sheet):
        exempt_at = price or need_amount(sheet, "price", None, _ASK_PRICE)
        limit = rules.whole("capital_gains.exempt_price")
        if exempt_at <= limit:
            sheet.given("purchase_price", facts.purchase_price)
            sheet.given("capital_gain", facts.capital_gain)
            sheet.given("sale_expenses", facts.sale_expenses)
            _write_no_tax(
                f"1세대 1주택으로 {spell_won(limit)} 이하에 팔면 비과세여서 양도소득세는 0원입니다.",
                sheet,
            )
            return
        if law.long_holding_rate(held, 0, rules):
            lived = sheet.need("months_lived", facts.months_lived)
    sheet.cite("소득세법 제104조", "소득세법 제95조", "소득세법 제55조")
    gain = _gain(facts, price, sheet)
    tax = law.capital_gains_tax(
        gain,
        rules,
        months_held=held,
        months_lived=lived,
        exempt_at_price=exempt_at,
        surcharge=surcharge,
    )
    refuse(
        "양도소득세", {"지분별로 따로 매기는 공동명의 주택의": facts.joint_owners and tax.main > 0}
    )
    lead = "1세대 1주택 고가주택의 " if exempt_at else "다주택 중과를 적용한 " if surcharge else ""
    sheet.conclude(
        f"{lead}양도소득세는 {won(tax.main)}이고, 지방소득세 {won(tax.local)}을 더하면 모두 {won(tax.total)}입니다."
    )
    _write(gain, exempt_at, surcharge, tax, rules, sheet)
    if facts.sale_date:
        deadline = law.filing_deadline(facts.sale_date, rules)
        sheet.figure("filing_deadline", "예정신고 기한", deadline)
        sheet.note(f"{spell_date(deadline)}까지 예정신고하고 내야 합니다.")
    else:
        sheet.note(
            f"판 달의 말일부터 {rules.spelled('capital_gains.filing_period')} 안에 예정신고하고 내야 합니다."
        )
    sheet.note(
        "같은 해에 판 다른 부동산이 없다고 보았습니다. 특례가 많은 세금이니 계약 전에 세무사에게 확인하세요."
    )


def _refuse_special_cases(facts: SaleFacts, sheet: Worksheet) -> None:
    cases = {
        "법인이 파는 집의": facts.is_company,
        "상가·토지·업무용 오피스텔의": facts.home_type == "non_housing" or facts.office_use,
        "분양권·입주권이 있을 때의": facts.presale_right,
        "상속주택이 있을 때의": facts.inherited,
        "증여받은 집의": facts.gifted,
        "등록임대주택이 있을 때의": facts.registered_landlord,
        "상생임대주택의": facts.good_landlord,
        "비거주자의": facts.lives_abroad,
    }
    sheet.cite(
        "소득세법 제104조" if facts.homes_owned or any(cases.values()) else "소득세법 제89조"
    )
    refuse("양도소득세", cases)
    if facts.home_type == "officetel":
        sheet.note("주거용으로 쓴 오피스텔이어서 주택으로 본다고 가정했습니다.")


def _price(facts: SaleFacts, sheet: Worksheet) -> int | None:
    """None if only the gain was given, which is enough unless the sale is exempt."""
    if facts.price is None and facts.capital_gain is not None:
        return facts.purchase_price + facts.capital_gain if facts.purchase_price else None
    return need_amount(sheet, "price", facts.price, _ASK_PRICE)


def _gain(facts: SaleFacts, price: int | None, sheet: Worksheet) -> int:
    stated = sheet.given("capital_gain", facts.capital_gain)
    if stated is not None and not facts.purchase_price:
        if price and stated > price:
            sheet.ask(
                "capital_gain", "양도차익이 판 가격보다 클 수는 없습니다. 양도차익이 얼마인가요?"
            )
        rise, working = stated, won(stated)
    else:
        paid = need_amount(sheet, "purchase_price", facts.purchase_price)
        assert price is not None
        rise, working = price - paid, f"{won(price)} − {won(paid)}"
    expenses = sheet.assume("sale_expenses", facts.sale_expenses, 0)
    if stated not in (None, rise, rise - expenses):
        sheet.ask(
            "capital_gain",
            f"판 가격에서 산 가격을 빼면 {won(rise)}이어서 말씀하신 차익과 다릅니다. 양도차익이 얼마인가요?",
        )
    sheet.show(f"양도차익: {working} − 필요경비 {won(expenses)} = {won(rise - expenses)}")
    if facts.sale_expenses is None and rise > 0:
        sheet.note("취득세, 중개보수, 자본적 지출 같은 필요경비를 넣으면 세금이 줄어듭니다.")
    return rise - expenses


def _months_held(facts: SaleFacts, rules: Rulebook, sheet: Worksheet) -> int:
    if bought := sheet.given("purchase_date", facts.purchase_date):
        if bought > rules.day:
            sheet.ask(
                "sale_date", "양도일이 취득일보다 앞설 수는 없습니다. 집을 파는 날이 언제인가요?"
            )
        held = law.months_between(bought, rules.day)
        if (
            facts.months_held is not None
            and abs(sheet.need("months_held", facts.months_held) - held) >= 12
        ):
            sheet.ask(
                "sale_date",
                f"날짜로는 보유 기간이 {spell_months(held)}이어서 말씀하신 기간과 다릅니다. 파는 날이 언제인가요?",
            )
        sheet.show(
            f"보유 기간: {spell_date(bought)}부터 {spell_date(rules.day)}까지 {spell_months(held)}"
        )
        if held % 12 == 0 and held and add_months(bought, held) > rules.day:
            sheet.note(
                "취득일을 넣어 세면 보유 기간을 겨우 채웁니다. 잔금일을 며칠 늦추는 편이 안전합니다."
            )
    elif facts.months_lived:
        held = sheet.assume("months_held", facts.months_held, facts.months_lived)
    else:
        held = sheet.need("months_held", facts.months_held)
    if (facts.months_lived or 0) > held:
        sheet.ask(
            "months_lived",
            f"거주 기간이 보유 기간 {spell_months(held)}보다 깁니다. 취득한 뒤에 거주한 기간은 얼마인가요?",
        )
    return held


def _write_no_tax(reason: str, sheet: Worksheet) -> None:
    sheet.figure("capital_gains_tax", "양도소득세", 0)
    sheet.figure("local_income_tax", "지방소득세", 0)
    sheet.figure("total", "합계", 0)
    sheet.conclude(reason)


def _write(
    gain: int,
    exempt_at: int | None,
    surcharge: Fraction,
    tax: law.GainsTax,
    rules: Rulebook,
    sheet: Worksheet,
) -> None:
    sheet.figure("capital_gains_tax", "양도소득세", tax.main)
    sheet.figure("local_income_tax", "지방소득세", tax.local)
    sheet.figure("total", "합계", tax.total)
    sheet.figure("long_holding_deduction", "장기보유특별공제", tax.deduction)
    sheet.figure("tax_base", "과세표준", tax.base)
    if exempt_at:
        limit = won(rules.whole("capital_gains.exempt_price"))
        sheet.show(
            f"과세되는 차익: {won(gain)} × ({won(exempt_at)} − {limit}) ÷ {won(exempt_at)} = {won(tax.taxable_gain)}"
        )
    if tax.deduction:
        sheet.show(
            f"장기보유특별공제: {won(tax.taxable_gain)} × {percent(tax.deduction_rate)} = {won(tax.deduction)}"
        )
    if surcharge:
        sheet.show(
            f"중과되면 기본세율에 {percent(surcharge)}p를 더하고 장기보유특별공제는 없습니다."
        )
    basic = won(rules.whole("capital_gains.basic_deduction"))
    sheet.show(
        f"과세표준: {won(tax.taxable_gain - tax.deduction)} − 기본공제 {basic} → {won(tax.base)}"
    )
    rate = "단기 보유 세율 " * tax.is_short_term + percent(tax.rate)
    offset = f" − 누진공제 {won(tax.offset)}" * bool(tax.offset)
    sheet.show(f"양도소득세: {won(tax.base)} × {rate}{offset} = {won(tax.main)}")


TOOL = calculator(
    name="capital_gains_tax",
    task="양도소득세 계산",
    description="집을 팔 때 내는 양도소득세와 지방소득세를 비과세, 장기보유특별공제, 중과까지 따져 계산합니다.",
    intents=(Intent.COST_CALCULATION, Intent.LEGAL_INQUIRY),
    facts=SaleFacts,
    calculate=calculate,
)
