"""Agents' own sheets of listings, and the units in any table's titles."""

import pytest

from bokdeok.market.reference.store import merge
from bokdeok.storage.tables import metadata
from bokdeok.storage.tables.reference import listings
from tests.market.downloads import sale, table, write

TITLES = "주소,이름,종류,거래,가격,월세,전용면적,층"
VILLA = "대전 서구 둔산동 7-1,가람빌라,빌라,전세,19000,,40,2"
TOWER = "대전 서구 탄방동 9,누리타워,오피스텔,월세,500,45,21,8"


@pytest.fixture
def load(empty, tmp_path):
    def load(*lines):
        (tmp_path / "매물.csv").write_text("\n".join(lines) + "\n", encoding="cp949")
        return empty.import_files([tmp_path / "매물.csv"])[0]

    return load


@pytest.fixture
def offered(empty):
    def offered(column="price"):
        with empty.database.read() as connection:
            rows = connection.execute(listings.select().where(listings.c.offers > 0))
            return sorted(row._mapping[column] for row in rows)

    return offered


@pytest.mark.parametrize(
    ("note", "title", "cell"),
    [
        ("", "가격", "19000"),
        ("", "가격(단위:천원)", "190000"),
        ("", "가격 (단위 : 억)", "1.9"),
        ("", "가격[백만원]", "190"),
        ("", "가격(천만 원)", "19"),
        ("", "가격(원)", "190000000"),
        ("", "가격(관리비 별도)", "19000"),
        ("", "가격(천원)", "1억 9천만"),
        ('"(단위: 천원, ㎡)"', "가격", "190000"),
        ("※ 금액 단위: 원", "가격(만원)", "19000"),
    ],
)
def test_a_unit_of_money_is_honoured(load, offered, note, title, cell):
    result = load(note, TITLES.replace("가격", title), VILLA.replace("19000", cell))
    assert (offered(), offered("area")) == ([190_000_000], [40]), result


@pytest.mark.parametrize(
    ("title", "cell", "area"),
    [
        ("면적(평형)", "12", 39.7),
        ("전용면적[단위:평]", "12", 39.7),
        ("전용면적", "12평형", 39.7),
        ("전용면적(평)", "40㎡", 40),
        ("전용면적(m2)", "40", 40),
    ],
)
def test_a_unit_of_area_is_honoured(load, offered, title, cell, area):
    load(TITLES.replace("전용면적", title), VILLA.replace(",40,", f",{cell},"))
    assert offered("area") == [area]


@pytest.mark.parametrize(
    "title", ["가격(USD)", "가격(백원)", "가격(억/만원)", "가격(평)", "전용면적(ft2)"]
)
def test_an_unknown_unit_is_refused(load, offered, title):
    result = load(TITLES.replace(title.partition("(")[0], title), VILLA)
    assert (result.outcome, offered()) == ("refused", []) and title in result.detail


def test_a_deal_s_units_and_grouped_year_are_honoured(empty, tmp_path):
    *notice, titles, row = table([sale(90_000)])
    for start, title, cell in (
        ("전용면적", "전용면적(평)", "25.7"),
        ("거래금액", "거래금액(단위:천원)", "900,000"),
        ("건축년도", "건축년도", "2,011"),
    ):
        at = next(n for n, name in enumerate(titles) if name.startswith(start))
        titles, row = ([*it[:at], new, *it[at + 1 :]] for it, new in ((titles, title), (row, cell)))
    empty.import_files([write(tmp_path / "자료.csv", [*notice, titles, row])])
    with empty.database.read() as connection:
        stored = {
            value
            for name, each in metadata.tables.items()
            if name != "revisions"
            for row in connection.execute(each.select())
            for value in row
        }
    assert {84.96, 900_000_000, 2011} <= stored


@pytest.mark.parametrize(
    ("cell", "floor"),
    [
        *(
            (cell, "4/12")
            for cell in ("4/12", "12-Apr", "Apr-12", "04월 12일", "2026-04-12", "46124")
        ),
        *((cell, "4/45") for cell in ("Apr-45", "1945-04-01")),
        ("반지하", "반지하"),
        ("12층", "12"),
    ],
)
def test_a_floor_that_a_spreadsheet_made_a_date_is_restored(load, offered, cell, floor):
    load(TITLES, VILLA.removesuffix("2") + cell)
    assert offered("floor") == [floor]


def test_agents_who_number_alike_keep_their_own_listings(load, offered):
    load(f"매물번호,{TITLES}", f"1,{VILLA}")
    load(f"매물번호,{TITLES}", f"1,{TOWER}")
    for agent, price in (("가람", "18000"), ("누리", "18500")):
        load(f"중개사,매물번호,{TITLES}", f"{agent},1,{VILLA.replace('19000', price)}")
    assert offered() == [5_000_000, 180_000_000, 185_000_000, 190_000_000]


@pytest.mark.parametrize("address", ["대전광역시 서구 둔산동 7-1", "대전시 서구 둔산동 7-1번지"])
def test_a_respelt_address_is_the_same_home_at_a_new_price(load, offered, address):
    load(TITLES, VILLA)
    load(TITLES, ",".join([address, *VILLA.replace("19000", "18000").split(",")[1:]]))
    assert offered() == [180_000_000]


def test_a_state_withdraws_one_listing_and_a_missing_row_none(load, offered):
    load(TITLES, VILLA, TOWER)
    assert "1건은 내렸습니다" in load(f"{TITLES},상태", f"{VILLA},거래완료").detail
    assert offered() == [5_000_000]


def test_an_agent_s_newer_sheet_withdraws_what_it_lacks_and_nobody_else_s(load, offered):
    titles = f"중개사,{TITLES},확인일"
    load(TITLES, VILLA, TOWER)
    load(titles, f"가람,{VILLA},2026-05-08", f"가람,{TOWER},2026-05-08")
    load(titles, f"가람 둔산점,{TOWER},2026-05-08")
    everything = [5_000_000, 5_000_000, 190_000_000]
    assert offered() == everything
    load(titles, f"가람,{VILLA},2026-05-01")
    load(titles, f"가람,{VILLA},2026-05-15", f"가람,{TOWER.replace('500', '오타')},2026-05-15")
    assert offered() == everything

    assert "1건은 내렸습니다" in load(titles, f"가람,{VILLA},2026-05-15").detail
    load(titles, f"가람,{VILLA},2026-05-08", f"가람,{TOWER},2026-05-08")
    assert offered() == [5_000_000, 190_000_000]


def test_a_listing_that_an_earlier_release_stored_is_updated_and_not_doubled(empty, load, offered):
    load(TITLES, VILLA)
    with empty.database.write() as connection:
        [stored] = connection.execute(listings.delete().returning(listings)).mappings().all()
    merge(empty.database, listings, [{**stored, "key": "own 1"}])
    load(f"매물번호,{TITLES}", f"1,{VILLA.replace('19000', '18000')}")
    assert offered() == [180_000_000]


def test_a_point_that_may_group_thousands_is_not_guessed_at(load):
    result = load(TITLES, TOWER.replace("500", "1.000"))
    assert result.outcome == "refused" and "쉼표" in result.detail
