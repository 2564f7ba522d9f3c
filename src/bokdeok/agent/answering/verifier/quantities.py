"""The amounts, rates, dates and other numbers of a text, as values."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import partial

from bokdeok.agent.answering.verifier.spellings import plainly_spelt
from bokdeok.korean.reading.amounts import find_amounts
from bokdeok.korean.reading.areas import find_areas
from bokdeok.korean.reading.dates import find_dates
from bokdeok.korean.reading.durations import find_durations
from bokdeok.korean.reading.mention import DateParts, Mention
from bokdeok.korean.reading.rates import find_rates

_REFERENCE = re.compile(
    r"제 ?\d+ ?(?:조(?:의 ?\d+)?|항|호)|\d{2,4}[다도두마그나가헌][가-힣]?\d{2,7}"
)
_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_OPEN_RANGE = re.compile(r"(?<![\d.,-])(\d{1,3}(?:\.\d)?) ?~ ?(?=\d[\d.]* ?(%|개월|년|일|억))")


@dataclass(frozen=True)
class Quantity:
    kind: str
    number: Decimal = Decimal(0)
    day: DateParts = DateParts()  # noqa: RUF009

    def __str__(self) -> str:
        value = "-".join(str(part) for part in self.day[:3] if part) or f"{self.number:f}"
        return f"{self.kind} {value}"

    def is_among(self, known: Iterable["Quantity"]) -> bool:
        return any(self._is_told_by(other) for other in known)

    def _is_told_by(self, other: "Quantity") -> bool:
        if self.kind == "date":
            parts = zip(self.day, other.day, strict=True)
            return other.kind == "date" and all(ours in (None, theirs) for ours, theirs in parts)
        if self.kind == "number":
            return self.number == other.number or self.number in other.day
        return (self.kind, self.number) == (other.kind, other.number)


def quantities_in(text: str, today: date) -> list[Quantity]:
    """Every digit outside a legal reference ends up in one."""
    rest = _OPEN_RANGE.sub(r"\1\2 ", _REFERENCE.sub(" ", plainly_spelt(text))).lower()
    finders: list[Callable[[str], Iterable[Mention]]] = [
        partial(find_dates, today=today),
        find_rates,
        find_areas,
        find_durations,
        find_amounts,
    ]
    found: list[Quantity] = []
    for find in finders:
        letters = list(rest)
        for mention in find(rest):
            has_digits = any(map(str.isdigit, rest[mention.start : mention.end]))
            # "오늘" and "다음 날" state no date, and 오십 alone no sum.
            if has_digits or mention.kind not in ("date", "number"):
                found.append(Quantity(mention.kind, abs(mention.number), mention.parts))
            letters[mention.start : mention.end] = "\0" * (mention.end - mention.start)
        rest = "".join(letters)
    left = (Decimal(digits.replace(",", "")) for digits in _NUMBER.findall(rest))
    return found + [Quantity("number", number) for number in left]
