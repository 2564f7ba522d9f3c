from datetime import date
from fractions import Fraction

import pytest

from bokdeok.rules.costs import court
from bokdeok.rules.costs import family_taxes as law
from bokdeok.rules.rulebook import Rulebook

RULES = Rulebook(date(2026, 12, 31))
MAN, EOK = 10**4, 10**8


@pytest.mark.parametrize(
    ("top", "tax", "below", "above"),
    [
        (EOK, 1000 * MAN, 10, 20),
        (5 * EOK, 9000 * MAN, 20, 30),
        (10 * EOK, 24_000 * MAN, 30, 40),
        (30 * EOK, 104_000 * MAN, 40, 50),
    ],
)
def test_brackets(top, tax, below, above):
    assert [law.tax_on(top + step, RULES) for step in (-100, 0, 100)] == [
        tax - below,
        tax,
        tax + above,
    ]


@pytest.mark.parametrize(
    ("recipient", "more", "free"),
    [
        ("spouse", {}, 6 * EOK),
        ("child", {}, 5000 * MAN),
        ("minor", {}, 2000 * MAN),
        ("parent", {"for_wedding": True}, 5000 * MAN),
        ("relative", {}, 1000 * MAN),
        ("unrelated", {}, 0),
        ("child", {"for_wedding": True}, 15_000 * MAN),
        ("child", {"debt": EOK}, 15_000 * MAN),
        ("child", {"earlier": 3000 * MAN}, 2000 * MAN),
        ("grandchild", {"is_minor": True, "parent_died": True}, 2000 * MAN),
    ],
)
def test_tax_begins_at_the_least_base_above_the_deduction(recipient, more, free):
    gifts = (law.Gift(free + over, recipient, **more) for over in (50 * MAN - 1, 50 * MAN))
    assert [law.gift_tax(gift, RULES).due for gift in gifts] == [0, 48_500]


@pytest.mark.parametrize(
    ("gift", "due"),
    [
        (law.Gift(EOK, "child", earlier=15_000 * MAN), 1940 * MAN),
        (law.Gift(EOK, "child", earlier=15_000 * MAN, is_same_giver=False), 970 * MAN),
        (law.Gift(EOK, "unrelated", earlier=1000 * MAN - 1), 970 * MAN),
        (law.Gift(EOK, "unrelated", earlier=1000 * MAN), 1067 * MAN),
        (law.Gift(EOK, "grandchild"), 6_305_000),
        (law.Gift(EOK, "grandchild", earlier=15_000 * MAN), 2522 * MAN),
    ],
)
def test_earlier_gifts_and_skipped_generations(gift, due):
    assert law.gift_tax(gift, RULES).due == due


@pytest.mark.parametrize(
    ("value", "is_minor", "rate"),
    [(20 * EOK, True, 30), (20 * EOK + 1, True, 40), (21 * EOK, False, 30)],
)
def test_a_minor_s_large_gift_bears_the_higher_surcharge(value, is_minor, rate):
    tax = law.gift_tax(law.Gift(value, "grandchild", is_minor=is_minor), RULES)
    assert tax.surcharge == tax.computed * rate // 100


@pytest.mark.parametrize(
    ("given", "part", "amounts"),
    [
        (
            "funeral",
            "funeral",
            {0: 500 * MAN, 501 * MAN: 501 * MAN, 1000 * MAN: 1000 * MAN, 1001 * MAN: 1000 * MAN},
        ),
        (
            "net_financial",
            "financial_deduction",
            {
                1999 * MAN: 1999 * MAN,
                2001 * MAN: 2000 * MAN,
                EOK: 2000 * MAN,
                EOK + 5: 2000 * MAN + 1,
                10 * EOK - 5: 2 * EOK - 1,
                11 * EOK: 2 * EOK,
            },
        ),
        ("shared_home", "home_deduction", {6 * EOK - 1: 6 * EOK - 1, 6 * EOK + 1: 6 * EOK}),
        ("children", "general_deduction", {6: 5 * EOK, 7: 55_000 * MAN}),
    ],
)
def test_deductions_from_an_estate(given, part, amounts):
    taxes = {n: law.inheritance_tax(law.Estate(20 * EOK, **{given: n}), RULES) for n in amounts}
    assert {n: getattr(tax, part) for n, tax in taxes.items()} == amounts


@pytest.mark.parametrize(
    ("total", "taken", "deducted"),
    [(21, 0, 5), (21, 6, 6), (21, 9, 9), (21, 10, 9), (7, 7, 5), (77, 29, 29), (77, 31, 30)],
)
def test_the_spouse_s_deduction(total, taken, deducted):
    share, child = law.legal_shares(2, RULES, has_spouse=True)
    assert (share, child) == (Fraction(3, 7), Fraction(2, 7))
    estate = law.Estate(total * EOK, spouse_share=share, to_spouse=taken * EOK)
    assert law.inheritance_tax(estate, RULES).spouse_deduction == deducted * EOK


def test_a_spouse_who_is_the_only_heir_has_no_lump_sum():
    estate = law.Estate(33 * EOK, spouse_share=Fraction(1), to_spouse=33 * EOK)
    assert law.inheritance_tax(estate, RULES).base == 9500 * MAN


def test_acquisition_tax_on_a_large_home():
    gifts = (law.gifted_home_tax(EOK, RULES, is_surcharged=x, is_large=True) for x in (False, True))
    heirs = (
        law.inherited_home_tax(EOK, RULES, is_only_home=x, is_large=True) for x in (False, True)
    )
    assert [tax.total // MAN for tax in (*gifts, *heirs)] == [400, 1340, 316, 96]


def test_deadlines_pass_over_closed_days():
    assert law.filing_deadline(date(2026, 11, 1), 3) == date(2027, 3, 2)
    assert law.renounce_deadline(date(2026, 10, 1), RULES) == date(2027, 1, 4)


@pytest.mark.parametrize(
    ("claim", "suit", "order", "lawyer"),
    [
        (10 * MAN, 1000, 1000, 30 * MAN),
        (300 * MAN, 15_000, 1500, 30 * MAN),
        (301 * MAN, 15_000, 1500, 301_000),
        (999 * MAN, 49_900, 4900, 999_000),
        (1000 * MAN, 50_000, 5000, 100 * MAN),
        (2000 * MAN, 95_000, 9500, 200 * MAN),
        (5000 * MAN, 230_000, 23_000, 440 * MAN),
        (9999 * MAN, 454_900, 45_400, 7_399_400),
        (EOK, 455_000, 45_500, 740 * MAN),
        (15_000 * MAN, 655_000, 65_500, 940 * MAN),
        (2 * EOK, 855_000, 85_500, 1040 * MAN),
        (5 * EOK, 2_055_000, 205_500, 1340 * MAN),
        (10 * EOK, 4_055_000, 405_500, 1590 * MAN),
        (11 * EOK, 4_405_000, 440_500, 1640 * MAN),
    ],
)
def test_stamp_and_lawyer_s_fee(claim, suit, order, lawyer):
    stamps = [
        court.stamp_fee(each, claim, RULES) for each in ("suit", "payment_order", "mediation")
    ]
    assert (stamps, court.lawyer_fee_cap(claim, RULES)) == ([suit, order, order], lawyer)


def test_other_court_fees():
    assert court.electronic_stamp_fee(45_500, RULES) == 40_900
    assert [court.service_rounds("suit", 3000 * MAN + n, RULES) for n in (0, 1)] == [10, 15]
    days = (RULES.on(date(2026, 6, 30)), RULES.on(date(2026, 7, 1)))
    assert [court.service_fee("payment_order", EOK, 2, day) for day in days] == [66_000, 67_680]
    assert [court.registration_tax(n * MAN, RULES) for n in (0, 300, 400)] == [7200, 7200, 9600]


def test_published_examples_of_gift_tax():
    # a-ha.io/questions/40d644ed728c620595f47fd6e229d5b4
    tax = law.gift_tax(law.Gift(6 * EOK, "child"), RULES)
    assert (tax.computed, tax.filing_credit, tax.due) == (10_500 * MAN, 315 * MAN, 101_850_000)
    # jjyu.co.kr/w/증여세-계산-방법, which stops before the credit for filing.
    for gift, computed in [
        (law.Gift(3 * EOK, "child"), 4000 * MAN),
        (law.Gift(10 * EOK, "spouse"), 7000 * MAN),
        (law.Gift(4000 * MAN, "child", earlier=3000 * MAN), 200 * MAN),
    ]:
        assert law.gift_tax(gift, RULES).computed == computed
    # horse.nomad-15.com, "손자 증여 공제액과 세금 총정리"
    tax = law.gift_tax(law.Gift(EOK, "grandchild"), RULES)
    assert (tax.computed, tax.surcharge) == (500 * MAN, 150 * MAN)


def test_published_examples_of_inheritance_tax():
    # budongsantrendreview.xyz/calculators/inheritance-tax starts from 10억 after the funeral.
    total = 10 * EOK + 500 * MAN
    tax = law.inheritance_tax(law.Estate(total), RULES)
    assert (tax.computed, tax.filing_credit, tax.due) == (9000 * MAN, 270 * MAN, 8730 * MAN)
    assert law.inheritance_tax(law.Estate(total, spouse_share=Fraction(3, 5)), RULES).due == 0
    # hankyung.com/article/1996080101301, under the same rates up to 30억.
    assert law.tax_on(121_000 * MAN, RULES) == 32_400 * MAN


def test_published_examples_of_stamp_fees():
    # dailynews.dobihood.com/2025/07/blog-post.html
    stamp = court.stamp_fee("suit", 500 * MAN, RULES)
    assert (stamp, court.electronic_stamp_fee(stamp, RULES)) == (25_000, 22_500)
    assert court.service_fee("suit", 500 * MAN, 2, RULES.on(date(2025, 7, 1))) == 110_000
    # koreanreader.blogspot.com/2018/07/blog-post_98.html
    assert court.stamp_fee("payment_order", 3000 * MAN, RULES) == 14_000
    # okfom.com/main/?skin=sub3_1.html
    then = RULES.on(date(2021, 9, 1))
    cases = [("suit", 3000 * MAN), ("suit", EOK), ("payment_order", EOK)]
    assert [court.service_fee(*case, 2, then) for case in cases] == [104_000, 156_000, 62_400]
