"""What the building register says of a lot: asked live, or else as it last answered."""

import re
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Literal, NamedTuple

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.core.errors import UnavailableError
from bokdeok.core.settings import Settings
from bokdeok.sources import building_hub
from bokdeok.sources.building_hub import Item, Lot, Operation
from bokdeok.storage.database import Database
from bokdeok.storage.tables.reference import building_records

NO_KEY = "건축HUB 인증키(BOKDEOK_DATA_GO_KR_API_KEY)가 설정되어 있지 않습니다."
# An estate's units and prices take dozens of calls, and seldom change.
_LONG_LISTS, _LONG_LISTS_LAST = ("units", "prices"), timedelta(days=1)
_SECONDS_TO_ANSWER = 9
_NOT_HOUSING = re.compile("근린생활|근생|숙박|고시원|사무소|소매점|음식점|학원|공장|창고")

Kind = Literal["다가구주택", "다중주택", "단독주택", "다세대주택", "연립주택", "아파트", "오피스텔"]
_KINDS: dict[str, Kind] = {
    "다가구": "다가구주택",
    "다중주택": "다중주택",
    "다세대": "다세대주택",
    "연립": "연립주택",
    "아파트": "아파트",
    "오피스텔": "오피스텔",
}


class Records(NamedTuple):
    items: list[Item]
    fetched_at: datetime
    is_complete: bool = True
    # Why a stored reply stands in for a live one.
    failure: str | None = None


class Building(NamedTuple):
    address: str
    road_address: str
    name: str
    block: str
    main_use: str
    other_uses: str
    # 집합건물, whose units are owned one by one; None if the reply does not say.
    is_divided: bool | None
    # 세대, 가구 and 호
    households: int
    families: int
    units: int
    floors: int
    basements: int
    floor_area: float
    land_area: float
    structure: str
    parking: int
    lifts: int
    approved: date | None

    @property
    def uses(self) -> str:
        return f"{self.main_use} {self.other_uses}"

    @property
    def kind(self) -> Kind | None:
        """As the register words it."""
        named = next((kind for word, kind in _KINDS.items() if word in self.uses), None)
        is_plain_house = "단독주택" in self.uses and self.families <= 1
        return named or ("단독주택" if is_plain_house else None)

    @property
    def has_housing(self) -> bool:
        is_named = re.search("주택|아파트|다가구|다세대|연립", self.uses)
        return bool(is_named or self.households or self.families)


class Space(NamedTuple):
    """A floor, or a unit's own part."""

    id: str
    block: str
    unit: str
    floor: str
    use: str
    area: float

    @property
    def is_not_housing(self) -> bool:
        return _NOT_HOUSING.search(self.use) is not None


class OfficialPrice(NamedTuple):
    id: str
    day: date
    won: int


class Register:
    """The look-ups for one answer, which share its time."""

    def __init__(self, database: Database, settings: Settings, lot: Lot) -> None:
        self._database, self._settings, self.lot = database, settings, lot
        self._deadline = time.monotonic() + _SECONDS_TO_ANSWER

    def records(self, operation: Operation) -> Records:
        """Raises UnavailableError when there is neither a live nor a stored reply."""
        stored, secret = self._stored(operation), self._settings.data_go_kr_api_key
        if (
            stored
            and operation in _LONG_LISTS
            and clock.now() - stored.fetched_at < _LONG_LISTS_LAST
        ):
            return stored
        try:
            if not (key := secret and secret.get_secret_value().strip()):
                raise UnavailableError(NO_KEY)
            url = self._settings.building_api_url
            items, is_complete = building_hub.fetch(
                url, str(key), operation, self.lot, self._deadline
            )
        except UnavailableError as error:
            if stored:
                return stored._replace(failure=str(error))
            raise
        if not is_complete and stored:
            return stored._replace(failure=f"{building_hub.SERVICE}에서 자료를 다 받지 못했습니다.")
        if is_complete and (items or stored):
            store_records(self._database, self.lot, operation, items)
        return Records(items, clock.now(), is_complete)

    def _stored(self, operation: Operation) -> Records | None:
        with self._database.read() as connection:
            query = sa.select(building_records).filter_by(key=_key(self.lot, operation))
            row = connection.execute(query).mappings().first()
        return Records(row["items"], row["fetched_at"]) if row else None


def store_records(
    database: Database, lot: Lot, operation: Operation, items: Sequence[Item]
) -> None:
    """Keep a whole reply, for when the service is down or there is no key."""
    key = _key(lot, operation)
    record = {"key": key, "address": str(lot), "items": list(items), "fetched_at": clock.now()}
    with database.write() as connection:
        connection.execute(building_records.delete().filter_by(key=key))
        connection.execute(building_records.insert(), record)


def main_buildings(titles: Iterable[Item]) -> list[Building]:
    """Those with the most homes first. Sheds and guard houses are left out."""
    found = [_building(it) for it in titles if it.get("mainAtchGbCdNm") != "부속건축물"]
    return sorted(found, key=lambda it: (-it.households - it.families, -it.floor_area))


def spaces(items: Iterable[Item], lot: Lot) -> list[Space]:
    return [
        Space(
            it.get("mgmBldrgstPk", ""),
            it.get("dongNm", ""),
            it.get("hoNm", ""),
            _floor(it),
            _both_uses(it),
            _number(it, "area"),
        )
        for it in _on_lot(items, lot)
        if "flrNoNm" in it and it.get("exposPubuseGbCdNm") != "공용"
    ]


def official_prices(items: Iterable[Item], lot: Lot, as_of: date) -> list[OfficialPrice]:
    """Newest first."""
    prices = {
        OfficialPrice(it.get("mgmBldrgstPk", ""), day, won)
        for it in _on_lot(items, lot)
        if (day := _day(it, "stdDay")) and day <= as_of and (won := int(_number(it, "hsprc")))
    }
    return sorted(prices, key=lambda price: (price.day, price.won), reverse=True)


def is_on_lot(item: Item, lot: Lot) -> bool:
    """By its number alone, since a district's code may have changed."""
    return all(item[name].zfill(4) == lot.query()[name] for name in ("bun", "ji") if name in item)


def _on_lot(items: Iterable[Item], lot: Lot) -> list[Item]:
    return [item for item in items if is_on_lot(item, lot)]


def _key(lot: Lot, operation: Operation) -> str:
    return f"{lot.code} {lot.number} {operation}"


def _building(item: Item) -> Building:
    def count(*names: str) -> int:
        return sum(int(_number(item, name)) for name in names)

    return Building(
        address=item.get("platPlc", "").removesuffix("번지"),
        road_address=item.get("newPlatPlc", ""),
        name=item.get("bldNm", ""),
        block=item.get("dongNm", ""),
        main_use=item.get("mainPurpsCdNm", ""),
        other_uses=item.get("etcPurps", ""),
        is_divided={"집합": True, "일반": False}.get(item.get("regstrGbCdNm", "")),
        households=count("hhldCnt"),
        families=count("fmlyCnt"),
        units=count("hoCnt"),
        floors=count("grndFlrCnt"),
        basements=count("ugrndFlrCnt"),
        floor_area=_number(item, "totArea"),
        land_area=_number(item, "platArea"),
        structure=item.get("strctCdNm", ""),
        parking=count("indrMechUtcnt", "oudrMechUtcnt", "indrAutoUtcnt", "oudrAutoUtcnt"),
        lifts=count("rideUseElvtCnt", "emgenUseElvtCnt"),
        approved=_day(item, "useAprDay"),
    )


def _floor(item: Item) -> str:
    name, level = item["flrNoNm"], item.get("flrGbCdNm", "")
    return f"{level} {name}" if level in ("지하", "옥탑") and name[0].isdigit() else name


def _both_uses(item: Item) -> str:
    main, other = item.get("mainPurpsCdNm", ""), item.get("etcPurps", "")
    return other if main in other else main if other in main else f"{main}({other})"


def _number(item: Item, name: str) -> float:
    text = item.get(name, "").replace(",", "")
    return float(text) if re.fullmatch(r"\d{1,15}(?:\.\d+)?", text) else 0


def _day(item: Item, name: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(item.get(name, ""))
    return None
