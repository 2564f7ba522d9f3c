"""Replies of the law.go.kr API (lawService.do, type=XML) for a law or a decision."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from bokdeok.core.errors import UnreadableFileError
from bokdeok.law.model import Decision, Statute, article_label
from bokdeok.law.readers.addenda import Start, starts_named
from bokdeok.law.readers.commencement import with_articles
from bokdeok.law.readers.decisions import build_decision
from bokdeok.law.readers.fields import Fields, parse_date
from bokdeok.law.readers.outline import Outline, is_repeal, split_article
from bokdeok.sources.xml import parse_xml, root_name

_TEXT_TAGS = frozenset({"항내용", "호내용", "목내용", "조문참고자료"})
_ERROR_REPLY = re.compile(r"<(?:result|Law)>\s*([^<]*(?:검증|일치하는|필수)[^<]*)")
_DATED_LIST = re.compile(r"(\d{8}) ?:(.*?)(?=\d{8} ?:|$)", re.DOTALL)


def read_api_xml(text: str) -> list[Statute | Decision]:
    """Empty for any other XML, such as a list of search results."""
    name = root_name(text)
    if name == "법령":
        return [_statute(parse_xml(text))]
    if name == "PrecService":
        return [build_decision(_fields(parse_xml(text), "판례 XML"))]
    if name in ("Response", "Law") and (error := _ERROR_REPLY.search(text)):
        raise UnreadableFileError(
            "법령이나 판례가 아니라 국가법령정보 API의 오류 응답이 저장된 파일입니다: "
            + " ".join(error[1].split())[:100]
        )
    return []


def _fields(parent: Element, place: str) -> Fields:
    return Fields({child.tag: _text(child) for child in parent}, place)


def _text(element: Element) -> str:
    # Outside CDATA, the <br/> of a decision arrives as an element.
    return "\n".join(element.itertext())


def _statute(root: Element) -> Statute:
    basics = root.find("기본정보")
    if basics is None:
        raise UnreadableFileError("법령 XML에 '기본정보'가 없습니다.")
    fields = _fields(basics, "기본정보")
    statute = Statute(
        name=fields.required("법령명_한글"),
        form=fields.required("법종구분"),
        number=fields.required("공포번호").lstrip("0"),
        promulgated=fields.day("공포일자"),
        effective=fields.day("시행일자"),
        articles=(),
        short_name=fields.optional("법령명약칭"),
        repealed=is_repeal(fields.optional("제개정구분")),
    )
    outline = Outline()
    starts = []
    for unit in root.iterfind("조문/조문단위"):
        label = _add(outline, unit)
        day = parse_date(unit.findtext("조문시행일자", ""))
        if label and day and day > statute.effective:
            starts.append(Start(label, day, whole=True))
    labels = [draft.label for draft in outline.drafts]
    starts += _listed_starts(fields.optional("조문시행일자문자열"), labels)
    addenda = "\n".join(_text(content) for content in root.iter("부칙내용"))
    return with_articles(statute, outline.drafts, addenda, starts)


def _add(outline: Outline, unit: Element) -> str | None:
    """Add a 조문단위, and return its label if it is an article."""
    fields = _fields(unit, "조문단위")
    lines = fields.optional("조문내용").splitlines()
    # A heading comes as an article, under the number of the article that follows it.
    if fields.optional("조문여부") == "전문":
        for line in lines:
            outline.add_heading(line)
        return None
    number, branch = fields.required("조문번호"), fields.optional("조문가지번호") or "0"
    if not re.fullmatch(r"\d{1,5} \d{1,5}", f"{number} {branch}"):
        raise UnreadableFileError(f"조문번호({number[:20]})나 가지번호가 숫자가 아닙니다.")
    label, title = article_label(int(number), int(branch)), fields.optional("조문제목")
    if lines and (opening := split_article(lines[0])):
        title, lines[0] = title or opening[1], opening[2]
    outline.add_article(label, title)
    for element in unit.iter():
        if element.tag in _TEXT_TAGS:
            lines += _text(element).splitlines()
    for line in lines:
        outline.add_line(line)
    return label


def _listed_starts(listing: str, labels: list[str]) -> Iterator[Start]:
    for day_text, provisions in _DATED_LIST.findall(listing):
        if day := parse_date(day_text):
            yield from starts_named(provisions.strip(), day, labels)
