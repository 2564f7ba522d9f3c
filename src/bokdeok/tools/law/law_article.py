"""Looking up the articles and cases that a text names."""

from datetime import date

from pydantic import BaseModel, Field

from bokdeok.core.answer import Citation, Precedent
from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import spell_date, with_particle
from bokdeok.law.corpus import Corpus, Provision, Standing
from bokdeok.law.model import law_key
from bokdeok.law.passages import paragraphs
from bokdeok.law.references import Mention, case_numbers
from bokdeok.tools.base import Arguments, Resources, Result, Tool

_MOST_REFERENCES = 10


class Reference(Arguments):
    reference: str = Field(
        min_length=1,
        max_length=100_000,
        description="예: 주임법 6조의3, 같은 법 시행령 제8조, 93다30532",
    )
    last_law: str | None = Field(None, max_length=200, description="'같은 법'이 가리키는 법령")


class NamedArticle(BaseModel):
    standing: Standing
    citation: Citation
    paragraph: int | None = None
    passage: str | None = Field(None, description="The paragraph asked for, or the whole text")
    problem: str | None = Field(None, description="How the reference differs from the law")


class LookUpResult(Result):
    articles: list[NamedArticle] = []
    decisions: list[Precedent] = []
    cited: list[Citation] = Field([], description="Those of the articles that exist")


def look_up(arguments: Reference, resources: Resources) -> LookUpResult:
    shelf = resources.library.shelf()
    last_law = arguments.last_law and (
        shelf.names.official(arguments.last_law) or arguments.last_law
    )
    mentions = shelf.names.mentions(arguments.reference, last_law)[:_MOST_REFERENCES]
    numbers = case_numbers(arguments.reference)[:_MOST_REFERENCES]
    articles = [
        _resolve(mention, shelf.corpus, arguments.as_of) for mention in mentions if mention.law
    ]
    decisions = [shelf.corpus.precedent(number) for number in numbers]
    if not articles and not decisions:
        message = "어느 법의 몇 조인지 함께 적어 주세요. 예: 주택임대차보호법 제7조"
        return LookUpResult(outcome="needs_input", message=message)
    cited = [article.citation for article in articles if article.standing in ("in_force", "future")]
    result = LookUpResult(outcome="found", articles=articles, decisions=decisions, cited=cited)
    if not cited and not any(decision.summary for decision in decisions):
        unchecked = decisions or any(article.standing == "not_loaded" for article in articles)
        result.outcome = "unavailable" if unchecked else "empty"
    return result


def _resolve(mention: Mention, corpus: Corpus, day: date) -> NamedArticle:
    assert mention.ref
    provision = corpus.provision(mention.ref, day)
    named = NamedArticle(standing=provision.standing, citation=provision.citation)
    if provision.article is None or provision.article.deleted:
        named.problem = _why_missing(provision, day)
        return named
    named.passage = provision.article.text
    if mention.paragraph:
        parts = {part.number: part.text for part in paragraphs(provision.article.text)}
        if mention.paragraph in parts:
            named.paragraph, named.passage = mention.paragraph, parts[mention.paragraph]
        else:
            named.problem = f"{provision.ref}에는 제{mention.paragraph}항이 없습니다."
    if mention.title and law_key(mention.title) not in law_key(provision.article.title):
        named.problem = f"{provision.ref}의 제목은 ‘{provision.article.title}’입니다. 적어 주신 제목과 다릅니다."
    return named


def _why_missing(provision: Provision, day: date) -> str:
    subject = with_particle(str(provision.ref), "은", "는")
    if provision.standing == "not_loaded":
        return f"{subject} 원문을 불러오지 않아 실제로 있는 조문인지, 내용이 무엇인지 확인하지 못했습니다."
    if provision.standing == "deleted":
        return f"{subject} 삭제된 조문입니다."
    if provision.effective:
        return (
            f"{subject} {spell_date(day)}에는 없던 조문입니다. "
            f"{spell_date(provision.effective)} 시행 법령에는 들어 있습니다."
        )
    if provision.note:
        return f"{subject} 가지고 있는 판에는 없는 조문입니다. {provision.note}"
    return f"{subject} 존재하지 않는 조문입니다. 법 이름과 조문 번호를 다시 확인해 주세요."


TOOL = Tool(
    name="law_article",
    team="search",
    task="조문 확인",
    description="법 이름과 조문 번호, 또는 사건번호로 기준일의 원문을 찾습니다. 없는 조문은 없다고 알려 줍니다.",
    arguments=Reference,
    result=LookUpResult,
    run=look_up,
    intents=(Intent.LEGAL_INQUIRY,),
)
