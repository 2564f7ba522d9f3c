"""Reviewing a contract, or clauses pasted from one."""

from pydantic import Field

from bokdeok.core.intents import Intent
from bokdeok.documents.review import Judgement, review_clauses
from bokdeok.tools.base import Arguments, Resources, Tool
from bokdeok.tools.report import Report


class ReviewArguments(Arguments):
    text: str = Field("", description="계약서 전문이나 검토할 조항")
    judged: list[Judgement] = Field(
        [], description="규칙이 판단하지 못한 조항에 대해 언어 모델이 고른 종류와 인용문"
    )


class ReviewReport(Report):
    unjudged: list[str] = Field([], description="Clauses that could not be judged, verbatim")


def run(arguments: ReviewArguments, resources: Resources) -> ReviewReport:
    review = review_clauses(arguments.text, arguments.as_of, judged=arguments.judged)
    return ReviewReport(outcome="found", findings=review.findings, unjudged=review.unjudged)


TOOL = Tool(
    name="contract_review",
    team="document",
    task="계약서 검토",
    description="임대차·매매 계약서나 특약에서 무효이거나 불리한 조항을 찾고 고칠 문구를 제안합니다.",
    arguments=ReviewArguments,
    result=ReviewReport,
    run=run,
    intents=(Intent.CONTRACT_REVIEW,),
)
