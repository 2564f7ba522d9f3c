"""Listings, places, stored building records and loan products. Amounts are in won."""

import sqlalchemy as sa

from bokdeok.storage.tables.base import Instant, metadata, required


def _key() -> sa.Column[str]:
    """What makes two rows the same thing, so that a file read again changes nothing."""
    return sa.Column("key", sa.String, primary_key=True)


# One home on offer, or all the offers of one kind in a complex, as a range.
listings = sa.Table(
    "listings",
    metadata,
    _key(),
    required("name", sa.Text),
    # As far as the file tells: "서울특별시 강남구", or only "강남구".
    required("district", sa.Text),
    required("dong", sa.Text),
    required("address", sa.Text),
    required("home_type", sa.String),
    required("deal", sa.String),
    required("is_short_term", sa.Boolean),
    required("is_range", sa.Boolean),
    # Zero once the home is off the market.
    required("offers", sa.Integer),
    # The sale price or the deposit; a range of monthly rents comes without one.
    sa.Column("price", sa.BigInteger),
    sa.Column("price_high", sa.BigInteger),
    sa.Column("rent", sa.BigInteger),
    sa.Column("rent_high", sa.BigInteger),
    sa.Column("area", sa.Float),
    sa.Column("supply_area", sa.Float),
    sa.Column("supply_area_high", sa.Float),
    sa.Column("floor", sa.String),
    sa.Column("rooms", sa.Integer),
    sa.Column("built", sa.Integer),
    sa.Column("households", sa.Integer),
    sa.Column("latitude", sa.Float),
    sa.Column("longitude", sa.Float),
    sa.Column("station", sa.Text),
    sa.Column("station_metres", sa.Integer),
    required("schools", sa.JSON),
    required("features", sa.JSON),
    sa.Column("seen", sa.Date),
    sa.Index("ix_listings_place", "district", "dong"),
)

facilities = sa.Table(
    "facilities",
    metadata,
    _key(),
    # station, school or park
    required("kind", sa.String),
    required("name", sa.Text),
    # The line, the level of school or the class of park.
    required("detail", sa.Text),
    required("address", sa.Text),
    required("latitude", sa.Float),
    required("longitude", sa.Float),
    sa.Index("ix_facilities_position", "kind", "latitude"),
)

complexes = sa.Table(
    "complexes",
    metadata,
    _key(),
    required("name", sa.Text),
    required("district", sa.Text),
    required("dong", sa.Text),
    required("lot", sa.String),
    required("road_address", sa.Text),
    sa.Column("households", sa.Integer),
    sa.Column("buildings", sa.Integer),
    sa.Column("parking", sa.Integer),
    sa.Column("approved", sa.Date),
    sa.Column("latitude", sa.Float),
    sa.Column("longitude", sa.Float),
)

# 법정동; the key is the ten-digit code.
legal_dongs = sa.Table(
    "legal_dongs",
    metadata,
    _key(),
    required("name", sa.Text),
    required("last_word", sa.Text),
    required("is_current", sa.Boolean),
    sa.Index("ix_legal_dongs_last_word", "last_word"),
)

# The last replies of 건축HUB, for when it is down.
building_records = sa.Table(
    "building_records",
    metadata,
    _key(),
    required("address", sa.Text),
    required("items", sa.JSON),
    required("fetched_at", Instant),
)

# One row for each combination of collateral, repayment and kind of rate.
loan_products = sa.Table(
    "loan_products",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    # mortgage or jeonse
    required("purpose", sa.String),
    required("sector", sa.String),
    required("lender", sa.Text),
    required("name", sa.Text),
    required("collateral", sa.String),
    required("repayment", sa.String),
    required("rate_kind", sa.String),
    required("lowest_rate", sa.Float),
    required("highest_rate", sa.Float),
    sa.Column("average_rate", sa.Float),
    required("limit", sa.Text),
    required("prepayment_fee", sa.Text),
    required("channels", sa.Text),
    required("disclosed", sa.Date),
)
