"""A server's log: one line an event, with its request id, and never a key or a user's words."""

import json
import logging
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import PurePath
from typing import Any

from bokdeok.core.clock import SEOUL
from bokdeok.core.errors import UnavailableError
from bokdeok.core.redaction import secrets_of
from bokdeok.core.settings import Settings
from bokdeok.core.telemetry import request_id

# Other libraries quote requests, addresses and documents, so only the place of their call is kept.
_DISCREET = {"bokdeok", "uvicorn", "opentelemetry"}
_DEEPEST_CAUSE = 5


class _Formatter(logging.Formatter):
    def __init__(self, as_json: bool, secrets: list[str]) -> None:
        super().__init__()
        self._as_json = as_json
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        message = _message(record)
        for secret in self._secrets:
            message = message.replace(secret, "***")
        time = datetime.fromtimestamp(record.created, SEOUL).isoformat(timespec="milliseconds")
        # Passed as `extra={"fields": {...}}`.
        fields = {"request_id": request_id.get(), **getattr(record, "fields", {})}
        if record.exc_info and record.exc_info[1]:
            fields["errors"] = _chain(record.exc_info[1])
        fields = {name: value for name, value in fields.items() if value is not None}
        level = record.levelname.lower()
        if self._as_json:
            line = {"time": time, "level": level, "logger": record.name, "message": message}
            return json.dumps(line | fields, ensure_ascii=False, default=str)
        pairs = (f"{name}={value}" for name, value in fields.items())
        return " ".join([time[11:19], level, *message.splitlines(), *pairs])


def _message(record: logging.LogRecord) -> str:
    if record.name.split(".")[0] not in _DISCREET:
        return f"logged at {record.filename}:{record.lineno}"
    message = str(_unquoted(record.msg))
    if isinstance(record.args, tuple) and record.args:
        return message % tuple(map(_unquoted, record.args))
    return message % record.args if record.args else message


def _unquoted(value: object) -> object:
    # An outage is worded by us, for the operator.
    is_ours = isinstance(value, UnavailableError)
    return _named(value) if isinstance(value, BaseException) and not is_ours else value


def _named(error: BaseException) -> str:
    """An exception's text may quote a user. Its class and its system's code cannot."""
    codes = (getattr(error, name, None) for name in ("errno", "sqlite_errorname", "sqlstate"))
    return " ".join([type(error).__name__, *(f"[{code}]" for code in codes if code)])


def _chain(error: BaseException | None) -> list[dict[str, Any]]:
    chain: list[dict[str, Any]] = []
    while error and len(chain) < _DEEPEST_CAUSE:
        stack = [
            f"{'/'.join(PurePath(frame.f_code.co_filename).parts[-2:])}:{line} {frame.f_code.co_name}"
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        chain.append({"type": _named(error), "stack": stack})
        grouped = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else None
        error = grouped or error.__cause__ or error.__context__
    return chain


@contextmanager
def logging_to_stderr(settings: Settings) -> Iterator[None]:
    style = settings.log_format
    as_json = style == "json" or (style == "auto" and not sys.stderr.isatty())
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json, secrets_of(settings)))
    root, ours = logging.getLogger(), logging.getLogger("bokdeok")
    level_before = ours.level
    ours.setLevel(settings.log_level.upper())
    root.addHandler(handler)
    logging.captureWarnings(True)
    try:
        yield
    finally:
        logging.captureWarnings(False)
        root.removeHandler(handler)
        ours.setLevel(level_before)
