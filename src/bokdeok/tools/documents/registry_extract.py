"""Reading a registry extract: who owns the home, and what stands against it."""

from collections.abc import Iterable
from datetime import date

from pydantic import Field

from bokdeok.core.answer import Citation, Figure, Finding
from bokdeok.core.exhibits import Register, RegisteredRight
from bokdeok.documents.registry import Extract
from bokdeok.documents.registry.extract import RightKind
from bokdeok.documents.risk.findings import MEANINGS, rights_findings, spell_owners
from bokdeok.korean.spelling import spell_date, spell_won, won
from bokdeok.law.model import ArticleRef
from bokdeok.tools.base import Resources, Tool
from bokdeok.tools.documents.extract_source import Extracts, ExtractSource, facts_of, load_extracts
from bokdeok.tools.report import Report

_MOST_CITATIONS = 5
_MOST_ROWS = 40
_FRESH_DAYS = 7
_TOTALS: dict[RightKind, tuple[str, str]] = {
    "jeonse_right": ("jeonse_right_total", "전세권의 전세금 합계"),
    "lease_registration": ("registered_lease_deposit_total", "임차권등기의 보증금 합계"),
    "provisional_seizure": ("provisional_seizure_total", "가압류 청구금액 합계"),
}


class ExtractReport(Report):
    extract: Extract | None = Field(
        None, description="All that was read, cancelled rights included"
    )


def run(arguments: ExtractSource, resources: Resources) -> ExtractReport:
    extracts = load_extracts(arguments, resources)
    if extracts is None:
        question = "등기부등본(등기사항전부증명서) 파일을 올리거나 갑구와 을구를 붙여 넣어 주세요."
        return ExtractReport(
            outcome="needs_input", message=question, question=question, missing="text"
        )
    report = describe(extracts, arguments.as_of)
    report.citations = citations((f.basis for f in report.findings), arguments.as_of, resources)
    return report


def describe(extracts: Extracts, as_of: date) -> ExtractReport:
    extract = extracts.home
    findings = rights_findings(extract, as_of) + [_other_record(each) for each in extracts.others]
    is_read = bool(extract.sections or extract.rights)
    return ExtractReport(
        outcome="found" if is_read else "unavailable",
        message=f"{_standing(extract)} {identity(extract)}".strip(),
        extract=extract,
        figures=_figures(extract),
        findings=findings,
        tables=_tables(extract),
        exhibits=[_register(extract)] if extract.rights else [],
        steps=[
            "계약하는 날과 잔금을 내는 날에 등기부를 직접 새로 떼어 달라진 것이 없는지 확인하세요."
        ],
        caveats=_caveats(extract, as_of),
        is_estimate=extract.is_ocr or bool(extract.gaps or extract.disagreements),
        learnt=facts_of(extract),
    )


def identity(extract: Extract) -> str:
    area = f"(전용 {extract.area_m2:.10g}㎡)" if extract.area_m2 else ""
    home = f"{extract.address}{area}" if extract.address else "이 집"
    if not extract.owners:
        return f"{home}의 등기부입니다." if extract.address else ""
    return f"{home}의 소유자는 {spell_owners(extract.owners)}입니다."


def citations(articles: Iterable[str | None], as_of: date, resources: Resources) -> list[Citation]:
    corpus = resources.library.shelf().corpus
    named = list(dict.fromkeys(filter(None, articles)))[:_MOST_CITATIONS]
    return [corpus.provision(ArticleRef.parse(article), as_of).citation for article in named]


def _burdens(extract: Extract) -> str:
    counts = (
        (meaning.name, len(extract.live(kind)), extract.total(kind))
        for kind, meaning in MEANINGS.items()
        if meaning.severity == "risky"
    )
    return ", ".join(
        f"{name} {count}건" + (f"({spell_won(total)})" if total else "")
        for name, count, total in counts
        if count
    )


def _standing(extract: Extract) -> str:
    burdens = _burdens(extract)
    if extract.gaps:
        found = f" 읽은 부분에는 {burdens}이 있습니다." if burdens else ""
        return f"등기부를 다 읽지 못해 권리 관계를 판단할 수 없습니다.{found}"
    if burdens:
        return f"등기부에 {burdens}이 살아 있습니다."
    if extract.disagreements:
        return "등기부에 서로 맞지 않는 곳이 있어 권리 관계를 판단할 수 없습니다."
    return "등기부에서 살아 있는 근저당, 압류, 신탁, 임차권등기는 찾지 못했습니다."


def _other_record(extract: Extract) -> Finding:
    burdens = _burdens(extract)
    found = f"{burdens}이 있습니다" if burdens else "살아 있는 근저당이나 압류를 찾지 못했습니다"
    found = "읽지 못한 부분이 있습니다" if extract.gaps and not burdens else found
    owners = f", 소유자 {spell_owners(extract.owners)}" if extract.owners else ""
    return Finding(
        code="other_record",
        severity="risky" if burdens or extract.gaps else "info",
        message=f"함께 올린 등기부({extract.address or '주소 미상'}{owners})에는 {found}. 이 등기부는 계산에 넣지 않았습니다.",
    )


def _figures(extract: Extract) -> list[Figure]:
    figures = []
    mortgages = extract.live("mortgage")
    # A zero would say that there is none, which only a 을구 that was read whole can show.
    is_read_whole = "을구" in extract.sections and not extract.lacks_pages
    if extract.total("mortgage") or (is_read_whole and not mortgages):
        label = "살아 있는 근저당의 채권최고액 합계"
        figures.append(
            Figure(
                name="live_mortgage_total", label=label, value=extract.total("mortgage"), unit="원"
            )
        )
    if extract.area_m2:
        figures.append(Figure(name="area_m2", label="전용면적", value=extract.area_m2, unit="㎡"))
    return figures + [
        Figure(name=name, label=label, value=extract.total(kind), unit="원")
        for kind, (name, label) in _TOTALS.items()
        if extract.total(kind)
    ]


def _tables(extract: Extract) -> list[list[list[str]]]:
    rows = [
        [
            f"{right.section} {right.rank}",
            right.purpose,
            right.received.isoformat() if right.received else "-",
            right.holder or "-",
            "-" if right.amount is None else won(right.amount),
        ]
        for right in extract.rights
        if right.is_live and right.kind != "ownership"
    ]
    if len(rows) > _MOST_ROWS:
        rows[_MOST_ROWS:] = [["…", f"그 밖의 {len(rows) - _MOST_ROWS}건", "-", "-", "-"]]
    return [[["순위", "살아 있는 권리", "접수일", "권리자", "금액"], *rows]] if rows else []


def _register(extract: Extract) -> Register:
    shown = set(RegisteredRight.model_fields)
    return Register(
        title=extract.address or "등기부의 권리",
        rights=[RegisteredRight(**right.model_dump(include=shown)) for right in extract.rights],
    )


def _caveats(extract: Extract, as_of: date) -> list[str]:
    when = f"{spell_date(extract.viewed_on)}에 뗀" if extract.viewed_on else "뗀 날짜를 알 수 없는"
    age = (as_of - extract.viewed_on).days if extract.viewed_on else 0
    stale = f" {age:,}일이 지나 그 사이 달라졌을 수 있습니다." if age > _FRESH_DAYS else ""
    return [
        f"{when} 등기부입니다.{stale} 파일과 붙여 넣은 글은 고치기 쉽고, 열람용은 법적 효력이 없습니다."
    ]


# In a conversation `deposit_risk` gives this report as part of its own.
TOOL = Tool(
    name="registry_extract",
    team="document",
    task="등기부 읽기",
    description="등기부등본에서 소유자와 지분, 면적, 말소되지 않은 권리와 금액을 읽고 요약 쪽과 대조합니다.",
    arguments=ExtractSource,
    result=ExtractReport,
    run=run,
)
