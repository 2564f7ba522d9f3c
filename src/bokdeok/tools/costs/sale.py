"""The facts of a sale, and whether they earn the one-home exemption or the surcharge."""

from datetime import date
from fractions import Fraction

from bokdeok.korean.spelling import spell_date
from bokdeok.rules.costs import capital_gains as law
from bokdeok.rules.costs.schedules import in_force
from bokdeok.rules.lease.periods import DAY, add_months
from bokdeok.rules.regions import is_regulated
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.calculator import Facts
from bokdeok.tools.costs.common import HomeType, in_regulated_area, listed_as_regulated, refuse
from bokdeok.tools.worksheet import Worksheet


class SaleFacts(Facts):
    price: int | None = None
    purchase_price: int | None = None
    capital_gain: int | None = None
    sale_expenses: int | None = None
    months_held: int | None = None
    months_lived: int | None = None
    purchase_date: date | None = None
    sale_date: date | None = None
    contract_date: date | None = None
    new_home_date: date | None = None
    homes_owned: int | None = None
    selling_old_home: bool | None = None
    place: str | None = None
    regulated_area: bool | None = None
    regulated_when_bought: bool | None = None
    home_type: HomeType | None = None
    office_use: bool | None = None
    joint_owners: bool | None = None
    inherited: bool | None = None
    gifted: bool | None = None
    presale_right: bool | None = None
    is_company: bool | None = None
    registered_landlord: bool | None = None
    good_landlord: bool | None = None
    lives_abroad: bool | None = None


def is_between_homes(facts: SaleFacts, held: int, rules: Rulebook, sheet: Worksheet) -> bool:
    """Whether the one other home is a replacement that leaves the exemption whole."""
    moved = sheet.given("new_home_date", facts.new_home_date)
    if moved is None and not sheet.given("selling_old_home", facts.selling_old_home):
        if facts.selling_old_home is None:
            sheet.note(
                "이사하려고 새 집을 산 일시적 2주택이면 비과세될 수 있습니다. 새 집을 산 날을 알려 주세요."
            )
        return False
    sheet.cite("소득세법 시행령 제155조")
    gap, period = (
        rules.whole(f"capital_gains.{name}") for name in ("replacement_gap", "disposal_period")
    )
    has_shorter_rule = in_force("capital_gains.regulated_disposal_period", rules)
    if moved is None:
        sheet.note(
            f"기존 집을 산 지 {gap}년이 지나 새 집을 사고, 그 뒤 {period}년 안에 파는 일시적 2주택으로 보았습니다."
        )
        if has_shorter_rule:
            start, shorter = (
                rules.spelled(f"capital_gains.regulated_disposal_{part}")
                for part in ("start", "period")
            )
            sheet.note(
                f"두 집이 모두 조정대상지역에 있고 새 집을 {start} 이후에 샀다면 기한은 {shorter}입니다."
            )
        return True
    bought = facts.purchase_date or add_months(rules.day, -held)
    if not bought <= moved <= rules.day:
        sheet.ask(
            "new_home_date",
            "새 집을 산 날은 파는 집의 취득일과 양도일 사이여야 합니다. 새 집을 언제 샀나요?",
        )
    if moved <= add_months(bought, 12 * gap):
        sheet.need("purchase_date", facts.purchase_date, "파는 집을 산 날(잔금일)이 언제인가요?")
        sheet.note(f"기존 집을 산 지 {gap}년이 지나기 전에 새 집을 사서 일시적 2주택이 아닙니다.")
        return False
    if rules.day > add_months(moved, 12 * period):
        sheet.note(f"새 집을 산 지 {period}년이 지나 일시적 2주택이 아닙니다.")
        return False
    if has_shorter_rule and moved >= rules.date_of("capital_gains.regulated_disposal_start"):
        years = rules.whole("capital_gains.regulated_disposal_period")
        is_late = rules.day > add_months(moved, 12 * years) and facts.regulated_area is not False
        refuse("양도소득세", {f"새 집을 산 지 {years}년이 지난 일시적 2주택의": is_late})
    sheet.show("일시적 2주택이어서 1주택으로 봅니다.")
    return True


def is_exempt(facts: SaleFacts, held: int, rules: Rulebook, sheet: Worksheet) -> bool:
    """For a household's one home."""
    sheet.cite("소득세법 제89조", "소득세법 시행령 제154조")
    hardship = "근무·질병·취학, 수용, 해외 이주 때문에 파는 경우 등에는 예외가 있습니다."
    if held < 12 * rules.whole("capital_gains.exempt_holding"):
        sheet.note(
            f"보유 기간이 {rules.spelled('capital_gains.exempt_holding')} 미만이어서 비과세되지 않습니다. {hardship}"
        )
        return False
    years = rules.whole("capital_gains.exempt_residence")
    lived = sheet.given("months_lived", facts.months_lived)
    if lived is not None and lived >= 12 * years:
        return True
    regulated = _regulated_when_bought(facts, held, rules, sheet)
    if regulated is False:
        return True
    sheet.need(
        "months_lived",
        lived,
        f"살 때 조정대상지역이었다면 {years}년을 거주해야 비과세됩니다. 그 집에 얼마나 살았나요?",
    )
    if regulated is None:
        sheet.ask("regulated_when_bought")
    sheet.note(
        f"조정대상지역일 때 사서 {years}년을 거주하지 않아 비과세되지 않습니다. 지정 전에 무주택으로 계약했거나 {hardship}"
    )
    return False


def _regulated_when_bought(
    facts: SaleFacts, held: int, rules: Rulebook, sheet: Worksheet
) -> bool | None:
    latest = facts.purchase_date or add_months(rules.day, -held)
    if latest < rules.date_of("capital_gains.residence_rule_start"):
        return False
    if facts.regulated_when_bought is not None:
        return sheet.need("regulated_when_bought", facts.regulated_when_bought)
    # "3년 보유" may mean anything short of four years.
    earliest = facts.purchase_date or add_months(latest, -11)
    place = sheet.given("place", facts.place)
    verdicts = {listed_as_regulated(place, rules.on(day)) for day in (earliest, latest)}
    if verdicts in ({True}, {False}):
        return verdicts.pop()
    if facts.regulated_area is False:
        sheet.note(
            "살 때도 조정대상지역이 아니었다고 보았습니다. 그때 조정대상지역이었다면 거주 요건을 채워야 비과세됩니다."
        )
        return sheet.assume("regulated_when_bought", None, False)
    return None


def surcharge(
    facts: SaleFacts, others: int, held: int, rules: Rulebook, sheet: Worksheet
) -> Fraction:
    sheet.cite("소득세법 제104조", f"소득세법 시행령 제167조의{10 if others == 1 else 3}")
    end = rules.date_of("capital_gains.suspension_end")
    if law.is_surcharge_suspended(held, rules):
        sheet.show(f"{spell_date(end)}까지 판 집에는 다주택 중과가 유예됩니다.")
        return Fraction(0)
    if not in_regulated_area(sheet, rules, facts.regulated_area, facts.place):
        sheet.show("조정대상지역 밖의 집이어서 중과되지 않습니다.")
        return Fraction(0)
    signed = sheet.given("contract_date", facts.contract_date)
    if signed and _is_spared_by_contract(facts, signed, held, rules, sheet):
        sheet.note(
            "파는 계약을 한 날을 기준으로 중과에서 빠집니다. 계약금을 받은 증빙이 있어야 합니다."
        )
        return Fraction(0)
    if law.may_be_spared(held, rules):
        sheet.note(f"다주택 중과 유예는 {spell_date(end)}에 끝났습니다.")
        if rules.day <= law.grace_ends(end, rules, longer=True):
            sheet.note(
                "그날까지 계약하거나 토지거래허가를 신청하고 기한 안에 잔금을 받았다면 중과되지 않을 수 있습니다."
            )
    sheet.note(
        "지방 저가주택, 공시가격이 낮은 집, 지정 전에 계약한 집 등은 중과에서 빠질 수 있습니다."
    )
    return law.surcharge_rate(others, rules)


def _is_spared_by_contract(
    facts: SaleFacts, signed: date, held: int, rules: Rulebook, sheet: Worksheet
) -> bool:
    if signed > rules.day or signed <= (facts.purchase_date or add_months(rules.day, -held)):
        sheet.ask(
            "contract_date", "파는 계약을 한 날은 취득일과 양도일 사이여야 합니다. 언제 계약했나요?"
        )
    if (
        listed_as_regulated(facts.place, rules)
        and listed_as_regulated(facts.place, rules.on(signed)) is False
    ):
        return True
    if not law.may_be_spared(held, rules) or signed > rules.date_of("capital_gains.suspension_end"):
        return False
    if rules.day <= law.grace_ends(signed, rules, longer=False):
        return True
    if rules.day > law.grace_ends(signed, rules, longer=True):
        return False
    before = rules.on(rules.date_of("capital_gains.longer_grace_designation") - DAY)
    return not sheet.by_place(facts.place, lambda place: is_regulated(place, before))
