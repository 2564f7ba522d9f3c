"""A matter applied to a case: its verdict, and the answer to any of its points."""

from datetime import date

from pydantic import BaseModel, Field

from bokdeok.core.answer import Citation, Figure, Input, Precedent, input_of
from bokdeok.core.case import Fact, Party, Property, fact_types
from bokdeok.core.errors import InvalidInputError, NoRuleError
from bokdeok.core.intents import Intent
from bokdeok.korean.fact_wording import why_unbelievable
from bokdeok.law.guide.content import help_desks
from bokdeok.law.guide.wording import caveats
from bokdeok.matters.catalogue import Matter, matters
from bokdeok.matters.content import Saying
from bokdeok.matters.ruling import Computed, Known
from bokdeok.matters.wording import Standing
from bokdeok.tools.base import Arguments, Resources, Result, Tool


class MatterQuestion(Arguments):
    matter: str = Field(description="사안의 id. 예: deposit_return, repairs, arrears")
    side: Party | None = Field(None, description="누구의 입장인지. 비우면 그 사안의 보통 입장")
    kind: Property = Field("home", description="주택, 상가, 등록임대주택")
    facts: dict[str, Fact] = Field({}, description='예: {"deposit": {"value": 200000000}}')
    unknown: list[str] = Field([], description="모른다고 답한 사실")
    not_yet: list[str] = Field([], description="아직 하지 않았다고 답한 사실")
    points: list[str] = Field([], max_length=8, description="함께 답할 쟁점의 id")


class Statement(BaseModel):
    """A saying, filled in for the case."""

    answer: str
    plain: str
    why: str
    step: str | None = None
    details: list[str] = []
    citations: list[Citation] = []
    precedents: list[Precedent] = []
    is_for_this_case: bool = Field(False, description="It rests on the facts that were given")


class Advice(Result):
    verdict: Statement | None = None
    missing: str | None = Field(None, description="The fact that would change the verdict")
    points: dict[str, Statement] = Field(
        {}, description="Less those that do not arise in this case"
    )
    route: list[str] = Field([], description="The steps that are still to take, in order")
    figures: list[Figure] = []
    inputs: list[Input] = []
    lawyer: str | None = Field(None, description="When the matter needs one")
    help: list[str] = []
    caveats: list[str] = []


def standing_of(arguments: MatterQuestion, resources: Resources) -> Standing:
    """Raises NoRuleError for a day on which a rule that it needs is not known."""
    matter = matters()[arguments.matter]
    known = Known(
        arguments.side or matter.outline.sides[0],
        resources.parameters.rulebook(arguments.as_of),
        {name: fact for name, fact in arguments.facts.items() if name in matter.outline.facts},
        arguments.kind,
        frozenset(arguments.unknown),
        frozenset(arguments.not_yet),
    )
    return Standing(known, matter.decide(known))


def run(arguments: MatterQuestion, resources: Resources) -> Advice:
    matter = _checked(arguments)
    for name, fact in arguments.facts.items():
        if name in matter.outline.facts and (reason := why_unbelievable(name, fact.value)):
            return Advice(outcome="needs_input", message=reason, missing=name)
    try:
        standing = standing_of(arguments, resources)
        route = standing.route(matter.outline.routes[standing.known.side])
    except NoRuleError as error:
        return Advice(outcome="unavailable", message=str(error))
    verdict = standing.first_fitting(matter.verdicts[standing.ruling.verdict])
    points = {name: standing.first_fitting(matter.points[name].says) for name in arguments.points}
    rules = standing.known.rules
    other_kind_s = "lease_mediation" if arguments.kind == "shop" else "commercial_mediation"
    return Advice(
        outcome="found" if verdict else "unavailable",
        message=verdict.answer if verdict else "기준일에 적용할 규정을 알지 못합니다.",
        verdict=verdict and _statement(verdict, arguments.as_of, resources),
        missing=standing.ruling.ask,
        points={
            name: _statement(saying, arguments.as_of, resources).model_copy(
                update={"is_for_this_case": standing.speaks_of_the_case(matter.points[name].says)}
            )
            for name, saying in points.items()
            if saying
        },
        route=[step.do for step in route],
        lawyer=standing.fill(matter.outline.routes[standing.known.side].lawyer),
        figures=[
            _figure(name, matter.outline.figures[name], value)
            for name, value in standing.ruling.values.items()
            if not isinstance(value, str)
        ],
        inputs=[input_of(name, fact) for name, fact in standing.known.facts.items()],
        help=[help_desks()[desk] for desk in matter.outline.help if desk != other_kind_s],
        caveats=[*rules.caveats(), *caveats("", matter.outline.checked, rules)],
    )


def _checked(arguments: MatterQuestion) -> Matter:
    if (matter := matters().get(arguments.matter)) is None:
        raise InvalidInputError(f"그런 사안은 없습니다. 쓸 수 있는 사안: {', '.join(matters())}")
    if arguments.side not in (None, *matter.outline.sides):
        raise InvalidInputError(f"이 사안의 입장은 {', '.join(matter.outline.sides)}입니다.")
    if not set(arguments.points) <= matter.points.keys():
        raise InvalidInputError(
            f"그런 쟁점은 없습니다. 쓸 수 있는 쟁점: {', '.join(matter.points)}"
        )
    for name, fact in arguments.facts.items():
        if name not in fact_types() or not fact_types()[name].admits(fact.value):
            raise InvalidInputError(f"알 수 없거나 형식에 맞지 않는 사실입니다: {ascii(name)[:50]}")
    return matter


def _statement(saying: Saying, day: date, resources: Resources) -> Statement:
    corpus = resources.library.shelf().corpus
    return Statement(
        **saying.model_dump(include={"answer", "plain", "why", "step", "details"}),
        citations=[corpus.provision(ref, day).citation for ref in saying.articles],
        precedents=[corpus.precedent(number) for number in saying.decisions],
    )


def _figure(name: str, label: str, value: Computed) -> Figure:
    if isinstance(value, date):
        return Figure(name=name, label=label, value=value.isoformat(), unit="날짜")
    return Figure(name=name, label=label, value=value, unit="원")


TOOL = Tool(
    name="matter_advice",
    team="analysis",
    task="내 사건에 적용하기",
    description="보증금 미반환, 수리, 월세 연체 같은 사안을 주어진 사실에 적용해 결론과 이유, 오늘 할 일, 더 필요한 사실을 알려 줍니다.",
    arguments=MatterQuestion,
    result=Advice,
    run=run,
    intents=(Intent.LEGAL_INQUIRY,),
)
