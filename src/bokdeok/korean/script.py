"""Telling what a message is written in."""

import re

_HANGUL = re.compile("[가-힣]")
_LATIN_WORD = re.compile("[A-Za-z]{2,}")
_OTHER_LETTER = re.compile("[\u0400-\u04ff\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff]")
_LINK = re.compile(r"https?://\S+")


def has_hangul(text: str) -> bool:
    return _HANGUL.search(text) is not None


def is_foreign(text: str) -> bool:
    """A sentence in another language, even if it borrows a word such as 전세."""
    text = _LINK.sub("", text)
    korean_words = sum(map(has_hangul, text.split()))
    if not korean_words and len(_OTHER_LETTER.findall(text)) > 3:
        return True
    return len(_LATIN_WORD.findall(text)) >= 2 + 2 * korean_words
