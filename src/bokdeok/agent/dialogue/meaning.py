"""What a message was taken to mean. It is all that the rest of a turn learns of the message."""

from dataclasses import dataclass, field
from typing import get_args

from bokdeok.agent.dialogue.commands import Command, Move, Option
from bokdeok.core.intents import Intent


@dataclass(frozen=True)
class Ask:
    """One of the things that a message asks, and the move that answers it."""

    move: Move
    intent: Intent
    confidence: float = 1


@dataclass(frozen=True)
class Meaning:
    asks: list[Ask]
    # Every other command, in the order that they are applied.
    others: list[Command] = field(default_factory=list)
    runners_up: list[Option] = field(default_factory=list)
    # For the decision log: the likeliest readings, and why the first may be wrong.
    chances: dict[str, float] = field(default_factory=dict)
    doubt: str | None = None
    keywords: list[str] = field(default_factory=list)

    @property
    def commands(self) -> list[Command]:
        return [*self.others, *(ask.move for ask in self.asks)]

    @property
    def intent(self) -> Intent:
        return self.asks[0].intent if len(self.asks) == 1 else Intent.COMPREHENSIVE


def described(command: Command) -> str:
    """A command's name and the names in it, with none of the user's values."""
    if isinstance(command, get_args(Move)):
        return str(command.key)
    fields = command.model_dump()
    names = [*fields.get("facts", ()), *fields.get("names", ()), *fields.get("values", ())]
    names += [fields[key] for key in ("matter", "point", "fact", "side", "kind") if fields.get(key)]
    name = "suppose" if fields.get("is_supposed") else command.do
    return f"{name}({', '.join(names)})" if names else name
