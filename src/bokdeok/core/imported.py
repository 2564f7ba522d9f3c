"""The account that an import or a download gives of each of its items."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Imported:
    source: str
    outcome: Literal["taken", "unchanged", "skipped", "refused"]
    detail: str
