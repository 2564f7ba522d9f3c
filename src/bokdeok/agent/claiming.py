"""Messages that belong to a tool whatever the router thinks: files, pastes and follow-ups."""

import re
from datetime import date

from bokdeok.agent.casework import NEW_SUBJECT
from bokdeok.agent.history import Memory
from bokdeok.agent.plan import Part
from bokdeok.agent.splitting import is_asking
from bokdeok.agent.story import facts_in_passing
from bokdeok.core.answer import SURE
from bokdeok.core.case import NUMBER_KINDS, CaseFile, Earlier, fact_types
from bokdeok.core.intents import Intent
from bokdeok.korean.fact_wording import spell_fact
from bokdeok.tools.base import CaseMessage, Resources
from bokdeok.tools.calculator import is_calculator
from bokdeok.tools.registry import ToolRegistry

_FROM_THE_CASE_FILE = re.compile(r"(?:고친|바꾼|수정한) 값으로 다시 계산\S* ?\S*$")
# Their tools take a follow-up's changes from its words, not from the case file.
_READ_FROM_WORDS = (
    Intent.MARKET_INQUIRY,
    Intent.PRICE_EVALUATION,
    Intent.PROPERTY_SEARCH,
    Intent.PROPERTY_RECOMMENDATION,
    Intent.PROPERTY_INFRA_ANALYSIS,
    Intent.BUILDING_REGISTRY,
)
_OPEN = (Intent.LEGAL_INQUIRY, Intent.UNCLEAR, Intent.IRRELEVANT, Intent.RISK_ANALYSIS)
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
    if re.fullmatch(r"승인\w{0,4}\W*", text):
        # With a draft pending it would have been a decision.
        return Part(text=text, intent=Intent.UNCLEAR)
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


def recomputed_part(text: str, memory: Memory, tools: ToolRegistry) -> Part | None:
    """The last result again, from a case file that the user has just corrected."""
    case = memory.case
    if case.subject is None or not _FROM_THE_CASE_FILE.search(text):
        return None
    tool = tools.get(case.subject)
    if is_calculator(tool):
        facts = {name: fact for name, fact in case.facts.items() if not fact.is_background}
        own = {"calculator": tool.name, "facts": facts, "continues_case": True, "wants": "figure"}
        return Part.model_validate({"text": text, "intent": tool.intents[0], **own})
    intent = case.earlier.intent if case.earlier else tool.intents[0]
    taken_by = tool.name if tool.takes else None
    if intent in _READ_FROM_WORDS and case.earlier:
        text = _corrections(case, case.earlier) or text
    return Part(text=text, intent=intent, continues_report=True, is_claimed=True, taken_by=taken_by)


def _corrections(case: CaseFile, earlier: Earlier) -> str:
    """The facts that differ from the last report's, as a follow-up would say them."""
    changed = {
        name: fact.value
        for name, fact in case.facts.items()
        if not fact.is_background and fact.value != earlier.arguments.get(name)
    }
    # The case file holds the area of a named home, and saying that again would drop the name.
    if set(str(changed.get("place")).split()) <= set(str(earlier.arguments.get("place")).split()):
        changed.pop("place", None)
    return " ".join(
        f"{fact_types()[name].label} {spell_fact(name, value)}"
        if fact_types()[name].kind in NUMBER_KINDS
        else spell_fact(name, value)
        for name, value in changed.items()
    )


def case_part(
    text: str,
    asked: list[Part],
    memory: Memory,
    tools: ToolRegistry,
    resources: Resources,
    today: date,
) -> Part | None:
    """A message about the case as a whole, which the router knows nothing of."""
    first, case = asked[0], CaseFile() if NEW_SUBJECT.search(text) else memory.case
    known = {name: fact.value for name, fact in case.facts.items()}
    awaiting = case.awaiting if memory.is_on_the_case else None
    told = facts_in_passing(text, today, known.get("matter"), awaiting)
    has_a_sure_card = (
        not first.leans_on_history and resources.guide.match(text)[0].confidence >= SURE
    )
    is_open = first.intent in _OPEN or (first.calculator is not None and first.wants == "rule")
    is_for_a_tool = first.continues_case or first.wants == "figure" or not is_open
    message = CaseMessage(
        text,
        facts=known | {name: fact.value for name, fact in told.items()},
        told=frozenset(told),
        is_asking=is_asking(text),
        has_a_sure_card=has_a_sure_card,
        is_answered=has_a_sure_card or is_for_a_tool,
        continues_a_sum=first.continues_case,
        after=case.subject if memory.is_on_the_case else None,
    )
    if _gives_the_sums_of_a_risk(message):
        return Part(text=text, intent=Intent.RISK_ANALYSIS, is_claimed=True)
    tool = next((tool for tool in tools if tool.takes and tool.takes(message)), None)
    if tool is None:
        return None
    return Part(text=text, intent=tool.intents[0], is_claimed=True, taken_by=tool.name)


def _gives_the_sums_of_a_risk(message: CaseMessage) -> bool:
    """Someone about to sign who reports the home's debt or price wants to know what it means."""
    is_signing = message.facts.get("matter") == "signing" and "deposit" in message.facts
    is_a_report = not (message.is_asking or message.continues_a_sum)
    return is_signing and is_a_report and bool(message.told & {"mortgage_amount", "price"})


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
