from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.tenant_renewal import REQUESTED, SPOKE, TIMING, UNTOLD, WISH, decide
from tests.matters.cases import TODAY, known

STAY, LEAVE = {WISH: "stay"}, {WISH: "leave"}
AHEAD, OPEN, CLOSED = ({"lease_end": day} for day in ("2027-07-01", "2027-04-20", "2027-02-10"))
TOLD = CLOSED | {"gave_notice": True}


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "general", "lease_end"),
        (AHEAD, "window_ahead", WISH),
        ({"lease_end": "2027-06-29"}, "window_open", WISH),
        ({"lease_end": "2027-03-01"}, "window_open", WISH),
        ({"lease_end": "2027-02-28"}, "probably_renewed", SPOKE),
        ({"lease_end": "2027-04"}, "window_open", WISH),
        (STAY, "stay_general", "lease_end"),
        (STAY | AHEAD | {REQUESTED: True}, "stay_ahead", "right_spent"),
        (STAY | OPEN | {"right_spent": False}, "stay_open", None),
        (STAY | OPEN | {"right_spent": True}, "no_right", SPOKE),
        (STAY | {"right_spent": True, "registered_landlord": True}, "registered_rental", None),
        (OPEN | {REQUESTED: True}, "requested", "right_spent"),
        (CLOSED | {REQUESTED: True, TIMING: "in_time"}, "requested", "right_spent"),
        (CLOSED | {SPOKE: False}, "silently_renewed", None),
        (CLOSED | {SPOKE: True}, "probably_renewed", TIMING),
        (CLOSED | {TIMING: "late"}, "silently_renewed", None),
        (CLOSED | {TIMING: "in_time"}, "missed", REQUESTED),
        ({"term_is_over": True}, "probably_renewed", SPOKE),
        (LEAVE, "leave_general", "lease_end"),
        (LEAVE | OPEN, "leave_notify", None),
        (OPEN | {"gave_notice": True}, "leave_told", None),
        (LEAVE | CLOSED, "leave_depends", "gave_notice"),
        (LEAVE | CLOSED | {"gave_notice": False}, "leave_renewed", None),
        (LEAVE | CLOSED | {TIMING: "in_time"}, "leave_told", None),
        (TOLD | {UNTOLD: True}, "leave_renewed", None),
        (TOLD, "leave_depends", "notice_date"),
        (TOLD | {"notice_date": "2026-12-09"}, "leave_told", None),
        (TOLD | {"notice_date": "2026-12-10"}, "leave_depends", None),
        (TOLD | {"notice_date": "2026-12-11"}, "leave_late", None),
        (TOLD | {"notice_date": "2026-12"}, "leave_depends", "notice_date"),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(known("tenant", **facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask)


@pytest.mark.parametrize("wish", [{}, STAY, LEAVE])
def test_the_last_day_is_disputed(wish):
    case = known("tenant", today=date(2027, 2, 20), **OPEN, **wish)
    assert decide(case).verdict == "window_last_day"


def test_dates():
    values = decide(known("tenant", **TOLD, notice_date="2026-12-20")).values
    assert values["deadline"] == date(2026, 12, 9)
    assert values["ends_on"] == date(2027, 3, 20)
    assert values["next_end"] == date(2029, 2, 10)
    assert "next_end" not in decide(known("tenant", **CLOSED, lease_term=12)).values


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("2년 더 살고 싶어요", WISH, "stay"),
        ("이사 갈 생각은 없어요", WISH, "stay"),
        ("만기에 나가려고요", WISH, "leave"),
        ("연장 안 하려고 합니다", WISH, "leave"),
        ("안 나가려고요", WISH, None),
        ("나가고 싶으면 언제 말해요?", WISH, None),
        ("더 살겠다고 문자 보냈어요", REQUESTED, True),
        ("갱신 요구는 아직 안 했어요", REQUESTED, False),
        ("집주인이 아무 말이 없어요", SPOKE, False),
        ("집주인이 아무 말 없으면요?", SPOKE, None),
        ("나간다고 말하는 걸 깜빡했어요", UNTOLD, True),
        ("나간다는 말을 아직 못 했는데", UNTOLD, True),
        ("이사 가고 싶은데 저도 아직 말 안 했어요", UNTOLD, True),
        ("더 살고 싶은데 저도 아직 말 안 했어요", UNTOLD, None),
        ("서로 말없이 지나갔어요", SPOKE, False),
        ("집주인이 나가래요", SPOKE, True),
        ("나가라고 하면 어떡해요?", SPOKE, None),
        ("만기 한 달 전에 갑자기 나가래요", TIMING, "late"),
        ("만기 석 달 전에 집주인이 나가라고 했어요", TIMING, "in_time"),
    ],
)
def test_cues(text, name, value):
    wanted = list(read_matter("tenant_renewal").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("facts", "ends"),
    [
        (CLOSED | {"notice_date": "2027-01-04"}, date(2027, 4, 4)),
        (OPEN | {"notice_date": "2027-02-20"}, None),
        (OPEN | {"notice_date": "2027-02-21"}, date(2027, 5, 21)),
        ({"lease_end": "2027-04", "notice_date": "2027-01-04"}, None),
        (CLOSED | {"notice_date": "2026-12-20"}, None),
    ],
)
def test_a_planned_notice_has_its_own_end_only_if_it_is_late(facts, ends):
    assert decide(known("tenant", **LEAVE, **facts)).values.get("if_told_then") == ends


@pytest.mark.parametrize(
    ("facts", "values"),
    [
        (CLOSED, {"if_told_today": date(2027, 3, 31)}),
        (OPEN, {"if_told_today": date(2027, 4, 20)}),
        (CLOSED | {"notice_date": "2026-11-30"}, {"if_told_today": date(2027, 3, 31)}),
        (TOLD | {"notice_date": "2026-12-18"}, {"ends_on": date(2027, 3, 18)}),
        (TOLD, {}),
    ],
)
def test_a_request_to_renew_is_not_undone_by_a_wish_to_leave(facts, values):
    ruling = decide(known("tenant", **LEAVE, **facts, **{REQUESTED: True}))
    assert (ruling.verdict, ruling.values) == ("leave_after_request", values)


def test_no_end_is_named_that_may_fall_before_a_vague_expiry():
    ruling = decide(known("tenant", **LEAVE, lease_end="2027-05", **{REQUESTED: True}))
    assert (ruling.verdict, ruling.values) == ("leave_after_request", {})


@pytest.mark.parametrize(
    ("end", "days"),
    [
        ("2027-05", (date(2026, 12, 1), date(2027, 2, 28))),
        ("2027-02", (None, None)),
        ("2027-05-20", (None, None)),
    ],
)
def test_an_expiry_known_by_month_has_days_that_are_sure(end, days):
    values = decide(known("tenant", lease_end=end)).values
    assert (values.get("sure_from"), values.get("sure_by")) == days


def test_the_cap_is_put_in_figures():
    values = decide(known("tenant", deposit=200_000_000, rent=0)).values
    assert (values["max_deposit"], values.get("max_rent")) == (210_000_000, None)
