"""Who keeps the money when a lease or a sale is called off."""

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.earnest_money import decide
from tests.matters.cases import TODAY, known

OWN = "earnest_money_"
SIGNED = {"signed": True, "performed": False, "in_full": True}
AGREED = {"signed": False, "promise": "forfeit"}


def own(facts):
    return {OWN + name: value for name, value in facts.items()}


@pytest.mark.parametrize(
    ("side", "facts", "verdict", "ask"),
    [
        ("tenant", {}, "depends_on_stage", "signed"),
        ("tenant", {"reason": "problem"}, "misdescribed", None),
        ("buyer", {"performed": True}, "performed", None),
        ("buyer", {"signed": True}, "forfeit_or_double", "quitter"),
        ("buyer", {"signed": True, "quitter": "me"}, "forfeit", "performed"),
        ("buyer", SIGNED | {"quitter": "me"}, "forfeit", None),
        ("tenant", SIGNED | {"quitter": "other"}, "double", None),
        ("seller", SIGNED | {"quitter": "me"}, "double", None),
        ("landlord", SIGNED | {"quitter": "other"}, "forfeit", None),
        ("buyer", SIGNED | {"in_full": False}, "partly_paid", None),
        ("tenant", {"reason": "loan"}, "loan_needs_clause", "loan_clause"),
        ("buyer", {"reason": "loan", "loan_clause": "any", "performed": True}, "loan_refund", None),
        ("tenant", {"reason": "loan", "loan_clause": "home_only"}, "loan_depends_on_cause", None),
        ("tenant", SIGNED | {"reason": "loan", "loan_clause": "none"}, "loan_no_refund", None),
        ("tenant", AGREED | {"reason": "loan", "loan_clause": "none"}, "provisional_forfeit", None),
        ("tenant", {"signed": False}, "provisional_depends", "promise"),
        ("tenant", {"signed": False, "quitter": "other"}, "provisional_principal", "promise"),
        ("tenant", {"signed": False, "promise": "nothing"}, "provisional_refund", None),
        ("landlord", {"signed": False, "promise": "refund"}, "provisional_refund", None),
        ("buyer", {"signed": False, "promise": "terms"}, "provisional_contested", None),
        ("buyer", AGREED, "provisional_as_agreed", "quitter"),
        ("buyer", AGREED | {"quitter": "me"}, "provisional_forfeit", None),
        ("seller", AGREED | {"quitter": "me"}, "provisional_double", None),
    ],
)
def test_verdict(side, facts, verdict, ask):
    ruling = decide(known(side, **own(facts)))
    assert (ruling.verdict, ruling.ask) == (verdict, ask and OWN + ask)


def test_a_clause_that_the_user_cannot_find_is_not_taken_to_be_absent():
    case = known("tenant", unknown=[OWN + "loan_clause"], **own(SIGNED | {"reason": "loan"}))
    assert decide(case).verdict == "loan_needs_clause"


def test_the_sum_that_is_doubled_follows_the_stage():
    sums = {"earnest_money": 30_000_000, OWN + "provisional": 1_000_000, OWN + "quitter": "other"}
    assert decide(known("buyer", **sums, **own(SIGNED))).values == {"doubled": 60_000_000}
    assert decide(known("buyer", **sums, **own(AGREED))).values == {
        "provisional_doubled": 2_000_000
    }


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("그저께 계약서 썼어요", "signed", True),
        ("가계약금 넣고 다음 날 계약서까지 썼습니다", "signed", True),
        ("계약서는 아직 안 썼어요", "signed", False),
        ("계약서 쓰기 전에 취소했어요", "signed", False),
        ("계약서 쓴 뒤 취소했어요", "signed", True),
        ("계약금만 내고 중도금 내기 전에 해제했어요", "performed", False),
        ("계약서 썼으면 못 받나요?", "signed", None),
        ("집주인이 갑자기 안 팔겠대요", "quitter", "other"),
        ("집주인이 불친절해서 취소하고 싶어요", "quitter", "me"),
        ("매도인이 취소하면 두 배인가요?", "quitter", None),
        ("세입자가 취소하고 싶대요", "quitter", "other"),
        ("집주인이 환불은 못 하겠대요", "quitter", None),
        ("가계약금 보냈고 이튿날 나머지 계약금도 냈어요", "signed", None),
        ("주담대가 부결됐어요", "reason", "loan"),
        ("대출이 안 나오면 어떡하죠", "reason", None),
        ("대출 안 나오면 반환한다는 특약을 넣었어요", "loan_clause", "any"),
        ("대출 안 나오면 반환한다는 특약을 안 넣었어요", "loan_clause", "none"),
        ("중도금 5천만원을 이미 보냈어요", "performed", True),
        ("중도금은 아직 안 냈어요", "performed", False),
        ("계약금 3천 중 300만 보냈어요", "in_full", False),
        ("배액 상환 문자에 동의한 적 없어요", "promise", None),
        ("포기한다는 문자에 동의 안 했어요", "promise", None),
        ("가계약금 200만원 걸었어요", "provisional", 2_000_000),
    ],
)
def test_cues(text, name, value):
    wanted = list(read_matter("earnest_money").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(OWN + name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("7억에 계약하고 계약금 7천 넣었어요", "earnest_money_signed", True),
        ("세입자가 계약금 넣고 계약서까지 썼는데 취소한대요", "earnest_money_quitter", "other"),
        ("돈을 보냈는데 안 하려고요", "earnest_money_quitter", "me"),
        ("세입자가 계약금 1000만원 넣었어요", "earnest_money", 10_000_000),
        ("세입자가 가계약금 100만원 넣었어요", "earnest_money_provisional", 1_000_000),
        ("세입자가 계약금 1000만원 넣었어요", "earnest_money_provisional", None),
    ],
)
def test_facts_told_in_passing(text, name, value):
    wanted = list(read_matter("earnest_money").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value
