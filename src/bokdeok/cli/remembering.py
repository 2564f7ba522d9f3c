"""`bokdeok memory`: see, correct, erase or switch off what is remembered."""

import json
from contextlib import suppress

from bokdeok.assistant import Assistant
from bokdeok.cli.display import results
from bokdeok.core.case import Value
from bokdeok.core.errors import InvalidInputError

_USAGE = (
    "쓰는 법: bokdeok memory [on | off | set 항목 값 | correct 대화ID 내용 | erase all|항목|대화ID]"
)


def run(words: list[str], as_json: bool) -> None:
    with Assistant() as assistant:
        memory = assistant.memory
        match words:
            case [] | ["list"]:
                pass
            case ["on" | "off" as state]:
                memory.switch(on=state == "on")
            case ["set", name, *value] if value:
                memory.set_preferences({name: _value(" ".join(value))})
            case ["correct", session_id, *summary] if summary:
                memory.correct(session_id, " ".join(summary))
            case ["erase", "all"]:
                memory.erase()
            case ["erase", session_id] if session_id.startswith("session-"):
                memory.erase(session_id)
            case ["erase", name]:
                memory.set_preferences({name: None})
            case _:
                raise InvalidInputError(_USAGE)
        overview = memory.overview()
    if as_json:
        print(overview.model_dump_json())
        return
    results.print("기억이 켜져 있습니다." if overview.is_on else "기억이 꺼져 있습니다.")
    for kept in overview.preferences:
        results.print(f"- {kept.label}({kept.name}): {kept.text}")
    for past in overview.conversations:
        results.print(f"\n{past.session_id}  {past.updated_at:%Y-%m-%d}\n{past.text}")


def _value(text: str) -> Value:
    with suppress(ValueError):
        if isinstance(value := json.loads(text), int | float):
            return value
    return text
