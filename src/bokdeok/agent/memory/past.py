"""Earlier conversations, in three tiers: messages, summaries, and shorter summaries."""

from dataclasses import dataclass
from typing import Literal

from bokdeok.agent.history import Exchange, exchanges_in
from bokdeok.storage.conversations import Conversations
from bokdeok.storage.memories import Memories, Recollection

Tier = Literal["messages", "summary", "brief"]

SUMMARY_CHARS, BRIEF_CHARS = 200, 80
_TIERS: list[Tier] = ["messages"] * 5 + ["summary"] * 5 + ["brief"] * 10  # type: ignore[assignment]
_MESSAGES = 10
_LINE_CHARS = 200


@dataclass(frozen=True)
class PastConversation:
    stored: Recollection
    tier: Tier
    text: str


class Past:
    def __init__(self, memories: Memories, conversations: Conversations) -> None:
        self._memories = memories
        self._conversations = conversations

    def recent(self, besides: str | None = None) -> list[PastConversation]:
        """Newest first."""
        return [
            PastConversation(stored, tier, self._text(stored, tier))
            for stored, tier in self._ranked(besides)
        ]

    def unsummarised(self) -> list[Recollection]:
        ranked = self._ranked(None)
        return [stored for stored, tier in ranked if tier != "messages" and not stored.summary]

    def exchanges(self, stored: Recollection) -> list[Exchange]:
        messages = self._conversations.latest_messages(stored.conversation_id, _MESSAGES)
        return exchanges_in([message for message in messages if message.id >= stored.first_message])

    def _ranked(self, besides: str | None) -> list[tuple[Recollection, Tier]]:
        stored = self._memories.recent(len(_TIERS) + 1)
        others = (each for each in stored if each.conversation_id != besides)
        return list(zip(others, _TIERS, strict=False))

    def _text(self, stored: Recollection, tier: Tier) -> str:
        if tier == "messages" and not stored.is_corrected:
            return transcript(self.exchanges(stored))
        kept = stored.brief if tier == "brief" else stored.summary
        limit = BRIEF_CHARS if tier == "brief" else SUMMARY_CHARS
        return kept or plain_summary(self.exchanges(stored), limit)


def transcript(exchanges: list[Exchange]) -> str:
    return "\n".join(
        f"질문: {_cut(past.question, _LINE_CHARS)}\n답: {_cut(_conclusion(past), _LINE_CHARS)}"
        for past in exchanges
    )


def plain_summary(exchanges: list[Exchange], limit: int) -> str:
    """The user's own words say most about their home, so the questions come first."""
    real = [
        past for past in exchanges if past.answer.type not in ("guidance", "error")
    ] or exchanges
    asked = " / ".join(past.question for past in real)
    return _cut(f"{asked} → {_conclusion(real[-1])}", limit) if real else ""


def _conclusion(past: Exchange) -> str:
    sections = past.answer.structured_data.sections
    return str(sections[0].content if sections else past.answer.answer).split("\n")[0]


def _cut(text: str, limit: int) -> str:
    """At a space, so that no amount is left half said."""
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1].rsplit(" ", 1)[0] + "…"
