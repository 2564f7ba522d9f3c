"""A lot's register as a report: the buildings, one unit in them, and the official price."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from bokdeok.core.answer import Figure
from bokdeok.core.errors import UnavailableError
from bokdeok.korean.spelling import spell_date, spell_won
from bokdeok.market import buildings as registers
from bokdeok.market.buildings import Records, Register, Space
from bokdeok.sources.building_hub import Operation
from bokdeok.tools.market.homes import building_wording as wording
from bokdeok.tools.report import Report

READ_THE_ORIGINAL = "위반건축물 표시는 정부24(gov.kr)나 세움터(eais.go.kr)에서 건축물대장을 직접 열람해 첫 장에서 확인하세요."
LOOK_UP_THE_PRICE = (
    "공시가격은 부동산공시가격 알리미(realtyprice.kr)에서 동과 호를 넣어 확인할 수 있습니다."
)
# Up to this many homes, the prices take only a few calls.
_SMALL_BUILDING = 50
_SUBJECTS: dict[Operation, str] = {
    "title": "표제부",
    "floors": "층별 용도",
    "units": "호실 목록",
    "prices": "공시가격",
}


@dataclass
class RegisterReading:
    register: Register
    as_of: date
    sentences: list[str] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)

    def report(self, block: str | None, unit: str | None, *, wants_price: bool) -> Report:
        """Raises UnavailableError if not even the title sheet can be had."""
        lot, titles = self.register.lot, self._noted("title", self.register.records("title"))
        if not all(registers.is_on_lot(item, lot) for item in titles.items):
            raise UnavailableError("건축HUB에서 요청과 다른 지번의 자료를 보냈습니다.")
        if not (buildings := registers.main_buildings(titles.items)):
            return self._no_building(titles)
        buildings = [
            it for it in buildings if block and _is_number(it.block or it.name, block)
        ] or buildings
        self.sentences += wording.summary(buildings[0].address or str(lot), buildings, self.as_of)
        self.figures += wording.figures(buildings, self.as_of)

        is_divided = any(it.is_divided for it in buildings)
        space = self._unit(block, unit) if unit and is_divided else None
        if unit and not is_divided:
            self.sentences.append(f"일반건축물이어서 {unit}호만의 대장은 따로 없습니다.")
        floors = self._optional("floors") if wording.has_shops(buildings) and not space else None
        homes = sum(it.households + it.families for it in buildings)
        is_priced = any(it.has_housing for it in buildings) and (space or homes <= _SMALL_BUILDING)
        if wants_price or is_priced:
            self._price(space, is_divided=is_divided, leads=wants_price)
        self.sentences.append("위반건축물인지는 이 자료에 나오지 않아 알 수 없습니다.")
        by_floor = registers.spaces(floors.items, lot) if floors else []
        return Report(
            outcome="found",
            message=" ".join(self.sentences),
            figures=self.figures,
            findings=list(wording.findings(buildings, by_floor, space)),
            tables=[table for table in [wording.table(buildings)] if len(table) > 1],
            steps=[READ_THE_ORIGINAL, *([LOOK_UP_THE_PRICE] if wants_price else [])],
            notes=["국토교통부 건축HUB의 자료이며 발급받은 대장을 대신하지 않습니다."],
            caveats=self.caveats,
            context={"place": str(lot)},
        )

    def _no_building(self, titles: Records) -> Report:
        lot = self.register.lot
        found = (
            "에서는 부속건축물만 조회되고 주건축물은 나오지 않았습니다"
            if titles.items
            else "의 건축물대장은 조회되지 않았습니다"
        )
        return Report(
            outcome="empty",
            message=f"{lot}번지{found}. 지번이 다르거나, 여러 필지에 걸친 건물의 대표 지번이 아니거나, "
            "아직 대장에 오르지 않았거나, 행정구역 코드가 바뀐 곳일 수 있습니다.",
            steps=[
                "등기부등본에 적힌 지번으로 다시 물어보시거나, 정부24(gov.kr)에서 도로명주소로 열람해 보세요."
            ],
            caveats=self.caveats,
        )

    def _unit(self, block: str | None, unit: str) -> Space | None:
        if (records := self._optional("units")) is None:
            return None
        spaces = registers.spaces(records.items, self.register.lot)
        same = [
            it
            for it in spaces
            if _is_number(it.unit, unit)
            and (not block or not it.block or _is_number(it.block, block))
        ]
        name = f"{block}동 {unit}호" if block else f"{unit}호"
        if len({(it.id, it.block) for it in same}) > 1:
            self.sentences.append(f"{name}가 여러 동에 있습니다. 몇 동인지 알려 주세요.")
            return None
        if not same:
            is_certain = records.is_complete and spaces
            self.sentences.append(
                f"대장에서 {name}를 찾지 못했습니다."
                + " 문에 붙은 호수가 대장과 다르면 전입신고를 해도 대항력을 얻지 못할 수 있으니 꼭 확인하세요."
                * bool(is_certain)
            )
            return None
        # A unit on two floors has a row for each.
        area, uses = round(sum(it.area for it in same), 2), dict.fromkeys(it.use for it in same)
        space = same[0]._replace(area=area, use=", ".join(uses))
        self.sentences.append(
            f"{name}는 {space.floor}, 전용 {area:g}㎡이고 용도는 {space.use}입니다."
        )
        self.figures.append(Figure(name="area_m2", label="전용면적", value=area, unit="㎡"))
        return space

    def _price(self, space: Space | None, *, is_divided: bool, leads: bool) -> None:
        records = self._optional("prices")
        prices = (
            registers.official_prices(records.items, self.register.lot, self.as_of)
            if records
            else []
        )
        own = [it for it in prices if space and space.id and it.id == space.id]
        if records is None or not prices:
            if leads:
                self.sentences.insert(
                    0,
                    "공시가격은 조회하지 못했습니다."
                    if records is None
                    else "대장 자료에는 이 건물의 공시가격이 없습니다.",
                )
            return
        latest = [it.won for it in own or prices if it.day == (own or prices)[0].day]
        day = f"{spell_date((own or prices)[0].day)} 기준"
        if own or (not is_divided and len(latest) == 1):
            sentence = f"{'이 호실의' if own else '건물 전체의'} 공시가격은 {day} {spell_won(latest[0])}입니다."
            self.figures.append(
                Figure(name="official_price", label=f"공시가격({day})", value=latest[0], unit="원")
            )
        else:
            span = "~".join(map(spell_won, dict.fromkeys((min(latest), max(latest)))))
            hint = (
                "어느 호실의 값인지는 가려내지 못했습니다."
                if space
                else "동과 호를 알려 주시면 그 호실의 값을 찾습니다."
            )
            sentence = f"조회된 {len(latest):,}개 호실의 공시가격은 {day} {span}입니다. {hint}"
        if (own or prices)[0].day.year < self.as_of.year - (self.as_of.month < 5):
            self.caveats.append(
                "조회된 공시가격은 올해 것이 아닙니다. 최신 값은 부동산공시가격 알리미에서 확인하세요."
            )
        self.sentences.insert(0 if leads else len(self.sentences), sentence)

    def _optional(self, operation: Operation) -> Records | None:
        try:
            return self._noted(operation, self.register.records(operation))
        except UnavailableError as error:
            self.caveats.append(f"{_SUBJECTS[operation]} 조회에 실패했습니다. {error}")
            return None

    def _noted(self, operation: Operation, records: Records) -> Records:
        if records.failure:
            day = spell_date(records.fetched_at.date())
            note = f"{day}에 저장해 둔 자료여서 그 뒤 바뀌었을 수 있습니다. {records.failure}"
            self.caveats += [note] * (note not in self.caveats)
        if not records.is_complete:
            self.caveats.append(
                f"{_SUBJECTS[operation]} 자료는 일부({len(records.items):,}건)만 받았습니다."
            )
        return records


def _is_number(written: str, wanted: str) -> bool:
    """ "제103호" is 103, and "한양아파트 제21동" is 21."""
    words: Sequence[str] = re.sub("[제호동]", "", written).upper().split()
    return bool(words) and words[-1].lstrip("0") == wanted.upper().lstrip("0")
