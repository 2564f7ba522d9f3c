"""Every product that suits the kind of deal, side by side."""

from bokdeok.korean.spelling import spell_won, with_particle, won
from bokdeok.rules.loans import policy, rent_credit
from bokdeok.rules.loans.applicant import Match
from bokdeok.rules.loans.zones import Zone
from bokdeok.tools.loans import policy_wording as wording
from bokdeok.tools.loans.policy_product import GRANTS, RATE_NOTE, RATE_RISE, Enquiry, spell_rates
from bokdeok.tools.worksheet import Worksheet

_HEADER = ["상품", "판정", "이유 또는 확인할 요건", "한도", "예상 금리", "월 납입액(금리 +1%p)"]


def survey(enquiry: Enquiry, sheet: Worksheet) -> None:
    products, applicant, rules = _relevant(enquiry), enquiry.applicant, enquiry.rules
    zones = enquiry.settle(sheet, lambda zone: tuple(enquiry.outcome(it, zone) for it in products))
    matches = [enquiry.match(product, zones[0]) for product in products]
    rows = [_row(match, enquiry, zones) for match in matches]
    sheet.table(_HEADER, rows + _rent_credit_row(enquiry, sheet))
    loans = [match for match in matches if match.product not in GRANTS and not match.missed]
    for match in loans:
        name = wording.product_name(match.product)
        sheet.figure(f"max_loan_{match.product}", f"{name} 한도(요건을 갖출 때)", match.amount)
    earned = [it for it in loans if policy.is_earned(it.product, applicant, rules)]
    if applicant.income is None and loans:
        sheet.conclude(
            "정책 대출은 소득, 혼인·출산 여부, 보증금이나 집값에 따라 갈립니다. 상품별 요건과 한도는 표와 같습니다."
        )
        sheet.ask("income")
    if likely := [match for match in earned if not match.hinges_on]:
        listed = ", ".join(
            f"{wording.product_name(it.product)}(최대 {won(it.amount)})" for it in likely
        )
        sheet.conclude(f"말씀하신 조건으로 신청해 볼 수 있는 정책 대출은 {listed}입니다.")
        sheet.conclude("표에서 확인이 필요한 요건도 모두 갖춰야 합니다.")
    elif earned:
        listed = ", ".join(wording.product_name(it.product) for it in earned)
        sheet.conclude(
            f"{with_particle(listed, '은', '는')} 표에서 확인이 필요한 요건을 갖추면 신청해 볼 수 있습니다."
        )
    else:
        sheet.conclude(
            "말씀하신 조건만으로 된다고 볼 수 있는 정책 대출은 없습니다. 상품별 이유는 표와 같습니다."
        )
    if "bogeumjari" in products:
        sheet.assume("loan_term", enquiry.facts.loan_term, enquiry.months)
    if loans:
        sheet.note(RATE_NOTE)


def _relevant(enquiry: Enquiry) -> list[str]:
    facts = enquiry.facts
    buying = [*policy.FAMILIES["didimdol"], "bogeumjari"]
    renting = [*policy.FAMILIES["beotimmok"], "guarantee_fee"]
    if enquiry.applicant.rent or facts.deal == "wolse":
        renting.append("youth_rent")
    if facts.deal == "sale" or (facts.price and facts.deal is None):
        return buying
    if facts.deal or facts.deposit or facts.rent:
        return renting
    return renting + buying


def _row(match: Match, enquiry: Enquiry, zones: list[Zone]) -> list[str]:
    judged = [
        wording.product_name(match.product),
        wording.verdict(match),
        wording.reasons(match, enquiry.rules),
    ]
    if match.missed:
        return [*judged, "-", "-", "-"]
    rates = None if match.product in GRANTS else enquiry.rates(match, zones)
    payment = "-"
    if rates and rates[0] == rates[1]:
        now, risen = (enquiry.payment(match, match.amount, rates[0] + it) for it in (0, RATE_RISE))
        payment = f"{won(now)}({won(risen)})"
    return [*judged, spell_won(match.amount), spell_rates(rates) if rates else "-", payment]


def _rent_credit_row(enquiry: Enquiry, sheet: Worksheet) -> list[list[str]]:
    applicant, rules, name = enquiry.applicant, enquiry.rules, wording.product_name("rent_credit")
    if not applicant.rent:
        return []
    sheet.cite("조세특례제한법 제95조의2")
    needs = f"무주택 근로자, 본인 총급여 {rules.spelled('income_tax.rent_credit_salary')} 이하, 전입신고"
    # The credit goes by one person's salary, which a couple's joint income does not tell.
    if applicant.income is None or not (applicant.is_alone or applicant.homes):
        return [[name, "확인 필요", needs, "-", "-", "-"]]
    rate = rent_credit.credit_rate(applicant.income, 0, rules)
    if applicant.homes or not rate or not applicant.income:
        return [[name, "안 됨", needs, "-", "-", "-"]]
    credit = rent_credit.credit(12 * applicant.rent, rate, rules)
    return [[name, "확인 필요", needs, f"연 {spell_won(credit)}", "-", "-"]]
