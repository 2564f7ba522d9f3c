"""Facts from everyday Korean. When unsure it leaves a fact out, or marks it as a guess."""

from bokdeok.korean.reading.leading import leading_value
from bokdeok.korean.reading.particulars import find_particulars
from bokdeok.korean.reading.reader import Mentions, Reading, read

__all__ = ["Mentions", "Reading", "find_particulars", "leading_value", "read"]
