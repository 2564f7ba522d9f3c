"""Column types that mask what is written to them, so that no writer can forget to.

Every column of users' words has one. Resident numbers go from all; phone and account numbers
stay only where the case and its drafts need them.
"""

import json
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from bokdeok.korean.masking import mask_personal_numbers, mask_resident_numbers

Mask = Callable[[str], str]

# Where an answer or a frame only repeats the question.
_ECHOES = ("original_query", "query")


def masked(value: Any, mask: Mask = mask_resident_numbers) -> Any:
    """A copy with every string masked, however deep it lies."""
    match value:
        case str():
            return mask(value)
        case list() | tuple():
            return [masked(item, mask) for item in value]
        case dict():
            return {
                masked(key, mask): masked(_without_phones(item) if key in _ECHOES else item, mask)
                for key, item in value.items()
            }
    return value


def masked_lines(text: str, mask: Mask = mask_resident_numbers) -> str:
    """JSON Lines, parsed first because a number in them is not text."""
    rows = (masked(json.loads(line), mask) for line in text.split("\n"))
    return "\n".join(json.dumps(row, ensure_ascii=False) for row in rows)


def _without_phones(value: Any) -> Any:
    return masked(value, mask_personal_numbers)


class _Masked(sa.TypeDecorator[Any]):
    def __init__(self, mask: Mask = mask_resident_numbers, **options: Any) -> None:
        super().__init__(**options)
        self.mask = mask

    def process_bind_param(self, value: Any, dialect: sa.Dialect) -> Any:
        return masked(value, self.mask)

    def coerce_compared_value(self, op: Any, value: Any) -> Any:
        return self.impl_instance.coerce_compared_value(op, value)


class MaskedText(_Masked):
    impl = sa.Text
    cache_ok = True


class MaskedJson(_Masked):
    impl = sa.JSON
    cache_ok = True


class MaskedJsonLines(_Masked):
    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: sa.Dialect) -> Any:
        return value and masked_lines(value)
