"""The wording of each kind of document and of each 특약. `wording/lease.yaml` explains the notation."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, field_validator

from bokdeok.core.case import Property
from bokdeok.core.datafiles import read_yaml
from bokdeok.documents.drafting.draft import Draft, DraftKind
from bokdeok.documents.drafting.fields import all_fields

PLACEHOLDER = re.compile(r"\{(?P<name>[a-z_]+)(?::(?P<style>[a-z_]+))?(?:\|(?P<fallback>[^}]*))?\}")
_FOLDER = Path(__file__).parent / "wording"


class _Wording(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Piece(_Wording):
    heading: str = ""
    article: str = ""
    clause: str = ""
    item: str = ""
    text: str = ""
    row: tuple[str, ...] = ()
    insert: Literal["terms", "events", "new_table", "new_page"] | None = None
    style: Literal["body", "small", "centre", "right", "addressee"] = "body"
    when: str = ""
    tall: bool = False
    keep: bool = False


class Form(_Wording):
    title: str
    name: str
    family: Literal["contract", "notice", "other"]
    size: float = 9.5
    essentials: tuple[str, ...]
    advised: tuple[str, ...] = ()
    inputs: tuple[str, ...] = ()
    labels: dict[str, str] = {}
    example: str
    basis: tuple[str, ...] = ()
    steps: tuple[str, ...]
    body: tuple[Piece, ...]

    @field_validator("body", mode="before")
    @classmethod
    def _flatten(cls, pieces: Any) -> list[Any]:
        if not isinstance(pieces, list):
            return [pieces]
        return [piece for nested in pieces for piece in cls._flatten(nested)]

    def label(self, name: str) -> str:
        return self.labels.get(name) or all_fields()[name].label


class Term(_Wording):
    title: str
    kinds: tuple[str, ...]
    text: str
    words: str
    unless: str = ""
    risk: str = ""
    why: str = ""
    replaces: tuple[str, ...] = ()


@cache
def forms() -> Mapping[DraftKind, Form]:
    """A home's."""
    return {kind: Form(**form) for kind, form in _section("forms").items()}


@cache
def variants(property_kind: Property | None) -> Mapping[DraftKind, Form]:
    """The forms that differ from a home's."""
    homes, changed = _section("forms"), _section(property_kind) if property_kind else {}
    return {kind: Form(**homes[kind] | changes) for kind, changes in changed.items()}


def form_of(draft: Draft) -> Form:
    return _form(draft.kind, draft.property_kind)


@cache
def all_terms() -> Mapping[str, Term]:
    return {code: Term(**term) for code, term in read_yaml(_FOLDER / "terms.yaml")["terms"].items()}


def field_names(draft: Draft) -> list[str]:
    """The fields that its form and its 특약 use, in the order that they are shown."""
    used = _used_by_form(draft.kind, draft.property_kind).union(
        *(names_in(all_terms()[code].text) for code in draft.terms)
    )
    return [name for name in all_fields() if name in used]


def names_in(text: str) -> Iterator[str]:
    return (match["name"] for match in PLACEHOLDER.finditer(text))


@cache
def _section(name: str) -> Mapping[DraftKind, dict[str, Any]]:
    files = [read_yaml(path) for path in sorted(_FOLDER.glob("*.yaml"))]
    return {kind: form for file in files for kind, form in file.get(name, {}).items()}


def _form(kind: DraftKind, property_kind: Property | None) -> Form:
    return variants(property_kind).get(kind) or forms()[kind]


@cache
def _used_by_form(kind: DraftKind, property_kind: Property | None) -> frozenset[str]:
    form = _form(kind, property_kind)
    used = {*form.inputs, *form.essentials, *form.advised}
    for piece in form.body:
        used.update(*map(names_in, (piece.clause, piece.item, piece.text, *piece.row)))
        used.update(re.findall(r"(?<![=\w])[a-z_]+", piece.when))
    return frozenset(used)
