"""The jeonse fraud act's tests, and the recovery that the state guarantees."""

from datetime import date

from bokdeok.core.errors import NoRuleError
from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import spell_date, won
from bokdeok.rules.lease import fraud
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.lease import shared
from bokdeok.tools.worksheet import Worksheet

_ACT = "전세사기피해자 지원 및 주거안정에 관한 특별법"
_VERDICTS = {True: "충족", False: "미충족", None: "확인 필요"}


class FraudFacts(Facts):
    deposit: int | None = None
    recovered: int | None = None
    contract_date: date | None = None
    is_resident: bool | None = None
    has_fixed_date: bool | None = None
    has_registered_right: bool | None = None
    many_victims: bool | None = None
    fraud_suspected: bool | None = None
    auction_ended: bool | None = None
    has_guarantee: bool | None = None
    bought_the_home: bool | None = None
    claimed_distribution: bool | None = None


def calculate(facts: FraudFacts, sheet: Worksheet) -> None:
    sheet.cite(f"{_ACT} 제3조", f"{_ACT} 제25조의9")
    tests = _tests(facts, sheet)
    sheet.table(["요건", "판단"], [[name, _VERDICTS[verdict]] for name, verdict in tests.items()])
    failed = [name for name, verdict in tests.items() if verdict is False]
    unknown = [name for name, verdict in tests.items() if verdict is None]
    if sheet.given("has_guarantee", facts.has_guarantee):
        sheet.figure("eligible", "전세사기피해자 요건 충족", False)
        sheet.conclude(
            "반환보증으로 전액을 받을 수 있으면 전세사기피해자 대상에서 빠집니다. 보증기관에 이행을 청구하세요."
        )
    elif failed:
        sheet.figure("eligible", "전세사기피해자 요건 충족", False)
        sheet.conclude(
            f"다음 요건에 맞지 않아 전세사기피해자로 결정받기 어렵습니다: {'; '.join(failed)}."
        )
        sheet.note(
            "일부 요건만 갖추어도 받을 수 있는 지원이 있으니 전세피해지원센터에서 상담받으세요."
        )
    else:
        _support(facts, sheet, shared.need_deposit(sheet, facts.deposit))
        if unknown:
            sheet.conclude(
                f"피해자 결정을 받으려면 다음을 더 확인해야 합니다: {'; '.join(unknown)}."
            )
        else:
            sheet.figure("eligible", "전세사기피해자 요건 충족", True)
            sheet.conclude("말씀하신 내용으로는 피해자 요건을 모두 갖추었습니다.")
        sheet.note("최우선변제나 대항력·우선변제권으로 전액을 회수할 수 있으면 대상에서 빠집니다.")
    expiry = spell_date(sheet.rules.date_of("fraud.expiry"))
    sheet.note(
        f"결정은 시·도에 신청하면 전세사기피해지원위원회가 심의하며, 특별법의 유효기간은 {expiry}까지입니다."
    )


def _tests(facts: FraudFacts, sheet: Worksheet) -> dict[str, bool | None]:
    rules = sheet.rules
    deposit, signed = (
        sheet.given("deposit", facts.deposit),
        sheet.given("contract_date", facts.contract_date),
    )
    steps = (
        sheet.given("is_resident", facts.is_resident),
        sheet.given("has_fixed_date", facts.has_fixed_date),
    )
    settled = False if False in steps else (True if all(steps) else None)
    if sheet.given("has_registered_right", facts.has_registered_right):
        settled = True
    many = sheet.given("many_victims", facts.many_victims)
    if sheet.given("auction_ended", facts.auction_ended):
        # The act's addenda waive these only for a sale that ended in the two years before it took
        # effect. The day of the sale is not known, so a "no" settles nothing either way.
        settled, many = settled or None, many or None
        sheet.note(
            "전입·확정일자 요건과 2명 이상 요건은 특별법 시행일(2023년 6월 1일) 전 2년 안에 "
            "경매나 공매가 끝난 임차인에게만 면제됩니다. 그 뒤에 끝났다면 두 요건도 따집니다."
        )
    ceiling, uplift = rules.spelled("fraud.deposit_ceiling"), rules.spelled("fraud.ceiling_uplift")
    cut_off = rules.spelled("fraud.last_contract_date")
    return {
        f"{cut_off}까지 맺은 최초 계약": fraud.contract_qualifies(signed, rules)
        if signed
        else None,
        "입주·전입신고·확정일자(또는 임차권등기, 전세권)": settled,
        f"보증금 {ceiling} 이하(위원회가 {uplift}까지 더 인정 가능)": (
            fraud.deposit_qualifies(deposit, rules) if deposit else None
        ),
        "임차인 2명 이상의 피해 또는 그 우려": many,
        "보증금을 돌려주지 않을 의도를 의심할 상당한 이유": sheet.given(
            "fraud_suspected", facts.fraud_suspected
        ),
    }


def _support(facts: FraudFacts, sheet: Worksheet, deposit: int) -> None:
    try:
        minimum = fraud.minimum_recovery(deposit, sheet.rules)
    except NoRuleError:
        sheet.conclude(f"{spell_date(facts.as_of)}에는 보증금 최소보장제가 시행되고 있지 않습니다.")
        return
    recovered = sheet.assume("recovered", facts.recovered, 0)
    if recovered > deposit:
        sheet.ask("recovered", "회수한 금액이 보증금보다 큽니다. 회수한 금액이 얼마인가요?")
    bought = sheet.given("bought_the_home", facts.bought_the_home)
    if bought or sheet.given("claimed_distribution", facts.claimed_distribution) is False:
        sheet.figure("support", "최소지원금", 0)
        reason = "피해 주택을 직접 매수했으면" if bought else "배당요구를 소홀히 해서 하지 않았으면"
        sheet.conclude(f"{reason} 최소지원금은 신청할 수 없습니다.")
        return
    support = fraud.top_up(deposit, recovered, sheet.rules)
    sheet.figure("support", "최소지원금", support)
    sheet.figure("minimum_recovery", "최소보장금", minimum)
    if support:
        sheet.conclude(
            f"전세사기피해자로 결정받으면 최소보장제로 {won(support)}을 신청할 수 있습니다."
        )
    else:
        sheet.conclude(f"이미 최소보장금 {won(minimum)} 이상을 회수해 최소지원금은 0원입니다.")
    sheet.show(
        f"최소보장금: {won(deposit)} ÷ {sheet.rules.spelled('fraud.minimum_recovery_divisor')} = {won(minimum)}"
    )
    if support:
        sheet.show(f"{won(minimum)} − 회수한 금액 {won(recovered)} = {won(support)}")
    sheet.note(
        "최소지원금은 대한민국 국적자만 신청할 수 있고, 받으면 공공임대주택 지원은 받을 수 없습니다."
    )


TOOL = calculator(
    name="fraud_support",
    task="전세사기피해자 요건·지원금 계산",
    description="전세사기피해자 요건을 하나씩 따지고 최소보장제로 받을 지원금을 계산합니다.",
    intents=(Intent.POLICY_INQUIRY, Intent.LEGAL_INQUIRY, Intent.COST_CALCULATION),
    facts=FraudFacts,
    calculate=calculate,
)
