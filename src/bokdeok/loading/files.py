"""Finding the files under some paths, and telling by its content what each one is."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from bokdeok.core.errors import UnreadableFileError
from bokdeok.core.imported import Imported
from bokdeok.core.progress import Progress, no_progress
from bokdeok.law.importing import import_law_file
from bokdeok.market.deals.importing import import_deals
from bokdeok.market.reference.importing import import_table
from bokdeok.market.tabular import read_table
from bokdeok.storage.database import Database

_UNKNOWN = "법령이나 판례 파일이 아닙니다. 실거래가, 매물, 학교, 역, 공원, 단지, 법정동 코드의 표도 아닙니다."
_SLOW_TO_READ = 4 * 1024**2
_PACKED = "압축 파일은 풀어서 넣어 주세요."
_PACKED_SUFFIXES = (".zip", ".gz", ".bz2", ".xz", ".7z", ".tar", ".zst", ".egg", ".alz")


def import_paths(
    database: Database, home: Path, paths: Iterable[Path], progress: Progress
) -> Iterator[Imported]:
    files = [(file, file == path) for path in paths for file in _files_under(path)]
    for done, (file, is_named) in enumerate(files, 1):
        # Someone who names a file expects it to be read; a folder may hold anything.
        yield _import_file(database, home, file, progress) or Imported(
            str(file),
            "refused" if is_named else "skipped",
            _PACKED if file.suffix.lower() in _PACKED_SUFFIXES else _UNKNOWN,
        )
        progress("파일 읽기", done, len(files))


def _files_under(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # Excel leaves a ~$ file beside each workbook that is open.
    return sorted(
        file
        for file in path.rglob("*")
        if file.is_file()
        and not any(part.startswith((".", "~$")) for part in file.relative_to(path).parts)
    )


def _import_file(database: Database, home: Path, file: Path, progress: Progress) -> Imported | None:
    try:
        if file.stat().st_size < _SLOW_TO_READ:
            progress = no_progress
        table = read_table(file)
        if table and (deals := import_deals(database, home, table, progress)):
            return deals
        return (table and import_table(database, file, progress)) or import_law_file(database, file)
    except FileNotFoundError:
        return Imported(str(file), "refused", "파일이나 폴더가 없습니다.")
    except OSError as error:
        return Imported(str(file), "refused", f"파일을 열 수 없습니다({error.strerror}).")
    except UnreadableFileError as error:
        return Imported(str(file), "refused", str(error))
