"""The Markdown files of legalize-kr (statutes) and precedent-kr (decisions)."""

import re

import yaml

from bokdeok.core.errors import UnreadableFileError
from bokdeok.law.model import Decision, Statute
from bokdeok.law.readers.commencement import with_articles
from bokdeok.law.readers.decisions import build_decision
from bokdeok.law.readers.fields import Fields
from bokdeok.law.readers.outline import Outline, split_article, split_title

_FENCE = re.compile(r"^---[ \t]*$", re.MULTILINE)
_STATUTE_KEY = re.compile(r"^(?:법령MST|법령ID|법령구분|공포번호) *:", re.MULTILINE)
_DECISION_KEY = re.compile(r"^(?:판례일련번호|선고일자) *:", re.MULTILINE)
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_ADDENDA = re.compile(r"^#+ *부 *칙", re.MULTILINE)
_SECTION = re.compile(r"^## +(\S+)[ \t]*$", re.MULTILINE)
_BOLD_HEADING = re.compile(r"\*\*(제\d+항 .*)\*\*")
# The base loaders keep every value a string; the others read 공포번호 00123 as octal.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_markdown(text: str) -> Statute | Decision | None:
    parts = _FENCE.split(text, maxsplit=2)
    head = parts[1] if len(parts) > 1 else ""
    is_statute = _STATUTE_KEY.search(head)
    if not is_statute and not _DECISION_KEY.search(head):
        return None
    if len(parts) < 3 or not parts[2].strip():
        raise UnreadableFileError("머리말 뒤에 본문이 없습니다. 파일이 중간에 잘린 것 같습니다.")
    values = _front_matter(head)
    body = _ESCAPE.sub(r"\1", parts[2])
    return _statute(Fields(values, "머리말"), body) if is_statute else _decision(values, body)


def _front_matter(head: str) -> dict[str, object]:
    try:
        values = yaml.load(head, Loader=_LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"의 {mark.line + 1}번째 줄" if mark else ""
        raise UnreadableFileError(f"머리말{place}이 YAML 형식에 맞지 않습니다.") from None
    return values if isinstance(values, dict) else {}


def _statute(fields: Fields, body: str) -> Statute:
    main, *addenda = _ADDENDA.split(body, maxsplit=1)
    outline = Outline()
    for line in main.split("\n"):
        if line := line.strip():
            _add(outline, line)
    statute = Statute(
        name=fields.required("제목"),
        form=fields.required("법령구분"),
        number=fields.required("공포번호").lstrip("0"),
        promulgated=fields.day("공포일자"),
        effective=fields.day("시행일자"),
        articles=(),
        repealed=fields.optional("상태") == "폐지",
    )
    # Every file of the mirror ends in addenda. One written by hand need only end its last line.
    is_mirrored = "법령MST" in fields.values and "첨부파일" in fields.values
    if not addenda and (is_mirrored or not main.rstrip(" ").endswith(("\n", ".", ">"))):
        raise UnreadableFileError(
            f"「{statute.name}」의 내용이 부칙까지 이어지지 않고 중간에 끊겼습니다. "
            "파일을 다시 내려받아 주세요."
        )
    return with_articles(statute, outline.drafts, "".join(addenda))


def _add(outline: Outline, line: str) -> None:
    if line.startswith("#"):
        heading = line.lstrip("# ")
        if article := split_article(heading):
            label, title, rest = article
            # Old versions wrap the title in a second pair of brackets.
            inner, after = split_title(title)
            outline.add_article(label, title if after else inner)
            outline.add_line(rest)
        else:
            outline.add_heading(heading)
    elif bold := _BOLD_HEADING.fullmatch(line):
        outline.add_heading(bold[1])
    else:
        outline.add_line(line.replace("**", ""))


def _decision(values: dict[str, object], body: str) -> Decision:
    _, *parts = _SECTION.split(body)
    sections = dict(zip(parts[0::2], parts[1::2], strict=True))
    return build_decision(Fields(values | sections, "머리말"))
