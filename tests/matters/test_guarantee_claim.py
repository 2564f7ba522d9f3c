"""A guarantee of the deposit: whether it can be joined, and when it can be claimed on."""

from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.guarantee_claim import decide
from tests.matters.cases import TODAY, known

AIM, INSURER = "guarantee_claim_aim", "guarantee_claim_insurer"
HALF, IN_TIME = "guarantee_claim_half_passed", "guarantee_claim_notice_in_time"
COVERED = {"has_guarantee": True}
TOLD, UNTOLD = COVERED | {IN_TIME: True}, COVERED | {"gave_notice": False}
READY = TOLD | {"term_is_over": True, "has_registered_right": True}


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "overview", AIM),
        ({AIM: "join"}, "join", HALF),
        ({AIM: "join", HALF: False}, "join", None),
        ({"has_guarantee": False, HALF: True}, "join_late", None),
        ({AIM: "join", "in_auction": True}, "no_cover", None),
        ({AIM: "claim", "has_guarantee": False}, "no_cover", None),
        ({AIM: "join_refused", "has_guarantee": False}, "join_refused", None),
        (READY | {AIM: "claim_refused"}, "claim_refused", None),
        (COVERED, "claim_steps", IN_TIME),
        (TOLD, "claim_steps", "term_is_over"),
        (COVERED | {"is_resident": False}, "cover_at_risk", "has_registered_right"),
        (COVERED | {"in_auction": True}, "auction", None),
        (UNTOLD | {"lease_end": "2027-03"}, "notice_first", "lease_end"),
        (UNTOLD | {"lease_end": "2027-03-10", "today": date(2027, 1, 10)}, "notice_first", None),
        (UNTOLD | {"lease_end": "2027-03-10", "today": date(2027, 1, 11)}, "notice_missed", None),
        (COVERED | {IN_TIME: False, "term_is_over": True}, "notice_missed", None),
        (TOLD | {"lease_end": "2027-02-14"}, "before_the_end", None),
        (TOLD | {"term_is_over": True}, "register_first", "has_registered_right"),
        (READY | {"is_resident": False}, "claim", "lease_end"),
        (READY | {"lease_end": "2026-11-29"}, "claim", INSURER),
        (READY | {"lease_end": "2026-11-30", INSURER: "hug"}, "claim_soon", None),
        (READY | {INSURER: "sgi"}, "ask_the_insurer", None),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(known("tenant", **facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask)


def test_a_claim_opens_the_day_after_the_wait():
    case = known("tenant", lease_end="2026-12-10", **READY)
    assert decide(case).values == {"claim_from": date(2027, 1, 11)}


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("보증보험 가입하려고요", AIM, "join"),
        ("가입하려고 했는데 가입이 안 된대요", AIM, "join_refused"),
        ("지금이라도 보증보험 가입할 수 있나요?", AIM, "join"),
        ("이제라도 보험 들면 안 되나요", AIM, "join"),
        ("8월에 나간다고 문자했어요", "guarantee_claim_told", "2026-08-01"),
        ("가입 거절되면 어떡해요", AIM, None),
        ("이행청구 하려고요", AIM, "claim"),
        ("이행청구 했는데 지급 거절됐어요", AIM, "claim_refused"),
        ("지급 거절됐을 때는요?", AIM, None),
        ("허그 들어놨어요", INSURER, "hug"),
        ("서울보증에 가입했어요", INSURER, "sgi"),
        ("허그 가입했는지 모르겠어요", INSURER, None),
        ("집주인이 보증보험 들었대요", INSURER, "landlord"),
        ("절반이 벌써 지났어요", HALF, True),
        ("절반은 아직 안 지났어요", HALF, False),
        ("입주한 지 한 달 됐어요", HALF, False),
        ("만기 3개월 전에 나간다고 문자해서 답장 받았어요", IN_TIME, True),
        ("통보 기한을 놓쳤어요", IN_TIME, False),
    ],
)
def test_reading(text, name, value):
    wanted = list(read_matter("guarantee_claim").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("facts", "days"),
    [
        ({"lease_start": "2026-01-01"}, {"join_by": "2026년 12월 31일"}),
        ({"lease_start": "2025-12-31"}, {"join_closed": "2026년 12월 30일"}),
        ({"move_in_date": "2026-09-10", "lease_term": 12}, {"join_by": "2027년 3월 9일"}),
        ({"move_in_date": "2023-01-10"}, {}),
        ({"lease_start": "2026-09-10", HALF: True}, {}),
    ],
)
def test_last_day_to_join(facts, days):
    values = decide(known("tenant", **{AIM: "join"}, **facts)).values
    assert {name: values[name] for name in ("join_by", "join_closed") if name in values} == days


@pytest.mark.parametrize(("insurer", "day"), [("hug", date(2027, 3, 21)), ("sgi", None)])
def test_first_day_to_claim_is_known_before_the_end(insurer, day):
    case = known("tenant", lease_end="2027-02-20", **{INSURER: insurer, IN_TIME: True})
    assert decide(case).values.get("claim_from") == day


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        (
            {"notice_date": "2026-08", "lease_end": "2026-11-30"},
            "register_first",
            "has_registered_right",
        ),
        (
            {"notice_date": "2026-09", "lease_end": "2026-12-15", IN_TIME: False},
            "register_first",
            "has_registered_right",
        ),
        (
            {"notice_date": "2026-11", "lease_end": "2027-06-30", IN_TIME: False},
            "notice_first",
            None,
        ),
        ({"notice_date": "2026-10", "lease_end": "2027-01-31"}, "before_the_end", None),
        ({"notice_date": "2026-12", "lease_end": "2027-01-31"}, "notice_missed", None),
        ({"notice_date": "2026-11", "lease_end": "2027-01-15"}, "claim_steps", IN_TIME),
        ({"notice_date": "2026-12-05", "lease_end": "2026-11-30"}, "claim_steps", IN_TIME),
        ({"guarantee_claim_told": "2026-10", "lease_end": "2027-01-31"}, "before_the_end", None),
        ({"notice_date": "2026-08"}, "claim_steps", "lease_end"),
    ],
)
def test_the_date_of_the_notice_settles_its_timing(facts, verdict, ask):
    ruling = decide(known("tenant", **COVERED, **facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask)


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({"term_is_over": True}, "join_over", None),
        ({"term_is_over": True, "lease_stage": "silent"}, "join", HALF),
        ({"lease_end": "2027-03"}, "join_late", None),
        ({"lease_end": "2027-09"}, "join", HALF),
        ({"lease_start": "2026-03-01"}, "join", None),
    ],
)
def test_the_term_settles_whether_it_is_too_late_to_join(facts, verdict, ask):
    ruling = decide(known("tenant", **{AIM: "join"}, **facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask)
