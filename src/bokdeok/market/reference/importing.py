"""Recognising a table of listings or of reference data, and storing it whole or not at all."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from bokdeok.core.errors import UnreadableFileError
from bokdeok.core.imported import Imported
from bokdeok.core.progress import Progress, no_progress
from bokdeok.market import tabular
from bokdeok.market.listings import layouts as listing_layouts
from bokdeok.market.listings.sheets import is_sheet, store_sheet
from bokdeok.market.reference import layouts
from bokdeok.market.reference.cells import BadRowError, Column, Layout, Row
from bokdeok.market.reference.store import Record, merge
from bokdeok.storage.database import Database

_LAYOUTS = (*listing_layouts.LAYOUTS, *layouts.LAYOUTS)
_SHOWN_PROBLEMS = 5


def import_table(
    database: Database, path: Path, progress: Progress = no_progress
) -> Imported | None:
    """Take listings, schools, stations, parks, complexes or 법정동 codes; None for any other file."""
    try:
        table = tabular.read_table(path)
        return _import(database, table, progress) if table else None
    except UnreadableFileError as error:
        return Imported(str(path), "refused", str(error))


def _import(database: Database, table: tabular.Table, progress: Progress) -> Imported | None:
    if (found := _recognise(table, progress)) is None:
        return None
    layout, columns, rows = found
    if table.is_garbled:
        raise UnreadableFileError("한글이 깨진 채 저장된 파일입니다. 원래 파일을 다시 받아 주세요.")
    if absent := [layout.titles[name].split()[0] for name in layout.needs if name not in columns]:
        raise UnreadableFileError(
            f"{layout.label} 자료에 필요한 열이 없습니다: {', '.join(absent)}"
        )
    records, problems = _read(layout, columns, rows)
    if not records:
        return Imported(str(table.path), "skipped", f"{layout.label} 자료의 머리글만 있습니다.")
    if is_sheet(records):
        # A row that could not be read, or lies on another sheet, may be a home still on offer.
        is_whole = not problems and not table.unread_sheets
        changes, withdrawn = store_sheet(database, records, is_whole=is_whole)
    else:
        changes, withdrawn = merge(database, layout.table, records), 0
    count = sum(record.get("offers") != 0 for record in records)
    detail = f"{layout.label} {count:,}건"
    if withdrawn:
        detail += f". 빠졌거나 완료된 매물 {withdrawn:,}건은 내렸습니다"
    if problems:
        detail += f". {len(problems):,}줄은 읽지 못해 뺐습니다. {_listed(problems)}"
    if table.unread_sheets:
        detail += f". 읽지 않은 시트: {', '.join(table.unread_sheets)}"
    return Imported(str(table.path), "taken" if changes else "unchanged", detail)


def _recognise(
    table: tabular.Table, progress: Progress
) -> tuple[Layout, dict[str, Column], Iterable[tabular.Row]] | None:
    for layout in _LAYOUTS:
        if header := layout.find_header(table):
            return layout, layout.columns(header), table.rows(header, progress)
    if extract := layouts.park_extract(table):
        layout, columns, first = extract
        return layout, columns, (row for row in table.rows(None, progress) if row[0] >= first)
    return None


def _read(
    layout: Layout, columns: Mapping[str, Column], rows: Iterable[tabular.Row]
) -> tuple[list[Record], list[str]]:
    by_key: defaultdict[str, list[Record]] = defaultdict(list)
    problems, good = [], 0
    for line, cells in rows:
        try:
            for record in list(layout.read(Row(cells, columns))):
                by_key[record["key"]].append(record)
            good += 1
        except BadRowError as error:
            problems.append(f"{line}번째 줄 {error}")
    if len(problems) > good:
        raise UnreadableFileError(
            f"{layout.label} 자료 {good + len(problems):,}줄 가운데 {len(problems):,}줄을 읽을 수 없습니다. "
            + _listed(problems)
        )
    return [record for same in by_key.values() for record in layout.combine(same)], problems


def _listed(problems: list[str]) -> str:
    more = len(problems) - _SHOWN_PROBLEMS
    return "; ".join(problems[:_SHOWN_PROBLEMS]) + (f" 외 {more:,}줄" if more > 0 else "")
