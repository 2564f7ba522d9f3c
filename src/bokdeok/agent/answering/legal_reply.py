"""Wording a card, a term or an article, and asking which of several was meant."""

from bokdeok.agent.answering.reply import (
    MOST_CITATIONS,
    UNSURE,
    Quote,
    Reply,
    article_name,
    case_name,
    unique,
)
from bokdeok.agent.answering.results import PartResults
from bokdeok.agent.dialogue.commands import AnswerCard, Clarify
from bokdeok.agent.dialogue.state import Asked
from bokdeok.core.answer import SURE, Citation
from bokdeok.korean.spelling import spell_date
from bokdeok.law.guide.content import TEXTS_THROUGH
from bokdeok.tools.law.guide_lookup import Entry, GuideResult
from bokdeok.tools.law.law_article import LookUpResult
from bokdeok.tools.law.law_search import NOT_LOADED, SearchResult
from bokdeok.tools.law.legal_basis import BasisResult

GENERAL_INFORMATION = f"{spell_date(TEXTS_THROUGH)}까지 공포된 법령으로 확인한 일반 정보이며, 개별 사건에 대한 법률 자문은 아닙니다."
_QUOTE_CHARS = 700
_HOLDING_CHARS = 350
# A search hit less likely than this would only pad the list.
_WORTH_READING = 0.008
_CLOSEST_WHEN_UNSURE = 3
_NO_ANSWER = 0.3
_LEGAL_AID = "대한법률구조공단(국번 없이 132)에서도 무료로 상담받을 수 있습니다."
_NOTHING_FITS = f"이 질문에 꼭 맞는 준비된 답을 찾지 못했습니다. {_LEGAL_AID}"


def look_up_reply(results: PartResults) -> Reply:
    """The text of the articles and cases that were asked for by name."""
    named, basis, reply = results.first(LookUpResult), results.first(BasisResult), Reply()
    if named is None:
        return Reply(lead=["조문을 확인하지 못했습니다."])
    for article in named.articles:
        reply.lead += filter(None, [article.problem])
        if article.passage:
            reply.lead.append(Quote(_dated_name(article.citation), article.passage))
    for case in named.decisions:
        unknown = f"{case.case_number} 판례는 불러온 자료에 없어 확인하지 못했습니다."
        reply.lead.append(Quote(case_name(case), case.summary) if case.summary else unknown)
    reply.lead += filter(None, [named.message])
    reply.asks_back = named.outcome == "needs_input"
    reply.citations = named.cited[:MOST_CITATIONS]
    reply.precedents = [case for case in named.decisions if case.summary]
    if any(article.standing == "not_loaded" for article in named.articles):
        reply.notes.append(NOT_LOADED)
    if basis:
        _add_basis(reply, basis)
    doubtful = any(article.problem or article.citation.note for article in named.articles)
    reply.confidence = (
        0.95 if named.outcome == "found" and not doubtful else 0.5 * bool(named.cited)
    )
    return reply


def guide_reply(results: PartResults) -> Reply:
    guide = results.first(GuideResult)
    entry = (guide.term or next(iter(guide.cards), None)) if guide else None
    if guide is None or entry is None:
        return Reply(
            lead=[(guide and guide.message) or "안내를 읽지 못했습니다."], confidence=_NO_ANSWER
        )
    reply, move = _entry_reply(entry), results.part.move
    reply.confidence = results.part.confidence
    reply.suggestions = [question for question in guide.related if question != entry.question][:3]
    if not isinstance(move, AnswerCard):
        return reply
    reply.reason = entry.why
    # A card that serves both sides mostly tells the tenant or the buyer what to do.
    if results.state.case.side not in ("landlord", "seller"):
        reply.step, *reply.steps = entry.steps
    if move.line is not None:
        line = [*entry.details, *entry.steps][move.line]
        reply.lead, reply.reason = [line], entry.answer
        reply.details = [detail for detail in entry.details if detail != line]
    if reply.confidence < SURE:
        reply.notices.append(f"‘{entry.question}’라는 질문으로 이해했습니다.")
    return reply


def clarifying_reply(move: Clarify, results: PartResults) -> Reply:
    reply = Reply(
        asks_back=True, is_brief=True, confidence=min(results.part.confidence, _NO_ANSWER)
    )
    if move.question:
        text = move.question
    elif move.are_readings and not move.options:
        text = "제가 잘못 알아들었나 봅니다. 무엇이 궁금하신지 다른 말로 적어 주시겠어요?"
    elif move.are_readings:
        text = "어느 것을 물으신 건가요? 골라 주시거나, 조금 더 자세히 적어 주세요."
    elif move.options:
        reply.lead = [_NOTHING_FITS]
        text = "대신 이 가운데 궁금한 것이 있으신가요?"
    else:
        reply.lead = [_NOTHING_FITS]
        text = "누구와 무엇 때문에 문제인지 조금 더 적어 주시겠어요?"
    reply.asked = Asked(text=text, options=list(move.options))
    cards = [card for guide in results.every(GuideResult) for card in guide.cards]
    deciding = unique(*(card.citations[:1] for card in cards))
    hits = _hits(results, _CLOSEST_WHEN_UNSURE)
    reply.nearby = unique(hits[:1], deciding, hits or unique(*(c.citations for c in cards))[:3])
    return reply


def add_search(reply: Reply, results: PartResults) -> None:
    """What search found near the question, and a check of any article that the question named."""
    search, basis = results.first(SearchResult), results.first(BasisResult)
    if search and not reply.is_brief:
        is_sure = reply.confidence >= SURE
        hits = _hits(results, 1 if is_sure else _CLOSEST_WHEN_UNSURE)
        reply.nearby = unique(reply.citations, reply.nearby, hits)[len(reply.citations) :]
        reply.notes += filter(None, [search.message])
        # An answer names its own decisions; search only fills a gap in them.
        is_on_it = basis and basis.article and _same(basis.article, *reply.citations[:1])
        if basis and is_on_it and not (is_sure or reply.precedents):
            _add_decision(reply, basis)
    if named := results.first(LookUpResult):
        _add_named(reply, named)


def _entry_reply(entry: Entry) -> Reply:
    return Reply(
        lead=[*entry.answer.split("\n\n")],
        plain=entry.plain,
        why=entry.why,
        details=list(entry.details),
        steps=list(entry.steps),
        help=entry.help,
        citations=list(entry.citations),
        precedents=list(entry.precedents),
        notes=[*entry.caveats, GENERAL_INFORMATION],
    )


def _hits(results: PartResults, always: int) -> list[Citation]:
    search = results.first(SearchResult)
    hits = search.articles if search else []
    strong = [*hits[:always], *(hit for hit in hits[always:] if hit.score >= _WORTH_READING)]
    return [Citation.model_validate(hit.model_dump()) for hit in strong]


def _add_basis(reply: Reply, basis: BasisResult) -> None:
    for decree in basis.delegated[: MOST_CITATIONS - len(reply.citations)]:
        if not _same(decree, *reply.citations):
            reply.citations.append(decree)
            reply.lead.append(_delegation_quote(decree))
    _add_decision(reply, basis)


def _add_decision(reply: Reply, basis: BasisResult) -> None:
    if basis.leading_decision and basis.leading_point:
        reply.precedents.append(basis.leading_decision)
        reply.holdings[basis.leading_decision.case_number] = _shortened(
            basis.leading_point, _HOLDING_CHARS
        )


def _add_named(reply: Reply, named: LookUpResult) -> None:
    """A reference inside a question is checked too, and a false one is corrected first."""
    for article in reversed(named.articles):
        if article.problem and article.standing == "not_loaded":
            reply.notes.insert(0, article.problem)
        elif article.problem:
            reply.lead.insert(0, article.problem)
            reply.confidence = min(reply.confidence, UNSURE)
    asked = [citation for citation in named.cited if not _same(citation, *reply.citations)]
    reply.nearby = unique(asked, reply.nearby)[: MOST_CITATIONS - len(reply.citations)]
    for case in named.decisions:
        if case.summary is None:
            reply.notes.insert(
                0, f"{case.case_number} 판례는 불러온 자료에 없어 확인하지 못했습니다."
            )
        elif case not in reply.precedents:
            reply.precedents.append(case)


def _delegation_quote(decree: Citation) -> Quote:
    return Quote(f"위 조문에 따라 정한 {_dated_name(decree)}", _shortened(decree.text or ""))


def _dated_name(citation: Citation) -> str:
    since = f", {spell_date(citation.effective)} 시행" if citation.effective else ""
    return article_name(citation) + since


def _shortened(text: str, limit: int = _QUOTE_CHARS) -> str:
    return text if len(text) <= limit else text[:limit].rsplit(" ", 1)[0] + " …(이하 생략)"


def _same(citation: Citation, *others: Citation) -> bool:
    return any((citation.law, citation.article) == (other.law, other.article) for other in others)
