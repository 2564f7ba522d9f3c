"""Choosing the version of a law, and the wording of an article, in force on a day."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from bokdeok.korean.spelling import spell_date
from bokdeok.law.model import Article, LawKind


@dataclass(frozen=True, slots=True)
class Version:
    id: int
    name: str
    short_name: str
    kind: LawKind
    number: str
    promulgated: date
    effective: date
    article_count: int
    is_excerpt: bool

    @property
    def order(self) -> tuple[date, str, date]:
        return self.promulgated, self.number.zfill(8), self.effective


def version_on(versions: Sequence[Version], day: date) -> Version:
    """The last promulgated of those in force, or else the first to come.

    The latest effective date would be wrong: a slow amendment's text lacks
    whatever a faster, later one added in the meantime.
    """
    in_force = [version for version in versions if version.effective <= day]
    if in_force:
        return max(in_force, key=lambda version: version.order)
    return min(versions, key=lambda version: (version.effective, version.order))


def pending_before(versions: Sequence[Version], chosen: Version, day: date) -> Version | None:
    """An earlier amendment, not yet in force, whose changes the chosen text already shows."""
    earlier = (v for v in versions if v.order[:2] < chosen.order[:2] and v.effective > day)
    return max(earlier, key=lambda version: version.effective, default=None)


def wording_on(wordings: Sequence[Article], version: Version, day: date) -> Article:
    """A version may print an article twice: as it is, and as it will be."""

    def start(article: Article) -> date:
        return article.effective or version.effective

    in_force = [article for article in wordings if start(article) <= day]
    return max(in_force, key=start) if in_force else min(wordings, key=start)


def future_note(effective: date, day: date) -> str:
    return (
        f"{spell_date(effective)}부터 시행되는 조문만 가지고 있습니다. "
        f"{spell_date(day)}에는 내용이 다르거나 없었을 수 있습니다."
    )


def pending_note(until: date) -> str:
    return f"{spell_date(until)}부터 시행되는 개정 내용이 섞여 있을 수 있습니다."


def superseded_note(effective: date) -> str:
    return (
        f"가지고 있는 판보다 새로운 개정이 {spell_date(effective)}까지 시행되었습니다. "
        "`bokdeok sync laws`로 새로 받으세요."
    )
