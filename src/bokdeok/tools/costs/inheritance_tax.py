"""상속세 on a whole estate, the heirs' legal shares, and 취득세 on its home."""

from dataclasses import replace
from datetime import date
from decimal import Decimal
from fractions import Fraction
from math import floor
from typing import Literal

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import percent, spell_date, won
from bokdeok.rules.costs import family_taxes as law
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.costs import free_home
from bokdeok.tools.costs.common import NOT_HOUSING, HomeType, need_amount, refuse
from bokdeok.tools.worksheet import NeedsInputError, Worksheet


class EstateFacts(Facts):
    family_transfer_value: int | None = None
    estate_total: int | None = None
    estate_financial: int | None = None
    family_transfer_debt: int | None = None
    family_transfer_in_debt: bool | None = None
    estate_funeral: int | None = None
    family_transfer_heirs: Literal["spouse_and_children", "children", "others"] | None = None
    estate_other_heirs: Literal["spouse_alone", "spouse_and_parents", "no_spouse"] | None = None
    estate_children: int | None = None
    estate_to_spouse: int | None = None
    estate_shared_home: bool | None = None
    family_transfer_death_date: date | None = None
    family_transfer_earlier_gifts: bool | None = None
    family_transfer_earlier_amount: int | None = None
    family_transfer_asset: Literal["home", "money"] | None = None
    official_price: int | None = None
    area: Decimal | None = None
    home_type: HomeType | None = None
    homes_owned: int | None = None
    lives_abroad: bool | None = None


def calculate(facts: EstateFacts, sheet: Worksheet) -> None:
    sheet.cite(*(f"상속세 및 증여세법 제{number}조" for number in (21, 19, 26)))
    refuse(
        "상속세",
        {
            "고인이나 상속인이 외국에 사는 경우의": facts.lives_abroad,
            "생전에 증여한 재산을 합산하는": facts.family_transfer_earlier_gifts
            or bool(facts.family_transfer_earlier_amount),
            "배우자와 부모가 함께 받는": facts.estate_other_heirs == "spouse_and_parents",
        },
    )
    day = sheet.given("family_transfer_death_date", facts.family_transfer_death_date)
    rules = sheet.rules.on(day or sheet.rules.day)
    known = facts.estate_total or (facts.family_transfer_value or 0) + (facts.estate_financial or 0)
    is_in_debt = sheet.given("family_transfer_in_debt", facts.family_transfer_in_debt)
    if is_in_debt and (facts.family_transfer_debt or 0) <= known:
        _warn_of_debts(day, rules, sheet)
        sheet.ask(
            "family_transfer_debt", "상속세는 빚을 빼고 매깁니다. 고인의 빚이 모두 얼마인가요?"
        )
    try:
        estate, heirs = _with_heirs(_estate(facts, sheet), facts, rules, sheet)
    except NeedsInputError:
        # 취득세 does not wait for what only 상속세 needs.
        if facts.official_price:
            _add_home_tax(facts, rules, sheet)
        raise
    _write(estate, heirs, facts, rules, sheet)
    if estate.debt > estate.total:
        _warn_of_debts(day, rules, sheet)
    free_home.write_deadline(
        "상속세", "돌아가신", day, "family_transfer.estate_filing", rules, sheet
    )
    _add_home_tax(facts, rules, sheet)
    sheet.cite("상속세 및 증여세법 제69조", "상속세 및 증여세법 제67조")


def _estate(facts: EstateFacts, sheet: Worksheet) -> law.Estate:
    value = sheet.given("family_transfer_value", facts.family_transfer_value) or 0
    financial = sheet.given("estate_financial", facts.estate_financial) or 0
    has_home = facts.official_price or facts.home_type or facts.family_transfer_asset == "home"
    if facts.estate_total is None and (value or (financial and not has_home)):
        total = value + financial
    else:
        total = need_amount(sheet, "estate_total", facts.estate_total)
    if max(value, financial) > total:
        sheet.ask(
            "estate_total", "전체 재산이 그 일부보다 적습니다. 고인의 재산이 모두 얼마인가요?"
        )
    debt = sheet.given("family_transfer_debt", facts.family_transfer_debt) or 0
    home = 0
    if sheet.given("estate_shared_home", facts.estate_shared_home):
        question = "함께 살던 집의 시세가 얼마인가요?"
        home = max(0, need_amount(sheet, "family_transfer_value", value or None, question) - debt)
    funeral = sheet.given("estate_funeral", facts.estate_funeral) or 0
    return law.Estate(total, debt, funeral, max(0, financial - debt), home)


def _with_heirs(
    estate: law.Estate, facts: EstateFacts, rules: Rulebook, sheet: Worksheet
) -> tuple[law.Estate, str]:
    """The estate as it is divided, and a clause that says who takes it."""
    children = sheet.given("estate_children", facts.estate_children) or 0
    heirs = facts.family_transfer_heirs or ("others" if facts.estate_other_heirs else None)
    if heirs is None and not law.inheritance_tax(estate, rules).due:
        return estate, "상속인이 누구든"
    net = max(0, estate.total - estate.debt)
    match sheet.need("family_transfer_heirs", heirs):
        case "children":
            return replace(estate, children=children), "자녀만 상속받으면"
        case "others":
            estate = replace(estate, shared_home=0)
            if sheet.need("estate_other_heirs", facts.estate_other_heirs) == "no_spouse":
                return estate, "배우자와 자녀가 없으면"
            return replace(
                estate, spouse_share=Fraction(1), to_spouse=net
            ), "배우자 혼자 상속받으면"

    share, _ = law.legal_shares(children or 1, rules, has_spouse=True)
    # A child takes the shared home, so the spouse cannot have that too.
    by_law = min(floor(net * share), max(0, net - estate.shared_home))
    said = sheet.given("estate_to_spouse", facts.estate_to_spouse)
    estate = replace(
        estate, children=children, spouse_share=share, to_spouse=by_law if said is None else said
    )
    least = law.inheritance_tax(replace(estate, to_spouse=0), rules).due
    if law.inheritance_tax(estate, rules).due == least:
        return estate, "배우자와 자녀가 상속받으면"
    if not children:
        sheet.conclude(f"배우자 공제를 최소액만 받으면 상속세는 {won(least)}입니다.")
        sheet.ask(
            "estate_children", "배우자가 더 받으면 줄어듭니다. 고인의 자녀가 모두 몇 명인가요?"
        )
    basis = "법정상속분 안에서 " * (said is None)
    return estate, f"배우자가 {basis}{won(estate.to_spouse)}을, 자녀가 나머지를 받으면"


def _write(
    estate: law.Estate, heirs: str, facts: EstateFacts, rules: Rulebook, sheet: Worksheet
) -> None:
    tax = law.inheritance_tax(estate, rules)
    sheet.figure("inheritance_tax", "상속세(신고세액공제 후)", tax.due)
    sheet.figure("inheritance_tax_computed", "상속세 산출세액", tax.computed)
    sheet.figure("tax_base", "과세표준", tax.base)
    sheet.figure("deduction", "상속공제", tax.taxable - tax.base)
    debt = f", 빚이 {won(estate.debt)}" * bool(estate.debt)
    sheet.conclude(
        f"고인의 전체 재산이 {won(estate.total)}{debt}일 때 {heirs} 상속세는 모두 {won(tax.due)}입니다."
    )
    assumed = {
        "다른 재산이나 생전 증여가 없고": True,
        f"장례비 {won(tax.funeral)}을 빼고": tax.due,
        "빚을 금융기관 대출로 보고": estate.debt and facts.estate_financial,
        "빚이 그 집에 담보되어 있고": estate.debt and facts.estate_shared_home,
        "자녀가 동거주택 공제의 요건을 갖추고": tax.home_deduction,
    }
    clauses = ", ".join(clause for clause, applies in assumed.items() if applies)
    sheet.conclude(f"{clauses}, 국내 거주자의 상속을 기한 안에 신고할 때의 금액입니다.")
    least = law.inheritance_tax(replace(estate, to_spouse=0), rules)
    if least.due != tax.due and estate.spouse_share != 1:
        sheet.figure(
            "inheritance_tax_least_to_spouse", "배우자 공제가 최소일 때의 상속세", least.due
        )
        sheet.conclude(
            f"배우자가 {won(least.spouse_deduction)} 이하만 받으면 {won(least.due)}입니다."
        )
        within = rules.spelled("family_transfer.spouse_division")
        sheet.note(f"배우자 몫은 신고 기한 뒤 {within} 안에 나누고 등기까지 마쳐야 공제됩니다.")
    _show(estate, tax, sheet)
    if estate.children:
        _show_shares(estate, rules, sheet)
    if tax.due:
        sheet.note(
            "예금 등 금융재산, 10년 이상 함께 산 무주택 자녀가 받는 집, 미성년·장애인 상속인, 봉안 비용이 있으면 공제가 늘 수 있습니다."
        )


def _show(estate: law.Estate, tax: law.EstateTax, sheet: Worksheet) -> None:
    costs = {"빚": estate.debt, "장례비": tax.funeral}
    sheet.show(f"과세가액: {free_home.subtraction(won(estate.total), costs)} → {won(tax.taxable)}")
    deductions = {
        "기초공제"
        if estate.spouse_share == 1
        else "일괄공제(또는 기초·자녀공제)": tax.general_deduction,
        "배우자 공제": tax.spouse_deduction,
        "금융재산 공제": tax.financial_deduction,
        "동거주택 공제": tax.home_deduction,
    }
    sheet.show(f"과세표준: {free_home.subtraction(won(tax.taxable), deductions)} → {won(tax.base)}")
    if tax.computed:
        sheet.show(
            f"상속세: 산출세액 {won(tax.computed)} − 신고세액공제 {won(tax.filing_credit)} = {won(tax.due)}"
        )


def _show_shares(estate: law.Estate, rules: Rulebook, sheet: Worksheet) -> None:
    sheet.cite("민법 제1009조")
    net = max(0, estate.total - estate.debt)
    shares = law.legal_shares(estate.children, rules, has_spouse=bool(estate.spouse_share))
    rows = []
    for name, label, share in zip(("spouse", "child"), ("배우자", "자녀 1명"), shares, strict=True):
        if share:
            sheet.figure(f"legal_share_{name}", f"{label}의 법정상속분", floor(net * share))
            rows.append([label, str(share), won(floor(net * share))])
    sheet.table(["상속인", "법정상속분", "빚을 뺀 금액"], rows)


def _warn_of_debts(day: date | None, rules: Rulebook, sheet: Worksheet) -> None:
    sheet.cite("민법 제1019조")
    period = rules.spelled("family_transfer.renounce_period")
    sheet.conclude(
        f"빚이 재산보다 많다면 재산에 손대지 말고 상속을 안 날부터 {period} 안에 상속포기나 한정승인을 신고하세요."
    )
    if day:
        last = law.renounce_deadline(day, rules)
        sheet.figure("renounce_by", "상속포기·한정승인 기한", last)
        sheet.conclude(f"돌아가신 날 아셨다면 그 기한은 {spell_date(last)}입니다.")
        if last < sheet.rules.day:
            sheet.conclude(
                "이미 지났어도 빚을 뒤늦게 알았다면 특별한정승인을 할 수 있는지 상담하세요."
            )


def _add_home_tax(facts: EstateFacts, rules: Rulebook, sheet: Worksheet) -> None:
    if not facts.official_price or facts.home_type in NOT_HOUSING:
        if facts.family_transfer_asset != "money":
            sheet.conclude("부동산에는 공시가격에 매기는 취득세가 따로 붙습니다.")
        return
    sheet.cite("지방세법 제11조", "지방세법 제15조")
    base = sheet.need("official_price", facts.official_price)
    is_large = free_home.is_large(facts.area, rules, sheet)
    plain, only = (
        law.inherited_home_tax(base, rules, is_only_home=each, is_large=is_large)
        for each in (False, True)
    )
    homes = sheet.given("homes_owned", facts.homes_owned)
    free_home.write_home_tax("공시가격", base, only if homes == 0 else plain, sheet)
    if homes is None:
        sheet.conclude(
            f"받는 가구에 다른 집이 있다고 보았고, 무주택 가구라면 세율이 {percent(only.rate)}여서 {won(only.total)}입니다."
        )
    if facts.area is None and homes != 0:
        free_home.say_size_assumed(rules, sheet)
    sheet.note(
        f"취득세도 돌아가신 달의 말일부터 {rules.spelled('family_transfer.estate_filing')} 안에, 그 전에 등기하면 접수일까지 냅니다. "
        "여럿이 받으면 지분만큼 나눠 내고, 무주택인지는 지분이 가장 큰 상속인으로 봅니다."
    )


TOOL = calculator(
    name="inheritance_tax",
    task="상속세 계산",
    description="일괄·배우자·금융재산·동거주택 공제와 빚을 따져 상속세, 법정상속분, 집을 받을 때의 취득세를 계산합니다.",
    intents=(Intent.COST_CALCULATION,),
    facts=EstateFacts,
    calculate=calculate,
)
