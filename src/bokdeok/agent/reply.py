"""A reply in parts, and its two renderings: Markdown, and plain sections."""

import re
from dataclasses import dataclass, field

from bokdeok.core.answer import Citation, Precedent, Section

_MARKUP = re.compile(r"([\\*_<>\[\]~#|`])")


@dataclass(frozen=True)
class Quote:
    """Verbatim text from a statute or decision."""

    source: str
    text: str


@dataclass
class Reply:
    lead: list[str | Quote] = field(default_factory=list)
    details: list[str] = field(default_factory=list)
    # A question that may be the one meant, with its short answer.
    alternatives: list[tuple[str, str]] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    help: list[str] = field(default_factory=list)
    citations: list[Citation] = field(default_factory=list)
    # Found by search: offered for reading, not claimed as the answer's ground.
    nearby: list[Citation] = field(default_factory=list)
    precedents: list[Precedent] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    suggestions: list[str] = field(default_factory=list)
    confidence: float = 0

    def markdown(self) -> str:
        blocks = [_quoted(block) if isinstance(block, Quote) else _prose(block) for block in self.lead]
        lists = {
            "알아둘 점": [_prose(detail) for detail in self.details],
            "혹시 이것을 물으셨다면": [f"**{_prose(q)}** {_prose(a)}" for q, a in self.alternatives],
            "이렇게 하세요": [_prose(step) for step in self.steps],
            "근거": [escape(article_name(citation)) for citation in self.citations],
            "질문과 가까운 조문": [escape(article_name(citation)) for citation in self.nearby],
            "관련 판례": [escape(case_name(case)) for case in self.precedents],
            "무료로 도움받을 곳": self.help,
            "참고": [_prose(note) for note in self._all_notes()],
        }
        for heading, items in lists.items():
            if items:
                blocks.append(f"**{heading}**\n\n" + "\n".join(f"- {item}" for item in items))
        return "\n\n".join(blocks)

    def sections(self) -> list[Section]:
        lead = (f"{b.source}\n{b.text}" if isinstance(b, Quote) else b for b in self.lead)
        grounds = [article_name(citation) for citation in self.citations + self.nearby]
        grounds += [case_name(case) for case in self.precedents]
        considerations = self.details + [f"{q} {a}" for q, a in self.alternatives]
        advice = self.steps + [f"무료 상담: {desk}" for desk in self.help]
        sections = [
            Section(title="핵심 답변", content="\n\n".join(lead), icon="target", priority="high", expandable=False),
            Section(title="법적 근거", content="\n".join(grounds), icon="scale", priority="medium"),
            Section(title="고려사항", content=considerations, icon="alert", priority="medium", type="checklist"),
            Section(title="추천사항", content=advice, icon="lightbulb", priority="high", type="checklist"),
            Section(title="참고사항", content="\n".join(self._all_notes()), icon="info", priority="low"),
        ]
        return [section for section in sections if section.content]

    def _all_notes(self) -> list[str]:
        doubts = [f"{c.law}: {c.note}" for c in self.citations + self.nearby if c.note]
        return list(dict.fromkeys(doubts + self.notes))


def article_name(citation: Citation) -> str:
    return f"{citation.law} {citation.article}" + (f"({citation.title})" if citation.title else "")


def case_name(case: Precedent) -> str:
    if case.decided is None:
        return f"판례 {case.case_number}"
    return f"{case.court} {case.decided.year}. {case.decided.month}. {case.decided.day}. {case.case_number}"


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\1", text)


def _prose(text: str) -> str:
    """Our own sentences use Markdown only for `commands`."""
    pieces = text.split("`")
    return "`".join(piece if index % 2 else escape(piece) for index, piece in enumerate(pieces))


def _quoted(quote: Quote) -> str:
    # A line such as "1. …" would be renumbered as a list.
    lines = (re.sub(r"^(\d+)\.", r"\1\\.", escape(line)) for line in quote.text.splitlines())
    return f"**{escape(quote.source)}**\n\n" + "  \n".join(f"> {line}" for line in lines)
