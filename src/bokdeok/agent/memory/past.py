"""Earlier conversations, in three tiers: messages, summaries, and shorter summaries."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from bokdeok.agent.dialogue.state import Consultation
from bokdeok.core.answer import Answer
from bokdeok.storage.conversations import Conversations, Message
from bokdeok.storage.memories import Memories, Recollection

Tier = Literal["messages", "summary", "brief"]

SUMMARY_CHARS, BRIEF_CHARS = 200, 80
_TIERS: list[Tier] = ["messages"] * 5 + ["summary"] * 5 + ["brief"] * 10  # type: ignore[assignment]
_MESSAGES = 10
_LINE_CHARS = 200
# The user may send back all that we show of a conversation, with their changes.
MOST_CHARS = 5000


@dataclass(frozen=True)
class Exchange:
    question: str
    answer: Answer
    # The answer drew on another conversation, which may since have been deleted.
    is_borrowed: bool = False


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
        """Less those from before an erasure or a correction, and those sent with memory off."""
        state = Consultation.model_validate(
            self._conversations.consultation(stored.conversation_id)
        )
        first = max(stored.first_message, (stored.corrected_after or 0) + 1)
        messages = self._conversations.latest_messages(stored.conversation_id, _MESSAGES)
        kept = [
            each for each in messages if each.id >= first and each.id not in state.private_turns
        ]
        return exchanges_in(kept, is_borrowed=any(case.recalls for case in state.cases))

    def _ranked(self, besides: str | None) -> list[tuple[Recollection, Tier]]:
        stored = self._memories.recent(len(_TIERS) + 1)
        others = (each for each in stored if each.conversation_id != besides)
        return list(zip(others, _TIERS, strict=False))

    def _text(self, stored: Recollection, tier: Tier) -> str:
        if tier == "messages":
            correction = stored.summary if stored.is_corrected else None
            return "\n".join(filter(None, [correction, transcript(self.exchanges(stored))]))[
                -MOST_CHARS:
            ]
        kept = stored.brief if tier == "brief" else stored.summary
        limit = BRIEF_CHARS if tier == "brief" else SUMMARY_CHARS
        return kept or plain_summary(self.exchanges(stored), limit)


def exchanges_in(messages: list[Message], *, is_borrowed: bool = False) -> list[Exchange]:
    return [
        Exchange(asked.content, Answer.model_validate(replied.response), is_borrowed)
        for asked, replied in pairwise(messages)
        if asked.role == "user" and replied.response
    ]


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
    if past.is_borrowed:
        return "지난 대화를 바탕으로 답했습니다."
    sections = past.answer.structured_data.sections
    return str(sections[0].content if sections else past.answer.answer).split("\n")[0]


def _cut(text: str, limit: int) -> str:
    """At a space, so that no amount is left half said."""
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1].rsplit(" ", 1)[0] + "…"
