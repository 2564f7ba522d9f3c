"""Cutting a contract or a paste into statements, each a verbatim span of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

Part = Literal["head", "articles", "special", "signatures", "annex"]

# No sentence is this long, and the signs would be slow on a wall of text.
LONGEST = 600
_WRAPPED_LINE = 30

_NUMBERING = (
    r"제\s?\d{1,2}\s?조(?:의\d)?(?:\s?[(\[【][^)\]】\n]{1,30}[)\]】]|(?=[\s.:])(?!\s제\s?\d))[.:]?"
    r"|[①-⑳]|\(?\d{1,2}\)|\d{1,2}\.(?!\s?\d{1,2}\.|\d)|[가나라마바사]\.|[-–*•·▪○●◦▶※Ÿ\ue000-\uf8ff]"
)
_MARKER = re.compile(rf"(?:\s*(?:{_NUMBERING}))+\s*")
_NEXT_ITEM = re.compile(r"(?<=[가-힣])\.?(\s+)(?=\d{1,2}[.)]\s?[가-힣]|[①-⑳•])")
_STOP = re.compile(
    r"(?<=[다함음임됨것요가지)]\.)\s*(?=[^\s)])|(?<=[한된없있는]다)\s+(?=임[대차]인[은이] )"
)
ENDING = re.compile(r"(?:[다함음임됨것]|불가|금지|부담|별도|조건|포기|가능)[\s.)”\"'’]*$")
_OPEN_END = re.compile(r"(?:[,은는을를며고면에의및]|경우|하여|없이)$")
_CONTINUES = re.compile(
    r"\(?(?:다만|단[,\s]|이\s?경우|이때|이\s?때|그러나|그렇지|위반\s?시|어기면)"
)
_REFERS_BACK = re.compile(r"(?<![가-힣])이(?:를|에|로)\s")
_PAGE_NUMBER = re.compile(r"-\s*\d+\s*(?:/\s*\d+\s*)?-")
_SPECIAL = re.compile(
    r"[\W\d]{0,6}(?:별지\W{0,3})?특\s*약\s*(?:사\s*항|조\s*건)?\s*(?:[\]>】:)\t]|$)\s*"
)
_HEADINGS: tuple[tuple[Part, re.Pattern[str]], ...] = (
    (
        "annex",
        re.compile(
            r"법의보호를받기위한중요사항|계약갱신거절통지서$|중개대상물확인.?설명서(?:\[|$)"
        ),
    ),
    ("articles", re.compile(r"제1조(?!제|[를의에])")),
    ("signatures", re.compile(r"본계약(?:을증명|에대하여.{0,12}이의없음)|이계약을증명")),
)


@dataclass(frozen=True)
class Statement:
    """A sentence with the provisos that follow it."""

    text: str
    sentences: tuple[str, ...]
    part: Part


def statements(text: str, *, start: Part = "special") -> list[Statement]:
    """The standard form's explanatory annexes are left out."""
    return [
        statement
        for paragraph, part in _paragraphs(text, start)
        if part != "annex"
        for item in _items(paragraph)
        for statement in _grouped(item, part)
    ]


def _paragraphs(text: str, part: Part) -> Iterator[tuple[str, Part]]:
    """Wrapped lines are joined again."""
    begin = end = 0
    last = ""
    for match in re.finditer(r"[^\n]+", text):
        line, offset = match[0].strip(), match.start()
        if not line:
            continue
        next_part = part
        if heading := _SPECIAL.match(match[0]):
            next_part, offset, line = "special", offset + heading.end(), match[0][heading.end() :]
        else:
            compact = "".join(line[:80].split())
            next_part = next((name for name, sign in _HEADINGS if sign.match(compact)), part)
        if heading or next_part != part or not _runs_on(last, line):
            yield text[begin:end], part
            begin = offset
        part, end, last = next_part, match.end(), line
    yield text[begin:end], part


def _runs_on(last: str, line: str) -> bool:
    if not last or "\t" in last or "\t" in line or _PAGE_NUMBER.fullmatch(line):
        return False
    if _MARKER.match(line):
        return False
    if _CONTINUES.match(line) or (last.endswith("임") and line.startswith(("대", "차"))):
        return True
    if ENDING.search(last[-20:]) or last.endswith((".", "?", "!", ":")):
        return False
    return len(last) >= _WRAPPED_LINE or bool(_OPEN_END.search(last[-4:]))


def _items(paragraph: str) -> Iterator[str]:
    begin = 0
    for gap in [*_NEXT_ITEM.finditer(paragraph), None]:
        item = paragraph[begin : gap.start(1) if gap else None].strip()
        marker = _MARKER.match(item)
        yield item[marker.end() :] if marker else item
        begin = gap.end() if gap else 0


def _grouped(item: str, part: Part) -> Iterator[Statement]:
    groups: list[list[tuple[int, int]]] = []
    for begin, end in _sentences(item):
        sentence = item[begin:end]
        follows = _CONTINUES.match(sentence) or _REFERS_BACK.search(sentence[:30])
        if groups and follows and end - groups[-1][0][0] <= LONGEST:
            groups[-1].append((begin, end))
        else:
            groups.append([(begin, end)])
    for spans in groups:
        text = item[spans[0][0] : spans[-1][1]].strip()
        if any(letter.isalpha() for letter in text):
            yield Statement(text, tuple(item[begin:end].strip() for begin, end in spans), part)


def _sentences(item: str) -> Iterator[tuple[int, int]]:
    begin = 0
    for stop, after in [*(gap.span() for gap in _STOP.finditer(item)), (len(item), len(item))]:
        for piece in range(begin, stop, LONGEST):
            yield piece, min(stop, piece + LONGEST)
        begin = after
