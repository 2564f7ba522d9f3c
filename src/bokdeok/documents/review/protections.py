"""The protective clauses that a contract lacks."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from bokdeok.core.answer import Finding
from bokdeok.core.datafiles import read_yaml
from bokdeok.documents.review.kinds import kinds
from bokdeok.documents.review.terms import Terms
from bokdeok.documents.review.wording import rewritten


class _Protection(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    deal: Literal["lease", "sale"]
    new_only: bool = False
    when: str = ""
    shown: str
    message: str
    basis: str | None = None
    wording_of: str


@cache
def _protections() -> dict[str, _Protection]:
    entries = read_yaml(Path(__file__).with_suffix(".yaml"))
    return {name: _Protection(**fields) for name, fields in entries.items()}


def missing_protections(
    harmless: Sequence[str], terms: Terms, found: Sequence[Finding]
) -> Iterator[Finding]:
    """Nothing is asked for twice: a harmful clause's finding already offers the wording."""
    texts = [rewritten(statement) for statement in harmless]
    offered = {finding.code for finding in found}
    for name, wanted in _protections().items():
        if (wanted.deal == "sale") != terms.is_sale or (wanted.new_only and terms.is_renewal):
            continue
        applies = any(re.search(wanted.when, text) for text in texts) or not wanted.when
        is_there = any(re.search(wanted.shown, text) for text in texts)
        if applies and not is_there and wanted.wording_of not in offered:
            yield Finding(
                code=f"missing_{name}",
                severity="info",
                message=wanted.message,
                basis=wanted.basis,
                replacement=kinds()[wanted.wording_of].replacement,
            )
