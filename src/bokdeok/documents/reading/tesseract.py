"""Tesseract, which is optional. Images go to it through a pipe, never through a file."""

import io
import shutil
import subprocess
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from bokdeok.core.errors import InvalidInputError

if TYPE_CHECKING:
    from PIL.Image import Image


@cache
def is_installed() -> bool:
    if not shutil.which("tesseract"):
        return False
    languages = subprocess.run(["tesseract", "--list-langs"], capture_output=True, check=False)
    return b"kor" in languages.stdout.split()


def require() -> None:
    if not is_installed():
        raise InvalidInputError(
            "글자가 그림으로 들어 있는 파일(스캔, 사진, 다시 인쇄한 PDF)인데, 글자를 인식하는 "
            "Tesseract와 한국어 자료(tesseract-ocr-kor)가 설치되어 있지 않습니다. "
            "원본 PDF를 올리거나 내용을 붙여 넣어 주세요."
        )


def recognise(images: Sequence["Image"], *, are_lines: bool) -> list[str]:
    """One run for all the images, since starting it costs more than reading a line."""
    if not images:
        return []
    frames = io.BytesIO()
    images[0].save(frames, "TIFF", save_all=True, append_images=images[1:], dpi=(300, 300))
    options = ["-l", "kor", "--psm", "13" if are_lines else "6"]
    options += ["-c", "preserve_interword_spaces=1", "-c", "tessedit_do_invert=0"]
    run = subprocess.run(
        ["tesseract", "stdin", "stdout", *options], input=frames.getvalue(), capture_output=True
    )
    texts = run.stdout.decode(errors="replace").split("\f")
    if run.returncode or len(texts) < len(images):
        raise InvalidInputError("글자 인식(Tesseract)이 실패했습니다. 원본 PDF를 올려 주세요.")
    return [text.strip() for text in texts[: len(images)]]
