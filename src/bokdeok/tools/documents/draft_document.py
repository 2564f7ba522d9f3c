"""Writing a contract, a notice or an application, for the user to approve."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from bokdeok.core.answer import Citation, Input
from bokdeok.core.case import Property, Value
from bokdeok.core.errors import NotFoundError
from bokdeok.core.intents import Intent
from bokdeok.documents.drafting import Draft, choosing, figures, findings, next_steps, view
from bokdeok.documents.drafting.draft import DraftKind
from bokdeok.documents.drafting.forms import all_terms, form_of, forms, variants
from bokdeok.documents.drafting.limits import no_shop_form, why_no_form
from bokdeok.documents.drafting.premises import SHOP_HELP, property_of
from bokdeok.documents.drafting.revising import check_consistent, with_fields
from bokdeok.documents.drafting.starting import (
    Start,
    case_facts,
    days_to_ask,
    missing,
    read_request,
    read_terms_request,
    started,
)
from bokdeok.documents.drafting.term_requests import TermRequests
from bokdeok.documents.drafting.vague_days import VagueDay, question_for_day
from bokdeok.documents.drafting.wishes import Wishes
from bokdeok.documents.registry import Extract
from bokdeok.documents.uploads import Uploads
from bokdeok.korean.spelling import with_particle
from bokdeok.law.model import ArticleRef
from bokdeok.tools.base import Arguments, Resources, Tool
from bokdeok.tools.documents.draft_terms import terms_report
from bokdeok.tools.report import Report

LEAVE_BLANK = "빈칸으로 두고 작성해 줘"
_LEGAL_AID = "대한법률구조공단(국번 없이 132)에서 무료 서식과 상담을 받을 수 있습니다."


class Remarks(BaseModel):
    """What a request that has already been read says besides its values and 특약."""

    model_config = ConfigDict(extra="forbid")

    dropped_terms: list[str] = Field([], description="뺄 특약의 코드")
    drops_all_terms: bool = Field(False, description="특약을 모두 뺍니다")
    own_terms: list[str] = Field([], description="직접 쓴 특약")
    unknown_terms: list[str] = Field([], description="준비된 문구가 없는 특약")
    risks: list[str] = Field([], description="특약이 필요한 사정. 예: trust, loan")
    vague_days: dict[str, VagueDay] = Field({}, description="며칠인지 모르는 날짜. 예: 2026-08")
    guesses: list[str] = Field([], description="불분명한 말을 어떻게 읽었는지")
    unread: list[str] = Field([], description="어느 항목인지 알 수 없던 말")
    problems: list[str] = Field([], description="맞을 수 없는 말")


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
    terms: list[str] = Field([], description="넣을 특약의 코드")
    terms_only: bool = Field(False, description="문서 없이 특약 문구만 씁니다")
    family: Literal["notice", "contract"] | None = Field(
        None, description="종류를 되물을 때 보여 줄 갈래: 내용증명(notice), 계약서(contract)"
    )
    has_no_form: bool = Field(False, description="서식이 없는 문서를 요청했습니다")
    asks_if_wrong: bool = Field(
        False, description="fields에 맞지 않는 값이 있으면 오류를 내지 않고 빼고 되묻습니다"
    )
    remarks: Remarks = Field(Remarks(), description="요청에서 읽은 그 밖의 내용")
    property_kind: Property | None = Field(
        None,
        description="주택, 상가, 등록임대주택. 비우면 요청 글과 case에서 읽고, 없으면 주택으로 씁니다",
    )

    @field_validator("terms")
    @classmethod
    def _are_ours(cls, codes: list[str]) -> list[str]:
        if not all(code in all_terms() for code in codes):
            raise ValueError(f"쓸 수 있는 코드: {', '.join(all_terms())}")
        return codes


class DraftReport(Report):
    draft: Draft | None = Field(None, description="When it is set, the turn pauses for approval")
    text: str | None = Field(None, description="The whole draft as plain text")


def run(arguments: DraftArguments, resources: Resources) -> DraftReport:
    text, today, begun, case = arguments.text, arguments.as_of, arguments.begun, arguments.case
    extract = _extract(arguments.registry_file, resources)
    is_open = not (arguments.kind or begun)
    premises = arguments.property_kind or property_of(
        text, case, begun.property_kind if begun else None
    )
    if arguments.terms_only or (is_open and choosing.asks_for_terms_only(text)):
        if premises == "shop":
            return _no_form(no_shop_form("특약 문구"), premises)
        deal = arguments.kind or choosing.kind_for_terms(text, case)
        wishes = _with_typed(read_terms_request(text, deal, today), arguments)
        return DraftReport(**dict(terms_report(deal, wishes, case, extract, today)))
    kind = begun.kind if begun else arguments.kind or choosing.kind_asked(text, case)
    if kind is None:
        return _which_document(arguments, premises)
    blank = begun or Draft(kind=kind, written=today)
    blank = blank.model_copy(update={"property_kind": premises})
    wishes = read_request(text, blank, today, is_reply=begun is not None) if text else Wishes()
    start = started(blank, _with_typed(wishes, arguments), case, extract, today)
    draft = start.draft
    if reason := why_no_form(draft):
        return _no_form(reason, premises)
    if arguments.fields and not arguments.asks_if_wrong:
        draft = with_fields(draft, arguments.fields)
        check_consistent(draft)
    may_ask = not (begun or arguments.leave_blank)
    # In a consultation the letter is worth more than its address, which is easily filled in after.
    lacking = [
        name for name in missing(draft) if name != "address" or "matter" not in arguments.case
    ]
    if may_ask and (lacking or days_to_ask(draft) or start.problems):
        return _ask_once(draft, start.problems)
    left_blank = [
        f"{with_particle(form_of(draft).label(name), '은', '는')} 며칠인지 몰라 적지 않았습니다."
        for name in draft.vague_days
    ]
    draft = draft.model_copy(update={"guesses": [*start.problems, *draft.guesses, *left_blank]})
    return DraftReport(
        outcome="found",
        message=f"{form_of(draft).name} 초안을 만들었습니다.",
        draft=draft,
        text=view(draft).text,
        figures=figures(draft),
        findings=findings(draft),
        inputs=_inputs(draft, start),
        steps=next_steps(draft),
        citations=_citations(draft, resources),
        learnt=case_facts(draft),
    )


def _with_typed(read: Wishes, arguments: DraftArguments) -> Wishes:
    """What was read from `text`, together with what the other arguments say."""
    remarks = arguments.remarks
    terms = TermRequests(
        added=[*read.terms.added, *arguments.terms],
        dropped=[*read.terms.dropped, *remarks.dropped_terms],
        dropped_numbers=read.terms.dropped_numbers,
        drops_all=read.terms.drops_all or remarks.drops_all_terms,
        written=[*read.terms.written, *remarks.own_terms],
        unknown=[*read.terms.unknown, *remarks.unknown_terms],
    )
    return Wishes(
        values={**read.values, **(arguments.fields if arguments.asks_if_wrong else {})},
        terms=terms,
        guesses=[*read.guesses, *remarks.guesses],
        unread=[*read.unread, *remarks.unread],
        problems=[*read.problems, *remarks.problems],
        risks=[*read.risks, *remarks.risks],
        vague_days=read.vague_days | remarks.vague_days,
    )


def _no_form(message: str, premises: Property | None) -> DraftReport:
    step = SHOP_HELP if premises == "shop" else _LEGAL_AID
    return DraftReport(outcome="unavailable", message=message, steps=[step])


def _which_document(arguments: DraftArguments, premises: Property | None) -> DraftReport:
    family = arguments.family or choosing.family_asked(arguments.text)
    ours = (variants("shop") if premises == "shop" else forms()).values()
    names = [form.name for form in ours if family in (None, form.family)]
    if not names or arguments.has_no_form or choosing.has_no_form(arguments.text, arguments.case):
        lack = "요청하신 문서는 준비된 서식이 없어 작성하지 못합니다."
        if premises == "shop":
            lack = no_shop_form("계약서") if family == "contract" else f"{lack} 상가용으로"
        everything = ", ".join(form.name for form in ours)
        return _no_form(f"{lack} 작성할 수 있는 문서는 {everything}입니다.", premises)
    return DraftReport(
        outcome="needs_input",
        missing="kind",
        question=f"어떤 문서가 필요하신가요? 작성할 수 있는 것은 {', '.join(names)}입니다.",
        choices=names,
    )


def _ask_once(draft: Draft, problems: list[str]) -> DraftReport:
    form, days = form_of(draft), days_to_ask(draft)
    follows = ["ends_on"] if "lease_end" in days else []
    needed = [name for name in missing(draft) if name not in {*days, *follows}]
    questions = [question_for_day(form.label(name), draft.vague_days[name]) for name in days]
    if needed:
        document, labels = with_particle(form.name, "을", "를"), ", ".join(map(form.label, needed))
        questions.append(f"{document} 쓰려면 다음을 한 번에 알려 주세요: {labels}.")
    example = "" if days and not needed else f" (예: {form.example})"
    question = " ".join(questions) or "바른 값을 알려 주세요."
    return DraftReport(
        outcome="needs_input",
        message=" ".join(problems) or None,
        missing=next(iter([*days, *needed]), "fields"),
        question=f"{question} 모르는 것은 빈칸으로 둡니다.{example}",
        choices=[LEAVE_BLANK],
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
    articles = map(ArticleRef.parse, form_of(draft).basis)
    return [corpus.provision(article, draft.written).citation for article in articles]


TOOL = Tool(
    name="draft_document",
    team="document",
    task="문서 초안 작성",
    description="전세·월세·갱신·매매 계약서, 내용증명, 임차권등기명령 신청서, 법률 상담용 사건 요약서의 초안과 특약 문구를 씁니다.",
    arguments=DraftArguments,
    result=DraftReport,
    run=run,
    intents=(Intent.CONTRACT_CREATION,),
)
