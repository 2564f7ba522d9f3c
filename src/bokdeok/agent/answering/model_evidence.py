"""What the local composer found, as separate items for a model to write from."""

from bokdeok.agent.answering.reply import Quote, Reply, article_name, case_name, understood
from bokdeok.core.answer import Figure
from bokdeok.korean.spelling import spell_won


def evidence_items(replies: list[Reply]) -> list[str]:
    """Most needed first. A finding's quote stays out: it is a file's words, not ours."""
    ranked = [_ranked(reply) for reply in replies]
    items = (item for rank in zip(*ranked, strict=True) for group in rank for item in group)
    return list(dict.fromkeys(" ".join(item.split()) for item in items))


def _ranked(reply: Reply) -> list[list[str]]:
    cited = reply.citations + reply.nearby
    return [
        [
            *(warning.message for warning in reply.warnings),
            *(f"{b.source}: {b.text}" if isinstance(b, Quote) else b for b in reply.lead),
            *([reply.asked.text] if reply.asked else ()),
        ],
        [f"{figure.label}: {_spelt(figure)}" for figure in reply.figures],
        [f"근거: {article_name(citation)}" for citation in cited],
        [f"{f.message} ({f.basis})" if f.basis else f.message for f in reply.findings],
        [*map(understood, reply.inputs), *reply.working],
        [*filter(None, [reply.reason, reply.step]), *reply.notices, *reply.details],
        [*reply.steps, *reply.notes, *reply.help],
        ["; ".join(" | ".join(row) for row in table) for table in reply.tables],
        [f"{case_name(c)} {reply.holdings.get(c.case_number, '')}" for c in reply.precedents],
        [f"{article_name(citation)}: {citation.text}" for citation in cited if citation.text],
    ]


def _spelt(figure: Figure) -> str:
    if isinstance(figure.value, bool):
        return "예" if figure.value else "아니요"
    if isinstance(figure.value, int) and figure.unit in ("원", "won", "KRW"):
        return spell_won(figure.value)
    return f"{figure.value}{'' if isinstance(figure.value, str) else figure.unit}"
