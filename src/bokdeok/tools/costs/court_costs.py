"""인지대 and 송달료 for claiming money, and the lawyer's fee that the loser repays."""

from math import floor
from typing import Literal, get_args

from bokdeok.core.case import fact_types
from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import with_particle, won
from bokdeok.rules.costs import court as law
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.costs.common import need_amount
from bokdeok.tools.worksheet import NotModelledError, Worksheet


class CourtFacts(Facts):
    claim_amount: int | None = None
    unpaid_deposit: int | None = None
    deposit: int | None = None
    deposit_return_repaid: int | None = None
    deductions_amount: int | None = None
    arrears_amount: int | None = None
    rent: int | None = None
    court_procedure: (
        Literal["suit", "payment_order", "mediation", "lease_registration", "other"] | None
    ) = None
    opponents: int | None = None


def calculate(facts: CourtFacts, sheet: Worksheet) -> None:
    procedure = facts.court_procedure
    if procedure == "other":
        raise NotModelledError(
            "돈을 청구하는 1심 소송, 지급명령, 민사조정과 임차권등기명령의 비용만 계산합니다. "
            "명도소송, 가압류, 항소, 분쟁조정위원회 등은 기준이 달라 법원이나 법률구조공단(132)에 확인해 주세요."
        )
    sheet.given("court_procedure", procedure)
    opponents = max(1, sheet.assume("opponents", facts.opponents, 1))
    if procedure == "lease_registration":
        sheet.cite("임차권등기명령 절차에 관한 규칙 제2조", "주택임대차보호법 제3조의3")
        claim = 0
        for name in ("claim_amount", "unpaid_deposit", "deposit"):
            sheet.given(name, getattr(facts, name))
        sheet.conclude(f"임차권등기명령의 {_fees(procedure, claim, opponents, sheet)}")
        _add_registration_tax(facts, opponents, sheet)
    else:
        sheet.cite(
            *{"payment_order": ["민사소송 등 인지법 제7조"], "mediation": ["민사조정법 제5조"]}.get(
                procedure or "", []
            ),
            "민사소송 등 인지법 제2조",
            "민사소송 등 인지법 제16조",
        )
        claim, words = _claim(facts, sheet)
        main = procedure or "suit"
        fees = _fees(main, claim, opponents, sheet)
        if procedure:
            sheet.conclude(f"{words} 청구하면 {_name(procedure)}의 {fees}")
        else:
            is_deposit = bool(facts.deposit or facts.unpaid_deposit) and not facts.arrears_amount
            compared = _compare(claim, opponents, sheet, is_deposit=is_deposit)
            sheet.conclude(f"{words} 청구할 때 {compared}입니다.")
            if is_deposit:
                sheet.note(
                    "임차권등기명령은 돈을 받아 내는 절차가 아니고, 등록면허세 등이 따로 듭니다."
                )
        _add_what_follows(main, claim, sheet)
    sheet.conclude(f"신청인 1명, 상대방 {opponents}명으로 보았습니다.")
    sheet.note("송달료는 미리 내고 남으면 돌려받으며, 전자소송에서는 더 적을 수 있습니다.")


def _claim(facts: CourtFacts, sheet: Worksheet) -> tuple[int, str]:
    """The sum, and the words that say which sum of the case it is."""
    for name, words in (
        ("claim_amount", ""),
        ("unpaid_deposit", "못 받은 보증금 "),
        ("deductions_amount", "보증금에서 빼겠다는 "),
        ("arrears_amount", "밀린 월세 "),
    ):
        if amount := getattr(facts, name):
            return sheet.need(name, amount), f"{words}{won(amount)}을"
    owed = (facts.deposit or 0) - (facts.deposit_return_repaid or 0)
    if owed <= 0:
        return need_amount(sheet, "claim_amount", facts.claim_amount), ""
    sheet.given("deposit", facts.deposit)
    if sheet.given("deposit_return_repaid", facts.deposit_return_repaid):
        return owed, f"남은 보증금 {won(owed)}을"
    return owed, f"보증금 {won(owed)} 전액을"


def _fees(procedure: law.Procedure, claim: int, opponents: int, sheet: Worksheet) -> str:
    rules, name = sheet.rules, _name(procedure)
    stamp = law.stamp_fee(procedure, claim, rules)
    electronic = law.electronic_stamp_fee(stamp, rules)
    service = law.service_fee(procedure, claim, opponents + 1, rules)
    sheet.figure("court_stamp_fee", f"{name} 인지대", stamp)
    sheet.figure("court_stamp_fee_electronic", f"{name} 인지대(전자소송)", electronic)
    sheet.figure("service_fee", f"{name} 송달료", service)
    sheet.figure("court_fees", f"{name} 인지대와 송달료", stamp + service)
    share = rules.spelled("court.electronic_share")
    sheet.show(f"{name} 인지대: {won(stamp)}, 전자소송은 그 {share}인 {won(electronic)}")
    sheet.show(
        f"{name} 송달료: {won(rules.whole('court.service_fee'))} × {opponents + 1}명 × "
        f"{law.service_rounds(procedure, claim, rules)}회 = {won(service)}"
    )
    return f"인지대는 {won(stamp)}(전자소송 {won(electronic)}), 송달료는 {won(service)}입니다."


def _compare(claim: int, opponents: int, sheet: Worksheet, *, is_deposit: bool) -> str:
    rows, said = [], []
    for each in get_args(law.Procedure):
        if each == "lease_registration" and not is_deposit:
            continue
        stamp = law.stamp_fee(each, claim, sheet.rules)
        service = law.service_fee(each, claim, opponents + 1, sheet.rules)
        electronic = law.electronic_stamp_fee(stamp, sheet.rules)
        rows.append([_name(each), won(stamp), won(electronic), won(service)])
        if each != "suit":
            sheet.figure(f"court_stamp_fee_{each}", f"{_name(each)} 인지대", stamp)
        if each != "mediation":
            subject = with_particle(_name(each), "은", "는")
            said.append(f"{subject} 인지대 {won(stamp)}에 송달료 {won(service)}")
    sheet.table(["절차", "인지대", "전자소송 인지대", "송달료"], rows)
    return ", ".join(said)


def _add_what_follows(procedure: law.Procedure, claim: int, sheet: Worksheet) -> None:
    rules = sheet.rules
    if procedure == "suit":
        sheet.cite("변호사보수의 소송비용 산입에 관한 규칙 제3조", "민사소송법 제98조")
        cap = law.lawyer_fee_cap(claim, rules)
        sheet.figure("lawyer_fee_cap", "소송비용으로 인정되는 변호사 보수 한도", cap)
        sheet.conclude(
            f"소송에서 전부 진 쪽은 상대방이 실제 낸 변호사 보수를 심급마다 {won(cap)}까지 물어 줍니다."
        )
        halved = floor(cap * rules.rate("court.undefended_share"))
        sheet.note(
            f"무변론 판결, 자백, 이행권고결정으로 끝나면 변호사 보수 한도는 {won(halved)}입니다."
        )
        return
    rest = law.stamp_fee("suit", claim, rules) - law.stamp_fee(procedure, claim, rules)
    sheet.note(f"소송으로 넘어가면 인지대 차액 {won(rest)}과 송달료를 더 냅니다.")
    if procedure == "mediation":
        sheet.conclude("법원에 내는 조정의 비용이며, 임대차분쟁조정위원회의 수수료는 다릅니다.")


def _add_registration_tax(facts: CourtFacts, opponents: int, sheet: Worksheet) -> None:
    rules = sheet.rules
    sheet.cite("지방세법 제28조")
    tax = law.registration_tax(sheet.given("rent", facts.rent) or 0, rules)
    total = tax + law.stamp_fee("lease_registration", 0, rules)
    total += law.service_fee("lease_registration", 0, opponents + 1, rules)
    sheet.figure("registration_tax", "등록면허세와 지방교육세", tax)
    sheet.figure("total", "등기신청수수료를 뺀 합계", total)
    sheet.conclude(
        f"부동산 1건의 등록면허세와 지방교육세 {won(tax)}을 더하면 {won(total)}이고, 등기신청수수료 몇천 원이 따로 듭니다."
    )
    sheet.note("보증금 액수와 상관없고, 든 비용은 임대인에게 청구할 수 있습니다.")


def _name(procedure: law.Procedure) -> str:
    return fact_types()["court_procedure"].choices[procedure]


TOOL = calculator(
    name="court_costs",
    task="소송 비용 계산",
    description="소송, 지급명령, 민사조정, 임차권등기명령의 인지대와 송달료, 돌려받을 수 있는 변호사 보수를 계산합니다.",
    intents=(Intent.COST_CALCULATION,),
    facts=CourtFacts,
    calculate=calculate,
)
