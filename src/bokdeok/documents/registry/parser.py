"""From a document to the extract that it holds."""

import re

from bokdeok.documents.reading import Document
from bokdeok.documents.registry.extract import Extract


def is_extract(text: str) -> bool:
    return bool(re.search("【[갑을]구】", "".join(text.split())))


def parse_extract(document: Document) -> Extract:
    address = re.search(r"\[(?:집합건물|건물|토지)\] *(.+)", document.text)
    return Extract(address=address and address[1], gaps=["갑구와 을구를 읽지 못했습니다."])
