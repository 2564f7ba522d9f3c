"""One spelling for the text of a provision, whichever format it came from."""

import re
from collections.abc import Iterable

LABEL = r"제\d{1,5}조(?:의\d{1,3})?"
CIRCLED = "①-⑳㉑-㉟㊱-㊿"
ITEM_LETTERS = "가나다라마바사아자차카타파하거너더러머버서어저처커터퍼허"
_DAY = r"(\d{4}) ?[.ㆍ] ?(\d{1,2}) ?[.ㆍ] ?(\d{1,2})\.?"

_AMENDMENT_NOTE = re.compile(r" ?<(?:개정|신설|[가-힣]{2}(?:개정|신설)|종전)[^<>]*>")
# Square brackets also hold formulas and asides, so a note is known by how it starts.
_EDITORS_NOTE = re.compile(
    r"\[ ?(?:[가-힣]{2} ?(?:개정|신설|삭제)|시행일|적용|유효기간|종전|단순위헌|헌법불합치|한정위헌|한정합헌"
    rf"|(?:법률|대통령령) ?제\d+호|\d{{4}}\. ?\d|{LABEL}(?:에서|는|은|으?로) [^\]]*이동)"
)
_TRAILING_NOTE = re.compile(r" ?\[[가-힣]{2}(?:개정|신설) [\d., ㆍ]+\]")
_DELETION = re.compile(rf"삭 ?제 ?<{_DAY} ?>")
_DOTTED_DAY = re.compile(rf"<{_DAY} ?>")
_DELETED = re.compile(r"삭제(?: <[\d.]+>)?")
_IMAGE = re.compile(r"</?img\b[^<>]*>")
_TABLE_RULE = re.compile("[\u2500-\u257f]+")
_PARAGRAPH_MARK = re.compile(rf"^([{CIRCLED}])(?: ?\1)? ?")
_ITEM_MARK = re.compile(rf"^(\d{{1,3}}(?:의\d+)?\.|[{ITEM_LETTERS}]\.)(?=[^\d ])")
_VARIANTS = re.compile("[“”‘’·・‧]")
_STANDARD = {"“": '"', "”": '"', "‘": "'", "’": "'", "·": "ㆍ", "・": "ㆍ", "‧": "ㆍ"}


def is_note(line: str) -> bool:
    """Whether the line is the publisher's remark, such as "[전문개정 2008. 3. 21.]"."""
    return _EDITORS_NOTE.match(line) is not None


def is_deleted(text: str) -> bool:
    return _DELETED.fullmatch(text) is not None


def clean_text(lines: Iterable[str]) -> str:
    cleaned = (clean_line(line) for line in lines if not is_note(line))
    return "\n".join(line for line in cleaned if line)


def clean_line(line: str) -> str:
    # Tables are drawn with box characters; the words in their cells are kept.
    line = " ".join(_TABLE_RULE.sub(" ", line).split())
    if "<" in line:
        line = _AMENDMENT_NOTE.sub("", _IMAGE.sub("", line))
        line = _DELETION.sub(r"삭제 <\1.\2.\3>", line)
        line = _DOTTED_DAY.sub(lambda day: f"<{day[1]}.{int(day[2])}.{int(day[3])}>", line)
    if "[" in line:
        line = _TRAILING_NOTE.sub("", line)
    line = _VARIANTS.sub(lambda mark: _STANDARD[mark[0]], line).strip()
    return _ITEM_MARK.sub(r"\1 ", _PARAGRAPH_MARK.sub(r"\1 ", line)).strip()
