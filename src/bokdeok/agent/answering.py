"""The answer of a turn: made by code, and reworded by a model where one can be trusted to."""

import logging
from collections.abc import Callable

from bokdeok.agent import events
from bokdeok.agent.composer import compose
from bokdeok.agent.modelled.writing import Wording, Writer
from bokdeok.agent.plan import Plan
from bokdeok.agent.reply import Reply, escape
from bokdeok.agent.turn import Turn
from bokdeok.core.answer import Answer, Section
from bokdeok.korean.script import is_foreign
from bokdeok.llm.calls import ModelError
from bokdeok.storage.frames import Frame
from bokdeok.tools.registry import ToolRegistry

# Clients print 검증됨 from 0.8, and code cannot check what a sentence means.
_UNCHECKED_MEANING = 0.79
_log = logging.getLogger(__name__)


async def answer_from(
    question: str,
    plan: Plan,
    replies: list[Reply],
    turn: Turn,
    tools: ToolRegistry,
    writer: Writer | None,
    send: Callable[[list[Frame]], None],
) -> Answer:
    answer = compose(plan, replies, tools)
    # A statute's text, and a plain question back, gain nothing from other words.
    is_plain = all(part.is_look_up for part in plan.parts) or answer.type == "clarification"
    if writer is None or (is_plain and not is_foreign(question)):
        return answer
    if turn.calls.left <= 0:
        turn.trace.reasons.append("the local answer stands: no model request was left")
        return answer
    send([events.evidence_ready(answer)])
    sent: list[str] = []

    def pass_on(sentence: str) -> None:
        sent.append(sentence)
        send([events.answer_delta(sentence)])

    try:
        wording = await writer.write(question, replies, turn, pass_on)
    except ModelError as error:
        turn.trace.reasons.append(f"the local answer stands: {error}")
        # The reason may hold an amount, which belongs in the user's own log and not the server's.
        _log.info("turn %s keeps the local answer; see its trace", turn.run.turn_id)
        if sent:
            send([events.answer_delta("", withdraws=True)])
        return answer
    turn.trace.written_by = "model"
    return _reworded(answer, wording)


def _reworded(answer: Answer, wording: Wording) -> Answer:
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
    return answer
