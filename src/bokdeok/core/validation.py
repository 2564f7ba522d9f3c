"""Saying in Korean what is wrong with an input."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

_CAUSES = {
    "missing": "값이 필요합니다",
    "extra_forbidden": "알 수 없는 항목입니다",
    "json_invalid": "JSON 형식이 아닙니다",
    "string_too_short": "비어 있습니다",
    "string_too_long": "{max_length}자까지 쓸 수 있습니다",
    "string_unicode": "읽을 수 없는 문자가 들어 있습니다",
    "string_type": "문자열이어야 합니다",
    "literal_error": "{expected} 가운데 하나여야 합니다",
    "greater_than": "{gt}보다 커야 합니다",
    "greater_than_equal": "{ge} 이상이어야 합니다",
    "less_than_equal": "{le} 이하여야 합니다",
    "value_error": "{error}",
    "date": "2026-03-01 같은 날짜여야 합니다",
    "string_pattern_mismatch": "{pattern} 꼴이어야 합니다",
    "float": "숫자여야 합니다",
    "tuple": "목록이어야 합니다",
    "int": "정수여야 합니다",
    "bool": "true 또는 false여야 합니다",
    "list": "목록이어야 합니다",
    "dict": "JSON 객체여야 합니다",
    "model": "JSON 객체여야 합니다",
}


def describe_problems(problems: Iterable[Mapping[str, Any]]) -> list[str]:
    """One line for each of Pydantic's errors. The offending value is never echoed."""
    lines = []
    for problem in problems:
        kind = problem["type"]
        template = _CAUSES.get(kind) or _CAUSES.get(kind.split("_")[0])
        cause = template.format(**problem.get("ctx", {})) if template else problem["msg"]
        place = ".".join(str(part) for part in problem["loc"] if part != "body")
        lines.append(f"{place}: {cause}" if place and kind != "json_invalid" else cause)
    return lines


def unknown_name(name: str, known: Iterable[str], prefix: str = "") -> str:
    """Names the likeliest of `known`. A `prefix` that all share would make every one look alike."""
    likely = get_close_matches(name, list(known), 1, 0.55)
    hint = f" 혹시 {prefix}{likely[0]}인가요?" if likely else ""
    return f"{prefix}{name}: 알 수 없는 이름입니다.{hint}"
