"""The cases of earlier conversations, as far as they may be remembered."""

from collections.abc import Sequence

from bokdeok.agent.dialogue.commands import RecallCase, SetFacts
from bokdeok.agent.dialogue.reducer import applied, with_recalled, without_turns
from bokdeok.agent.dialogue.state import Case, Consultation, Link
from bokdeok.agent.memory.past import Past
from bokdeok.agent.understanding.told import facts_in_summary
from bokdeok.korean.fact_wording import spell_stated
from bokdeok.storage.conversations import Conversations
from bokdeok.storage.memories import Memories, Recollection

# A conversation may recall one that recalled another; this ends any circle.
_DEEPEST = 5


class RememberedCases:
    def __init__(self, memories: Memories, conversations: Conversations, besides: str) -> None:
        self._memories, self._conversations, self._besides = memories, conversations, besides

    def find(self, words: Sequence[str]) -> RecallCase | None:
        """The one that shares most words with the message; of equals, the latest with any facts."""
        stems = {
            word.replace("전셋", "전세").replace("월셋", "월세")[:2]
            for word in words
            if len(word) > 1
        }
        found = []
        for past in Past(self._memories, self._conversations).recent(self._besides):
            asked = " ".join(line for line in past.text.splitlines() if not line.startswith("답:"))
            for case in reversed(self._cases(past.stored, _DEEPEST)):
                facts = " ".join(spell_stated(name, fact) for name, fact in case.facts.items())
                shared = (sum(stem in text for stem in stems) for text in (facts, asked))
                found.append(((bool(case.facts or case.matters), *shared), past, case))
        if not found:
            return None
        _, past, case = max(found, key=lambda each: each[0])
        conversation_id = past.stored.conversation_id
        return RecallCase(conversation_id=conversation_id, number=case.number, summary=past.text)

    def linked(self, state: Consultation, depth: int = _DEEPEST) -> Consultation:
        links = {case.number: case.recalls for case in state.cases if case.recalls}
        sources = {number: self._source(link, depth) for number, link in links.items()}
        return with_recalled(state, sources) if sources else state

    def _source(self, link: Link, depth: int) -> Case | None:
        stored = self._memories.recent(1, only=link.conversation_id) if depth else []
        cases = (case for each in stored for case in self._cases(each, depth - 1))
        return next((case for case in cases if case.number == link.number), None)

    def _cases(self, stored: Recollection, depth: int) -> list[Case]:
        state = Consultation.model_validate(
            self._conversations.consultation(stored.conversation_id)
        )

        def is_hidden(turn: int) -> bool:
            return turn < stored.first_message or turn in state.private_turns

        state.cases = [without_turns(case, is_hidden) for case in state.cases]
        state = self.linked(state, depth)
        if stored.is_corrected and stored.summary:
            state = _corrected(state, stored)
        return state.cases


def _corrected(state: Consultation, stored: Recollection) -> Consultation:
    """The user's correction outranks all that was said before it."""
    known, until = state.case.facts, stored.corrected_after or 0
    stated = facts_in_summary(stored.summary or "", state.case, stored.updated_at.date())
    later = {name for name, fact in known.items() if fact.turn > until}
    return applied(
        state, [SetFacts(facts={n: fact for n, fact in stated.items() if n not in later})]
    )
