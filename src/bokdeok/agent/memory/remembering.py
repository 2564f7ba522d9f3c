"""Memory at the two ends of a turn: what is recalled before it, and what is kept after."""

from dataclasses import replace

from bokdeok.agent.history import Memory, recall
from bokdeok.agent.memory import preferences
from bokdeok.agent.memory.past import Past
from bokdeok.agent.memory.pointing_back import points_back, resumed
from bokdeok.agent.reply import Reply
from bokdeok.core.answer import Answer, Input, Metadata, StructuredData
from bokdeok.core.case import fact_types
from bokdeok.core.intents import Intent
from bokdeok.documents.uploads import Uploads
from bokdeok.storage.conversations import Conversations
from bokdeok.storage.memories import Memories
from bokdeok.storage.runs import Run, Write
from bokdeok.tools.base import Resources


def recalled(run: Run, resources: Resources, *, for_a_model: bool) -> tuple[str, Memory]:
    """The question as it is to be planned, and all that is known besides."""
    database = resources.database
    conversations, memories = Conversations(database, run.owner), Memories(database, run.owner)
    uploads = Uploads(database, resources.settings, run.owner)
    memory = recall(conversations, uploads, run.conversation_id, run.files)
    if run.uses_memory and memories.is_on():
        memory = replace(memory, is_on=True, preferences=memories.preferences())
    looks_back = points_back(run.question) and not run.files
    past = Past(memories, conversations)
    is_needed = memory.is_on and (for_a_model or looks_back)
    earlier = past.recent(besides=run.conversation_id) if is_needed else []
    if looks_back:
        return resumed(run.question, memory, earlier, past, conversations, run.as_of)
    return run.question, replace(memory, past=[each.text for each in earlier])


def keeping(run: Run, memory: Memory, intent: Intent, resources: Resources) -> list[Write]:
    if not memory.is_on:
        return []
    memories = Memories(resources.database, run.owner)
    stated = preferences.stated_in(run.question, intent, run.as_of)
    return [
        lambda db: memories.write_turn(db, run.conversation_id, memory.message_id),
        lambda db: memories.write_preferences(db, stated, run.conversation_id),
    ]


def what_it_was(memory: Memory) -> Answer:
    """The answer to "지난번에 뭐 물어봤지?"."""
    reply = Reply(
        lead=[memory.remark or "", *(memory.past[0].splitlines() if memory.past else ())],
        inputs=[
            Input(name=name, label=fact_types()[name].label, value=fact.value, origin="memory")
            for name, fact in memory.case.facts.items()
        ],
    )
    metadata = Metadata(confidence=0.5, intent_type=Intent.UNCLEAR.label)
    return Answer(
        type="answer" if memory.past else "clarification",
        answer=reply.markdown(),
        intent=Intent.UNCLEAR,
        inputs=reply.inputs,
        structured_data=StructuredData(sections=reply.sections(), metadata=metadata),
    )
