"""The blanks of the forms, and what may go in each."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from bokdeok.core.case import Value, fact_types
from bokdeok.core.datafiles import read_yaml
from bokdeok.core.days import is_in_range
from bokdeok.core.errors import InvalidInputError
from bokdeok.korean.fact_wording import why_unbelievable
from bokdeok.korean.masking import mask_resident_numbers
from bokdeok.korean.spelling import with_particle

_LONGEST = {"text": 200, "long_text": 1000}
_YEARS = range(1950, 2101)
_EXPECTED = {
    "won": "원 단위의 정수",
    "date": "2027-03-02 형식의 날짜",
    "square_metres": "㎡ 단위의 숫자",
    "percent": "0에서 100 사이의 숫자",
    "count": "1 이상의 정수",
    "yes_no": "예 또는 아니요",
}


class Field(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    label: str
    kind: Literal["text", "long_text", "won", "date", "square_metres", "count", "yes_no", "percent"]
    group: str
    words: str = ""
    choices: dict[str, tuple[str, str]] = {}
    says: tuple[str, str] | None = None
    most: int = 10**12
    computed: bool = False
    hidden: bool = False
    replaces: tuple[str, ...] = ()

    def choice_in(self, text: str) -> str | None:
        exact = (code for code, (label, _) in self.choices.items() if text in (code, label))
        named = (code for code, (_, words) in self.choices.items() if re.search(words, text))
        return next(exact, None) or next(named, None)


@cache
def all_fields() -> Mapping[str, Field]:
    groups = read_yaml(Path(__file__).with_suffix(".yaml"))
    return {
        name: Field(group=group, **entry)
        for group, entries in groups.items()
        for name, entry in entries.items()
    }


def checked_value(name: str, value: Value) -> Value:
    """The value as it is stored. Raises InvalidInputError if the field cannot hold it."""
    field = all_fields()[name]
    subject = with_particle(field.label, "은", "는")
    if field.choices:
        if code := field.choice_in(str(value)):
            return code
        labels = ", ".join(label for label, _ in field.choices.values())
        raise InvalidInputError(f"{subject} 다음 가운데 하나여야 합니다: {labels}")
    if field.kind in _LONGEST:
        return checked_text(str(value), field.label, is_long=field.kind == "long_text")
    typed = _typed(field, value)
    if typed is None:
        limit = f"({field.most} 이하)" if field.kind == "count" else ""
        raise InvalidInputError(
            f"{field.label}에는 {_EXPECTED[field.kind]}{limit}만 넣을 수 있습니다."
        )
    if field.kind == "date" and date.fromisoformat(str(typed)).year not in _YEARS:
        raise InvalidInputError(f"{field.label}의 연도를 다시 확인해 주세요.")
    if name in fact_types() and (reason := why_unbelievable(name, typed)):
        raise InvalidInputError(reason)
    return typed


def checked_text(text: str, label: str, *, is_long: bool) -> str:
    """Without control and direction characters, which could hide or reorder what is signed."""
    longest = _LONGEST["long_text" if is_long else "text"]
    if len(text) > longest:
        raise InvalidInputError(
            f"{with_particle(label, '은', '는')} {longest:,}자까지 쓸 수 있습니다."
        )
    visible = "".join(
        " " if letter.isspace() else letter
        for letter in unicodedata.normalize("NFC", text)
        if letter.isspace() or unicodedata.category(letter) not in ("Cc", "Cf", "Cs", "Cn")
    )
    if not visible.strip():
        raise InvalidInputError(f"{with_particle(label, '이', '가')} 비어 있습니다.")
    return mask_resident_numbers(" ".join(visible.split()))


def _typed(field: Field, value: Value) -> Value | None:
    if field.kind == "yes_no" or isinstance(value, bool):
        return value if field.kind == "yes_no" and isinstance(value, bool) else None
    with suppress(ValueError, OverflowError):
        if field.kind == "date":
            day = date.fromisoformat(value) if isinstance(value, str) else None
            return day.isoformat() if day and is_in_range(day) else None
        number = float(value.replace(",", "") if isinstance(value, str) else value)
        if field.kind in ("square_metres", "percent"):
            return number if 0 < number <= (100 if field.kind == "percent" else 10**7) else None
        if number.is_integer() and (field.kind == "count") <= number <= field.most:
            return int(number)
    return None
