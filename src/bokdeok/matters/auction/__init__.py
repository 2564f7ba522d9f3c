"""A rented home at auction: the tenant's rank, the claim, and who owes the rest."""

from typing import Literal

from bokdeok.korean.places import places_meant
from bokdeok.korean.spelling import spell_won
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease import small_tenant

CLAIM = "auction_claim"
UNREGISTERED = "auction_unregistered"
SOLD = "auction_sold"
# Stand in for a home whose place is not known.
_ONE_OF_EACH_BAND = ("서울 종로구", "경기 부천시", "대전 서구", "강원 춘천시")

Stage = Literal["claim", "overdue", "filed", "missed", "sold"]
Rank = Literal["senior", "junior", "unranked"]


def decide(case: Known) -> Ruling:
    stage, rank = _stage(case), _rank(case)
    deadline = case.day("claim_deadline")
    values: dict[str, Computed] = {"deadline": deadline} if deadline and stage == "claim" else {}
    if case.flag(UNREGISTERED) and not case.flag("has_registered_right"):
        return Ruling("unregistered", values=values)
    if stage != "missed":
        values |= _paid_first(case)
    if stage == "overdue":
        return Ruling("overdue", case.first_to_ask(CLAIM), values)
    lacking = ["tenant_rank"] if rank == "unranked" else []
    if stage == "claim":
        # A missed deadline cannot be mended, so it is asked for before the rank.
        lacking = ["claim_deadline", *lacking, CLAIM]
    return Ruling(f"{stage}_{rank}", case.first_to_ask(*lacking), values)


def _paid_first(case: Known) -> dict[str, Computed]:
    """최우선변제, under a name that tells how far the place and the mortgage's day settle it."""
    deposit, rules, span = case.number("deposit"), case.rules, case.span("mortgage_date")
    if not deposit or (span and span[0] < min(small_tenant.revision_days(rules))):
        return {}
    if span and span[0] > rules.day:
        span = None
    days = {min(day, rules.day) for day in span or [rules.day]}
    named = places_meant(str(case.value("place") or ""))
    places = named or [place for name in _ONE_OF_EACH_BAND for place in places_meant(name)]
    limits = {
        each
        for day in days
        for place in places
        for each in small_tenant.possible_limits(place, rules.on(day))
    }
    amounts = {each.amount(deposit) for each in limits}
    least, most = min(amounts), max(amounts)
    where = f"{case.value('place')}의" if named else "전국의"
    table = f"{where} {'근저당 설정 당시' if span else '현행'}"
    if not most:
        return {"table": table, "ceiling_passed": max(limits).ceiling}
    if least == most:
        return {"table": table, "paid_first" if span else "paid_first_today": most}
    start = f"{spell_won(least)}에서" if least else "없거나 많아야"
    return {"paid_first_range": f"{start} {spell_won(most)}"}


def _stage(case: Known) -> Stage:
    claim = "not_yet" if CLAIM in case.not_yet else case.value(CLAIM)
    is_sold = case.flag(SOLD)
    span = case.span("claim_deadline")
    has_passed = span is not None and span[1] < case.rules.day
    if claim == "missed" or (claim == "not_yet" and (has_passed or is_sold)):
        return "missed"
    if is_sold:
        return "sold"
    if claim == "filed":
        return "filed"
    return "overdue" if has_passed else "claim"


def _rank(case: Known) -> Rank:
    """Whether the lease binds the buyer. Dates outweigh what the user takes the rank to be."""
    if by_dates := _rank_by_dates(case):
        return by_dates
    stated = case.value("tenant_rank")
    if stated in ("first", "later"):
        return "senior" if stated == "first" else "junior"
    return "senior" if case.flag("has_mortgage") is False else "unranked"


def _rank_by_dates(case: Known) -> Rank | None:
    """The lease binds others from the day after both moving in and registering."""
    mortgage, registered = case.span("mortgage_date"), case.span("resident_date")
    settled = [span for span in (registered, case.span("move_in_date")) if span]
    # A day still to come is that of something else, such as the sale.
    if not mortgage or any(first > case.rules.day for first, _ in (mortgage, *settled)):
        return None
    if any(first >= mortgage[1] for first, _ in settled):
        return "junior"
    if registered and all(last < mortgage[0] for _, last in settled):
        return "senior"
    return None
