"""A self-hosted adviser for people who rent, let, buy or sell a home in Korea.

The names in `__all__` are the whole Python API. They load on first use, which keeps
`bokdeok --help` quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bokdeok.assistant import Assistant
    from bokdeok.core.answer import Answer
    from bokdeok.core.errors import BokdeokError
    from bokdeok.core.settings import Settings

__all__ = ["Answer", "Assistant", "BokdeokError", "Settings"]

_HOMES = {
    "Answer": "core.answer",
    "Assistant": "assistant",
    "BokdeokError": "core.errors",
    "Settings": "core.settings",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
