"""The message and what came before it, cut to fit a prompt."""

from bokdeok.agent.memory.past import transcript
from bokdeok.agent.memory.preferences import label
from bokdeok.agent.memory.remembering import Background
from bokdeok.core.case import fact_types
from bokdeok.korean.fact_wording import spell_fact, spell_stated
from bokdeok.llm.tokens import count_tokens, whole_items


def earlier_items(known: Background) -> list[str]:
    """Most useful first. A document's own words are never among them."""
    case = ", ".join(
        f"{fact_types()[name].label} {spell_stated(name, fact)}"
        for name, fact in known.consultation.case.facts.items()
        if name in fact_types()
    )
    kept = ", ".join(f"{label(n)} {spell_fact(n, value)}" for n, value in known.preferences.items())
    return [
        *([f"[이 대화의 조건] {case}"] if case else ()),
        *(f"[이 대화] {transcript([past])}" for past in reversed(known.exchanges)),
        *([f"[기억한 선호] {kept}"] if kept else ()),
        *(f"[지난 대화] {text}" for text in known.past),
    ]


def earlier_within(known: Background, tokens: int) -> str:
    return "\n".join(whole_items(earlier_items(known), tokens))


def message_within(text: str, tokens: int) -> str:
    """A long story keeps its start and its end, where the question usually is."""
    if count_tokens(text) <= tokens:
        return text
    half = tokens // 2 - 10
    return f"{text[:half].rsplit(' ', 1)[0]} (중략) {text[-half:].split(' ', 1)[-1]}"
