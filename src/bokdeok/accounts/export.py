"""A user's data as files that they can take away."""

import json
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import PurePosixPath
from typing import IO, Any

from bokdeok.accounts.belongings import owned_by
from bokdeok.accounts.users import User
from bokdeok.core.errors import NotFoundError
from bokdeok.storage.conversations import Conversations, Message
from bokdeok.storage.database import Database

_PAGE = 500
_SPOOL_BYTES = 8 * 1024**2
_MARKUP = re.compile(r"[\\`*_\[\]<>#|&~]")


def all_messages(conversations: Conversations, conversation_id: str) -> Iterator[Message]:
    for offset in count(0, _PAGE):
        page = conversations.messages(conversation_id, _PAGE, offset)
        yield from page
        if len(page) < _PAGE:
            return


def transcript(conversations: Conversations, conversation_id: str) -> str:
    """One conversation as Markdown. Answers are Markdown already; the user's words stay text."""
    title = conversations.get(conversation_id).title or "새 대화"
    parts = [f"# {_as_text(' '.join(title.split()))}"]
    for message in all_messages(conversations, conversation_id):
        time = f"{message.created_at:%Y-%m-%d %H:%M}"
        if message.role == "user":
            lines = _as_text(message.content).splitlines()
            parts += [f"## 질문 ({time})", "  \n".join(f"> {line}" for line in lines)]
        else:
            parts += [f"## 답변 ({time})", message.content]
    return "\n\n".join(parts) + "\n"


def write_archive(database: Database, owner: str, user: User | None, target: IO[bytes]) -> None:
    """A ZIP with every row as JSON Lines, every stored file, and each conversation to read."""
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        if user:
            archive.writestr("account.json", user.model_dump_json(indent=2))
        with database.snapshot() as connection:
            for table, own in owned_by(owner):
                query = table.select().where(own).order_by(*table.primary_key)
                rows = connection.execute(query.execution_options(yield_per=50))
                _write_rows(table.name, rows.mappings(), archive)
        conversations = Conversations(database, owner)
        for conversation in conversations.recent(conversations.count()):
            # It may be deleted meanwhile.
            with suppress(NotFoundError):
                text = transcript(conversations, conversation.id)
                archive.writestr(f"conversations/{conversation.id}.md", text)


def _write_rows(table: str, rows: Iterable[Mapping[Any, Any]], archive: zipfile.ZipFile) -> None:
    # A ZIP takes one member at a time, and a row's files go in while its table is being read.
    with tempfile.SpooledTemporaryFile(_SPOOL_BYTES) as lines:
        for number, row in enumerate(rows, 1):
            values = _without_files(dict(row), f"files/{table}/{number}", archive)
            lines.write(f"{json.dumps(values, ensure_ascii=False, default=_json_text)}\n".encode())
        lines.seek(0)
        with archive.open(f"data/{table}.jsonl", "w", force_zip64=True) as member:
            shutil.copyfileobj(lines, member)


def _json_text(value: object) -> str:
    return value.isoformat() if isinstance(value, date) else str(value)


def _without_files(row: dict[str, Any], stem: str, archive: zipfile.ZipFile) -> dict[str, Any]:
    """Move each binary value into the archive, and leave its path. No name of a user's is used."""
    suffix = PurePosixPath(str(row.get("name", ""))).suffix
    for column, value in row.items():
        if isinstance(value, bytes):
            ending = suffix if re.fullmatch(r"\.[A-Za-z0-9]{1,5}", suffix) else ""
            row[column] = f"{stem}.{column}{ending}"
            archive.writestr(row[column], value)
    return row


def _as_text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
