"""Saving approved documents where the user can find them."""

import os
from functools import partial
from itertools import count
from pathlib import Path

from bokdeok.assistant import Assistant
from bokdeok.core.answer import Answer
from bokdeok.core.errors import UnavailableError


def save_downloads(assistant: Assistant, answer: Answer, chosen: Path | None, usual: Path) -> None:
    """Never over an existing file. Fills in the `path` of each download that it saves.

    Approving a draft asks for its files. A calendar is only offered, so it needs a `chosen` folder.
    """
    folder = chosen or usual
    for download in answer.downloads:
        if download.format == "ics" and chosen is None:
            continue
        name, content = Path(download.name), assistant.document(download.id, download.format)
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            numbered = (name.with_stem(f"{name.stem}_{number}") for number in count(2))
            target = folder / name
            while target.exists():
                target = folder / next(numbered)
            with open(target, "xb", opener=partial(os.open, mode=0o600)) as file:
                file.write(content)
        except OSError as error:
            raise UnavailableError(
                f"{folder}에 문서를 저장하지 못했습니다({error.strerror}). 웹 앱의 대화에서 내려받을 수 있습니다."
            ) from error
        download.path = str(target.absolute())
