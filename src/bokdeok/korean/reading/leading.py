"""The value that a phrase begins with, when its role is already known."""

import re
from datetime import date

from bokdeok.core.case import Value
from bokdeok.korean.reading.amounts import MAN
from bokdeok.korean.reading.dates import complete
from bokdeok.korean.reading.mention import RANGE
from bokdeok.korean.reading.scanning import scan

_COUNT = re.compile(r"(?:매[월달] ?)?(\d{1,4})(?![\d,.]\d| ?[월만천억년\d])(?: ?[일대])?")
# A bare number below this is in 만 원.
_SMALLEST_WRITTEN_OUT = 1000


def leading_value(text: str, kind: str, today: date) -> tuple[Value, int] | None:
    """With where it ends. A date with no year is taken as one to come."""
    if kind == "count":
        return (int(count[1]), count.end()) if (count := _COUNT.match(text)) else None
    mentions = scan(text, today).mentions
    if not mentions or mentions[0].start or mentions[0].unit == RANGE:
        return None
    first = mentions[0]
    if kind == first.kind == "date" and first.parts.month:
        try:
            return complete(first.parts, today=today, lean=1).isoformat(), first.end
        except ValueError:
            return None
    if kind == "won" and first.kind in ("won", "number"):
        is_short = first.kind == "number" and first.number < _SMALLEST_WRITTEN_OUT
        return int(first.number * (MAN if is_short else 1)), first.end
    if kind == "square_metres" and first.kind in ("square_metres", "number") and not first.guess:
        return float(first.number), first.end
    return None
