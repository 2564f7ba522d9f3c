"""Importing one of the ministry's downloads, with an account of what was done."""

from pathlib import Path

from bokdeok.core.errors import UnreadableFileError
from bokdeok.core.imported import Imported
from bokdeok.core.progress import Progress
from bokdeok.market.deals.batch import Batch
from bokdeok.market.deals.layout import CANCELLED, Layout, recognise
from bokdeok.market.deals.model import HOME_TYPES, Scope
from bokdeok.market.deals.reading import Reading, read_deals, scope_of
from bokdeok.market.deals.revising import Changes
from bokdeok.market.deals.store import store
from bokdeok.market.tabular import Table
from bokdeok.storage.database import Database


def import_deals(
    database: Database, home: Path, table: Table, progress: Progress
) -> Imported | None:
    """None if the table is not one of deals. Raises `UnreadableFileError` for a damaged one."""
    layout, source = recognise(table), str(table.path)
    if layout is None:
        return None
    if layout.home_type is None:
        return Imported(source, "skipped", "토지, 상가, 공장, 분양권 거래는 읽지 않습니다.")
    with Batch(home) as batch:
        reading = read_deals(table, layout, batch, progress)
        if reading.bad_count > batch.count:
            raise UnreadableFileError(
                f"{batch.count + reading.bad_count:,}줄 가운데 {reading.bad_count:,}줄을 읽을 수 없어 "
                f"아무것도 넣지 않았습니다. {'; '.join(reading.bad_rows[:3])}."
            )
        if not batch.count:
            return Imported(source, "skipped", "열 이름만 있고 거래가 없습니다.")
        scope = scope_of(layout, reading, batch)
        changes = store(database, home, batch, scope, progress)
        sentences = [
            f"{_subject(layout, batch)} {scope.first}~{scope.last}, "
            + describe_changes(batch.count, reading.cancelled, changes),
            *_warnings(table, layout, reading, scope),
        ]
    return Imported(source, "taken" if changes.any else "unchanged", ". ".join(sentences) + ".")


def describe_changes(count: int, cancelled: int, changes: Changes) -> str:
    parts = [f"{count:,}건 가운데 새로 {changes.added:,}건"]
    if cancelled:
        parts.append(f"해제된 {cancelled:,}건은 세지 않음")
    if changes.cancelled:
        parts.append(f"들어 있던 {changes.cancelled:,}건을 해제로 바꿈")
    if changes.withdrawn:
        parts.append(f"정정되거나 철회된 {changes.withdrawn:,}건을 뺌")
    return ", ".join(parts)


def _subject(layout: Layout, batch: Batch) -> str:
    keys = batch.segments()
    districts = sorted({key.district for key in keys})
    types = "·".join(HOME_TYPES[name] for name in sorted({key.home_type for key in keys}))
    place = districts[0] + (f" 등 {len(districts)}개 시군구" if len(districts) > 1 else "")
    return f"{place} {types} {'매매' if layout.is_sale else '전월세'}"


def _warnings(table: Table, layout: Layout, reading: Reading, scope: Scope) -> list[str]:
    warnings = []
    if reading.has_one_contract_type:
        warnings.append(
            f"{'갱신' if reading.contract_types[True] else '신규'} 계약만 든 파일입니다"
        )
    elif scope.is_partial:
        warnings.append("시군구의 일부 거래만 든 파일입니다")
    if layout.is_sale and layout.header.position(*CANCELLED) is None:
        warnings.append("해제사유발생일 열이 없어 해제된 거래가 섞여 있을 수 있습니다")
    if table.unread_sheets:
        warnings.append(f"가장 긴 시트만 읽었습니다(읽지 않음: {', '.join(table.unread_sheets)})")
    if reading.bad_count:
        more = " 등" if reading.bad_count > len(reading.bad_rows) else ""
        warnings.append(
            f"읽을 수 없는 {reading.bad_count:,}줄을 뺐습니다({'; '.join(reading.bad_rows)}{more})"
        )
    return warnings
