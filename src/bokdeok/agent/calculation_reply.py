"""Wording a calculation: the figure first, then its arithmetic and the inputs as understood."""

from bokdeok.agent.legal_reply import MOST_CITATIONS, Evidence, legal_reply
from bokdeok.agent.plan import Part
from bokdeok.agent.reply import Reply
from bokdeok.core.answer import SURE, Input
from bokdeok.core.case import fact_types
from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import with_particle
from bokdeok.law.guide.guide import LIKELY
from bokdeok.tools.calculator import Calculation

_SURE, _UNSURE = 0.9, 0.7


def calculation_reply(part: Part, result: Calculation, evidence: Evidence) -> Reply:
    cards = evidence.guide.cards if evidence.guide else []
    has_a_rule = bool(cards) and cards[0].confidence >= LIKELY
    only_wants_the_rule = part.wants_the_rule and not result.figures and not part.problems
    if only_wants_the_rule and (
        has_a_rule or (part.intent is Intent.LEGAL_INQUIRY and not part.states_numbers)
    ):
        return _rule_with_an_offer(result, evidence)

    reply = Reply(
        lead=[*(part.problems or _conclusion(result))],
        citations=list(result.citations),
        precedents=list(result.precedents),
        notes=list(result.caveats),
        asks_back=bool(part.problems or (result.question and not result.figures)),
        confidence=_UNSURE,
    )
    if not part.problems:
        _add_the_work(reply, part, result)
    if has_a_rule and (part.wants_the_rule or not result.figures or cards[0].confidence >= SURE):
        # Beside a result, a card is shown only if it rests on the same law or was what was asked.
        card = cards[0]
        if part.wants_the_rule or any(citation in result.citations for citation in card.citations):
            reply.lead.append(card.answer)
            reply.steps, reply.help = card.steps, card.help
            cited = [
                *result.citations[:2],
                *card.citations[:1],
                *result.citations[2:],
                *card.citations[1:],
            ]
            reply.citations = list({(c.law, c.article): c for c in cited}.values())[:MOST_CITATIONS]
    return reply


def _conclusion(result: Calculation) -> list[str]:
    conclusion = (
        f"{result.message} (추정치입니다.)"
        if result.is_estimate and result.figures
        else result.message
    )
    return list(dict.fromkeys(filter(None, [conclusion, result.question])))


def _add_the_work(reply: Reply, part: Part, result: Calculation) -> None:
    reply.figures, reply.working, reply.tables = result.figures, result.working, result.tables
    reply.details = result.notes
    reply.inputs = [_with_its_origin(used, part) for used in result.inputs]
    used_names = {used.name for used in result.inputs}
    guesses = [fact.guess for name, fact in part.facts.items() if fact.guess and name in used_names]
    reply.notes[:0] = guesses
    unused = list(part.unused)
    if result.outcome == "found":
        unused += [
            fact.quote
            for name, fact in part.facts.items()
            if name not in used_names
            and fact.origin == "message"
            and fact_types()[name].kind == "won"
            and fact.value
        ]
    if unused:
        listed = with_particle(
            ", ".join(f"‘{words}’" for words in dict.fromkeys(unused)), "은", "는"
        )
        reply.lead.append(
            f"말씀하신 {listed} 이 계산에 쓰지 않았습니다. 필요한 값이라면 무엇인지 알려 주세요."
        )
    is_doubtful = unused or guesses or result.caveats or result.is_estimate or part.confidence < 0.5
    if result.outcome == "found" and not is_doubtful:
        reply.confidence = _SURE


def _rule_with_an_offer(result: Calculation, evidence: Evidence) -> Reply:
    reply = legal_reply(evidence)
    if result.question:
        reply.offer = f"내 경우로 따져 보고 싶으면 알려 주세요. {result.question}"
    return reply


def _with_its_origin(used: Input, part: Part) -> Input:
    fact = part.facts.get(used.name)
    if fact is None or used.origin == "assumption":
        return used
    return used.model_copy(update={"origin": fact.origin})
