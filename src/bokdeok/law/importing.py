"""Taking files and downloads into the library, with an account of each."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from bokdeok.core.errors import UnreadableFileError
from bokdeok.core.imported import Imported
from bokdeok.core.progress import Progress
from bokdeok.core.settings import Settings
from bokdeok.law.model import Decision, Statute
from bokdeok.law.readers import read_law_file
from bokdeok.law.store import store
from bokdeok.storage.database import Database

# Far above any statute or collection of decisions; a stray archive is not read into memory.
_LARGEST_LAW_FILE = 1024**3


def import_paths(database: Database, paths: Iterable[Path], progress: Progress) -> list[Imported]:
    files = [(file, file == path) for path in paths for file in _files_under(path)]
    report = []
    for done, (file, named) in enumerate(files, 1):
        report.append(_import_file(database, file, named=named))
        progress("파일 읽기", done, len(files))
    return report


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


def _files_under(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(
        file
        for file in path.rglob("*")
        if file.is_file() and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )


def _import_file(database: Database, file: Path, *, named: bool) -> Imported:
    source = str(file)
    try:
        too_large = file.stat().st_size > _LARGEST_LAW_FILE
        items = None if too_large else read_law_file(file.read_bytes())
    except FileNotFoundError:
        return Imported(source, "refused", "파일이나 폴더가 없습니다.")
    except OSError as error:
        return Imported(source, "refused", f"파일을 열 수 없습니다({error.strerror}).")
    except UnreadableFileError as error:
        return Imported(source, "refused", str(error))
    if items is None:
        # Someone who names a file expects it to be read; a folder may hold anything.
        return Imported(source, "refused" if named else "skipped", "법령이나 판례 파일이 아닙니다.")
    return _take(database, source, items)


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
