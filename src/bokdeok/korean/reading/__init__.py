"""Facts from everyday Korean. When unsure it leaves a fact out, or marks it as a guess."""

from bokdeok.korean.reading.reader import Reading, read

__all__ = ["Reading", "read"]
