"""The layout that law.go.kr gives a saved statute, be it text, PDF or DOCX."""

import re

from bokdeok.core.errors import UnreadableFileError
from bokdeok.law.model import Statute
from bokdeok.law.readers.addenda import label_order
from bokdeok.law.readers.commencement import with_articles
from bokdeok.law.readers.fields import Fields
from bokdeok.law.readers.outline import Outline, is_repeal, split_article
from bokdeok.law.readers.wording import LABEL

_FOOTER = re.compile(r"^[ \t]*법제처\s+국가법령정보센터[ \t]*$", re.MULTILINE)
_HEADER_START = re.compile(r"\[시행(?: ?\d| ?\]| 미정)")
_HEADER = re.compile(
    r"\[시행(?P<시행일자>[^\]]*)\] ?\[(?P<법령구분>[^\]]+?) ?제(?P<공포번호>[\d-]+)호 ?,"
    r"(?P<공포일자>[^,\]]*),(?P<제개정구분>[^\]]*)\]"
)
_TITLE = re.compile(r"(.*?)(?: ?\( ?약칭 ?: ?(.*?) ?\))?")
_ADDENDA = re.compile(r"부 ?칙(?: ?[<(].*)?")
_ARTICLE_START = re.compile(rf"{LABEL}(?: ?[(\[①]| ?삭제|$)")
# The header follows the title, but people put a line or two of their own above.
_HEADER_WITHIN = 8


def read_exports(text: str) -> list[Statute]:
    """Usually one statute; more if exports were joined into one file; none if not an export."""
    parts = _FOOTER.split(text)
    statutes = []
    for index, part in enumerate(parts):
        statute = _read(part, has_footer=index < len(parts) - 1)
        if statute:
            statutes.append(statute)
        elif not statutes:
            break
    return statutes


def _read(text: str, *, has_footer: bool) -> Statute | None:
    if "[시행" not in text[:2000]:
        return None
    lines = [" ".join(words) for line in text.split("\n") if (words := line.split())]
    start = next((n for n, s in enumerate(lines[:_HEADER_WITHIN]) if _HEADER_START.match(s)), None)
    if start is None:
        return None
    statute = _header(lines[start - 1] if start else "", lines[start])
    body = lines[start + 1 :]
    end = next((n for n, line in enumerate(body) if _ADDENDA.fullmatch(line)), len(body))
    body, addenda = body[:end], body[end:]
    if has_footer and body and not addenda and body[-1] in lines[start - 1]:
        body.pop()  # The title again, above the footer.
    if not has_footer and not any("다." in line for line in addenda):
        raise UnreadableFileError(
            f"「{statute.name}」의 내용이 부칙까지 이어지지 않고 중간에 끊겼습니다. "
            "법령 전체를 다시 내려받아 주세요."
        )
    outline = Outline()
    for line in body:
        _add(outline, line)
    return with_articles(statute, outline.drafts, "\n".join(addenda))


def _header(title_line: str, header_line: str) -> Statute:
    title, header = _TITLE.fullmatch(title_line), _HEADER.match(header_line)
    if not title or not title[1]:
        raise UnreadableFileError("'[시행 …]' 줄 위에 있어야 할 법령 이름이 없습니다.")
    if not header:
        raise UnreadableFileError(
            f"시행일과 공포번호가 적힌 줄을 읽을 수 없습니다: {header_line[:80]}"
        )
    fields = Fields(header.groupdict(), "'[시행 …]' 줄")
    return Statute(
        name=title[1],
        form=fields.required("법령구분"),
        number=fields.required("공포번호").lstrip("0"),
        promulgated=fields.day("공포일자"),
        effective=fields.day("시행일자"),
        articles=(),
        short_name=title[2] or "",
        repealed=is_repeal(fields.optional("제개정구분")),
    )


def _add(outline: Outline, line: str) -> None:
    article = split_article(line)
    if article and (_ARTICLE_START.match(line) or _is_next(outline, article[0], line)):
        label, title, rest = article
        outline.add_article(label, title)
        outline.add_line(rest)
    elif "다." in line or not outline.add_heading(line):
        outline.add_line(line)


def _is_next(outline: Outline, label: str, line: str) -> bool:
    """Old statutes have articles without titles; only their place tells them from references."""
    number, branch = label_order(outline.drafts[-1].label) if outline.drafts else (0, 0)
    is_successor = label_order(label) in ((number + 1, 0), (number, max(branch + 1, 2)))
    return is_successor and line.startswith(f"{label} ")
