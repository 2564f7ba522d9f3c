"""A draft between being shown and being decided. Nothing is stored until the turn's answer is."""

from typing import Literal
from uuid import uuid4

from bokdeok.agent.answering.draft_reply import approved_answer, rejected_answer, revised_answer
from bokdeok.agent.dialogue.commands import SetFacts
from bokdeok.agent.dialogue.reducer import applied
from bokdeok.agent.execution.turn import Turn
from bokdeok.agent.memory.remembering import storing
from bokdeok.agent.understanding.certain import decision_in
from bokdeok.core.answer import Answer
from bokdeok.core.case import Fact, fact_types
from bokdeok.core.drafts import Decision, Download
from bokdeok.core.errors import InvalidInputError, NotFoundError
from bokdeok.documents import drafting
from bokdeok.documents.drafting import Draft
from bokdeok.storage.database import Database
from bokdeok.storage.drafts import NOTHING_PENDING, Drafts, Pending, StoredDocument

_FORMATS: tuple[Literal["docx", "pdf"], ...] = ("docx", "pdf")


class Approval:
    def __init__(self, database: Database, turn: Turn) -> None:
        self._drafts = Drafts(database, turn.run.owner)
        self._turn = turn
        self._conversation_id = turn.run.conversation_id

    def find_decision(self) -> None:
        """From the run's own decision, or from a chat message that can only be one."""
        turn, given = self._turn, self._turn.run.decision
        turn.pending = self._drafts.pending_in(self._conversation_id)
        if given is not None:
            if turn.pending is None or turn.pending.id != given["approval_id"]:
                raise NotFoundError(NOTHING_PENDING)
            turn.decision = Decision.model_validate(given)
        elif turn.pending and not turn.run.files:
            exchanges = turn.background.exchanges
            is_on_screen = bool(exchanges) and exchanges[-1].answer.type == "draft"
            turn.decision = decision_in(turn.run.question, is_on_screen=is_on_screen)

    def offer(self, draft: Draft, answer: Answer) -> str:
        """Each showing has a new id, so a reply can only mean the text that its sender saw."""
        answer.type, answer.approval_id = "draft", f"approval-{uuid4()}"
        approval_id, content = answer.approval_id, draft.model_dump(mode="json")
        self._turn.writes.append(
            lambda db: self._drafts.write_pending(
                db,
                Pending(
                    approval_id, self._conversation_id, content, answer.model_dump(mode="json")
                ),
            )
        )
        return approval_id

    def revise(self, decision: Decision, worded_term: str | None) -> str:
        turn, before = self._turn, self._draft()
        draft, refusal = before, None
        try:
            draft = drafting.revise(before, decision.feedback, decision.fields, turn.run.as_of)
        except InvalidInputError as error:
            refusal = str(error)
        if worded_term:
            draft, refusal = with_worded_term(draft, before, worded_term), None
        self._update_case(draft, before)
        turn.answer = revised_answer(draft, before, refusal)
        return self.offer(draft, turn.answer)

    def settle(self, decision: Decision) -> None:
        turn = self._turn
        assert turn.pending
        made, turn.answer = [], rejected_answer()
        if decision.action == "approve":
            draft, key = self._draft(), turn.pending.id
            downloads = [
                Download(
                    id=key,
                    format=kind,
                    name=drafting.file_name(draft, kind),
                    url=f"/api/v1/approvals/{key}/{kind}",
                )
                for kind in _FORMATS
            ]
            made = [
                StoredDocument(key, kind, each.name, drafting.render(draft, kind))
                for kind, each in zip(_FORMATS, downloads, strict=True)
            ]
            turn.answer = approved_answer(draft, downloads)
        turn.writes.append(lambda db: self._drafts.write_settled(db, self._conversation_id, made))

    def _draft(self) -> Draft:
        assert self._turn.pending
        return Draft.model_validate(self._turn.pending.content)

    def _update_case(self, draft: Draft, before: Draft) -> None:
        """With what was corrected, and with the address if that was left blank and is now given."""
        state = self._turn.background.consultation
        known = state.case.facts
        changed = {
            name: Fact(value=value)
            for name, value in draft.values.items()
            if name in known and fact_types()[name].admits(value) and value != known[name].value
        }
        if "address" not in before.values and (address := draft.values.get("address")):
            changed["address"] = Fact(value=address)
        self._turn.writes.append(storing(applied(state, [SetFacts(facts=changed)]), self._turn.run))


def with_worded_term(draft: Draft, before: Draft | None, term: str) -> Draft:
    """The model's wording takes the place of the request, if that went in as it was said."""
    kept = draft.model_copy(update={"own_terms": before.own_terms if before else [], "unread": []})
    is_alone = len(draft.own_terms) - len(kept.own_terms) <= 1
    worded = drafting.add_term(kept if is_alone else draft, term)
    worded.guesses = [
        *worded.guesses,
        "마지막 특약은 언어 모델이 쓴 문구입니다. 뜻이 맞는지 읽어 보세요.",
    ]
    return worded
