"""A conversation's cases as their owner sees, corrects and erases them."""

from collections.abc import Mapping

from pydantic import BaseModel, Field

from bokdeok.agent.answering.continuity import title_of
from bokdeok.agent.dialogue.commands import Calculate, EraseFacts, RunTools, SetFacts
from bokdeok.agent.dialogue.reducer import applied, begun
from bokdeok.agent.dialogue.state import Case, Consultation
from bokdeok.agent.dialogue.things import Home, Paper, Person
from bokdeok.agent.memory.recalling import RememberedCases
from bokdeok.agent.memory.remembering import as_stored
from bokdeok.core.case import Fact, Party, Property, Value, checked_facts
from bokdeok.storage.conversations import Conversations
from bokdeok.storage.database import Database
from bokdeok.storage.memories import Memories


class CaseView(BaseModel):
    number: int
    title: str
    side: Party | None
    kind: Property | None
    matters: list[str]
    terms: dict[str, Fact] = Field(description="The facts of the lease or sale, and the dispute")
    homes: list[Home]
    people: list[Person]
    papers: list[Paper]


class CaseFile(BaseModel):
    facts: dict[str, Fact] = Field(description="Those of the active case, oldest first")
    subject: str | None = Field(description="The tool that the conversation is about")
    awaiting: str | None = Field(description="The fact that we last asked for")
    files: list[str] = Field(description="Ids of the uploads that the active case rests on")
    cases: list[CaseView] = Field(description="The active one is last")


class CaseFiles:
    def __init__(self, database: Database, owner: str) -> None:
        self._conversations = Conversations(database, owner)
        self._memories = Memories(database, owner)

    def read(self, session_id: str) -> CaseFile:
        state = self._consultation(session_id)
        matter = {"matter": Fact(value=state.case.matter)} if state.case.matter else {}
        cases = [_view(case) for case in state.cases if not case.is_empty]
        return CaseFile(
            facts=matter | state.case.facts,
            subject=_subject(state.case),
            awaiting=state.awaiting,
            files=[paper.id for paper in state.case.papers],
            cases=cases,
        )

    def correct(self, session_id: str, changes: Mapping[str, Value | None]) -> CaseFile:
        facts, state = checked_facts(changes), self._consultation(session_id)
        # An edit has no message of its own, so it counts with the last answer.
        last = self._conversations.latest_messages(session_id, 1)
        state = begun(state, last[0].id if last else 0, is_private=not self._memories.is_on())
        erased = EraseFacts(names=tuple(name for name in changes if name not in facts))
        corrected = applied(state, [erased, SetFacts(facts=facts)])
        self._conversations.replace_consultation(session_id, as_stored(corrected))
        return self.read(session_id)

    def erase(self, session_id: str) -> CaseFile:
        state = self._consultation(session_id)
        emptied = Consultation(turn=state.turn, private_turns=state.private_turns)
        self._conversations.replace_consultation(session_id, as_stored(emptied))
        return self.read(session_id)

    def _consultation(self, session_id: str) -> Consultation:
        state = Consultation.model_validate(self._conversations.consultation(session_id))
        if not self._memories.is_on():
            return state
        return RememberedCases(self._memories, self._conversations, session_id).linked(state)


def _subject(case: Case) -> str | None:
    match next(iter(case.goals), None):
        case Calculate(tool=tool):
            return tool
        case RunTools(calls=(*_, call)):
            return call.tool
    return None


def _view(case: Case) -> CaseView:
    return CaseView.model_validate({"title": title_of(case).strip("‘’"), **dict(case)})
