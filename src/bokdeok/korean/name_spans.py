"""The words of a message that may name a building or give its address.

Only loaded data can say whether they do, so `market.names` has the last word.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from bokdeok.core.datafiles import read_yaml

_WORD = re.compile(r"[가-힣A-Za-z0-9Ⅰ-Ⅻ]+(?:[-.][A-Za-z]+)*")
_PARTICLE = "에서|에는|이랑|하고|보다|인데|이고|이요|이면|입니다|이에요|예요|[은는이가을를의에도만과와랑요쪽]"
_ENDING = re.compile(
    rf"(?:아파트|단지|오피스텔)?(?:시세|매매가?|전세가?|월세|실거래가?|가격|집값)?(?:{_PARTICLE})?(?:요|는|은)?"
)
_MEASURE = (
    r"[.,]\d|\d|-| ?(?:평|㎡|m2|m²|제곱|타입|억|천|만(?![가-힣])|만 ?원|층|년|개월|월(?!세)|%|/|~|py)"
    r"|단지|차|동|호|형|대|가(?![가-힣]{2})|[a-dA-D](?![A-Za-z가-힣])|에 ?\d"
)
_LOT = re.compile(
    rf",? ?(?P<hill>산 ?)?(?P<main>\d{{1,4}})(?:-(?P<sub>\d{{1,4}}))?(?:(?P<marked> ?번지)|(?!{_MEASURE}))"
)
_ROAD = re.compile(
    rf"(?<![가-힣])(?P<street>[가-힣][가-힣\d]{{0,11}}?[로길](?: ?\d{{1,4}}[가-힣]?길)?)"
    rf" ?(?P<number>\d{{1,4}}(?:-\d{{1,3}})?)(?!번?길|{_MEASURE})"
)
# Parts of an address or a name that hold digits and measure nothing.
_UNIT = re.compile(
    r"\([\d, -]+(?:번지)?\)|(?<![\d.])\d{1,4}(?:동|호|단지|차|번지)(?![안선])|(?<![\d-])\d{1,4}-\d{1,4}(?![\d-]| ?[평억천만년월층])"
)


class Span(NamedTuple):
    start: int
    end: int
    text: str

    def overlaps(self, others: Iterable["Span"]) -> bool:
        return any(self.start < other.end and other.start < self.end for other in others)


def words(text: str) -> list[Span]:
    return [Span(*match.span(), match[0]) for match in _WORD.finditer(text)]


def stems(word: str) -> list[str]:
    """The word, and what is left of it without each ending that it may have; longest first."""
    return [word[:end] for end in range(len(word), 0, -1) if _ENDING.fullmatch(word, end)]


def lot_after(text: str, position: int) -> tuple[Span, bool] | None:
    """The lot number that follows a 동, and whether it could be nothing else."""
    if not (match := _LOT.match(text, position)):
        return None
    sub = int(match["sub"] or 0)
    lot = f"{'산' * bool(match['hill'])}{int(match['main'])}{f'-{sub}' if sub else ''}"
    return Span(*match.span(), lot), bool(match["sub"] or match["marked"] or match["hill"])


def road_addresses(text: str) -> Iterator[Span]:
    for match in _ROAD.finditer(text):
        yield Span(*match.span(), f"{match['street'].replace(' ', '')} {match['number']}")


def without(text: str, spans: Iterable[Span]) -> str:
    """The message with these spans blanked, and with them any building or unit numbers."""
    for span in spans:
        text = text[: span.start] + " " * (span.end - span.start) + text[span.end :]
    return _UNIT.sub(lambda match: " " * len(match[0]), text)


def name_key(name: str) -> str:
    """One spelling for the ways in which a name is written: "현대 I-PARK" is "현대아이파크"."""
    key = re.sub(r"[^가-힣a-z0-9]", "", unicodedata.normalize("NFKC", name).lower())
    return _variants().sub(lambda match: _vocabulary()["spellings"][match[0]], key)


def is_ordinary(word: str) -> bool:
    """Part of many names, but in a question it means itself."""
    return word in _listed("ordinary")


def sounds_like_a_building(word: str) -> bool:
    key = name_key(word)
    return any(brand in key for brand in _listed("brands")) or any(
        key.endswith(ending) and len(key) > len(ending) + 1 and not is_ordinary(key[: -len(ending)])
        for ending in _listed("endings")
    )


@cache
def _vocabulary() -> Any:
    return read_yaml(Path(__file__).with_name("building_names.yaml"))


@cache
def _listed(kind: str) -> frozenset[str]:
    return frozenset(_vocabulary()[kind].split())


@cache
def _variants() -> re.Pattern[str]:
    return re.compile("|".join(sorted(_vocabulary()["spellings"], key=len, reverse=True)))
