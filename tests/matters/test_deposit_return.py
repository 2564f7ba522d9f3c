from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.deposit_return import AGREED_END, MOVED, NOTICE, REGISTRATION, REPAID, decide
from bokdeok.matters.wording import Standing
from tests.matters.cases import TODAY, known

MATTER = read_matter("deposit_return")
ENDED = {"lease_end": "2026-11-30", NOTICE: "in_time"}


def told(notice, end, **more):
    return {"notice_date": notice, "lease_end": end, **more}


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "general", "lease_end"),
        ({"term_is_over": True}, "probably_ended", NOTICE),
        ({"term_is_over": True, "lease_end": "2027-10-31"}, "probably_ended", NOTICE),
        ({NOTICE: "late", "notice_date": "2027-03-01"}, "notice_running", None),
        (ENDED | {"lease_end": "2026-12-31"}, "due_at_end", None),
        ({"lease_end": "2027-01-01"}, "before_end", NOTICE),
        (ENDED, "ended", "has_guarantee"),
        (ENDED | {"has_guarantee": False}, "ended", MOVED),
        (ENDED | {"has_guarantee": False, "still_living": True}, "ended", None),
        (ENDED | {"lease_end": "2027-01-01"}, "due_at_end", None),
        (ENDED | {"notice_date": "2026-12-10"}, "ended", "has_guarantee"),
        (told("2026-09-29", "2026-11-30"), "ended", "has_guarantee"),
        (told("2026-09-30", "2026-11-30"), "borderline", None),
        (told("2026-10-01", "2026-11-30"), "notice_running", None),
        (told("2026-08", "2026-11-30"), "ended", "has_guarantee"),
        (told("2026-09", "2026-11-15"), "probably_ended", NOTICE),
        (told("2026-09-20", "2026-10-31"), "ending_disputed", None),
        (told("2026-08-20", "2026-09-15"), "ended_after_notice", "has_guarantee"),
        (told("2026-12-10", "2026-11-30"), "probably_ended", NOTICE),
        (told("2026-12-10", "2026-11-30", gave_notice=True), "notice_running", None),
        (told("2026-08-20", "2027-09-30"), "due_at_end", None),
        (
            told("2026-08-20", "2027-09-30", lease_stage="by_right"),
            "ended_after_notice",
            "has_guarantee",
        ),
        ({"lease_stage": "silent"}, "notice_running", "notice_date"),
        ({"gave_notice": False}, "give_notice", "lease_end"),
        ({"gave_notice": False, "lease_end": "2027-03-01"}, "give_notice", None),
        ({"gave_notice": False, "lease_end": "2027-02-28"}, "renewed", None),
        ({NOTICE: "agreed"}, "agreed", AGREED_END),
        ({AGREED_END: "2027-01-01"}, "agreed", None),
        ({AGREED_END: "2026-12-15"}, "ended", "has_guarantee"),
        (ENDED | {MOVED: True}, "moved_out", REGISTRATION),
        ({REGISTRATION: "applied"}, "applied", "has_guarantee"),
        ({REGISTRATION: "applied", MOVED: True}, "moved_out", None),
        ({REGISTRATION: "registered", MOVED: True}, "registered", "has_guarantee"),
        (ENDED | {"in_auction": True}, "auction", None),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(known("tenant", **facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask)


def test_late_notice_moves_the_end():
    values = decide(known("tenant", **told("2026-11-10", "2026-12-10"))).values
    assert values == {"ends_on": date(2027, 2, 10), "ends_at_latest": date(2027, 3, 10)}


@pytest.mark.parametrize(
    ("facts", "owed", "suit", "order"),
    [
        ({"deposit": 1_000_000}, 1_000_000, 5_000, 1_000),
        ({"deposit": 50_000_000}, 50_000_000, 230_000, 23_000),
        ({"deposit": 200_000_000}, 200_000_000, 855_000, 85_500),
        ({"deposit": 200_000_000, REPAID: 100_000_000}, 100_000_000, 455_000, 45_500),
        ({"deposit": 200_000_000, "unpaid_deposit": 12_345_000}, 12_345_000, 60_500, 6_000),
    ],
)
def test_stamps_follow_what_is_owed(facts, owed, suit, order):
    values = decide(known("tenant", **facts)).values
    assert (values["owed"], values["suit_stamp"], values["order_stamp"]) == (owed, suit, order)


def answer(point, **facts):
    case = known("tenant", **facts)
    return Standing(case, decide(case)).first_fitting(MATTER.points[point].says).answer


def test_interest_is_on_what_is_left():
    said = answer("interest_amount", deposit=200_000_000, **{REPAID: 80_000_000})
    assert "한 해 600만 원, 한 달 약 50만 원" in said and "1,440만 원" in said


@pytest.mark.parametrize(("deposit", "is_small"), [(30_000_000, True), (30_000_001, False)])
def test_a_small_claim_ends_at_the_limit(deposit, is_small):
    assert ("쓸 수 없습니다" not in answer("small_sum", deposit=deposit)) == is_small


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        (ENDED, "지금 바로"),
        ({"lease_end": "2027-02-10", NOTICE: "in_time"}, "아직은 안 되고"),
        ({"term_is_over": True, NOTICE: "none"}, "아직은 신청할 수 없습니다"),
        ({REGISTRATION: "applied"}, "다시 낼 필요가 없습니다"),
    ],
)
def test_whether_the_right_can_be_registered_yet(facts, words):
    assert words in answer("registration_when", **facts)


@pytest.mark.parametrize("verdict", MATTER.verdicts)
def test_moving_is_warned_against_until_the_right_is_registered(verdict):
    warned = [saying.when["verdict"] for saying in MATTER.points["moving_out_unprotected"].says]
    covered = {name for each in warned for name in ([each] if isinstance(each, str) else each)}
    assert (verdict in covered) == (verdict != "registered")


def test_having_applied_is_no_protection():
    case = known("tenant", **{REGISTRATION: "applied"})
    says = MATTER.points["moving_out_unprotected"].says
    assert Standing(case, decide(case)).first_fitting(says).answer.startswith("아직 옮기지 마세요")


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("만기 3개월 전에 나간다고 문자 보냈어요", NOTICE, "in_time"),
        ("만기 한 달 전에야 나간다고 말씀드렸어요", NOTICE, "late"),
        ("만기 3개월 전에 말했어야 하나요?", NOTICE, None),
        ("만기 일주일 전에 집주인이 못 준다고 했어요", NOTICE, None),
        ("나간다는 말은 아직 안 했어요", NOTICE, "none"),
        ("12월 15일에 끝내기로 합의했어요", AGREED_END, "2026-12-15"),
        ("임차권등기 신청했어요", REGISTRATION, "applied"),
        ("임차권등기 결정문 받았어요", REGISTRATION, "applied"),
        ("임차권등기 완료됐어요", REGISTRATION, "registered"),
        ("임차권등기 신청했고 등기부에 올라온 거 확인했어요", REGISTRATION, "registered"),
        ("임차권등기 신청했는데 등기부에는 아직 안 올라왔어요", REGISTRATION, "applied"),
        ("임차권등기는 아직 안 했어요", REGISTRATION, "none"),
        ("임차권등기 하려고요", REGISTRATION, None),
        ("임차권등기 됐는지 어떻게 알아요?", REGISTRATION, None),
        ("임차권등기가 되면 이사해도 돼요?", REGISTRATION, None),
        ("전세 2억 중에 1억 5천만 돌려받았습니다", REPAID, 150_000_000),
        ("보증금 2억 중 5천만원을 못 받았어요", REPAID, None),
        ("보증금 2억이고 대출 1억 받았어요", REPAID, None),
        ("이미 이사했어요", MOVED, True),
        ("주소를 벌써 옮겼는데요", MOVED, True),
        ("주소 옮기려고요", MOVED, None),
        ("주소를 옮겼다면 어떻게 돼요?", MOVED, None),
        ("아직 이사는 안 했어요", MOVED, False),
    ],
)
def test_cues(text, name, value):
    fact = read(text, today=TODAY, wanted=list(MATTER.outline.facts)).facts.get(name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("소송 이겼는데 돈을 안 줘요", "deposit_return_won", True),
        ("지급명령이 확정됐어요", "deposit_return_won", True),
        ("승소했다면 어떻게 받아요", "deposit_return_won", None),
        ("친구는 소송에서 이겼어요", "deposit_return_won", None),
        ("12월 1일에 이사하고 열쇠 줬어요", MOVED, True),
    ],
)
def test_a_later_stage_is_read(text, name, value):
    fact = read(text, today=TODAY, wanted=list(MATTER.outline.facts)).facts.get(name)
    assert (fact and fact.value) == value


def test_a_judgment_settles_that_the_lease_has_ended():
    ruling = decide(known("tenant", deposit_return_won=True))
    assert (ruling.verdict, ruling.ask) == ("judgment", None)
