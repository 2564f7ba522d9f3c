"""Writing a contract, a notice or an application, for the user to approve."""

import re
from typing import Any

from pydantic import Field

from bokdeok.core.answer import Citation, Input
from bokdeok.core.case import Earlier, Value
from bokdeok.core.errors import NotFoundError
from bokdeok.core.intents import Intent
from bokdeok.documents.drafting import Draft, figures, findings, next_steps, view
from bokdeok.documents.drafting.choosing import (
    asks_for_a_letter,
    is_another_document,
    is_plain_request,
    kind_asked,
    kind_named,
)
from bokdeok.documents.drafting.deciding import is_question
from bokdeok.documents.drafting.draft import DraftKind
from bokdeok.documents.drafting.forms import forms
from bokdeok.documents.drafting.revising import check_consistent, with_fields
from bokdeok.documents.drafting.starting import Start, case_facts, filled_in, missing
from bokdeok.documents.registry import Extract
from bokdeok.documents.uploads import Uploads
from bokdeok.korean.spelling import with_particle
from bokdeok.law.model import ArticleRef
from bokdeok.tools.base import Arguments, Request, Resources, Tool
from bokdeok.tools.documents.draft_terms import asks_for_terms_only, terms_report
from bokdeok.tools.report import Report

_LEAVE_BLANK = "빈칸으로 두고 작성해 줘"
_DOES_NOT_KNOW = re.compile(
    "빈 ?칸|공란|비워|모르|몰라|나중에|그냥|일단|아직|미정|양식만|없이|없어요"
)


class DraftArguments(Arguments):
    kind: DraftKind | None = Field(None, description="문서 종류. 비우면 요청 글에서 고릅니다")
    text: str = Field(
        "", max_length=50_000, description="주소, 금액, 날짜, 이름, 넣을 특약을 적은 요청 글"
    )
    fields: dict[str, Value] = Field(
        {}, description="항목 이름별 값. 예: deposit, address, lease_start"
    )
    case: dict[str, Value] = Field({}, description="대화에서 이미 알려진 사실")
    registry_file: str | None = Field(None, description="올려 둔 등기부등본의 id")
    leave_blank: bool = Field(
        False, description="꼭 필요한 항목이 없어도 묻지 않고 빈칸으로 둡니다"
    )
    begun: Draft | None = Field(None, description="이어서 채울 초안")


class DraftReport(Report):
    draft: Draft | None = Field(None, description="When it is set, the turn pauses for approval")
    text: str | None = Field(None, description="The whole draft as plain text")


def run(arguments: DraftArguments, resources: Resources) -> DraftReport:
    text, today, begun = arguments.text, arguments.as_of, arguments.begun
    extract = _extract(arguments.registry_file, resources)
    if not arguments.kind and not begun and asks_for_terms_only(text):
        return DraftReport(**dict(terms_report(text, arguments.case, extract, today)))
    kind = begun.kind if begun else arguments.kind or kind_asked(text, arguments.case)
    if kind is None:
        return _which_document(text)
    blank = begun or Draft(kind=kind, written=today)
    start = filled_in(blank, text, arguments.case, extract, today, is_reply=begun is not None)
    draft = start.draft
    if arguments.fields:
        draft = with_fields(draft, arguments.fields)
        check_consistent(draft)
    may_ask = not (begun or arguments.leave_blank)
    if may_ask and (missing(draft) or start.problems):
        return _ask_once(draft, start.problems)
    draft = draft.model_copy(update={"guesses": [*start.problems, *draft.guesses]})
    return DraftReport(
        outcome="found",
        message=f"{forms()[draft.kind].name} 초안을 만들었습니다.",
        draft=draft,
        text=view(draft).text,
        figures=figures(draft),
        findings=findings(draft),
        inputs=_inputs(draft, start),
        steps=next_steps(draft),
        citations=_citations(draft, resources),
        learnt=case_facts(draft),
    )


def propose(request: Request, resources: Resources) -> dict[str, Any] | None:
    if request.intent is not Intent.CONTRACT_CREATION or request.calculator:
        return None
    extracts = [
        file.id for file in (*request.earlier_files, *request.files) if file.kind == "registry"
    ]
    arguments: dict[str, Any] = {
        "text": request.text,
        "case": dict(request.facts),
        "registry_file": extracts[-1] if extracts else None,
        "leave_blank": re.search("빈 ?칸|공란|빈 ?양식|양식만", request.text) is not None,
    }
    if not (request.continues and request.earlier):
        return arguments
    if begun := request.earlier.context.get("begun"):
        return {"text": request.text, "begun": begun}
    asked = str(request.earlier.arguments.get("text", ""))
    return arguments | {
        "kind": _kind_answered(request.text, asked),
        "text": f"{asked}\n{request.text}",
    }


def goes_on(text: str, earlier: Earlier, resources: Resources) -> bool:
    if earlier.missing is None or is_question(text):
        return False
    if "begun" not in earlier.context:
        return _kind_answered(text, str(earlier.arguments.get("text", ""))) is not None
    begun = Draft.model_validate(earlier.context["begun"])
    if is_plain_request(text) and kind_asked(text, {}) not in (None, begun.kind):
        return False
    after = filled_in(begun, text, {}, None, begun.written, is_reply=True)
    return bool(after.draft.values != begun.values or after.problems or _DOES_NOT_KNOW.search(text))


def _kind_answered(reply: str, asked: str) -> DraftKind | None:
    noun = "내용증명" if asks_for_a_letter(asked) else "계약서"
    return kind_named(reply) or kind_asked(f"{reply} {noun}", {})


def _which_document(text: str) -> DraftReport:
    family = "notice" if asks_for_a_letter(text) else "contract" if "계약서" in text else None
    names = [form.name for form in forms().values() if family in (None, form.family)]
    if is_another_document(text):
        everything = ", ".join(form.name for form in forms().values())
        return DraftReport(
            outcome="unavailable",
            message=f"요청하신 문서는 준비된 서식이 없어 작성하지 못합니다. 작성할 수 있는 문서는 {everything}입니다.",
            steps=["대한법률구조공단(국번 없이 132)에서 무료 서식과 상담을 받을 수 있습니다."],
        )
    return DraftReport(
        outcome="needs_input",
        missing="kind",
        question=f"어떤 문서가 필요하신가요? 작성할 수 있는 것은 {', '.join(names)}입니다.",
        choices=names,
    )


def _ask_once(draft: Draft, problems: list[str]) -> DraftReport:
    form, needed = forms()[draft.kind], missing(draft)
    document = with_particle(form.name, "을", "를")
    question = (
        f"{document} 쓰려면 다음을 한 번에 알려 주세요: {', '.join(map(form.label, needed))}."
    )
    return DraftReport(
        outcome="needs_input",
        message=" ".join(problems) or None,
        missing=needed[0] if needed else "fields",
        question=f"{question if needed else '바른 값을 알려 주세요.'} 모르는 것은 빈칸으로 둡니다. (예: {form.example})",
        choices=[_LEAVE_BLANK],
        learnt=case_facts(draft),
        context={"begun": draft.model_dump(mode="json")},
    )


def _extract(upload_id: str | None, resources: Resources) -> Extract | None:
    if upload_id is None:
        return None
    try:
        return Uploads(resources.database, resources.settings, resources.owner).extract(upload_id)
    except NotFoundError:
        return Extract(gaps=["올린 등기부를 찾을 수 없습니다."])


def _inputs(draft: Draft, start: Start) -> list[Input]:
    return [
        Input(
            name=field.name,
            label=field.label,
            value=field.value,
            origin=start.origins.get(field.name, "message"),
        )
        for field in view(draft).fields
        if field.name in draft.values and field.value is not None
    ]


def _citations(draft: Draft, resources: Resources) -> list[Citation]:
    corpus = resources.library.shelf().corpus
    articles = map(ArticleRef.parse, forms()[draft.kind].basis)
    return [corpus.provision(article, draft.written).citation for article in articles]


TOOL = Tool(
    name="draft_document",
    team="document",
    task="문서 초안 작성",
    description="전세·월세·갱신·매매 계약서, 내용증명, 임차권등기명령 신청서, 법률 상담용 사건 요약서의 초안과 특약 문구를 씁니다.",
    arguments=DraftArguments,
    result=DraftReport,
    run=run,
    propose=propose,
    intents=(Intent.CONTRACT_CREATION,),
    goes_on=goes_on,
    claims=lambda text, resources: is_plain_request(text),
)
