"""Wording a calculation: the figure first, then its arithmetic and the inputs as understood."""

from bokdeok.agent.legal_reply import MOST_CITATIONS, Evidence, legal_reply
from bokdeok.agent.plan import Part
from bokdeok.agent.reply import Reply
from bokdeok.core.answer import SURE, Input
from bokdeok.core.case import fact_types
from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import spell_date, with_particle
from bokdeok.tools.calculator import Calculation
from bokdeok.tools.law.guide_lookup import Entry

_SURE, _UNSURE = 0.9, 0.7


def calculation_reply(part: Part, result: Calculation, evidence: Evidence) -> Reply:
    card = evidence.likely_card
    if _the_rule_is_the_answer(part, result, card):
        return _rule_with_an_offer(result, evidence, is_wanted=part.asks_for_a_figure)

    reply = Reply(
        lead=[*(part.problems or _conclusion(result))],
        citations=list(result.citations),
        precedents=list(result.precedents),
        notes=list(result.caveats),
        suggestions=evidence.guide.related[:3] if evidence.guide and card else [],
        asks_back=bool(part.problems or (result.question and not result.figures)),
        confidence=_UNSURE,
    )
    if not part.problems:
        _add_the_work(reply, part, result)
    shares_the_law = card and card.citations and card.citations[0] in result.citations
    is_on_topic = card and (shares_the_law or result.figures or card.confidence >= SURE)
    if card and (
        (part.wants != "figure" and is_on_topic)
        or (shares_the_law and not result.figures and not part.problems)
    ):
        _add_the_rule(reply, card, leads=part.wants == "rule_and_figure" and not part.problems)
    return reply


def _the_rule_is_the_answer(part: Part, result: Calculation, card: Entry | None) -> bool:
    is_sure = card is not None and card.confidence >= SURE
    if part.wants == "figure" or part.problems or (result.figures and part.wants != "rule"):
        return False
    wants_own_figure = part.wants != "rule" and part.asks_for_a_figure and part.confidence >= SURE
    gives_own_sums = part.wants == "figure_and_rule" and part.intent is not Intent.LEGAL_INQUIRY
    if (wants_own_figure or (gives_own_sums and not is_sure)) and result.outcome == "needs_input":
        return False
    return card is not None or part.intent is Intent.LEGAL_INQUIRY


def _add_the_rule(reply: Reply, card: Entry, *, leads: bool) -> None:
    own = reply.citations
    if leads:
        reply.lead.insert(0, card.answer)
        reply.confidence = min(reply.confidence, card.confidence)
        cited = [*card.citations[:2], *own, *card.citations[2:]]
    else:
        reply.lead.append(card.answer)
        cited = [*own[:1], *card.citations[:1], *own[1:], *card.citations[1:]]
    reply.citations = list({(c.law, c.article): c for c in cited}.values())[:MOST_CITATIONS]
    reply.steps, reply.help = card.steps, card.help
    reply.notes += card.caveats


def _conclusion(result: Calculation) -> list[str]:
    conclusion = (
        f"{result.message} (추정치입니다.)"
        if result.is_estimate and result.figures
        else result.message
    )
    return list(dict.fromkeys(filter(None, [conclusion, result.question])))


def _add_the_work(reply: Reply, part: Part, result: Calculation) -> None:
    reply.figures, reply.working, reply.tables = result.figures, result.working, result.tables
    reply.details, reply.exhibits = result.notes, result.exhibits
    reply.inputs = [with_its_origin(used, part) for used in result.inputs]
    used_names = {used.name for used in result.inputs}
    guesses = [fact.guess for name, fact in part.facts.items() if fact.guess and name in used_names]
    reply.notes[:0] = guesses
    if result.figures:
        reply.notes.append(
            f"{spell_date(result.as_of)}을 기준일로 계산한 일반 정보이며, 법률·세무 자문은 아닙니다."
        )
    unused = list(part.unused)
    if result.outcome == "found":
        unused += [
            fact.quote
            for name, fact in part.facts.items()
            if name not in used_names
            and fact.origin == "message"
            and fact_types()[name].kind in ("won", "date", "percent")
            and fact.value
        ]
    if unused:
        listed = with_particle(
            ", ".join(f"‘{words}’" for words in dict.fromkeys(unused)), "은", "는"
        )
        reply.lead.append(
            f"말씀하신 {listed} 이 계산에 쓰지 않았습니다. 필요한 값이라면 무엇인지 알려 주세요."
        )
    is_doubtful = (
        unused or guesses or result.caveats or result.is_estimate or part.confidence < SURE
    )
    if result.outcome == "found" and not is_doubtful:
        reply.confidence = _SURE


def _rule_with_an_offer(result: Calculation, evidence: Evidence, *, is_wanted: bool) -> Reply:
    reply = legal_reply(evidence)
    if result.question:
        offer = f"내 경우로 계산해 보려면 알려 주세요. {result.question}"
        (reply.lead if is_wanted else reply.notes).append(offer)
    return reply


def with_its_origin(used: Input, part: Part) -> Input:
    fact = part.facts.get(used.name)
    if fact is None or used.origin != "message":
        return used
    return used.model_copy(update={"origin": fact.origin})
