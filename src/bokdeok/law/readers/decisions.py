"""Court decisions: one from its named fields, or many from JSON Lines."""

import html
import json
import re

from bokdeok.core.errors import UnreadableFileError
from bokdeok.law.model import Decision
from bokdeok.law.readers.fields import Fields
from bokdeok.law.readers.normalising import normalise

_LINE_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_COURT_ENDINGS = {"고법": "고등법원", "지법": "지방법원", "행법": "행정법원"}
_OWN_KEYS = frozenset({"판례일련번호", "사건번호", "법원명", "선고일자", "판시사항", "판결요지"})
_OWN_KEY_IN_RAW_JSON = re.compile('"(?:{})" *:'.format("|".join(sorted(_OWN_KEYS))))
# Array punctuation, and the comments and code fences that come along with pasted rows.
_BETWEEN_ROWS = re.compile(r"(?:[\s,\[\]]+|(?:#|//|```).*)*")


def build_decision(fields: Fields) -> Decision:
    return Decision(
        case_number=fields.required("사건번호"),
        court=_full_court_name(fields.required("법원명")),
        decided=fields.day("선고일자"),
        name=_plain(fields.optional("사건명")),
        issues=_plain(fields.optional("판시사항")),
        holding=_plain(fields.optional("판결요지")),
        references=_plain(fields.optional("참조조문")),
        serial=fields.optional("판례일련번호", "판례정보일련번호"),
    )


def read_json_lines(text: str) -> list[Decision]:
    """Read a row per line, or the same rows indented or in an array. Empty if not decisions."""
    decisions: list[Decision] = []
    decoder = json.JSONDecoder()
    line, counted = 1, 0
    position = _skip_separators(text, 0)
    if not text.startswith("{", position):
        return []
    while position < len(text):
        line, counted = line + text.count("\n", counted, position), position
        try:
            row, end = decoder.raw_decode(text, position)
        except (ValueError, RecursionError):
            if not decisions and not _OWN_KEY_IN_RAW_JSON.search(text, position, position + 500):
                return []
            raise UnreadableFileError(
                f"{line}번째 줄의 판례가 올바른 JSON이 아닙니다. 줄이 잘리지 않았는지 확인해 주세요."
            ) from None
        values = _values(row)
        # A test set or a log may name a case too, but has few of these keys.
        if not decisions and len(_OWN_KEYS.intersection(values)) < 3:
            return []
        decisions.append(build_decision(Fields(values, f"{line}번째 줄")))
        position = _skip_separators(text, end)
    return decisions


def _full_court_name(court: str) -> str:
    # The API abbreviates what the mirror spells out, and a decision must be the same from both.
    return court[:-2] + _COURT_ENDINGS.get(court[-2:], court[-2:])


def _values(row: object) -> dict[str, object]:
    # JSON escapes hide decomposed Hangul from the normalising of the whole file.
    if not isinstance(row, dict):
        return {}
    return {
        normalise(key): normalise(value) if isinstance(value, str) else value
        for key, value in row.items()
    }


def _skip_separators(text: str, position: int) -> int:
    match = _BETWEEN_ROWS.match(text, position)
    return match.end() if match else position


def _plain(text: str) -> str:
    lines = html.unescape(_TAG.sub("", _LINE_BREAK.sub("\n", text))).splitlines()
    return "\n".join(" ".join(words) for line in lines if (words := line.split()))
