"""What a classifier sees of a message, chosen to survive typos, slang and missing spaces."""

import re
from collections import Counter

from bokdeok.korean.morphemes import content_words, legal_words, normalise

# The ask is nearly always at one end of a long story.
_END_CHARS = 600
_NUMBER = re.compile(r"\d[\d,.]*")
_NOT_A_LETTER = re.compile("[^가-힣a-z0%甲乙丙]")


def features(text: str) -> Counter[str]:
    """Counts of syllable n-grams (`s`), words (`w`) and neighbouring words (`p`)."""
    if len(text) > 2 * _END_CHARS:
        text = f"{text[:_END_CHARS]} {text[-_END_CHARS:]}"
    letters = _NOT_A_LETTER.sub("", _NUMBER.sub("0", normalise(text)))
    counts = Counter(
        "s" + letters[start : start + size]
        for size in (1, 2, 3)
        for start in range(len(letters) - size + 1)
    )
    words = content_words(text)
    counts.update("w" + word for word in words + legal_words(words))
    counts.update(f"p{first} {second}" for first, second in zip(words, words[1:], strict=False))
    return counts
