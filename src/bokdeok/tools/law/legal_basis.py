"""From an article to the decree that fills it in and the decision that leads on it."""

import re

from pydantic import BaseModel, Field

from bokdeok.core.answer import Citation, Precedent
from bokdeok.law.delegation import delegated_by
from bokdeok.law.model import ArticleRef
from bokdeok.law.passages import best_passage, closest_text, paragraphs
from bokdeok.law.search.ranking import leading_decisions
from bokdeok.tools.base import Arguments, Resources, Result, Tool
from bokdeok.tools.law.law_search import NOT_LOADED


class ArticleName(BaseModel):
    law: str = Field(min_length=1, max_length=200)
    article: str = Field(pattern=r"^제\d+조(의\d+)?$")


class BasisQuery(Arguments):
    articles: list[ArticleName] = Field([], description="첫 조문을 따라갑니다")
    question: str = Field(
        "", max_length=100_000, description="있으면 질문에 가까운 항만 따라갑니다"
    )


class BasisResult(Result):
    article: Citation | None = None
    delegated: list[Citation] = []
    leading_decision: Precedent | None = None
    leading_point: str | None = Field(
        None, description="The part of its holding that bears on the article"
    )


def follow(arguments: BasisQuery, resources: Resources) -> BasisResult:
    if not arguments.articles:
        return BasisResult(outcome="needs_input", message="따라갈 조문을 알려 주세요.")
    shelf, day, name = resources.library.shelf(), arguments.as_of, arguments.articles[0]
    provision = shelf.corpus.provision(
        ArticleRef(shelf.names.official(name.law) or name.law, name.article), day
    )
    if provision.standing == "not_loaded":
        return BasisResult(outcome="unavailable", message=NOT_LOADED)
    if provision.article is None:
        return BasisResult(outcome="empty", message="기준일에 없는 조문입니다.")

    text = provision.article.text
    passages = [best_passage(text, arguments.question)] if arguments.question else paragraphs(text)
    delegated = {
        found.ref: found.citation
        for passage in passages
        for found in delegated_by(shelf.corpus, provision.ref, passage, day)
    }
    index = resources.library.index()
    numbers = leading_decisions(provision.ref, arguments.question or text, index) if index else []
    decisions = map(shelf.corpus.precedent, numbers)
    leading = next((case for case in decisions if case.decided and case.decided <= day), None)
    points = re.split(r"\[\d+\]", leading.summary or "") if leading else []
    points = [point.strip() for point in points if point.strip()]
    return BasisResult(
        leading_point=points[closest_text(points, arguments.question or text)] if points else None,
        outcome="found" if delegated or leading else "empty",
        article=provision.citation,
        delegated=list(delegated.values()),
        leading_decision=leading,
    )


TOOL = Tool(
    name="legal_basis",
    team="analysis",
    task="시행령·판례 연결",
    description="조문이 맡긴 내용을 정한 시행령·시행규칙과, 그 조문에 관한 대표 판례를 찾습니다.",
    arguments=BasisQuery,
    result=BasisResult,
    run=follow,
)
