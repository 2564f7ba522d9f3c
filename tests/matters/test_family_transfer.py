from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.family_transfer import decide
from tests.matters.cases import TODAY, known

OWN = "family_transfer_"
MAN, EOK = 10**4, 10**8


def ruled(**facts):
    shared = ("inherited", "gifted", "estate_total")
    named = {name if name in shared else OWN + name: value for name, value in facts.items()}
    return decide(known("owner", **named))


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "overview", "way"),
        ({"inherited": True, "gifted": True}, "overview", "way"),
        ({"inherited": True}, "inheritance", "way"),
        ({"gifted": True, "recipient": "child", "value": EOK}, "gift", "way"),
        ({"way": "gift"}, "gift", "recipient"),
        ({"way": "gift", "recipient": "child"}, "gift", "value"),
        ({"way": "gift", "recipient": "child", "value": EOK}, "gift_taxed", "earlier_gifts"),
        ({"way": "gift", "recipient": "spouse", "value": EOK}, "gift_untaxed", "earlier_gifts"),
        ({"way": "gift", "recipient": "grandchild", "value": EOK}, "gift_to_grandchild", "minor"),
        ({"way": "gift", "earlier_gifts": True}, "gift_adds_up", "earlier_amount"),
        ({"way": "gift", "gift_date": "2026-09-01"}, "gift", "recipient"),
        ({"way": "gift", "gift_date": "2026-08-31"}, "gift_overdue", None),
        ({"way": "share", "recipient": "spouse", "value": 14 * EOK}, "share", None),
        ({"way": "burdened", "gifted": True}, "burdened", None),
        ({"way": "inheritance"}, "inheritance", "death_date"),
        ({"way": "inheritance", "death_date": "2026-06"}, "inheritance", "heirs"),
        ({"way": "inheritance", "death_date": "2026-05-31"}, "estate_overdue", None),
        ({"way": "inheritance", "in_debt": True}, "estate_in_debt", "death_date"),
        (
            {"way": "inheritance", "in_debt": True, "death_date": "2026-10-01"},
            "estate_in_debt",
            None,
        ),
        (
            {"way": "inheritance", "in_debt": True, "death_date": "2026-09-30"},
            "estate_in_debt_late",
            None,
        ),
        (
            {"way": "inheritance", "estate_total": EOK, "debt": EOK + 1},
            "estate_in_debt",
            "death_date",
        ),
        ({"way": "inheritance", "estate_total": EOK, "debt": EOK}, "inheritance", "death_date"),
        ({"way": "gift", "recipient": "child", "value": 2 * EOK, "debt": EOK}, "burdened", None),
        (
            {"way": "gift", "recipient": "child", "value": EOK, "wedding": True},
            "gift_for_wedding",
            "earlier_gifts",
        ),
        ({"way": "sale"}, "sale", "value"),
        ({"way": "loan"}, "loan", "value"),
        ({"way": "loan", "value": 217_391_304}, "loan_untaxed", None),
        ({"way": "loan", "value": 217_391_305}, "loan_taxed", None),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = ruled(**facts)
    assert (ruling.verdict, ruling.ask) == (verdict, ask and OWN + ask)


@pytest.mark.parametrize(
    ("recipient", "value", "tax"),
    [
        ("child", 5000 * MAN, 0),
        ("child", 5050 * MAN - 1, 0),
        ("child", 5050 * MAN, 48_500),
        ("child", 15_000 * MAN, 970 * MAN),
        ("child", 3 * EOK, 3880 * MAN),
        ("child", 6 * EOK, 10_185 * MAN),
        ("minor", 5000 * MAN, 291 * MAN),
        ("relative", 5000 * MAN, 388 * MAN),
        ("parent", EOK, 485 * MAN),
        ("spouse", 16 * EOK, 23_280 * MAN),
        ("spouse", 46 * EOK, 149_380 * MAN),
    ],
)
def test_gift_tax(recipient, value, tax):
    assert ruled(way="gift", recipient=recipient, value=value).values["tax"] == tax


@pytest.mark.parametrize(
    ("facts", "values"),
    [
        (
            {"way": "inheritance", "death_date": "2026-10-12"},
            {
                "due_on": date(2027, 4, 30),
                "renounce_by": date(2027, 1, 12),
                "reserved_by": date(2027, 10, 12),
            },
        ),
        # 28 February is a Sunday and 1 March a holiday.
        ({"way": "gift", "gift_date": "2026-11"}, {"due_on": date(2027, 3, 2)}),
        (
            {"way": "sale", "value": 8 * EOK},
            {"discount": 24_000 * MAN, "lowest_price": 56_000 * MAN},
        ),
        ({"way": "sale", "value": 15 * EOK}, {"discount": 3 * EOK, "lowest_price": 12 * EOK}),
        ({"gift_date": "2026-12-05"}, {"gift_due_on": date(2027, 3, 31)}),
        ({"way": "share", "gift_date": "2026-12"}, {"gift_due_on": date(2027, 3, 31)}),
        (
            {"way": "loan", "value": 4 * EOK},
            {"interest": 1840 * MAN, "least_interest": 840 * MAN, "least_rate": "2.2%"},
        ),
    ],
)
def test_figures(facts, values):
    assert ruled(**facts).values == values


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("성인 아들에게 현금 3억을 증여하려고 합니다", "way", "gift"),
        ("성인 아들에게 현금 3억을 증여하려고 합니다", "value", 3 * EOK),
        ("미성년 자녀에게 증여하려고요", "recipient", "minor"),
        ("시아버지가 증여해 주신대요", "recipient", None),
        ("전세 끼고 딸에게 증여하려고요", "way", "burdened"),
        ("지분 절반을 증여하려고요", "way", "share"),
        ("대출 2억 남은 집을 증여하려고요", "way", None),
        ("증여로 보나요?", "way", None),
        ("아버지가 돌아가시면 어떻게 되나요", "way", None),
        ("아버지는 오래전에 돌아가셨고 어머니가 집을 주신대요", "way", None),
        ("10월 12일에 아버지가 돌아가셨어요", "death_date", "2026-10-12"),
        ("2억에 샀고 공시가격은 4억, 시세는 6억이에요", "value", 6 * EOK),
        ("부모님께 2억을 빌리기로 했어요", "way", "loan"),
        ("증여받은 적은 없어요", "earlier_gifts", False),
        ("빚이 더 많대요", "in_debt", True),
        ("빚이 더 많으면요?", "in_debt", None),
    ],
)
def test_cues(text, name, value):
    wanted = list(read_matter("family_transfer").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(OWN + name)
    assert (fact and fact.value) == value


def test_an_heir_s_acquisition_tax_is_on_the_official_price():
    facts = {f"{OWN}way": "inheritance", f"{OWN}value": 9 * EOK, "official_price": 6 * EOK}
    values = decide(known("owner", **facts)).values
    assert (values["heir_s_tax"], values["heir_s_only_home_tax"]) == (1680 * MAN, 480 * MAN)
    assert "heir_s_tax" not in ruled(way="inheritance", value=9 * EOK).values


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("딸이 올해 서른다섯인데 현금 2억을 주려고 해요", OWN + "recipient", "child"),
        ("딸이 올해 서른다섯인데 현금 2억을 주려고 해요", OWN + "way", "gift"),
        ("아들(32세)에게 집을 넘기려고요", OWN + "recipient", "child"),
        ("만 28세인 큰딸 앞으로 증여하려고요", OWN + "recipient", "child"),
        ("아들은 12살이에요", OWN + "recipient", "minor"),
        ("아들이 35살인데 저한테 증여한대요", OWN + "recipient", None),
        ("손자(25세)에게 1억 증여하려고요", OWN + "recipient", "grandchild"),
        ("손자(25세)에게 1억 증여하려고요", OWN + "minor", False),
        ("아들에게 전세 2억 주려고요", OWN + "way", None),
        ("5년 전에 3천만원 준 적 있어요", OWN + "earlier_amount", 3000 * MAN),
        ("5년 전에 3천만원 준 적 있어요", OWN + "value", None),
        ("시세 10억 집을 아들한테 7억에 팔려고요", OWN + "way", "sale"),
        ("시세 10억 집을 아들한테 7억에 팔려고요", OWN + "value", 10 * EOK),
        ("시세 10억 집을 아들한테 7억에 팔려고요", OWN + "price", 7 * EOK),
        ("매매가는 6억으로 할게요", OWN + "value", None),
        ("매매가는 6억으로 할게요", OWN + "price", 6 * EOK),
        ("부모님께 1억 빌려서 아파트를 6억에 사려고요", OWN + "way", None),
        ("7억에 하면요?", OWN + "price", 7 * EOK),
        ("아버지 통장에서 장례비 500만원 냈는데 괜찮나요", "estate_pays_funeral", True),
        ("어머니가 돌아가셨고 자녀 둘만 있어요", OWN + "heirs", "children"),
        ("아버지 통장에서 장례비를 냈어요", "estate_pays_funeral", True),
        ("장례비는 제 돈으로 냈어요", "estate_pays_funeral", None),
    ],
)
def test_ages_prices_and_funerals_are_read(text, name, value):
    wanted = list(read_matter("family_transfer").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("price", "verdict", "tax"),
    [
        (10 * EOK, "sale", None),
        (7 * EOK + 1, "sale_untaxed", None),
        (7 * EOK, "sale_on_the_line", None),
        (6 * EOK, "sale_too_cheap", 485 * MAN),
    ],
)
def test_a_cheap_sale_is_judged_by_its_price(price, verdict, tax):
    ruling = ruled(way="sale", recipient="child", value=10 * EOK, price=price)
    assert (ruling.verdict, ruling.values.get("tax")) == (verdict, tax)


@pytest.mark.parametrize(
    ("facts", "tax"),
    [
        ({"recipient": "grandchild", "minor": False}, 6_305_000),
        ({"recipient": "grandchild"}, None),
        ({"recipient": "child", "earlier_amount": 3000 * MAN}, 776 * MAN),
        ({"recipient": "child", "earlier_amount": EOK, "earlier_date": "2015-03"}, 485 * MAN),
        ({"recipient": "child", "earlier_gifts": True}, None),
        ({"recipient": "child", "share": 50}, 0),
    ],
)
def test_the_verdict_gives_the_gift_tax_when_it_can(facts, tax):
    assert ruled(way="gift", value=EOK, **facts).values.get("tax") == tax


def test_the_way_follows_from_a_death_or_a_price():
    assert ruled(inherited=True, death_date="2026-10-05").values["due_on"] == date(2027, 4, 30)
    assert ruled(value=8 * EOK, price=6 * EOK).verdict == "sale_untaxed"
