"""What is loaded, how fresh it is, and what the operator should do next."""

from datetime import date, datetime

import sqlalchemy as sa
from pydantic import BaseModel

from bokdeok.core import clock
from bokdeok.core.settings import Settings
from bokdeok.law.catalogue import statute_names
from bokdeok.law.corpus import Corpus
from bokdeok.law.guide import content
from bokdeok.law.model import law_key
from bokdeok.law.store import DATASET
from bokdeok.law.versions import version_on
from bokdeok.loading.examples import example_questions
from bokdeok.loading.market_status import MarketStatus, market_status, market_steps
from bokdeok.market import demo
from bokdeok.storage.database import Database
from bokdeok.storage.tables.base import revisions

_STALE_AFTER_DAYS = 180


class Status(BaseModel):
    home: str
    guide_cards: int
    guide_terms: int
    guide_texts_through: date
    laws: int
    law_versions: int
    articles: int
    decisions: int
    newest_promulgation: date | None
    last_loaded: datetime | None
    market: MarketStatus
    # Whether the market data is of an invented city.
    is_demo: bool
    next_steps: list[str]
    # Questions that can be answered from what is held.
    examples: list[str]


def current_status(corpus: Corpus, database: Database, settings: Settings) -> Status:
    today = clock.today()
    current = [version_on(held, today) for held in corpus.versions.values()]
    every = [version for held in corpus.versions.values() for version in held]
    newest = max((version.promulgated for version in every), default=None)
    with database.read() as connection:
        loaded = connection.scalar(sa.select(revisions.c.changed_at).filter_by(dataset=DATASET))
        is_demo = bool(connection.scalar(sa.select(revisions).filter_by(dataset=demo.DATASET)))
    market = market_status(database)

    steps = []
    missing = [name for name in statute_names() if law_key(name) not in corpus.versions]
    if not current:
        steps.append(
            "법령이 없습니다. `bokdeok sync laws`로 내려받거나 `bokdeok import 폴더`로 넣으세요."
        )
    elif missing:
        steps.append(
            f"{missing[0]} 등 {len(missing)}개 법령이 없습니다. `bokdeok sync laws`로 받으세요."
        )
    if current and not corpus.decision_count:
        steps.append("판례가 없어 검색이 덜 정확합니다. `bokdeok sync laws`로 받으세요.")
    if future := [version.name for version in current if version.effective > today]:
        steps.append(
            f"아직 시행되지 않은 판만 있습니다: {', '.join(future)}. 현행 법령 파일을 `bokdeok import`로 넣으세요."
        )
    if newest and (today - newest).days > _STALE_AFTER_DAYS:
        steps.append(
            f"{newest} 뒤에 공포된 개정은 들어 있지 않습니다. `bokdeok sync laws`로 새로 받으세요."
        )
    return Status(
        home=str(settings.home),
        guide_cards=len(content.card_files()),
        guide_terms=sum(len(content.read_terms(path)) for path in content.term_files()),
        guide_texts_through=content.TEXTS_THROUGH,
        laws=len(current),
        law_versions=len(every),
        articles=sum(version.article_count for version in current),
        decisions=corpus.decision_count,
        newest_promulgation=newest,
        last_loaded=loaded,
        market=market,
        is_demo=is_demo,
        next_steps=steps + market_steps(market),
        examples=example_questions(database, market, is_demo=is_demo),
    )
