"""Reading the stored statutes and decisions, as of a date."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, fields
from datetime import date
from functools import cached_property, lru_cache
from typing import Literal

import sqlalchemy as sa

from bokdeok.core.answer import Citation, Precedent
from bokdeok.law import versions
from bokdeok.law.catalogue import known_version
from bokdeok.law.model import Article, ArticleRef, Decision, law_key
from bokdeok.law.versions import Version
from bokdeok.storage.database import Database
from bokdeok.storage.tables import law as tables

Standing = Literal["in_force", "future", "deleted", "absent", "not_loaded"]

_ARTICLE_COLUMNS = tables.articles.c[tuple(field.name for field in fields(Article))]
_VERSION_COLUMNS = tables.statutes.c[tuple(field.name for field in fields(Version))]
_DECISION_COLUMNS = tables.decisions.c[tuple(field.name for field in fields(Decision))]
_DECISION = sa.select(*_DECISION_COLUMNS).filter_by(id=sa.bindparam("id"))
_WORDINGS = (
    sa.select(*_ARTICLE_COLUMNS)
    .filter_by(statute_id=sa.bindparam("version"), label=sa.bindparam("label"))
    .order_by(tables.articles.c.id)
)


@dataclass(frozen=True)
class Provision:
    """An article as it stood on one day."""

    ref: ArticleRef
    standing: Standing
    article: Article | None = None
    effective: date | None = None
    note: str | None = None

    @property
    def citation(self) -> Citation:
        return Citation(
            law=self.ref.law,
            article=self.ref.article,
            title=self.article.title if self.article else None,
            text=self.article.text if self.article else None,
            effective=self.effective,
            url=self.ref.url,
            note=self.note,
        )


class Corpus:
    """One revision of the library. It caches what it reads, so a new revision gets a new one."""

    def __init__(self, database: Database, stamp: str) -> None:
        self.stamp = stamp
        self._database = database
        self._wordings = lru_cache(maxsize=4096)(self._read_wordings)
        self._decision = lru_cache(maxsize=1024)(self._read_decision)
        self.versions: dict[str, list[Version]] = defaultdict(list)
        with database.read() as connection:
            for row in connection.execute(sa.select(*_VERSION_COLUMNS).order_by("id")):
                self.versions[law_key(row.name)].append(Version(*row))
            count = sa.select(sa.func.count()).select_from(tables.decisions)
            self.decision_count = connection.execute(count).scalar_one()

    def provision(self, ref: ArticleRef, day: date) -> Provision:
        held = [
            version
            for version in self.versions.get(law_key(ref.law), ())
            if not version.is_excerpt or self._wordings(version.id, ref.article)
        ]
        if not held:
            return Provision(ref, "not_loaded")
        version = versions.version_on(held, day)
        ref = ArticleRef(version.name, ref.article)
        for later in sorted(held, key=lambda other: other.order):
            # An addendum can start single articles ahead of their amendment.
            wordings = self._wordings(later.id, ref.article) if later.effective > day else ()
            if any(article.effective and article.effective <= day for article in wordings):
                version = max(version, later, key=lambda other: other.order)
        if wordings := self._wordings(version.id, ref.article):
            return self._dated(ref, versions.wording_on(wordings, version, day), version, day)
        coming = [v for v in held if v.effective > day and self._wordings(v.id, ref.article)]
        start = min((version.effective for version in coming), default=None)
        return Provision(ref, "absent", effective=start, note=self._superseded(version, day))

    def _dated(self, ref: ArticleRef, article: Article, version: Version, day: date) -> Provision:
        effective = article.effective or version.effective
        standing: Standing = "deleted" if article.deleted else "in_force"
        pending = versions.pending_before(self.versions[law_key(ref.law)], version, day)
        if effective > day:
            standing = "deleted" if article.deleted else "future"
            note: str | None = versions.future_note(effective, day)
        elif article.partly_pending_until and article.partly_pending_until > day:
            note = versions.pending_note(article.partly_pending_until)
        elif pending:
            note = versions.pending_note(pending.effective)
        else:
            note = self._superseded(version, day)
        return Provision(ref, standing, article, effective, note)

    @staticmethod
    def _superseded(version: Version, day: date) -> str | None:
        known = known_version(version.name)
        if known and known.promulgated > version.promulgated and known.effective <= day:
            return versions.superseded_note(known.effective)
        return None

    def _read_wordings(self, version_id: int, label: str) -> tuple[Article, ...]:
        with self._database.read() as connection:
            rows = connection.execute(_WORDINGS, {"version": version_id, "label": label})
            return tuple(Article(*row) for row in rows)

    def whole_law(self, law: str, day: date) -> tuple[Version, list[Provision]] | None:
        held = self.versions.get(law_key(law))
        if not held:
            return None
        version = versions.version_on([v for v in held if not v.is_excerpt] or held, day)
        query = sa.select(tables.articles.c.label).filter_by(statute_id=version.id)
        with self._database.read() as connection:
            labels = dict.fromkeys(connection.scalars(query.order_by(tables.articles.c.id)))
        return version, [self.provision(ArticleRef(version.name, label), day) for label in labels]

    def labels_mentioning(self, law: str, words: str, day: date) -> list[str]:
        """The articles of a law, in order, whose text has these words."""
        held = self.versions.get(law_key(law))
        if not held:
            return []
        query = sa.select(tables.articles.c.label).order_by(tables.articles.c.id)
        query = query.filter_by(statute_id=versions.version_on(held, day).id)
        query = query.where(tables.articles.c.text.contains(words, autoescape=True))
        with self._database.read() as connection:
            return list(dict.fromkeys(connection.scalars(query)))

    def searchable_articles(self) -> Iterator[tuple[ArticleRef, Article]]:
        """The newest living wording of every article that any version has."""
        for _, held in sorted(self.versions.items()):
            newest_first = sorted(held, key=lambda version: version.order, reverse=True)
            found: dict[str, Article] = {}
            with self._database.read() as connection:
                for version in newest_first:
                    query = sa.select(*_ARTICLE_COLUMNS).filter_by(
                        statute_id=version.id, deleted=False
                    )
                    for row in connection.execute(query.order_by(tables.articles.c.id)):
                        found.setdefault(row.label, Article(*row))
            for label, article in found.items():
                yield ArticleRef(newest_first[0].name, label), article

    def decisions(self) -> list[Decision]:
        query = sa.select(*_DECISION_COLUMNS).order_by(tables.decisions.c.id)
        with self._database.read() as connection:
            return [Decision(*row) for row in connection.execute(query)]

    def decision(self, case_number: str) -> Decision | None:
        """Joined cases share one record, as in "2011다49523, 49530"."""
        held = self._case_numbers
        place = bisect_left(held, (case_number, 0))
        if place < len(held) and held[place][0] < case_number + "0":
            return self._decision(held[place][1])
        return None

    @cached_property
    def _case_numbers(self) -> list[tuple[str, int]]:
        """Sorted here, because a database's collation may ignore the comma."""
        query = sa.select(tables.decisions.c.case_number, tables.decisions.c.id)
        with self._database.read() as connection:
            return sorted((row.case_number, row.id) for row in connection.execute(query))

    def _read_decision(self, decision_id: int) -> Decision:
        with self._database.read() as connection:
            return Decision(*connection.execute(_DECISION, {"id": decision_id}).one())

    def precedent(self, case_number: str) -> Precedent:
        decision = self.decision(case_number)
        if decision is None:
            return Precedent(case_number=case_number, url=Decision.url_by_number(case_number))
        return Precedent(
            case_number=decision.case_number,
            court=decision.court,
            decided=decision.decided,
            name=decision.name,
            summary=re.sub(r"\s*\n\s*", "\n", decision.holding or decision.issues),
            url=decision.url,
        )
