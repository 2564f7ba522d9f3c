"""The two ends of a turn: what is loaded before it, and what is kept after."""

from contextlib import suppress
from dataclasses import dataclass, field

from bokdeok.agent.dialogue.commands import Remember
from bokdeok.agent.dialogue.meaning import Meaning
from bokdeok.agent.dialogue.reducer import begun, without_recalled
from bokdeok.agent.dialogue.state import Consultation
from bokdeok.agent.dialogue.things import Paper
from bokdeok.agent.memory.past import Exchange, Past, exchanges_in
from bokdeok.agent.memory.recalling import RememberedCases
from bokdeok.core.case import Value
from bokdeok.core.errors import NotFoundError
from bokdeok.documents.uploads import Uploads
from bokdeok.storage.conversations import Conversations, write_consultation
from bokdeok.storage.memories import Memories
from bokdeok.storage.runs import Run, Write
from bokdeok.tools.base import Resources

_EXCHANGES = 3


@dataclass(frozen=True)
class Background:
    consultation: Consultation = field(default_factory=Consultation)
    # Sent with this message.
    papers: tuple[Paper, ...] = ()
    # Oldest first, without the message that is being answered.
    exchanges: list[Exchange] = field(default_factory=list)
    # From other conversations: None and empty while memory is off.
    memory: RememberedCases | None = None
    preferences: dict[str, Value] = field(default_factory=dict)
    # A paragraph for each, newest first. Only a model reads them.
    past: list[str] = field(default_factory=list)


def background_of(run: Run, resources: Resources, *, for_a_model: bool) -> Background:
    database = resources.database
    conversations, memories = Conversations(database, run.owner), Memories(database, run.owner)
    messages = conversations.latest_messages(run.conversation_id, 2 * _EXCHANGES + 1)
    is_on = memories.is_on() and run.uses_memory
    stored = Consultation.model_validate(conversations.consultation(run.conversation_id))
    state = begun(stored, messages[-1].id, is_private=not is_on)
    uploads = Uploads(database, resources.settings, run.owner)
    for case in state.cases:
        # The user may have deleted one since.
        case.papers = list(_papers(uploads, [paper.id for paper in case.papers]))
    papers, exchanges = _papers(uploads, run.files), exchanges_in(messages)
    if not is_on:
        return Background(state, papers, exchanges)
    memory = RememberedCases(memories, conversations, besides=run.conversation_id)
    past = Past(memories, conversations).recent(run.conversation_id) if for_a_model else []
    texts = [each.text for each in past]
    return Background(
        memory.linked(state), papers, exchanges, memory, memories.preferences(), texts
    )


def storing(state: Consultation, run: Run) -> Write:
    stored = as_stored(state)
    return lambda db: write_consultation(db, run.conversation_id, run.owner, stored)


def as_stored(state: Consultation) -> dict[str, object]:
    return without_recalled(state).model_dump(mode="json")


def keeping(run: Run, known: Background, meaning: Meaning, resources: Resources) -> list[Write]:
    if known.memory is None:
        return []
    memories = Memories(resources.database, run.owner)
    told = (each.values for each in meaning.others if isinstance(each, Remember))
    stated = {name: value for values in told for name, value in values.items()}
    return [
        lambda db: memories.write_turn(db, run.conversation_id, known.consultation.turn),
        lambda db: memories.write_preferences(db, stated, run.conversation_id),
    ]


def _papers(uploads: Uploads, ids: list[str]) -> tuple[Paper, ...]:
    found = []
    for upload_id in ids:
        with suppress(NotFoundError):
            upload = uploads.get(upload_id)
            found.append(Paper(id=upload.id, name=upload.name, kind=upload.kind))
    return tuple(found)
