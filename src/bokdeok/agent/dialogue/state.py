"""The consultation: all that is kept from one turn to the next. Only the reducer changes it."""

from pydantic import BaseModel, Field, JsonValue

from bokdeok.agent.dialogue.commands import Option, StoredMove
from bokdeok.agent.dialogue.things import Home, Paper, Person
from bokdeok.core.case import Fact, Party, Property


class LastReport(BaseModel):
    """What a tool was last given and what it left open, for a follow-up to build on."""

    skill: str
    tool: str
    arguments: dict[str, JsonValue] = {}
    context: dict[str, JsonValue] = {}
    missing: str | None = None
    choices: list[str] = []
    turn: int = 0


class Outcome(BaseModel):
    """What a calculation found or assumed, for other calculations to go on from."""

    facts: dict[str, Fact]
    rests_on: list[str]


class Link(BaseModel):
    conversation_id: str
    number: int
    erased: list[str] = Field([], description="Its facts that the user has struck out here")


class Case(BaseModel):
    """One person's business with one home."""

    number: int = 1
    side: Party | None = None
    kind: Property | None = None
    is_someone_elses: bool = False
    matters: list[str] = Field([], description="The one under discussion is last")
    opened: dict[str, int] = Field({}, description="The turn that opened each matter")
    terms: dict[str, Fact] = Field(
        {}, description="The facts of the lease or sale, and the dispute"
    )
    homes: list[Home] = []
    people: list[Person] = []
    papers: list[Paper] = []
    supposed: dict[str, Fact] = Field({}, description="A what-if, lying over the facts")
    outcomes: dict[str, Outcome] = Field({}, description="By calculator, latest last")
    corrected: list[str] = Field([], description="Facts changed since the goals were worked out")
    unplaced: list[Fact] = Field([], description="Numbers whose role is not known")
    unknown: list[str] = Field([], description='Facts answered with "몰라요"')
    not_yet: list[str] = Field([], description='Facts answered with "아직요"')
    covered: list[str] = Field([], description="The keys of the moves made, latest last")
    verdicts: dict[str, str] = Field({}, description="The opening last given, by matter")
    goals: list[StoredMove] = Field([], description="What a new or corrected fact works out again")
    report: LastReport | None = None
    recalls: Link | None = Field(None, description="The case whose facts it goes on from")

    @property
    def facts(self) -> dict[str, Fact]:
        """Those of the deal, its home and its people together, oldest first."""
        named = [pair for facts in self.holders for pair in facts.items()]
        return dict(sorted(named, key=lambda pair: pair[1].turn))

    @property
    def holders(self) -> list[dict[str, Fact]]:
        main = (home.facts for home in self.homes if home.role == "main")
        return [*main, *(person.facts for person in self.people), self.terms]

    @property
    def matter(self) -> str | None:
        return self.matters[-1] if self.matters else None

    @property
    def is_empty(self) -> bool:
        return not (self.facts or self.matters or self.homes or self.papers or self.recalls)


class Asked(BaseModel):
    """Our open question."""

    text: str
    fact: str | None = None
    options: list[Option] = []
    is_fresh: bool = Field(True, description="The last reply asked it, so a bare 네 answers it")


class Said(BaseModel):
    """Our last answer, in the forms that "왜요?" and "쉽게요" ask for."""

    moves: list[StoredMove] = []
    opening: str = ""
    plain: str = ""
    why: str = ""
    step: str | None = None
    details: list[str] = []
    steps: list[str] = []
    articles: list[str] = []
    confidence: float = 0
    # The moves that came next in the ranking, for "그거 말고".
    runners_up: list[Option] = []


class Consultation(BaseModel):
    cases: list[Case] = Field(
        default_factory=lambda: [Case()], description="The active one is last"
    )
    turn: int = Field(0, description="The id of the latest message")
    private_turns: list[int] = Field([], description="Those sent while memory was off")
    asked: Asked | None = None
    said: Said = Said()
    printed: list[str] = Field([], description="The last reply's sentences, its opening first")
    rejected: list[str] = Field([], description='The keys of moves answered with "그거 말고"')
    last_law: str | None = Field(None, description='What "같은 법" means')

    @property
    def case(self) -> Case:
        return self.cases[-1]

    @property
    def awaiting(self) -> str | None:
        return self.asked.fact if self.asked else None
