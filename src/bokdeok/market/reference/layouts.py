"""The public tables of schools, stations, parks, complexes and 법정동 codes."""

import re
from collections.abc import Iterator
from contextlib import suppress

from bokdeok.market.reference.addresses import split_address
from bokdeok.market.reference.cells import POSITION_TITLES, BadRowError, Column, Layout, Row
from bokdeok.market.reference.store import Record
from bokdeok.market.tabular import Table
from bokdeok.storage.tables.reference import complexes, facilities, legal_dongs

_POSITION = tuple(POSITION_TITLES)
_ADDRESS = "소재지지번주소 지번주소 주소 소재지도로명주소 역사도로명주소 도로명주소"
# The rest of an estate's address is free text, which often holds its lot and often does not.
_LOT_IN_REST = re.compile(r"(?:^|[동가리] ?)(산? ?\d{1,4}(?:-\d{1,4})?) ?(?:번지|$|(?= ))")
_PARK_EXTRACT = {
    "kind": "구분",
    "name": "공원명",
    "address": "주소",
    "latitude": "위도",
    "longitude": "경도",
    "area": "면적",
    "telephone": "전화번호",
    "detail": "공원구분",
}


def park_extract(table: Table) -> tuple[Layout, dict[str, Column], int] | None:
    """The layout, columns and first line of an extract of parks that circulates with no header."""
    lines = [
        line
        for line, cells in table.head
        if cells[0] == "공원" and len(cells) >= len(_PARK_EXTRACT)
    ]
    if not lines or len(lines) < len(table.head) / 2:
        return None
    columns = {name: Column(at, title) for at, (name, title) in enumerate(_PARK_EXTRACT.items())}
    return _PARKS, columns, lines[0]


def station_name(name: str) -> str:
    """ "강변(동서울터미널)" is 강변역."""
    return re.sub(r" ?\(.*?\)", "", name).removesuffix("역") + "역"


def _facility(row: Row, kind: str, name: str) -> Record:
    if not (position := row.position()):
        raise BadRowError("위도와 경도가 없습니다")
    detail, address = row.text("detail"), row.text("address")
    # A station keeps its key when its position is corrected; parks share names within a town.
    digits = 1 if kind == "station" else 3
    where = " ".join(f"{degrees:.{digits}f}" for degrees in position.values())
    key = f"{kind} {row.text('id') or f'{name} {detail} {where}'}"
    return {"key": key, "kind": kind, "name": name, "detail": detail, "address": address} | position


def _school(row: Row) -> Iterator[Record]:
    if row.text("state") not in ("폐교", "휴교"):
        name = row.required("name")
        level = re.search("초등학교|중학교|고등학교", row.text("detail") or name)
        yield {
            **_facility(row, "school", name),
            "detail": level[0] if level else row.text("detail"),
        }


def _station(row: Row) -> Iterator[Record]:
    line = re.sub(r" ?\(.*?\)", "", row.text("detail"))
    record = _facility(row, "station", station_name(row.required("name")))
    yield {**record, "detail": f"{line}호선" if line.isdecimal() else line}


def _park(row: Row) -> Iterator[Record]:
    name = row.required("name")
    # Two-letter names are spaced out to fill a column: "배  꽃".
    name = name.replace(" ", "") if len(name) == 3 else name
    yield _facility(row, "park", name if re.search("공원|원$|숲|광장", name) else f"{name}공원")


def _complex(row: Row) -> Iterator[Record]:
    name = row.required("name")
    if row.text("dong"):
        district, dong = f"{row.text('province')} {row.text('district')}".strip(), row.text("dong")
        found = _LOT_IN_REST.search(row.text("rest"))
        lot = found[1].replace(" ", "") if found else ""
    else:
        district, dong, lot = split_address(row.text("address") or row.text("road_address"))
    if not district and not dong:
        raise BadRowError("주소가 없습니다")
    position = {}
    # An estate is worth having without its position.
    with suppress(BadRowError):
        position = row.position()
    yield {
        "key": row.text("id") or f"{district} {dong} {name}",
        "name": name,
        "district": district,
        "dong": dong,
        "lot": lot,
        "road_address": row.text("road_address"),
        "households": row.count("households") or None,
        "buildings": row.count("buildings") or None,
        "parking": row.count("parking") or None,
        "approved": row.day("approved"),
    } | position


def _legal_dong(row: Row) -> Iterator[Record]:
    code, name = row.required("code").removesuffix(".0").replace(",", ""), row.required("name")
    if not re.fullmatch("[0-9]{10}", code):
        raise row.refusal("code", "열 자리 숫자가 아닙니다")
    if row.text("state") not in ("존재", "현존", "폐지", ""):
        raise row.refusal("state", "존재나 폐지가 아닙니다")
    is_current = row.text("state") != "폐지"
    yield {"key": code, "name": name, "last_word": name.split()[-1], "is_current": is_current}


_COMPLEX_TITLES = POSITION_TITLES | {
    "id": "k-아파트코드 단지코드",
    "name": "k-아파트명 단지명 아파트명",
    "province": "주소(시도)k-apt주소split 시도",
    "district": "주소(시군구) 시군구",
    "dong": "주소(읍면동) 동리 읍면동",
    "rest": "나머지주소 번지",
    "address": "법정동주소 지번주소 소재지 주소",
    "road_address": "kapt도로명주소 도로명주소",
    "households": "k-전체세대수 세대수",
    "buildings": "k-전체동수 동수",
    "parking": "주차대수 총주차대수",
    "approved": "k-사용검사일-사용승인일 사용승인일",
}
_FACILITY_TITLES = POSITION_TITLES | {"address": _ADDRESS}
_PARKS = Layout(
    "공원",
    facilities,
    _FACILITY_TITLES | {"name": "공원명", "detail": "공원구분"},
    marks=("name",),
    needs=_POSITION,
    read=_park,
)

LAYOUTS = (
    Layout(
        "학교",
        facilities,
        _FACILITY_TITLES
        | {"id": "학교id", "name": "학교명", "detail": "학교급구분 학교급", "state": "운영상태"},
        marks=("name",),
        needs=_POSITION,
        read=_school,
    ),
    Layout(
        "역",
        facilities,
        _FACILITY_TITLES | {"name": "지하철역 역사명 역명 역이름", "detail": "호선 노선명 노선"},
        marks=("name",),
        needs=_POSITION,
        read=_station,
    ),
    _PARKS,
    Layout(
        "아파트 단지",
        complexes,
        _COMPLEX_TITLES,
        marks=("name", "households"),
        needs=(),
        read=_complex,
    ),
    Layout(
        "법정동 코드",
        legal_dongs,
        {"code": "법정동코드", "name": "법정동명", "state": "폐지여부"},
        marks=("code", "name", "state"),
        needs=(),
        read=_legal_dong,
    ),
)
