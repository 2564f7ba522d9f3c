"""Finding the articles and cases that a text names: "주임법 6조의3", "같은 법 시행령 제8조"."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from bokdeok.core.datafiles import read_yaml
from bokdeok.law.catalogue import statute_names
from bokdeok.law.model import ArticleRef, article_label, law_key

_ARTICLE = re.compile(
    r"(?:§\s?(?P<section>\d{1,4})|(?P<formal>제\s?)?(?<![\d.,])(?P<number>\d{1,4})\s?조(?!\s?원|[건정각]))"
    r"(?:\s?(?:의\s?|-)(?P<branch>\d{1,2})(?![\d%]|\s?(?:항|호|년|개월|기(?![가-힣]{2})|프로|퍼센트)))?"
    r"(?:\s?\((?P<title>[가-힣 ㆍ·]{2,40})\))?"
    r"(?:의?\s?제?\s?(?P<paragraph>\d{1,2})\s?항|\s?(?P<circled>[①-⑳]))?(?:\s?제?\s?\d{1,2}\s?호)?"
)
_CASE_NUMBER = re.compile(
    r"(?<!\d)(\d{2}|\d{4})\s?(다카|다|도|두|마|그|나|가합|가단|가소|헌[가-마])\s?(\d{2,7})"
)
_SUBORDINATE = re.compile(r"(?:같은|동)?(시행령|시행규칙)$")
_SAME_LAW = re.compile(r"(?:같은|(?<![가-힣])(?:동|위|이|그))\s?법률?\s*(?:시행령|시행규칙)?\s*$")
_UNKNOWN_LAW = re.compile(
    r"(?:[「『]([가-힣 ㆍ·]{2,60})[」』]|([가-힣]{1,30}(?:(?<![방불편위적합])법|법률|규칙|조례)))"
    r"\s*(시행령|시행규칙)?\s*의?\s*$"
)
# What may stand between two articles of the same law.
_CONNECTIVE = re.compile(
    r"(?:[\s,.ㆍ·/~]|\[\d+\]|및|또는|이?랑|와|과|하고|부터|내지|까지|단서|본문|[전후]단|제\d+[항호])*"
)
_PRIVATE_DOCUMENT = re.compile(
    r"(?:계약서?|특약(?:사항)?|약관|규약|정관|약정서?)\s*(?:상|의|에)?\s*$"
)
_LOOK_BACK = 80


@dataclass(frozen=True)
class Mention:
    """An article that a text names. `law` is None when the text does not say which."""

    law: str | None
    article: str
    paragraph: int | None = None
    title: str | None = None

    @property
    def ref(self) -> ArticleRef | None:
        return ArticleRef(self.law, self.article) if self.law else None


def parent_act(name: str) -> str:
    return re.sub(r"\s*시행(?:령|규칙)$", "", name)


def case_numbers(text: str) -> list[str]:
    return list(dict.fromkeys("".join(parts) for parts in _CASE_NUMBER.findall(text)))


class LawNames:
    """The names by which laws are known: official, short and colloquial."""

    def __init__(self, loaded: Mapping[str, str] = {}) -> None:
        """`loaded` maps the official and short names of imported laws to the official ones."""
        short = read_yaml(Path(__file__).parent / "short_names.yaml")
        names: dict[str, str] = {
            alias: name for name, aliases in short.items() for alias in aliases
        }
        names |= {name: name for name in statute_names()} | dict(loaded)
        self._official = {law_key(alias): name for alias, name in names.items() if alias}
        self._longest_first = sorted(self._official, key=len, reverse=True)
        self._any_name = re.compile(
            "|".join(r"\s?".join(map(re.escape, key)) for key in self._longest_first)
        )

    def official(self, name: str) -> str | None:
        key = law_key(name)
        if key in self._official:
            return self._official[key]
        subordinate = _SUBORDINATE.search(key)
        act = subordinate and self._official.get(key[: subordinate.start()])
        return f"{act} {subordinate[1]}" if subordinate and act else None

    def mentions(self, text: str, last_law: str | None = None) -> list[Mention]:
        """`last_law` is what "같은 법" means until the text names a law itself."""
        text = unicodedata.normalize("NFC", text)
        found: list[Mention] = []
        end, in_list = 0, False
        for match in _ARTICLE.finditer(text):
            before, end = text[end : match.start()][-_LOOK_BACK:], match.end()
            law = self._law_named(before, last_law)
            if law is None and in_list and _CONNECTIVE.fullmatch(before):
                law = last_law
            in_list = law is not None
            last_law = law or last_law
            if law or not _PRIVATE_DOCUMENT.search(before):
                found.append(_mention(law, match))
        return list(dict.fromkeys(found))

    def without_references(self, text: str) -> str:
        """What a text says besides naming laws, articles and cases."""
        rest = self._any_name.sub(" ", _CASE_NUMBER.sub(" ", _ARTICLE.sub(" ", text)))
        return re.sub(r"[가-힣]{1,30}법률?(?![가-힣])|시행령|시행규칙", " ", rest)

    def _law_named(self, before: str, last_law: str | None) -> str | None:
        squeezed = re.sub(r"(?:의|에서|상)$", "", law_key(before))
        subordinate = _SUBORDINATE.search(squeezed)
        suffix = f" {subordinate[1]}" if subordinate else ""
        if act := self._known_name_ending(
            squeezed[: subordinate.start()] if subordinate else squeezed, before
        ):
            return self.official(act + suffix)
        if _SAME_LAW.search(before):
            return last_law and parent_act(last_law) + suffix
        unknown = _UNKNOWN_LAW.search(before)
        if unknown and (unknown[1] or unknown[2]) != "시행규칙":
            return (unknown[1] or unknown[2]) + (f" {unknown[3]}" if unknown[3] else "")
        return last_law and parent_act(last_law) + suffix if subordinate else None

    def _known_name_ending(self, squeezed: str, before: str) -> str | None:
        key = next((key for key in self._longest_first if squeezed.endswith(key)), None)
        # A short official name may be only the tail of another law's: 난민법 is not 민법.
        if (
            key
            and len(key) < 4
            and key == self._official[key]
            and re.search(f"[가-힣]{key}[^{key}]*$", before)
        ):
            return None
        return key and self._official[key]


def _mention(law: str | None, match: re.Match[str]) -> Mention:
    label = article_label(int(match["number"] or match["section"]), int(match["branch"] or 0))
    paragraph = int(match["paragraph"] or 0) or None
    if match["circled"]:
        paragraph = ord(match["circled"]) - ord("①") + 1
    return Mention(law, label, paragraph, match["title"])
