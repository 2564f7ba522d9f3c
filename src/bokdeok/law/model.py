"""Statutes and decisions as the readers produce them and the library keeps them."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple
from urllib.parse import quote

LawKind = Literal["act", "decree", "rule"]

_ARTICLE_REF = re.compile(r"(.+) (제\d+조(?:의\d+)?)")


def law_key(name: str) -> str:
    """A law's name without the spacing and dots on which sources disagree."""
    return re.sub(r"[\s·ㆍ・‧「」『』]", "", name)


def article_label(number: int, branch: int = 0) -> str:
    return f"제{number}조의{branch}" if branch else f"제{number}조"


class ArticleRef(NamedTuple):
    law: str
    article: str

    @classmethod
    def parse(cls, text: str) -> "ArticleRef":
        """Read the canonical spelling, as in "주택임대차보호법 제6조의3"."""
        match = _ARTICLE_REF.fullmatch(text)
        if not match:
            raise ValueError(f"expected '<official name> 제N조[의M]', got {text!r}")
        return cls(match[1], match[2])

    def __str__(self) -> str:
        return f"{self.law} {self.article}"

    @property
    def url(self) -> str:
        return "https://www.law.go.kr/" + quote(f"법령/{self.law.replace(' ', '')}/{self.article}")


@dataclass(frozen=True, slots=True)
class Article:
    """One wording of an article. `text` has no heading, and a line per 항, 호 and 목."""

    label: str
    title: str
    text: str
    chapter: str = ""
    deleted: bool = False
    # Set when this whole wording starts on another day than its statute.
    effective: date | None = None
    # Set when only some of the text waits for a later day.
    partly_pending_until: date | None = None


@dataclass(frozen=True, slots=True)
class Statute:
    """One version of a law. An article may occur twice, with different `effective` dates."""

    name: str
    # As the source says it: 법률, 대통령령, 국토교통부령, 대법원규칙...
    form: str
    # 공포번호, without leading zeros.
    number: str
    promulgated: date
    effective: date
    articles: tuple[Article, ...]
    short_name: str = ""
    repealed: bool = False

    @property
    def kind(self) -> LawKind:
        if self.form == "법률":
            return "act"
        return "decree" if self.form == "대통령령" else "rule"


@dataclass(frozen=True, slots=True)
class Decision:
    case_number: str
    court: str
    decided: date
    name: str
    issues: str  # 판시사항
    holding: str  # 판결요지, often empty
    references: str  # 참조조문
    serial: str = ""  # 판례일련번호

    @property
    def url(self) -> str:
        if self.serial.isdecimal():
            return f"https://www.law.go.kr/LSW/precInfoP.do?precSeq={self.serial}"
        return self.url_by_number(self.case_number)

    @staticmethod
    def url_by_number(case_number: str) -> str:
        return "https://www.law.go.kr/" + quote(f"판례/({case_number})")
