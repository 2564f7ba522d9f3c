"""JSON schemas that strict servers accept: no references, closed, every field required."""

from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]

TEXT: Schema = {"type": "string"}


def closed(**fields: Schema) -> Schema:
    return {
        "type": "object",
        "properties": fields,
        "required": list(fields),
        "additionalProperties": False,
    }


def list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def one_of(choices: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(choices)}
