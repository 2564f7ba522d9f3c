"""A reply's blocks as Markdown, and as the plain sections of the original protocol."""

import re
from collections.abc import Sequence

from bokdeok.core.answer import Block, Finding, Question, ReplyPart, Section

_MARKUP = re.compile(r"([\\*_<>\[\]~#|`])")
_CODE = re.compile(r"(`[^`\n]+`)")
_SEVERITIES = {"void": "무효", "risky": "주의", "info": "참고"}
_ADVICE = ("이렇게 하세요", "무료로 도움받을 곳")


def markdown(parts: Sequence[ReplyPart], question: Question | None = None) -> str:
    """Text cannot fold, so every part's answer comes before the first one's details."""
    answers: list[str] = []
    details: list[str] = []
    for number, part in enumerate(parts, 1):
        if part.heading is None:
            answers += (_block(block, question) for block in part.blocks)
            continue
        folded = [_block(block, question) for block in part.blocks if block.is_folded]
        answers.append(f"### {number}. {escape(part.heading)}")
        answers += (_block(block, question) for block in part.blocks if not block.is_folded)
        details += [f"### {number}번 답의 근거와 자세한 내용", *folded] if folded else []
    return "\n\n".join([*answers, *details])


def sections(part: ReplyPart, question: Question | None = None) -> list[Section]:
    def lines(*kinds: str, titles: Sequence[str] | None = None) -> list[str]:
        chosen = (block for block in part.blocks if block.kind in kinds)
        return [
            line
            for block in chosen
            if titles is None or block.title in titles
            for line in _plain(block)
        ]

    shown = [block for block in part.blocks if not block.is_folded]
    lead = ("warning", "opening", "quote", "reason", "notice", "question")
    core = [line for block in shown if block.kind in lead for line in _plain(block)]
    core += ["\n".join(_numbered(question))] if lines("question") and _numbered(question) else []
    listed = [f"{b.title}: {item}" for b in shown if b.kind == "list" for item in b.items]
    considered = [*lines("findings"), *listed, *lines("list", titles=["알아둘 점"])]
    every = [
        Section(
            title="핵심 답변",
            content="\n\n".join(core),
            icon="target",
            priority="high",
            expandable=False,
        ),
        Section(
            title="법적 근거", content="\n".join(lines("sources")), icon="scale", priority="medium"
        ),
        Section(
            title="데이터 분석",
            content="\n".join(lines("table", "working", "inputs")),
            icon="chart",
            priority="medium",
        ),
        Section(
            title="고려사항", content=considered, icon="alert", priority="medium", type="checklist"
        ),
        Section(
            title="추천사항",
            content=[*lines("step"), *lines("list", titles=_ADVICE)],
            icon="lightbulb",
            priority="high",
            type="checklist",
        ),
        Section(
            title="참고사항",
            content="\n".join(lines("list", titles=["참고"])),
            icon="info",
            priority="low",
        ),
    ]
    return [section for section in every if section.content]


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\1", text)


def _block(block: Block, question: Question | None) -> str:
    title = escape(block.title or "")
    match block.kind:
        case "warning":
            return "\n\n".join(f"**먼저 확인하세요.** {escape(item)}" for item in block.items)
        case "opening" | "reason" | "notice":
            return "\n\n".join(map(_prose, block.items))
        case "step":
            return f"**{title}:** {_prose(block.items[0])}"
        case "question":
            choices = "\n".join(map(escape, _numbered(question)))
            return "\n\n".join(filter(None, [_prose(block.items[0]), choices]))
        case "quote" | "document":
            return f"**{title}**\n\n{_quoted(block.items[0])}"
        case "table":
            return _table(block.rows)
        case "findings":
            items = list(map(_finding, block.findings))
        case "inputs" | "sources":
            items = list(map(escape, block.items))
        case _:
            items = list(map(_prose, block.items))
    return f"**{title}**\n\n" + "\n".join(f"- {item}" for item in items)


def _plain(block: Block) -> list[str]:
    if block.kind == "quote":
        return [f"{block.title}\n{block.items[0]}"]
    findings = (" ".join(_finding_lines(finding)) for finding in block.findings)
    return [*block.items, *(" | ".join(row) for row in block.rows), *findings]


def _numbered(question: Question | None) -> list[str]:
    """A client with no buttons answers by number."""
    choices = question.choices if question and len(question.choices) > 1 else []
    return [f"{n}. {choice.label}" for n, choice in enumerate(choices, 1)]


def _prose(text: str) -> str:
    """Our own sentences use Markdown only for `commands`, and may quote a user's stray backtick."""
    pieces = _CODE.split(text)
    return "".join(piece if index % 2 else escape(piece) for index, piece in enumerate(pieces))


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


def _table(rows: list[list[str]]) -> str:
    header, *body = ([escape(" ".join(cell.split())) for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *body))


def _quoted(text: str) -> str:
    # A line such as "1. …" would be renumbered as a list.
    lines = (re.sub(r"^(\d+)\.", r"\1\\.", escape(line)) for line in text.splitlines())
    return "  \n".join(f"> {line}" for line in lines)
