"""Turning bytes into text, however an editor saved them."""

from charset_normalizer import from_bytes

from bokdeok.core.errors import UnreadableFileError

_ENCODINGS = ["utf_8", "cp949", "utf_16", "utf_32"]
# Tables and box drawing look like noise to the library, and are still text.
_ANY_NOISE = 10.0


class NotTextError(UnreadableFileError):
    """The bytes are not damaged text, but something else."""


def decode_text(content: bytes) -> str:
    return content.decode(encoding_of(content))


def encoding_of(content: bytes) -> str:
    """The codec that reads all of it and drops its byte order mark."""
    if encoding := _detected(content):
        return "utf_8_sig" if encoding == "utf_8" else encoding
    if b"\0" in content:
        raise NotTextError("글자를 읽을 수 없습니다. UTF-8로 다시 저장해 주세요.")
    broken = (n for n, line in enumerate(content.splitlines(), 1) if not _detected(line))
    raise broken_text(next(broken, None))


def broken_text(line: int | None) -> UnreadableFileError:
    place = f"{line}번째 줄에 " if line else ""
    return UnreadableFileError(
        f"{place}깨진 글자가 있습니다. 파일이 잘렸거나 인코딩이 섞인 것 같습니다."
    )


def _detected(content: bytes) -> str | None:
    best = from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=_ANY_NOISE, preemptive_behaviour=False
    ).best()
    return best.encoding if best else None
