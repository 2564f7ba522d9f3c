"""Wording for 특약 on their own, to paste into a contract that someone else has written."""

import re
from collections.abc import Mapping
from datetime import date

from bokdeok.core.case import Value
from bokdeok.documents.drafting import Draft
from bokdeok.documents.drafting.choosing import asks_for_a_letter, contract_kind
from bokdeok.documents.drafting.composing import term_text
from bokdeok.documents.drafting.computing import completed
from bokdeok.documents.drafting.draft import DraftKind
from bokdeok.documents.drafting.forms import all_terms, forms
from bokdeok.documents.drafting.starting import filled_in
from bokdeok.documents.drafting.term_requests import read_term_requests, terms_named
from bokdeok.documents.registry import Extract
from bokdeok.tools.report import Report

_TERMS = re.compile("특약|조항|문구|문안")
_WHOLE_DOCUMENT = re.compile("계약서(?!에 ?(?:넣을|쓸|적을|들어갈))|각서|합의서|신청서|상가")


def asks_for_terms_only(text: str) -> bool:
    return bool(_TERMS.search(text)) and not (
        _WHOLE_DOCUMENT.search(text) or asks_for_a_letter(text)
    )


def terms_report(
    text: str, case: Mapping[str, Value], extract: Extract | None, today: date
) -> Report:
    kind: DraftKind = (
        "sale"
        if contract_kind(text, case) == "sale"
        else "wolse"
        if re.search("월세|차임|연체", text)
        else "jeonse"
    )
    codes = terms_named(text, kind)
    if not codes and read_term_requests(text, kind).unknown:
        titles = ", ".join(term.title for term in all_terms().values() if kind in term.kinds)
        return Report(
            outcome="empty",
            message="그 특약은 준비된 문구가 없습니다. 원하는 문장을 직접 적어 주시면 무효이거나 불리하지 않은지 검토합니다.",
            notes=[f"준비된 특약: {titles}"],
        )
    draft = filled_in(Draft(kind=kind, written=today), text, case, extract, today).draft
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
