"""증여세 on one gift, and the recipient's 취득세 if it is a home."""

from dataclasses import replace
from fractions import Fraction
from math import floor

from bokdeok.core.intents import Intent
from bokdeok.core.months import add_months
from bokdeok.korean.spelling import percent, won
from bokdeok.rules.costs import family_taxes as law
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.calculator import calculator
from bokdeok.tools.costs import free_home
from bokdeok.tools.costs.common import (
    need_amount,
    refuse,
)
from bokdeok.tools.costs.gifted_home import GiftFacts, add_home_tax, is_a_home
from bokdeok.tools.worksheet import NeedsInputError, Worksheet

_WHO = {
    "child": "성인 자녀가",
    "minor": "미성년 자녀가",
    "spouse": "혼인신고를 한 배우자가",
    "parent": "부모가",
    "grandchild": "손주가",
    "relative": "형제나 사위·며느리 같은 친족이",
    "unrelated": "친족이 아닌 사람이",
}


def calculate(facts: GiftFacts, sheet: Worksheet) -> None:
    sheet.cite(*(f"상속세 및 증여세법 제{number}조" for number in (53, 26, 47)))
    refuse("증여세", {"비거주자가 주고받는 재산의": facts.lives_abroad})
    if facts.family_transfer_way in ("sale", "loan"):
        sheet.ask(
            "family_transfer_way",
            "빌리거나 값을 치르고 사는 것은 전액이 증여가 아니어서 이 계산과 다릅니다. 어떤 방법으로 주고받으시나요?",
        )
    day = sheet.given("family_transfer_gift_date", facts.family_transfer_gift_date)
    rules = sheet.rules.on(day or sheet.rules.day)
    value, debt = _value(facts, sheet), _debt(facts, sheet)
    if debt >= value:
        sheet.ask(
            "family_transfer_value",
            "넘겨받는 빚이 재산의 값 이상이면 증여가 아니라 양도로 봅니다. 빚을 빼기 전의 시세가 얼마인가요?",
        )
    try:
        gift = _gift(facts, value, debt, rules, sheet)
    except NeedsInputError:
        # 취득세 does not wait for what only 증여세 needs.
        if is_a_home(facts):
            add_home_tax(facts, value - debt, rules, sheet)
        raise
    _write(gift, facts, rules, sheet)
    free_home.write_deadline("증여세", "증여받은", day, "family_transfer.gift_filing", rules, sheet)
    if is_a_home(facts):
        add_home_tax(facts, value - debt, rules, sheet)
    elif facts.family_transfer_asset != "money":
        sheet.conclude("부동산이라면 취득세는 따로 냅니다.")
    sheet.cite("상속세 및 증여세법 제69조", "상속세 및 증여세법 제68조")


def _value(facts: GiftFacts, sheet: Worksheet) -> int:
    question = "한 사람이 받는 돈(부모 두 분이 주면 합계)이나 집의 시세(공시가격이 아닌 최근 거래가)가 얼마인가요?"
    value = need_amount(sheet, "family_transfer_value", facts.family_transfer_value, question)
    is_joint = facts.joint_owners and facts.family_transfer_asset != "money"
    if not (facts.family_transfer_way == "share" or facts.family_transfer_share or is_joint):
        return value
    share = Fraction(sheet.need("family_transfer_share", facts.family_transfer_share or None)) / 100
    sheet.show(f"지분의 값: 집 전체 {won(value)} × {percent(share)} = {won(floor(value * share))}")
    return floor(value * share)


def _debt(facts: GiftFacts, sheet: Worksheet) -> int:
    if facts.family_transfer_asset == "money":
        return 0
    if facts.family_transfer_way == "burdened":
        return sheet.need("family_transfer_debt", facts.family_transfer_debt)
    return sheet.given("family_transfer_debt", facts.family_transfer_debt) or 0


def _gift(facts: GiftFacts, value: int, debt: int, rules: Rulebook, sheet: Worksheet) -> law.Gift:
    recipient = sheet.need(
        "family_transfer_recipient",
        facts.family_transfer_recipient,
        "증여세는 관계에 따라 공제가 다릅니다. 받는 사람은 주는 사람의 누구인가요?",
    )
    is_minor = bool(sheet.given("family_transfer_minor", facts.family_transfer_minor))
    earlier = _earlier(facts, rules, sheet)
    return law.Gift(
        value,
        "minor" if recipient == "child" and is_minor else recipient,
        debt=debt,
        earlier=earlier,
        is_same_giver=not earlier
        or sheet.assume("family_transfer_same_giver", facts.family_transfer_same_giver, True),
        is_minor=is_minor,
        for_wedding=bool(sheet.given("family_transfer_wedding", facts.family_transfer_wedding)),
        parent_died=recipient == "grandchild"
        and sheet.assume("family_transfer_parent_died", facts.family_transfer_parent_died, False),
    )


def _earlier(facts: GiftFacts, rules: Rulebook, sheet: Worksheet) -> int:
    amount = sheet.given("family_transfer_earlier_amount", facts.family_transfer_earlier_amount)
    day = sheet.given("family_transfer_earlier_date", facts.family_transfer_earlier_date)
    if day and day < add_months(rules.day, -12 * rules.whole("family_transfer.look_back")):
        period = rules.spelled("family_transfer.look_back")
        sheet.note(f"{period}이 지난 증여는 합치지 않고, 공제도 새로 받습니다.")
        return 0
    if amount is None and facts.family_transfer_earlier_gifts:
        sheet.ask("family_transfer_earlier_amount")
    return amount or 0


def _write(gift: law.Gift, facts: GiftFacts, rules: Rulebook, sheet: Worksheet) -> None:
    tax = law.gift_tax(gift, rules)
    sheet.figure("gift_tax", "증여세(신고세액공제 후)", tax.due)
    sheet.figure("gift_tax_computed", "증여세 산출세액", tax.computed)
    sheet.figure("tax_base", "과세표준", tax.base)
    sheet.figure("deduction", "증여재산 공제", tax.deduction + tax.wedding_deduction)
    share = facts.family_transfer_share
    what = f"지분 {percent(Fraction(share) / 100)}인 " if share else ""
    what += won(gift.value) + f"을 빚 {won(gift.debt)}과 함께" * bool(gift.debt)
    sheet.conclude(
        f"{_WHO[gift.recipient]} {what}{'을' * (not gift.debt)} 받으면 증여세는 {won(tax.due)}입니다."
    )
    sheet.conclude(f"{', '.join(_assumptions(gift, rules))} 기한 안에 신고할 때의 금액입니다.")
    _show(gift, tax, sheet)

    if gift.recipient == "grandchild":
        sheet.cite("상속세 및 증여세법 제57조")
        as_minor = law.gift_tax(replace(gift, is_minor=True), rules).due
        if facts.family_transfer_minor is None and as_minor != tax.due:
            sheet.conclude(f"손주를 성인으로 보았고, 미성년이면 {won(as_minor)}입니다.")
        if tax.surcharge:
            sheet.conclude(f"세대를 건너뛴 할증 {won(tax.surcharge)}을 더해 계산했습니다.")
    if tax.wedding_deduction:
        sheet.cite("상속세 및 증여세법 제53조의2")
    elif tax.due and gift.recipient in ("child", "grandchild") and not gift.is_minor:
        wed = law.gift_tax(replace(gift, for_wedding=True), rules).due
        sheet.note(f"혼인신고 전후 2년이나 출산 뒤 2년 안에 받으면 증여세는 {won(wed)}입니다.")
    if gift.earlier:
        sheet.note(
            "이전 증여에도 지금과 같은 공제가 적용됐다고 보았습니다. 그때 미성년이었다면 세액이 다릅니다."
        )
    if gift.debt:
        sheet.cite("소득세법 제88조")
        sheet.conclude(
            f"빚 {won(gift.debt)}만큼은 판 것으로 보아 주는 사람의 양도소득세 대상이며, 그 세액은 들어 있지 않습니다."
        )
        sheet.note("부부나 직계존비속 사이에서는 빚을 실제로 넘겨받았음을 증명해야 빼 줍니다.")


def _assumptions(gift: law.Gift, rules: Rulebook) -> list[str]:
    period = rules.spelled("family_transfer.look_back")
    if not gift.earlier:
        said = [f"{period} 안에 받은 다른 증여가 없고"]
    else:
        giver = "같은 사람" if gift.is_same_giver else "공제 한도를 함께 쓰는 다른 친족"
        said = [f"{period} 안에 {giver}에게 {won(gift.earlier)}을 받았고"]
    if gift.for_wedding and gift.recipient in law.DESCENDANTS:
        said.append("혼인신고 전후 2년이나 출산 뒤 2년 안이어서 혼인·출산 공제를 처음 받고")
    return [*said, "국내 거주자가"]


def _show(gift: law.Gift, tax: law.GiftTax, sheet: Worksheet) -> None:
    taken = {"빚": gift.debt, "공제": tax.deduction, "혼인·출산 공제": tax.wedding_deduction}
    added = f" + 이전 증여의 과세표준 {won(tax.earlier_base)}" * bool(tax.earlier_base)
    sheet.show(
        f"과세표준: {free_home.subtraction(won(gift.value), taken)}{added} = {won(tax.base)}"
    )
    start = f"산출세액 {won(tax.computed)}" + f" + 할증 {won(tax.surcharge)}" * bool(tax.surcharge)
    credits = {"이전 증여의 세액": tax.earlier_credit, "신고세액공제": tax.filing_credit}
    sheet.show(f"증여세: {free_home.subtraction(start, credits)} = {won(tax.due)}")


TOOL = calculator(
    name="gift_tax",
    task="증여세 계산",
    description="관계별 공제, 이전 증여, 혼인·출산 공제, 넘겨받는 빚을 따져 증여세와 집을 받을 때의 취득세를 계산합니다.",
    intents=(Intent.COST_CALCULATION,),
    facts=GiftFacts,
    calculate=calculate,
)
