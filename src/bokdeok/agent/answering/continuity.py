"""Fitting a reply to the one before it: nothing is said twice, and every turn of the case is shown."""

import re
from collections.abc import Iterator, Mapping

from bokdeok.agent.answering.reply import Reply
from bokdeok.agent.answering.results import PartResults
from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.dialogue.meaning import Meaning
from bokdeok.agent.dialogue.state import Case
from bokdeok.core.case import Fact, fact_types
from bokdeok.korean.fact_wording import spell_stated
from bokdeok.korean.spelling import with_particle
from bokdeok.law.guide.asker import OTHER_SIDE
from bokdeok.matters.catalogue import matters

_MOST_NAMED = 3
_PARTIES = {"tenant": "세입자", "landlord": "집주인", "buyer": "매수인", "seller": "매도인"}


def follow_on(reply: Reply, results: PartResults) -> None:
    printed, opening = results.state.printed, reply.opening
    form = getattr(results.part.move, "form", "answer")
    if form != "answer" and opening and (other := getattr(reply, form)):
        reply.lead[reply.lead.index(opening)] = other
        # One who asks a new question simply still needs its answer in full.
        reply.reason = None if form == "plain" and results.was_just_said(opening) else opening
        reply.is_brief = form == "plain"
    elif news := _news_in(opening, results):
        reply.lead[reply.lead.index(opening)] = news
    elif results.was_just_said(opening) and not isinstance(results.part.move, c.FollowPattern):
        unsaid = (
            each
            for each in (reply.plain, *reply.details)
            if each and not results.was_just_said(each)
        )
        reply.lead[reply.lead.index(opening)] = f"{_same_answer(results)} {next(unsaid, opening)}"
    for index, warning in enumerate(reply.warnings[:1]):
        # A warning is never dropped, but need not be given in the same words.
        if warning.message in printed and reply.plain and not reply.lead:
            reply.warnings[index] = warning.model_copy(update={"message": reply.plain})
    if reply.reason in printed or reply.reason in reply.lead:
        reply.reason = None
    if reply.step in printed:
        reply.step = None
    reply.details = [detail for detail in reply.details if detail not in printed]


def _news_in(opening: str, results: PartResults) -> str | None:
    """Of an opening that begins as the last one did, the sentences that are new come first."""
    said, sentences = " ".join(results.state.printed), re.split(r"(?<=다\.) ", opening)
    fresh = [each for each in sentences if each not in said]
    if not fresh or sentences[0] in fresh:
        return None
    return " ".join([*fresh, *(each for each in sentences if each not in fresh)])


def notices_of(meaning: Meaning, results: PartResults) -> Iterator[str]:
    before, case = results.before.case, results.state.case
    for command in meaning.others:
        match command:
            case c.OpenCase() if not before.is_empty:
                yield (
                    "다른 집 이야기로 보고 따로 적어 둡니다. "
                    f"앞의 {title_of(before)} 이야기는 ‘아까 그 집’이라고 하시면 이어집니다."
                )
            case c.Describe(side=str(side), is_in_doubt=True):
                ours, other = _PARTIES[side], _PARTIES[OTHER_SIDE[side]]
                yield f"{ours} 입장으로 보고 답했습니다. 아니면 ‘저는 {other}입니다’라고 알려 주세요."
            case c.ResumeCase():
                yield f"앞의 {title_of(case)} 이야기로 돌아왔습니다."
            case c.RecallCase():
                yield from command.summary.splitlines() if results.part.move.key == "recall" else ()
                yield "지난 대화의 내용을 기억해서 답했습니다. 다른 집이면 조건을 다시 적어 주세요."
            case c.Reword():
                yield f"언어 모델이 질문을 이렇게 옮겼습니다: ‘{command.text}’"
            case c.MissRecall():
                yield "지난 대화에서 찾지 못했습니다. 기억이 꺼져 있거나 지워졌을 수 있으니 조건을 다시 적어 주세요."
            case c.SetFacts(is_supposed=True) if _differ(command.facts, case.facts):
                yield "가정해 본 것이어서, 앞에서 알려 주신 값은 그대로 둡니다."
            case c.SetFacts(is_supposed=False):
                yield from _replacements(command.facts, results)
            case c.AddHomes() if any(home.role == "next" for home in command.homes):
                yield "새로 들어갈 집은 지금 집과 따로 적어 두었습니다."


def title_of(case: Case) -> str:
    """Enough for a person to tell their cases apart: "전세 2억 원 보증금 돌려받기"."""
    facts = case.facts
    # Beside the word 월세, a deposit would be taken for the rent.
    sums = (name for name in ("rent", "deposit", "price") if name in facts and facts[name].value)
    amount = next(sums, None)
    words = [
        spell_stated(name, facts[name])
        for name in ("place", "deal", amount)
        if name and name in facts
    ]
    title = matters()[case.matter].outline.title if case.matter else ""
    words = [*(word for word in words if word not in title), *filter(None, [title])]
    return f"‘{' '.join(words)}’" if words else "집"


def _replacements(stated: Mapping[str, Fact], results: PartResults) -> Iterator[str]:
    """A sum or date that takes the place of another is shown, since we may have misread it."""
    before, case = results.before.case, results.state.case
    for name, fact in stated.items() if before.number == case.number else ():
        old, kind = before.facts.get(name), fact_types()[name]
        if old and old.value != fact.value and kind.kind in ("won", "date"):
            was, now = spell_stated(name, old), spell_stated(name, fact)
            yield f"고쳐 적었습니다. {kind.label}: {was} → {now}"


def _differ(supposed: Mapping[str, Fact], known: Mapping[str, Fact]) -> bool:
    return any(name in known and known[name].value != it.value for name, it in supposed.items())


def _same_answer(results: PartResults) -> str:
    state = results.state
    fresh = [
        f"{fact_types()[name].label} {spell_stated(name, fact)}"
        for name, fact in state.case.facts.items()
        if fact.turn == state.turn and fact_types()[name].kind not in ("yes_no", "choice", "place")
    ]
    if fresh:
        return f"{with_particle(', '.join(fresh[:_MOST_NAMED]), '을', '를')} 적어 두었고, 답은 같습니다."
    is_told = any(
        fact.turn == state.turn for fact in (state.case.facts | state.case.supposed).values()
    )
    return "그래도 답은 같습니다." if is_told else "다시 말씀드리면,"
