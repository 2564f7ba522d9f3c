"""Clearing text of what editors and terminals leave in it."""

import re
import unicodedata

_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
# Zero-width marks, padding and a DOS end-of-file byte carry nothing; odd spaces become plain ones.
_REPLACEMENTS = (
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("\ufeff", ""),
    ("\u200b", ""),
    ("\x1a", ""),
    ("\x00", ""),
    ("\xa0", " "),
    ("\u3000", " "),
)


def normalise(text: str) -> str:
    for old, new in _REPLACEMENTS:
        text = text.replace(old, new)
    return unicodedata.normalize("NFC", _TERMINAL_COLOUR.sub("", text))
