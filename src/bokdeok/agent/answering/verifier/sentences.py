"""Cutting streamed text into sentences that can be checked one at a time."""

import re

# "2026. 3. 1." and "Art. 7" end no sentence.
_END = re.compile(r"(?:(?<![\d])(?<!Art)(?<!No)\.|[!?])[\"”’)]?[ \t]+(?=\S)|。|\n+(?=\S)")


def whole_sentences(text: str) -> tuple[list[str], str]:
    """The finished sentences, each with the space after it, and what is left."""
    sentences, start = [], 0
    for end in _END.finditer(text):
        sentence = text[start : end.end()]
        is_in_a_quotation = sentence.count('"') % 2 or any(
            sentence.count(opening) > sentence.count(closing) for opening, closing in ("“”", "‘’")
        )
        if not is_in_a_quotation:
            sentences.append(sentence)
            start = end.end()
    return sentences, text[start:]
