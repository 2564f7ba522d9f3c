"""Keeping keys out of what is shown and logged."""

import re

from pydantic import SecretStr

from bokdeok.core.settings import Settings

_USER_INFO = re.compile(r"(?<=://)(.*)@")
# Hiding anything shorter would garble ordinary words, and tell what it is.
_SHORTEST_SECRET = 6


def shown_settings(settings: Settings) -> dict[str, str | None]:
    """Every setting by its variable's name. Of a key, only that it is set."""
    return {f"BOKDEOK_{name.upper()}": _shown(value) for name, value in settings}


def secrets_of(settings: Settings) -> list[str]:
    found = []
    for _, value in settings:
        text = value.get_secret_value() if isinstance(value, SecretStr) else str(value)
        if isinstance(value, SecretStr):
            found.append(text)
        if user_info := _USER_INFO.search(text):
            found.append(user_info[1].split(":", 1)[-1])
    return [secret for secret in found if len(secret) >= _SHORTEST_SECRET]


def _shown(value: object) -> str | None:
    match value:
        case None:
            return None
        case SecretStr():
            return "***"
        case bool():
            return str(value).lower()
        case tuple():
            return ",".join(map(str, value))
        case str() if "://" in value:
            return _USER_INFO.sub("***@", value).split("?")[0]
    return str(value)
