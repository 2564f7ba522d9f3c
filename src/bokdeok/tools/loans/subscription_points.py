"""청약 가점."""

from datetime import date

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import spell_months
from bokdeok.rules.lease.periods import add_months, nearest_months
from bokdeok.rules.loans import subscription
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.worksheet import Worksheet

_ADULT = 19


class SubscriptionFacts(Facts):
    months_without_home: int | None = None
    account_months: int | None = None
    spouse_account_months: int | None = None
    months_married: int | None = None
    dependants: int | None = None
    household_size: int | None = None
    children: int | None = None
    age: int | None = None
    homes_owned: int | None = None
    married: bool | None = None
    account_opened: date | None = None

    @property
    def has_spouse(self) -> bool | None:
        implied = self.months_married is not None or self.spouse_account_months is not None
        return True if implied else self.married


def calculate(facts: SubscriptionFacts, sheet: Worksheet) -> None:
    sheet.cite("주택공급에 관한 규칙 제28조", "주택공급에 관한 규칙 제2조")
    parts = [_no_home(facts, sheet), _dependants(facts, sheet), _account(facts, sheet)]
    sheet.figure("points", "청약 가점", sum(parts), "점")
    total = sheet.rules.spelled("subscription.score_total")
    sheet.conclude(f"청약 가점은 {sum(parts)}점입니다({total} 만점).")
    sheet.show(f"{' + '.join(map(str, parts))} = {sum(parts)}점")
    sheet.note(
        "입주자모집공고일 기준으로 셉니다. 부모는 3년 이상 같은 등본에 있어야 부양가족입니다. "
        "잘못 적으면 당첨이 취소되니 청약홈에서 다시 확인하세요."
    )


def _no_home(facts: SubscriptionFacts, sheet: Worksheet) -> int:
    if sheet.given("homes_owned", facts.homes_owned):
        months, reason = None, "집이 있어서"
        sheet.note(
            "소형·저가 주택처럼 청약에서 무주택으로 보는 집이라면 무주택 기간 점수를 받습니다."
        )
    else:
        months = _months_without_home(facts, sheet)
        age = subscription.counting_age(sheet.rules)
        reason = f"만 {age}세 미만 미혼이어서" if months is None else spell_months(months)
    points = subscription.no_home_points(months, sheet.rules)
    sheet.figure("points_no_home", "무주택 기간 점수", points, "점")
    sheet.show(f"무주택 기간: {reason} {points}점")
    return points


def _months_without_home(facts: SubscriptionFacts, sheet: Worksheet) -> int | None:
    start = subscription.counting_age(sheet.rules)
    rule = f"무주택 기간은 만 {start}세부터, 그 전에 혼인했으면 혼인신고일부터 셉니다."
    stated, age = sheet.given("months_without_home", facts.months_without_home), facts.age
    if age is None:
        sheet.note(rule)
        return sheet.need("months_without_home", stated)
    sheet.given("age", age)
    wedded = sheet.given("months_married", facts.months_married)
    longest = subscription.countable_months(age, wedded, sheet.rules)
    has_family = facts.children or facts.dependants or (facts.household_size or 1) > 1
    may_have_wed_early = wedded is None and (
        facts.has_spouse or (facts.has_spouse is None and has_family)
    )
    if stated is None:
        if may_have_wed_early and longest is None:
            sheet.ask("months_married", f"{rule} 혼인신고를 한 지 얼마나 되었나요?")
        sheet.note(
            f"{rule} 나이와 혼인 기간만으로 셌으니, 더 일찍 혼인했거나 집을 판 적이 있으면 달라집니다."
        )
        return None if longest is None else sheet.assume("months_without_home", None, longest)
    if may_have_wed_early:
        sheet.note(rule)
        return stated
    if longest is None or stated // 12 > longest // 12:
        if wedded is None:
            sheet.assume("married", facts.married, False)
        sheet.note(f"{rule} 말씀하신 기간 가운데 그 전의 기간은 뺐습니다.")
        return longest
    return stated


def _dependants(facts: SubscriptionFacts, sheet: Worksheet) -> int:
    if facts.dependants is not None:
        count = sheet.need("dependants", facts.dependants)
    elif facts.household_size:
        count = sheet.need("household_size", facts.household_size) - 1
    elif facts.children is None and facts.has_spouse is None:
        sheet.ask("dependants")
    else:
        children = sheet.assume("children", facts.children, 0)
        spouse = sheet.assume("married", facts.has_spouse, children > 0)
        count = sheet.assume("dependants", None, children + spouse)
    points = subscription.dependant_points(count, sheet.rules)
    sheet.figure("points_dependants", "부양가족 점수", points, "점")
    sheet.show(f"부양가족: 본인 빼고 {count}명 {points}점")
    return points


def _account(facts: SubscriptionFacts, sheet: Worksheet) -> int:
    if facts.account_months is None and facts.account_opened:
        opened = sheet.need("account_opened", facts.account_opened)
        if opened > facts.as_of:
            sheet.ask(
                "account_opened", "가입일이 기준일보다 뒤입니다. 청약통장에 가입한 날이 언제인가요?"
            )
        months = nearest_months(opened, facts.as_of)
        months -= add_months(opened, months) > facts.as_of
    else:
        months = sheet.need("account_months", facts.account_months)
    spouse = sheet.given("spouse_account_months", facts.spouse_account_months)
    points = subscription.account_points(months, spouse, sheet.rules)
    added = points - subscription.account_points(months, None, sheet.rules)
    sheet.figure("points_account", "통장 가입 기간 점수", points, "점")
    extra = f"(배우자 통장 {added}점 포함)" if spouse else ""
    sheet.show(f"통장 가입 기간: {spell_months(months)} {points}점{extra}")
    if facts.age and 12 * (facts.age + 1 - _ADULT) < months:
        sheet.note("미성년일 때 가입한 기간은 일부만 인정되어 점수가 이보다 낮을 수 있습니다.")
    return points


TOOL = calculator(
    name="subscription_points",
    task="청약 가점 계산",
    description="무주택 기간, 부양가족 수, 청약통장 가입 기간으로 민영주택 청약 가점을 계산합니다.",
    intents=(Intent.POLICY_INQUIRY, Intent.COST_CALCULATION, Intent.LEGAL_INQUIRY),
    facts=SubscriptionFacts,
    calculate=calculate,
)
