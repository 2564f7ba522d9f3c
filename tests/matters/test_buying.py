"""Whether a home can be bought: each limit from both sides, and the words that state the facts."""

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.buying import decide
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.wording import Standing
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.loans.shared import USUAL_LOAN_RATE, USUAL_TERM
from tests.matters.cases import TODAY, known

MAN = 10_000
# Tax after relief 440만, fee 264만 and stamp 15만; LTV allows 4억 2,000만.
FIRST = {"price": 60_000 * MAN, "place": "서울", "first_home": True}
EARNING = FIRST | {"income": 15_000 * MAN}
OWNER = {"place": "서울", "homes_owned": 1}


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "budget_first", "cash"),
        (EARNING | {"cash": 18_719 * MAN}, "within_reach", "buying_permit_zone"),
        (EARNING | {"cash": 18_718 * MAN}, "short", "buying_stage"),
        (FIRST | {"cash": 18_718 * MAN}, "short", "buying_stage"),
        (FIRST | {"cash": 18_719 * MAN}, "loan_decides", "income"),
        (FIRST | {"cash": 20_000 * MAN, "income": 5_000 * MAN}, "short", "buying_stage"),
        (
            FIRST | {"cash": 20_000 * MAN, "income": 5_000 * MAN, "spouse_income": 5_000 * MAN},
            "within_reach",
            "buying_permit_zone",
        ),
        (
            EARNING | {"cash": 20_000 * MAN, "credit_loan": 5_000 * MAN},
            "loan_decides",
            "buying_permit_zone",
        ),
        (
            EARNING | {"cash": 20_000 * MAN, "first_home": False, "homes_owned": 0},
            "short",
            "buying_stage",
        ),
        (EARNING | {"cash": 60_719 * MAN}, "cash_is_enough", "buying_permit_zone"),
        (EARNING | {"cash": 60_718 * MAN}, "within_reach", "buying_permit_zone"),
        (
            EARNING | {"cash": 100 * MAN, "home_type": "officetel"},
            "budget_first",
            "buying_permit_zone",
        ),
        ({"price": 60_000 * MAN, "cash": 20_000 * MAN}, "loan_decides", "place"),
        (OWNER | {"selling_old_home": False}, "no_loan_for_extra_home", "price"),
        (OWNER | {"selling_old_home": True}, "budget_first", "cash"),
        (OWNER | {"selling_old_home": False, "place": "대구"}, "budget_first", "cash"),
        ({"buying_permit_zone": True}, "permit_first", "cash"),
        ({"buying_permit_zone": True, "will_live_in": False}, "permit_needs_residence", None),
        ({"will_live_in": False, "place": "성남"}, "letting_out", "buying_permit_zone"),
        ({"will_live_in": False, "place": "대구"}, "letting_out", None),
        ({"buying_tenant": True}, "tenant_stays", "place"),
        ({"buying_stage": "signed"}, "before_closing", None),
        (FIRST | {"cash": 100 * MAN, "buying_stage": "signed"}, "short", None),
        ({"buying_stage": "closed"}, "after_closing", None),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(known("buyer", **facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask)


@pytest.mark.parametrize("cash", [1_000, 20_000, 70_000])
@pytest.mark.parametrize(("place", "is_raised"), [("성남 수정구", True), ("대구", False)])
def test_the_permit_is_raised_unasked_in_a_regulated_area(place, is_raised, cash):
    case = known("buyer", **EARNING | {"place": place, "cash": cash * MAN})
    ruling = decide(case)
    said = Standing(case, ruling).first_fitting(read_matter("buying").verdicts[ruling.verdict])
    assert ("토지거래허가" in said.answer) == is_raised


def test_it_assumes_the_loan_that_the_calculators_do():
    rules = Rulebook(TODAY)
    assert rules.number("buying.assumed_rate") == USUAL_LOAN_RATE
    assert rules.whole("buying.assumed_term") == USUAL_TERM


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("아직 계약 전이에요", "buying_stage", "looking"),
        ("가계약금 천만원 보냈어요", "buying_stage", "holding"),
        ("가계약금 1000만원 보냈어요", "buying_stage", "holding"),
        ("중도금까지 냈어요", "buying_stage", "signed"),
        ("계약서 썼고 어제 잔금 치렀어요", "buying_stage", "closed"),
        ("잔금은 아직 안 냈어요", "buying_stage", None),
        ("토허제 구역이래요", "buying_permit_zone", True),
        ("토지거래허가구역으로 묶여 있어요", "buying_permit_zone", True),
        ("토허구역은 아니래요", "buying_permit_zone", False),
        ("여기 토허구역이에요?", "buying_permit_zone", None),
        ("토지거래허가구역이라면 어떻게 해요", "buying_permit_zone", None),
        ("세입자가 살고 있대요", "buying_tenant", True),
        ("전세 낀 매물이에요", "buying_tenant", True),
        ("세입자가 살고 있는지 몰라요", "buying_tenant", None),
        ("지금 공실이래요", "buying_tenant", False),
        ("세입자 만기는 내년 8월 20일이에요", "buying_tenant_until", "2027-08-20"),
        ("우리 전세 만기는 3월 14일이에요", "buying_tenant_until", None),
        ("상속받은 지분은 작년에 다 팔았어요", "buying_share_disposed", True),
        ("상속받은 지분을 아직 갖고 있어요", "buying_share_disposed", False),
        ("상속 지분을 팔았으면 되나요?", "buying_share_disposed", None),
    ],
)
def test_cues(text, name, value):
    fact = read(text, today=TODAY, wanted=read_matter("buying").outline.facts).facts.get(name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("point", "facts", "words"),
    [
        ("letting_after_relief", {"purchase_date": "2026-10-20"}, "2029년 10월 20일까지"),
        (
            "letting_after_relief",
            {"purchase_date": "2026-10-20", "buying_tenant": True},
            "산 날부터 3년",
        ),
        ("tax_deadline", {"purchase_date": "2026-12-29"}, "2027년 3월 2일"),
        ("sitting_tenant", {"buying_tenant_until": "2027-08-20"}, "2027년 6월 19일까지"),
        ("sitting_tenant", {"buying_tenant_until": "2027-02-20"}, "2026년 12월 20일에 지나"),
        ("inherited_share", {"buying_share_disposed": False}, "받지 못합니다"),
        (
            "first_home_relief",
            {"buying_share_disposed": True, "first_home": False},
            "막히지는 않습니다",
        ),
        ("first_home_relief", {"first_home": True, "will_live_in": False}, "감면이 없습니다"),
        ("payments", FIRST, "6,000만 원"),
    ],
)
def test_a_point_answers_for_this_case(point, facts, words):
    case = known("buyer", **facts)
    sayings = read_matter("buying").points[point].says
    assert words in Standing(case, decide(case)).first_fitting(sayings).answer


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("4억에 매매 계약했고 잔금은 2월이에요", "buying_stage", "signed"),
        ("아파트 5억에 계약했어요", "buying_stage", "signed"),
        ("5억에 가계약했어요", "buying_stage", "holding"),
    ],
)
def test_a_fact_told_inside_a_story(text, name, value):
    wanted = list(read_matter("buying").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("point", "facts", "words"),
    [
        (
            "tax_deadline",
            {"balance_date": "2027-02-26", "purchase_date": "2026-12-20"},
            "2027년 4월 27일",
        ),
        ("gap", {"place": "서울 마포구", "home_type": "apartment"}, "가능성이 높고"),
    ],
)
def test_a_told_fact_is_applied(point, facts, words):
    case = known("buyer", **facts)
    sayings = read_matter("buying").points[point].says
    assert words in Standing(case, decide(case)).first_fitting(sayings).answer
