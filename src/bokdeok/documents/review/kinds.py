"""The fixed list of harmful clauses, and what the user is told about each."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from bokdeok.core.answer import Finding
from bokdeok.core.datafiles import read_yaml
from bokdeok.korean.spelling import spell_months
from bokdeok.rules.rulebook import Rulebook

_FIGURE = re.compile(r"\{([a-z_.]+)\}")


class Kind(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    title: str
    severity: Literal["void", "risky"]
    why: str
    basis: tuple[str, ...] = ()
    replacement: str


@cache
def kinds() -> Mapping[str, Kind]:
    files = sorted((Path(__file__).parent / "kinds").glob("*.yaml"))
    return {code: Kind(**fields) for path in files for code, fields in read_yaml(path).items()}


def clause_kinds() -> dict[str, str]:
    """Each kind's code, and one line that says what such a clause does."""
    return {code: kind.title for code, kind in kinds().items()}


def finding_of(code: str, quote: str, rules: Rulebook, *, doubt: str | None = None) -> Finding:
    """`doubt` says how the kind was arrived at, when it was not by a sign."""
    kind = kinds()[code]
    why = _FIGURE.sub(lambda name: _spelled(name[1], rules), kind.why)
    opening = f"{kind.title}으로 보입니다({doubt})." if doubt else f"{kind.title}입니다."
    return Finding(
        code=code,
        severity=kind.severity,
        message=f"{opening} {why}",
        quote=quote,
        basis=", ".join(kind.basis) or None,
        replacement=kind.replacement,
    )


def _spelled(name: str, rules: Rulebook) -> str:
    spelled = rules.spelled(name)
    return spell_months(rules.whole(name)) if spelled.endswith("개월") else spelled
