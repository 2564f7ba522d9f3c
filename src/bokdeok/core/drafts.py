"""A draft as clients see it, and their reply to it."""

from typing import Any, Literal

from pydantic import BaseModel, Field, model_validator

from bokdeok.core.case import Value


class DraftField(BaseModel):
    name: str
    label: str
    kind: Literal["text", "long_text", "won", "date", "square_metres", "count", "yes_no"]
    value: Value | None = Field(description="Null is a visible blank")
    group: str = Field("", description="The heading that a form shows it under")
    is_computed: bool = Field(False, description="It follows from other fields")


class Change(BaseModel):
    label: str
    before: str
    after: str


class DraftView(BaseModel):
    kind: str
    title: str
    text: str = Field(description="The whole draft as plain text")
    fields: list[DraftField]
    changes: list[Change] = Field([], description="Against the draft that it replaces")


class Download(BaseModel):
    id: str = Field(description="Of the approval that made it; of the conversation, for a calendar")
    format: Literal["docx", "pdf", "ics"]
    name: str
    url: str
    path: str | None = Field(None, description="Where the terminal saved it")


class Decision(BaseModel):
    action: Literal["approve", "modify", "reject"]
    feedback: str | None = Field(None, description="What to change, in free text")
    fields: dict[str, Value | None] = Field({}, description="What to change, by field name")

    @model_validator(mode="before")
    @classmethod
    def _free_text_alone_modifies(cls, given: Any) -> Any:
        if isinstance(given, dict) and "action" not in given and given.get("feedback"):
            return {**given, "action": "modify"}
        return given
