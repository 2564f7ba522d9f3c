"""An extract's rows as they are written, before anything is made of them."""

from dataclasses import dataclass, field

from bokdeok.documents.registry.extract import Section


@dataclass
class Entry:
    """One registration. A sub-row, such as a trust's, is an entry with the rank of the one above."""

    section: Section
    rank: str
    # Without spaces, since cells wrap in mid-word.
    purpose: str
    receipt: str = ""
    details: str = ""
    # The details less what is struck out.
    standing: str = ""
    is_struck: bool = False

    @property
    def label(self) -> str:
        return f"{self.section} {self.rank}번" if self.rank else self.section


@dataclass
class Summary:
    """주요 등기사항 요약."""

    shares: list[tuple[str, str]] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)


@dataclass
class Transcript:
    # A section that says 기록사항 없음 is here, with no entries.
    sections: dict[Section, list[Entry]] = field(default_factory=dict)
    summary: Summary | None = None
    # What stands in the 표제부.
    building: str = ""
    unit: str = ""
    land_right: str | None = None
    has_another_record: bool = False
    # Pasted text and some reprints have lost them.
    shows_strikes: bool = False

    @property
    def entries(self) -> list[Entry]:
        return [entry for entries in self.sections.values() for entry in entries]


def compact(text: str) -> str:
    return "".join(text.split())
