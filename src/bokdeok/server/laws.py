"""Reading the loaded statutes. Searching them is the tool law_search."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from bokdeok.core import clock
from bokdeok.core.answer import Citation
from bokdeok.core.days import check_days
from bokdeok.core.errors import NotFoundError
from bokdeok.law.corpus import Standing
from bokdeok.law.versions import version_on
from bokdeok.server.callers import Caller

router = APIRouter(prefix="/api/v1/laws", tags=["laws"])


class Law(BaseModel):
    name: str
    versions: list[date] = Field(description="The days on which the loaded versions took effect")


class LawArticle(Citation):
    chapter: str
    standing: Standing


class LawText(BaseModel):
    name: str
    effective: date
    is_excerpt: bool
    articles: list[LawArticle]


@router.get("")
def list_laws(caller: Caller) -> list[Law]:
    held = caller.resources.library.shelf().corpus.versions.values()
    laws = (
        Law(name=version_on(each, clock.today()).name, versions=sorted({v.effective for v in each}))
        for each in held
        if each
    )
    return sorted(laws, key=lambda law: law.name)


@router.get("/text")
def read_law(
    caller: Caller, name: Annotated[str, Query(max_length=200)], as_of: date | None = None
) -> LawText:
    """A whole law as it stood on a day. A short name such as 주임법 will do."""
    check_days(as_of, "as_of")
    shelf, day = caller.resources.library.shelf(), as_of or clock.today()
    found = shelf.corpus.whole_law(shelf.names.official(name) or name, day)
    if found is None:
        raise NotFoundError("불러오지 않은 법령입니다.")
    version, provisions = found
    return LawText(
        name=version.name,
        effective=version.effective,
        is_excerpt=version.is_excerpt,
        articles=[
            LawArticle(**dict(each.citation), chapter=each.article.chapter, standing=each.standing)
            for each in provisions
            if each.article
        ],
    )
