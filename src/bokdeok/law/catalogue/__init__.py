"""The names and numbers of the statutes and decisions that `sync laws` downloads."""

from bokdeok.law.catalogue.entries import (
    DecisionEntry,
    StatuteEntry,
    decision_entries,
    known_version,
    statute_entries,
    statute_names,
)

__all__ = [
    "DecisionEntry",
    "StatuteEntry",
    "decision_entries",
    "known_version",
    "statute_entries",
    "statute_names",
]
