"""Reading statutes and decisions from the files in which they are published."""

from bokdeok.law.readers.recognise import read_law_file

__all__ = ["read_law_file"]
