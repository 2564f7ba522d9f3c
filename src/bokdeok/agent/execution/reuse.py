"""Serving a step from a result that the same conversation already has."""

import json
from hashlib import sha256

import sqlalchemy as sa
from pydantic import ValidationError

from bokdeok.agent.execution.teams import PlanProgress, StepState
from bokdeok.storage.runs import Run
from bokdeok.storage.tables.memory import kept_results
from bokdeok.tools.base import Resources
from bokdeok.tools.registry import ToolRegistry

_MOST_KEPT = 10


class Reuse:
    def __init__(self, progress: PlanProgress, tools: ToolRegistry, run: Run) -> None:
        self._tools = tools
        self._run = run
        self._digests: dict[str, StepState] = {}
        self.candidates = [
            state
            for state in progress.steps.values()
            if tools.get(state.step.tool).data_stamp and not state.step.references
        ]

    def fill_in(self, resources: Resources) -> None:
        self._digests = {self._digest(state, resources): state for state in self.candidates}
        query = sa.select(*kept_results.c["digest", "message_id", "result"]).where(
            kept_results.c.conversation_id == self._run.conversation_id,
            kept_results.c.digest.in_(self._digests),
        )
        with resources.database.read() as connection:
            rows = connection.execute(query).all()
        for digest, message_id, stored in rows:
            state = self._digests[digest]
            try:
                state.result = self._tools.get(state.step.tool).result.model_validate(stored)
            except ValidationError:
                # Kept by an older release; the step simply runs again.
                continue
            state.reused_from = message_id

    def keep(self, connection: sa.Connection, message_id: int) -> None:
        here = kept_results.c.conversation_id == self._run.conversation_id
        for digest, state in self._digests.items():
            if state.status != "completed" or not state.result or state.result.outcome != "found":
                continue
            connection.execute(kept_results.delete().where(here, kept_results.c.digest == digest))
            connection.execute(
                kept_results.insert(),
                {
                    "conversation_id": self._run.conversation_id,
                    "digest": digest,
                    "owner": self._run.owner,
                    "message_id": message_id,
                    "result": state.result.model_dump(mode="json"),
                },
            )
        newest = sa.select(kept_results.c.digest).where(here)
        newest = newest.order_by(kept_results.c.message_id.desc()).limit(_MOST_KEPT)
        connection.execute(kept_results.delete().where(here, kept_results.c.digest.not_in(newest)))

    def _digest(self, state: StepState, resources: Resources) -> str:
        stamp = self._tools.get(state.step.tool).data_stamp
        assert stamp
        key = [state.step.tool, state.step.arguments, stamp(resources)]
        return sha256(json.dumps(key, sort_keys=True).encode()).hexdigest()
