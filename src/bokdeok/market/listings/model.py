"""A home that might fit, and what it has to fit."""

import re
from dataclasses import dataclass
from datetime import date

from bokdeok.core.limits import Limits
from bokdeok.market.reference.atlas import Point

# Roughly, the part of the advertised area that is the home's own.
_OWN_SHARE, _OWN_SHARE_OF_AN_OFFICETEL = 0.75, 0.5
_ANY = Limits()


@dataclass(frozen=True)
class Offer:
    """One listing, all of a complex's listings as a range, or the past deals of one size there."""

    name: str
    district: str
    dong: str
    address: str
    home_type: str
    deal: str
    # The sale price or the deposit.
    price: int | None
    rent: int | None = None
    price_high: int | None = None
    rent_high: int | None = None
    is_range: bool = False
    is_past_deal: bool = False
    is_short_term: bool = False
    # How many listings or deals it stands for.
    offers: int = 1
    area: float | None = None
    supply_area: float | None = None
    supply_area_high: float | None = None
    floor: str | None = None
    rooms: int | None = None
    built: int | None = None
    households: int | None = None
    point: Point | None = None
    station: str | None = None
    station_metres: int | None = None
    schools: tuple[str, ...] = ()
    features: tuple[str, ...] = ()
    # When it was last seen on offer, or last dealt.
    seen: date | None = None

    @property
    def areas(self) -> tuple[float, float] | None:
        """The smallest and largest 전용면적, estimated where only the advertised area is known."""
        if self.area:
            return self.area, self.area
        if not self.supply_area:
            return None
        share = _OWN_SHARE_OF_AN_OFFICETEL if self.home_type == "officetel" else _OWN_SHARE
        return self.supply_area * share, (self.supply_area_high or self.supply_area) * share

    @property
    def level(self) -> int | None:
        """Negative below ground; None for a portal's 저, 중 and 고."""
        if re.match("[Bb-]|반?지", self.floor or ""):
            return -1
        digits = re.match(r"\d{1,3}", self.floor or "")
        return int(digits[0]) if digits else None


@dataclass(frozen=True)
class Criteria:
    deals: tuple[str, ...]
    home_type: str | None = None
    # Of the sale price or the deposit.
    price: Limits = _ANY
    rent: Limits = _ANY
    area: Limits = _ANY
    floor: Limits = _ANY
    built: Limits = _ANY
    rooms: int | None = None
    above_ground: bool = False
    short_term: bool = False
    # A search takes only homes that meet these; a recommendation ranks by them.
    station_metres: int | None = None
    # "초등학교", "중학교", "고등학교", or "학교" for any.
    school: str | None = None
    near_park: bool = False
    large_complex: bool = False
    features: tuple[str, ...] = ()
    unwanted: tuple[str, ...] = ()
