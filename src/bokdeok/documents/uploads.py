"""Users' files, kept as masked text in the database. Every query is limited to one owner."""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from datetime import datetime, timedelta
from typing import Any, Literal
from uuid import uuid4

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.core.errors import InvalidInputError, NotFoundError
from bokdeok.core.settings import Settings
from bokdeok.documents.reading import Document, read_document
from bokdeok.documents.reading.document import clean
from bokdeok.documents.registry import Extract, is_extract, parse_extract
from bokdeok.storage.database import Database
from bokdeok.storage.tables.chat import conversations
from bokdeok.storage.tables.uploads import uploads

Kind = Literal["registry", "contract", "other"]

UNATTACHED_LIFE = timedelta(days=1)
_NAME_CHARS = 120
_UNKNOWN = "올린 파일을 찾을 수 없습니다. 다시 올려 주세요."
_PARTIES = re.compile("임대인|임차인|매도인|매수인")
_TERMS = re.compile("계약서|특약|제[1-9]조")


@dataclass(frozen=True)
class Upload:
    id: str
    name: str
    kind: Kind
    size: int
    pages: int
    is_ocr: bool
    created_at: datetime


class Uploads:
    def __init__(self, database: Database, settings: Settings, owner: str) -> None:
        self._database = database
        self._settings = settings
        self._owner = owner

    def add(self, name: str, data: bytes) -> Upload:
        """Read a file, which may take a while. Raises InvalidInputError with the cause."""
        name = " ".join(clean(re.split(r"[/\\]", name)[-1]).split())[:_NAME_CHARS] or "파일"
        try:
            document = read_document(data, self._settings)
        except InvalidInputError as error:
            raise InvalidInputError(f"{name}: {error}") from error
        upload = Upload(
            f"file-{uuid4()}",
            name,
            _kind(document.text),
            len(data),
            document.pages,
            document.is_ocr,
            clock.now(),
        )
        content = document.model_dump(mode="json", exclude_defaults=True)
        prune_unattached(self._database)
        with self._database.write() as connection:
            connection.execute(
                uploads.insert(), {**asdict(upload), "owner": self._owner, "document": content}
            )
        return upload

    def get(self, upload_id: str) -> Upload:
        return Upload(*self._row(upload_id, *(field.name for field in fields(Upload))))

    def document(self, upload_id: str) -> Document:
        return Document.model_validate(self._row(upload_id, "document").document)

    def extract(self, upload_id: str) -> Extract:
        """Of an upload of the kind `registry`. Any other gives an extract with `gaps`."""
        return parse_extract(self.document(upload_id))

    def attach(self, upload_ids: Iterable[str], session_id: str) -> list[Upload]:
        """Tie files to the conversation that last used them; they are deleted with it."""
        attached = [self.get(upload_id) for upload_id in dict.fromkeys(upload_ids)]
        if not attached:
            return []
        own = sa.select(conversations.c.id).filter_by(id=session_id, owner=self._owner)
        change = uploads.update().where(uploads.c.id.in_([upload.id for upload in attached]))
        with self._database.write() as connection:
            if connection.scalar(own) is None:
                raise NotFoundError("대화를 찾을 수 없습니다.")
            connection.execute(change.values(conversation_id=session_id))
        return attached

    def delete(self, upload_id: str) -> None:
        removal = uploads.delete().filter_by(id=clean(upload_id), owner=self._owner)
        with self._database.erase() as connection:
            if not connection.execute(removal).rowcount:
                raise NotFoundError(_UNKNOWN)

    def _row(self, upload_id: str, *columns: str) -> sa.Row[*tuple[Any, ...]]:
        query = sa.select(*uploads.c[columns]).filter_by(id=clean(upload_id), owner=self._owner)
        with self._database.read() as connection:
            row = connection.execute(query).first()
        if row is None:
            raise NotFoundError(_UNKNOWN)
        return row


def prune_unattached(database: Database, older_than: timedelta = UNATTACHED_LIFE) -> int:
    """Delete everyone's files that no question followed, and count them."""
    removal = uploads.delete().where(
        uploads.c.conversation_id.is_(None), uploads.c.created_at < clock.now() - older_than
    )
    with database.erase() as connection:
        return connection.execute(removal).rowcount


def _kind(text: str) -> Kind:
    if is_extract(text):
        return "registry"
    compact = "".join(text.split())
    return "contract" if _PARTIES.search(compact) and _TERMS.search(compact) else "other"
