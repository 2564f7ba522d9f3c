"""Finding the mistakes in variables and `.env` files that would otherwise pass in silence."""

import io
import os
import re
from collections.abc import Collection
from pathlib import Path

from dotenv.parser import parse_stream

from bokdeok.core.encoding import encoding_of
from bokdeok.core.errors import InvalidInputError, UnreadableFileError
from bokdeok.core.validation import unknown_name

PREFIX = "BOKDEOK_"
# The test suite's own, and those that Kubernetes sets for a service that is named after us.
_NOT_SETTINGS = re.compile(r"(?:TEST|BENCHMARK)_|\w*(?:SERVICE_(?:HOST|PORT)|PORT_\d+_|PORT=tcp:)")


def check_variables(known: Collection[str]) -> None:
    _check_names(dict(os.environ), known, "")


def checked_encoding(path: Path, known: Collection[str]) -> str:
    """The encoding of a `.env` file, once each of its lines is known to be understood."""
    try:
        content = path.read_bytes()
        encoding = encoding_of(content)
    except (OSError, UnreadableFileError) as error:
        cause = getattr(error, "strerror", error)
        raise InvalidInputError(f"{path} 파일을 읽을 수 없습니다. {cause}") from error
    values: dict[str, str] = {}
    for line in parse_stream(io.StringIO(content.decode(encoding), newline=None)):
        written = line.original.string.lstrip()
        is_ours = PREFIX in written.replace("\0", "").upper() and not written.startswith("#")
        if not is_ours:
            continue
        number = line.original.line + line.original.string.removesuffix(written).count("\n")
        if line.key is None or line.value is None or "\0" in written:
            raise InvalidInputError(
                f"{path}의 {number}번째 줄을 읽을 수 없습니다. BOKDEOK_이름=값 꼴로 적어 UTF-8로 저장해 주세요."
            )
        if values.setdefault(line.key.upper(), line.value) != line.value:
            raise InvalidInputError(
                f"{path}의 {number}번째 줄: {line.key} 값이 앞에도 있습니다. 하나만 남겨 주세요."
            )
    _check_names(values, known, f"({path})")
    return encoding


def _check_names(values: dict[str, str], known: Collection[str], place: str) -> None:
    names = [name.upper() for name in known]
    ours = {k.upper()[len(PREFIX) :]: v for k, v in values.items() if k.upper().startswith(PREFIX)}
    unknown = [
        unknown_name(name, names, PREFIX)
        for name, value in ours.items()
        if name not in names and not _NOT_SETTINGS.match(f"{name}={value}")
    ]
    if unknown:
        raise InvalidInputError(f"설정이 올바르지 않습니다{place}. {' '.join(unknown)}")
