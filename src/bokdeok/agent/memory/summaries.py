"""Summarising conversations once they are no longer among the latest, in the background."""

import asyncio
import logging
from datetime import date
from typing import TYPE_CHECKING

from bokdeok.agent.answering.verifier.quantities import quantities_in
from bokdeok.agent.memory.past import (
    BRIEF_CHARS,
    SUMMARY_CHARS,
    Exchange,
    Past,
    plain_summary,
    transcript,
)
from bokdeok.korean.morphemes import content_words
from bokdeok.llm.calls import Calls, ModelError
from bokdeok.llm.prompting import prompt
from bokdeok.llm.schemas import TEXT, closed
from bokdeok.storage.conversations import Conversations
from bokdeok.storage.database import Database
from bokdeok.storage.memories import Memories

if TYPE_CHECKING:
    from bokdeok.llm.client import Model

_log = logging.getLogger(__name__)


class Summariser:
    def __init__(self, database: Database, model: "Model | None") -> None:
        self._database = database
        self._model = model
        self._working: dict[str, asyncio.Task[None]] = {}

    def catch_up(self, owner: str) -> None:
        """Work that is lost with the process is found again the next time."""
        if owner not in self._working:
            self._working[owner] = asyncio.create_task(self._summarise_all(owner))

    async def _summarise_all(self, owner: str) -> None:
        memories = Memories(self._database, owner)
        past = Past(memories, Conversations(self._database, owner))
        try:
            for stored in await asyncio.to_thread(past.unsummarised):
                exchanges = await asyncio.to_thread(past.exchanges, stored)
                summary, brief = await self._summarise(exchanges, stored.updated_at.date())
                await asyncio.to_thread(memories.store_summary, stored, summary, brief)
        except RuntimeError:
            # The process is ending, and its threads take no more work.
            _log.debug("summaries are left for the next start")
        except Exception:
            _log.exception("could not summarise earlier conversations")
        finally:
            del self._working[owner]

    async def _summarise(self, exchanges: list[Exchange], day: date) -> tuple[str, str]:
        plain = plain_summary(exchanges, SUMMARY_CHARS), plain_summary(exchanges, BRIEF_CHARS)
        if self._model is None:
            return plain
        said = transcript(exchanges)
        schema = closed(summary=TEXT, brief=TEXT)
        try:
            asked = prompt("summary", conversation=said)
            reply = await self._model.structured(asked, schema, Calls(1), most_tokens=500)
        except ModelError:
            return plain
        summary, brief = str(reply.get("summary") or ""), str(reply.get("brief") or "")
        fits = len(summary) <= SUMMARY_CHARS and len(brief) <= BRIEF_CHARS
        is_faithful = fits and all(_keeps_to(text, said, day) for text in (summary, brief))
        return (summary, brief) if is_faithful else plain


def _keeps_to(summary: str, said: str, day: date) -> bool:
    known, words = quantities_in(said, day), set(content_words(summary))
    is_about_it = 2 * len(words & set(content_words(said))) > len(words)
    return is_about_it and all(each.is_among(known) for each in quantities_in(summary, day))
