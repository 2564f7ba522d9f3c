"""Conversions and delays that involve a rise, or only a part of the deposit."""

EOK = 10**8


def figures(result):
    return {figure.name: figure.value for figure in result.figures}


def test_a_conversion_with_a_rise_agrees_with_the_increase_cap(run):
    terms = {"as_of": "2026-12-25", "deposit": 4 * EOK, "new_deposit": 3 * EOK}
    expected = figures(run("rent_increase", **terms))
    assert expected["max_rent"] == 525_000
    assert figures(run("rent_conversion", raise_rate=5, **terms)) == expected
    assert figures(run("rent_conversion", with_raise=True, **terms)) == expected
    assert figures(run("rent_conversion", raise_rate=3, **terms))["rent_at_asked_rate"] == 490_000


def test_a_rise_needs_the_whole_deposit(run):
    assert run("rent_conversion", converted_deposit=EOK, raise_rate=5).missing == "deposit"


def test_a_part_is_not_taken_for_the_whole(run):
    half = run("rent_conversion", deposit=2 * EOK, converted_share=50)
    assert figures(half) == figures(run("rent_conversion", converted_deposit=EOK))
    assert run("rent_conversion", deposit=EOK, converts_part=True).missing == "converted_deposit"


def test_going_over_to_jeonse_gives_only_a_deposit(run):
    found = figures(run("rent_increase", deposit=EOK, rent=700_000, new_rent=0))
    assert "max_deposit" in found
    assert not {"max_rent", "within_cap"} & set(found)


def test_interest_runs_on_the_unpaid_part(run):
    expected = figures(run("late_interest", deposit=EOK, days_late=73))
    for part in ({"unpaid_deposit": EOK}, {"repaid_on_time": 2 * EOK}):
        assert figures(run("late_interest", deposit=3 * EOK, days_late=73, **part)) == expected


def test_a_later_fixed_date_is_asked_for(run):
    result = run("priority_dates", resident_date="2026-03-02", fixed_later=True)
    assert result.missing == "fixed_date"
