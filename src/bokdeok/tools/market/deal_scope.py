"""From a tool's arguments to the deals that they mean, or to the reason why there are none."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, Literal, Self

from pydantic import Field, JsonValue, model_validator

from bokdeok.core.answer import Input
from bokdeok.korean.spelling import with_particle
from bokdeok.market.analysis.selection import Holding, Selection, gaps, holdings
from bokdeok.market.names import Location, Names
from bokdeok.rules.lease.periods import add_months
from bokdeok.tools.base import Arguments, Resources
from bokdeok.tools.market.deal_wording import (
    DEALS,
    HOME_TYPES,
    HOW_TO_LOAD,
    gap_caveats,
    spell_period,
    spell_size,
    staleness,
)
from bokdeok.tools.report import Report

HomeType = Literal[
    "apartment", "villa", "officetel", "detached", "multi_household", "non_apartment"
]
STORED_TYPES = {
    "multi_household": ("detached",),
    "non_apartment": ("villa", "officetel", "detached"),
}
_MOST_CHOICES = 12


class PlaceArguments(Arguments):
    place: str | None = Field(
        None, max_length=300, description="지역, 단지 이름 또는 주소. 예: 분당구 정자동 파크뷰"
    )
    home_type: HomeType | Literal["non_housing"] | None = Field(
        None, description="집의 종류. 비우면 이름이나 자료로 정합니다"
    )


class DealFilter(PlaceArguments):
    deal: Literal["sale", "jeonse", "wolse", "lease"] | None = Field(
        None, description="매매, 전세, 월세 또는 전월세(lease). 비우면 매매"
    )
    min_area: float | None = Field(None, ge=0, description="전용면적 하한(㎡, 포함)")
    max_area: float | None = Field(None, ge=0, description="전용면적 상한(㎡, 포함)")
    start: date | None = Field(None, description="첫 계약일. 비우면 끝에서 1년 전")
    end: date | None = Field(None, description="끝 계약일. 비우면 자료의 마지막 날")

    @model_validator(mode="after")
    def _is_ordered(self) -> Self:
        if self.start and self.end and self.start > self.end:
            raise ValueError("start가 end보다 늦습니다")
        if (self.min_area or 0) > (self.max_area or float("inf")):
            raise ValueError("min_area가 max_area보다 큽니다")
        return self


class CannotAnswerError(Exception):
    """Carries the fields of the report that says why."""

    def __init__(self, outcome: str, message: str | None = None, **fields: Any) -> None:
        super().__init__(message)
        self.fields = {"outcome": outcome, "message": message, **fields}

    def report(self) -> Report:
        return Report.model_validate(self.fields)


@dataclass(frozen=True)
class Scope:
    selection: Selection
    held: list[Holding]
    # "경기 성남시 분당구 정자동 아파트"
    title: str
    inputs: list[Input]
    caveats: list[str]

    @property
    def gaps(self) -> dict[date, str]:
        return gaps(self.held, self.selection)

    @property
    def period(self) -> str:
        return spell_period(self.selection.start, self.selection.end)


def locate(arguments: PlaceArguments, resources: Resources) -> tuple[list[Location], list[str]]:
    """The places meant, and a caveat if a building's name had to be dropped."""
    if arguments.home_type == "non_housing":
        raise CannotAnswerError(
            "unavailable", "상가와 토지의 실거래가는 다루지 않습니다. 주택만 조회할 수 있습니다."
        )
    names = resources.open(Names)
    found = names.resolve_each(arguments.place or "", home_type=arguments.home_type)
    if found.choices:
        more = len(found.choices) > _MOST_CHOICES
        labels = [choice.label for choice in found.choices[:_MOST_CHOICES]]
        raise CannotAnswerError(
            "needs_input",
            missing="place",
            question=f"‘{arguments.place}’에 맞는 곳이 {len(found.choices):,}곳입니다. 어느 곳인가요?"
            + " 아래에 없으면 동 이름이나 지번을 함께 알려 주세요." * more,
            choices=labels,
            lists={"후보": labels},
        )
    loaded = names.loaded_districts()
    if not found.locations and not loaded:
        raise CannotAnswerError(
            "unavailable",
            "아직 불러온 실거래 자료가 없어 시세를 말씀드릴 수 없습니다.",
            steps=HOW_TO_LOAD,
        )
    if not found.locations:
        unknown = f"불러온 실거래 자료에서 ‘{arguments.place}’에 맞는 곳을 찾지 못했습니다."
        raise CannotAnswerError(
            "needs_input",
            unknown if arguments.place else None,
            missing="place",
            question="어느 곳인가요? 시·군·구와 동, 또는 단지 이름이나 지번 주소를 알려 주세요.",
            notes=[f"자료가 있는 지역: {_listed(loaded)}"],
        )
    caveat = f"‘{found.unknown}’의 거래는 불러온 자료에 없어, 그 지역 전체를 기준으로 답했습니다."
    return list(found.locations), [caveat] * bool(found.unknown)


def holdings_of(location: Location, as_of: date, resources: Resources) -> list[Holding]:
    if held := holdings(resources.database, location, as_of):
        return held
    loaded = resources.open(Names).loaded_districts()
    if not set(loaded).isdisjoint(location.districts):
        raise CannotAnswerError(
            "unavailable",
            f"{location.label}의 자료는 모두 기준일({as_of}) 뒤의 거래입니다.",
            steps=HOW_TO_LOAD,
        )
    raise CannotAnswerError(
        "unavailable",
        f"{location.label}의 실거래 자료를 아직 불러오지 않아 시세를 말씀드릴 수 없습니다.",
        steps=HOW_TO_LOAD,
        notes=[f"자료가 있는 지역: {_listed(loaded)}"] * bool(loaded),
        context=context_of(location),
    )


def of_kind(held: list[Holding], location: Location, home_type: str, deal: str) -> list[Holding]:
    types = STORED_TYPES.get(home_type, (home_type,))
    if its := [h for h in held if h.home_type in types and h.deal == deal]:
        return its
    kinds = sorted({f"{HOME_TYPES[h.home_type]} {DEALS[h.deal]}" for h in held})
    raise CannotAnswerError(
        "unavailable",
        f"{location.label}의 {HOME_TYPES[home_type]} {DEALS[deal]} 자료는 아직 불러오지 않았습니다.",
        steps=HOW_TO_LOAD,
        notes=[f"이 지역에 있는 자료: {', '.join(kinds)}"],
        context=context_of(location),
    )


def scope_of(location: Location, arguments: DealFilter, resources: Resources) -> Scope:
    held = holdings_of(location, arguments.as_of, resources)
    home_type = type_of(location, arguments.home_type, held)
    is_let = arguments.deal == "lease" or all(h.deal != "sale" for h in held)
    deal = arguments.deal if arguments.deal in DEALS else "jeonse" if is_let else "sale"
    its = of_kind(held, location, home_type, deal)
    first, last = min(h.covers_from for h in its), max(h.covers_through for h in its)
    end = min(arguments.end or last, arguments.as_of)
    start = arguments.start or max(first, add_months(end, -12) + timedelta(1))
    kind = f"{location.label} {HOME_TYPES[home_type]}"
    if start > min(last, end) or end < first:
        raise CannotAnswerError(
            "unavailable",
            f"말씀하신 기간의 {kind} {DEALS[deal]} 자료가 없습니다. 불러온 자료는 {spell_period(first, last)}의 거래입니다.",
            steps=HOW_TO_LOAD,
            context=context_of(location),
        )
    types = STORED_TYPES.get(home_type, (home_type,))
    selection = Selection(location, types, deal, start, end, arguments.min_area, arguments.max_area)
    size = spell_size(arguments.min_area, arguments.max_area)
    inputs = [
        used("place", "지역", location.label),
        used(
            "home_type",
            "집의 종류",
            home_type,
            is_assumed=not arguments.home_type and not location.buildings,
        ),
        used("deal", "거래 종류", deal, is_assumed=not arguments.deal),
        used(
            "period",
            "계약일",
            spell_period(start, end),
            is_assumed=not (arguments.start or arguments.end),
        ),
        *([used("size", "전용면적", size)] if size else []),
    ]
    caveats = gap_caveats(gaps(held, selection))
    if not arguments.end:
        caveats[:0] = staleness(last, arguments.as_of)
    present = sorted({holding.district for holding in its})
    if len(present) < len(location.districts):
        caveats.insert(
            0, f"{location.label} 가운데 자료가 있는 곳만 집계했습니다: {_listed(present)}."
        )
    title = location.label if location.names else kind
    return Scope(selection, held, f"{title} 전용 {size}" if size else title, inputs, caveats)


def type_of(location: Location, stated: str | None, held: list[Holding]) -> str:
    """A building's own type wins, since people call an officetel or a 연립 an apartment."""
    own = sorted({building.home_type for building in location.buildings})
    if own:
        return next((t for t in own if t in STORED_TYPES.get(stated or "", (stated,))), own[0])
    counts = Counter[str]()
    for holding in held:
        counts[holding.home_type] += holding.deal_count
    return stated or ("apartment" if counts["apartment"] else counts.most_common(1)[0][0])


def used(name: str, label: str, value: str | int | float, *, is_assumed: bool = False) -> Input:
    return Input(
        name=name, label=label, value=value, origin="assumption" if is_assumed else "message"
    )


def context_of(location: Location) -> dict[str, JsonValue]:
    return {"districts": list(location.districts[:50])}


def data_stamp(resources: Resources) -> str:
    return resources.open(Names).stamp()


def nothing_found(scope: Scope) -> CannotAnswerError:
    subject = with_particle(f"{scope.title} {DEALS[scope.selection.deal]}", "은", "는")
    return CannotAnswerError(
        "empty",
        f"불러온 자료에서 {subject} {scope.period}에 한 건도 없습니다. 기간이나 면적, 지역을 넓혀서 물어보세요.",
        figures=[{"name": "deal_count", "label": "거래 건수", "value": 0, "unit": "건"}],
        inputs=scope.inputs,
        caveats=scope.caveats,
        context=context_of(scope.selection.location),
    )


def _listed(districts: list[str]) -> str:
    return ", ".join(districts[:5]) + (f" 등 {len(districts)}곳" if len(districts) > 5 else "")
