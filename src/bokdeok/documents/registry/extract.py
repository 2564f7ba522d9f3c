"""What a registry extract (등기사항전부증명서) records. Amounts are in won."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

Section = Literal["갑구", "을구"]
RightKind = Literal[
    "ownership",
    "mortgage",
    "pledge_on_mortgage",
    "jeonse_right",
    "lease_registration",
    "trust",
    "provisional_seizure",
    "seizure",
    "injunction",
    "provisional_registration",
    "auction",
    "disposal_ban",
    "rental_housing",
    "land_use",
    # A seizure of a mortgage or a lease, and the like: it binds that right, not the home.
    "charge_on_right",
    "unknown",
]
# The rights that state a sum which the home must bear.
SUMMED_KINDS: tuple[RightKind, ...] = (
    "mortgage",
    "jeonse_right",
    "lease_registration",
    "provisional_seizure",
)


class Owner(BaseModel):
    name: str
    share: str | None = Field(examples=["1/2"], description="Null if none is stated, as in 합유")
    since: date | None = None


class Right(BaseModel):
    section: Section
    rank: str
    kind: RightKind
    purpose: str
    received: date | None = None
    holder: str | None = Field(None, description="The present one")
    amount: int | None = Field(None, description="As last changed")
    is_live: bool = True
    has_joint_collateral: bool = False

    @property
    def label(self) -> str:
        return (
            f"{self.section} {self.rank}번 {self.purpose}"
            if self.rank
            else f"{self.section} {self.purpose}"
        )


class Extract(BaseModel):
    address: str | None = None
    record: Literal["집합건물", "건물", "토지"] | None = None
    area_m2: float | None = Field(None, description="Of the unit; a whole building has none")
    use: str | None = Field(None, description="Of the building", examples=["다세대, 근린생활시설"])
    viewed_on: date | None = None
    owners: list[Owner] = []
    last_price: int | None = Field(None, description="거래가액 of the latest sale")
    rights: list[Right] = []
    has_land_charge: bool = Field(False, description="별도등기: the land has rights of its own")
    lacks_land_right: bool = False
    sections: list[Section] = Field([], description="Those that were found")
    lacks_pages: bool = False
    has_summary: bool = False
    is_ocr: bool = False
    gaps: list[str] = Field([], description="What could not be read; if any, nothing is ruled out")
    disagreements: list[str] = Field([], description="Where the document contradicts itself")

    def live(self, *kinds: RightKind) -> list[Right]:
        return [right for right in self.rights if right.is_live and right.kind in kinds]

    def total(self, *kinds: RightKind) -> int:
        return sum(right.amount or 0 for right in self.live(*kinds))

    @property
    def owner_since(self) -> date | None:
        return max((owner.since for owner in self.owners if owner.since), default=None)
