"""The real deals of two districts: loaded into an assistant, and read again without bokdeok."""

import csv
from datetime import date

import bokdeok
from benchmarks.samples import DATA, HOMES

FOLDER = DATA / "market" / "deals" / "seongnam_2025-05_2026-05"
DISTRICTS = {"수정구": "경기 성남시 수정구", "분당구": "경기 성남시 분당구"}
TYPES = {
    "apartment": "아파트",
    "villa": "연립다세대",
    "officetel": "오피스텔",
    "detached": "단독다가구",
}


def market_assistant():
    assistant = bokdeok.Assistant(bokdeok.Settings(home=HOMES / "seongnam", _env_file=None))
    if assistant.run_tool("market_data", {"place": "분당구"}).outcome != "found":
        assistant.import_files([FOLDER])
    return assistant


def rows(district, home_type, deal):
    """The file's rows by column name, without the cancelled ones."""
    kind = f"{TYPES[home_type]}({'매매' if deal == '매매' else '전월세'})"
    path = next(p for p in FOLDER.iterdir() if p.name.startswith(kind) and district in p.name)
    for row in csv.DictReader(path.read_text("cp949").splitlines()[15:]):
        if row.get("해제사유발생일", "-") == "-" and row.get("전월세구분", deal) == deal:
            month, amount = row["계약년월"], row.get("거래금액(만원)") or row["보증금(만원)"]
            yield row | {
                "day": date(int(month[:4]), int(month[4:]), int(row["계약일"])),
                "won": int(amount.replace(",", "")) * 10_000,
                "dong": row["시군구"].split()[-1],
                "name": row.get("단지명") or row.get("건물명"),
                "area": float(row.get("전용면적(㎡)", 0)),
            }
