"""Wording a draft that awaits approval, and what became of it."""

from bokdeok.agent.answering.composer import answer_of
from bokdeok.agent.answering.reply import Quote, Reply
from bokdeok.core.answer import Answer
from bokdeok.core.drafts import Download, DraftView
from bokdeok.core.intents import Intent
from bokdeok.documents import drafting
from bokdeok.documents.drafting import Draft

_HOW_TO_REPLY = "이대로 좋으면 ‘승인’, 그만두려면 ‘취소’라고 하시고, 고칠 곳이 있으면 ‘잔금일은 3월 2일로’처럼 말씀해 주세요."
# Only the user can say that a draft is right.
_CONFIDENCE = 0.7


def show_draft(reply: Reply, draft: Draft, view: DraftView) -> None:
    """Add the draft to the reply that introduces it."""
    reply.lead.append(_HOW_TO_REPLY)
    reply.figures = reply.figures or drafting.figures(draft)
    reply.findings = reply.findings or drafting.findings(draft)
    if view.changes:
        changed = ([change.label, change.before, change.after] for change in view.changes)
        reply.tables.insert(0, [["바뀐 항목", "전", "후"], *changed])
    reply.document = Quote("초안", view.text)
    reply.asked, reply.asks_back, reply.confidence = None, False, _CONFIDENCE


def revised_answer(draft: Draft, before: Draft, refusal: str | None) -> Answer:
    view = drafting.view(draft, before)
    opening = (
        f"초안을 바꾸지 못했습니다. {refusal}" if refusal else f"{view.title} 초안을 고쳤습니다."
    )
    reply = Reply(lead=[opening])
    show_draft(reply, draft, view)
    return _answer(reply).model_copy(update={"type": "draft", "draft": view})


def approved_answer(draft: Draft, downloads: list[Download]) -> Answer:
    view = drafting.view(draft)
    reply = Reply(
        lead=[
            f"승인하신 {view.title} 파일을 만들었습니다. 빈칸을 채우고 내용을 다시 확인한 뒤에 쓰세요."
        ],
        lists={"만든 파일": [download.name for download in downloads]},
        figures=drafting.figures(draft),
        findings=[finding for finding in drafting.findings(draft) if finding.severity != "info"],
        steps=drafting.next_steps(draft),
    )
    answer = _answer(reply)
    answer.type, answer.downloads, answer.draft = "document", downloads, view
    answer.document_type, answer.user_approved, answer.user_action = draft.kind, True, "approve"
    return answer


def rejected_answer() -> Answer:
    answer = _answer(Reply(lead=["초안을 취소했습니다. 문서는 만들지 않았습니다."]))
    answer.user_approved, answer.user_action = False, "reject"
    return answer


def _answer(reply: Reply) -> Answer:
    reply.confidence = _CONFIDENCE
    return answer_of([reply], Intent.CONTRACT_CREATION, teams=["document"])
