"""A conversation's flat case file becomes a consultation with one case, and a correction gets its place."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_CONVERSATIONS = sa.table("conversations", sa.column("id"), sa.column("case_file", sa.JSON))
_MESSAGES = sa.table("messages", sa.column("id"), sa.column("conversation_id"))
_UPLOADS = sa.table("uploads", sa.column("id"), sa.column("name"), sa.column("kind"))
_RECOLLECTIONS = sa.table(
    "recollections",
    sa.column("conversation_id"),
    sa.column("is_corrected", sa.Boolean),
    sa.column("corrected_after"),
)

_SIDES = {
    "signing": "tenant",
    "deposit_return": "tenant",
    "tenant_renewal": "tenant",
    "landlord_renewal": "landlord",
    "buying": "buyer",
}
_SKILLS = {
    "market_data": "market",
    "market_trend": "market",
    "price_evaluation": "price",
    "property_search": "search",
    "property_recommendation": "recommend",
    "surroundings": "surroundings",
    "building_register": "register",
    "loan_products": "loan_products",
    "deposit_risk": "risk",
    "contract_review": "review",
    "draft_document": "draft",
    "text_message": "text_message",
    "case_timeline": "timeline",
}
_OF_A_HOME = [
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
_OF_ONESELF = [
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


def upgrade() -> None:
    op.add_column("recollections", sa.Column("corrected_after", sa.Integer))
    connection = op.get_bind()
    last = sa.select(sa.func.max(_MESSAGES.c.id))
    own = last.where(_MESSAGES.c.conversation_id == _RECOLLECTIONS.c.conversation_id)
    corrected = _RECOLLECTIONS.update().where(_RECOLLECTIONS.c.is_corrected)
    connection.execute(corrected.values(corrected_after=own.scalar_subquery()))

    for conversation_id in connection.scalars(sa.select(_CONVERSATIONS.c.id)).all():
        here = _CONVERSATIONS.c.id == conversation_id
        if not (old := connection.scalar(sa.select(_CONVERSATIONS.c.case_file).where(here))):
            continue
        turn = connection.scalar(last.where(_MESSAGES.c.conversation_id == conversation_id)) or 0
        uploads = connection.execute(
            sa.select(_UPLOADS).where(_UPLOADS.c.id.in_(old.get("files", [])))
        )
        papers = sorted(
            (row._asdict() for row in uploads), key=lambda row: old["files"].index(row["id"])
        )
        connection.execute(
            _CONVERSATIONS.update().where(here).values(case_file=_consultation(old, papers, turn))
        )


def _consultation(old: dict[str, Any], papers: list[dict[str, Any]], turn: int) -> dict[str, Any]:
    facts = {name: _fact(fact, turn) for name, fact in old.get("facts", {}).items()}
    matter = facts.pop("matter", {}).get("value")
    home = {name: facts.pop(name) for name in _OF_A_HOME if name in facts}
    oneself = {name: facts.pop(name) for name in _OF_ONESELF if name in facts}
    goals, report = _goals(old, matter, turn)
    case = {
        "side": _SIDES.get(matter or ""),
        "matters": [matter] if matter else [],
        "opened": {matter: turn} if matter else {},
        "terms": facts,
        "homes": [{"facts": home}] if home else [],
        "people": [{"role": "self", "facts": oneself}] if oneself else [],
        "papers": papers,
        "goals": goals,
        "report": report,
    }
    # Only a report asked for anything but a fact, and it keeps its own question.
    asked = (
        {"text": "앞에서 여쭌 것을 알려 주시겠어요?", "fact": old["awaiting"]}
        if old.get("awaiting") and not old.get("earlier")
        else None
    )
    return {"cases": [case], "turn": turn, "asked": asked, "said": {"moves": goals}}


def _fact(old: dict[str, Any], turn: int) -> dict[str, Any]:
    """A guess may have been of the day, or of the role, so no letter is to rest on it unasked."""
    guess, value = old.get("guess") or "", old["value"]
    is_a_month = (
        "날짜를" in guess and str(value).endswith("-01") and "일" not in old.get("quote", "")
    )
    return {
        "value": value,
        # A copy from another conversation cannot be traced to it, so it becomes this one's own.
        "origin": "earlier_turn" if old.get("origin") == "memory" else old.get("origin", "message"),
        "quote": old.get("quote", ""),
        "guess": None if is_a_month else old.get("guess"),
        "is_role_guessed": "말씀하신 것으로 보았습니다" in guess,
        "precision": "month" if is_a_month else "exact",
        "turn": turn,
    }


def _goals(
    old: dict[str, Any], matter: str | None, turn: int
) -> tuple[list[dict[str, Any]], dict[str, Any] | None]:
    tool, earlier = old.get("subject"), old.get("earlier")
    if tool == "next_steps" or tool is None:
        return (
            [{"do": "verdict", "matter": matter, "side": _SIDES[matter]}] if matter else []
        ), None
    if earlier is None:
        return [{"do": "calculate", "tool": tool}], None
    if tool not in _SKILLS:
        return [], None
    call = {"tool": tool, "arguments": earlier["arguments"]}
    goal = {"do": "tools", "skill": _SKILLS[tool], "intent": earlier["intent"], "calls": [call]}
    kept = {name: earlier[name] for name in ("context", "missing", "choices") if name in earlier}
    return [goal], {"skill": _SKILLS[tool], **call, **kept, "turn": turn}
