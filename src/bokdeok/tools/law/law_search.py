"""Searching the statutes and decisions."""

from itertools import islice

from pydantic import Field

from bokdeok.core.answer import Citation, Precedent
from bokdeok.core.errors import InvalidInputError
from bokdeok.core.intents import Intent
from bokdeok.law.model import LawKind
from bokdeok.law.passages import best_passage
from bokdeok.law.search.ranking import Query, Strategy, rank
from bokdeok.tools.base import Arguments, Resources, Result, Tool

NOT_LOADED = (
    "법령 원문을 아직 불러오지 않았습니다. `bokdeok sync laws`로 내려받거나 "
    "`bokdeok import`로 가지고 있는 파일을 넣으면 조문 전문과 판례를 볼 수 있습니다."
)


class LawQuery(Arguments):
    query: str = Field(min_length=1, max_length=100_000, description="질문이나 검색어")
    strategy: Strategy = Field(
        "hybrid",
        description="hybrid: 키워드·벡터·판례·안내를 함께 / vector_only: 벡터만 / metadata_only: 법령명과 조문 제목만",
    )
    laws: list[str] = Field([], description="이 법령에서만 찾습니다. 약칭도 됩니다")
    kinds: list[LawKind] = Field([], description="act: 법률 / decree: 시행령 / rule: 규칙")
    limit: int = Field(5, ge=1, le=50)


class Hit(Citation):
    passage: str = Field(description="The paragraph closest to the query")
    score: float


class SearchResult(Result):
    articles: list[Hit] = []
    decisions: list[Precedent] = []


def search(arguments: LawQuery, resources: Resources) -> SearchResult:
    shelf = resources.library.shelf()
    if not shelf.corpus.stamp:
        return SearchResult(outcome="unavailable", message=NOT_LOADED)
    laws = [shelf.names.official(name) for name in arguments.laws]
    if None in laws:
        raise InvalidInputError(f"모르는 법령입니다: {arguments.laws[laws.index(None)]}")
    index = resources.library.index()
    if index is None:
        return SearchResult(
            outcome="unavailable", message="검색 색인을 만드는 중입니다. 잠시 뒤 다시 물어보세요."
        )

    query = Query(
        arguments.query, arguments.strategy, tuple(filter(None, laws)), tuple(arguments.kinds)
    )
    ranking = rank(query, index, shelf, resources.guide)
    hits: list[Hit] = []
    for ref, score in ranking.articles:
        provision = shelf.corpus.provision(ref, arguments.as_of)
        if provision.article and not provision.article.deleted:
            passage = best_passage(provision.article.text, query.text).text
            hits.append(Hit(**dict(provision.citation), passage=passage, score=round(score, 4)))
        if len(hits) == arguments.limit:
            break
    decisions = map(shelf.corpus.precedent, ranking.case_numbers)
    earlier = (case for case in decisions if case.decided and case.decided <= arguments.as_of)
    decided = list(islice(earlier, 3))
    return SearchResult(
        outcome="found" if hits or decided else "empty",
        message=index.encoder_problem,
        articles=hits,
        decisions=decided,
    )


TOOL = Tool(
    name="law_search",
    team="search",
    task="법령·판례 검색",
    description="불러온 법령과 판례에서 질문에 가까운 조문을 찾습니다.",
    arguments=LawQuery,
    result=SearchResult,
    run=search,
    intents=(Intent.LEGAL_INQUIRY,),
)
