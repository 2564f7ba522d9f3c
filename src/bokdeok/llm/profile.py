"""What one server and model accept, learnt from their refusals and kept on disk."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ValidationError

_ABOUT_FORMAT = re.compile("response_format|json_schema|json_object|schema|grammar")


class Profile(BaseModel):
    token_limit: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    takes_temperature: bool = True
    reports_stream_usage: bool = True
    json_mode: Literal["json_schema", "json_object", "prompt"] = "json_schema"

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            return cls.model_validate_json(path.read_bytes())
        except (OSError, ValidationError):
            return cls()

    def save(self, path: Path) -> None:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(self.model_dump_json())

    def options(self, most_tokens: int, schema: dict[str, Any] | None) -> dict[str, Any]:
        """A reply with a schema comes whole; prose is streamed."""
        options: dict[str, Any] = {self.token_limit: most_tokens}
        if self.takes_temperature:
            options["temperature"] = 0
        if schema is None:
            options["stream"] = True
            if self.reports_stream_usage:
                options["stream_options"] = {"include_usage": True}
        elif self.json_mode == "json_schema":
            described = {"name": "reply", "strict": True, "schema": schema}
            options["response_format"] = {"type": "json_schema", "json_schema": described}
        elif self.json_mode == "json_object":
            options["response_format"] = {"type": "json_object"}
        return options

    def learn(self, refusal: str, sent: dict[str, Any]) -> str | None:
        """Give up what the refusal names, and say what that was."""
        refusal = refusal.lower()
        if "max_tokens" in sent and "max_tokens" in refusal and "context" not in refusal:
            self.token_limit = "max_completion_tokens"
            return "max_tokens"
        if "temperature" in sent and "temperature" in refusal:
            self.takes_temperature = False
            return "temperature"
        if "stream_options" in sent and "stream_options" in refusal:
            self.reports_stream_usage = False
            return "stream_options"
        if "response_format" in sent and _ABOUT_FORMAT.search(refusal):
            refused: str = sent["response_format"]["type"]
            self.json_mode = "json_object" if refused == "json_schema" else "prompt"
            return refused
        return None
