"""Messages that belong to a tool whatever the router thinks: files, pastes and follow-ups."""

from bokdeok.agent.casework import NEW_SUBJECT
from bokdeok.agent.history import Memory
from bokdeok.agent.plan import Part
from bokdeok.core.answer import SURE
from bokdeok.core.intents import Intent
from bokdeok.tools.base import Resources
from bokdeok.tools.registry import ToolRegistry

# What a message that comes with a file asks in passing is covered by reading the file.
_ASKED_BESIDE_A_FILE = (
    Intent.CONTRACT_CREATION,
    Intent.MARKET_INQUIRY,
    Intent.PROPERTY_INFRA_ANALYSIS,
    Intent.COST_CALCULATION,
    Intent.POLICY_INQUIRY,
    Intent.LOAN_SEARCH,
)


def claimed_part(
    text: str, memory: Memory, tools: ToolRegistry, resources: Resources
) -> Part | None:
    earlier = memory.case.earlier
    if (
        earlier
        and memory.is_on_the_case
        and not NEW_SUBJECT.search(text)
        and tools.get(earlier.tool).goes_on(text, earlier, resources)
    ):
        return Part(text=text, intent=earlier.intent, continues_report=True, is_claimed=True)
    for tool in tools:
        if tool.claims(text, resources):
            return Part(text=text, intent=tool.intents[0], is_claimed=True)
    return None


def with_files(text: str, asked: list[Part], memory: Memory) -> list[Part]:
    """A file is always read; what else the message plainly asks comes after."""
    intents = dict.fromkeys(
        Intent.RISK_ANALYSIS if file.kind == "registry" else Intent.CONTRACT_REVIEW
        for file in sorted(memory.files, key=lambda file: file.kind != "registry")
    )
    besides = [
        part
        for part in asked
        if part.intent in _ASKED_BESIDE_A_FILE
        and part.confidence >= SURE
        and not part.continues_case
    ]
    return [*(Part(text=text, intent=intent, is_claimed=True) for intent in intents), *besides]
