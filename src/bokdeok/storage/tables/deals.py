"""Reported sales and leases. Amounts are in won, areas in square metres.

Read through these three, which show only finished imports:

- `deals`: one row for each deal that was not cancelled. Filter on `district`, so that the
  indexes serve a period (`contract_date`) or a building (`dong` and `lot`).
- `deal_months`: what is held, a row for each district, type, kind of deal and month.
- `deal_buildings`: every 동, lot and name that has a deal.

An import writes whole months beside the live ones and swaps them in at once, with a new stamp for
`DATASET` in `revisions`.
"""

import sqlalchemy as sa

from bokdeok.storage.tables.base import Instant, metadata, required

DATASET = "deals"
STAGED, LIVE, RETIRED = "staged", "live", "retired"

segments = sa.Table(
    "deal_segments",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    required("state", sa.String),
    # The live segment that a staged one will retire.
    sa.Column("replaces", sa.Integer),
    # 시도 and 시군구 as `str(Place)` writes them today, whatever the file said: "서울 강남구",
    # "경기 성남시 분당구", "세종". A place that `korean.places` does not know stays as written.
    required("district", sa.Text),
    # apartment, villa, officetel or detached (단독 and 다가구)
    required("home_type", sa.String),
    # sale, jeonse or wolse
    required("deal", sa.String),
    # Its first day.
    required("month", sa.Date),
    # Without the cancelled ones. Zero for a month that was read and had no deal.
    required("deal_count", sa.Integer),
    # The days of the month that the downloads covered.
    required("covers_from", sa.Date),
    required("covers_through", sa.Date),
    # Only filtered downloads were read: one 동, one size, or renewals alone.
    required("is_partial", sa.Boolean),
    # The newest unfiltered download was made on this day or later.
    sa.Column("downloaded", sa.Date),
    required("loaded_at", Instant),
    sa.Index("ix_deal_segments_district", "state", "district", "home_type", "deal", "month"),
)

# Text that a file does not give is empty; other values are null.
rows = sa.Table(
    "deal_rows",
    metadata,
    required("segment_id", sa.Integer),
    # 법정동: "정자동", "금호동4가", "부계면 창평리".
    required("dong", sa.Text),
    required("contract_date", sa.Date),
    # 전용면적; of a detached house, the whole floor area if sold and the part let if leased.
    sa.Column("area", sa.Float),
    # The sale price or the deposit.
    required("price", sa.BigInteger),
    # Monthly; zero unless wolse.
    required("rent", sa.BigInteger),
    # "6", "269-10", "산12-3"; masked for a detached house: "7**".
    required("lot", sa.String),
    sa.Column("floor", sa.Integer),
    sa.Column("is_renewal", sa.Boolean),
    required("name", sa.Text),
    # Without the district: "미금일로 22".
    required("road_address", sa.Text),
    # The building within a complex: "101".
    required("block", sa.String),
    # 단독, 다가구, 연립 or 다세대, where the source tells them apart.
    required("subtype", sa.String),
    sa.Column("land_area", sa.Float),
    sa.Column("built", sa.Integer),
    # 직거래: made without a broker.
    sa.Column("is_direct", sa.Boolean),
    required("cancelled", sa.Boolean),
    sa.Index("ix_deal_rows_date", "segment_id", "contract_date"),
    sa.Index("ix_deal_rows_lot", "segment_id", "dong", "lot"),
)

# A renamed building has a row for each name. Detached houses have one row a 동, with no lot.
buildings = sa.Table(
    "deal_addresses",
    metadata,
    # The segment that brought it. Ids only grow, so staged ones are the highest.
    required("since_segment", sa.Integer),
    required("district", sa.Text),
    required("home_type", sa.String),
    required("dong", sa.Text),
    required("lot", sa.String),
    required("name", sa.Text),
    required("road_address", sa.Text),
    sa.Column("built", sa.Integer),
    sa.Index("ix_deal_addresses_lot", "district", "dong", "lot"),
)

_is_live = segments.c.state == LIVE
first_staged = (
    sa.select(sa.func.min(segments.c.id))
    .where(segments.c.state == STAGED)
    .correlate(None)
    .scalar_subquery()
)

deals = (
    sa.select(
        *segments.c["district", "home_type", "deal", "month"],
        *(column for column in rows.c if column.name not in ("segment_id", "cancelled")),
    )
    .join_from(segments, rows, rows.c.segment_id == segments.c.id)
    .where(_is_live, ~rows.c.cancelled)
    .subquery("deals")
)

deal_months = (
    sa.select(*(column for column in segments.c if column.name not in ("id", "state", "replaces")))
    .where(_is_live)
    .subquery("deal_months")
)

deal_buildings = (
    sa.select(*(column for column in buildings.c if column.name != "since_segment"))
    .where(sa.or_(first_staged.is_(None), buildings.c.since_segment < first_staged))
    .subquery("deal_buildings")
)
