"""Turning the dates of a message into days, each completed from the one before it."""

import calendar
import re
from collections.abc import Mapping
from datetime import date, timedelta

from bokdeok.core.case import Fact
from bokdeok.korean.reading.cues import Cue, all_cues
from bokdeok.korean.reading.dates import HAPPENED, PAST, add_months, complete
from bokdeok.korean.reading.mention import ROUGHLY, DateParts, Mention
from bokdeok.korean.spelling import spell_date

_CLAUSE = re.compile(r"[^\d.,?!\n]{0,30}?(?:(?<![하신다라])고 |데|면|요|[\d.,?!\n]|$)")
_NOT_YET = re.compile("면$|예정|[할갈올낼] ?(?:거|건|게|까)|려고|려는")
_PART_OF_MONTH = re.compile(r" ?(?:초|[상중하]순|중(?![개도]))")
_PAST = re.compile(PAST)
_DISTANT = timedelta(days=330)
# "4월 20일이라고 했는데요": the saying is past, and the day need not be.
_QUOTED = re.compile(r"(?:라|다)고|라는|래|대요")


class Timeline:
    """Ask for the dates in the order that they were written."""

    def __init__(self, text: str, today: date, known: Mapping[str, Fact]) -> None:
        self._text, self._today, self._known = text, today, known
        self._last: date | None = None
        self._last_was_guessed = self._last_may_be_old = False
        self._year: int | None = None

    def fact(
        self, mention: Mention, name: str | None, retracted: Mention | None = None
    ) -> Fact | None:
        """None if it is too vague. Raises ValueError if there is no such day."""
        parts, words = mention.parts, self._text[mention.start : mention.end]
        cue = all_cues()[name] if name else None
        old = self._known.get(name or "")
        is_day_carried = False
        if retracted and retracted.parts.offset is None:
            parts = _over(parts, retracted.parts)
        if (
            old
            and parts.offset is None
            and (parts.year is None or not parts.month or not old.guess)
        ):
            # "23일이네" changes the day alone; a day that was a guess stays one.
            year, month, day = date.fromisoformat(str(old.value)).timetuple()[:3]
            keeps_day = old.precision == "exact"
            if parts.day is None and parts.month and parts.month != month:
                # "6월이네요" changes the month alone, and the answer says which day that makes.
                keeps_day &= not _PART_OF_MONTH.match(self._text, mention.end)
                day = min(day, calendar.monthrange(parts.year or year, parts.month)[1])
                is_day_carried = True
            parts = _over(parts, DateParts(year, month, day if keeps_day else None))
        if cue and not cue.may_be_old and parts.offset is None:
            self._leave_the_distant_past()
        near = self._last or (None if old else self._latest_known(cue))
        if parts.year and parts.month is None:
            self._year = parts.year
            if not (cue and cue.year_suffices):
                return None
        elif parts.offset is not None and near is None:
            return None
        elif parts.year is None and parts.month and mention.unit == "next_year" and near:
            parts = parts._replace(year=near.year + 1)
        elif parts.year is None and parts.month and self._last is None and self._year:
            parts = parts._replace(year=self._year)
        clause = _CLAUSE.match(self._text, mention.end)
        verb = (
            _QUOTED.split(clause[0])[0]
            if clause and cue and cue.lean > 0
            else clause[0]
            if clause
            else ""
        )
        lean = (
            HAPPENED if _PAST.search(verb) else cue.lean if cue and not _NOT_YET.search(verb) else 0
        )
        if self._last_was_guessed:
            # Dates told together are in the same year, even if the year was guessed wrong.
            lean = max(lean, 0)
        found = complete(parts, today=self._today, near=near, lean=lean)
        if cue and cue.lean < 0 and parts.year is None and near and near > self._today:
            # A notice told after next March's expiry is this December's, not the next one's.
            found = add_months(found, -12) if (found - near).days > 120 else found
        is_guess = self._last_was_guessed if parts.offset is not None else None in parts[:3]
        if is_day_carried or (old and old.guess and None in mention.parts[:2]):
            is_guess = True
        self._last, self._last_was_guessed = found, is_guess
        self._last_may_be_old = cue is None or cue.may_be_old
        if mention.unit == ROUGHLY:
            return Fact(
                value=found.isoformat(), quote=words, guess=mention.guess, precision="month"
            )
        guess = (
            f"'{words}'의 날짜를 {spell_date(found)}로 보았습니다." if is_guess else mention.guess
        )
        if parts.offset is None and (parts.day is None or is_day_carried):
            return _without_a_day(found, parts, words)
        return Fact(value=found.isoformat(), quote=words, guess=guess)

    def _leave_the_distant_past(self) -> None:
        """In "2022년에 들어왔고 9월에 나간다고 했어요" the September is not that of 2022."""
        if self._last and self._last_may_be_old and self._today - self._last > _DISTANT:
            self._last, self._last_was_guessed = None, False
        if self._year and self._year < self._today.year - 1:
            self._year = None

    def _latest_known(self, cue: Cue | None) -> date | None:
        days = [
            date.fromisoformat(str(fact.value))
            for name, fact in self._known.items()
            if all_cues()[name].kind == "date"
            if cue is None or cue.may_be_old or not all_cues()[name].may_be_old
        ]
        return days[-1] if days else None


def _without_a_day(found: date, parts: DateParts, words: str) -> Fact:
    if parts.month is None:
        return Fact(value=found.isoformat(), quote=words, precision="year")
    guess = None if parts.year else f"'{words}'의 연도를 {found.year}년으로 보았습니다."
    return Fact(value=found.isoformat(), quote=words, guess=guess, precision="month")


def _over(parts: DateParts, old: DateParts) -> DateParts:
    return DateParts(
        *(before if now is None else now for now, before in zip(parts, old, strict=True))
    )
