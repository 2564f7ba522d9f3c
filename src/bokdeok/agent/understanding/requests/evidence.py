"""Measuring a reading against its message, in the same way for every skill."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from bokdeok.korean.morphemes import content_words

_CHUNK = re.compile(r"[가-힣A-Za-z0-9]+")
# Words of asking and pointing, which belong to no skill.
_FILLER = (
    "그럼 그러 그러면 그렇 어떻 어떠 어때 하 되 있 없 보 보이 알리 알 주 드리 해 좀 다시 거기 여기 쪽 것 "
    "거 건 곳 데 집 이번 아까 방금 같 바꾸 말 말고 빼 제외 대신 경우 기준 정도 확인 부탁 궁금 조회 어디 "
    "얼마 얼마나 만 더 요 아니 맞 수 좋 싶 중 그중 지금 요즘 혹시 안녕 감사 억 천 백 원 년 월 일 달 개월 "
)
POINTS_BACK = re.compile(
    r"^\W*(?:아+\W+)?(?:그럼|그러면|그렇다면|그리고|그 ?중|거기|방금|아까|같은|다시)|말고|아니[고라]"
    r"|(?:^|\s)(?:거기|그쪽|(?:그|이|같은) ?(?:집|동네|지역|근처|주변|단지|빌라|아파트|조건|자료))"
)


def left_over(
    text: str,
    vocabulary: re.Pattern[str],
    *,
    spans: Iterable[tuple[int, int] | tuple[int, int, str]] = (),
    quotes: Iterable[str] = (),
    unused: int = 0,
) -> float:
    """The share of content words outside the skill's vocabulary and the spans and quotes that it read.

    Mere words of asking are not counted. Each of the `unused` numbers counts as one more such word.
    """
    covered = {index for span in spans for index in range(span[0], span[1])}
    for match in vocabulary.finditer(text):
        covered.update(range(*match.span()))
    for quote in quotes:
        if quote and (start := text.find(quote)) >= 0:
            covered.update(range(start, start + len(quote)))
    words = _word_places(text)
    unexplained = sum(map(covered.isdisjoint, words))
    return (unexplained + unused) / max(len(words) + unused, 1)


def changed(said: Mapping[str, Any], before: Mapping[str, Any]) -> list[str]:
    """The arguments to which the message gives another value than they had."""
    return [name for name, value in said.items() if value != before.get(name)]


@lru_cache(maxsize=16)
def _word_places(text: str) -> tuple[range, ...]:
    """A stem that is spelt otherwise than in the text stands for its whole spaced word."""
    places, filler = [], set(_FILLER.split())
    for chunk in _CHUNK.finditer(text):
        for word in content_words(chunk[0]):
            start = text.find(word, *chunk.span())
            if word not in filler:
                places.append(
                    range(start, start + len(word)) if start >= 0 else range(*chunk.span())
                )
    return tuple(places)
