"""Memory as its owner sees, corrects and erases it."""

from collections.abc import Mapping
from datetime import datetime

from pydantic import BaseModel, Field

from bokdeok.agent.memory import preferences
from bokdeok.agent.memory.past import MOST_CHARS, Past, Tier
from bokdeok.core.case import Value
from bokdeok.core.errors import InvalidInputError
from bokdeok.core.text import checked_question
from bokdeok.korean.fact_wording import spell_fact
from bokdeok.korean.masking import mask_resident_numbers
from bokdeok.storage.conversations import Conversations
from bokdeok.storage.database import Database
from bokdeok.storage.memories import Memories


class Preference(BaseModel):
    name: str
    label: str
    value: Value
    text: str = Field(description="The value as a person would write it")


class Remembered(BaseModel):
    session_id: str
    title: str | None
    tier: Tier
    text: str
    is_corrected: bool
    updated_at: datetime


class MemoryOverview(BaseModel):
    is_on: bool
    preferences: list[Preference]
    conversations: list[Remembered] = Field(description="Newest first")


class OwnMemory:
    def __init__(self, database: Database, owner: str) -> None:
        self._memories = Memories(database, owner)
        self._conversations = Conversations(database, owner)

    def overview(self) -> MemoryOverview:
        return MemoryOverview(
            is_on=self._memories.is_on(),
            preferences=[
                Preference(
                    name=name,
                    label=preferences.label(name),
                    value=value,
                    text=spell_fact(name, value),
                )
                for name, value in self._memories.preferences().items()
            ],
            conversations=[
                Remembered(
                    session_id=each.stored.conversation_id,
                    title=each.stored.title,
                    tier=each.tier,
                    text=each.text,
                    is_corrected=each.stored.is_corrected,
                    updated_at=each.stored.updated_at,
                )
                for each in Past(self._memories, self._conversations).recent()
            ],
        )

    def switch(self, *, on: bool) -> None:
        """While it is off, nothing is recalled and nothing new is kept."""
        self._memories.switch(on=on)

    def set_preferences(self, changes: Mapping[str, Value | None]) -> None:
        self._memories.set_preferences(preferences.checked(changes))

    def correct(self, session_id: str, summary: str) -> None:
        if not 0 < len(summary.strip()) <= MOST_CHARS:
            raise InvalidInputError(f"기억할 내용은 1자 이상 {MOST_CHARS:,}자 이하로 적어 주세요.")
        text = mask_resident_numbers(checked_question(summary.strip(), MOST_CHARS))
        conversation = self._conversations.get(session_id)
        last = self._conversations.latest_messages(conversation.id, 1)
        self._memories.correct(conversation.id, text, last[0].id if last else 0)

    def erase(self, session_id: str | None = None) -> None:
        """One conversation's memory, or all. The conversations themselves stay."""
        if session_id is None:
            self._memories.erase_all()
        else:
            self._memories.erase(self._conversations.get(session_id).id)
