"""The process that reads one file: bytes in, a document as JSON out."""

import math
import os
import sys
from contextlib import redirect_stdout, suppress

from bokdeok.core.errors import BokdeokError
from bokdeok.documents.reading.formats import read_any
from bokdeok.documents.reading.isolation import REFUSED
from bokdeok.documents.reading.limits import Limits, too_much_memory


def main() -> int:
    limits = Limits.model_validate_json(sys.argv[1])
    data = sys.stdin.buffer.read()
    _confine(limits)
    try:
        with redirect_stdout(sys.stderr):
            status, output = 0, read_any(data, limits).model_dump_json(exclude_defaults=True)
    except BokdeokError as error:
        status, output = REFUSED, str(error)
    except MemoryError:
        status, output = REFUSED, f"파일을 {too_much_memory(limits.memory_bytes)}"
    sys.stdout.buffer.write(output.encode())
    return status


def _confine(limits: Limits) -> None:
    if sys.platform == "win32":
        return
    import resource

    os.nice(5)
    # The cap on processor time ends a worker whose parent was killed; a core dump would hold the file.
    for name, most in (
        (resource.RLIMIT_AS, limits.memory_bytes),
        (resource.RLIMIT_CPU, math.ceil(limits.seconds) * 2),
        (resource.RLIMIT_CORE, 0),
    ):
        # macOS has no cap on address space, and an operator's lower cap cannot be raised.
        with suppress(ValueError, OSError):
            resource.setrlimit(name, (most, most))


if __name__ == "__main__":
    sys.exit(main())
