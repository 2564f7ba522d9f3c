"""What the planner recalls of a conversation."""

from dataclasses import dataclass
from itertools import pairwise

from bokdeok.core.answer import Answer
from bokdeok.storage.conversations import Conversations

_EXCHANGES = 3


@dataclass(frozen=True)
class Exchange:
    question: str
    answer: Answer


def recent_exchanges(conversations: Conversations, conversation_id: str) -> list[Exchange]:
    """Oldest first, without the question that is being answered."""
    messages = conversations.latest_messages(conversation_id, 2 * _EXCHANGES + 1)
    return [
        Exchange(asked.content, Answer.model_validate(replied.response))
        for asked, replied in pairwise(messages)
        if asked.role == "user" and replied.response
    ]
