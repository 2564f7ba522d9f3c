"""A shop's 환산보증금, and whether it is under the ceiling above which only part of the act applies."""

from bokdeok.korean.places import Place, places_meant
from bokdeok.matters.ruling import Known
from bokdeok.rules.rulebook import Rulebook

_BANDS = {"seoul", "overcrowded", "metropolitan", "elsewhere"}


def converted_deposit(case: Known) -> int | None:
    deposit, rent = case.number("deposit"), case.number("rent")
    if deposit is None or rent is None:
        return case.number("shop_renewal_converted") or case.number("shop_rent_converted")
    return deposit + rent * case.rules.whole("shop_renewal.rent_multiple")


def is_under_ceiling(case: Known) -> bool | None:
    """None if the sums are not known, or if it depends on where exactly the shop is."""
    converted = converted_deposit(case)
    if converted is None:
        return None
    places = places_meant(str(case.value("place") or ""))
    bands = {band for place in places for band in _bands(place, case.rules)} or _BANDS
    answers = {converted <= case.rules.whole(f"commercial.limit_{band}") for band in bands}
    return answers.pop() if len(answers) == 1 else None


def ask_for_ceiling(case: Known) -> str | None:
    if converted_deposit(case) is not None:
        return case.first_to_ask("place")
    return None if case.unknown & {"deposit", "rent"} else case.first_to_ask("rent", "deposit")


def _bands(place: Place, rules: Rulebook) -> set[str]:
    def is_among(areas: list[str]) -> bool:
        return not place.district.endswith("군") and any(map(place.is_in, areas))

    overcrowded = rules.table("small_tenant.overcrowded_cities")
    if place.province == "서울":
        return {"seoul"}
    if place.province == "부산" or is_among(overcrowded["wholly"]):
        return {"overcrowded"}
    if is_among(rules.table("small_tenant.unresolved_areas")):
        return {"metropolitan", "elsewhere"}
    is_metropolitan = is_among(rules.table("shop_renewal.metropolitan_areas"))
    band = "metropolitan" if is_metropolitan else "elsewhere"
    return {band, "overcrowded"} if is_among(overcrowded["partly"]) else {band}
