"""The paragraphs of an article, and which of them speaks to a question."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from math import log

from bokdeok.korean.morphemes import content_words, legal_words, with_pairs

_PARAGRAPH_START = re.compile(r"\n(?=[①-⑳])")
# Later paragraphs of a very long article are rarely the rule itself.
_MOST_PARAGRAPHS = 20


@dataclass(frozen=True)
class Passage:
    number: int | None
    text: str


def paragraphs(text: str) -> list[Passage]:
    """Each 항 with its 호 and 목. An article with no numbered 항 is one passage."""
    return [
        Passage(ord(part[0]) - ord("①") + 1 if "①" <= part[:1] <= "⑳" else None, part)
        for part in _PARAGRAPH_START.split(text)
    ]


def best_passage(text: str, question: str) -> Passage:
    parts = paragraphs(text)[:_MOST_PARAGRAPHS]
    return parts[closest_text([part.text for part in parts], question)]


def closest_text(texts: list[str], question: str) -> int:
    """The index of the text that shares the most telling words; ties go to the earliest."""
    if len(texts) == 1:
        return 0
    asked = content_words(question)
    wanted = set(with_pairs(asked) + legal_words(asked))
    words = [_words_of(text) for text in texts]
    spread = Counter(word for text in words for word in text & wanted)

    def score(index: int) -> float:
        shared = sum(log(1 + len(texts) / spread[word]) for word in sorted(words[index] & wanted))
        # The rule comes first and its exceptions after; length must not win by itself.
        return float(shared / (20 + len(words[index])) ** 0.25 * (1.3 if index == 0 else 1))

    return max(range(len(texts)), key=score)


@lru_cache(maxsize=2048)
def _words_of(text: str) -> frozenset[str]:
    return frozenset(with_pairs(content_words(text)))
