"""Reported deals."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _optional(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name, kind in kinds.items()]


def upgrade() -> None:
    op.create_table(
        "deal_segments",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        *_required(state=sa.String, district=sa.Text, home_type=sa.String, deal=sa.String),
        *_required(month=sa.Date, deal_count=sa.Integer, covers_from=sa.Date),
        *_required(covers_through=sa.Date, is_partial=sa.Boolean, loaded_at=sa.DateTime),
        *_optional(replaces=sa.Integer, downloaded=sa.Date),
    )
    op.create_index(
        "ix_deal_segments_district",
        "deal_segments",
        ["state", "district", "home_type", "deal", "month"],
    )
    op.create_table(
        "deal_rows",
        *_required(segment_id=sa.Integer, dong=sa.Text, contract_date=sa.Date),
        *_required(price=sa.BigInteger, rent=sa.BigInteger, lot=sa.String, name=sa.Text),
        *_required(road_address=sa.Text, block=sa.String, subtype=sa.String, cancelled=sa.Boolean),
        *_optional(area=sa.Float, land_area=sa.Float, floor=sa.Integer, built=sa.Integer),
        *_optional(is_renewal=sa.Boolean, is_direct=sa.Boolean),
    )
    op.create_index("ix_deal_rows_date", "deal_rows", ["segment_id", "contract_date"])
    op.create_index("ix_deal_rows_lot", "deal_rows", ["segment_id", "dong", "lot"])
    op.create_table(
        "deal_addresses",
        *_required(since_segment=sa.Integer, district=sa.Text, home_type=sa.String),
        *_required(dong=sa.Text, lot=sa.String, name=sa.Text, road_address=sa.Text),
        *_optional(built=sa.Integer),
    )
    op.create_index("ix_deal_addresses_lot", "deal_addresses", ["district", "dong", "lot"])
