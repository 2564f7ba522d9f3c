"""Wording for 특약 on their own, to paste into a contract that someone else has written."""

from collections.abc import Mapping
from datetime import date

from bokdeok.core.case import Value
from bokdeok.documents.drafting import Draft
from bokdeok.documents.drafting.composing import term_text
from bokdeok.documents.drafting.computing import completed
from bokdeok.documents.drafting.draft import DraftKind
from bokdeok.documents.drafting.forms import all_terms, forms
from bokdeok.documents.drafting.starting import started
from bokdeok.documents.drafting.wishes import Wishes
from bokdeok.documents.registry import Extract
from bokdeok.tools.report import Report


def terms_report(
    kind: DraftKind, wishes: Wishes, case: Mapping[str, Value], extract: Extract | None, today: date
) -> Report:
    codes = wishes.terms.added
    if not codes and wishes.terms.unknown:
        titles = ", ".join(term.title for term in all_terms().values() if kind in term.kinds)
        return Report(
            outcome="empty",
            message="그 특약은 준비된 문구가 없습니다. 원하는 문장을 직접 적어 주시면 무효이거나 불리하지 않은지 검토합니다.",
            notes=[f"준비된 특약: {titles}"],
        )
    draft = started(Draft(kind=kind, written=today), wishes, case, extract, today).draft
    draft = draft.model_copy(update={"terms": codes or draft.terms})
    values = completed(draft)
    return Report(
        outcome="found",
        message="계약서의 특약란에 아래 문구를 넣으세요. 상대방이 동의해야 하고, 빈칸은 서명하기 전에 채워야 합니다.",
        lists={
            f"특약: {all_terms()[code].title}": [term_text(code, values, today)]
            for code in draft.terms
        },
        suggestions=[f"{forms()[kind].name} 써 줘"],
    )
