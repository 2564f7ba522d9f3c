"""Listings, places, buildings and loan products."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _optional(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name, kind in kinds.items()]


def _key() -> sa.Column[str]:
    return sa.Column("key", sa.String, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "listings",
        _key(),
        *_required(name=sa.Text, district=sa.Text, dong=sa.Text, address=sa.Text),
        *_required(home_type=sa.String, deal=sa.String, offers=sa.Integer),
        *_required(is_short_term=sa.Boolean, is_range=sa.Boolean),
        *_optional(price=sa.BigInteger, price_high=sa.BigInteger),
        *_optional(rent=sa.BigInteger, rent_high=sa.BigInteger),
        *_optional(area=sa.Float, supply_area=sa.Float, supply_area_high=sa.Float),
        *_optional(floor=sa.String, rooms=sa.Integer, built=sa.Integer, households=sa.Integer),
        *_optional(latitude=sa.Float, longitude=sa.Float),
        *_optional(station=sa.Text, station_metres=sa.Integer, seen=sa.Date),
        *_required(schools=sa.JSON, features=sa.JSON),
        sa.Index("ix_listings_place", "district", "dong"),
    )
    op.create_table(
        "facilities",
        _key(),
        *_required(kind=sa.String, name=sa.Text, detail=sa.Text, address=sa.Text),
        *_required(latitude=sa.Float, longitude=sa.Float),
        sa.Index("ix_facilities_position", "kind", "latitude"),
    )
    op.create_table(
        "complexes",
        _key(),
        *_required(name=sa.Text, district=sa.Text, dong=sa.Text),
        *_required(lot=sa.String, road_address=sa.Text),
        *_optional(households=sa.Integer, buildings=sa.Integer, parking=sa.Integer),
        *_optional(approved=sa.Date, latitude=sa.Float, longitude=sa.Float),
    )
    op.create_table(
        "legal_dongs",
        _key(),
        *_required(name=sa.Text, last_word=sa.Text, is_current=sa.Boolean),
        sa.Index("ix_legal_dongs_last_word", "last_word"),
    )
    op.create_table(
        "building_records",
        _key(),
        *_required(address=sa.Text, items=sa.JSON, fetched_at=sa.DateTime),
    )
    op.create_table(
        "loan_products",
        sa.Column("id", sa.Integer, primary_key=True),
        *_required(purpose=sa.String, sector=sa.String, lender=sa.Text, name=sa.Text),
        *_required(collateral=sa.String, repayment=sa.String, rate_kind=sa.String),
        *_required(lowest_rate=sa.Float, highest_rate=sa.Float),
        *_optional(average_rate=sa.Float),
        *_required(limit=sa.Text, prepayment_fee=sa.Text, channels=sa.Text, disclosed=sa.Date),
    )
