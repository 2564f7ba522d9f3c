"""Regions, addresses and buildings, by the names that people type."""

from bokdeok.market.names.location import Building, Location, Resolution
from bokdeok.market.names.resolver import Names

__all__ = ["Building", "Location", "Names", "Resolution"]
