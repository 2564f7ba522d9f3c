"""The arguments that the case tools share."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, WithJsonSchema

from bokdeok.core.answer import Citation
from bokdeok.core.case import Party, Property, fact_types
from bokdeok.documents.drafting.premises import property_of
from bokdeok.documents.drafting.vague_days import VagueDay, question_for_day
from bokdeok.law.model import ArticleRef
from bokdeok.matters.catalogue import folders
from bokdeok.tools.base import Resources
from bokdeok.tools.calculator import Facts
from bokdeok.tools.lease.shared import Stage

_RELEASED = ("signing", "deposit_return", "tenant_renewal", "landlord_renewal", "buying")
MATTERS = tuple(dict.fromkeys([*_RELEASED, *(folder.name for folder in folders())]))
_MOST_CITATIONS = 5


def _known_matter(name: str) -> str:
    if name not in MATTERS:
        raise ValueError(f"다음 가운데 하나여야 합니다: {', '.join(MATTERS)}")
    return name


Matter = Annotated[
    str, AfterValidator(_known_matter), WithJsonSchema({"type": "string", "enum": list(MATTERS)})
]


class CaseFacts(Facts):
    matter: Matter | None = None
    deal: Literal["sale", "jeonse", "wolse"] | None = None
    deposit: int | None = None
    rent: int | None = None
    contract_date: date | None = None
    balance_date: date | None = None
    move_in_date: date | None = None
    lease_start: date | None = None
    lease_end: date | None = None
    lease_term: int | None = None
    notice_date: date | None = None
    handover_date: date | None = None
    claim_deadline: date | None = None
    in_auction: bool | None = None
    has_guarantee: bool | None = None
    registered_landlord: bool | None = None
    right_spent: bool | None = None
    lease_stage: Stage | None = None
    side: Party | None = Field(None, description="묻는 사람이 어느 쪽인지")
    vague_days: dict[str, VagueDay] = Field(
        {}, description="며칠인지 몰라 비운 날짜와 그 달. 예: notice_date: 2026-08"
    )

    def day_to_ask(self, names: Iterable[str]) -> tuple[str, str] | None:
        """The first of these dates that lacks its day, with the question for it."""
        for name in names:
            if name in self.vague_days and getattr(self, name) is None:
                return name, question_for_day(fact_types()[name].label, self.vague_days[name])
        return None


class PropertyFacts(CaseFacts):
    """For a tool whose answer differs with the kind of property."""

    property_kind: Property | None = Field(
        None, description="주택, 상가, 등록임대주택. 비우면 matter에서 읽고, 없으면 주택으로 봅니다"
    )

    @property
    def premises(self) -> Property | None:
        case = self.model_dump(include={"matter", "registered_landlord"}, exclude_none=True)
        return property_of("", case, self.property_kind)


def cited(articles: list[str], day: date, resources: Resources) -> list[Citation]:
    corpus = resources.library.shelf().corpus
    refs = map(ArticleRef.parse, list(dict.fromkeys(articles))[:_MOST_CITATIONS])
    return [corpus.provision(ref, day).citation for ref in refs]
