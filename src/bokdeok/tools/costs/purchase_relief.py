"""The 생애최초 and childbirth reliefs from 취득세."""

from fractions import Fraction

from bokdeok.korean.spelling import spell_date, spell_won
from bokdeok.rules.costs import acquisition_tax as law
from bokdeok.rules.costs.schedules import in_force
from bokdeok.rules.regions import is_capital_area
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.costs.purchase import AcquisitionFacts
from bokdeok.tools.worksheet import Worksheet


def relief_limit(facts: AcquisitionFacts, price: int, rules: Rulebook, sheet: Worksheet) -> int:
    has_other_home = facts.homes_owned or facts.selling_old_home
    if facts.is_company or sheet.given("claims_relief", facts.claims_relief) is False:
        return 0
    first, newborn = (
        sheet.given("first_home", facts.first_home),
        sheet.given("newborn", facts.newborn),
    )
    if not (first or newborn):
        if facts.claims_relief and first is None and not has_other_home:
            sheet.ask("first_home")
        if first is None and not has_other_home:
            sheet.note("생애최초 구입이거나 최근에 출산했다면 감면을 받을 수 있습니다.")
        return 0
    sheet.cite(f"지방세특례제한법 제36조의{5 if newborn else 3}")
    if has_other_home:
        sheet.note(
            "출산 감면은 1가구 1주택이어야 해서 넣지 않았습니다. 기존 집을 곧 판다면 받을 수 있는지 확인하세요."
        )
        return 0
    if not sheet.assume("will_live_in", facts.will_live_in, True):
        sheet.note("직접 살 집이 아니면 생애최초·출산 감면을 받지 못합니다.")
        return 0
    if newborn:
        limit = law.childbirth_relief(price, rules)
        start = spell_date(rules.date_of("acquisition_tax.childbirth_start"))
        condition = f"출산 감면은 {start} 이후 태어난 자녀와 함께 살 때 받고, 생애최초 감면과 겹쳐 받지 못합니다."
    else:
        limit = law.first_home_relief(price, rules)
        if limit and _is_favoured(facts, price, rules, sheet):
            limit = law.first_home_relief(price, rules, favoured=True)
        condition = "생애최초 감면은 본인과 배우자 모두 집을 가진 적이 없는 성년 국민이 받습니다."
    if not limit:
        ceiling = rules.whole(f"acquisition_tax.{'childbirth' if newborn else 'first_home'}_price")
        sheet.note(f"집값이 {spell_won(ceiling)}을 넘어 감면을 받지 못합니다.")
        return 0
    years = rules.spelled("acquisition_tax.relief_holding_period")
    sheet.note(f"{condition} {years} 안에 팔거나 증여하거나 세를 놓으면 추징됩니다.")
    return limit


def _is_favoured(facts: AcquisitionFacts, price: int, rules: Rulebook, sheet: Worksheet) -> bool:
    if not in_force("acquisition_tax.first_home_small_relief", rules):
        return False
    larger = rules.spelled("acquisition_tax.first_home_small_relief")
    if rules.day >= rules.date_of("acquisition_tax.depopulating_start"):
        if sheet.given("depopulating_area", facts.depopulating_area):
            return True
        sheet.note(f"인구감소지역의 집이나 소형 빌라·도시형 생활주택은 감면 한도가 {larger}입니다.")
    capital, elsewhere = (
        rules.whole(f"acquisition_tax.small_home_price_{where}")
        for where in ("capital", "elsewhere")
    )
    if facts.home_type != "villa" or price > capital:
        return False
    if Fraction(sheet.need("area", facts.area)) > rules.number("acquisition_tax.small_home_area"):
        return False
    return price <= elsewhere or sheet.by_place(facts.place, is_capital_area)
