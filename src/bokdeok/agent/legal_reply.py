"""Wording the answer to a legal question from what the tools found."""

from dataclasses import dataclass

from bokdeok.agent.reply import Quote, Reply, article_name, case_name
from bokdeok.core.answer import SURE, Citation
from bokdeok.korean.spelling import spell_date
from bokdeok.law.guide.content import TEXTS_THROUGH
from bokdeok.law.guide.guide import LIKELY
from bokdeok.tools.law.guide_lookup import Entry, GuideResult
from bokdeok.tools.law.law_article import LookUpResult
from bokdeok.tools.law.law_search import NOT_LOADED, SearchResult
from bokdeok.tools.law.legal_basis import BasisResult

MOST_CITATIONS = 5
_QUOTE_CHARS = 700
_HOLDING_CHARS = 350
# A search hit less likely than this would only pad the list.
_WORTH_READING = 0.008
_CLOSEST_WHEN_UNSURE = 3
_LEGAL_AID = "대한법률구조공단 (국번 없이 132, 무료 법률상담)"


@dataclass(frozen=True)
class Evidence:
    guide: GuideResult | None
    search: SearchResult | None
    named: LookUpResult | None
    basis: BasisResult | None

    @property
    def likely_card(self) -> Entry | None:
        cards = self.guide.cards if self.guide else []
        return cards[0] if cards and cards[0].confidence >= LIKELY else None

    @property
    def hits(self) -> list[Citation]:
        hits = self.search.articles if self.search else []
        card = self.likely_card
        always = 1 if card and card.confidence >= SURE else _CLOSEST_WHEN_UNSURE
        strong = [*hits[:always], *(hit for hit in hits[always:] if hit.score >= _WORTH_READING)]
        return [Citation.model_validate(hit.model_dump()) for hit in strong]


def look_up_reply(evidence: Evidence) -> Reply:
    """The text of the articles and cases that were asked for by name."""
    named, basis, reply = evidence.named, evidence.basis, Reply()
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


def legal_reply(evidence: Evidence) -> Reply:
    guide = evidence.guide or GuideResult(outcome="unavailable", term=None)
    if guide.term:
        reply = entry_reply(guide.term)
    elif evidence.likely_card:
        reply = _card_reply(guide.cards, evidence)
    else:
        reply = _closest_reply(guide, evidence)
    shown = {question for question, _ in reply.alternatives}
    shown |= {card.question for card in guide.cards[:1] if card.confidence >= LIKELY}
    reply.suggestions = [question for question in guide.related if question not in shown][:3]
    reply.notes += filter(
        None, [guide.message, evidence.search.message if evidence.search else None]
    )
    if evidence.named:
        _add_named(reply, evidence.named)
    return reply


def entry_reply(entry: Entry) -> Reply:
    checked = f"{spell_date(TEXTS_THROUGH)}까지 공포된 법령으로 확인한 일반 정보이며, 개별 사건에 대한 법률 자문은 아닙니다."
    return Reply(
        lead=[*entry.answer.split("\n\n")],
        details=entry.details,
        steps=entry.steps,
        help=entry.help,
        citations=list(entry.citations),
        precedents=list(entry.precedents),
        notes=[*entry.caveats, checked],
        confidence=entry.confidence,
    )


def _card_reply(cards: list[Entry], evidence: Evidence) -> Reply:
    card, *others = cards
    reply = entry_reply(card)
    if card.confidence < SURE:
        reply.lead.append(
            f"‘{card.question}’라는 질문으로 이해하고 답했습니다. 사정이 다르면 맞지 않을 수 있습니다."
        )
        reply.alternatives = [(other.question, other.answer) for other in others[:1]]
        reply.citations = _unique(
            reply.citations[:2], *(o.citations[:1] for o in others[:1]), reply.citations
        )
    _add_nearby(reply, evidence.hits)
    basis = evidence.basis
    # A card names its own decree and decisions; search only fills a gap in them.
    if (
        basis
        and basis.article
        and _same(basis.article, *card.citations[:1])
        and not reply.precedents
        and card.confidence < SURE
    ):
        _add_decision(reply, basis)
    return reply


def _closest_reply(guide: GuideResult, evidence: Evidence) -> Reply:
    reply = Reply(help=[_LEGAL_AID], confidence=guide.cards[0].confidence if guide.cards else 0.1)
    opening = "이 질문에 꼭 맞는 준비된 답을 찾지 못했습니다. "
    cards, hits = guide.cards[:2], evidence.search.articles if evidence.search else []
    if not cards and not hits:
        reply.lead = [
            opening + "누구와 무엇 때문에 문제인지 조금 더 적어 주시면 다시 찾아보겠습니다."
        ]
        return reply
    reply.lead = [opening + "가장 가까운 내용을 보여 드리니, 내 경우에 맞는지 확인해 보세요."]
    if cards:
        reply.alternatives = [(card.question, card.answer) for card in cards]
        reply.notes += [caveat for card in cards for caveat in card.caveats]
        # With no search to weigh them, each card is cited by what decides it, then by the rest.
        deciding = _unique(*(card.citations[:1] for card in cards))
        fallback = _unique(deciding, *(card.citations for card in cards))
        reply.nearby = _unique(evidence.hits[:1], deciding, evidence.hits or fallback[:3])
    else:
        reply.lead.append(Quote(_dated_name(hits[0]), _shortened(hits[0].passage)))
        reply.nearby = evidence.hits[:1]
    if basis := evidence.basis:
        for decree in [] if cards else basis.delegated[:1]:
            reply.nearby.append(decree)
            reply.lead.append(_delegation_quote(decree))
        _add_decision(reply, basis)
    _add_nearby(reply, evidence.hits)
    return reply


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
            reply.confidence = min(reply.confidence, 0.7)
    asked = [citation for citation in named.cited if not _same(citation, *reply.citations)]
    reply.nearby = _unique(asked, reply.nearby)[: MOST_CITATIONS - len(reply.citations)]
    for case in named.decisions:
        if case.summary is None:
            reply.notes.insert(
                0, f"{case.case_number} 판례는 불러온 자료에 없어 확인하지 못했습니다."
            )
        elif case not in reply.precedents:
            reply.precedents.append(case)


def _add_nearby(reply: Reply, hits: list[Citation]) -> None:
    listed = _unique(reply.citations, reply.nearby, hits)
    reply.nearby = listed[len(reply.citations) :]


def _delegation_quote(decree: Citation) -> Quote:
    return Quote(f"위 조문에 따라 정한 {_dated_name(decree)}", _shortened(decree.text or ""))


def _dated_name(citation: Citation) -> str:
    since = f", {spell_date(citation.effective)} 시행" if citation.effective else ""
    return article_name(citation) + since


def _shortened(text: str, limit: int = _QUOTE_CHARS) -> str:
    return text if len(text) <= limit else text[:limit].rsplit(" ", 1)[0] + " …(이하 생략)"


def _same(citation: Citation, *others: Citation) -> bool:
    return any((citation.law, citation.article) == (other.law, other.article) for other in others)


def _unique(*groups: list[Citation]) -> list[Citation]:
    by_article = {(c.law, c.article): c for group in groups for c in group}
    return list(by_article.values())[:MOST_CITATIONS]
