"""The law library: the current corpus, the names of its laws, and its search index."""

import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bokdeok.core.progress import Progress, no_progress
from bokdeok.core.settings import Settings
from bokdeok.law.corpus import Corpus
from bokdeok.law.references import LawNames
from bokdeok.law.store import DATASET
from bokdeok.storage.database import Database
from bokdeok.storage.revisions import read_stamp

if TYPE_CHECKING:
    from bokdeok.law.search.index import LawIndex


@dataclass(frozen=True)
class Shelf:
    corpus: Corpus
    names: LawNames


class LawLibrary:
    """Follows imports made by any process."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._shelf: Shelf | None = None
        self._index: LawIndex | None = None
        self._indexed_stamp = ""
        self._indexing = threading.Lock()

    def shelf(self) -> Shelf:
        stamp = read_stamp(self._database, DATASET)
        shelf = self._shelf
        if shelf is None or shelf.corpus.stamp != stamp:
            corpus = Corpus(self._database, stamp)
            loaded = {
                alias: version.name
                for held in corpus.versions.values()
                for version in sorted(held, key=lambda version: version.order)
                for alias in (version.name, version.short_name)
            }
            shelf = self._shelf = Shelf(corpus, LawNames(loaded))
        return shelf

    def refresh_index(self, progress: Progress = no_progress) -> None:
        """Bring the index up to date with the corpus, however long that takes."""
        with self._indexing:
            shelf = self.shelf()
            if shelf.corpus.stamp != self._indexed_stamp:
                from bokdeok.law.search.index import open_index

                self._index = open_index(shelf.corpus, shelf.names, self._settings, progress)
                self._indexed_stamp = shelf.corpus.stamp

    def index(self, patience: float = 2) -> "LawIndex | None":
        """The newest index that is ready within `patience` seconds.

        An older one is safe to use while an import goes on: it only names
        articles, whose text is always read from the corpus.
        """
        if self.shelf().corpus.stamp != self._indexed_stamp and not self._indexing.locked():
            refresh = threading.Thread(target=self.refresh_index, name="law-index", daemon=True)
            refresh.start()
            refresh.join(patience)
        return self._index
