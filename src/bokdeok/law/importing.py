"""Taking files and downloads into the library, with an account of each."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from bokdeok.core.imported import Imported
from bokdeok.core.progress import Progress
from bokdeok.core.settings import Settings
from bokdeok.law.model import Decision, Statute
from bokdeok.law.readers import read_law_file
from bokdeok.law.store import store
from bokdeok.storage.database import Database

# Far above any statute or collection of decisions; a stray archive is not read into memory.
_LARGEST_LAW_FILE = 1024**3


def import_law_file(database: Database, file: Path) -> Imported | None:
    """None if it holds no law. Raises `UnreadableFileError` if it is damaged."""
    too_large = file.stat().st_size > _LARGEST_LAW_FILE
    items = None if too_large else read_law_file(file.read_bytes())
    return None if items is None else _take(database, str(file), items)


def sync_laws(
    database: Database, settings: Settings, only: Iterable[str], progress: Progress
) -> Iterator[Imported]:
    """Store each download as it arrives, so that an outage loses none of the earlier ones."""
    from bokdeok.law.sync import download_laws

    downloads = download_laws(
        key=settings.law_api_key.get_secret_value() if settings.law_api_key else None,
        law_go_kr_url=settings.law_api_url,
        statute_mirror_url=settings.statute_mirror_url,
        decision_mirror_url=settings.decision_mirror_url,
        only=tuple(only),
        progress=progress,
    )
    for download in downloads:
        if download.error:
            yield Imported(download.name, "refused", download.error)
        else:
            yield _take(database, download.name, download.items)


def _take(database: Database, source: str, items: list[Statute | Decision]) -> Imported:
    statutes = [item for item in items if isinstance(item, Statute)]
    usable = [item for item in items if _is_usable(item)]
    if not usable:
        repealed = any(statute.repealed for statute in statutes)
        return Imported(source, "skipped", "폐지된 법령입니다." if repealed else "조문이 없습니다.")
    added = store(database, usable)
    if statutes:
        detail = ", ".join(f"{statute.name} ({statute.effective} 시행)" for statute in statutes)
    else:
        detail = f"판례 {len(usable):,}건 가운데 새로 {added:,}건"
    return Imported(source, "taken" if added else "unchanged", detail)


def _is_usable(item: Statute | Decision) -> bool:
    return isinstance(item, Decision) or (bool(item.articles) and not item.repealed)
