"""Sending each file and each download to the store that takes it."""

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path

from bokdeok.core.errors import InvalidInputError
from bokdeok.core.imported import Imported
from bokdeok.core.progress import Progress, no_progress
from bokdeok.law.importing import import_paths, sync_laws
from bokdeok.loading.status import Status, library_status
from bokdeok.tools.base import Resources


class Loader:
    def __init__(self, resources: Resources) -> None:
        self.resources = resources
        self.database = resources.database
        self.settings = resources.settings

    def import_files(
        self, paths: Iterable[str | PathLike[str]], progress: Progress = no_progress
    ) -> list[Imported]:
        """Read files and folders by their content. Each file is taken whole or not at all."""
        report = import_paths(self.database, map(Path, paths), progress)
        self.resources.library.refresh_index(progress)
        return report

    def sync(
        self, source: str, only: Iterable[str] = (), progress: Progress = no_progress
    ) -> Iterator[Imported]:
        """Download from a public service, yielding each item as it is stored."""
        if source == "rates":
            yield self._sync_rates()
            return
        if source != "laws":
            raise InvalidInputError(
                "내려받을 수 있는 자료는 laws(법령과 판례)와 rates(기준금리)입니다."
            )
        names = self.resources.library.shelf().names
        official = [names.official(name) or name for name in only]
        yield from sync_laws(self.database, self.settings, official, progress)
        self.resources.library.refresh_index(progress)

    def status(self) -> Status:
        return library_status(self.resources.library.shelf().corpus, self.database, self.settings)

    def _sync_rates(self) -> Imported:
        from bokdeok.rules.sync_rates import sync_base_rate

        key = self.settings.ecos_api_key
        new = sync_base_rate(
            self.resources.parameters,
            url=self.settings.ecos_api_url,
            key=key.get_secret_value() if key else None,
        )
        return Imported(
            "한국은행 기준금리", "taken" if new else "unchanged", f"새 금리 변경 {new}건"
        )
