"""Putting a model's checked words before the answer that code made."""

import logging
from collections.abc import Callable

from bokdeok.agent.answering.model_writing import Wording, Writer
from bokdeok.agent.answering.rendering import escape
from bokdeok.agent.answering.reply import Reply
from bokdeok.agent.execution import frames
from bokdeok.agent.execution.plan import Plan
from bokdeok.agent.execution.turn import Turn
from bokdeok.core.answer import Answer, Block, ReplyPart, Section
from bokdeok.korean.script import is_foreign
from bokdeok.llm.calls import ModelError
from bokdeok.storage.frames import Frame

# Clients print 검증됨 from 0.8, and code cannot check what a sentence means.
_UNCHECKED_MEANING = 0.79
_log = logging.getLogger(__name__)


async def worded_by_model(
    plan: Plan,
    replies: list[Reply],
    turn: Turn,
    writer: Writer,
    send: Callable[[list[Frame]], None],
) -> None:
    """Changes the turn's answer, unless the model fails."""
    answer, question = turn.answer, turn.run.question
    assert answer
    # A statute's text, and a plain question back, gain nothing from other words.
    is_look_up = all(part.move.key == "skill:look_up" for part in plan.parts)
    if (is_look_up or answer.type == "clarification") and not is_foreign(question):
        return
    if turn.calls.left <= 0:
        turn.trace.reasons.append("the local answer stands: no model request was left")
        return
    send([frames.evidence_ready(answer)])
    sent: list[str] = []

    def pass_on(sentence: str) -> None:
        sent.append(sentence)
        send([frames.answer_delta(sentence)])

    try:
        wording = await writer.write(question, replies, turn, pass_on)
    except ModelError as error:
        turn.trace.reasons.append(f"the local answer stands: {error}")
        # The reason may hold an amount, which belongs in the user's own log and not the server's.
        _log.info("turn %s keeps the local answer; see its trace", turn.run.turn_id)
        if sent:
            send([frames.answer_delta("", withdraws=True)])
        return
    turn.trace.written_by = "model"
    _reword(answer, wording)


def _reword(answer: Answer, wording: Wording) -> None:
    """The model's words lead. All that code made stays below them, so no warning can be lost."""
    checks = wording.verification
    counted = ", ".join(f"{kind} {count}개" for kind, count in checks.checked.items())
    notice = "위 글은 언어 모델이 아래 자료를 보고 썼습니다. " + (
        f"글에 나온 {counted}가 자료나 질문에 있음을 확인했습니다. " if counted else ""
    )
    notice += (
        "내용은 언어 모델이 한 번 더 대조했습니다."
        if checks.second_check
        else "문장의 뜻까지 확인한 것은 아니며, 아래와 다르면 아래가 맞습니다."
    )
    paragraphs = "\n\n".join(
        escape(line.strip()) for line in wording.text.splitlines() if line.strip()
    )
    answer.answer = f"{paragraphs}\n\n_{notice}_\n\n---\n\n{answer.answer}"
    lines = [line.strip() for line in wording.text.splitlines() if line.strip()]
    own = [Block(kind="opening", items=lines), Block(kind="notice", items=[notice])]
    answer.reply.insert(0, ReplyPart(blocks=own))
    answer.verification = checks
    sections = answer.structured_data.sections
    for section in sections:
        section.title = "자료의 결론" if section.title == "핵심 답변" else section.title
    text = f"{wording.text}\n\n{notice}"
    sections.insert(
        0,
        Section(title="핵심 답변", content=text, icon="target", priority="high", expandable=False),
    )
    if not checks.second_check:
        metadata = answer.structured_data.metadata
        metadata.confidence = min(metadata.confidence, _UNCHECKED_MEANING)
