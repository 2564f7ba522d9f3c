"""The answer about one named product."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from fractions import Fraction

from bokdeok.core.errors import NoRuleError
from bokdeok.korean.spelling import percent, spell_months, spell_won, with_particle, won
from bokdeok.rules.loans import grants, policy
from bokdeok.rules.loans.applicant import Applicant, Match
from bokdeok.rules.loans.mortgage import aside
from bokdeok.rules.loans.policy_rates import rate_range
from bokdeok.rules.loans.schedule import Loan, Method, first_payment
from bokdeok.rules.loans.zones import Zone
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.loans import policy_wording as wording
from bokdeok.tools.loans.policy_applicant import PolicyFacts
from bokdeok.tools.loans.shared import as_percentage, settle_zone
from bokdeok.tools.worksheet import Worksheet

GRANTS = {"youth_rent": grants.youth_rent, "guarantee_fee": grants.guarantee_fee}
RATE_RISE = Fraction(1, 100)
RATE_NOTE = "금리는 공식 자료로 확인하지 못한 추정치이고 수시로 바뀝니다. 전자계약 등 다른 우대금리는 넣지 않았습니다."


@dataclass(frozen=True)
class Enquiry:
    facts: PolicyFacts
    applicant: Applicant
    zones: list[Zone]
    months: int
    rules: Rulebook

    def match(self, product: str, zone: Zone) -> Match:
        if product in GRANTS:
            return GRANTS[product](self.applicant, self.rules)
        if product == "bogeumjari":
            return policy.bogeumjari(self.applicant, self.rules)
        if product in policy.FAMILIES:
            return policy.best_variant(product, self.applicant, zone, self.rules)
        return policy.fund_loan(product, self.applicant, zone, self.rules)

    def outcome(self, product: str, zone: Zone) -> int:
        match = self.match(product, zone)
        return 0 if match.missed else match.amount

    def settle(self, sheet: Worksheet, judge: Callable[[Zone], Hashable]) -> list[Zone]:
        """The zones to answer for, on all of which `judge` agrees."""
        if self.facts.place or len(self.zones) == 1:
            settle_zone(sheet, self.facts.place, self.zones, judge)
            return self.zones
        sheet.assume("place", None, "수도권")
        return ["capital"]

    def rates(self, match: Match, zones: list[Zone]) -> tuple[Fraction, Fraction] | None:
        """Rates are less certain than limits, so they are kept out of the result's own record."""
        book = aside(self.rules)
        try:
            found = [rate_range(match, self.applicant, self.months, zone, book) for zone in zones]
        except NoRuleError:
            return None
        ends = [rate for pair in found if pair for rate in pair]
        return (min(ends), max(ends)) if ends else None

    def payment(self, match: Match, amount: int, rate: Fraction) -> int:
        method: Method = "bullet" if policy.is_lease(match.product) else "level"
        return first_payment(Loan(amount, rate, self.months, method))


def spell_rates(rates: tuple[Fraction, Fraction]) -> str:
    return "연 " + "~".join(dict.fromkeys(map(percent, rates)))


def explain(product: str, enquiry: Enquiry, sheet: Worksheet) -> None:
    zones = enquiry.zones
    if product not in GRANTS:
        zones = enquiry.settle(sheet, lambda zone: enquiry.outcome(product, zone))
    match, rules = enquiry.match(product, zones[0]), enquiry.rules
    if match.missed or not match.unknown:
        sheet.figure("eligible", "자격", not match.missed)
    if match.missed:
        _refuse(match, enquiry, zones[0], sheet)
    elif product in GRANTS:
        _offer_grant(match, enquiry, sheet)
    else:
        _offer_loan(match, enquiry, zones, sheet)
    states = {True: "충족", False: "미충족", None: "확인 필요"}
    rows = [[wording.requirement(it, rules), states[it.met]] for it in match.conditions]
    sheet.table(["요건", "판정"], rows)
    if zones != enquiry.zones:
        elsewhere = enquiry.outcome(product, "provincial")
        if elsewhere != enquiry.outcome(product, zones[0]):
            result = f"한도가 {won(elsewhere)}입니다" if elsewhere else "대상이 아닙니다"
            sheet.conclude(f"수도권 기준이며, 수도권 밖이라면 {result}.")


def _refuse(match: Match, enquiry: Enquiry, zone: Zone, sheet: Worksheet) -> None:
    subject = with_particle(wording.product_name(match.product), "은", "는")
    if [it.subject for it in match.missed] == ["open_round"]:
        period = wording.requirement(match.missed[0], enquiry.rules)
        sheet.conclude(f"{subject} {period}이 아니어서 지금은 신청할 수 없습니다.")
        _offer_grant(match, enquiry, sheet)
        return
    sheet.conclude(
        f"말씀하신 조건으로 {subject} 받을 수 없습니다({wording.reasons(match, enquiry.rules)})."
    )
    if match.product in GRANTS:
        return
    sheet.figure("max_loan", "대출 한도", 0)
    family = match.product.partition("_")[0]
    if family in policy.FAMILIES and not (other := enquiry.match(family, zone)).missed:
        name = with_particle(wording.product_name(other.product), "은", "는")
        sheet.conclude(f"대신 {name} 나머지 요건을 갖추면 {won(other.amount)}까지 됩니다.")
    elif not match.product.endswith(("_newborn", "_newlywed")):
        sheet.note(
            "신혼부부, 자녀가 있는 가구, 최근 출산한 가구는 기준이 더 넉넉할 수 있으니 해당하면 알려 주세요."
        )


def _offer_grant(match: Match, enquiry: Enquiry, sheet: Worksheet) -> None:
    name = wording.product_name(match.product)
    sheet.figure("max_support", f"{name} 최대 금액", match.amount)
    sheet.conclude(f"{name}은 요건을 갖추면 최대 {won(match.amount)}입니다.")
    _say_what_is_open(match, enquiry.rules, sheet)
    if match.product == "youth_rent":
        months = enquiry.rules.table("policy_loans.youth_rent")["months"]
        sheet.show(f"월 {won(match.amount // months)} × {months}개월 = {won(match.amount)}")
        sheet.note(
            "국토교통부 사업의 기준입니다. 다음 모집과 지자체의 별도 사업은 복지로에서 확인하세요."
        )
    else:
        sheet.note(
            "지자체 공고의 기준입니다. 반환보증에 가입해 낸 보증료 안에서 돌려받고, 청년과 신혼부부가 아니면 "
            "일부만 받습니다. 청년의 나이 기준은 지자체마다 다릅니다."
        )


def _offer_loan(match: Match, enquiry: Enquiry, zones: list[Zone], sheet: Worksheet) -> None:
    name, applicant = wording.product_name(match.product), enquiry.applicant
    is_lease = policy.is_lease(match.product)
    label, value = ("보증금", applicant.deposit) if is_lease else ("집값", applicant.price)
    sheet.figure("max_loan", f"{name} 한도", match.amount)
    proviso = "요건을 갖추면 " if match.unknown else ""
    if exception := match.hinges_on:
        proviso = f"소득이 기본 기준을 넘어, {wording.way_out(exception)} "
    sheet.conclude(
        f"{with_particle(name, '은', '는')} {proviso}최대 {won(match.amount)}까지 됩니다."
    )
    if value is None:
        sheet.conclude(f"{label}의 {match.share}%를 넘을 수는 없습니다.")
    else:
        part = won(value * (match.share or 0) // 100)
        sheet.show(f"{label} {won(value)} × {match.share}% = {part}")
        sheet.show(f"상품 한도 {won(match.ceiling)}과 견주어 적은 {won(match.amount)}")
    amount = match.amount
    if wanted := sheet.given("loan_amount", enquiry.facts.loan_amount):
        gap, amount = wanted - amount, min(wanted, amount)
        sheet.conclude(
            f"원하는 {won(wanted)}은 한도{f'를 {won(gap)} 넘습니다' if gap > 0 else ' 안입니다'}."
        )
    _quote_rate(match, amount, enquiry, zones, sheet)
    _say_what_is_open(match, enquiry.rules, sheet)
    _warn_of_lower_limits(match, enquiry, zones[0], sheet)


def _quote_rate(
    match: Match, amount: int, enquiry: Enquiry, zones: list[Zone], sheet: Worksheet
) -> None:
    is_lease = policy.is_lease(match.product)
    if not is_lease:
        sheet.assume("loan_term", enquiry.facts.loan_term, enquiry.months)
    rates = enquiry.rates(match, zones)
    if rates is None:
        sheet.note("이 날짜와 만기의 금리는 확인된 값이 없습니다.")
        return
    sheet.conclude(f"예상 금리는 {spell_rates(rates)}입니다.")
    sheet.note(RATE_NOTE)
    if rates[0] == rates[1]:
        now, risen = (enquiry.payment(match, amount, rates[0] + rise) for rise in (0, RATE_RISE))
        sheet.figure("estimated_rate", "예상 금리", as_percentage(rates[0]), "%")
        sheet.figure("estimated_payment", "예상 월 납입액", now)
        how = "이자만" if is_lease else f"{spell_months(enquiry.months)} 원리금균등"
        sheet.show(f"{won(amount)}의 월 납입액({how}): {won(now)}, 금리가 1%p 높으면 {won(risen)}")


def _say_what_is_open(match: Match, rules: Rulebook, sheet: Worksheet) -> None:
    if match.unknown:
        listed = ", ".join(wording.requirement(condition, rules) for condition in match.unknown)
        sheet.conclude(f"아직 확인하지 못한 요건: {listed}.")


def _warn_of_lower_limits(match: Match, enquiry: Enquiry, zone: Zone, sheet: Worksheet) -> None:
    applicant, book = enquiry.applicant, aside(enquiry.rules)
    if match.product.startswith("didimdol") and applicant.married is False and applicant.is_alone:
        single = book.table("policy_loans.didimdol_single")
        sheet.is_estimate = True
        sheet.conclude(
            f"다만 미혼 단독세대주는 만 {single['least_age']}세 이상, 집값 {spell_won(single['home'])}·전용 {single['area']}㎡ "
            f"이하만 되고 한도도 {spell_won(single['loan'])}(생애최초는 조금 더)으로 알려져 있습니다."
        )
    if match.product == "bogeumjari" and zone == "regulated" and not applicant.first_home:
        cut = book.spelled("policy_loans.bogeumjari_regulated_cut")
        sheet.note(f"규제지역에서는 실수요자 요건을 갖추지 못하면 LTV가 {cut} 낮아질 수 있습니다.")
    if match.product == "beotimmok_youth" and applicant.age is None:
        under = book.table("policy_loans.youth_ages")["single_under"]
        sheet.note(f"만 {under}세 미만 단독세대주는 상품 한도가 더 낮습니다.")
