"""The ministry's API datasets, and their items as deals."""

from typing import NamedTuple

from bokdeok.market.deals import values
from bokdeok.market.deals.model import HOME_TYPES, Deal
from bokdeok.market.deals.values import BadValueError
from bokdeok.market.units import MANWON
from bokdeok.sources.rtms import Item


class Kind(NamedTuple):
    # What `--only` calls it.
    name: str
    home_type: str
    # The best first; each needs its own application at data.go.kr.
    datasets: tuple[str, ...]

    @property
    def deals(self) -> tuple[str, ...]:
        return ("sale",) if self.name.endswith("sale") else ("jeonse", "wolse")

    @property
    def label(self) -> str:
        return f"{HOME_TYPES[self.home_type]} {'매매' if 'sale' in self.deals else '전월세'}"


KINDS = (
    # Only the detailed dataset has road addresses.
    Kind("apartment-sale", "apartment", ("AptTradeDev", "AptTrade")),
    Kind("apartment-rent", "apartment", ("AptRent",)),
    Kind("villa-sale", "villa", ("RHTrade",)),
    Kind("villa-rent", "villa", ("RHRent",)),
    Kind("officetel-sale", "officetel", ("OffiTrade",)),
    Kind("officetel-rent", "officetel", ("OffiRent",)),
    Kind("detached-sale", "detached", ("SHTrade",)),
    Kind("detached-rent", "detached", ("SHRent",)),
)


def read_item(item: Item, kind: Kind) -> tuple[str, Deal]:
    """sale, jeonse or wolse, and the deal. Raises `BadValueError`."""

    def field(*names: str) -> str:
        return next(filter(None, (values.text(item.get(name, "")) for name in names)), "")

    if "sale" in kind.deals:
        deal, price, rent = "sale", values.won(field("dealamount"), MANWON, "거래금액"), 0
    else:
        price = values.won(field("deposit"), MANWON, "보증금")
        rent = values.won(field("monthlyrent"), MANWON, "월세")
        deal = "wolse" if rent else "jeonse"
    if not (price or rent):
        raise BadValueError("금액이 0입니다")
    day = values.contract_day(f"{field('dealyear')}-{field('dealmonth')}", field("dealday"))
    return deal, Deal(
        dong=field("umdnm"),
        contract_date=day.isoformat(),
        price=price,
        rent=rent,
        area=values.area(field("excluusear", "totalfloorar")),
        lot=values.lot(field("jibun")),
        floor=values.floor(field("floor")),
        is_renewal=values.is_renewal(field("contracttype")),
        name=field("aptnm", "mhousenm", "offinm"),
        road_address=_road_address(field("roadnm"), field("roadnmbonbun"), field("roadnmbubun")),
        block=field("aptdong"),
        subtype=values.subtype(field("housetype")),
        land_area=values.land_area(field("landar", "plottagear")),
        built=values.year_built(field("buildyear")),
        is_direct=values.is_direct(field("dealinggbn")),
        cancelled=values.is_cancelled(field("cdealtype", "cdealday")),
    )


def _road_address(road: str, main: str, sub: str) -> str:
    """Leases have the building's number in the road's name already."""
    return f"{road} {values.lot('', main, sub)}".strip() if road and " " not in road else road
