"""A draft: all that is stored between writing a document and its approval."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from bokdeok.core.case import Property, Value
from bokdeok.documents.drafting.vague_days import VagueDay

DraftKind = Literal[
    "jeonse",
    "wolse",
    "renewal",
    "sale",
    "deposit_return",
    "renewal_request",
    "renewal_refusal",
    "termination",
    "repair_request",
    "lease_registration",
    "case_summary",
]


class Draft(BaseModel):
    kind: DraftKind
    property_kind: Property | None = Field(
        None, description="If not known, it is written for a home"
    )
    written: date = Field(description="The day whose law it follows")
    values: dict[str, Value] = Field(
        {}, description="As stated; what follows from them is not kept"
    )
    vague_days: dict[str, VagueDay] = Field(
        {}, description="What is known of each date that is blank for want of its day"
    )
    terms: list[str] = Field([], description="Codes of the chosen 특약")
    own_terms: list[str] = Field([], description="특약 in the user's or a model's words")
    risks: list[str] = Field([], description="What was known about the home and the deal")
    guesses: list[str] = Field([], description="How unclear parts of the last request were taken")
    unread: list[str] = Field([], description="Parts of the last request that changed nothing")
