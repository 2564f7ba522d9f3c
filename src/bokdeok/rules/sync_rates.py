"""Bringing the base rate up to date."""

from datetime import timedelta
from itertools import pairwise

from bokdeok.core import clock
from bokdeok.rules.overrides import Parameters
from bokdeok.sources.ecos import daily_base_rates

_NAME = "interest.base_rate"
# The bank decides eight times a year.
_FRESH_FOR = timedelta(days=30)


def sync_base_rate(parameters: Parameters, *, url: str, key: str | None) -> int:
    """Store the series, and count the changes of rate that were new. A failure stores nothing."""
    today = clock.today()
    known = parameters.rulebook(today).parameters[_NAME]
    rates = daily_base_rates(url, key, min(known.values), today)
    days = sorted(rates)
    changes = [day for before, day in pairwise(days) if rates[day] != rates[before]]
    # Restating the days already known corrects a change that was recorded too early.
    kept = sorted({days[0], *changes, *(day for day in known.values if day in rates)})
    parameters.store(
        _NAME,
        {
            "values": {day.isoformat(): str(rates[day]) for day in kept},
            "checked": today.isoformat(),
            "recheck": (days[-1] + _FRESH_FOR).isoformat(),
            "source": "한국은행 ECOS, daily series 722Y001",
        },
    )
    return sum(known.values.get(day) != rates[day] for day in changes)
