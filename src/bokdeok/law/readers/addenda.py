"""Reading the 시행일 clause of an addendum (부칙): which provisions start on which day."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from bokdeok.core.months import add_months
from bokdeok.law.readers.fields import parse_date
from bokdeok.law.readers.wording import LABEL

_HEADER = re.compile(
    r"^[ \t]*부 *칙 *(\([^<\n]*\))? *< *(?:[가-힣]+ *)?제(\d+)호 *,([^>\n]+)> *(\(.*\)$)?",
    re.MULTILINE,
)
_NEXT_CLAUSE = re.compile(r"^\s*(?:제2조 ?(?:\(|생략|부터|및|내지)|②)", re.MULTILINE)
_DAY = re.compile(
    r"(?P<fixed>\d{4}년 ?\d+월 ?\d+일)"
    r"|공포(?:한 날부터| ?후) ?(?:(?P<years>\d{1,2})년 ?)?(?:(?P<months>\d{1,2})개?월)?"
    r"(?:(?P<days>\d{1,3})일)?[이을] (?:경과|지난|(?P<at_latest>넘지))"
    r"|공포한 날(?!이)|공포일(?!이)"
)
_ASIDE = re.compile(r"\([^()]*\)")
_CHAPTER_CONTENTS = re.compile(r"제\d+[편장절관](?:의\d+)?\(([^()]*)\)")
_NAMED_PART = re.compile(r" 중 .*?부분")
# Stands where a remark narrowed the provision before it.
_NARROWED = "…"
_REFERENCE = re.compile(
    rf"(?P<foreign>부칙 |」 ?)?(?P<first>{LABEL})(?:(?:부터| 내지) ?(?P<last>{LABEL})(?:까지)?)?"
    r"|같은 [조항]"
)
_WHOLE = re.compile(r"(?:의 (?:개정)?규정)?(?:[,ㆍ:은는과와]| 및| :| ?$)")


class Start(NamedTuple):
    """The day on which an article, or a part of it, comes into force."""

    label: str
    day: date
    whole: bool


@dataclass(frozen=True, slots=True)
class Addendum:
    number: str
    promulgated: date
    clause: str
    # It came with an amendment of another law, and the articles it names are that law's.
    borrowed: bool

    @property
    def main_day(self) -> date | None:
        first_sentence = self.clause.partition("시행한다")[0]
        match = _DAY.search(first_sentence)
        return _day(match, self.promulgated) if match else None

    def starts(self, labels: Sequence[str]) -> Iterator[Start]:
        """The exceptions to the main day. `labels` are the statute's, to fill in ranges."""
        if self.borrowed:
            return
        announced: date | None = None
        for line in self.clause.splitlines():
            line = _without_asides(line)
            matches = list(_DAY.finditer(line))
            if announced and not matches:
                yield from starts_named(line, announced, labels)
            position, previous = 0, ""
            for match in matches:
                subject, position = line[position : match.start()], match.end()
                day = _day(match, self.promulgated)
                announced = day if "다음 각" in subject else None
                for start in starts_named(subject, day, labels, previous) if day else ():
                    previous = start.label
                    # "Within six months, on a day set by decree" gives only the latest day.
                    yield start._replace(whole=False) if match["at_latest"] else start


def read_addenda(text: str) -> list[Addendum]:
    addenda = []
    headers = list(_HEADER.finditer(text))
    ends = [header.start() for header in headers[1:]] + [len(text)]
    for header, end in zip(headers, ends, strict=False):
        if promulgated := parse_date(header[3]):
            clause = _NEXT_CLAUSE.split(text[header.end() : end], maxsplit=1)[0]
            borrowed = bool(header[1] or header[4])
            addenda.append(Addendum(header[2].lstrip("0"), promulgated, clause, borrowed))
    return addenda


def starts_named(
    subject: str, day: date, labels: Sequence[str], previous: str = ""
) -> Iterator[Start]:
    """Read a list such as "제5조의2부터 제5조의4까지 및 제9조제2항의 개정규정"."""
    subject = _without_asides(subject)
    for match in _REFERENCE.finditer(subject):
        first, last = match["first"], match["last"] or match["first"]
        if not first:
            if previous:
                yield Start(previous, day, whole=False)
        elif not match["foreign"]:
            previous = last
            whole = _WHOLE.match(subject, match.end()) is not None
            if first == last:
                named = [first] if first in labels else []
            else:
                low, high = label_order(first), label_order(last)
                named = [label for label in labels if low <= label_order(label) <= high]
            yield from (Start(label, day, whole) for label in named)


@lru_cache(maxsize=4096)
def label_order(label: str) -> tuple[int, int]:
    number, _, branch = label[1:].partition("조")
    return int(number), int(branch[1:] or 0)


def _without_asides(text: str) -> str:
    text = _CHAPTER_CONTENTS.sub(r"\1", text)
    replaced = 1
    while replaced:
        text, replaced = _ASIDE.subn(_NARROWED, text)
    # The clause's own heading, "제1조(시행일)", names nothing.
    return _NAMED_PART.sub(_NARROWED, re.sub(rf"^\s*제1조 ?{_NARROWED}", "", text))


def _day(match: re.Match[str], promulgated: date) -> date | None:
    if match["fixed"]:
        return parse_date(match["fixed"])
    years, months, days = (int(match[unit] or 0) for unit in ("years", "months", "days"))
    if not (years or months or days):
        return promulgated
    # The period starts the day after promulgation (민법 제157조) and must have run out.
    first = promulgated + timedelta(days=1)
    later = add_months(first, 12 * years + months)
    # A month too short for that day number runs out with its last day (제160조 제3항).
    return later + timedelta(days=days + (later.day < first.day))
