"""Checked access to the named values that head a statute or a decision."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from bokdeok.core.errors import UnreadableFileError

_DATE = re.compile(
    r"(\d{4})(\d\d)(\d\d)(?!\d)|(\d{4}) ?[-./ㆍ년] ?(\d{1,2}) ?[-./ㆍ월] ?(\d{1,2})(?!\d)"
)


def parse_date(text: str) -> date | None:
    """Read a leading 20230719, 2023-07-19, 2023. 7. 19. or 2023년 7월 19일."""
    if match := _DATE.match(text.strip()):
        year, month, day = (int(part) for part in match.groups() if part)
        with suppress(ValueError):
            return date(year, month, day)
    return None


@dataclass(frozen=True, slots=True)
class Fields:
    values: Mapping[str, object]
    # Where the values stand, for messages: "머리말", "3번째 줄".
    place: str

    def optional(self, *names: str) -> str:
        """The first value found under any of a field's names."""
        for name in names:
            value = self.values.get(name)
            if isinstance(value, list | dict):
                raise UnreadableFileError(f"{self.place}의 '{name}' 값이 문자열이 아닙니다.")
            if value is not None and (text := str(value).strip()):
                return text
        return ""

    def required(self, *names: str) -> str:
        if text := self.optional(*names):
            return " ".join(text.split())
        raise UnreadableFileError(f"{self.place}에 '{names[0]}' 값이 없습니다.")

    def day(self, name: str) -> date:
        text = self.required(name)
        if day := parse_date(text):
            return day
        raise UnreadableFileError(
            f"{self.place}의 '{name}' 값({text[:30]})을 날짜로 읽을 수 없습니다. "
            "2024-01-31처럼 연, 월, 일 순서여야 합니다."
        )
