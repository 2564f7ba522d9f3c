"""Cutting a message that asks several things into one text for each."""

import re
from collections.abc import Callable, Hashable
from itertools import pairwise

_MOST_PARTS = 4
_LONGEST_SPLIT = 600
_JOINT = re.compile(
    r"(?<=[?!])\s*(?=[^?!\s])|(?<=[가-힣][.,])\s+|\n+"
    r"|\s+(?=(?:그리고|그리구|글고|또|또한|추가로|아울러|및|\d[.)])\s)"
    r"|(?:(?<=[주보하]고|[주보]구|지도|지와|마고)|(?<=[가-힣][랑과와]))\s+"
)
_ASKS = re.compile(
    r"\?|얼마|언제|어디|어떻|어때|어떡|몇|뭐|궁금|알려|계산|추천|찾아|봐\s?[주줘]|(?<![끝만겁])(?<!일어)나요|[가까]요|[는은인한될할]지|줘|주세요|주[고구]"
    r"|(?:까|죠|(?<!아)[냐니]|되나|됨|돼|돼요|[은는]요?)[\s.!~]*$"
)
_LISTS = re.compile(r"(?:^|\s)[가-힣]+(?:랑|하고|[과와]|[가-힣]세,|[비료],)$")

_AND_ANOTHER = re.compile(
    r"\?\s*(?:그리고|그리구|글고|또|추가로|아울러|\d[.)])\s|(?:는지|[비세료])(?:랑|하고|와) |[주보]고 \S+도 "
)


def joins_two_questions(text: str) -> bool:
    return _AND_ANOTHER.search(text) is not None


def separate_asks(text: str, subject_of: Callable[[str], Hashable | None]) -> list[str]:
    """Cut only between pieces that each ask about a clear, different subject.

    Background sentences stay with the ask that follows them, or else with the last one.
    """
    if len(text) > _LONGEST_SPLIT:
        return [text]
    parts: dict[Hashable, str] = {}
    waiting = ""
    pieces = [piece.strip() for piece in _JOINT.split(text) if piece.strip()]
    if sum(bool(_ASKS.search(piece) or _LISTS.search(piece)) for piece in pieces) < 2 and not any(
        map(_LISTS.search, pieces)
    ):
        return [text]
    for previous, piece in pairwise(["", *pieces]):
        waiting = f"{waiting} {piece}".strip()
        ends_a_list = (
            piece is pieces[-1] and _LISTS.search(previous) and not re.search(r"\d", piece)
        )
        closes = _ASKS.search(piece) or _LISTS.search(piece) or ends_a_list
        if closes and (subject := subject_of(waiting)) is not None:
            parts[subject] = f"{parts.get(subject, '')} {waiting}".strip()
            waiting = ""
    if not 1 < len(parts) <= _MOST_PARTS:
        return [text]
    *earlier, last = parts.values()
    return [*earlier, f"{last} {waiting}".strip()]
