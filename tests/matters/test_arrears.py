import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.arrears import decide
from bokdeok.matters.catalogue import read_matter
from tests.matters.cases import TODAY, known

RENT = 500_000


def named(name):
    return name if name in (None, "rent", "deposit") else f"arrears_{name}"


def own(facts):
    return {named(name): value for name, value in facts.items()}


@pytest.mark.parametrize(
    ("kind", "facts", "verdict", "ask"),
    [
        ("home", {}, "rule", "months"),
        ("home", {"amount": 2 * RENT}, "rule", "rent"),
        ("home", {"months": 1}, "too_little", None),
        ("home", {"months": 2}, "may_terminate", "terminated"),
        ("home", {"amount": 2 * RENT, "rent": RENT}, "may_terminate", "terminated"),
        ("home", {"amount": 2 * RENT - 1, "rent": RENT, "months": 4}, "too_little", None),
        ("home", {"months": 2, "consecutive": False, "terminated": False}, "may_terminate", None),
        ("shop", {"months": 2}, "too_little", None),
        ("shop", {"months": 3}, "may_terminate", "terminated"),
        ("shop", {"amount": 3 * RENT - 1, "rent": RENT}, "too_little", None),
        ("registered_rental", {"months": 2}, "too_little", None),
        ("registered_rental", {"months": 3}, "may_terminate", "consecutive"),
        ("registered_rental", {"months": 3, "consecutive": True}, "may_terminate", "terminated"),
        ("registered_rental", {"months": 4, "consecutive": False}, "not_consecutive", None),
        ("home", {"months": 2, "terminated": True}, "terminated", None),
        ("shop", {"months": 2, "terminated": True}, "notice_in_doubt", None),
        ("home", {"months": 3, "paid_up": True}, "paid_up", "terminated"),
        ("home", {"paid_up": True, "terminated": True}, "paid_and_notified", None),
        ("home", {"occupancy": "vanished"}, "vanished", "months"),
        ("home", {"occupancy": "handed_back"}, "only_money_left", "amount"),
    ],
)
def test_verdict(kind, facts, verdict, ask):
    ruling = decide(known("landlord", kind=kind, **own(facts)))
    assert (ruling.verdict, ruling.ask) == (verdict, named(ask))


@pytest.mark.parametrize(
    ("deposit", "rest"),
    [
        (5_000_000, {"deposit_left": 3_000_000, "months_covered": "6개월 치"}),
        (2_400_000, {"deposit_left": 400_000}),
        (1_500_000, {"shortfall": 500_000}),
    ],
)
def test_figures(deposit, rest):
    case = known("tenant", kind="shop", rent=RENT, deposit=deposit, arrears_amount=2_000_000)
    expected = {"periods": "석 달 치", "threshold": 1_500_000, "owed": 2_000_000, **rest}
    assert decide(case).values == expected


def test_whole_months_in_arrears_are_taken_from_the_deposit():
    case = known("landlord", rent=450_000, deposit=5_000_000, arrears_months=5)
    assert decide(case).values["deposit_left"] == 2_750_000


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("월세를 넉달째 안줘요", {"months": 4, "consecutive": True}),
        ("석 달 치 밀렸어요", {"months": 3}),
        ("밀린 지 5개월 됐어요", {"months": 5}),
        ("두 달 밀리면 해지되나요", {}),
        ("관리비 석 달 밀렸어요", {}),
        ("계약은 6개월 남았어요", {}),
        ("월세 150만원이 밀렸어요", {"amount": 1_500_000}),
        ("지금까지 240만원 밀렸습니다", {"amount": 2_400_000}),
        ("밀린 월세가 총 300입니다", {"amount": 3_000_000}),
        ("월세 50만원 석 달 밀렸어요", {"rent": RENT, "months": 3}),
        ("월세 3개월치 150만원 밀렸어요", {"months": 3, "amount": 1_500_000}),
        (
            "보증금 500에 월세 50인데 200 밀렸어요",
            {"deposit": 5_000_000, "rent": RENT, "amount": 2_000_000},
        ),
        ("띄엄띄엄 냈어요", {"consecutive": False}),
        ("해지 통보는 이미 했어요", {"terminated": True}),
        ("해지 통보는 아직 안 했어요", {"terminated": False}),
        ("해지 내용증명 보냈는데 반송됐어요", {"terminated": False}),
        ("안 내면 해지하겠다고 했어요", {}),
        ("밀린 건 다 갚았어요", {"paid_up": True}),
        ("밀린 거 다 갚으면 되나요", {}),
        ("짐만 두고 잠적했어요", {"occupancy": "vanished"}),
        ("열쇠도 돌려받았어요", {"occupancy": "handed_back"}),
    ],
)
def test_cues(text, facts):
    stated = read(text, today=TODAY, wanted=read_matter("arrears").outline.facts).facts
    assert {name: fact.value for name, fact in stated.items()} == own(facts)


@pytest.mark.parametrize(("text", "months"), [("넉달째요", 4), ("석 달 치", 3)])
def test_a_short_reply_gives_the_months(text, months):
    wanted = read_matter("arrears").outline.facts
    reading = read(text, today=TODAY, wanted=wanted, awaiting="arrears_months")
    assert reading.facts["arrears_months"].value == months


@pytest.mark.parametrize(("amount", "gap"), [(900_000, 100_000), (2 * RENT, None)])
def test_how_far_the_arrears_are_from_ending_the_lease(amount, gap):
    case = known("tenant", rent=RENT, arrears_amount=amount)
    assert decide(case).values.get("below_threshold") == gap


@pytest.mark.parametrize("facts", [{"terminated": True}, {"occupancy": "handed_back"}])
def test_no_gap_is_given_after_a_notice_or_a_handover(facts):
    case = known("tenant", rent=RENT, arrears_amount=900_000, **own(facts))
    assert "below_threshold" not in decide(case).values


@pytest.mark.parametrize(
    ("text", "months"),
    [
        ("세입자가 10월, 11월, 12월 월세를 안 냈어요", 3),
        ("11월이랑 12월 월세가 안 들어왔어요", 2),
        ("9,10,11,12월분 밀렸습니다", 4),
        ("월세를 세 번 밀렸는데 나가래요", 3),
        ("2회 연속 월세를 안 냈어요", 2),
        ("세 번 밀린 적이 있어요", None),
        ("세 번 밀리면 해지되나요", None),
        ("월세를 세 번 늦게 냈어요", None),
        ("관리비를 세 번 안 냈어요", None),
        ("관리비 10월, 11월, 12월 안 냈어요", None),
        ("10월, 11월 월세를 안 냈다가 갚았어요", None),
    ],
)
def test_months_that_are_listed_or_counted(text, months):
    stated = read(text, today=TODAY, wanted=read_matter("arrears").outline.facts).facts
    assert (stated["arrears_months"].value if "arrears_months" in stated else None) == months


@pytest.mark.parametrize(
    ("text", "is_read"),
    [
        ("세입자가 10월부터 월세를 안 내요", True),
        ("월세가 10월부터 안 들어와요", True),
        ("10월부터 관리비를 안 내요", False),
        ("10월부터 살았어요", False),
    ],
)
def test_the_month_that_the_rent_stopped(text, is_read):
    stated = read(text, today=TODAY, wanted=read_matter("arrears").outline.facts).facts
    assert ("arrears_since" in stated) == is_read


@pytest.mark.parametrize(
    ("facts", "verdict", "most_left"),
    [
        ({"since": "2026-10"}, "may_terminate", 4_000_000),
        ({"since": "2026-11"}, "rule", 4_500_000),
        ({"since": "2027-02"}, "rule", None),
        ({"since": "2026-08", "months": 1}, "too_little", None),
        ({"since": "2026-08", "consecutive": False}, "rule", None),
    ],
)
def test_only_months_surely_due_are_counted_from_the_calendar(facts, verdict, most_left):
    ruling = decide(known("landlord", rent=RENT, deposit=5_000_000, **own(facts)))
    assert (ruling.verdict, ruling.values.get("most_left")) == (verdict, most_left)
