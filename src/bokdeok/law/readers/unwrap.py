"""Undoing a PDF's line wraps, which fall inside words as readily as between them."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bokdeok.law.readers.wording import CIRCLED, ITEM_LETTERS, LABEL, is_note

# In points. A line is wrapped when the next piece does not fit, and a number moves as a whole.
_WRAP_SLACK = 45
_INDENT = 6
_ALWAYS_NEW = re.compile(rf"[{CIRCLED}]|부 ?칙 ?<|\[시행 ")
_ARTICLE = re.compile(LABEL)
_NUMBERED = re.compile(r"\d{1,3}(?:의\d+)?\. ?[^\d\s>\],]|\d{1,3}(?:의\d+)?\. \d+[^\d.]")
_LETTERED = re.compile(rf"([{ITEM_LETTERS}])\. ?\S")
_OPEN_NOTE = re.compile(r"<[^>]*$|^\[[^\]]*$")
_VERB_STEM = tuple("한된있없본는같")
# Syllables that continue a word far more often than they start one.
_ENDINGS = re.compile(
    r"[을를은는와과로며터까록면써게된될됨함으에]|(?:의|이|가|서|여|고|지|야|도|나|한|할|다)(?![가-힣])"
    r"|하[여고는거지며기도게였]|되[어고는거지며었]|부터"
)


class PrintedLine(NamedTuple):
    text: str
    left: float
    right: float


def unwrap(lines: Sequence[PrintedLine]) -> list[str]:
    left = min(line.left for line in lines if line.text)
    right = max(line.right for line in lines)
    spacing = _Spacing("\n".join(line.text for line in lines))
    paragraphs: list[str] = []
    was_full = False
    for line in lines:
        indented = line.left > left + _INDENT
        if was_full and line.text and _continues(paragraphs[-1], line.text, indented):
            paragraphs[-1] += spacing.between(paragraphs[-1], line.text) + line.text
        else:
            paragraphs.append(line.text)
        was_full = bool(line.text) and line.right > right - _WRAP_SLACK
        # The ministry's phone numbers are set flush right.
        was_full = was_full and line.left < (left + right) / 3
    return paragraphs


def _continues(paragraph: str, line: str, indented: bool) -> bool:
    if _ALWAYS_NEW.match(line) or (_ARTICLE.match(line) and not indented):
        return False
    if _OPEN_NOTE.search(paragraph):
        return True
    if letter := _LETTERED.match(line):
        # "다. " is the third 목 only after the second, and not if it completes a verb.
        before = ITEM_LETTERS[ITEM_LETTERS.index(letter[1]) - 1]
        in_order = letter[1] == "가" or paragraph.startswith(f"{before}.")
        return not in_order or (letter[1] == "다" and paragraph.endswith(_VERB_STEM))
    return not (_NUMBERED.match(line) or is_note(line))


class _Spacing:
    """Guesses whether a wrap swallowed a space, from how the document spells the same letters."""

    def __init__(self, text: str) -> None:
        self._seen = Counter(
            text[start : start + size] for size in range(1, 6) for start in range(len(text))
        )

    def between(self, before: str, after: str) -> str:
        if after[0] in ".,)]>」”’ㆍ(" or before[-1] in "([<「“‘ㆍ":
            return ""
        if before[-1] in ".,":
            return (
                "" if before[-2:-1].isdigit() and before[-1] == "," and after[:3].isdigit() else " "
            )
        for contexts in (((2, 2),), ((2, 1), (1, 2))):
            if lean := self._lean(before, after, contexts):
                return " " if lean > 0 else ""
        if _ENDINGS.match(after):
            return ""
        if lean := self._lean(before, after, ((1, 1),)):
            return " " if lean > 0 else ""
        return " " if self._edge(before[-1] + " ") * self._edge(" " + after[0]) > 0.04 else ""

    def _lean(self, before: str, after: str, contexts: Sequence[tuple[int, int]]) -> int:
        """How much more often the letters occur apart than together."""
        return sum(
            self._seen[f"{before[-i:]} {after[:j]}"] - self._seen[before[-i:] + after[:j]]
            for i, j in contexts
        )

    def _edge(self, letter_and_space: str) -> float:
        """The share of a letter's uses that have the space on this side."""
        return (self._seen[letter_and_space] + 0.3) / (self._seen[letter_and_space.strip()] + 1)
