"""A rented home at auction: the tenant's rank, the claim, and who owes the rest."""

from typing import Literal

from bokdeok.matters.ruling import Computed, Known, Ruling

CLAIM = "auction_claim"
UNREGISTERED = "auction_unregistered"
SOLD = "auction_sold"

Stage = Literal["claim", "overdue", "filed", "missed", "sold"]
Rank = Literal["senior", "junior", "unranked"]


def decide(case: Known) -> Ruling:
    stage, rank = _stage(case), _rank(case)
    deadline = case.day("claim_deadline")
    values: dict[str, Computed] = {"deadline": deadline} if deadline and stage == "claim" else {}
    if case.flag(UNREGISTERED) and not case.flag("has_registered_right"):
        return Ruling("unregistered", values=values)
    if stage == "overdue":
        return Ruling("overdue", case.first_to_ask(CLAIM))
    lacking = ["tenant_rank"] if rank == "unranked" else []
    if stage == "claim":
        # A missed deadline cannot be mended, so it is asked for before the rank.
        lacking = ["claim_deadline", *lacking, CLAIM]
    return Ruling(f"{stage}_{rank}", case.first_to_ask(*lacking), values)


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
