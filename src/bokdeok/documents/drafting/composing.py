"""Filling a form's wording with a draft's values."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from bokdeok.core.case import Value
from bokdeok.documents.drafting.computing import Values, completed
from bokdeok.documents.drafting.draft import Draft
from bokdeok.documents.drafting.fields import all_fields
from bokdeok.documents.drafting.forms import PLACEHOLDER, Form, Piece, all_terms, form_of
from bokdeok.documents.rendering import Block, Document, Heading, PageBreak, Paragraph, Table
from bokdeok.korean.spelling import spell_date, won, won_in_words
from bokdeok.rules.rulebook import Rulebook

_BLANKS = {
    "won": "______________원",
    "date": "______년 ___월 ___일",
    "square_metres": "________㎡",
    "count": "____",
    "long_text": "_" * 44,
}
_BLANK_SUM = "금 ________________원정(₩______________)"
_PARAMETER = re.compile(r"<([a-z_]+\.[a-z_]+)>")
_EVENTS = (
    "contract_date",
    "lease_start",
    "move_in_date",
    "resident_date",
    "fixed_date",
    "mortgage_date",
    "notice_date",
    "lease_end",
    "handover_date",
)


def compose(draft: Draft) -> Document:
    form, values = form_of(draft), completed(draft)
    blocks: list[Block] = []
    articles = clauses = items = 0
    is_in_table = False
    for piece in (piece for piece in form.body if _holds(piece.when, values)):
        words = piece.clause or piece.item or piece.text
        text, *cells = (filled(each, values, draft.written) for each in (words, *piece.row))
        if piece.row:
            _add_row(blocks, piece, tuple(cells), continues=is_in_table)
        elif piece.heading:
            items = 0
            blocks.append(Heading(piece.heading))
        elif piece.article:
            articles, clauses = articles + 1, 0
            title = f"제{articles}조({piece.article})"
            blocks.append(Paragraph(title, style="article", stays_with_next=True))
        elif text:
            clauses, items = clauses + bool(piece.clause), items + bool(piece.item)
            marker = chr(ord("①") + clauses - 1) if piece.clause else f"{items}." * bool(piece.item)
            blocks.append(Paragraph(text, marker, piece.style, piece.keep))
        else:
            blocks += _inserted(piece, draft, form, values)
        is_in_table = bool(piece.row)
    return Document(form.title, tuple(blocks), form.size)


def filled(wording: str, values: Values, day: date) -> str:
    """Values go in last and in one pass, so that braces in a user's text stay braces."""
    wording = _PARAMETER.sub(lambda match: Rulebook(day).spelled(match[1]), wording)
    return PLACEHOLDER.sub(lambda match: _placed(match, values), wording)


def term_text(code: str, values: Values, day: date) -> str:
    return filled(all_terms()[code].text, values, day)


def spelled(name: str, value: Value) -> str:
    field = all_fields()[name]
    match field.kind:
        case "won":
            return won(int(value))
        case "date":
            return spell_date(date.fromisoformat(str(value)))
        case "square_metres":
            return f"{float(value):,.4f}".rstrip("0").rstrip(".") + "㎡"
        case "yes_no":
            return "예" if value else "아니요"
    return field.choices[str(value)][0] if field.choices else str(value)


def _placed(match: re.Match[str], values: Values) -> str:
    name, style = match["name"], match["style"]
    value, kind = values.get(name), all_fields()[name].kind
    if style in ("yes", "no"):
        return "■" if value is (style == "yes") else "□"
    if value is None:
        if match["fallback"] is not None:
            return match["fallback"]
        return _BLANK_SUM if style == "sum" else _BLANKS.get(kind, "_" * 18)
    if kind != "won" or style == "digits":
        return spelled(name, value)
    if value == 0:
        return "없음" if style == "sum" else won(0)
    words = won_in_words(int(value))
    return f"금 {words}원정(₩{value:,})" if style == "sum" else f"{words} 원({won(int(value))})"


def _holds(condition: str, values: Values) -> bool:
    def is_met(test: str) -> bool:
        name, _, wanted = test.lstrip("!").partition("=")
        value = values.get(name)
        return (str(value).lower() == wanted if wanted else bool(value)) != test.startswith("!")

    return all(any(map(is_met, either.split("|"))) for either in condition.split())


def _add_row(blocks: list[Block], piece: Piece, cells: tuple[str, ...], *, continues: bool) -> None:
    if continues and isinstance(table := blocks[-1], Table):
        blocks[-1] = replace(table, rows=(*table.rows, cells))
    else:
        blocks.append(Table((cells,), piece.tall, piece.keep))


def _inserted(piece: Piece, draft: Draft, form: Form, values: Values) -> Iterator[Block]:
    if piece.insert == "new_page":
        yield PageBreak()
    elif piece.insert == "terms":
        texts = [term_text(code, values, draft.written) for code in draft.terms] + draft.own_terms
        yield from (Paragraph(text, f"{number}.") for number, text in enumerate(texts, 1))
        if not texts:
            yield Paragraph("없음")
    elif piece.insert == "events":
        days: dict[str, list[str]] = {}
        for name in sorted(filter(values.get, _EVENTS), key=lambda name: str(values[name])):
            days.setdefault(spelled(name, values[name]), []).append(form.label(name))
        lines = [f"{day}: {', '.join(labels)}" for day, labels in days.items()]
        yield from (Paragraph(line, "·") for line in lines or [_BLANKS["long_text"]])
