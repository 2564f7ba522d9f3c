"""The arguments that the case tools share."""

from datetime import date
from typing import Any, Literal

from bokdeok.core.answer import Citation
from bokdeok.law.model import ArticleRef
from bokdeok.tools.base import Request, Resources
from bokdeok.tools.calculator import Facts

Matter = Literal["signing", "deposit_return", "tenant_renewal", "landlord_renewal", "buying"]
_MOST_CITATIONS = 5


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


def known_facts(request: Request, model: type[Facts]) -> dict[str, Any]:
    return {name: request.facts[name] for name in model.fact_names() if name in request.facts}


def cited(articles: list[str], day: date, resources: Resources) -> list[Citation]:
    corpus = resources.library.shelf().corpus
    refs = map(ArticleRef.parse, list(dict.fromkeys(articles))[:_MOST_CITATIONS])
    return [corpus.provision(ref, day).citation for ref in refs]
