"""Whether to sign a lease on a home. No verdict calls one safe."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from bokdeok.core.months import add_months
from bokdeok.documents.risk.exposure import least_protected
from bokdeok.korean.places import places_meant
from bokdeok.korean.spelling import percent, spell_date, spell_won
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease import guarantee
from bokdeok.rules.lease.periods import DAY

_BARS = ("has_seizure", "in_auction", "has_provisional_registration", "has_lease_registration")
_WHOLE_BUILDINGS = ("multi_household", "detached")
# HUG prices apartments and officetels by the market, and these by their official price.
_OFFICIALLY_PRICED = ("villa", *_WHOLE_BUILDINGS)


def decide(case: Known) -> Ruling:
    ruling = _ruling(case)
    return replace(ruling, values={**ruling.values, **_joining_days(case)})


def _joining_days(case: Known) -> dict[str, Computed]:
    """The last day to apply for a guarantee, with the start and the term that it supposes."""
    start = case.day("lease_start") or case.day("balance_date") or case.day("move_in_date")
    if not start:
        return {}
    months = case.number("lease_term")
    if not months and (end := case.span("lease_end")):
        after = end[0] + DAY
        months = (after.year - start.year) * 12 + after.month - start.month
    elif not months:
        months = case.rules.whole("lease.minimum_term")
    # Too short a lease is not guaranteed, and one that has run out is counted anew.
    is_short = months < case.rules.whole("guarantee.minimum_term")
    if is_short or add_months(start, months) <= case.rules.day:
        return {}
    last = guarantee.half_way(start, months, case.rules) - DAY
    term = f"{months}개월" if months % 12 else f"{months // 12}년"
    return {
        "join_lease": f"{spell_date(start)}부터 {term}",
        "join_closed" if last < case.rules.day else "join_by": spell_date(last),
    }


def _ruling(case: Known) -> Ruling:
    is_barred = any(map(case.flag, _BARS))
    # What is on the register now may rank behind someone who already lives there.
    if case.value("signing_stage") == "moved_in":
        return Ruling("stay_registered" if is_barred or case.flag("has_trust") else "moved_in")
    stage = case.first_to_ask("signing_stage")
    if case.flag("has_trust"):
        return Ruling("trust", stage)
    if is_barred:
        return Ruling("encumbered", stage)
    if case.flag("signing_sweetener"):
        return Ruling("sweetener", stage)
    sums = _weigh(case)
    if sums.verdict in ("underwater", "thin_margin", "no_guarantee"):
        may_be_cleared = _mortgage(case) and case.first_to_ask("signing_mortgage_cleared")
        return replace(sums, ask=may_be_cleared or case.first_to_ask("home_type") or stage)
    if case.flag("illegal_building"):
        return Ruling("illegal_building", stage)
    return _with_cautions(case, sums)


def _with_cautions(case: Known, sums: Ruling) -> Ruling:
    ask = _unchecked(case)
    values = _as_partial(sums.values) if _lacks_seniors(case) else sums.values
    if case.flag("owner_changed"):
        return Ruling("owner_changing", ask, values)
    if sums.verdict != "small_deposit" and _lacks_seniors(case):
        return Ruling("seniors_unknown", case.first_to_ask("senior_deposits") or ask, values)
    if case.flag("signing_proxy"):
        return Ruling("proxy", ask, values)
    if case.flag("signing_mortgage_cleared"):
        return Ruling("clear_mortgage_first", ask, values)
    if case.value("signing_stage") == "signed" and sums.verdict != "small_deposit":
        return Ruling("before_balance", values=values)
    return replace(sums, ask=ask)


def _as_partial(values: Mapping[str, Computed]) -> dict[str, Computed]:
    """A ratio that leaves out a debt goes by another name, so no saying takes it for the whole."""
    ratios = values.get("ratios") or values.get("partial_ratios")
    return {"burden": values["burden"], "partial_ratios": ratios} if ratios else {}


def _weigh(case: Known) -> Ruling:
    """A debt that is not known counts as none, which can condemn a home but never clear it."""
    deposit, official = case.number("deposit"), case.number("official_price")
    by_official = guarantee.price_from_official(official or 0, case.rules)
    price = case.number("price") or by_official
    if not (deposit and price):
        return Ruling("check_first")
    home_type = str(case.value("home_type"))
    home = guarantee.Home(price, _mortgage(case) or 0, case.number("senior_deposits") or 0)
    insured = home
    if by_official and home_type in _OFFICIALLY_PRICED:
        insured = replace(home, price=by_official)
    shares = case.rules.table("auction.cautious_bid_share")
    bid_share = Fraction(shares.get(home_type, shares["villa"]), 100)
    total, room = deposit + home.senior_debt, guarantee.room_for_deposit(insured, case.rules)
    values: dict[str, Computed] = {
        "worth": f"{'' if case.number('price') else '공시가격으로 추정한 '}집값 {spell_won(price)}",
        "burden": "보증금과 앞선 빚을 합하면" if home.senior_debt else "보증금이",
        "debt_ratio": percent(Fraction(total, price), 1),
        "bid_share": percent(bid_share),
    }
    ratios = f"{values['worth']}의 {values['debt_ratio']}"
    if official:
        ratios += f", 공시가격의 {percent(Fraction(total, official), 1)}"
    values["ratios"] = ratios
    if total <= price * bid_share and deposit <= room:
        if _mortgage(case) is None:
            return Ruling("check_first", values=_as_partial(values))
        return Ruling("within_margin", values=values)
    if deposit <= _paid_first(case, deposit):
        return Ruling("small_deposit", values=values)
    if (prudent := min(int(price * bid_share) - home.senior_debt, room)) > 0:
        values["prudent_deposit"] = prudent
    if total > home.value(case.rules):
        return Ruling("underwater", values=values)
    return Ruling("no_guarantee" if deposit > room else "thin_margin", values=values)


def _mortgage(case: Known) -> int | None:
    if case.flag("signing_mortgage_cleared"):
        return 0
    # Where the two disagree, the amount is the cautious one to believe.
    amount = case.number("mortgage_amount")
    return 0 if amount is None and case.flag("has_mortgage") is False else amount


def _paid_first(case: Known, deposit: int) -> int:
    """By today's table. An older mortgage lowers it, as the saying warns."""
    if places := places_meant(str(case.value("place") or "")):
        return least_protected(deposit, places, case.rules.day, case.rules)
    return case.rules.whole("small_tenant.elsewhere_protected")


def _lacks_seniors(case: Known) -> bool:
    return case.value("home_type") in _WHOLE_BUILDINGS and case.number("senior_deposits") is None


def _unchecked(case: Known) -> str | None:
    home_type = case.value("home_type")
    wanted = {
        "signing_sweetener": home_type == "villa" and case.flag("newly_built"),
        "deposit": True,
        "price": True,
        "official_price": not case.number("price"),
        "mortgage_amount": _mortgage(case) is None,
        "home_type": True,
        "has_seizure": True,
        "has_trust": True,
        "illegal_building": home_type != "apartment",
    }
    return case.first_to_ask(*(name for name, is_wanted in wanted.items() if is_wanted))
