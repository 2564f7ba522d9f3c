"""Reviewing a contract, or clauses pasted from one."""

import re

from pydantic import Field

from bokdeok.core.errors import NoRuleError
from bokdeok.core.intents import Intent
from bokdeok.documents.reading import Document
from bokdeok.documents.review import Judgement, Review, review_clauses, review_contract
from bokdeok.documents.review.summary import articles, conclusion, facts, figures, reading_notes
from bokdeok.documents.review.terms import is_contract
from bokdeok.documents.uploads import Uploads
from bokdeok.law.model import ArticleRef
from bokdeok.tools.base import Arguments, Resources, Tool
from bokdeok.tools.report import Report

_MOST_LISTED = 30


class ReviewArguments(Arguments):
    text: str = Field("", max_length=200_000, description="계약서 전문이나 검토할 조항")
    files: list[str] = Field([], max_length=30, description="올린 계약서 파일의 id. 쪽 순서대로")
    registry_file: str | None = Field(None, description="소유자와 대조할 등기부 파일의 id")
    picked: list[Judgement] = Field(
        [], max_length=200, description="판단하지 못한 조항에 대해 언어 모델이 고른 종류와 인용문"
    )


class ReviewReport(Report):
    unjudged: list[str] = Field([], description="Clauses that could not be judged, verbatim")


def run(arguments: ReviewArguments, resources: Resources) -> ReviewReport:
    uploads = Uploads(resources.database, resources.settings, resources.owner)
    documents = [uploads.document(upload_id) for upload_id in arguments.files]
    text = "\n".join([*(document.text for document in documents), arguments.text]).strip()
    if not arguments.files and not any(letter.isalpha() for letter in text):
        return ReviewReport(
            outcome="needs_input",
            missing="text",
            question="검토할 특약을 그대로 붙여 넣거나 계약서 파일(PDF, DOCX, HWP, HWPX)을 올려 주세요.",
        )
    day, picked = arguments.as_of, arguments.picked
    rules = resources.parameters.rulebook(day)
    try:
        if is_contract(text):
            extract = uploads.extract(arguments.registry_file) if arguments.registry_file else None
            review = review_contract(text, day, judged=picked, rules=rules, extract=extract)
        else:
            review = review_clauses(text, day, judged=picked, rules=rules)
    except NoRuleError as error:
        return ReviewReport(outcome="unavailable", message=str(error))
    if documents and not review.terms and not review.alarms and not _speaks_of_a_deal(text):
        message = "올린 파일에서 임대차나 매매 계약의 조항을 찾지 못해 검토하지 않았습니다. 계약서나 등기부가 맞는지 확인해 주세요."
        return ReviewReport(outcome="empty", message=message)
    report = _report(review, documents, arguments, resources)
    report.caveats += rules.caveats()
    return report


def _speaks_of_a_deal(text: str) -> bool:
    return bool(re.search(r"임[대차]인|매[도수]인|세입자|보증금|특약", text))


def _report(
    review: Review, documents: list[Document], arguments: ReviewArguments, resources: Resources
) -> ReviewReport:
    corpus = resources.library.shelf().corpus
    is_ocr = any(document.is_ocr for document in documents)
    notes = reading_notes(documents)
    listed = [" ".join(clause.split()) for clause in review.unjudged[:_MOST_LISTED]]
    if rest := len(review.unjudged) - len(listed):
        listed.append(f"그 밖에 {rest}개")
    steps = []
    if review.alarms:
        steps.append("서명 전이라면 위 문구로 고쳐 달라고 요청하고, 고친 계약서를 다시 확인하세요.")
    if review.alarms or review.unjudged:
        steps.append(
            "이미 서명했거나 판단이 어려운 조항은 대한법률구조공단(132)에서 무료로 상담받을 수 있습니다."
        )
    if review.terms and not arguments.registry_file:
        steps.append(
            "등기부를 함께 올리면 계약 상대가 소유자인지, 앞선 근저당이 있는지 대조합니다."
        )
    caveats = []
    if review.unjudged:
        caveats.append("판단하지 못한 조항은 문제가 없다는 뜻이 아닙니다.")
    if review.has_guesses:
        caveats.append("‘보입니다’라고 한 항목은 추정이므로 원문과 맞는지 직접 확인하세요.")
    return ReviewReport(
        outcome="found",
        message=conclusion(review),
        findings=[*notes, *review.findings],
        unjudged=review.unjudged,
        lists={"판단하지 못한 조항": listed} if listed else {},
        figures=figures(review.terms) if review.terms else [],
        # A misread figure must not slip into later calculations.
        learnt=facts(review.terms) if review.terms and not is_ocr else {},
        citations=[
            corpus.provision(ArticleRef(law, article), arguments.as_of).citation
            for law, article in articles(review)[:5]
        ],
        notes=["문구만 보고 한 검토입니다. 실제 효력은 계약 경위에 따라 달라질 수 있습니다."],
        steps=steps,
        caveats=caveats,
        is_estimate=review.has_guesses or bool(notes),
    )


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
