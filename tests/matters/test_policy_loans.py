import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.policy_loans import decide
from bokdeok.matters.wording import Standing
from tests.matters.cases import TODAY, known

STAGE, CLAUSE = "policy_loans_stage", "policy_loans_refund_clause"
REFUSES, SME = "policy_loans_landlord_refuses", "policy_loans_sme"


@pytest.mark.parametrize(
    ("side", "facts", "verdict", "ask"),
    [
        ("tenant", {}, "terms", STAGE),
        ("tenant", {STAGE: "looking", "homes_owned": 0}, "terms", "income"),
        ("tenant", {STAGE: "looking", "income": 50_000_000}, "terms", "age"),
        ("tenant", {STAGE: "looking", "income": 50_000_000, "age": 40}, "terms", "deposit"),
        ("tenant", {"price": 400_000_000}, "terms", "deposit"),
        ("buyer", {"married": False, "price": 300_000_001}, "single_household", None),
        ("buyer", {"married": False, "age": 29}, "single_household", None),
        ("buyer", {"married": False, "age": 30, "price": 300_000_000}, "terms", STAGE),
        ("tenant", {"income": 50_000_001}, "over_income", "newborn"),
        ("tenant", {"income": 60_000_000, "children": 2}, "terms", "age"),
        ("tenant", {"income": 75_000_000, "newlywed": True}, "terms", "deposit"),
        ("buyer", {"income": 200_000_000, "newborn": True}, "terms", STAGE),
        ("buyer", {"income": 200_000_001, "newborn": True}, "over_income", None),
        ("tenant", {"income": 30_000_000, "spouse_income": 21_000_000}, "over_income", "newborn"),
        ("tenant", {"deposit": 300_000_000}, "terms", STAGE),
        ("tenant", {"deposit": 300_000_001}, "over_home_cap", "newborn"),
        ("tenant", {"deposit": 200_000_001, "place": "대구"}, "over_home_cap", "newborn"),
        ("buyer", {"price": 500_000_001}, "over_home_cap", "newborn"),
        ("tenant", {"homes_owned": 1}, "owns_home", None),
        ("buyer", {STAGE: "signed"}, "apply_now", None),
        ("buyer", {"product": "bogeumjari"}, "bogeumjari", None),
        ("buyer", {STAGE: "refused"}, "refused", CLAUSE),
        ("tenant", {STAGE: "refused", CLAUSE: True}, "refused_with_clause", None),
        ("tenant", {STAGE: "refused", CLAUSE: False}, "refused_without_clause", None),
        ("tenant", {REFUSES: True, STAGE: "signed"}, "landlord_refuses", None),
        ("tenant", {STAGE: "extending", "income": 90_000_000}, "extending", None),
        ("tenant", {STAGE: "moving", SME: True}, "moving", None),
        ("tenant", {SME: True}, "sme_closed", STAGE),
        ("buyer", {SME: True, REFUSES: True, STAGE: "extending"}, "terms", "income"),
    ],
)
def test_verdict(side, facts, verdict, ask):
    ruling = decide(known(side, **facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask)


@pytest.mark.parametrize(
    ("side", "facts", "name", "limit"),
    [
        ("tenant", {"age": 34}, "청년 버팀목", "1억 5,000만 원"),
        ("tenant", {"policy_loans_young": True}, "청년 버팀목", "1억 5,000만 원"),
        ("tenant", {"age": 35}, "일반 버팀목", "1억 2,000만 원(수도권 밖은 8,000만 원)"),
        ("tenant", {"product": "newborn_loan"}, "신생아 특례 버팀목", "2억 4,000만 원"),
        ("buyer", {"product": "beotimmok_youth"}, "일반 디딤돌", "2억 원"),
        ("buyer", {"first_home": True}, "생애최초 디딤돌", "2억 4,000만 원"),
        ("buyer", {"product": "didimdol_newlywed"}, "신혼 디딤돌", "3억 2,000만 원"),
    ],
)
def test_the_product_to_look_at(side, facts, name, limit):
    values = decide(known(side, **facts)).values
    assert (values["loan_name"], values["loan_cap"]) == (name, limit)


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("계약은 했는데 대출이 거절됐어요", STAGE, "refused"),
        ("대출이 거절됐으면 어떡하죠", STAGE, None),
        ("한도가 예전보다 줄었다는 얘기가 있어요", STAGE, None),
        ("버팀목 연장하려고요", STAGE, "extending"),
        ("목적물 변경하려고 해요", STAGE, "moving"),
        ("어제 계약서 썼어요", STAGE, "signed"),
        ("가계약금만 보냈어요", STAGE, None),
        ("전셋집 알아보는 중이에요", STAGE, "looking"),
        ("집주인이 동의를 안 해준대요", REFUSES, True),
        ("동의를 안 해주면요?", REFUSES, None),
        ("협조는 해준대요", REFUSES, False),
        ("대출 특약 넣었어요", CLAUSE, True),
        ("특약은 따로 없어요", CLAUSE, False),
        ("특약 없으면 어떻게 돼요?", CLAUSE, None),
        ("사회초년생인데 버팀목 되나요", "policy_loans_young", True),
        ("20대 후반 직장인이에요", "policy_loans_young", True),
        ("30대 후반이에요", "policy_loans_young", None),
        ("전세대출 알아보는 직장인입니다", STAGE, "looking"),
        ("모아둔 돈 5천이에요", "policy_loans_savings", 50_000_000),
        ("적금 50만원씩 넣어요", "policy_loans_savings", None),
        ("중기청 쓰고 있어요", SME, True),
    ],
)
def test_cues(text, name, value):
    wanted = list(read_matter("policy_loans").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("point", "facts", "words"),
    [
        (
            "limit",
            {"age": 26, "deposit": 120_000_000},
            "최대 9,600만 원이고, 내 돈이 적어도 2,400만 원",
        ),
        ("limit", {"age": 24, "deposit": 200_000_000}, "최대 1억 2,000만 원"),
        ("limit", {"deposit": 150_000_000}, "1억 500만 원(수도권 밖은 8,000만 원)"),
        ("limit", {"deposit": 250_000_000}, "수도권 밖은 보증금 상한 초과"),
        ("limit", {"deposit": 150_000_000, "income": 50_000_001}, "나오지 않습니다"),
        ("limit", {"product": "beotimmok_youth", "age": 35, "deposit": 100_000_000}, "비율까지만"),
        ("limit", {"age": 30, "price": 100_000_000}, "최대 8,000만 원"),
        (
            "limit",
            {"age": 30, "deposit": 100_000_000, "policy_loans_savings": 15_000_000},
            "500만 원이 모자",
        ),
        ("limit", {"age": 30, "deposit": 100_000_000, "cash": 20_000_000}, "채울 수 있습니다"),
        (
            "rate",
            {"age": 30, "deposit": 100_000_000, "income": 36_000_000, "place": "서울"},
            "2.5%",
        ),
        ("income", {"age": 30, "income": 36_000_000}, "5,000만 원 안입니다"),
        ("deadline", {"balance_date": "2027-02-20"}, "한 달쯤 전"),
        ("bank_limit", {"deposit": 300_000_000}, "2억 4,000만 원"),
        ("deadline", {"move_in_date": "2026-11-10"}, "2027년 2월 10일까지"),
        ("deadline", {"move_in_date": "2026-11-10", "balance_date": "2026-09-01"}, "지났습니다"),
        ("extension", {"lease_end": "2027-03-15"}, "2027년 2월 15일"),
    ],
)
def test_a_point_answers_for_this_case(point, facts, words):
    case = known("tenant", **facts)
    sayings = read_matter("policy_loans").points[point].says
    assert words in Standing(case, decide(case)).first_fitting(sayings).answer


@pytest.mark.parametrize(
    ("price", "name"), [(400_000_000, "bogeumjari_estimate"), (900_000_000, "bogeumjari_missed")]
)
def test_bogeumjari_has_its_own_figures(price, name):
    values = decide(known("buyer", product="bogeumjari", price=price)).values
    assert name in values
    assert "loan_estimate" not in values
