"""Turning the bytes of a text file into text, however an editor saved it."""

import codecs
import re
import unicodedata

from bokdeok.core.errors import UnreadableFileError

# Stands for bytes that are not valid in the file's encoding.
_UNDECODABLE = "\ufffd"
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


def decode(content: bytes) -> str:
    """Never fails, so that a damaged file can still be recognised; see `require_intact`."""
    return normalise(_decode(content))


def normalise(text: str) -> str:
    for old, new in _REPLACEMENTS:
        text = text.replace(old, new)
    return unicodedata.normalize("NFC", _TERMINAL_COLOUR.sub("", text))


def require_intact(text: str, content: bytes) -> None:
    """Refuse `text` if decoding `content` lost characters."""
    position = text.find(_UNDECODABLE)
    # Some published texts hold the replacement character itself.
    if position >= 0 and text.count(_UNDECODABLE) > content.count(_UNDECODABLE.encode()):
        line = text.count("\n", 0, position) + 1
        raise UnreadableFileError(
            f"{line}번째 줄에 깨진 글자가 있습니다. 파일이 잘렸거나 인코딩이 섞인 것 같습니다."
        )


def _decode(content: bytes) -> str:
    if wide := _wide_encoding(content):
        return content.decode(wide, errors="replace")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        readings = (content.decode(name, errors="replace") for name in ("utf-8", "cp949"))
        return min(readings, key=lambda text: text.count(_UNDECODABLE))


def _wide_encoding(content: bytes) -> str | None:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, the zero half of each space and digit gives the byte order away.
    head = content[:400]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) < 4:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"
