"""Parsing XML that came from outside."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from bokdeok.core.errors import UnreadableFileError

_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_FIRST_TAG = re.compile(r"<([^\s<>/?!]+)")
_DECLARATION = re.compile(r"\A(\s*)<\?xml[^>]*\?>")


def root_name(text: str) -> str:
    """The first element's name, which even a truncated document has."""
    match = _FIRST_TAG.search(_COMMENT.sub("", text[:4000]))
    return match[1] if match else ""


def parse_xml(text: str) -> Element:
    try:
        # The text is already decoded, so the encoding that it declares no longer applies.
        return ElementTree.fromstring(_DECLARATION.sub(r"\1", text))
    except ParseError as error:
        raise UnreadableFileError(
            f"XML이 {error.position[0]}번째 줄에서 끊겼거나 형식에 맞지 않습니다."
        ) from None
    except DefusedXmlException:
        raise UnreadableFileError("엔티티를 정의한 XML은 안전하지 않아 읽지 않습니다.") from None
