"""Sending each file and each download to the store that takes it."""

from collections.abc import Iterable, Iterator
from datetime import date
from os import PathLike
from pathlib import Path

from bokdeok.core.errors import InvalidInputError
from bokdeok.core.imported import Imported
from bokdeok.core.progress import Progress, no_progress
from bokdeok.law.importing import sync_laws
from bokdeok.loading.status import Status, current_status
from bokdeok.tools.base import Resources

SOURCES = {"laws": "법령과 판례", "rates": "기준금리", "deals": "실거래가", "loans": "대출 상품"}


class Loader:
    def __init__(self, resources: Resources) -> None:
        self.resources = resources
        self.database = resources.database
        self.settings = resources.settings

    def import_files(
        self, paths: Iterable[str | PathLike[str]], progress: Progress = no_progress
    ) -> list[Imported]:
        """Read files and folders by their content. Each file is taken whole or not at all."""
        return list(self.import_each(paths, progress))

    def import_each(
        self, paths: Iterable[str | PathLike[str]], progress: Progress = no_progress
    ) -> Iterator[Imported]:
        """The same, yielding each file's account as it is stored."""
        from bokdeok.loading.files import import_paths

        yield from import_paths(self.database, self.settings.home, map(Path, paths), progress)
        self.resources.library.refresh_index(progress)

    def sync(
        self,
        source: str,
        only: Iterable[str] = (),
        progress: Progress = no_progress,
        *,
        regions: Iterable[str] = (),
        since: date | str | None = None,
        until: date | str | None = None,
    ) -> Iterator[Imported]:
        """Download from a public service, yielding each item as it is stored.

        `only` names laws or kinds of deal. The rest is for deals; a month reads "2026-01".
        """
        only, regions = list(only), list(regions)
        if source not in SOURCES:
            choices = ", ".join(f"{name}({label})" for name, label in SOURCES.items())
            raise InvalidInputError(f"내려받을 수 있는 자료는 {choices}입니다.")
        if source != "deals" and (regions or since or until):
            raise InvalidInputError("지역과 기간은 deals(실거래가)를 받을 때만 정할 수 있습니다.")
        if source == "deals":
            from bokdeok.market.deals.sync import sync_deals

            yield from sync_deals(
                self.database,
                self.settings,
                progress,
                only=only,
                regions=regions,
                since=since,
                until=until,
            )
        elif source == "loans":
            from bokdeok.market.loans import sync_loans

            yield from sync_loans(self.database, self.settings, progress)
        elif source == "rates":
            yield self._sync_rates()
        else:
            names = self.resources.library.shelf().names
            official = [names.official(name) or name for name in only]
            yield from sync_laws(self.database, self.settings, official, progress)
            self.resources.library.refresh_index(progress)

    def status(self) -> Status:
        return current_status(self.resources.library.shelf().corpus, self.database, self.settings)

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
