"""Whether a point's answer may open with 네 or 아니요."""

from functools import cache
from typing import NamedTuple

from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.korean.sentences import YesOrNo, sentences_of
from bokdeok.matters.catalogue import matters


def stance_on(matter: str, point: str, said: Utterance) -> bool | None:
    """네 or 아니요, if the question ends as phrasings of one kind do and says all that one says.

    "갱신권 두 번 쓸 수 있어요?" settles nothing about "갱신권 쓸 수 있어요?".
    """
    if len(said.asking) != 1 or (shape := said.asking[0].yes_or_no) is None:
        return None
    alike = [each for each in _polar_phrasings(matter, point) if each.shape == shape]
    is_covered = any(each.words <= said.asking[0].telling_words for each in alike)
    return alike[0].is_yes if is_covered and len({each.is_yes for each in alike}) == 1 else None


class _PolarPhrasing(NamedTuple):
    shape: YesOrNo | None
    words: frozenset[str]
    is_yes: bool


@cache
def _polar_phrasings(matter: str, name: str) -> list[_PolarPhrasing]:
    point = matters()[matter].points[name]
    return [
        _PolarPhrasing(sentence.yes_or_no, sentence.telling_words, is_yes)
        for is_yes, texts in ((True, point.yes_to), (False, point.no_to))
        for text in texts
        for sentence in sentences_of(text)[-1:]
    ]
