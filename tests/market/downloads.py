"""Small files in the layout of the ministry's downloads, and ways to read back what was stored."""

import csv
import io

import sqlalchemy as sa

from bokdeok.storage.tables.deals import deals

PLACE = "경기도 성남시 분당구 정자동"
SALE = (
    "NO,시군구,번지,본번,부번,단지명,전용면적(㎡),계약년월,계약일,거래금액"
    "(만원),동,층,매수자,매도자,건축년도,도로명,해제사유발생일,거래유형"
)
RENT = (
    "NO,시군구,번지,본번,부번,단지명,전월세구분,전용면적(㎡),계약년월,계약일,보증금"
    "(만원),월세금(만원),층,건축년도,도로명,계약구분,주택유형"
)


def sale(
    price, day=5, month="202603", cancelled="-", name="시험마을", lot="1", floor=7, how="중개거래"
):
    return [
        PLACE,
        lot,
        lot.zfill(4),
        "0000",
        name,
        "84.9",
        month,
        f"{day:02}",
        f"{price:,}",
        "101",
        floor,
        "개인",
        "개인",
        "2005",
        "시험로 1",
        cancelled,
        how,
    ]


def lease(deposit, contract, day=5):
    return [
        PLACE,
        "1",
        "0001",
        "0000",
        "시험마을",
        "전세",
        "84.9",
        "202603",
        day,
        f"{deposit:,}",
        "0",
        7,
        "2005",
        "시험로 1",
        contract,
        "아파트",
    ]


def table(rows, header=SALE, period="2026-03-01 ~ 2026-03-31"):
    kind = "매매" if header == SALE else "전월세"
    notice = [["□ 검색조건"], [f"계약일자 : {period}"], [f"실거래구분 : 아파트({kind})"]]
    return [*notice, header.split(","), *([n, *row] for n, row in enumerate(rows, 1))]


def write(path, lines, encoding="cp949", **dialect):
    text = io.StringIO()
    csv.writer(text, **{"quoting": csv.QUOTE_ALL, **dialect}).writerows(lines)
    path.write_bytes(text.getvalue().encode(encoding))
    return path


def prices(assistant):
    """In 만 원."""
    with assistant.database.read() as connection:
        return sorted(price // 10_000 for price in connection.scalars(sa.select(deals.c.price)))
