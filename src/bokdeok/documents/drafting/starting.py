"""A first draft, from a message, the case file and a registry extract."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from bokdeok.core.case import Origin, Value, fact_types
from bokdeok.core.errors import InvalidInputError
from bokdeok.documents.drafting.computing import completed
from bokdeok.documents.drafting.draft import Draft, DraftKind
from bokdeok.documents.drafting.ending import is_in_arrears, is_renewed
from bokdeok.documents.drafting.fields import all_fields, checked_value
from bokdeok.documents.drafting.forms import field_names, form_of
from bokdeok.documents.drafting.revising import contradictions, with_terms, with_values
from bokdeok.documents.drafting.risks import (
    RISK_FACTS,
    risks_known,
    risks_said,
    terms_for,
    values_in,
)
from bokdeok.documents.drafting.term_requests import terms_named
from bokdeok.documents.drafting.wishes import Wishes, read_wishes
from bokdeok.documents.registry import Extract
from bokdeok.korean.places import find_places, narrow

_NEW_CONTRACTS = ("jeonse", "wolse", "sale")
_OF_THE_HOME = ("area", "mortgage_amount", "senior_deposits", "mortgage_date")
_DECISIVE_DAYS = ("lease_end", "notice_date", "handover_date")
_NEEDED_INSTEAD: dict[tuple[str, str], dict[str, str | None]] = {
    ("termination_ground", "after_renewal"): {"lease_end": None},
    ("termination_ground", "arrears"): {"lease_end": "rent_arrears", "deposit": "rent"},
    ("termination_ground", "new_owner"): {"lease_end": None},
    ("termination_ground", "by_agreement"): {"lease_end": None},
    ("end_reason", "after_renewal"): {"ends_on": "notice_date"},
}


@dataclass(frozen=True)
class Start:
    draft: Draft
    origins: dict[str, Origin]
    # Values that could not be right, and were left out.
    problems: list[str]


def read_request(text: str, draft: Draft, today: date, *, is_reply: bool = False) -> Wishes:
    """With `is_reply`, the message answers our question about the essentials of `draft`."""
    blanks = ["lease_end" if name == "ends_on" else name for name in missing(draft)]
    asked = list(dict.fromkeys([*days_to_ask(draft), *blanks])) if is_reply else []
    wishes = read_wishes(text, draft, today, is_revision=False, asked=asked, also=RISK_FACTS)
    wishes.risks = risks_said(text)
    return wishes


def read_terms_request(text: str, kind: DraftKind, today: date) -> Wishes:
    """Where only 특약 are wanted, any mention of one asks for it."""
    wishes = read_request(text, Draft(kind=kind, written=today), today)
    wishes.terms.added = terms_named(text, kind)
    return wishes


def filled_in(
    draft: Draft,
    text: str,
    case: Mapping[str, Value],
    extract: Extract | None,
    today: date,
    *,
    is_reply: bool = False,
) -> Start:
    return started(draft, read_request(text, draft, today, is_reply=is_reply), case, extract, today)


def started(
    draft: Draft, wishes: Wishes, case: Mapping[str, Value], extract: Extract | None, today: date
) -> Start:
    said = {name: value for name, value in wishes.values.items() if value is not None}
    if case.get("side") == "tenant" and said.get("termination_ground") == "arrears":
        # That ground would make it the landlord's letter.
        del said["termination_ground"]
    if case.get("side") == "landlord" and "termination_ground" in said:
        # Any other would make it the tenant's.
        said["termination_ground"] = "arrears"
    from_file = values_in(extract) if extract else {}
    if _is_another_home(said, {**from_file, **case}):
        case, extract, from_file = {}, None, {}
    carried = _carried(draft, case, said, today)
    # "9월" replaces a day in August, and leaves one in September.
    for name, part in wishes.vague_days.items():
        if not str(carried.get(name, part)).startswith(part):
            del carried[name]
    given = {**from_file, **carried, **said}
    risks = [*wishes.risks, *risks_known(draft.kind, given, extract)]
    terms = dict.fromkeys([*draft.terms, *terms_for(draft.kind, risks)])
    draft = draft.model_copy(update={"terms": list(terms), "risks": sorted({*draft.risks, *risks})})
    problems = [*wishes.problems]
    try:
        draft = with_terms(draft, wishes.terms)
    except InvalidInputError as error:
        problems.append(str(error))
    # Later layers replace earlier ones, as a revision would.
    for layer in (from_file, carried, said):
        values = _believable(layer, problems)
        balance = values.pop("balance_payment", None)
        draft = with_values(draft, values)
    try:
        draft = with_values(draft, {"balance_payment": balance})
    except InvalidInputError as error:
        problems.append(str(error))
    while wrong := next((each for each in contradictions(draft) if each[0] in draft.values), None):
        problems.append(wrong[1])
        kept = {name: value for name, value in draft.values.items() if name != wrong[0]}
        draft = draft.model_copy(update={"values": kept})
    draft = _with_arrears(draft, given)
    vague = {**draft.vague_days, **wishes.vague_days}
    notes = {
        "vague_days": {
            name: vague[name]
            for name in field_names(draft)
            if name in vague and name not in completed(draft)
        },
        "guesses": [*draft.guesses, *wishes.guesses],
        "unread": [*draft.unread, *wishes.unread, *wishes.terms.unknown],
    }
    origins: dict[str, Origin] = dict.fromkeys(from_file, "file")
    origins |= {name: "earlier_turn" for name in carried if carried[name] != from_file.get(name)}
    origins |= dict.fromkeys(said, "message")
    return Start(draft.model_copy(update=notes), origins, problems)


def missing(draft: Draft) -> list[str]:
    """The essentials that are still blank."""
    values = completed(draft)
    instead: dict[str, str | None] = {}
    for (name, choice), replacements in _NEEDED_INSTEAD.items():
        instead |= replacements if values.get(name) == choice else {}
    needed = (instead.get(name, name) for name in form_of(draft).essentials)
    return [name for name in needed if name and name not in values]


def days_to_ask(draft: Draft) -> list[str]:
    """Of the dates that lack their day, those that the document rests on."""
    needed = {*missing(draft), *_DECISIVE_DAYS}
    return [name for name in draft.vague_days if name in needed]


def case_facts(draft: Draft) -> dict[str, Value]:
    """What the case file should keep of a draft, so that the next document starts from it."""
    values = {**draft.values}
    if draft.kind in _NEW_CONTRACTS:
        dates = ("lease_start", "lease_end", "balance_date")
        values |= {name: value for name, value in completed(draft).items() if name in dates}
        values["deal"] = draft.kind
    return {
        name: value
        for name, value in values.items()
        if name in fact_types() and fact_types()[name].admits(value)
    }


def _with_arrears(draft: Draft, given: Mapping[str, Value]) -> Draft:
    """Where only the months are known, each is taken to be wholly unpaid, and the draft says so."""
    months, rent = given.get("arrears_months"), draft.values.get("rent")
    is_blank = "rent_arrears" in field_names(draft) and "rent_arrears" not in draft.values
    if not (is_blank and isinstance(months, int) and months > 0 and rent):
        return draft
    draft = with_values(draft, {"rent_arrears": months * int(rent)})
    guess = f"밀린 월세를 월세 {months}개월 치로 계산했습니다. 일부라도 받았다면 고쳐 주세요."
    return draft.model_copy(update={"guesses": [*draft.guesses, guess]})


def _is_another_home(said: Mapping[str, Value], known: Mapping[str, Value]) -> bool:
    """One home has a street address and a lot address, so only the districts are compared."""
    new, old = (
        [place for mention in find_places(str(address)) for place in mention.places]
        for address in (said.get("address", ""), known.get("address") or known.get("place", ""))
    )
    return bool(new and old) and not narrow(new, old)


def _carried(
    draft: Draft, case: Mapping[str, Value], said: Mapping[str, Value], today: date
) -> dict[str, Value]:
    facts = {name: value for name, value in case.items() if name not in ("deal", "balance_payment")}
    stage = facts.get("lease_stage")
    if is_renewed(facts):
        facts["termination_ground"] = "after_renewal"
        if "notice_date" in {*facts, *said}:
            facts["end_reason"] = "after_renewal"
    if "arrears_amount" in facts:
        facts["rent_arrears"] = facts["arrears_amount"]
    if draft.kind == "termination" and (ground := _termination_ground(facts)):
        facts["termination_ground"] = ground
    if draft.property_kind == "shop" and (ground := _shop_s_refusal_ground(facts)):
        facts["refusal_ground"] = ground
    if draft.kind == "renewal":
        # The case file's term and signing day are those of the lease that is ending.
        facts = {
            name: facts[name]
            for name in facts
            if name not in ("lease_term", "contract_date", "balance_date")
        }
        facts |= (
            {"uses_renewal_right": stage == "by_right"} if stage in ("by_right", "agreed") else {}
        )
        if "raise_rate" in facts:
            facts |= dict.fromkeys(("deposit_rate", "rent_rate"), facts["raise_rate"])
    if draft.kind not in _NEW_CONTRACTS:
        return facts
    if "move_in_date" in facts:
        facts.setdefault("lease_start", facts["move_in_date"])
    begins = str(facts.get("lease_start") or facts.get("balance_date") or "")
    is_another_deal = case.get("deal", draft.kind) != draft.kind
    stale = {"won"} if is_another_deal else set()
    # Days that have passed, or an end with no start, are those of the lease that they live under now.
    stale |= {"date", "months"} if is_another_deal or begins < today.isoformat() else set()
    return {
        name: value
        for name, value in facts.items()
        if name in _OF_THE_HOME or (name in fact_types() and fact_types()[name].kind not in stale)
        if name != "rent" or draft.kind == "wolse"
    }


def _termination_ground(facts: Mapping[str, Value]) -> str | None:
    side, matter = facts.get("side"), facts.get("matter")
    if side == "landlord" or (is_in_arrears(facts) and side is None):
        return "arrears"
    if matter == "home_sold":
        return "new_owner"
    # A renewed lease is ended by notice, which needs no one's consent.
    return "by_agreement" if matter == "leaving_early" and not is_renewed(facts) else None


def _shop_s_refusal_ground(facts: Mapping[str, Value]) -> str | None:
    if facts.get("shop_renewal_arrears"):
        return "arrears"
    if facts.get("shop_renewal_ten_years"):
        return "ten_years"
    ground = facts.get("shop_renewal_ground")
    return str(ground) if ground in ("rebuilding", "sublet") else None


def _believable(values: Mapping[str, Value], problems: list[str]) -> dict[str, Value | None]:
    kept: dict[str, Value | None] = {}
    for name, value in values.items():
        try:
            kept[name] = checked_value(name, value) if name in all_fields() else value
        except InvalidInputError as error:
            problems.append(str(error))
    return kept
