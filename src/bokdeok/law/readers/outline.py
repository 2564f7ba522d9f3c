"""Collecting headings and articles in the order a statute prints them."""

import re
from dataclasses import dataclass, field
from datetime import date

from bokdeok.law.model import Article
from bokdeok.law.readers.wording import LABEL, clean_line, clean_text, is_deleted

_LEVELS = "편장절관항"
_HEADING = re.compile(rf"제\d+([{_LEVELS}])(?:의\d+)?(?: +(.*))?")
_LABEL = re.compile(LABEL)
_CLOSERS = {"(": ")", "[": "]"}


@dataclass(slots=True)
class Draft:
    """An article as printed, with the notes that tell when it was added and when it starts."""

    label: str
    title: str
    chapter: str
    lines: list[str] = field(default_factory=list)
    effective: date | None = None

    def article(self) -> Article:
        text = clean_text(self.lines)
        return Article(self.label, self.title, text, self.chapter, is_deleted(text), self.effective)


class Outline:
    def __init__(self) -> None:
        self.drafts: list[Draft] = []
        self._titles: dict[int, str] = {}
        self._open: Draft | None = None

    def add_heading(self, line: str) -> bool:
        """Enter a 편, 장 or 절. False if the line is no such heading."""
        match = _HEADING.fullmatch(clean_line(line))
        if not match:
            return False
        level = _LEVELS.index(match[1])
        self._titles = {outer: title for outer, title in self._titles.items() if outer < level}
        if match[2] and not is_deleted(match[2]) and level <= _LEVELS.index("절"):
            self._titles[level] = match[2]
        self._open = None
        return True

    def add_article(self, label: str, title: str) -> Draft:
        self._open = Draft(label, clean_line(title), " ".join(self._titles.values()))
        self.drafts.append(self._open)
        return self._open

    def add_line(self, line: str) -> None:
        """Continue the open article. Text outside any article, such as a preamble, is dropped."""
        if self._open and (line := line.strip()):
            self._open.lines.append(line)


def split_title(text: str) -> tuple[str, str]:
    """Split "(임차인(賃借人)의 권리) ① ..." at the bracket that closes the title."""
    closer = _CLOSERS.get(text[:1])
    depth = 0
    for position, character in enumerate(text if closer else ""):
        depth += (character == text[0]) - (character == closer)
        if depth == 0:
            return text[1:position].strip(), text[position + 1 :].strip()
    return "", text


def split_article(line: str) -> tuple[str, str, str] | None:
    """The label, title and first words of a line that starts with an article's label."""
    match = _LABEL.match(line)
    if not match:
        return None
    return match[0], *split_title(line[match.end() :].strip())
