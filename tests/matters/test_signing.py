"""Whether to sign: each threshold from both sides, and the words that state the facts."""

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.signing import decide
from bokdeok.matters.wording import Standing
from tests.matters.cases import TODAY, known

MAN = 10_000
FLAT = {"home_type": "apartment", "price": 50_000 * MAN, "has_mortgage": False}
VILLA = {"home_type": "villa", "price": 30_000 * MAN, "has_mortgage": False}
INDEBTED = FLAT | {"has_mortgage": True, "mortgage_amount": 45_000 * MAN}
BLOCK = FLAT | {"home_type": "multi_household", "deposit": 9_000 * MAN}


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "check_first", "deposit"),
        ({"home_type": "villa", "newly_built": True}, "check_first", "signing_sweetener"),
        ({"deposit": 10_000 * MAN, "price": 50_000 * MAN}, "check_first", "mortgage_amount"),
        (FLAT | {"deposit": 40_000 * MAN}, "within_margin", "has_seizure"),
        (FLAT | {"deposit": 40_001 * MAN}, "thin_margin", "signing_stage"),
        (FLAT | {"deposit": 45_000 * MAN}, "thin_margin", "signing_stage"),
        (FLAT | {"deposit": 45_001 * MAN}, "underwater", "signing_stage"),
        (VILLA | {"deposit": 21_000 * MAN}, "within_margin", "has_seizure"),
        (VILLA | {"deposit": 21_001 * MAN}, "thin_margin", "signing_stage"),
        (
            VILLA | {"deposit": 12_600 * MAN, "official_price": 10_000 * MAN},
            "within_margin",
            "has_seizure",
        ),
        (
            VILLA | {"deposit": 12_601 * MAN, "official_price": 10_000 * MAN},
            "no_guarantee",
            "signing_stage",
        ),
        (INDEBTED | {"deposit": 2_500 * MAN}, "small_deposit", "has_seizure"),
        (INDEBTED | {"deposit": 2_501 * MAN}, "underwater", "signing_mortgage_cleared"),
        (INDEBTED | {"deposit": 5_500 * MAN, "place": "서울"}, "small_deposit", "has_seizure"),
        (
            INDEBTED | {"deposit": 30_000 * MAN, "signing_mortgage_cleared": True},
            "clear_mortgage_first",
            "has_seizure",
        ),
        (
            INDEBTED | {"deposit": 9_000 * MAN, "has_mortgage": False},
            "underwater",
            "signing_mortgage_cleared",
        ),
        (BLOCK, "seniors_unknown", "senior_deposits"),
        (BLOCK | {"senior_deposits": 10_000 * MAN}, "within_margin", "has_seizure"),
        (BLOCK | {"senior_deposits": 40_000 * MAN}, "underwater", "signing_stage"),
        (FLAT | {"deposit": 10_000 * MAN, "has_trust": True}, "trust", "signing_stage"),
        ({"has_seizure": True, "signing_stage": "signed"}, "encumbered", None),
        ({"has_seizure": True, "signing_stage": "moved_in"}, "stay_registered", None),
        (
            VILLA | {"deposit": 10_000 * MAN, "signing_sweetener": True},
            "sweetener",
            "signing_stage",
        ),
        ({"illegal_building": True}, "illegal_building", "signing_stage"),
        ({"owner_changed": True}, "owner_changing", "deposit"),
        ({"signing_proxy": True}, "proxy", "deposit"),
        ({"signing_stage": "signed"}, "before_balance", None),
        ({"signing_stage": "moved_in"}, "moved_in", None),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(known("tenant", **facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask)


def test_the_ratio_counts_the_mortgage():
    facts = INDEBTED | {"mortgage_amount": 20_000 * MAN, "deposit": 28_000 * MAN}
    values = decide(known("tenant", **facts)).values
    assert (values["debt_ratio"], values["prudent_deposit"]) == ("96%", 20_000 * MAN)


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("아직 돈은 안 보냈어요", "signing_stage", "looking"),
        ("가계약금 100만원 넣었어요", "signing_stage", "holding"),
        ("어제 가계약했어요", "signing_stage", "holding"),
        ("가계약금 보냈고 어제 계약서 썼어요", "signing_stage", "signed"),
        ("잔금 내고 입주했어요", "signing_stage", "moved_in"),
        ("가계약금 보내도 되나요?", "signing_stage", None),
        ("계약서는 아직 안 썼어요", "signing_stage", None),
        ("신축인데 이자지원 해준대요", "signing_sweetener", True),
        ("이자 지원해준대요", "signing_sweetener", True),
        ("신축 빌라인데 서울시에서 이자 지원 해준대요", "signing_sweetener", None),
        ("집주인이 이자 지원은 안 해준대요", "signing_sweetener", None),
        ("이자 지원 같은 건 없었어요", "signing_sweetener", False),
        ("집주인 아들이 대신 나온대요", "signing_proxy", True),
        ("집주인이 직접 나온대요", "signing_proxy", False),
        ("대리인이 나온다면 뭘 봐요?", "signing_proxy", None),
        ("잔금날 근저당 말소해준대요", "signing_mortgage_cleared", True),
        ("일부만 말소한대요", "signing_mortgage_cleared", None),
        ("말소는 못 해준대요", "signing_mortgage_cleared", False),
    ],
)
def test_cues(text, name, value):
    fact = read(text, today=TODAY, wanted=read_matter("signing").outline.facts).facts.get(name)
    assert (fact and fact.value) == value


def answer_to(point, **facts):
    case = known("tenant", **facts)
    says = read_matter("signing").points[point].says
    return Standing(case, decide(case)).first_fitting(says).answer


@pytest.mark.parametrize("bar", ["in_auction", "has_lease_registration"])
def test_a_small_deposit_is_not_paid_first_after(bar):
    facts = {bar: True, "signing_stage": "looking"}
    assert "받지 못합니다" in answer_to("small_deposit_first", **facts)


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ({"balance_date": "2027-01-20"}, "2028년 1월 19일까지"),
        ({"balance_date": "2027-01-20", "lease_end": "2028-01-19"}, "2027년 7월 19일까지"),
        ({"lease_start": "2025-06-01"}, "지났습니다"),
        ({"lease_start": "2027-01-20", "lease_term": 6}, "이사한 주에"),
    ],
)
def test_the_last_day_to_apply_for_a_guarantee(facts, words):
    assert words in answer_to("guarantee_deadline", **facts)


@pytest.mark.parametrize(
    "facts", [{}, {"signing_stage": "signed"}, {"home_type": "multi_household"}]
)
def test_the_plain_verdict_carries_both_ratios(facts):
    sums = {"deposit": 15_000 * MAN, "official_price": 20_000 * MAN}
    case = known("tenant", **VILLA | sums | facts)
    ruling = decide(case)
    saying = Standing(case, ruling).first_fitting(read_matter("signing").verdicts[ruling.verdict])
    assert "50%, 공시가격의 75%" in saying.plain


@pytest.mark.parametrize(
    ("text", "stage"), [("전세 계약했어요", "signed"), ("전세 계약했어요. 지금 살고 있어요", None)]
)
def test_a_bare_report_of_signing(text, stage):
    test_cues(text, "signing_stage", stage)
