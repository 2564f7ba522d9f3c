"""Thresholds, and the cases in which a tool must ask, hedge or decline."""

import pytest

MAN = 10_000
ABSENT = None


def assert_figures(result, expected):
    figures = {figure.name: figure.value for figure in result.figures}
    assert {name: figures.get(name) for name in expected} == expected


# fmt: off
SOLD = {"deposit": 3000 * MAN, "contract_date": "2022-05-01", "fraud_suspected": True, "auction_ended": True}
FOUND = [
    ("rent_increase", {"deposit": 10_000 * MAN, "new_deposit": 10_500 * MAN}, {"within_cap": True}),
    ("rent_increase", {"deposit": 10_000 * MAN, "new_deposit": 10_500 * MAN + 1}, {"within_cap": False}),
    ("rent_increase", {"deposit": 10_000 * MAN, "as_of": "2015-01-01"}, {"max_deposit": 10_500 * MAN}),
    ("rent_increase", {"deposit": 20_000 * MAN, "rent": 20 * MAN, "raise_rate": 10}, {"within_cap": ABSENT}),
    ("rent_increase", {"deposit": 10_000 * MAN, "right_spent": True}, {"max_deposit": ABSENT, "cap_applies": False}),
    ("rent_increase", {"last_raise_date": "2025-12-24"}, {"increase_allowed": True}),
    ("rent_increase", {"last_raise_date": "2025-12-25"}, {"increase_allowed": ABSENT}),
    ("rent_increase", {"last_raise_date": "2025-12-26"}, {"increase_allowed": False}),
    ("renewal_window", {"lease_end": "2027-02-26"}, {"in_window": True}),
    ("renewal_window", {"lease_end": "2027-02-25"}, {"in_window": ABSENT, "on_disputed_day": True}),
    ("renewal_window", {"lease_end": "2027-02-24"}, {"in_window": False}),
    ("renewal_window", {"lease_end": "2027-06-25"}, {"in_window": ABSENT, "on_disputed_day": True}),
    ("renewal_window", {"lease_end": "2022-12-20", "contract_date": "2020-12-09"}, {"nominal_deadline": "2022-11-20"}),
    ("renewal_window", {"lease_end": "2022-12-20", "contract_date": "2020-12-10"}, {"nominal_deadline": "2022-10-20"}),
    ("renewal_window", {"lease_end": "2027-04-20", "contract_date": "2019-04-01"}, {"nominal_deadline": "2027-02-20"}),
    ("termination_date", {"notice_date": "2026-12-01", "lease_stage": "first_term"}, {"ends_on": ABSENT}),
    ("small_tenant", {"place": "서울", "deposit": 16_500 * MAN, "has_mortgage": False}, {"top_priority_amount": 5500 * MAN}),
    ("small_tenant", {"place": "서울", "deposit": 16_500 * MAN + 1}, {"top_priority_amount": 0}),
    ("small_tenant", {"place": "광주광역시", "deposit": 8000 * MAN, "mortgage_date": "2026-07-01"},
     {"top_priority_amount": ABSENT, "top_priority_amount_metropolitan": 2800 * MAN, "top_priority_amount_elsewhere": 0}),
    ("auction_distribution", {"deposit": 20_000 * MAN, "price": 20_000 * MAN},
     {"tenant_receives": ABSENT, "tenant_receives_estimated": 14_000 * MAN}),
    ("auction_distribution", {"deposit": 20_000 * MAN, "distributable": 30_000 * MAN, "is_resident": False}, {"tenant_receives": 0}),
    ("lease_report", {"deposit": 6000 * MAN + 1}, {"must_report": True}),
    ("lease_report", {"rent": 30 * MAN + 1}, {"must_report": True}),
    ("lease_report", {"deposit": 9000 * MAN, "contract_date": "2021-05-31"}, {"must_report": False}),
    ("lease_report", {"deposit": 9000 * MAN, "contract_date": "2021-06-01"}, {"must_report": True}),
    ("lease_report", {"deposit": 9000 * MAN, "place": "홍천군"}, {"must_report": ABSENT}),
    ("deposit_guarantee", {"official_price": 10_000 * MAN, "deposit": 12_600 * MAN}, {"eligible": True}),
    ("deposit_guarantee", {"official_price": 10_000 * MAN, "deposit": 12_600 * MAN + 1}, {"eligible": False, "excess_total": 1}),
    ("deposit_guarantee", {"price": 50_000 * MAN, "deposit": 100 * MAN, "mortgage_amount": 27_000 * MAN}, {"eligible": True}),
    ("deposit_guarantee", {"price": 50_000 * MAN, "mortgage_amount": 27_000 * MAN + 1}, {"eligible": False, "max_deposit": 0}),
    ("deposit_guarantee", {"price": 90_000 * MAN, "deposit": 30_000 * MAN, "place": "광주"}, {"eligible": True, "max_deposit": ABSENT}),
    ("deposit_guarantee", {"price": 40_000 * MAN, "deposit": 100 * MAN, "lease_start": "2025-12-26"}, {"eligible": True}),
    ("deposit_guarantee", {"price": 40_000 * MAN, "deposit": 100 * MAN, "lease_start": "2025-12-25"}, {"eligible": False}),
    ("fraud_support", {"deposit": 3000 * MAN, "contract_date": "2025-05-31"}, {"eligible": ABSENT, "support": 1000 * MAN}),
    ("fraud_support", {"deposit": 3000 * MAN, "contract_date": "2025-06-01"}, {"eligible": False, "support": ABSENT}),
    ("fraud_support", {"deposit": 70_000 * MAN}, {"eligible": ABSENT}),
    ("fraud_support", SOLD, {"eligible": ABSENT}),
    ("fraud_support", SOLD | {"has_fixed_date": False, "many_victims": False}, {"eligible": ABSENT}),
    ("fraud_support", SOLD | {"has_registered_right": True, "many_victims": True}, {"eligible": True}),
    ("fraud_support", {"deposit": 70_000 * MAN + 1}, {"eligible": False}),
    ("fraud_support", {"deposit": 3000 * MAN, "as_of": "2026-11-12"}, {"support": ABSENT}),
    ("fraud_support", {"deposit": 3000 * MAN, "as_of": "2026-11-13"}, {"support": 1000 * MAN}),
]
ASKED = [
    ("rent_increase", {"deposit": 500 * MAN, "deal": "wolse"}, "rent"),
    ("rent_increase", {"deposit": 500 * MAN, "new_deposit": 600 * MAN, "deposit_raise": 50 * MAN}, "new_deposit"),
    ("rent_conversion", {"deposit": 500 * MAN, "converted_deposit": 600 * MAN}, "converted_deposit"),
    ("renewal_window", {"lease_end": "2022-06-30", "notice_date": "2022-05-15"}, "contract_date"),
    ("termination_date", {"lease_end": "2027-10-01", "notice_date": "2026-12-01"}, "lease_stage"),
    ("priority_dates", {"resident_date": "2026-01-05", "mortgage_date": "2026-02-02"}, "fixed_date"),
    ("small_tenant", {"place": "서울", "deposit": 9000 * MAN}, "mortgage_date"),
    ("small_tenant", {"place": "남양주", "deposit": 9000 * MAN, "has_mortgage": False}, "place"),
    ("auction_distribution", {"deposit": 9000 * MAN, "winning_bid": 9000 * MAN, "mortgage_amount": 9000 * MAN}, "tenant_rank"),
    ("auction_distribution",
     {"deposit": 9000 * MAN, "winning_bid": 9000 * MAN, "mortgage_amount": 9000 * MAN, "tenant_rank": "later"}, "place"),
    ("late_interest", {"deposit": 900 * MAN, "handover_date": "2026-05-02", "repaid_date": "2026-05-01"}, "repaid_date"),
    ("lease_report", {"deposit": 900 * MAN}, "rent"),
    ("deposit_guarantee", {"price": 90_000 * MAN, "deposit": 60_000 * MAN}, "place"),
    ("fraud_support", {"deposit": 900 * MAN, "recovered": 901 * MAN}, "recovered"),
]
DECLINED = [
    ("rent_increase", {"rent": 100 * MAN, "home_type": "non_housing"}),
    ("rent_conversion", {"converted_deposit": 900 * MAN, "conversion_date": "2019-10-15"}),
    ("false_move_in_damages", {"deposit": 9000 * MAN, "sold_instead": True}),
    ("false_move_in_damages", {"deposit": 9000 * MAN, "refusal_date": "2020-07-30"}),
    ("small_tenant", {"place": "서울", "deposit": 300 * MAN, "mortgage_date": "1990-02-18"}),
]
# fmt: on


@pytest.mark.parametrize(("tool", "facts", "expected"), FOUND)
def test_figures_at_the_edges(run, tool, facts, expected):
    result = run(tool, **facts)
    assert result.outcome == "found"
    assert_figures(result, expected)


@pytest.mark.parametrize(("tool", "facts", "missing"), ASKED)
def test_asks_for_what_decides_the_answer(run, tool, facts, missing):
    assert run(tool, **facts).missing == missing


@pytest.mark.parametrize(("tool", "facts"), DECLINED)
def test_gives_no_figure_without_a_rule(run, tool, facts):
    result = run(tool, **facts)
    assert (result.outcome, result.figures) == ("unavailable", [])


def test_tables_that_were_only_tried_do_not_make_an_estimate(run):
    result = run("auction_distribution", deposit=30_000 * MAN, distributable=20_000 * MAN)
    assert (result.is_estimate, result.caveats) == (False, [])


def test_damages_with_no_new_lease_are_conditional(run):
    message = run("false_move_in_damages", deposit=300_000_000).message
    assert message.index("임대한 경우에만") < message.index("적어도")


def test_a_rise_of_the_cap_opens_with_both_ceilings(run):
    result = run("rent_increase", deposit=10_000_000, rent=500_000, raise_rate=5)
    most = next(figure.value for figure in result.figures if figure.name == "max_rent")
    opening = result.message.split("다. ")[0]
    assert most > 525_000
    assert all(words in opening for words in ("월세만", "525,000원", "렌트홈", f"{most:,}원"))
