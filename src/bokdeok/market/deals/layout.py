"""Telling which of the ministry's downloads a table is, and what was asked for in it."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date

from bokdeok.core.errors import UnreadableFileError
from bokdeok.market import units
from bokdeok.market.deals import values
from bokdeok.market.tabular import Header, Table, column_key

DAY = ("계약일", "계약일자", "거래일", "거래일자")
MONTH = ("계약년월", "계약연월")
AREA = ("전용면적", "계약면적", "연면적")
LAND = ("대지권면적", "대지면적")
PRICE = ("거래금액",)
DEPOSIT = ("보증금", "보증금액")
RENT = ("월세금", "월세", "월세금액")
CANCELLED = ("해제사유발생일", "해제여부")

_TYPE_WORDS = {
    "apartment": "아파트",
    "villa": "연립|다세대|빌라",
    "officetel": "오피스텔",
    "detached": "단독|다가구",
}
_NOT_HOMES = re.compile("분양권|입주권|토지|상업업무|공장창고")
_NOT_HOME_COLUMNS = ("분양권전매", "분양권/입주권", "지목", "건축물주용도", "용도지역")
_FILTERS = ("읍면동", "단지명", "건물명", "도로명", "면적", "금액선택")
_STAMP_IN_NAME = re.compile(r"실거래가_(20\d{6})\d{6}")


@dataclass(frozen=True)
class Layout:
    header: Header
    # None for land, shops and pre-sale rights, which are not read.
    home_type: str | None
    is_sale: bool
    # What the notice says; a file without one has no period.
    period: tuple[date, date] | None
    is_filtered: bool
    # The site names each file after the moment of the download.
    downloaded: date | None

    def won_per_unit(self, names: tuple[str, ...]) -> int:
        return units.won_per_unit(self.header, self.header.position(*names))

    def square_metres_per_unit(self, names: tuple[str, ...]) -> float:
        return units.square_metres_per_unit(self.header, self.header.position(*names))


def recognise(table: Table) -> Layout | None:
    """None unless the table is one of deals. One that cannot be read is refused with the cause."""
    header = table.find_header("시군구", MONTH + DAY) or table.find_header(MONTH, PRICE + DEPOSIT)
    if header is None:
        _refuse_remains(table)
        return None
    notice = _notice(header)
    title = " ".join(cell for _, cells in header.above for cell in cells if len(cell) < 60)
    kind = notice.get("실거래구분", "")
    is_sale = header.position(*PRICE) is not None
    name = unicodedata.normalize("NFC", table.path.name)
    home_type = None
    if not _NOT_HOMES.search(kind) and header.position(*_NOT_HOME_COLUMNS) is None:
        _require_columns(table, header, is_sale=is_sale)
        home_type = _home_type(table, header, hints=(kind, title, name))
    stamp = _STAMP_IN_NAME.search(name)
    days = [values.whole_day(part.strip()) for part in notice.get("계약일자", "").split("~")]
    return Layout(
        header,
        home_type,
        is_sale,
        period=(days[0], days[1]) if len(days) == 2 and days[0] and days[1] else None,
        is_filtered=any(notice.get(field, "전체") not in ("전체", "") for field in _FILTERS),
        downloaded=values.whole_day(stamp[1]) if stamp else None,
    )


def type_named(text: str) -> str | None:
    named = [home_type for home_type, words in _TYPE_WORDS.items() if re.search(words, text)]
    return named[0] if len(named) == 1 else None


def _notice(header: Header) -> dict[str, str]:
    parts = (cell.partition(":") for _, cells in header.above for cell in cells)
    return {column_key(field): value.strip(' "') for field, colon, value in parts if colon}


def _require_columns(table: Table, header: Header, *, is_sale: bool) -> None:
    needed = [("시군구",), DAY, AREA]
    needed += [] if is_sale else [(*DEPOSIT, *PRICE), RENT]
    days = [header.cell(cells, *DAY) for line, cells in table.head if line > header.line]
    if any(len(day) <= 4 for day in days[:1]):
        needed.append(MONTH)
    if not is_sale and header.position(*DEPOSIT) is None:
        needed = [("거래금액 또는 보증금",)]
    if missing := [names[0] for names in needed if header.position(*names) is None]:
        raise UnreadableFileError(
            f"실거래가 파일에 {', '.join(missing)} 열이 없습니다({header.line}번째 줄). "
            "열을 지우지 않은 파일을 넣어 주세요."
        )


def _home_type(table: Table, header: Header, hints: tuple[str, str, str]) -> str:
    def has(*names: str) -> bool:
        return header.position(*names) is not None

    kind, title, file_name = hints
    cells = (header.cell(cells, "주택유형") for line, cells in table.head if line > header.line)
    if stated := type_named(kind) or next(filter(None, map(type_named, cells)), None):
        return stated
    if has("도로조건", "연면적", "계약면적", "대지면적"):
        return "detached"
    if has("건물명", "대지권면적"):
        return "villa"
    if has("단지명") and has("동", "등기일자"):
        return "apartment"
    if named := type_named(title) or type_named(file_name):
        return named
    # Only an untouched header tells an officetel from an apartment by what it lacks.
    if has("NO") and has("단지명") and (has("매수") or (has("월세금") and has("종전계약월세"))):
        return "officetel"
    raise UnreadableFileError(
        "어느 주택 유형의 거래인지 알 수 없습니다. "
        "파일 이름에 아파트, 연립다세대, 오피스텔, 단독다가구 가운데 하나를 넣어 주세요."
    )


def _refuse_remains(table: Table) -> None:
    """Refuse what was once a download, as the shape of its rows or its notice shows."""
    dated = sum(
        len(cells) >= 7 and any(re.fullmatch(r"20\d\d(0[1-9]|1[0-2])", cell) for cell in cells)
        for _, cells in table.head
    )
    if dated and table.is_garbled:
        raise UnreadableFileError(
            "한글이 모두 깨져 있습니다. 다른 인코딩으로 다시 저장하면서 손상된 것 같습니다. "
            "rt.molit.go.kr에서 다시 내려받아 주세요."
        )
    firsts = [cells[0] for _, cells in table.head]
    has_notice = any(cell.startswith("계약일자 :") for cell in firsts)
    has_terms = any({"중개거래", "직거래", "신규", "갱신"} & set(cells) for _, cells in table.head)
    if has_notice or (dated and has_terms):
        raise UnreadableFileError(
            "실거래가 파일로 보이지만 열 이름(시군구, 계약년월, 계약일 등)이 적힌 줄이 없습니다."
        )
