"""Asking a model what a message means: one structured call, a simpler one, then the ranker's guess."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import replace
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from bokdeok.agent.dialogue.meaning import Meaning
from bokdeok.agent.execution.turn import Turn
from bokdeok.agent.understanding.by_model import suggestion as asking
from bokdeok.agent.understanding.by_model.grounding import Grounding, NoBetterError
from bokdeok.agent.understanding.by_model.plan_cache import open_plan_cache
from bokdeok.agent.understanding.interpreter import Interpreter
from bokdeok.agent.understanding.situation import Situation
from bokdeok.core.settings import Settings
from bokdeok.core.trace import Rung
from bokdeok.llm.calls import ModelError, UnreachableError

if TYPE_CHECKING:
    from bokdeok.llm.client import Model

_KEYWORDS, _KEYWORD_CHARS = 8, 20


class ModelProducer:
    def __init__(self, model: "Model", interpreter: Interpreter, settings: Settings) -> None:
        self._model, self._interpreter, self._cache = model, interpreter, open_plan_cache(settings)

    async def improve(self, guess: Meaning, situation: Situation, turn: Turn) -> Meaning:
        """The guess itself, unless the model gives a sound and better meaning."""
        model, question, tools = self._model, turn.run.question, situation.tools
        room, calls = model.context_tokens, turn.calls
        full = await asyncio.to_thread(
            asking.full_prompt, question, guess, turn.background, situation.today, tools, room
        )
        # The prompt holds the date, the tools and the memory; the question may be masked in it.
        shaping = [turn.run.owner, model.identity, full.instructions, full.material, question]
        key = sha256(json.dumps(shaping).encode()).hexdigest()

        async def cached() -> dict[str, Any] | None:
            stored = await self._cache.get(key)
            return _object_in(stored) if stored else None

        async def structured() -> dict[str, Any]:
            schema = asking.full_schema(tools)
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
                suggestion = asking.validated(reply, tools)
                better = await asyncio.to_thread(self._adopt, suggestion, guess, situation, turn)
            except UnreachableError as error:
                turn.trace.reasons.append(f"{rung}: {error}")
                return guess
            except ModelError as error:
                turn.trace.reasons.append(f"{rung}: {error}")
                continue
            if rung != "cached":
                await self._cache.put(key, suggestion.model_dump_json())
            turn.trace.rung = rung if better else turn.trace.rung
            return better or guess
        return guess

    def _adopt(
        self, suggestion: asking.Suggestion, guess: Meaning, situation: Situation, turn: Turn
    ) -> Meaning | None:
        grounding = Grounding(self._interpreter, situation, turn.run.question, turn.background)
        try:
            meaning = grounding.meaning(suggestion, guess)
        except NoBetterError as error:
            turn.trace.reasons.append(f"the model's plan was set aside: {error}")
            return None
        words = [
            word for word in suggestion.keywords if word.isalpha() and len(word) < _KEYWORD_CHARS
        ]
        return replace(meaning, keywords=list(dict.fromkeys([*words, *guess.keywords]))[:_KEYWORDS])


def _object_in(stored: str) -> dict[str, Any] | None:
    try:
        found = json.loads(stored)
    except ValueError:
        return None
    return found if isinstance(found, dict) else None
