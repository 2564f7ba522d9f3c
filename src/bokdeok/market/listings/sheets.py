"""Which stored listing a row of an agent's sheet is, and which ones a newer sheet ends."""

import json
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from bokdeok.market.reference.addresses import districts_meant
from bokdeok.market.reference.store import Record, restamp, write_records
from bokdeok.storage.database import Database
from bokdeok.storage.tables.reference import listings

_SHEET = "sheet "
# Earlier releases keyed a row by its number alone, or by its address as it was spelt.
_OLD_SHEET = "own "


class Stored(NamedTuple):
    changes: int
    withdrawn: int


def keyed(listing: Record) -> Record:
    """Agents all count from 1, so a number tells listings apart only together with the home."""
    own = json.dumps([listing["number"], *_home(listing)], ensure_ascii=False)
    return {**listing, "key": _prefix(listing["agent"]) + own}


def is_sheet(records: Sequence[Record]) -> bool:
    return str(records[0]["key"]).startswith(_SHEET)


def store_sheet(database: Database, records: Sequence[Record], *, is_whole: bool) -> Stored:
    """A whole sheet holds all that the agents named in it offer, so what it lacks is withdrawn."""
    keys = {record["key"] for record in records}
    agents = tuple({_prefix(record["agent"]) for record in records if record["agent"]})
    dated = max((record["seen"] for record in records if record["seen"]), default=None)
    homes = {_home(record) for record in records}
    signed = {_offer(record) for record in records if record["agent"]}
    of_sheets = listings.c.key.startswith(_SHEET) | listings.c.key.startswith(_OLD_SHEET)
    with database.write(lock="listings") as connection:
        before: list[Record] = [
            row._asdict() for row in connection.execute(listings.select().where(of_sheets))
        ]
        withdrawals, replaced = [], []
        for row in before:
            is_newer = dated and row["seen"] and row["seen"] > dated
            if row["key"] in keys:
                continue
            if row["key"].startswith(_OLD_SHEET) and _home(row) in homes:
                replaced.append(row)
            elif row["key"].startswith(_prefix("")) and _offer(row) in signed:
                # The sheet has gained its agent's name.
                replaced.append(row)
            elif is_whole and row["key"].startswith(agents) and row["offers"] and not is_newer:
                withdrawals.append({**row, "offers": 0, "seen": dated or row["seen"]})
        for row in replaced:
            connection.execute(listings.delete().filter_by(key=row["key"]))
        written = write_records(connection, listings, [*records, *withdrawals])
        if written or replaced:
            restamp(connection)
    offered = {row["key"] for row in before if row["offers"]}
    ended = sum(not record["offers"] and record["key"] in offered for record in written)
    return Stored(len(written) + len(replaced), ended)


def _prefix(agent: str) -> str:
    return f"{_SHEET}{json.dumps(_compact(agent), ensure_ascii=False)} "


def _home(listing: Record) -> tuple[Any, ...]:
    """Alike for "서울 마포구 망원동 1-1" and "서울특별시 마포구 망원동 1-1번지"."""
    districts = districts_meant(listing["district"], listing["dong"])
    district = min(districts) if len(districts) == 1 else listing["district"]
    rest = listing["address"].removeprefix(listing["district"]).replace("번지", "")
    traits = (listing[name] for name in ("area", "floor", "deal"))
    return district, _compact(rest), _compact(listing["name"]), *traits


def _offer(listing: Record) -> tuple[Any, ...]:
    return *_home(listing), listing["price"], listing["rent"]


def _compact(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).split()).lower()
