"""The budget of requests that one piece of work may make, and its account."""

from dataclasses import dataclass, field

from bokdeok.core.trace import ModelCall


class ModelError(Exception):
    """The model gave nothing usable. The message is for the decision log and holds no reply text."""


class UnreachableError(ModelError):
    """Asking again in other words would not help."""


@dataclass
class Calls:
    """Retries count as requests."""

    left: int
    made: list[ModelCall] = field(default_factory=list)

    def apart(self, allowed: int) -> "Calls":
        """A budget of its own, on the same account."""
        return Calls(allowed, self.made)

    def begin(self, purpose: str, prompt_tokens: int) -> ModelCall:
        self.left -= 1
        self.made.append(ModelCall(purpose=purpose, prompt_tokens=prompt_tokens))
        return self.made[-1]
