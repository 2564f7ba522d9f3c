"""The things of a case, each with the facts that are its own."""

from typing import Literal

from pydantic import BaseModel, Field

from bokdeok.core.case import Fact

Role = Literal["self", "spouse", "other_party"]

_OF_A_HOME = frozenset(
    [
        "price",
        "official_price",
        "last_official_price",
        "area",
        "place",
        "address",
        "home_type",
        "regulated_area",
        "urban_area",
        "depopulating_area",
        "illegal_building",
        "has_mortgage",
        "mortgage_amount",
        "mortgage_date",
        "senior_deposits",
        "has_seizure",
        "has_trust",
        "has_lease_registration",
        "has_provisional_registration",
        "owner_changed",
        "market_deposit",
        "in_auction",
        "winning_bid",
        "purchase_price",
        "purchase_date",
        "months_held",
        "months_lived",
    ]
)
_OF_ONESELF = frozenset(
    [
        "income",
        "monthly_income",
        "global_income",
        "self_employed",
        "two_earners",
        "age",
        "married",
        "months_married",
        "newlywed",
        "newborn",
        "children",
        "dependants",
        "household_size",
        "first_home",
        "cash",
        "net_assets",
        "credit_loan",
        "credit_loan_rate",
        "yearly_debt_payments",
        "monthly_debt_payments",
        "months_without_home",
        "account_months",
        "account_opened",
    ]
)
_PARTIES = ("landlord", "tenant", "seller", "buyer")
_PARTICULARS = ("name", "address", "phone")


class Home(BaseModel):
    role: Literal["main", "next", "owned"] = Field("main", description="The case is about `main`")
    owner: Literal["self", "spouse", "family"] = "self"
    is_counted: bool | None = Field(True, description="As one of the household's; null if unsure")
    quote: str = ""
    turn: int = 0
    facts: dict[str, Fact] = {}


class Person(BaseModel):
    role: Role
    facts: dict[str, Fact] = {}


class Paper(BaseModel):
    id: str = Field(description="Of the upload")
    name: str
    kind: Literal["registry", "contract", "other"]


def is_of_a_home(name: str) -> bool:
    return name in _OF_A_HOME


def person_of(name: str, side: str | None) -> Role | None:
    """Whose fact it is; None if it is a home's or the deal's."""
    party, _, particular = name.partition("_")
    if party in _PARTIES and particular in _PARTICULARS:
        return "self" if party == (side or "tenant") else "other_party"
    if party == "spouse":
        return "spouse"
    return "self" if name in _OF_ONESELF else None


def is_of_the_household(name: str) -> bool:
    """It stays true when the same person turns to another home."""
    return name in _OF_ONESELF or name.startswith("spouse_")
