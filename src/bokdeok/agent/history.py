"""What the planner recalls of a conversation."""

from dataclasses import dataclass, field
from itertools import pairwise

from bokdeok.core.answer import Answer
from bokdeok.core.case import CaseFile
from bokdeok.storage.conversations import LOCAL_OWNER, Conversations
from bokdeok.tools.base import Attachment

_EXCHANGES = 3


@dataclass(frozen=True)
class Exchange:
    question: str
    answer: Answer


@dataclass(frozen=True)
class Memory:
    # Oldest first, without the question that is being answered.
    exchanges: list[Exchange] = field(default_factory=list)
    case: CaseFile = field(default_factory=CaseFile)
    owner: str = LOCAL_OWNER
    # Sent with this message, and with earlier ones about the same case.
    files: tuple[Attachment, ...] = ()
    earlier_files: tuple[Attachment, ...] = ()

    @property
    def last_law(self) -> str | None:
        cited = (
            citation.law for past in reversed(self.exchanges) for citation in past.answer.citations
        )
        return next(cited, None)

    @property
    def is_on_the_case(self) -> bool:
        """Whether the last real answer came from the case file's calculator."""
        steps = next(
            (past.answer.data for past in reversed(self.exchanges) if past.answer.data), {}
        )
        return any(step["tool"] == self.case.subject for step in steps.values())


def recall(conversations: Conversations, conversation_id: str) -> Memory:
    messages = conversations.latest_messages(conversation_id, 2 * _EXCHANGES + 1)
    exchanges = [
        Exchange(asked.content, Answer.model_validate(replied.response))
        for asked, replied in pairwise(messages)
        if asked.role == "user" and replied.response
    ]
    return Memory(exchanges, conversations.case_file(conversation_id), conversations.owner)
