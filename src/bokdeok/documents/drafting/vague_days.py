"""A date that was said without its day. Only the known part is kept: "2026-08", or "2026"."""

from typing import Annotated

from pydantic import StringConstraints

from bokdeok.core.case import Fact
from bokdeok.korean.spelling import with_particle

VagueDay = Annotated[str, StringConstraints(pattern=r"^[12]\d{3}(-(0[1-9]|1[0-2]))?$")]


def known_part(fact: Fact) -> str:
    return str(fact.value)[: 4 if fact.precision == "year" else 7]


def as_fact(part: str) -> Fact:
    """For the reader, which completes "20일이요" from it."""
    if "-" in part:
        return Fact(value=f"{part}-01", precision="month")
    return Fact(value=f"{part}-01-01", precision="year")


def question_for_day(label: str, part: str) -> str:
    year, _, month = part.partition("-")
    which = f"{int(month)}월" if month else "몇 월"
    return f"{with_particle(label, '은', '는')} {year}년 {which} 며칠인가요?"
