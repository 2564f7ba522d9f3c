"""Everything that a message can mean. The ranker and a model both produce these, and nothing else."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from bokdeok.agent.dialogue.things import Home, Paper
from bokdeok.core.case import Fact, Origin, Party, Property, Value
from bokdeok.core.intents import Intent


class _Command(BaseModel):
    model_config = ConfigDict(frozen=True)


# --- Changes to the consultation


class OpenCase(_Command):
    """Another home, or another person's. The earlier case stays as it is."""

    do: Literal["open_case"] = "open_case"
    is_someone_elses: bool = False


class ResumeCase(_Command):
    do: Literal["resume_case"] = "resume_case"
    number: int


class RecallCase(_Command):
    """A case of another conversation. It is linked and never copied, so deleting it reaches here."""

    do: Literal["recall_case"] = "recall_case"
    conversation_id: str
    number: int
    # What is remembered of that conversation, for one who asks what it was.
    summary: str = ""


class Describe(_Command):
    do: Literal["describe"] = "describe"
    side: Party | None = None
    kind: Property | None = None
    # The story could be the other party's too, so the reply says whose we took it for.
    is_in_doubt: bool = False


class OpenMatter(_Command):
    do: Literal["open_matter"] = "open_matter"
    matter: str


class SetFacts(_Command):
    """States or corrects facts. Supposed ones only lie over the case, until the talk moves on."""

    do: Literal["set_facts"] = "set_facts"
    facts: dict[str, Fact]
    is_supposed: bool = False


class EndSupposing(_Command):
    do: Literal["end_supposing"] = "end_supposing"


class KeepUnplaced(_Command):
    """Numbers whose role nothing tells. A figure that one could change waits until it is placed."""

    do: Literal["keep_unplaced"] = "keep_unplaced"
    numbers: tuple[Fact, ...]


class Dismiss(_Command):
    """The user says that an unplaced number has no part in the sum."""

    do: Literal["dismiss"] = "dismiss"
    number: Fact


class EraseFacts(_Command):
    do: Literal["erase_facts"] = "erase_facts"
    names: tuple[str, ...]


class AddHomes(_Command):
    do: Literal["add_homes"] = "add_homes"
    homes: tuple[Home, ...]


class AddPapers(_Command):
    do: Literal["add_papers"] = "add_papers"
    papers: tuple[Paper, ...]


class LeaveOpen(_Command):
    """ "몰라요" or "아직요" to our question, which is then not asked again."""

    do: Literal["leave_open"] = "leave_open"
    fact: str
    because: Literal["unknown", "not_yet"]


class Reject(_Command):
    """ "그거 말고": the last answer is not given again."""

    do: Literal["reject"] = "reject"


# --- Moves: what the reply does. Each has a `key`, by which it is known to have been said.


# Which of its forms an answer opens with.
Form = Literal["answer", "plain", "why"]


class GiveVerdict(_Command):
    do: Literal["verdict"] = "verdict"
    matter: str
    side: Party
    form: Form = "answer"

    @property
    def key(self) -> str:
        return f"matter:{self.matter}"


class AnswerPoint(_Command):
    do: Literal["point"] = "point"
    matter: str
    point: str
    side: Party
    form: Form = "answer"
    # It came with a story, so the verdict is given too: first, after it, or first if it is decided.
    with_verdict: Literal["first", "after", "if_decided"] | None = None
    # It asks how much or when, so a calculator's figure goes before the rule.
    wants_figure: bool = False
    # Whether the question, as it was put, is answered with 네 or with 아니요.
    is_yes: bool | None = None

    @property
    def key(self) -> str:
        return f"point:{self.matter}/{self.point}"


class AnswerCard(_Command):
    do: Literal["card"] = "card"
    card: str
    form: Form = "answer"
    # Which of its details and steps was asked for, if not the card as a whole.
    line: int | None = None

    @property
    def key(self) -> str:
        return f"card:{self.card}"


class DefineTerms(_Command):
    do: Literal["terms"] = "terms"
    terms: tuple[str, ...]

    @property
    def key(self) -> str:
        return f"term:{'+'.join(self.terms)}"


class Calculate(_Command):
    """Its arguments are the case's facts, so a correction need only repeat the command."""

    do: Literal["calculate"] = "calculate"
    tool: str
    home: Literal["main", "next"] = "main"
    # Where one message asks about two deals, the facts in which this one differs from the case.
    own: dict[str, Fact] = {}
    # The card on its rule, given beside the figure or in place of it.
    card: str | None = None
    # The message's numbers that it has no use for, and statements that cannot be right.
    unused: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return f"calc:{self.tool}"


class ResultOf(_Command):
    tool: str
    field: str


class Call(_Command):
    tool: str
    arguments: dict[str, JsonValue] = {}
    # Arguments that other calls of the same move supply.
    references: dict[str, ResultOf] = {}
    # The reply goes on without it if it fails, and does not print its result.
    is_support: bool = False


class RunTools(_Command):
    """A skill whose arguments are its own: a search of the market, a review, a draft, a look-up."""

    do: Literal["tools"] = "tools"
    skill: str
    intent: Intent
    calls: tuple[Call, ...]
    # Of each argument that is not from this message.
    origins: dict[str, Origin] = {}
    # How unclear words were taken, and statements that cannot be right.
    guesses: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return f"skill:{self.skill}"


Pattern = Literal[
    "why", "simpler", "yes_or_no", "what_now", "thanks", "greeting", "noted", "recall", "nothing_pending"
]  # fmt: skip


class FollowPattern(_Command):
    """A move that is the same whatever the matter."""

    do: Literal["pattern"] = "pattern"
    pattern: Pattern

    @property
    def key(self) -> str:
        return self.pattern


class Decline(_Command):
    do: Literal["decline"] = "decline"
    because: Literal["off_topic", "unclear", "foreign"]

    @property
    def key(self) -> str:
        return self.because


class Option(_Command):
    """A choice that we offer. Sending its message carries out its commands."""

    label: str
    message: str
    commands: tuple["Command", ...] = ()


class Clarify(_Command):
    do: Literal["clarify"] = "clarify"
    options: tuple[Option, ...]
    # Whether they are readings of the message, or only what else we could answer.
    are_readings: bool = True
    # Set when nothing was misunderstood, and the user only wants to choose.
    question: str | None = None

    @property
    def key(self) -> str:
        return "clarify"


# --- Additions to a reply


class Warn(_Command):
    do: Literal["warn"] = "warn"
    matter: str
    point: str
    side: Party


class MissRecall(_Command):
    """The message points at an earlier conversation, and none is remembered."""

    do: Literal["miss_recall"] = "miss_recall"


class Reword(_Command):
    """A model put the message in other words, which the user is shown."""

    do: Literal["reword"] = "reword"
    text: str


class SearchLaw(_Command):
    """Articles near a question, to stand beside its answer."""

    do: Literal["search_law"] = "search_law"
    query: str
    # The look-up of an article or case that the question names in passing.
    named: Call | None = None


class Remember(_Command):
    """Preferences to keep for other conversations; None forgets one."""

    do: Literal["remember"] = "remember"
    values: dict[str, Value | None]


Move = (
    GiveVerdict
    | AnswerPoint
    | AnswerCard
    | DefineTerms
    | Calculate
    | RunTools
    | FollowPattern
    | Decline
    | Clarify
)
Change = (
    OpenCase
    | ResumeCase
    | RecallCase
    | Describe
    | OpenMatter
    | SetFacts
    | EndSupposing
    | KeepUnplaced
    | Dismiss
    | EraseFacts
    | AddHomes
    | AddPapers
    | LeaveOpen
    | Reject
)
Command = Annotated[
    Change | Move | Warn | MissRecall | Reword | SearchLaw | Remember, Field(discriminator="do")
]
StoredMove = Annotated[Move, Field(discriminator="do")]

Option.model_rebuild()
Clarify.model_rebuild()
