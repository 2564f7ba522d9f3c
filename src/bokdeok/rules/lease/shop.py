"""A shop's own rules: its window for renewal, and the ceiling above which only part of its act applies."""

from datetime import date

from bokdeok.korean.places import Place, places_meant
from bokdeok.rules.lease.periods import add_months
from bokdeok.rules.lease.renewal import Window
from bokdeok.rules.rulebook import Rulebook

_BANDS = {"seoul", "overcrowded", "metropolitan", "elsewhere"}


def shop_window(lease_end: date, rules: Rulebook) -> Window:
    return Window(
        add_months(lease_end, -rules.whole("shop_renewal.window_opens")),
        add_months(lease_end, -rules.whole("shop_renewal.window_closes")),
    )


def converted(deposit: int | None, rent: int | None, rules: Rulebook) -> int | None:
    """The 환산보증금. A rent that is not known is not a rent of nothing."""
    if deposit is None or rent is None:
        return None
    return deposit + rent * rules.whole("shop_renewal.rent_multiple")


def is_within_ceiling(amount: int | None, where: str, rules: Rulebook) -> bool | None:
    """None if the 환산보증금 is not known, or if it depends on where exactly the shop is."""
    if amount is None:
        return None
    bands = {band for place in places_meant(where) for band in _bands(place, rules)} or _BANDS
    answers = {amount <= rules.whole(f"commercial.limit_{band}") for band in bands}
    return answers.pop() if len(answers) == 1 else None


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
