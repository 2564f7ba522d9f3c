"""What a review comes to: its conclusion, the articles behind it, and the contract's facts."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from bokdeok.core.answer import Figure, Finding
from bokdeok.core.case import Value, fact_types
from bokdeok.documents.reading import Document
from bokdeok.documents.review.reviewer import Review
from bokdeok.documents.review.terms import Terms
from bokdeok.korean.places import places_meant

_SHOWN = ("deposit", "rent", "price", "lease_start", "lease_end")


def conclusion(review: Review) -> str:
    counts = Counter[str](finding.severity for finding in review.alarms)
    found = [
        f"{label} {counts[severity]}건"
        for severity, label in (
            ("void", "보통 효력이 없는 조항"),
            ("risky", "불리하거나 위험한 점"),
        )
        if counts[severity]
    ]
    unjudged = len(review.unjudged)
    if found:
        sentences = [f"{'과 '.join(found)}을 찾았습니다."]
    elif review.usual:
        sentences = [
            "살펴본 범위에서는 무효이거나 불리하다고 알려진 유형의 조항을 찾지 못했습니다."
        ]
    else:
        return "알려진 유형에 들지 않아 유리한지 불리한지 판단하지 못했습니다."
    if missing := sum(finding.code.startswith("missing_") for finding in review.findings):
        sentences.append(f"넣어 두면 좋을 특약이 {missing}개 있습니다.")
    if unjudged:
        sentences.append(f"조항 {unjudged}개는 판단하지 못했습니다.")
    return " ".join(sentences)


def articles(review: Review) -> list[tuple[str, str]]:
    """Each finding's first article comes before any finding's second."""
    lists = [finding.basis.split(", ") for finding in review.findings if finding.basis]
    names = dict.fromkeys(name for rank in zip_longest(*lists) for name in rank if name)
    return [(name.rpartition(" ")[0], name.rpartition(" ")[2]) for name in names]


def facts(terms: Terms) -> dict[str, Value]:
    names = ("price",) if terms.is_sale else ("deposit", "rent")
    stated: dict[str, Value | None] = {
        name: each.won
        for name in names
        if (each := terms.first(name)) and each.in_digits in (None, each.won)
    }
    if stated:
        stated["deal"] = "sale" if terms.is_sale else "wolse" if stated.get("rent") else "jeonse"
    days = {"contract_date": terms.signed}
    if not terms.is_sale:
        days |= {"lease_start": terms.start, "lease_end": terms.end}
    stated |= {name: day.isoformat() if day else None for name, day in days.items()}
    places = places_meant(terms.address or "")
    stated |= {"area": terms.area_m2, "address": terms.address}
    stated["place"] = str(places[0]) if len(places) == 1 else None
    return {
        name: value
        for name, value in stated.items()
        if value is not None and name in fact_types() and fact_types()[name].admits(value)
    }


def figures(terms: Terms) -> list[Figure]:
    return [
        Figure(
            name=name,
            label=fact_types()[name].label,
            value=value,
            unit="원" if fact_types()[name].kind == "won" else "",
        )
        for name, value in facts(terms).items()
        if name in _SHOWN
    ]


def reading_notes(documents: Sequence[Document]) -> list[Finding]:
    notes = []
    if pages := [str(page) for document in documents for page in document.unread_pages]:
        message = f"{', '.join(pages)}쪽은 읽지 못해 검토하지 못했습니다. 그 쪽의 조항은 글로 붙여 넣어 주세요."
        notes.append(Finding(code="unreadable", severity="risky", message=message))
    if any(document.is_ocr for document in documents):
        message = "사진이나 스캔에서 글자를 읽었습니다. 금액과 날짜, 인용한 문구가 원본과 같은지 확인하세요."
        notes.append(Finding(code="ocr", severity="info", message=message))
    return notes
