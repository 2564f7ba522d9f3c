"""The search indexes of one revision of the corpus: a cache on disk, built whole."""

import hashlib
import json
import logging
import re
from pathlib import Path

from bokdeok.core.caching import load_or_build
from bokdeok.core.datafiles import fingerprint
from bokdeok.core.errors import UnavailableError
from bokdeok.core.progress import Progress
from bokdeok.core.settings import Settings
from bokdeok.korean import morphemes
from bokdeok.korean.morphemes import content_words, with_pairs
from bokdeok.law.corpus import Corpus
from bokdeok.law.model import ArticleRef, Decision, law_key
from bokdeok.law.references import LawNames
from bokdeok.law.search.keywords import KeywordIndex
from bokdeok.law.search.vectors import CorpusEncoder, NeuralEncoder, VectorIndex

# The tail of a tax article that runs for pages only slows the build.
_INDEXED_CHARS = 4000
_REMARK = re.compile(r"\([^()]*\)")
_log = logging.getLogger(__name__)


class LawIndex:
    def __init__(self, folder: Path) -> None:
        contents = json.loads((folder / "contents.json").read_text())
        self.refs = [ArticleRef(law, article) for law, article in contents["articles"]]
        self.rows = {(law_key(ref.law), ref.article): row for row, ref in enumerate(self.refs)}
        self.case_numbers: list[str] = contents["case_numbers"]
        self.is_supreme: list[bool] = contents["is_supreme"]
        # For each decision, the rows of its 참조조문.
        self.cited_rows: list[list[int]] = contents["cited_rows"]
        self.bodies = KeywordIndex(folder / "bodies")
        self.headings = KeywordIndex(folder / "headings")
        self.decisions = KeywordIndex(folder / "decisions")
        self.vectors: VectorIndex | None = (
            VectorIndex(folder, CorpusEncoder()) if self.refs else None
        )
        # Why the configured encoder is not in use, if it is not.
        self.encoder_problem: str | None = None

    def row(self, ref: ArticleRef) -> int | None:
        return self.rows.get((law_key(ref.law), ref.article))


def open_index(corpus: Corpus, names: LawNames, settings: Settings, progress: Progress) -> LawIndex:
    code = [
        *sorted(Path(__file__).parent.glob("*.py")),
        Path(morphemes.__file__),
        morphemes.VOCABULARY,
    ]
    stamp = f"{corpus.stamp}-{fingerprint(code)}"
    index = load_or_build(
        settings.caches / "laws",
        stamp,
        build=lambda folder: _build(folder, corpus, names, progress),
        load=LawIndex,
    )
    if settings.vectors == "encoder" and index.refs:
        encoder = NeuralEncoder(settings.encoder_model)
        try:
            index.vectors = load_or_build(
                settings.caches / "encoder",
                f"{stamp}-{hashlib.sha256(settings.encoder_model.encode()).hexdigest()[:8]}",
                build=lambda folder: VectorIndex.build(folder, encoder, _texts(corpus), progress),
                load=lambda folder: VectorIndex(folder, encoder),
            )
        except UnavailableError as error:
            _log.warning("%s", error)
            index.encoder_problem = str(error)
    return index


def _texts(corpus: Corpus) -> list[str]:
    return [
        f"{article.title}\n{article.text[:_INDEXED_CHARS]}"
        for _, article in corpus.searchable_articles()
    ]


def _build(folder: Path, corpus: Corpus, names: LawNames, progress: Progress) -> None:
    articles, decisions = list(corpus.searchable_articles()), corpus.decisions()
    article_texts = _texts(corpus)
    texts = article_texts + [f"{decision.issues}\n{decision.holding}" for decision in decisions]
    documents = []
    for done, text in enumerate(texts, 1):
        documents.append(with_pairs(content_words(text)))
        progress("검색 색인 만들기", done, len(texts) + 1)
    headings = [
        f"{ref.law} {article.chapter} {article.title} {article.title}" for ref, article in articles
    ]
    KeywordIndex.build(folder / "bodies", documents[: len(articles)])
    KeywordIndex.build(folder / "decisions", documents[len(articles) :])
    KeywordIndex.build(folder / "headings", [with_pairs(content_words(text)) for text in headings])
    if articles:
        VectorIndex.build(folder, CorpusEncoder(), article_texts, progress)
    rows = {(law_key(ref.law), ref.article): row for row, (ref, _) in enumerate(articles)}
    contents = {
        "articles": [ref for ref, _ in articles],
        "case_numbers": [decision.case_number for decision in decisions],
        "is_supreme": [decision.court == "대법원" for decision in decisions],
        "cited_rows": [_cited_rows(decision, names, rows) for decision in decisions],
    }
    (folder / "contents.json").write_text(json.dumps(contents))
    progress("검색 색인 만들기", len(texts) + 1, len(texts) + 1)


def _cited_rows(decision: Decision, names: LawNames, rows: dict[tuple[str, str], int]) -> list[int]:
    # Remarks such as "(2013. 8. 13. 법률 제12043호로 개정되기 전의 것)" part a law from its article.
    mentions = names.mentions(_REMARK.sub("", decision.references))
    keys = ((law_key(mention.law), mention.article) for mention in mentions if mention.law)
    return list(dict.fromkeys(rows[key] for key in keys if key in rows))
