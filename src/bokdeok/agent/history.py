"""What the planner knows besides the message."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from bokdeok.core.answer import Answer
from bokdeok.core.case import CaseFile, Value
from bokdeok.core.errors import NotFoundError
from bokdeok.documents.uploads import Uploads
from bokdeok.storage.conversations import LOCAL_OWNER, Conversations, Message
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
    # Of the question that is being answered.
    message_id: int = 0
    # Sent with this message, and with earlier ones about the same case.
    files: tuple[Attachment, ...] = ()
    earlier_files: tuple[Attachment, ...] = ()

    # From other conversations; all empty when memory is off.
    is_on: bool = False
    preferences: dict[str, Value] = field(default_factory=dict)
    # A paragraph for each, newest first. Read only for a model, or when the message points back.
    past: list[str] = field(default_factory=list)
    # Tells the user which conversation "지난번" was taken to mean.
    remark: str | None = None

    @property
    def last_law(self) -> str | None:
        cited = (
            citation.law for past in reversed(self.exchanges) for citation in past.answer.citations
        )
        return next(cited, None)

    @property
    def is_on_the_case(self) -> bool:
        """Whether the last real answer came from the case file's tool."""
        steps = next(
            (past.answer.data for past in reversed(self.exchanges) if past.answer.data), {}
        )
        return any(step["tool"] == self.case.subject for step in steps.values())


def recall(
    conversations: Conversations, uploads: Uploads, conversation_id: str, files: list[str]
) -> Memory:
    messages = conversations.latest_messages(conversation_id, 2 * _EXCHANGES + 1)
    case = conversations.case_file(conversation_id)
    return Memory(
        exchanges_in(messages),
        case,
        conversations.owner,
        messages[-1].id,
        _attachments(uploads, files),
        _attachments(uploads, [file for file in case.files if file not in files]),
    )


def exchanges_in(messages: list[Message]) -> list[Exchange]:
    return [
        Exchange(asked.content, Answer.model_validate(replied.response))
        for asked, replied in pairwise(messages)
        if asked.role == "user" and replied.response
    ]


def _attachments(uploads: Uploads, ids: list[str]) -> tuple[Attachment, ...]:
    found = []
    for upload_id in ids:
        # The user may have deleted it since.
        with suppress(NotFoundError):
            upload = uploads.get(upload_id)
            found.append(Attachment(upload.id, upload.name, upload.kind))
    return tuple(found)
