"""Checks on text that users send."""

import re
import unicodedata

from bokdeok.core.errors import InvalidInputError

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_BROKEN = re.compile("[\ud800-\udfff]")
_BLANK = re.compile("[\\s\u200b-\u200f\u2060\u3164\ufeff]*")


def storable(text: str) -> str:
    """For validators: half of a surrogate pair is legal in JSON, but in no database."""
    if _BROKEN.search(text):
        raise ValueError("읽을 수 없는 문자가 들어 있습니다")
    return _CONTROL.sub(" ", text)


def checked_question(text: str, limit: int) -> str:
    if len(text) > limit:
        raise InvalidInputError(
            f"질문이 너무 깁니다({len(text):,}자). {limit:,}자까지 보낼 수 있습니다"
            "(BOKDEOK_MAX_MESSAGE_CHARS)."
        )
    try:
        text = unicodedata.normalize("NFC", storable(text)).strip()
    except ValueError as error:
        raise InvalidInputError(f"질문에 {error}. UTF-8로 보내 주세요.") from error
    if _BLANK.fullmatch(text):
        raise InvalidInputError("질문이 비어 있습니다. 궁금한 점을 적어 주세요.")
    return text
