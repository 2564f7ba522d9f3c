"""Fitting a prompt into a small context without the server's tokenizer."""

from collections.abc import Iterable


def count_tokens(text: str) -> int:
    """On the high side: a token for each Hangul syllable, and one for three ASCII characters."""
    ascii_length = len(text.encode("ascii", errors="ignore"))
    return len(text) - ascii_length + (ascii_length + 2) // 3


def whole_items(items: Iterable[str], budget: int) -> list[str]:
    """In order, each item that still fits. Half an article could say the opposite of the whole."""
    kept = []
    for item in items:
        if (cost := count_tokens(item) + 1) <= budget:
            kept.append(item)
            budget -= cost
    return kept
