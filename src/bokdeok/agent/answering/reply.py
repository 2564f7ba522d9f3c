"""A reply while it is being put together, and the blocks that it becomes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bokdeok.agent.dialogue.state import Asked
from bokdeok.core.answer import Block, BlockKind, Citation, Figure, Finding, Input, Precedent
from bokdeok.core.case import Fact, fact_types
from bokdeok.core.exhibits import Exhibit
from bokdeok.korean.fact_wording import spell_stated
from bokdeok.korean.spelling import spell_won

MOST_CITATIONS = 5
# The most that we claim for an answer that is incomplete or rests on a guess.
UNSURE = 0.7

_TERSE_CHARS = 20
_WON_IN_DIGITS = re.compile(r"(?<![\d,.])(?<![억만] )\d{1,3}(?:,\d{3})+원")
_ORIGINS = {
    "assumption": " (가정)",
    "earlier_turn": " (앞에서 말씀하신 값)",
    "file": " (올리신 서류에서 읽은 값)",
    "memory": " (지난 대화에서 기억한 값)",
}


@dataclass(frozen=True)
class Quote:
    """Verbatim text from a statute or decision."""

    source: str
    text: str


@dataclass
class Reply:
    # Given unasked, before all else.
    warnings: list[Finding] = field(default_factory=list)
    lead: list[str | Quote] = field(default_factory=list)
    reason: str | None = None
    step: str | None = None
    # What the user must see of how the message was taken: a new case, a guess, a memory.
    notices: list[str] = field(default_factory=list)
    asked: Asked | None = None
    # Kept for "쉽게요" and "왜요?", and not printed.
    plain: str = ""
    why: str = ""
    figures: list[Figure] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    exhibits: list[Exhibit] = field(default_factory=list)
    lists: dict[str, list[str]] = field(default_factory=dict)
    working: list[str] = field(default_factory=list)
    tables: list[list[list[str]]] = field(default_factory=list)
    inputs: list[Input] = field(default_factory=list)
    details: list[str] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    help: list[str] = field(default_factory=list)
    citations: list[Citation] = field(default_factory=list)
    # Found by search: offered for reading, not claimed as the answer's ground.
    nearby: list[Citation] = field(default_factory=list)
    precedents: list[Precedent] = field(default_factory=list)
    # What to quote of a precedent, by case number.
    holdings: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    suggestions: list[str] = field(default_factory=list)
    # What else the message may have meant, when we are not sure.
    other_readings: list[str] = field(default_factory=list)
    # A draft, shown last and whole.
    document: Quote | None = None
    # The point that was asked comes second, so it does not head the reply.
    leads_with_a_verdict: bool = False
    # It cannot answer until the user does.
    asks_back: bool = False
    # Its sources are in the answer's fields, and not in its text.
    is_brief: bool = False
    confidence: float = 0

    @property
    def opening(self) -> str:
        return next((each for each in self.lead if isinstance(each, str)), "")

    def blocks(self) -> list[Block]:
        every = [*self._shown(), *self._folded()]
        if self.document:
            every.append(
                Block(kind="document", title=self.document.source, items=[self.document.text])
            )
        return [block for block in every if block.items or block.rows or block.findings]

    def _shown(self) -> Iterator[Block]:
        yield Block(kind="warning", items=[warning.message for warning in self.warnings])
        for each in self.lead:
            if isinstance(each, Quote):
                yield Block(kind="quote", title=each.source, items=[each.text])
            else:
                yield Block(kind="opening", items=[spoken(each)])
        yield Block(kind="reason", items=[spoken(self.reason)] if self.reason else [])
        yield Block(kind="step", title="오늘 할 일", items=[self.step] if self.step else [])
        yield Block(kind="notice", items=list(dict.fromkeys(self.notices)))
        question = Block(kind="question", items=[self.asked.text] if self.asked else [])
        is_a_report = bool(self.lead and (self.tables or self.findings or self.lists))
        yield from [] if is_a_report else [question]
        yield from (Block(kind="table", rows=rows) for rows in self.tables)
        yield Block(kind="findings", title="발견한 점", findings=self.findings)
        yield from (
            Block(kind="list", title=name, items=items) for name, items in self.lists.items()
        )
        yield from [question] if is_a_report else []

    def _folded(self) -> Iterator[Block]:
        doubts = [f"{c.law}: {c.note}" for c in self.citations + self.nearby if c.note]
        sections: list[tuple[BlockKind, str, list[str]]] = [
            ("working", "계산 과정", self.working),
            (
                "inputs",
                "이렇게 이해했습니다",
                [*map(understood, self.inputs)],
            ),
            ("list", "알아둘 점", self.details),
            ("list", "이렇게 하세요", self.steps),
        ]
        if not self.is_brief:
            sections += [
                ("sources", "근거", [*map(article_name, self.citations)]),
                ("sources", "질문과 가까운 조문", [*map(article_name, self.nearby)]),
                ("sources", "관련 판례", [*map(case_name, self.precedents)]),
                *(
                    ("quote", f"{number} 판결 요지", [text])
                    for number, text in self.holdings.items()
                ),
                ("list", "무료로 도움받을 곳", self.help),
                ("list", "참고", list(dict.fromkeys(doubts + self.notes))),
            ]
        for kind, title, items in sections:
            inputs = self.inputs if kind == "inputs" else []
            yield Block(kind=kind, title=title, items=items, inputs=inputs, is_folded=True)


def spoken(text: str) -> str:
    """Amounts as people say them. The arithmetic keeps its digits."""
    return _WON_IN_DIGITS.sub(lambda won: spell_won(int(won[0][:-1].replace(",", ""))), text)


def conclusion_of(text: str) -> str:
    """Its first sentence, with the second if the first is only "위험이 있습니다"."""
    first, *rest = re.split(r"(?<=다\.) ", text)
    return first if len(first) > _TERSE_CHARS else " ".join([first, *rest[:1]])


def unique(*groups: list[Citation]) -> list[Citation]:
    by_article = {(c.law, c.article): c for group in groups for c in group}
    return list(by_article.values())[:MOST_CITATIONS]


def article_name(citation: Citation) -> str:
    return f"{citation.law} {citation.article}" + (f"({citation.title})" if citation.title else "")


def case_name(case: Precedent) -> str:
    if case.decided is None:
        return f"판례 {case.case_number}"
    return f"{case.court} {case.decided.year}. {case.decided.month}. {case.decided.day}. {case.case_number}"


def understood(used: Input) -> str:
    if used.name in fact_types() and fact_types()[used.name].admits(used.value):
        value = spell_stated(used.name, Fact(value=used.value, precision=used.precision))
    elif isinstance(used.value, bool):
        value = "예" if used.value else "아니요"
    else:
        is_large = isinstance(used.value, int) and used.value > 9999
        value = f"{used.value:,}" if is_large else str(used.value)
    return f"{used.label}: {value}{_ORIGINS.get(used.origin, '')}"
