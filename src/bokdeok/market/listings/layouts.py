"""Tables of listings: our plain template, and a portal's exports of complexes and of studios."""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any

from bokdeok.market.deals.values import MONTH_NAMES
from bokdeok.market.listings.sheets import keyed
from bokdeok.market.reference.addresses import EITHER, split_address
from bokdeok.market.reference.cells import (
    POSITION_TITLES,
    SPREADSHEET_DAY_ZERO,
    BadRowError,
    Layout,
    Row,
)
from bokdeok.market.reference.store import Record
from bokdeok.storage.tables.reference import listings

_MOST_PRICE, _MOST_RENT, _LEAST_PRICE = 10**11, 10**8, 10**6
_DEALS = {"매매": "sale", "전세": "jeonse", "월세": "wolse", "반전세": "wolse", "단기임대": "wolse"}
_HOME_TYPES = {
    "오피스텔": "officetel",
    "아파트|주상복합": "apartment",
    "빌라|연립|다세대": "villa",
    "다가구": "multi_household",
    "단독|전원주택": "detached",
    # These say how many rooms, not what building.
    "원룸|투룸|쓰리룸|도시형|기타": "",
}
_ROOMS = {"원룸": 1, "방한개": 1, "투룸": 2, "방두개": 2, "쓰리룸": 3, "방세개": 3}
_SHOWN_TAGS = ("융자금없는", "융자금적은", "테라스", "올수리", "복층", "마당", "세대분리")
_ON_OFFER, _GONE = (
    ("", "광고중", "거래가능", "진행중"),
    ("완료", "거래완료", "계약완료", "종료", "삭제"),
)


def _deal(row: Row) -> dict[str, Any]:
    word = row.required("deal").replace(" ", "")
    if word not in _DEALS:
        raise row.refusal("deal", f"{', '.join(_DEALS)} 가운데 하나로 적어 주세요")
    return {"deal": _DEALS[word], "is_short_term": word == "단기임대"}


def _home_type(row: Row) -> str:
    for words, home_type in _HOME_TYPES.items():
        if re.search(words, row.required("home_type")):
            return home_type
    raise row.refusal(
        "home_type", "아파트, 빌라, 오피스텔, 단독, 다가구, 원룸 가운데 하나로 적어 주세요"
    )


def _terms(row: Row, deal: str, price: int | None) -> dict[str, Any]:
    rent = row.won("rent", _MOST_RENT)
    if price is None or (deal != "wolse" and price < _LEAST_PRICE):
        raise BadRowError("매매가나 보증금이 없거나 너무 작습니다. 단위는 만 원입니다")
    if (deal == "wolse") != bool(rent):
        raise BadRowError("매매나 전세인데 월세가 있습니다" if rent else "월세 금액이 없습니다")
    return {"price": price, "rent": rent or None}


def _floor(row: Row) -> str | None:
    """Spreadsheets turn the floor "3/15" into a date, which they then write in many ways."""
    floor = row.text("floor").removesuffix(".0").removesuffix(" 00:00:00")
    if re.fullmatch(r"\d{5}", floor):
        floor = str(SPREADSHEET_DAY_ZERO + timedelta(int(floor)))
    if named := re.fullmatch(r"(\d\d?)-([a-z]{3})(?:-\d+)?|([a-z]{3})-(\d\d?)", floor.lower()):
        month, number = named[2] or named[3], int(named[1] or named[4])
        return f"{MONTH_NAMES.index(month) + 1}/{number}" if month in MONTH_NAMES else floor
    if dated := re.fullmatch(r"(?:(\d{4})[-./년] ?)?(\d\d?)(?:월 ?|[-/]|\. ?)(\d\d?)[일.]?", floor):
        year, level, top = (int(part or 0) for part in dated.groups())
        # With more floors than a month has days, "3/45" became March 1945.
        return f"{level}/{year % 100 if year and top == 1 and (level > 1 or year < 2000) else top}"
    return floor.removesuffix("층") or None


def _rooms(words: str) -> int | None:
    return max((count for word, count in _ROOMS.items() if word in words), default=None)


def _words(text: str) -> list[str]:
    return [word.strip() for word in re.split("[,;|]", text) if word.strip()]


def _plain(row: Row) -> Iterator[Record]:
    address, deal = row.required("address"), _deal(row)
    district, dong, _ = split_address(address)
    if not district and not dong:
        raise row.refusal("address", "시·군·구와 동을 알 수 없습니다")
    state = row.text("state").replace(" ", "")
    if state not in (*_ON_OFFER, *_GONE):
        raise row.refusal("state", "비워 두거나 ‘완료’라고 적어 주세요")
    own = row.won("sale_price" if deal["deal"] == "sale" else "deposit", _MOST_PRICE)
    price = own if own is not None else row.won("price", _MOST_PRICE)
    name, area, floor = (
        row.text("name") or row.required("home_type"),
        row.area("area"),
        _floor(row),
    )
    built = row.count("built", 2100, "년")
    if built and built < 1900:
        raise row.refusal("built", "연도는 네 자리로 적어 주세요")
    listing = {
        "agent": row.text("agent"),
        "number": row.text("id").removesuffix(".0"),
        "name": name,
        "district": district,
        "dong": dong,
        "address": address,
        "home_type": _home_type(row),
        "is_range": False,
        "offers": int(state in _ON_OFFER),
        "area": area,
        "floor": floor,
        "rooms": row.count("rooms", 100, "개") or _rooms(row.text("home_type")),
        "built": built or None,
        "schools": [],
        "features": _words(row.text("features")),
        "seen": row.day("seen"),
        **deal,
        **_terms(row, deal["deal"], price),
        **row.position(),
    }
    yield keyed(listing)


def _each_its_own(records: Sequence[Record]) -> Iterator[Record]:
    """Rows with no number of their own may be different homes that look alike."""
    for index, record in enumerate(records[-1:] if records[0]["number"] else records):
        yield {**record, "key": f"{record['key']} {index}"}


def _from_portal(row: Row) -> dict[str, Any]:
    metres = row.count("station_metres")
    station = re.sub("^(.{2,}?역)(?=.*선$)", r"\1 ", row.text("station"))
    return {
        "name": row.required("name"),
        "district": row.required("district"),
        "dong": row.text("dong"),
        "address": f"{row.text('district')} {row.text('dong')} 부근",
        "home_type": _home_type(row),
        "station": station if station and metres else None,
        "station_metres": metres if station and metres else None,
        "schools": [
            name for it in ("elementary", "middle", "high") for name in _words(row.text(it))
        ],
        "seen": row.day("seen"),
        **row.position(),
    }


def _studio(row: Row) -> Iterator[Record]:
    deal, tags = _deal(row), re.findall(r"[\w]+", row.text("tags"))
    yield {
        "key": f"portal {row.required('id').removesuffix('.0')}",
        "is_range": False,
        "offers": 1,
        "area": row.area("area"),
        "supply_area": row.area("supply_area"),
        "floor": _floor(row),
        "rooms": _rooms(" ".join(tags)) or 1,
        "features": [*_words(row.text("direction")), *(it for it in tags if it in _SHOWN_TAGS)],
        **_from_portal(row),
        **deal,
        # The export puts every deposit under 매매가; its 보증금 is zero from 1,000만 원 up.
        **_terms(row, deal["deal"], row.won("price", _MOST_PRICE)),
    }


def _complex(row: Row) -> Iterator[Record]:
    built = re.match(r"(?:19|20)\d\d", row.text("built").replace(",", ""))
    shared: dict[str, Any] = _from_portal(row) | {
        "is_range": True,
        "is_short_term": False,
        "supply_area": row.area("supply_area"),
        "supply_area_high": row.area("supply_area_high"),
        "built": int(built[0]) if built else None,
        "households": row.count("households") or None,
        "features": [],
    }
    for deal, amount in (("sale", "price"), ("jeonse", "price"), ("wolse", "rent")):
        low, high = (row.won(f"{deal}_{end}", 10**12) or None for end in ("low", "high"))
        yield shared | {
            "key": f"portal complex {row.required('id').removesuffix('.0')} {deal}",
            "deal": deal,
            "offers": (row.count(f"{deal}_offers") or 1) if low else 0,
            amount: low,
            f"{amount}_high": high or low,
        }


def _under_every_name(records: Sequence[Record]) -> Iterator[Record]:
    district, dong = (
        EITHER.join(sorted({record[part] for record in records})) for part in ("district", "dong")
    )
    yield {**records[-1], "district": district, "dong": dong, "address": f"{district} {dong} 부근"}


_PORTAL_TITLES = POSITION_TITLES | {
    "district": "구",
    "dong": "동",
    "station": "지하철역명",
    "station_metres": "지하철_거리_미터",
    "elementary": "초등학교",
    "middle": "중학교",
    "high": "고등학교",
    "seen": "수집시간",
}
_RANGE_TITLES = {
    f"{deal}_{end}": f"{word}_{title}"
    for deal, word in (("sale", "매매"), ("jeonse", "전세"), ("wolse", "월세"))
    for end, title in (("low", "최저가"), ("high", "최고가"))
}

LAYOUTS = (
    Layout(
        "단지별 매물",
        listings,
        _PORTAL_TITLES
        | _RANGE_TITLES
        | {
            "id": "markerId",
            "name": "complexName",
            "home_type": "realEstateTypeName",
            "built": "completionYearMonth",
            "households": "totalHouseholdCount",
            "supply_area": "minArea",
            "supply_area_high": "maxArea",
            "sale_offers": "dealCount",
            "jeonse_offers": "leaseCount",
            "wolse_offers": "rentCount",
        },
        marks=("id", "name"),
        needs=("district", "home_type", *_RANGE_TITLES),
        read=_complex,
        combine=_under_every_name,
        amounts=tuple(_RANGE_TITLES),
        areas=("supply_area", "supply_area_high"),
    ),
    Layout(
        "매물",
        listings,
        _PORTAL_TITLES
        | {
            "id": "atclNo",
            "name": "atclNm",
            "home_type": "atclNm",
            "deal": "tradeTypeName",
            "price": "매매가",
            "rent": "월세",
            "area": "spc2",
            "supply_area": "spc1",
            "floor": "flrInfo",
            "direction": "direction",
            "tags": "tagList",
        },
        marks=("id", "name"),
        needs=("district", "deal", "price", "rent"),
        read=_studio,
        amounts=("price", "rent"),
        areas=("area", "supply_area"),
    ),
    Layout(
        "매물",
        listings,
        POSITION_TITLES
        | {
            "id": "매물번호",
            "agent": "중개사 중개사무소 중개업소 공인중개사",
            "name": "이름 매물명 단지명 건물명",
            "address": "주소 소재지",
            "home_type": "종류 매물종류 주택유형",
            "deal": "거래 거래종류 거래구분 거래유형",
            "price": "가격 금액 매매가/보증금",
            "sale_price": "매매가",
            "deposit": "보증금 전세가",
            "rent": "월세",
            "area": "전용면적 면적",
            "floor": "층",
            "rooms": "방 방수",
            "built": "건축년도 준공년도 준공연도",
            "features": "특징",
            "seen": "확인일 등록일",
            "state": "상태",
        },
        marks=("address", "deal"),
        needs=("home_type",),
        read=_plain,
        combine=_each_its_own,
        amounts=("price", "sale_price", "deposit", "rent"),
        areas=("area",),
    ),
)
