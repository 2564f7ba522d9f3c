"""One call that words the answer. No sentence is sent before code has checked it."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bokdeok.agent.answering.model_evidence import evidence_items
from bokdeok.agent.answering.reply import Reply
from bokdeok.agent.answering.verifier.sentences import whole_sentences
from bokdeok.agent.answering.verifier.verifier import Verifier
from bokdeok.agent.execution.turn import Turn
from bokdeok.agent.memory.context import earlier_items, earlier_within, message_within
from bokdeok.core.answer import Verification
from bokdeok.korean.morphemes import content_words
from bokdeok.korean.script import has_hangul, is_foreign
from bokdeok.llm.calls import ModelError
from bokdeok.llm.prompting import Prompt, prompt
from bokdeok.llm.replies import without_thinking
from bokdeok.llm.schemas import closed
from bokdeok.llm.tokens import whole_items
from bokdeok.tools.base import Resources

if TYPE_CHECKING:
    from bokdeok.llm.client import Model

_REPLY_TOKENS = 700
_MOST_CHARS = 2500
_LEAST_SHARED_WORDS = 0.2
_MARKUP = re.compile(r"^\s*(?:#+|[-*•]|\d{1,2}[.)])\s+|\*\*|`")
_NOT_PROSE = re.compile(r'^\s*[{\[]\s*["{]|</?[a-z]+>|\ufffd|(.{2,20}?)\1{5}')
_REASSURES = re.compile(
    r"(?<!것이 )(?<!편이 )(?<!게 )(?<!야 )안전(?:합니다|해요|한 (?:집|계약|매물)입|하니)"
    r"|(?:문제|위험)[가이은는]? ?(?:전혀 )?없(?:습니다|어요|으니)"
    r"|안심(?:하셔도|해도|하세요|하고)|걱정(?:하지 않으셔도|\s?안 하셔도|\s?마)|\bis (?:\w+ly )?safe\b|\bno risk\b"
)


@dataclass(frozen=True)
class Wording:
    text: str
    verification: Verification


@dataclass
class _Gate:
    """Lets a stream through by whole, checked sentences."""

    verifier: Verifier
    in_korean: bool
    evidence: str
    send: Callable[[str], None]
    passed: list[str] = field(default_factory=list)
    _received: str = ""
    _taken: int = 0

    def take(self, piece: str) -> None:
        self._received += piece
        visible = without_thinking(self._received)
        if len(visible) > _MOST_CHARS:
            raise ModelError("the answer runs on")
        for sentence in whole_sentences(visible[self._taken :])[0]:
            self._taken += len(sentence)
            self._admit(sentence)

    def finish(self) -> str:
        self._admit(without_thinking(self._received)[self._taken :])
        text = "".join(self.passed).strip()
        if not text:
            raise ModelError("empty reply")
        return text

    def _admit(self, written: str) -> None:
        sentence = _MARKUP.sub("", written)
        if not sentence.strip():
            return
        if objection := self._objection(sentence.strip()):
            raise ModelError(f"sentence {len(self.passed) + 1}: {objection}")
        self.passed.append(sentence)
        self.send(sentence)

    def _objection(self, sentence: str) -> str | None:
        if _NOT_PROSE.search(sentence):
            return "it is not prose"
        if any(sentence == earlier.strip() for earlier in self.passed):
            return "it repeats itself"
        if self.in_korean and not has_hangul(sentence):
            return "it is not in the asker's language"
        if (comfort := _REASSURES.search(sentence)) and comfort[0] not in self.evidence:
            return "it reassures where the evidence does not"
        return self.verifier.objection(sentence)


class Writer:
    def __init__(self, model: "Model", resources: Resources) -> None:
        self._model, self._resources = model, resources

    async def write(
        self, question: str, replies: list[Reply], turn: Turn, send: Callable[[str], None]
    ) -> Wording:
        """Raises ModelError, with the reason, if the local answer is to stand."""
        asked, gate = await asyncio.to_thread(self._prepare, question, replies, turn, send)
        await self._model.write(asked, turn.calls, _REPLY_TOKENS, gate.take)
        text = gate.finish()
        if gate.in_korean and not await asyncio.to_thread(
            _is_about, text, gate.evidence + question
        ):
            raise ModelError("the answer has little to do with the evidence")
        twice = self._resources.settings.llm_second_check
        if twice:
            await self._check_again(text, gate.evidence, turn)
        return Wording(text, Verification(checked=gate.verifier.checked, second_check=twice))

    def _prepare(
        self, question: str, replies: list[Reply], turn: Turn, send: Callable[[str], None]
    ) -> tuple[Prompt, _Gate]:
        room, in_korean = self._model.context_tokens - _REPLY_TOKENS, not is_foreign(question)
        # A pasted document is data for the tools, and the findings say all that it holds.
        is_a_paste = len(question) > 300 and any(reply.findings for reply in replies)
        message = (
            "붙여 넣은 서류를 검토해 주세요." if is_a_paste else message_within(question, room // 4)
        )
        fixed = {
            "language": "polite Korean (합니다체)" if in_korean else "the language of the message",
            "earlier": earlier_within(turn.background, room // 8),
            "message": message,
        }
        items = evidence_items(replies)
        shown = whole_items(items, room - prompt("answer", **fixed, evidence="").tokens - 20)
        if items[0] not in shown:
            raise ModelError("the conclusion does not fit the model's context")
        evidence = "\n".join(shown)
        verifier = Verifier(
            shown,
            [citation for reply in replies for citation in reply.citations + reply.nearby],
            "\n".join([message, *(i.split("\n답:")[0] for i in earlier_items(turn.background))]),
            self._resources.library.shelf().names,
            turn.run.as_of,
        )
        return prompt("answer", **fixed, evidence=evidence), _Gate(
            verifier, in_korean, evidence, send
        )

    async def _check_again(self, text: str, evidence: str, turn: Turn) -> None:
        room = self._model.context_tokens - prompt("second_check", evidence="", answer=text).tokens
        evidence = "\n".join(whole_items(evidence.splitlines(), room - 100))
        asked = prompt("second_check", evidence=evidence, answer=text)
        schema = closed(supported={"type": "boolean"})
        verdict = await self._model.structured(asked, schema, turn.calls.apart(1), most_tokens=50)
        if verdict.get("supported") is not True:
            raise ModelError("the second check did not find it supported")


def _is_about(text: str, source: str) -> bool:
    words = {word for word in content_words(text) if len(word) > 1}
    return bool(words) and sum(word in source for word in words) >= _LEAST_SHARED_WORDS * len(words)
