"""The local planner when it is sure; else one structured call, a simpler one, then its guess."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from bokdeok.agent.modelled import suggestion as asking
from bokdeok.agent.modelled.grounding import Grounding, NoBetterError
from bokdeok.agent.modelled.plan_cache import PlanCache
from bokdeok.agent.plan import Part, Plan
from bokdeok.agent.planner import LocalPlanner
from bokdeok.agent.turn import Turn
from bokdeok.core.trace import Rung
from bokdeok.llm.calls import ModelError, UnreachableError
from bokdeok.tools.base import Resources
from bokdeok.tools.registry import ToolRegistry

if TYPE_CHECKING:
    from bokdeok.llm.client import Model

_KEYWORDS, _KEYWORD_CHARS = 8, 20


class Ladder:
    def __init__(
        self,
        planner: LocalPlanner,
        tools: ToolRegistry,
        resources: Resources,
        threads: Executor,
        model: "Model | None",
        cache: PlanCache,
    ) -> None:
        self._planner, self._tools, self._resources = planner, tools, resources
        self._threads, self._model, self._cache = threads, model, cache

    async def plan(self, question: str, turn: Turn) -> Plan:
        def plan_locally() -> tuple[Plan, str | None]:
            plan = self._planner.plan(question, turn.memory, turn.run.as_of)
            return plan, self._planner.doubt(question, plan)

        loop = asyncio.get_running_loop()
        local, doubt = await loop.run_in_executor(self._threads, plan_locally)
        turn.trace.rung = "local" if doubt is None else "local_guess"
        turn.trace.reasons.append(doubt or "the local planner is sure")
        if doubt is None or self._model is None:
            return local
        return await self._climb(self._model, question, local, turn) or local

    async def _climb(self, model: "Model", question: str, local: Plan, turn: Turn) -> Plan | None:
        guess = local.parts or [Part(text=question, intent=local.intent)]
        room, calls = model.context_tokens, turn.calls
        full = await asyncio.to_thread(
            asking.full_prompt, question, guess, turn.memory, turn.run.as_of, self._tools, room
        )
        # The prompt holds the date, the tools and the memory; the question may be masked in it.
        shaping = [turn.run.owner, model.identity, full.instructions, full.material, question]
        key = sha256(json.dumps(shaping).encode()).hexdigest()

        async def cached() -> dict[str, Any] | None:
            stored = await self._cache.get(key)
            return _object_in(stored) if stored else None

        async def structured() -> dict[str, Any]:
            schema = asking.full_schema(self._tools)
            return await model.structured(full, schema, calls, asking.REPLY_TOKENS)

        async def simpler() -> dict[str, Any]:
            asked = asking.simple_prompt(question, room)
            return asking.from_simple(
                await model.structured(asked, asking.SIMPLE_SCHEMA, calls, 200)
            )

        rungs: dict[Rung, Callable[[], Awaitable[dict[str, Any] | None]]] = {
            "cached": cached,
            "model": structured,
            "simpler_prompt": simpler,
        }
        for rung, ask in rungs.items():
            try:
                if (reply := await ask()) is None:
                    continue
                suggestion = asking.validated(reply, self._tools)
                plan = await asyncio.to_thread(self._adopt, suggestion, question, guess, turn)
            except UnreachableError as error:
                turn.trace.reasons.append(f"{rung}: {error}")
                return None
            except ModelError as error:
                turn.trace.reasons.append(f"{rung}: {error}")
                continue
            if rung != "cached":
                await self._cache.put(key, suggestion.model_dump_json())
            turn.trace.rung = rung if plan else turn.trace.rung
            return plan
        return None

    def _adopt(
        self, suggestion: asking.Suggestion, question: str, guess: list[Part], turn: Turn
    ) -> Plan | None:
        memory, today = turn.memory, turn.run.as_of
        grounding = Grounding(self._planner, self._tools, self._resources, question, memory, today)
        try:
            parts = grounding.parts(suggestion, guess)
        except NoBetterError as error:
            turn.trace.reasons.append(f"the model's plan was set aside: {error}")
            return None
        plan = self._planner.plan_for(parts, question, memory, today)
        words = [
            word for word in suggestion.keywords if word.isalpha() and len(word) < _KEYWORD_CHARS
        ]
        plan.keywords = list(dict.fromkeys([*words, *plan.keywords]))[:_KEYWORDS]
        return plan


def _object_in(stored: str) -> dict[str, Any] | None:
    try:
        found = json.loads(stored)
    except ValueError:
        return None
    return found if isinstance(found, dict) else None
