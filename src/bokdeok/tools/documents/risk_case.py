"""What a risk check is told, and what it makes of that together with the extract."""

from dataclasses import dataclass
from datetime import date

from pydantic import Field

from bokdeok.documents.registry import Extract, Right
from bokdeok.documents.registry.extract import RightKind
from bokdeok.documents.risk.exposure import Debts
from bokdeok.korean.spelling import spell_date, won
from bokdeok.rules.lease.priority import Rank, Rights, tenant_rights
from bokdeok.tools.calculator import Facts
from bokdeok.tools.documents.extract_source import ExtractSource
from bokdeok.tools.lease.shared import Deal, HomeType
from bokdeok.tools.worksheet import Worksheet

_STATED: dict[str, RightKind] = {
    "has_trust": "trust",
    "has_provisional_registration": "provisional_registration",
    "has_seizure": "seizure",
    "has_lease_registration": "lease_registration",
}
# No sum makes a new lease prudent while one of these stands.
_BARS: tuple[RightKind, ...] = (
    "auction",
    "trust",
    "provisional_registration",
    "injunction",
    "seizure",
    "provisional_seizure",
    "lease_registration",
)


class RiskFacts(Facts, ExtractSource):
    deposit: int | None = None
    price: int | None = None
    mortgage_amount: int | None = None
    senior_deposits: int | None = None
    official_price: int | None = None
    market_deposit: int | None = None
    property_tax_arrears: int | None = None
    rent: int | None = None
    place: str | None = None
    home_type: HomeType | None = None
    deal: Deal | None = None
    mortgage_date: date | None = None
    resident_date: date | None = None
    fixed_date: date | None = None
    tenant_rank: Rank | None = None
    has_mortgage: bool | None = None
    has_fixed_date: bool | None = None
    is_resident: bool | None = None
    has_seizure: bool | None = None
    has_trust: bool | None = None
    has_lease_registration: bool | None = None
    has_provisional_registration: bool | None = None
    owner_changed: bool | None = None
    illegal_building: bool | None = None
    estimated_price: int | None = Field(
        None, gt=0, le=10**12, description="실거래가로 추정한 매매가. 집값을 비웠을 때 씁니다"
    )


@dataclass(frozen=True)
class Standing:
    """Where the tenant stands among the claims on the home."""

    debts: Debts
    bars: list[RightKind]
    # Of the oldest mortgage, which fixes the table for 최우선변제. None if that is not known.
    table_day: date | None
    # Already living there, ahead of the rights that came later.
    is_sitting: bool


def stated_kinds(facts: RiskFacts) -> list[RightKind]:
    return [kind for name, kind in _STATED.items() if getattr(facts, name)]


def standing(facts: RiskFacts, extract: Extract | None, sheet: Worksheet) -> Standing:
    tenant = _sitting_tenant(facts, sheet)
    seniors = sheet.given("senior_deposits", facts.senior_deposits) or 0
    taxes = sheet.given("property_tax_arrears", facts.property_tax_arrears) or 0
    if extract is None:
        for name in _STATED:
            sheet.given(name, getattr(facts, name))
        mortgage = _stated_mortgage(facts, sheet)
        day = sheet.given("mortgage_date", facts.mortgage_date) if mortgage else facts.as_of
        is_first = bool(tenant and day and tenant.rank(day) == "first") or (
            sheet.given("tenant_rank", facts.tenant_rank) == "first"
        )
        debts = Debts(0 if is_first else mortgage, seniors, taxes)
        return Standing(debts, stated_kinds(facts), day, is_sitting=bool(tenant) or is_first)

    def ahead(*kinds: RightKind) -> int:
        return sum(right.amount or 0 for right in extract.live(*kinds) if _is_ahead(right, tenant))

    mortgage, supposed = ahead("mortgage"), _supposed_mortgage(facts)
    if supposed is not None and supposed != extract.total("mortgage"):
        mortgage = sheet.need("mortgage_amount", supposed)
        sheet.note(
            f"등기부의 채권최고액은 {won(extract.total('mortgage'))}이지만 말씀하신 {won(supposed)}으로 계산했습니다. "
            "말소나 감액 등기를 마치기 전에는 등기부의 금액이 기준입니다."
        )
    debts = Debts(
        mortgage,
        seniors + ahead("jeonse_right", "lease_registration"),
        taxes,
        ahead("provisional_seizure"),
    )
    days = [right.received for right in extract.live("mortgage", "jeonse_right")]
    day = None if None in days else min(filter(None, days), default=facts.as_of)
    return Standing(debts, [kind for kind in _BARS if extract.live(kind)], day, bool(tenant))


def _sitting_tenant(facts: RiskFacts, sheet: Worksheet) -> Rights | None:
    if (
        facts.resident_date is None
        or facts.resident_date > facts.as_of
        or facts.is_resident is False
    ):
        return None
    settled = sheet.need("resident_date", facts.resident_date)
    if facts.has_fixed_date is False:
        return tenant_rights(settled, settled, None, sheet.rules)
    rights = tenant_rights(
        settled, settled, sheet.assume("fixed_date", facts.fixed_date, settled), sheet.rules
    )
    sheet.show(
        f"우선변제권이 생긴 {spell_date(rights.priority_from or settled)}보다 뒤의 권리는 앞선 빚에서 뺐습니다."
    )
    return rights


def _is_ahead(right: Right, tenant: Rights | None) -> bool:
    # A registered lease keeps the rank of its own moving-in, which is earlier than its entry.
    if tenant is None or right.received is None or right.kind == "lease_registration":
        return True
    return tenant.rank(right.received) != "first"


def _supposed_mortgage(facts: RiskFacts) -> int | None:
    return 0 if facts.has_mortgage is False else facts.mortgage_amount


def _stated_mortgage(facts: RiskFacts, sheet: Worksheet) -> int:
    if facts.has_mortgage and not facts.mortgage_amount:
        sheet.ask("mortgage_amount")
    return sheet.assume("mortgage_amount", _supposed_mortgage(facts), 0)
