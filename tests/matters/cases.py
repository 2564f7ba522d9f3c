"""Building the case that a matter decides on."""

from datetime import date

from bokdeok.core.case import Fact, fact_types
from bokdeok.matters.ruling import Known
from bokdeok.rules.rulebook import Rulebook

TODAY = date(2026, 12, 31)


def fact(name, value):
    """A date may be a whole month, as in "2026-08"."""
    if fact_types()[name].kind == "date" and len(value) == len("2026-08"):
        return Fact(value=f"{value}-01", precision="month")
    assert fact_types()[name].admits(value), (name, value)
    return Fact(value=value)


def known(side, *, today=TODAY, kind="home", unknown=(), not_yet=(), **facts):
    stated = {name: fact(name, value) for name, value in facts.items()}
    return Known(side, Rulebook(today), stated, kind, frozenset(unknown), frozenset(not_yet))
