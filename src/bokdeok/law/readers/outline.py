"""Collecting headings and articles in the order a statute prints them."""

import re
from dataclasses import dataclass, field

from bokdeok.law.model import Article
from bokdeok.law.readers.wording import LABEL, clean_line, clean_text, is_deleted

_LEVELS = "편장절관항"
_HEADING = re.compile(rf"제\d+([{_LEVELS}])(?:의\d+)?(?: +(.*))?")
_LABEL = re.compile(LABEL + r"(?!\d)")
# Under this mark an editor's note quotes another wording of the article.
_QUOTED_WORDING = re.compile(r"< ?아 *래 ?>")
_CLOSERS = {"(": ")", "[": "]"}


@dataclass(slots=True)
class Draft:
    """An article as printed, with the notes that tell when it was added and when it starts."""

    label: str
    title: str
    chapter: str
    lines: list[str] = field(default_factory=list)

    def article(self) -> Article:
        text = clean_text(self.lines)
        # An article that moved to another number leaves its label behind, with no text.
        return Article(self.label, self.title, text, self.chapter, not text or is_deleted(text))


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

    def add_article(self, label: str, title: str) -> None:
        self._open = Draft(label, clean_line(title), " ".join(self._titles.values()))
        # 제0조 is the publisher's holder for a text that has no articles.
        if label != "제0조":
            self.drafts.append(self._open)

    def add_line(self, line: str) -> None:
        """Continue the open article. Text outside any article, such as a preamble, is dropped."""
        line = line.strip()
        if _QUOTED_WORDING.fullmatch(line):
            self._open = None
        if not self._open or not line:
            return
        if not self._open.lines:
            # A title printed in square brackets is left in the text by some sources.
            line = line.removeprefix(f"[{self._open.title}]")
        self._open.lines.append(line)


def is_repeal(kind_of_change: str) -> bool:
    """For a 제개정구분. 폐지제정 replaces a law, so it is not one."""
    return kind_of_change.endswith("폐지")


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
