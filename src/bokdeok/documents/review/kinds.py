"""The fixed list of harmful clauses, and what the user is told about each."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from bokdeok.core.datafiles import read_yaml

Severity = Literal["void", "risky", "info"]


class Kind(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    title: str
    severity: Severity
    why: str
    basis: tuple[str, ...] = ()
    replacement: str | None = None


@cache
def kinds() -> Mapping[str, Kind]:
    files = sorted((Path(__file__).parent / "kinds").glob("*.yaml"))
    return {code: Kind(**fields) for path in files for code, fields in read_yaml(path).items()}


def clause_kinds() -> dict[str, str]:
    """Each kind's code, and one line that says what such a clause does."""
    return {code: kind.title for code, kind in kinds().items()}
