"""Reading in a process of its own, so that no file can stall or exhaust this one."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

from bokdeok.core.errors import InvalidInputError, UnavailableError
from bokdeok.core.settings import Settings
from bokdeok.documents.reading.document import Document
from bokdeok.documents.reading.limits import Limits, too_much_memory

# The exit status with which the worker refuses a file, the reason being its output.
REFUSED = 3

READERS = max(4, os.cpu_count() or 1)
BUSY = "읽고 있는 파일이 많습니다. 잠시 뒤 다시 올려 주세요."

_slots = threading.BoundedSemaphore(READERS)


def read_document(data: bytes, settings: Settings) -> Document:
    """The format is told from the content. Raises InvalidInputError with the cause."""
    if not data:
        raise InvalidInputError("빈 파일입니다.")
    check_size(len(data), settings)
    if not _slots.acquire(timeout=settings.parse_timeout_seconds):
        raise UnavailableError(BUSY)
    try:
        status, output = _run_worker(data, settings)
    finally:
        _slots.release()
    if status == REFUSED:
        raise InvalidInputError(output.decode())
    if status != 0:
        # Native code that runs out of memory dies without a word.
        raise InvalidInputError(
            f"파일이 손상되었거나, {too_much_memory(settings.parse_memory_bytes)}"
        )
    return Document.model_validate_json(output)


def check_size(size: int, settings: Settings) -> None:
    if size > settings.max_upload_bytes:
        raise InvalidInputError(
            f"파일이 너무 큽니다. {settings.max_upload_bytes / 1024**2:.3g}MB까지 올릴 수 있습니다"
            "(BOKDEOK_MAX_UPLOAD_BYTES)."
        )


def _run_worker(data: bytes, settings: Settings) -> tuple[int, bytes]:
    limits = Limits(
        pages=settings.max_upload_pages,
        unpacked_bytes=settings.max_unpacked_bytes,
        memory_bytes=settings.parse_memory_bytes,
        seconds=settings.parse_timeout_seconds,
    )
    # The parsers need none of our keys, and their thread pools would count against the memory cap.
    environment = {k: v for k, v in os.environ.items() if not k.startswith("BOKDEOK_")}
    environment |= {"OPENBLAS_NUM_THREADS": "1", "OMP_THREAD_LIMIT": "1", "MALLOC_ARENA_MAX": "2"}
    with subprocess.Popen(
        [sys.executable, "-P", "-m", f"{__package__}.worker", limits.model_dump_json()],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # Parsers quote the file in their warnings.
        stderr=subprocess.DEVNULL,
        env=environment,
        start_new_session=True,
    ) as worker:
        try:
            output, _ = worker.communicate(data, timeout=limits.seconds)
        except subprocess.TimeoutExpired:
            raise InvalidInputError(
                f"파일을 {limits.seconds:g}초 안에 읽지 못했습니다(BOKDEOK_PARSE_TIMEOUT_SECONDS). "
                "필요한 쪽만 나누어 올려 주세요."
            ) from None
        finally:
            if worker.returncode is None:
                _stop(worker)
    return worker.returncode, output


def _stop(worker: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        worker.kill()
    else:
        # The whole group, for Tesseract may be running under it.
        with suppress(ProcessLookupError):
            os.killpg(worker.pid, signal.SIGKILL)
