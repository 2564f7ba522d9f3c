from datetime import date

import pytest

from bokdeok.core.errors import NoRuleError
from bokdeok.korean.places import Place, all_places
from bokdeok.rules.dated import shipped_parameters
from bokdeok.rules.regions import is_capital_area, is_regulated, was_regulated
from bokdeok.rules.rulebook import Rulebook

MAPO = Place("서울", "", "마포구")
GURI = Place("경기", "구리시", "")


@pytest.mark.parametrize(
    ("place", "day", "expected"),
    [
        (Place("서울", "", "용산구"), date(2023, 1, 5), True),
        (MAPO, date(2025, 10, 15), False),
        (MAPO, date(2025, 10, 16), True),
        (GURI, date(2026, 6, 30), False),
        (GURI, date(2026, 7, 1), True),
        (Place("경기", "수원시", "권선구"), date(2026, 7, 1), False),
    ],
)
def test_designations_begin_on_their_day(place, day, expected):
    assert is_regulated(place, Rulebook(day)) is expected


def test_the_partly_known_past_is_not_guessed():
    rules = Rulebook(date(2023, 1, 4))
    assert was_regulated(MAPO, rules) is True
    assert was_regulated(GURI, rules) is None
    assert was_regulated(MAPO, rules.on(date(2017, 8, 2))) is None
    with pytest.raises(NoRuleError):
        is_regulated(GURI, rules)


def test_every_listed_area_exists():
    for areas in shipped_parameters()["regions.regulated"].values.values():
        for area in areas:
            assert any(place.is_in(area) for place in all_places()), area


def test_capital_area():
    assert is_capital_area(GURI)
    assert not is_capital_area(Place("부산", "", "중구"))
