from statistics import median

import openpyxl
import pytest

from benchmarks import seongnam
from tests.market.downloads import RENT, lease, prices, sale, table, write
from tests.test_docs import block

ROWS = [sale(90_000), sale(90_000), sale(95_000, 9), sale(99_000, 9, cancelled="20260320")]
LIVE = [90_000, 90_000, 95_000]


def load(assistant, path, lines, **options):
    [result] = assistant.import_files([write(path, lines, **options)])
    return result


@pytest.fixture
def path(tmp_path):
    return tmp_path / "자료.csv"


def test_twins_are_kept_cancelled_deals_are_not_and_a_second_import_changes_nothing(empty, path):
    outcomes = [load(empty, path, table(ROWS)).outcome for _ in range(2)]
    assert (outcomes, prices(empty)) == (["taken", "unchanged"], LIVE)


@pytest.mark.parametrize(
    ("alter", "options"),
    [
        (list, {"encoding": "utf-8-sig"}),
        (list, {"encoding": "utf-16", "delimiter": "\t"}),
        (list, {"encoding": "utf-8", "delimiter": ";", "lineterminator": "\n"}),
        (lambda lines: lines[3:], {"quoting": 0}),
        (lambda lines: [["내가 받은 자료"], [], *lines[:5], [], [""] * 18, *lines[5:]], {}),
        (lambda lines: [line[::-1] for line in lines], {}),
        (
            lambda lines: [
                [str(c).replace("202603", "2026-03") if c == "202603" else c for c in line]
                for line in lines
            ],
            {},
        ),
    ],
)
def test_ordinary_variants_give_the_same_deals(empty, path, alter, options):
    result = load(empty, path, alter(table(ROWS)), **options)
    assert prices(empty) == LIVE, result


def test_a_workbook_gives_the_same_deals(empty, tmp_path):
    book = openpyxl.Workbook()
    for line in table(ROWS):
        book.active.append(line)
    book.save(tmp_path / "이름 바꿈.xlsx")
    empty.import_files([tmp_path / "이름 바꿈.xlsx"])
    assert prices(empty) == LIVE


def test_overlapping_files_double_nothing_and_an_old_one_revives_nothing(empty, path):
    later = [*ROWS[:2], sale(95_000, 9, cancelled="20260401"), sale(97_000, 2, "202604")]
    for lines in (table(ROWS), table(later, period="2026-03-01 ~ 2026-04-30"), table(ROWS)):
        load(empty, path, lines)
    assert prices(empty) == [90_000, 90_000, 97_000]


def test_a_file_of_renewals_does_not_erase_the_new_leases(empty, path):
    load(empty, path, table([lease(50_000, "신규")], RENT))
    load(empty, path, table([lease(45_000, "갱신")], RENT))
    assert prices(empty) == [45_000, 50_000]


def test_a_bad_row_is_reported_by_its_line(empty, path):
    result = load(empty, path, table([*ROWS, sale(1, day=45)]))
    assert "9번째 줄" in result.detail
    assert prices(empty) == LIVE


def test_a_damaged_file_is_refused_whole(empty, path):
    write(path, table(ROWS * 200))
    path.write_bytes(path.read_bytes()[:-60])
    [result] = empty.import_files([path])
    assert (result.outcome, prices(empty)) == ("refused", []), result


def test_the_listing_template_of_the_manual_is_searched(empty, tmp_path):
    (tmp_path / "매물.csv").write_text(block("docs/data.md", "csv"), encoding="utf-8")
    assert empty.import_files([tmp_path / "매물.csv"])[0].outcome == "taken"
    [found] = empty.ask("마포구 전세 3억 이하 빌라 찾아줘").exhibits
    assert [home.price for home in found.homes] == [280_000_000]


def test_counts_and_medians_equal_an_independent_reading_of_real_files(empty, shared_data):
    assert {each.outcome for each in empty.import_files([seongnam.FOLDER])} == {"taken"}
    for district in seongnam.DISTRICTS:
        for home_type in seongnam.TYPES:
            for deal, word, name in (("sale", "매매", "price"), ("jeonse", "전세", "deposit")):
                won = [row["won"] for row in seongnam.rows(district, home_type, word)]
                asked = {"place": district, "home_type": home_type, "deal": deal}
                found = {f.name: f.value for f in empty.run_tool("market_data", asked).figures}
                assert (found["deal_count"], found[f"median_{name}"]) == (len(won), median(won))


def test_every_real_file_but_the_damaged_one_is_taken(empty, shared_data):
    market = shared_data / "market"
    folders = [
        "listings",
        "reference",
        "deals/damaged",
        "deals/old_layout",
        "deals/nationwide_2026",
    ]
    results = empty.import_files(market / folder for folder in folders)
    untaken = {r.source.rpartition("/")[2]: r.outcome for r in results if r.outcome != "taken"}
    assert untaken == {"단독다가구매매.csv": "refused", "regions_2026-10-08.json": "skipped"}
