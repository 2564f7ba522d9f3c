"""The unit of a column, from its title or a note above the table: honoured, or refused."""

import re
from collections.abc import Mapping

from bokdeok.core.errors import UnreadableFileError
from bokdeok.market.tabular import Header, column_key

MANWON = 10_000
PYEONG = 400 / 121
_WON = {"원": 1, "krw": 1, "₩": 1} | {
    word + ending: 10**power
    for power, word in enumerate(("천", "만", "십만", "백만", "천만", "억", "십억"), 3)
    for ending in ("", "원")
}
_SQUARE_METRES = {"평": PYEONG, "평형": PYEONG, "평수": PYEONG, "py": PYEONG} | dict.fromkeys(
    ("m2", "m^2", "sqm", "제곱미터", "평방미터"), 1.0
)
_BRACKETS = re.compile(r"[(\[]([^)\]]*)")
_NOTE = re.compile(r"(?:^|[(\[※*]|금액|가격|면적)단위[:는]?([^)\]]+)")
_WORD_BREAK = re.compile(r"단위|기준|[,/:;·]")
# Anything else in brackets is a remark, as in "월세(관리비 포함)".
_LIKE_A_UNIT = re.compile(r"[a-z$€¥₩%]|[원억만천평엔]$|[억만천]원|달러|위안|유로|미터|피트")


def won_per_unit(header: Header, position: int | None) -> int:
    """만원 unless the table says otherwise."""
    return int(_unit(header, position, _WON, "원, 천원, 만원, 억") or MANWON)


def square_metres_per_unit(header: Header, position: int | None) -> float:
    return _unit(header, position, _SQUARE_METRES, "㎡, 평") or 1


def _unit(
    header: Header, position: int | None, units: Mapping[str, float], choices: str
) -> float | None:
    if position is None:
        return None
    title = header.names[position]
    words = _words(_BRACKETS.findall(column_key(title)))
    if not words:
        notes = (column_key(cell) for _, cells in header.above for cell in cells)
        noted = _words([text for note in notes for text in _NOTE.findall(note)])
        # One note gives the units of both money and area.
        words = {word for word in noted if word in units or word not in _WON | _SQUARE_METRES}
    meant = {units.get(word) for word in words}
    if None in meant or len(meant) > 1:
        raise UnreadableFileError(
            f"‘{title}’ 열의 단위({', '.join(sorted(words))})를 알 수 없습니다. "
            f"열 이름 뒤의 괄호에 {choices} 가운데 하나를 적어 주세요."
        )
    return meant.pop() if meant else None


def _words(texts: list[str]) -> set[str]:
    words = (word for text in texts for word in _WORD_BREAK.split(text))
    return {word for word in words if word in _SQUARE_METRES or _LIKE_A_UNIT.search(word)}
