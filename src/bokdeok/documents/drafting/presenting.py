"""A draft as the user sees it: its text, its fields, what changed, its figures and its files."""

from typing import Literal

from bokdeok.core.answer import Figure
from bokdeok.core.case import Value
from bokdeok.core.drafts import Change, DraftField, DraftView
from bokdeok.documents.drafting.composing import compose, spelled, term_text
from bokdeok.documents.drafting.computing import completed
from bokdeok.documents.drafting.draft import Draft
from bokdeok.documents.drafting.fields import all_fields
from bokdeok.documents.drafting.forms import all_terms, field_names, form_of
from bokdeok.documents.rendering import as_text

Format = Literal["docx", "pdf"]
NEW_TERM = "new_term"
_TERMS = "특약"
_UNITS = {"won": "원", "date": "날짜"}


def view(draft: Draft, before: Draft | None = None) -> DraftView:
    return DraftView(
        kind=draft.kind,
        title=form_of(draft).name,
        text=as_text(compose(draft)),
        fields=shown_fields(draft),
        changes=_changes(before, draft) if before else [],
    )


def shown_fields(draft: Draft) -> list[DraftField]:
    form, values = form_of(draft), completed(draft)
    shown, is_a_shop = [], draft.property_kind == "shop"
    for name in field_names(draft):
        field, value = all_fields()[name], values.get(name)
        if field.hidden or field.kind == "percent":
            continue
        shown.append(
            DraftField(
                name=name,
                label=form.label(name),
                kind=field.kind,
                value=spelled(name, value) if field.choices and value else value,
                group="상가" if is_a_shop and field.group == "주택" else field.group,
                is_computed=field.computed,
            )
        )
    if form.family != "contract":
        return shown
    terms: list[tuple[str, str, str | None]] = [
        *(
            (f"term_{code}", all_terms()[code].title, term_text(code, values, draft.written))
            for code in draft.terms
        ),
        *(
            (f"own_term_{n}", f"직접 쓴 특약 {n}", text)
            for n, text in enumerate(draft.own_terms, 1)
        ),
        (NEW_TERM, "특약 추가", None),
    ]
    return shown + [
        DraftField(name=name, label=label, kind="long_text", value=text, group=_TERMS)
        for name, label, text in terms
    ]


def figures(draft: Draft) -> list[Figure]:
    return [
        Figure(name=field.name, label=field.label, value=field.value, unit=_UNITS[field.kind])
        for field in shown_fields(draft)
        if field.kind in _UNITS and field.value is not None and field.name != "written_date"
    ]


def next_steps(draft: Draft) -> list[str]:
    """What to do with the document once it is printed."""
    return list(form_of(draft).steps)


def render(draft: Draft, format: Format) -> bytes:
    if format == "pdf":
        from bokdeok.documents.rendering.pdf import as_pdf

        return as_pdf(compose(draft))
    from bokdeok.documents.rendering.word import as_docx

    return as_docx(compose(draft))


def file_name(draft: Draft, format: Format) -> str:
    """It holds nothing that the user wrote, so it is safe in a path and in a header."""
    return f"{form_of(draft).name.replace(' ', '_')}_{draft.written:%Y%m%d}.{format}"


def _changes(before: Draft, after: Draft) -> list[Change]:
    form, old, new = form_of(after), completed(before), completed(after)

    def words(name: str, value: Value | None) -> str:
        return "(빈칸)" if value is None else spelled(name, value)

    changes = [
        Change(
            label=form.label(name),
            before=words(name, old.get(name)),
            after=words(name, new.get(name)),
        )
        for name in field_names(after)
        if old.get(name) != new.get(name) and not all_fields()[name].hidden
    ]
    if before.kind != after.kind:
        changes.insert(0, Change(label="문서 종류", before=form_of(before).name, after=form.name))
    old_terms, new_terms = _terms(before), _terms(after)
    for key, (label, text) in old_terms.items():
        if key not in new_terms:
            changes.append(Change(label=label, before=text, after="(삭제)"))
    for key, (label, text) in new_terms.items():
        if key not in old_terms:
            changes.append(Change(label=label, before="(없음)", after=text))
    return changes


def _terms(draft: Draft) -> dict[str, tuple[str, str]]:
    values = completed(draft)
    return {
        code: (f"{_TERMS}: {all_terms()[code].title}", term_text(code, values, draft.written))
        for code in draft.terms
    } | {text: (_TERMS, text) for text in draft.own_terms}
