"""Allowances counted in the database, so that they hold across workers and restarts."""

import math
from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from bokdeok.accounts.errors import ThrottledError
from bokdeok.core import clock
from bokdeok.storage.database import Database
from bokdeok.storage.tables.accounts import throttles


@dataclass(frozen=True)
class Allowance:
    """`limit` uses in a `period` that starts with the first of them."""

    key: str
    limit: int
    period: timedelta
    refusal: str


class Throttle:
    def __init__(self, database: Database) -> None:
        self._database = database

    def spend(self, *allowances: Allowance) -> None:
        """Take one use from each allowance, or raise and take none."""
        now = clock.now()
        lapsed = throttles.c.resets_at <= now
        with self._database.write() as connection:
            insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
            for allowance in allowances:
                first = insert(throttles).values(
                    key=allowance.key, used=1, resets_at=now + allowance.period
                )
                counting = first.on_conflict_do_update(
                    index_elements=["key"],
                    set_={
                        "used": sa.case((lapsed, 1), else_=throttles.c.used + 1),
                        "resets_at": sa.case(
                            (lapsed, first.excluded.resets_at), else_=throttles.c.resets_at
                        ),
                    },
                )
                row = connection.execute(counting.returning(*throttles.c)).one()
                if row.used > allowance.limit:
                    seconds = math.ceil((row.resets_at - now).total_seconds())
                    wait = f"{seconds}초" if seconds <= 60 else f"{math.ceil(seconds / 60)}분"
                    raise ThrottledError(
                        f"{allowance.refusal} {wait} 뒤에 다시 시도해 주세요.", seconds
                    )

    def refund(self, *allowances: Allowance) -> None:
        refund = throttles.update().where(throttles.c.used > 0).values(used=throttles.c.used - 1)
        with self._database.write() as connection:
            # One at a time and in the order of `spend`, or the two could deadlock.
            for allowance in allowances:
                connection.execute(refund.filter_by(key=allowance.key))

    def reset(self, prefix: str) -> None:
        with self._database.write() as connection:
            connection.execute(throttles.delete().where(throttles.c.key.startswith(prefix)))

    def prune(self) -> None:
        with self._database.write() as connection:
            connection.execute(throttles.delete().where(throttles.c.resets_at <= clock.now()))
