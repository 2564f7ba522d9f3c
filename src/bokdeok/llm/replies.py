"""Reading what servers really send: events or one body, thinking aloud, fenced JSON."""

import json
import re
from collections.abc import AsyncIterator
from typing import Any

from bokdeok.core.trace import ModelCall
from bokdeok.llm.calls import ModelError

_THINKING = re.compile(r"<think(?:ing)?>.*?(?:</think(?:ing)?>|\Z)", re.DOTALL)
_UNSTORABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\u200b-\u200f\u2060\ufeff]")
# A server that ignores the token limit must not fill our memory.
_MOST_CHARS = 2_000_000


def without_thinking(text: str) -> str:
    return _UNSTORABLE.sub("", _THINKING.sub("", text))


def json_in(text: str) -> dict[str, Any]:
    text = without_thinking(text)
    try:
        found: dict[str, Any] = json.JSONDecoder().raw_decode(text, text.index("{"))[0]
        cleaned = _UNSTORABLE.sub("", json.dumps(found, ensure_ascii=False))
        return dict(json.loads(cleaned.replace("\\u0000", "")))
    except (ValueError, RecursionError):
        raise ModelError("the reply is not JSON" if text.strip() else "empty reply") from None


async def pieces_of(lines: AsyncIterator[str], call: ModelCall) -> AsyncIterator[str]:
    """The reply's text as it comes. A reply that does not end properly raises at its end."""
    body: list[str] = []
    ending, size = None, 0
    async for line in lines:
        if (size := size + len(line)) > _MOST_CHARS:
            raise ModelError("the reply does not end")
        if not line.startswith("data:"):
            body.append(line)
        elif line[5:].strip() == "[DONE]":
            ending = ending or "stop"
            break
        else:
            text, reason = _read(line[5:], "delta", call)
            ending = reason or ending
            yield text
    if ending is None and "".join(body).lstrip().startswith("{"):
        text, reason = _read("\n".join(body), "message", call)
        ending = reason or "stop"
        yield text
    if ending is None:
        raise ModelError("the reply was cut off")
    if ending in ("length", "content_filter"):
        raise ModelError(f"the reply was cut off ({ending})")


def _read(payload: str, key: str, call: ModelCall) -> tuple[str, str | None]:
    try:
        reply = json.loads(payload)
        if reply.get("error"):
            raise ModelError("the server reported an error in its reply")
        if usage := reply.get("usage"):
            call.prompt_tokens = int(usage.get("prompt_tokens") or 0)
            call.completion_tokens = int(usage.get("completion_tokens") or 0)
            call.is_estimated = False
        choice = (reply.get("choices") or [{}])[0]
        return "" + ((choice.get(key) or {}).get("content") or ""), choice.get("finish_reason")
    except (ValueError, TypeError, AttributeError, KeyError, RecursionError):
        raise ModelError("the reply is not a chat completion") from None
