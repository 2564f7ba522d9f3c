"""The lease that lets one process at a time answer a conversation."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import asdict, dataclass, field, fields, replace
from datetime import date, timedelta
from typing import Any
from uuid import uuid4

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.core.errors import BusyError
from bokdeok.storage.conversations import append_message, hold_conversation
from bokdeok.storage.database import Database
from bokdeok.storage.frames import Frame, insert_frames
from bokdeok.storage.tables.chat import runs

# What else a turn stores, in the same transaction as its answer.
Write = Callable[[sa.Connection], object]

LEASE = timedelta(seconds=5)


@dataclass(frozen=True)
class Run:
    conversation_id: str
    owner: str
    question: str
    as_of: date
    publishes_frames: bool
    # Upload ids.
    files: list[str] = field(default_factory=list)
    # Set when the turn answers a draft and asks nothing.
    decision: dict[str, Any] | None = None
    uses_memory: bool = True
    turn_id: str = field(default_factory=lambda: str(uuid4()))
    # Taking a run over raises this, which shuts out a former holder that was only slow.
    attempt: int = 1


@dataclass(frozen=True)
class Orders:
    """What the user has asked of a run since it began."""

    turn_id: str
    cancelled: bool
    skipped_steps: list[str]


_RUN_COLUMNS = runs.c[tuple(column.name for column in fields(Run))]
# Built once, because building a statement takes longer than running it.
_STILL_OURS = sa.and_(
    runs.c.conversation_id == sa.bindparam("conversation_id"),
    runs.c.turn_id == sa.bindparam("turn_id"),
    runs.c.attempt == sa.bindparam("attempt"),
)
_TAKE = runs.insert()
_RELEASE = runs.delete().where(_STILL_OURS)
_HOLD = sa.select(runs.c.turn_id).where(_STILL_OURS)


class Runs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def begin(self, run: Run) -> None:
        """Store the question and take the lease, or do neither."""
        state = {"leased_until": clock.now() + LEASE, "cancelled": False, "skipped_steps": []}
        try:
            with self._database.write() as connection:
                append_message(connection, run.conversation_id, run.owner, run.question)
                connection.execute(_TAKE, vars(run) | state)
        except sa.exc.IntegrityError as error:
            raise BusyError(
                "앞의 질문에 답하는 중입니다. 답이 끝난 뒤 다시 보내 주세요."
            ) from error

    def finish(
        self,
        run: Run,
        response: dict[str, Any],
        last_frames: list[Frame],
        writes: Iterable[Write] = (),
    ) -> bool:
        """Store the answer and give up the lease. False if the run is no longer ours."""
        with self._database.write() as connection:
            if not (
                hold_conversation(connection, run.conversation_id)
                and connection.execute(_RELEASE, _claim(run)).rowcount
            ):
                return False
            append_message(connection, run.conversation_id, run.owner, response["answer"], response)
            for write in writes:
                write(connection)
            insert_frames(connection, run.conversation_id, run.owner, last_frames)
        return True

    def publish(self, run: Run, frames: list[Frame]) -> None:
        with self._database.write() as connection:
            if hold_conversation(connection, run.conversation_id) and connection.scalar(
                _HOLD, _claim(run)
            ):
                insert_frames(connection, run.conversation_id, run.owner, frames)

    def renew(self, turn_ids: Collection[str]) -> list[Orders]:
        renewal = runs.update().where(runs.c.turn_id.in_(turn_ids))
        renewal = renewal.values(leased_until=clock.now() + LEASE)
        with self._database.write() as connection:
            rows = connection.execute(renewal.returning(*_order_columns()))
            return [Orders(*row) for row in rows]

    def take_abandoned(self, except_turns: Collection[str]) -> list[Run]:
        """Take over the runs whose holder stopped renewing them."""
        now = clock.now()
        lapsed = sa.and_(runs.c.leased_until < now, runs.c.turn_id.not_in(except_turns))
        with self._database.read() as connection:
            if not connection.scalar(sa.select(sa.exists().where(lapsed))):
                return []
        free = sa.select(runs.c.conversation_id).where(lapsed).with_for_update(skip_locked=True)
        takeover = runs.update().where(runs.c.conversation_id.in_(free))
        takeover = takeover.values(leased_until=now + LEASE, attempt=runs.c.attempt + 1)
        with self._database.write() as connection:
            return [Run(*row) for row in connection.execute(takeover.returning(*_RUN_COLUMNS))]

    def order(
        self, conversation_id: str, owner: str, *, cancel: bool = False, skip: str | None = None
    ) -> Orders | None:
        """Leave an order for whichever process holds the run. None if nothing is running."""
        query = sa.select(*_order_columns()).filter_by(conversation_id=conversation_id, owner=owner)
        with self._database.write() as connection:
            row = connection.execute(query.with_for_update()).first()
            if row is None:
                return None
            orders = Orders(*row)
            orders = replace(
                orders,
                cancelled=orders.cancelled or cancel,
                skipped_steps=sorted({*orders.skipped_steps, *([skip] if skip else [])}),
            )
            change = runs.update().filter_by(turn_id=orders.turn_id)
            connection.execute(change.values(asdict(orders)))
        return orders


def _claim(run: Run) -> dict[str, Any]:
    return {"conversation_id": run.conversation_id, "turn_id": run.turn_id, "attempt": run.attempt}


def _order_columns() -> list[sa.Column[Any]]:
    return [runs.c.turn_id, runs.c.cancelled, runs.c.skipped_steps]
