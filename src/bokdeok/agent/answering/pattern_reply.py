"""The moves that are the same whatever the matter: why, simpler, yes or no, what now, and the like."""

from collections.abc import Sequence

from bokdeok.agent.answering.matter_reply import ask_what_decides, statement_reply, suggestions_for
from bokdeok.agent.answering.reply import UNSURE, Reply, understood
from bokdeok.agent.answering.results import PartResults
from bokdeok.agent.dialogue.arguments import side_in, working_facts
from bokdeok.agent.dialogue.commands import AnswerPoint, Calculate, FollowPattern, GiveVerdict
from bokdeok.agent.dialogue.state import Said
from bokdeok.core.answer import input_of
from bokdeok.matters.catalogue import matters
from bokdeok.tools.case.matter_advice import Advice

_NOTHING_YET = "아직 드린 답이 없습니다. 어떤 일인지 한두 문장으로 적어 주세요."
_IN_SHORT = "한마디로,"
_MOST_FACTS_TOLD = 6


def pattern_reply(move: FollowPattern, results: PartResults) -> Reply:
    said, advice = results.state.said, results.first(Advice, with_support=False)
    match move.pattern:
        case "why":
            return _reason(said, results)
        case "simpler":
            return _in_plain_words(said, results)
        case "yes_or_no":
            return _bottom_line(said, advice, results)
        case "what_now":
            return _next_step(said, advice, results)
        case "recall" | "noted":
            return _what_is_known(move, advice, results)
    raise ValueError(f"{move.pattern} is answered as guidance")


def _reason(said: Said, results: PartResults) -> Reply:
    reply = _restated(said, [said.why, *said.details, said.plain], results)
    if said.why and said.why != reply.opening:
        # It stood under the last answer, so now it comes with its ground and what else bears on it.
        ground = [f"근거는 {said.articles[0]}입니다."] if said.articles else []
        reason = " ".join(["이유는 이렇습니다.", said.why, *ground])
        reply.lead = [reason, *reply.lead[: reply.opening in said.details]]
    elif said.articles:
        reply.reason = f"근거는 {', '.join(said.articles)}입니다."
    return reply


def _in_plain_words(said: Said, results: PartResults) -> Reply:
    reply = _restated(said, [said.plain, said.step, said.why], results)
    before = next(iter(results.state.printed), "")
    is_a_repeat = said.plain != reply.opening or before.startswith(said.plain)
    if said.plain and is_a_repeat and not before.startswith(_IN_SHORT):
        reply.lead = [f"{_IN_SHORT} {said.plain}"]
    reply.step = said.step if said.step != reply.opening else None
    return reply


def _restated(said: Said, wordings: Sequence[str | None], results: PartResults) -> Reply:
    """The first of these that the last reply did not open with."""
    usable = [each for each in wordings if each]
    fresh = [each for each in usable if not results.was_just_said(each)]
    unopened = [each for each in usable if each not in results.state.printed[:1]]
    if not usable:
        asked = results.state.asked
        lead = "이것을 알아야 답할 수 있습니다." if asked else _NOTHING_YET
        return Reply(
            lead=[lead], asked=asked, asks_back=True, is_brief=True, confidence=0.5 * bool(asked)
        )
    confidence = min(max(said.confidence, 0.5), results.part.confidence)
    # Our question is still open, and its choices stay within reach.
    asked = results.state.asked
    asked = asked if asked and asked.is_fresh and asked.fact else None
    lead = (fresh or unopened or usable)[0]
    return Reply(lead=[lead], asked=asked, is_brief=True, confidence=confidence)


def _bottom_line(said: Said, advice: Advice | None, results: PartResults) -> Reply:
    is_about_a_sum = any(isinstance(move, Calculate) for move in said.moves)
    if advice is None or advice.verdict is None or is_about_a_sum:
        return _in_plain_words(said, results)
    reply, verdict = _on_the_matter(advice, results), advice.verdict
    # After a question of cost or place, "그래서 돼요?" is about the case and not about that.
    is_aside = any(
        isinstance(move, AnswerPoint) and matters()[move.matter].points[move.point].facet
        for move in said.moves
    )
    lines = [verdict.plain] if is_aside else [said.plain, verdict.plain]
    fresh = [line for line in dict.fromkeys(lines) if line and not results.was_just_said(line)]
    reply.lead, reply.reason, reply.details = [*(fresh or [verdict.answer])], None, []
    reply.confidence = min(reply.confidence, max(said.confidence, UNSURE))
    return reply


def _next_step(said: Said, advice: Advice | None, results: PartResults) -> Reply:
    if advice is None or advice.verdict is None:
        return _restated(said, [said.step, *said.steps], results)
    reply = _on_the_matter(advice, results)
    today = advice.verdict.step
    later = [step for step in advice.route if step != today]
    if today is None or today in results.state.printed[:1]:
        today = later.pop(0) if later else advice.verdict.plain
    reply.lead, reply.reason, reply.step = [today], advice.verdict.plain, None
    reply.details, reply.lists = [*filter(None, [advice.lawyer])], {"그다음 순서": later}
    return reply


def _what_is_known(move: FollowPattern, advice: Advice | None, results: PartResults) -> Reply:
    state = results.state
    facts = working_facts(state.case, state.turn)
    if move.pattern == "noted":
        facts = {name: fact for name, fact in facts.items() if fact.turn == state.turn}
    inputs = [input_of(name, fact) for name, fact in facts.items()]
    told = ", ".join(understood(used).split(" (")[0] for used in inputs[-_MOST_FACTS_TOLD:])
    if advice and advice.verdict:
        reply = _on_the_matter(advice, results)
        reply.reason = f"지금까지 알려 주신 것은 {told}입니다." if told else None
        return reply
    opening = "적어 두었습니다" if move.pattern == "noted" else "지금까지 알려 주신 내용입니다"
    reply = Reply(inputs=inputs, asked=state.asked, confidence=0.5)
    reply.lead = [f"{opening}. {told}." if told else "적어 둔 내용은 없습니다."]
    reply.lead += [] if state.asked else ["무엇이 궁금하신가요?"]
    return reply


def _on_the_matter(advice: Advice, results: PartResults) -> Reply:
    matter = results.state.case.matter
    assert matter and advice.verdict
    verdict = GiveVerdict(matter=matter, side=side_in(matter, results.state))
    reply = statement_reply(advice.verdict, advice, results)
    reply.figures, reply.suggestions = list(advice.figures), suggestions_for(verdict, results)
    ask_what_decides(reply, advice, verdict, results)
    return reply
