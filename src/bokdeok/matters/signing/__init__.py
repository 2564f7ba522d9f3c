"""Whether to sign a lease on a home. No verdict calls one safe."""

from dataclasses import replace
from fractions import Fraction

from bokdeok.documents.risk.exposure import least_protected
from bokdeok.korean.places import places_meant
from bokdeok.korean.spelling import percent, spell_won
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease import guarantee

_BARS = ("has_seizure", "in_auction", "has_provisional_registration", "has_lease_registration")
_WHOLE_BUILDINGS = ("multi_household", "detached")
# HUG prices apartments and officetels by the market, and these by their official price.
_OFFICIALLY_PRICED = ("villa", *_WHOLE_BUILDINGS)


def decide(case: Known) -> Ruling:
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
    if case.flag("owner_changed"):
        return Ruling("owner_changing", ask)
    if sums.verdict != "small_deposit" and _lacks_seniors(case):
        return Ruling("seniors_unknown", case.first_to_ask("senior_deposits") or ask)
    if case.flag("signing_proxy"):
        return Ruling("proxy", ask)
    if case.flag("signing_mortgage_cleared"):
        return Ruling("clear_mortgage_first", ask)
    if case.value("signing_stage") == "signed" and sums.verdict != "small_deposit":
        return Ruling("before_balance")
    return replace(sums, ask=ask)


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
    if total <= price * bid_share and deposit <= room:
        is_whole = _mortgage(case) is not None
        return Ruling("within_margin", values=values) if is_whole else Ruling("check_first")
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
