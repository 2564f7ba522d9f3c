"""What a message would ask of a skill that has arguments of its own, if it were meant for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bokdeok.agent.dialogue.commands import RunTools
from bokdeok.core.case import Fact


@dataclass(frozen=True)
class Request:
    """It decides nothing: the ranker weighs its evidence against every other reading."""

    move: RunTools
    # What the message tells of the user's own case. A place searched for is no such fact.
    facts: Mapping[str, Fact] = field(default_factory=dict)
    # A file, a pasted paper, an article number or a tapped choice settles it without the ranker.
    is_certain: bool = False
    # It goes on from this skill's last report, and keeps what the message does not change.
    continues: bool = False
    # The message uses this skill's own words for what it wants: 시세, 써 줘, 안전한가요.
    is_named: bool = False
    # How many arguments the message itself gives or changes.
    given: int = 0
    # It supplies what the last report asked for.
    answers: bool = False
    # It names a place, building or paper that we hold, and not merely words that could be one.
    is_grounded: bool = False
    # The share of the message's content words that this reading leaves unexplained, from 0 to 1.
    left_over: float = 0
    # Something that it cannot do without is known to be lacking, so it would only ask.
    is_incomplete: bool = False
