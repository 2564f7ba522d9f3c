"""Turning the dates of a message into days, each completed from the one before it."""

import calendar
import re
from collections.abc import Mapping
from datetime import date, timedelta

from bokdeok.core.case import Fact
from bokdeok.korean.reading.cues import Cue, all_cues
from bokdeok.korean.reading.dates import HAPPENED, PAST, add_months, complete
from bokdeok.korean.reading.mention import FROM_TODAY, ROUGHLY, SENTENCE_END, DateParts, Mention
from bokdeok.korean.spelling import spell_date

_CLAUSE = re.compile(r"[^\d.,?!\n]{0,30}?(?:(?<![하신다라])고 |데|면|요|[\d.,?!\n]|$)")
_NOT_YET = re.compile("면$|예정|[할갈올낼] ?(?:거|건|게|까)|려고|려는")
_PART_OF_MONTH = re.compile(r" ?(?:초|[상중하]순|중(?![개도]))")
_PAST = re.compile(PAST)
_DISTANT = timedelta(days=330)
# "4월 20일이라고 했는데요": the saying is past, and the day need not be.
_QUOTED = re.compile(r"(?:라|다)고|라는|래|대요")
_NEW_CLAUSE = re.compile(r"(?:고|데|서|며|더니|다가|지만|니까),? ")
_LAST_SUCH = re.compile(r"(?<![가-힣])지난 ?$")
_NEXT_SUCH = re.compile(r"(?<![가-힣])(?:오는|다가오는|돌아오는) ?$")
_THIS_SUCH = re.compile("이번 ?$")
_TURNS_TO_NOW = re.compile("그런데|근데|이번|최근|갑자기|지금|아직|결국|이제")
_LATELY = timedelta(days=45)
_LONG_OVER = timedelta(days=120)
_THE_MOVE = re.compile(r"(?:입주|이사)(?:일| ?날짜?)?[은는이가] ?$")
_IS_SO = re.compile(r"(?: ?(?:초|[상중하]순))?(?:쯤|까지)?(?:입니다|이?에요|예요|이?라|이?고|인데)")
_OF_RANK = re.compile("전입|확정|경매|저당")
_ENDS_IN_THE_PAST = re.compile(
    rf"(?:(?!기로|[려다라]고|예정)[^.?!\n])*?(?!있){PAST}(?:습니다|어요|는데)"
)


class Timeline:
    """Ask for the dates in the order that they were written."""

    def __init__(self, text: str, today: date, known: Mapping[str, Fact]) -> None:
        self._text, self._today, self._known = text, today, known
        self._last: date | None = None
        self._last_was_guessed = self._last_may_be_old = self._last_had_no_day = False
        self._year: int | None = None
        self._year_end = 0
        self._last_mention: Mention | None = None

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
        self._leave_other_clauses(mention, cue)
        near = self._last or (None if old else self._latest_known(cue))
        pointed = self._pointed(mention) if parts.year is None and parts.month else 0
        if pointed or _THIS_SUCH.search(self._text, max(0, mention.start - 3), mention.start):
            near = self._year = None
        if parts.year and parts.month is None:
            self._year, self._year_end = parts.year, mention.end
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
        if cue and lean == cue.lean and self._is_against_its_lean(mention, name, verb):
            lean = 0
        found = complete(parts, today=self._today, near=near, lean=pointed or lean)
        if parts.year is None and parts.month and near:
            found = self._brought_to_now(found, mention, cue, _PAST.search(verb) is not None)
        if cue and cue.lean < 0 and parts.year is None and near and near > self._today:
            # A notice told after next March's expiry is this December's, not the next one's.
            found = add_months(found, -12) if (found - near).days > 120 else found
        if cue and cue.lean < 0 and parts.year is None and parts.month and _PAST.search(verb):
            # What has happened is not in the year of an expiry that is still far off.
            while found > self._today:
                found = add_months(found, -12)
        is_guess = self._last_was_guessed if parts.offset is not None else None in parts[:3]
        if is_day_carried or (old and old.guess and None in mention.parts[:2]):
            is_guess = True
        self._last, self._last_was_guessed = found, is_guess
        self._last_mention = mention
        if parts.offset is None:
            self._last_had_no_day = parts.day is None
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
        if self._last_had_no_day:
            # "9월에 들어와서 그날" is no more exact than the September.
            return Fact(value=found.isoformat(), quote=words, guess=guess, precision="month")
        return Fact(value=found.isoformat(), quote=words, guess=guess)

    def _is_against_its_lean(self, mention: Mention, name: str | None, verb: str) -> bool:
        """ "입주는 2월 20일이라" may be to come, and "9월에 잔금 치르고 들어왔어요" is past."""
        text = self._text
        if _THIS_SUCH.search(text, max(0, mention.start - 3), mention.start):
            return True
        if name == "balance_date":
            return verb.endswith("고 ") and _ENDS_IN_THE_PAST.match(text, mention.end) is not None
        is_the_topic = _THE_MOVE.search(text, max(0, mention.start - 8), mention.start)
        return bool(is_the_topic and _IS_SO.match(text, mention.end)) and not _OF_RANK.search(text)

    def _pointed(self, mention: Mention) -> int:
        """The lean of "지난 5월" and "오는 3월", which count from today; else 0."""
        before = self._text[max(0, mention.start - 8) : mention.start]
        return HAPPENED if _LAST_SUCH.search(before) else 1 if _NEXT_SUCH.search(before) else 0

    def _leave_other_clauses(self, mention: Mention, cue: Cue | None) -> None:
        """A lone "작년" dates its own clause, or its sentence for what is often years back."""
        gap = self._text[self._year_end : mention.start]
        if SENTENCE_END.search(gap) or (_NEW_CLAUSE.search(gap) and not (cue and cue.may_be_old)):
            self._year = None
        last = self._last_mention
        if last and last.unit == FROM_TODAY and mention.parts.offset is not None:
            # A later sentence's "그날" may reach back past the "어제" to any day.
            is_apart = SENTENCE_END.search(self._text, last.end, mention.start)
            self._last = None if is_apart else self._last

    def _brought_to_now(
        self, found: date, mention: Mention, cue: Cue | None, is_past: bool
    ) -> date:
        """A date that took its year from an earlier sentence, where the story has since moved on."""
        if not (cue and self._last_mention) or cue.may_be_old or mention.parts.year:
            return found
        gap = self._text[self._last_mention.end : mention.start]
        ends = len(SENTENCE_END.findall(gap))
        if not ends or self._today - found < _LONG_OVER:
            return found
        if cue.lean > 0 and not is_past:
            return complete(mention.parts, today=self._today, lean=1)
        latest = complete(mention.parts, today=self._today, lean=HAPPENED)
        has_moved_on = ends > 1 or _TURNS_TO_NOW.search(gap)
        is_far_likelier = self._today - latest < _LATELY or self._today - found > 2 * _DISTANT
        return latest if has_moved_on and is_far_likelier else found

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
