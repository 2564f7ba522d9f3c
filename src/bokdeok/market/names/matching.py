"""Which buildings the words of a message name, in full or in part."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bokdeok.korean.name_spans import (
    Span,
    is_ordinary,
    name_key,
    sounds_like_a_building,
    stems,
    words,
)
from bokdeok.market.names.location import Building

_LONGEST_NAME_WORDS = 7
_NUMBERED = re.compile(r"(\d+)(?:단지|차|동)?")
_ORDINAL = re.compile(r"\d{1,2}(?:단지|차)")
_KIND_AFTER = re.compile(r" ?(?:아파트|빌라|오피스텔|단지)")
_BLOCK = re.compile(r"\([\d, -]+\)|\(*(?:[A-Za-z가나다라마]|\d+)동\)?$")


class Entry(NamedTuple):
    building: Building
    key: str
    # Without what people leave out: "(A동)", "(44-8)", "아파트".
    bare_key: str
    numbers: frozenset[str]


class Match(NamedTuple):
    buildings: list[Building]
    spans: list[Span]


def entry_of(building: Building) -> Entry:
    bare = name_key(_BLOCK.sub("", building.name)).removesuffix("아파트")
    numbers = frozenset(re.findall(r"\d+", building.name))
    return Entry(building, name_key(building.name), bare, numbers)


def match_names(text: str, entries: Sequence[Entry], taken: Sequence[Span]) -> Match | None:
    """The buildings that account for most of the text. `taken` is its places and addresses."""
    found = words(text)
    runs = _runs(text, found, taken)
    parts = _possible_parts(text, found, taken)
    best, match = (0, 0), None
    for entry in entries:
        whole = runs.get(entry.key) or runs.get(entry.bare_key)
        spans = [whole] if whole else []
        for forms in parts:
            part = next((form for form in forms if _is_part_of(form.text, entry)), None)
            if part and not part.overlaps(spans) and (spans or _stands_out(part.text, entry)):
                spans.append(part)
        if all(_ORDINAL.fullmatch(span.text) for span in spans):
            continue
        exactness = 2 if entry.key in runs else bool(whole)
        score = (sum(len(span.text) for span in spans), exactness)
        if score > best:
            best, match = score, Match([], spans)
        if match and score == best:
            match.buildings.append(entry.building)
    if match and any(
        not forms[0].overlaps(match.spans)
        and any(_ORDINAL.fullmatch(f.text) or sounds_like_a_building(f.text) for f in forms)
        and _adjoins(forms[0], match.spans)
        for forms in parts
    ):
        # "한솔 9단지" is not the 한솔 that we hold.
        return None
    return match


def unknown_name(text: str, taken: Sequence[Span]) -> Span | None:
    """The words that sound like a building's name."""
    name = None
    for word in words(text):
        forms = [] if word.overlaps(taken) else stems(word.text)
        if stem := next(filter(sounds_like_a_building, forms), None):
            if not any(map(is_ordinary, forms)):
                name = name or Span(word.start, word.start + len(stem), stem)
        elif name and word.start == name.end + 1 and (number := _ORDINAL.match(word.text)):
            end = word.start + number.end()
            return Span(name.start, end, text[name.start : end])
    return name


def _runs(text: str, found: list[Span], taken: Sequence[Span]) -> dict[str, Span]:
    """Every run of words that could be a whole name, by its key."""
    runs: dict[str, Span] = {}
    for index, first in enumerate(found):
        for last in found[index : index + _LONGEST_NAME_WORDS]:
            for stem in stems(last.text):
                end = last.start + len(stem)
                key = name_key(text[first.start : end])
                is_taken = any(span.start <= first.start and end <= span.end for span in taken)
                is_plain = is_ordinary(key) and not _KIND_AFTER.match(text, end)
                if len(key) > 1 and not (is_taken or is_plain or key.isdigit()):
                    runs.setdefault(key, Span(first.start, end, key))
    return runs


def _possible_parts(text: str, found: list[Span], taken: Sequence[Span]) -> list[list[Span]]:
    """The forms of each word that sounds like a name, or stands where one would."""
    parts: list[list[Span]] = []
    for word in found:
        forms = [stem for stem in stems(word.text) if len(stem) > 1]
        is_measure = word.text[0].isdigit() and not _ORDINAL.match(word.text)
        if not forms or is_measure or word.overlaps(taken) or any(map(is_ordinary, forms)):
            continue
        if (
            not text[: word.start].replace("그럼", "").strip()
            or _adjoins(word, [*taken, *(part[0] for part in parts[-1:])])
            or _KIND_AFTER.match(text, word.start + len(forms[-1]))
            or any(map(sounds_like_a_building, forms))
        ):
            parts.append([Span(word.start, word.start + len(f), name_key(f)) for f in forms])
    return parts


def _adjoins(word: Span, spans: Sequence[Span]) -> bool:
    return any(0 <= word.start - span.end <= 2 for span in spans)


def _stands_out(word: str, entry: Entry) -> bool:
    """Two syllables turn up inside names by chance, as 이하 does in 조이하우스."""
    if len(word) > 2:
        return True
    pieces = map(name_key, re.split(r"[^가-힣A-Za-z]+|마을|아파트", entry.building.name))
    return any(piece.startswith(word) or piece.endswith(word) for piece in pieces)


def _is_part_of(word: str, entry: Entry) -> bool:
    """Whether it is made of pieces of the name, as 한솔주공5단지 is of 한솔마을(5단지)(주공)."""
    if not word[0].isdigit() and word[:2] not in entry.key:
        return False
    for index, piece in enumerate(_NUMBERED.split(word)):
        if index % 2:
            if piece not in entry.numbers:
                return False
            continue
        while piece:
            size = next((n for n in range(len(piece), 1, -1) if piece[:n] in entry.key), 0)
            if not size:
                return False
            piece = piece[size:]
    return True
