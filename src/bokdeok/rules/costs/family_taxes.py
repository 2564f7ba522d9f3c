"""증여세 and 상속세 of residents who file on time, and 취득세 on a home that comes free."""

from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from math import floor
from typing import Literal

from bokdeok.core.months import add_months, month_end
from bokdeok.rules.costs.acquisition_tax import AcquisitionTax, acquisition_tax
from bokdeok.rules.costs.schedules import payable, progressive
from bokdeok.rules.lease.periods import next_working_day
from bokdeok.rules.rulebook import Rulebook

Recipient = Literal["child", "minor", "spouse", "parent", "grandchild", "relative", "unrelated"]
DESCENDANTS = ("child", "minor", "grandchild")


@dataclass(frozen=True)
class Gift:
    value: int
    recipient: Recipient
    debt: int = 0
    # Received in the last ten years under the same deduction, and without that for a wedding.
    earlier: int = 0
    is_same_giver: bool = True
    is_minor: bool = False
    for_wedding: bool = False
    parent_died: bool = False


@dataclass(frozen=True)
class GiftTax:
    deduction: int
    wedding_deduction: int
    earlier_base: int
    base: int
    computed: int
    surcharge: int
    earlier_credit: int
    filing_credit: int

    @property
    def due(self) -> int:
        return payable(self.computed + self.surcharge - self.earlier_credit - self.filing_credit)


@dataclass(frozen=True)
class Estate:
    total: int
    debt: int = 0
    funeral: int = 0
    net_financial: int = 0
    # Less the debts secured on it.
    shared_home: int = 0
    children: int = 0
    # The spouse's share in law: zero if there is no spouse, and one for a sole heir.
    spouse_share: Fraction = Fraction(0)
    to_spouse: int = 0


@dataclass(frozen=True)
class EstateTax:
    funeral: int
    taxable: int
    general_deduction: int
    spouse_deduction: int
    financial_deduction: int
    home_deduction: int
    base: int
    computed: int
    filing_credit: int

    @property
    def due(self) -> int:
        return payable(self.computed - self.filing_credit)


def filing_deadline(event: date, months: int) -> date:
    """Counted from the end of the event's month, so its day does not matter."""
    return next_working_day(month_end(add_months(event, months)))


def renounce_deadline(learnt: date, rules: Rulebook) -> date:
    """The last day to renounce or limit an inheritance, from the day that the heir learnt of it."""
    return next_working_day(add_months(learnt, rules.whole("family_transfer.renounce_period")))


def tax_on(base: int, rules: Rulebook) -> int:
    if base < rules.whole("family_transfer.least_taxed_base"):
        return 0
    tops, rates = zip(*rules.table("family_transfer.brackets"), strict=True)
    return floor(progressive(base, list(zip((0, *tops[:-1]), rates, strict=True))))


def gift_tax(gift: Gift, rules: Rulebook) -> GiftTax:
    """Deductions go to the oldest gift first (상속세 및 증여세법 시행령 제46조)."""
    allowance, net = _allowance(gift, rules), max(0, gift.value - gift.debt)
    deduction = min(net, max(0, allowance - gift.earlier))
    wedding = 0
    if gift.for_wedding and gift.recipient in DESCENDANTS:
        wedding = min(net - deduction, rules.whole("family_transfer.wedding_deduction"))
    is_added = gift.is_same_giver and gift.earlier >= rules.whole(
        "family_transfer.added_gift_floor"
    )
    added = gift.earlier if is_added else 0
    earlier_base = max(0, added - allowance)
    base = net - deduction - wedding + earlier_base
    computed, credit = tax_on(base, rules), tax_on(earlier_base, rules)
    surcharge = floor(
        computed * _skipping_rate(gift, gift.value + added, rules)
        - credit * _skipping_rate(gift, added, rules)
    )
    filing = _filing_credit(computed + surcharge - credit, rules)
    return GiftTax(deduction, wedding, earlier_base, base, computed, surcharge, credit, filing)


def legal_shares(children: int, rules: Rulebook, *, has_spouse: bool) -> tuple[Fraction, Fraction]:
    """The spouse's, and each child's."""
    spouse = 1 + rules.rate("family_transfer.spouse_extra_share") if has_spouse else Fraction(0)
    return spouse / (spouse + children), 1 / (spouse + children)


def inheritance_tax(estate: Estate, rules: Rulebook) -> EstateTax:
    """With no gift in the years before the death, no bequest and no generation skipped."""

    def won(name: str) -> int:
        return rules.whole(f"family_transfer.{name}")

    net = max(0, estate.total - estate.debt)
    funeral = min(max(estate.funeral, won("funeral_floor")), won("funeral_cap"))
    general = won("basic_deduction") + estate.children * won("per_child_deduction")
    if estate.spouse_share != 1:
        general = max(general, won("lump_deduction"))
    spouse = 0
    if estate.spouse_share:
        limit = min(floor(net * estate.spouse_share), won("spouse_estate_cap"))
        spouse = max(min(estate.to_spouse, limit), won("spouse_estate_deduction"))
    share = floor(estate.net_financial * rules.rate("family_transfer.financial_rate"))
    financial = min(estate.net_financial, max(share, won("financial_floor")), won("financial_cap"))
    home = min(estate.shared_home, won("shared_home_deduction"))
    taxable = max(0, net - funeral)
    base = max(0, taxable - general - spouse - financial - home)
    computed = tax_on(base, rules)
    credit = _filing_credit(computed, rules)
    return EstateTax(funeral, taxable, general, spouse, financial, home, base, computed, credit)


def gifted_home_tax(
    base: int, rules: Rulebook, *, is_surcharged: bool, is_large: bool
) -> AcquisitionTax:
    if is_surcharged:
        return acquisition_tax(base, rules, tier="top_surcharge", is_large=is_large)
    rate = rules.rate("acquisition_tax.gift_rate")
    return _free_home_tax(base, rate, rate, rules, has_rural_tax=is_large)


def inherited_home_tax(
    base: int, rules: Rulebook, *, is_only_home: bool, is_large: bool
) -> AcquisitionTax:
    """An only home bears no 농어촌특별세 at any size (농어촌특별세법 제4조 제10호의4)."""
    standard = rules.rate("acquisition_tax.inheritance_rate")
    rate = rules.rate("acquisition_tax.inheritance_one_home_rate") if is_only_home else standard
    return _free_home_tax(base, rate, standard, rules, has_rural_tax=is_large and not is_only_home)


def _free_home_tax(
    base: int, rate: Fraction, standard: Fraction, rules: Rulebook, *, has_rural_tax: bool
) -> AcquisitionTax:
    above = standard - rules.rate("family_transfer.education_offset")
    education = above * rules.rate("family_transfer.education_share")
    rural = rules.rate("acquisition_tax.rural_rate") if has_rural_tax else Fraction(0)
    taxes = (payable(base * each) for each in (rate, education, rural))
    return AcquisitionTax(rate, education, rural, 0, *taxes)


def _allowance(gift: Gift, rules: Rulebook) -> int:
    if gift.recipient == "unrelated":
        return 0
    name = gift.recipient
    if name in DESCENDANTS:
        name = "minor" if gift.is_minor or name == "minor" else "child"
    return rules.whole(f"family_transfer.{name}_deduction")


def _skipping_rate(gift: Gift, received: int, rules: Rulebook) -> Fraction:
    if gift.recipient != "grandchild" or gift.parent_died:
        return Fraction(0)
    if gift.is_minor and received > rules.whole("family_transfer.minor_grandchild_floor"):
        return rules.rate("family_transfer.minor_grandchild_surcharge")
    return rules.rate("family_transfer.grandchild_surcharge")


def _filing_credit(tax: int, rules: Rulebook) -> int:
    return floor(tax * rules.rate("family_transfer.filing_credit"))
