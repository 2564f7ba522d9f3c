"""Resident numbers in what was stored before they were all masked."""

import re
import unicodedata

import sqlalchemy as sa

from bokdeok.korean.masking import mask_resident_numbers
from bokdeok.storage.tables.masked import Mask

_SEVEN_DIGITS = re.compile(r"(?<!\d)\d,?\d{3},?\d{3}(?!\d)")
_MESSAGES = sa.table("messages", sa.column("role"), sa.column("content"))


def mask_for_old_rows(connection: sa.Connection) -> Mask:
    """An answer may quote a number's last seven digits alone, having taken them for a sum."""
    questions = sa.select(_MESSAGES.c.content).where(_MESSAGES.c.role == "user")
    tails = {
        unicodedata.normalize("NFKC", question[run.start() : run.end()])
        for question in connection.scalars(questions)
        for run in re.finditer(r"\*{7}", mask_resident_numbers(question))
    }

    def hide(found: re.Match[str]) -> str:
        digits = unicodedata.normalize("NFKC", found[0]).replace(",", "")
        is_tail = digits in tails and not digits.endswith("000")
        return re.sub(r"\d", "*", found[0]) if is_tail else found[0]

    return lambda text: _SEVEN_DIGITS.sub(hide, mask_resident_numbers(text))
