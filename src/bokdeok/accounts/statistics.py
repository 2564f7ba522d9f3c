"""How much an install is used. Only counts: an admin reads nobody's words."""

from collections import Counter, defaultdict
from datetime import date, datetime, time, timedelta

import sqlalchemy as sa
from pydantic import BaseModel, Field

from bokdeok.core import clock
from bokdeok.core.answer import SURE
from bokdeok.storage.database import Database
from bokdeok.storage.tables.accounts import accounts
from bokdeok.storage.tables.chat import conversations, messages, runs


class Day(BaseModel):
    day: date
    answers: int
    users: int


class Statistics(BaseModel):
    """The first three count what is stored now; the rest, the answers of the days asked for."""

    accounts: int
    conversations: int
    running_turns: int
    active_users: int
    answers: int
    sure_answers: int = Field(description="Those with a confidence of 0.8 or more")
    llm_calls: int
    by_type: dict[str, int]
    by_intent: dict[str, int]
    by_day: list[Day]


def gather(database: Database, days: int) -> Statistics:
    first = clock.today() - timedelta(days=days - 1)
    response = messages.c.response
    query = sa.select(
        messages.c.owner,
        messages.c.created_at,
        response["type"].as_string(),
        response["intent"].as_string(),
        response["llm_calls"].as_integer(),
        response["structured_data", "metadata", "confidence"].as_float(),
    ).where(
        messages.c.role == "assistant",
        messages.c.created_at >= datetime.combine(first, time(), clock.SEOUL),
    )
    types: Counter[str] = Counter()
    intents: Counter[str] = Counter()
    askers: dict[date, Counter[str]] = defaultdict(Counter)
    sure = llm_calls = 0
    with database.read() as connection:
        stored = [
            connection.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()
            for table in (accounts, conversations, runs)
        ]
        for owner, at, kind, intent, calls, confidence in connection.execute(query):
            askers[at.date()][owner] += 1
            types[kind] += 1
            intents[intent] += 1
            llm_calls += calls
            sure += confidence >= SURE
    return Statistics(
        accounts=stored[0],
        conversations=stored[1],
        running_turns=stored[2],
        active_users=len(set().union(*askers.values())),
        answers=types.total(),
        sure_answers=sure,
        llm_calls=llm_calls,
        by_type=dict(types.most_common()),
        by_intent=dict(intents.most_common()),
        by_day=[
            Day(day=day, answers=askers[day].total(), users=len(askers[day]))
            for day in (first + timedelta(days=offset) for offset in range(days))
        ],
    )
