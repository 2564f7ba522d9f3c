"""Reading a registry extract (등기부등본)."""

from bokdeok.documents.registry.extract import Extract, Owner, Right
from bokdeok.documents.registry.from_text import words_around
from bokdeok.documents.registry.parser import is_extract, parse_extract

__all__ = ["Extract", "Owner", "Right", "is_extract", "parse_extract", "words_around"]
