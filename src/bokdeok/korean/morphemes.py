"""Turning Korean text into the words that search and classifiers compare."""

import re
import threading
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from bokdeok.core.datafiles import read_yaml

VOCABULARY = Path(__file__).parent / "vocabulary.yaml"

_CONTENT_TAGS = ("NNG", "NNP", "VV", "VA", "XR", "SL", "XPN")
_HANJA_GLOSS = re.compile(r"\([一-龥]+\)")
_ARTICLE_NUMBER = re.compile(r"제\s?\d+[조항호](?:의\s?\d+)?")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")
_WORD = re.compile(r"[가-힣a-z0-9]{1,60}")
_analysing = threading.Lock()


@cache
def _vocabulary() -> dict[str, Any]:
    return dict(read_yaml(VOCABULARY))


@cache
def _respelling(table: str) -> Callable[[str], str]:
    standard = {
        variant: word for word, variants in _vocabulary()[table].items() for variant in variants
    }
    # 집주인 contains its own variant 주인, and must be left as it is.
    standard |= {word: word for word in standard.values()}
    pattern = re.compile("|".join(sorted(map(re.escape, standard), key=len, reverse=True)))
    return partial(pattern.sub, lambda match: standard[match[0]])


@cache
def _analyser() -> Any:
    from kiwipiepy import Kiwi

    # The two dictionaries left out would cost 3 s and 190 MB.
    kiwi = Kiwi(load_multi_dict=False, load_typo_dict=False, num_workers=1)
    for noun in _vocabulary()["nouns"].split():
        kiwi.add_user_word(noun, "NNG")
    return kiwi


def normalise(text: str) -> str:
    """One spelling for each word: composed Hangul, lower case, slang written out."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text.replace("ㆍ", " "))).lower()
    return _respelling("spellings")(" ".join(text.split()))


def in_everyday_words(text: str) -> str:
    """Normalised, and with a casebook's words replaced, so that register does not pass for meaning."""
    return _respelling("formal_words")(normalise(text))


def content_words(text: str) -> list[str]:
    """The nouns and stems of a text, in order."""
    text = _ARTICLE_NUMBER.sub(" ", _HANJA_GLOSS.sub("", normalise(text)))
    return [word for chunk in _WORD.findall(text) for word in _analyse(chunk)]


@lru_cache(maxsize=60_000)
def _analyse(chunk: str) -> tuple[str, ...]:
    # Spaced words recur, so analysing each once is several times faster than whole sentences.
    with _analysing:
        tokens = _analyser().tokenize(chunk)
    return tuple(token.form for token in tokens if token.tag.startswith(_CONTENT_TAGS))


class Morpheme(NamedTuple):
    form: str
    # Kiwi's part of speech, without the mark of an irregular stem.
    tag: str
    start: int
    end: int
    sentence: int


def morphemes_of(text: str) -> list[Morpheme]:
    """With their endings, and each analysed in its whole sentence."""
    with _analysing:
        tokens = _analyser().tokenize(text)
    return [Morpheme(t.form, t.tag.split("-")[0], t.start, t.end, t.sent_position) for t in tokens]


def is_proper_noun(word: str) -> bool:
    with _analysing:
        return any(token.tag == "NNP" for token in _analyser().tokenize(word))


def with_pairs(words: list[str]) -> list[str]:
    """Add each two neighbours joined, so that a compound matches however it was split."""
    return words + [first + second for first, second in pairwise(words)]


def legal_words(words: list[str]) -> list[str]:
    """The statutes' own words for the everyday ones among these."""
    table = _vocabulary()["legal_words"]
    return [legal for word in words for legal in table.get(word, "").split()]
