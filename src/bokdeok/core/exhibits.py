"""Data for the pictures that go with an answer. Amounts are in won."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, Field


class TrendPoint(BaseModel):
    month: str = Field(examples=["2026-03"])
    value: float | None
    count: int
    is_doubtful: bool = Field(False, description="A thin or incomplete month")


class TrendSeries(BaseModel):
    name: str
    points: list[TrendPoint]


class Trend(BaseModel):
    kind: Literal["trend"] = "trend"
    title: str
    unit: Literal["원", "원/평", "지수"]
    series: list[TrendSeries]


class DealPoint(BaseModel):
    day: date
    price: int
    rent: int | None = None
    area: float
    floor: int | None = None
    name: str


class Deals(BaseModel):
    kind: Literal["deals"] = "deals"
    title: str
    deals: list[DealPoint]


class ValueRange(BaseModel):
    kind: Literal["value_range"] = "value_range"
    title: str
    low: int
    estimate: int
    high: int
    asking: int | None = None


class Share(BaseModel):
    label: str
    amount: int
    is_mine: bool = False


class Sale(BaseModel):
    label: str
    price: int
    shares: list[Share] = Field(description="In the order of payment")
    lost: int = Field(description="Of the asker's deposit")


class Waterfall(BaseModel):
    kind: Literal["waterfall"] = "waterfall"
    title: str
    deposit: int
    sales: list[Sale]


class RepaymentYear(BaseModel):
    year: int
    principal: int
    interest: int
    balance: int


class Repayment(BaseModel):
    kind: Literal["repayment"] = "repayment"
    title: str
    years: list[RepaymentYear]


class Deadline(BaseModel):
    label: str
    legal_day: date
    safe_day: date | None = Field(None, description="Null for a day that asks for no action")
    if_missed: str | None = None
    basis: str | None = None


class Timeline(BaseModel):
    kind: Literal["timeline"] = "timeline"
    title: str
    deadlines: list[Deadline]


class Nearby(BaseModel):
    kind: Literal["station", "school", "park"]
    name: str
    metres: int


class Home(BaseModel):
    name: str
    address: str
    deal: Literal["sale", "jeonse", "wolse"]
    price: int = Field(description="The sale price or the deposit")
    rent: int | None = None
    area: float | None = None
    floor: str | None = None
    is_past_deal: bool = False
    nearby: list[Nearby] = []
    reasons: list[str] = []


class Homes(BaseModel):
    kind: Literal["homes"] = "homes"
    title: str
    homes: list[Home]


class RegisteredRight(BaseModel):
    section: Literal["갑구", "을구"]
    rank: str
    purpose: str
    received: date | None = None
    holder: str | None = None
    amount: int | None = None
    is_live: bool


class Register(BaseModel):
    kind: Literal["register"] = "register"
    title: str
    rights: list[RegisteredRight]


Exhibit = Annotated[
    Trend | Deals | ValueRange | Waterfall | Repayment | Timeline | Homes | Register,
    Field(discriminator="kind"),
]
