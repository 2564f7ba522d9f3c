"""A reply in parts, and its two renderings: Markdown, and plain sections."""

import re
from dataclasses import dataclass, field

from bokdeok.core.answer import Citation, Figure, Finding, Input, Precedent, Section
from bokdeok.core.case import fact_types
from bokdeok.core.exhibits import Exhibit
from bokdeok.korean.fact_wording import spell_fact

_MARKUP = re.compile(r"([\\*_<>\[\]~#|`])")
_CODE = re.compile(r"(`[^`\n]+`)")
_ORIGINS = {
    "assumption": " (가정)",
    "earlier_turn": " (앞에서 말씀하신 값)",
    "file": " (올리신 서류에서 읽은 값)",
    "memory": " (지난 대화에서 기억한 값)",
}
_SEVERITIES = {"void": "무효", "risky": "주의", "info": "참고"}


@dataclass(frozen=True)
class Quote:
    """Verbatim text from a statute or decision."""

    source: str
    text: str


@dataclass
class Reply:
    lead: list[str | Quote] = field(default_factory=list)
    # Given unasked, and shown straight after the conclusion.
    cautions: list[Finding] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    exhibits: list[Exhibit] = field(default_factory=list)
    lists: dict[str, list[str]] = field(default_factory=dict)
    working: list[str] = field(default_factory=list)
    tables: list[list[list[str]]] = field(default_factory=list)
    inputs: list[Input] = field(default_factory=list)
    details: list[str] = field(default_factory=list)
    # A question that may be the one meant, with its short answer.
    alternatives: list[tuple[str, str]] = field(default_factory=list)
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
    # A draft, shown last and whole.
    document: Quote | None = None
    # Replies to its question that can be sent as they are.
    choices: list[str] = field(default_factory=list)
    # It cannot answer until the user does.
    asks_back: bool = False
    confidence: float = 0

    def markdown(self) -> str:
        blocks = [
            _quoted(block) if isinstance(block, Quote) else _prose(block) for block in self.lead
        ]
        blocks[1:1] = (f"**먼저 확인하세요.** {escape(_caution(each))}" for each in self.cautions)
        blocks += map(_table, self.tables)
        lists = {
            "발견한 점": [_finding(finding) for finding in self.findings],
            **{escape(name): list(map(_prose, items)) for name, items in self.lists.items()},
            "계산 과정": [_prose(line) for line in self.working],
            "이렇게 이해했습니다": [escape(understood(used)) for used in self.inputs],
            "알아둘 점": [_prose(detail) for detail in self.details],
            "혹시 이것을 물으셨다면": [
                f"**{_prose(q)}** {_prose(a)}" for q, a in self.alternatives
            ],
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
            if heading == "관련 판례":
                blocks += (
                    _quoted(Quote(f"{number} 판결 요지", text))
                    for number, text in self.holdings.items()
                )
        return "\n\n".join([*blocks, _quoted(self.document)] if self.document else blocks)

    def sections(self) -> list[Section]:
        lead = (f"{b.source}\n{b.text}" if isinstance(b, Quote) else b for b in self.lead)
        grounds = [article_name(citation) for citation in self.citations + self.nearby]
        grounds += [case_name(case) for case in self.precedents]
        considerations = [" ".join(_finding_lines(each)) for each in self.cautions + self.findings]
        considerations += [
            f"{name}: {item}" for name, items in self.lists.items() for item in items
        ]
        considerations += self.details + [f"{q} {a}" for q, a in self.alternatives]
        analysis = [" | ".join(row) for table in self.tables for row in table]
        analysis += [*self.working, *map(understood, self.inputs)]
        advice = self.steps + [f"무료 상담: {desk}" for desk in self.help]
        sections = [
            Section(
                title="핵심 답변",
                content="\n\n".join(lead),
                icon="target",
                priority="high",
                expandable=False,
            ),
            Section(title="법적 근거", content="\n".join(grounds), icon="scale", priority="medium"),
            Section(
                title="데이터 분석", content="\n".join(analysis), icon="chart", priority="medium"
            ),
            Section(
                title="고려사항",
                content=considerations,
                icon="alert",
                priority="medium",
                type="checklist",
            ),
            Section(
                title="추천사항",
                content=advice,
                icon="lightbulb",
                priority="high",
                type="checklist",
            ),
            Section(
                title="참고사항", content="\n".join(self._all_notes()), icon="info", priority="low"
            ),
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
    """Our own sentences use Markdown only for `commands`, and may quote a user's stray backtick."""
    pieces = _CODE.split(text)
    return "".join(piece if index % 2 else escape(piece) for index, piece in enumerate(pieces))


def _caution(finding: Finding) -> str:
    return f"{finding.message} ({finding.basis})"


def _finding_lines(finding: Finding) -> list[str]:
    lines = [
        f"[{_SEVERITIES[finding.severity]}] {finding.message}",
        finding.quote and f"원문: “{finding.quote}”",
        finding.basis and f"근거: {finding.basis}",
        finding.replacement and f"이렇게 쓰세요: “{finding.replacement}”",
    ]
    return [" ".join(line.split()) for line in lines if line]


def _finding(finding: Finding) -> str:
    _, *rest = _finding_lines(finding)
    head = f"**{_SEVERITIES[finding.severity]}** {escape(' '.join(finding.message.split()))}"
    return "\n  - ".join([head, *map(escape, rest)])


def understood(used: Input) -> str:
    is_a_fact = used.name in fact_types() and fact_types()[used.name].admits(used.value)
    if is_a_fact:
        value = spell_fact(used.name, used.value)
    elif isinstance(used.value, bool):
        value = "예" if used.value else "아니요"
    else:
        is_large = isinstance(used.value, int) and used.value > 9999
        value = f"{used.value:,}" if is_large else str(used.value)
    return f"{used.label}: {value}{_ORIGINS.get(used.origin, '')}"


def _table(rows: list[list[str]]) -> str:
    header, *body = ([escape(" ".join(cell.split())) for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *body))


def _quoted(quote: Quote) -> str:
    # A line such as "1. …" would be renumbered as a list.
    lines = (re.sub(r"^(\d+)\.", r"\1\\.", escape(line)) for line in quote.text.splitlines())
    return f"**{escape(quote.source)}**\n\n" + "  \n".join(f"> {line}" for line in lines)
