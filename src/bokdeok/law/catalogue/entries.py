"""Rows of statutes.tsv and decisions.tsv. To download one more law or case, add a row."""

from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple


class StatuteEntry(NamedTuple):
    name: str
    law_id: str  # 법령ID
    # In legalize-kr. It cannot be derived from the name.
    path: str
    # The newest version known, by which an older copy can be told from a current one.
    promulgated: date
    effective: date


class DecisionEntry(NamedTuple):
    case_number: str
    court: str
    decided: date
    serial: str  # 판례일련번호
    # In precedent-kr, in the layout that names a file by its case number alone.
    path: str

    @property
    def name(self) -> str:
        return f"{self.court} {self.case_number}"

    @property
    def paths(self) -> tuple[str, str]:
        """Where precedent-kr keeps the file: in its present layout, then in the earlier one."""
        folder, _, file_name = self.path.rpartition("/")
        return f"{folder}/{self.court}_{self.decided}_{file_name}", self.path


@cache
def statute_entries() -> tuple[StatuteEntry, ...]:
    return tuple(
        StatuteEntry(name, law_id, path, *map(date.fromisoformat, days))
        for name, law_id, path, *days in _rows("statutes.tsv")
    )


def known_version(name: str) -> StatuteEntry | None:
    return next((entry for entry in statute_entries() if entry.name == name), None)


@cache
def decision_entries() -> tuple[DecisionEntry, ...]:
    return tuple(
        DecisionEntry(case_number, court, date.fromisoformat(decided), serial, path)
        for case_number, court, decided, serial, path in _rows("decisions.tsv")
    )


def statute_names() -> tuple[str, ...]:
    return tuple(entry.name for entry in statute_entries())


def _rows(file_name: str) -> list[list[str]]:
    _header, *lines = Path(__file__).with_name(file_name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if line]
