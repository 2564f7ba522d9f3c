"""Sign-ins and API tokens: random secrets, of which only a digest is stored."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal
from uuid import uuid4

import sqlalchemy as sa
from pydantic import BaseModel, Field

from bokdeok.accounts.errors import NotSignedInError
from bokdeok.accounts.users import USER_COLUMNS, User
from bokdeok.core import clock
from bokdeok.core.errors import InvalidInputError, NotFoundError
from bokdeok.core.settings import Settings
from bokdeok.storage.conversations import LOCAL_OWNER
from bokdeok.storage.database import Database
from bokdeok.storage.tables.accounts import accounts, credentials

Kind = Literal["session", "token"]

_MOST_TOKENS = 50
# Noting every use would turn each read into a write.
_NOTE_USE_EVERY = timedelta(minutes=1)
_REFUSALS: dict[Kind, str] = {
    "session": "로그인이 만료되었습니다. 다시 로그인해 주세요.",
    "token": "API 토큰이 올바르지 않거나 만료 또는 폐기되었습니다.",
}


class Token(BaseModel):
    id: str
    label: str
    created_at: datetime
    last_used_at: datetime | None
    expires_at: datetime | None


class IssuedToken(Token):
    secret: str = Field(description="Shown only this once", repr=False)


@dataclass(frozen=True)
class Identity:
    """Who is calling. Without accounts there is no user, and the caller may do everything."""

    user: User | None = None
    credential_id: str | None = None
    kind: Kind | None = None

    @property
    def owner(self) -> str:
        return self.user.id if self.user else LOCAL_OWNER

    @property
    def is_admin(self) -> bool:
        return self.user is None or self.user.role == "admin"


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="surrogatepass")).hexdigest()


class Credentials:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._longest_idle = timedelta(hours=settings.session_idle_hours)
        self._longest_session = timedelta(days=settings.session_max_days)

    def open_session(self, user: User) -> IssuedToken:
        return self._issue(user, "session", "", self._longest_session)

    def issue_token(self, user: User, label: str, days: int | None = None) -> IssuedToken:
        if len(self.tokens(user)) >= _MOST_TOKENS:
            raise InvalidInputError(
                f"API 토큰은 {_MOST_TOKENS}개까지 만들 수 있습니다. 쓰지 않는 토큰을 폐기해 주세요."
            )
        return self._issue(user, "token", label, timedelta(days=days) if days else None)

    def tokens(self, user: User) -> list[Token]:
        query = sa.select(*credentials.c[tuple(Token.model_fields)]).where(self._is_live())
        query = query.filter_by(account_id=user.id, kind="token").order_by(credentials.c.created_at)
        with self._database.read() as connection:
            return [Token(**row) for row in connection.execute(query).mappings()]

    def revoke(self, user: User, credential_id: str | None) -> None:
        removal = credentials.delete().filter_by(id=credential_id, account_id=user.id)
        with self._database.write() as connection:
            if not connection.execute(removal).rowcount:
                raise NotFoundError("그런 토큰은 없습니다.")

    def identify(self, kind: Kind, secret: str) -> Identity:
        return self._identity(kind, credentials.c.digest == digest(secret))

    def confirm(self, identity: Identity) -> None:
        """For a connection that outlasts its handshake: raises once the credential has ended."""
        if identity.kind:
            self._identity(identity.kind, credentials.c.id == identity.credential_id)

    def prune(self) -> None:
        with self._database.write() as connection:
            connection.execute(credentials.delete().where(~self._is_live()))

    def _issue(self, user: User, kind: Kind, label: str, life: timedelta | None) -> IssuedToken:
        now = clock.now()
        issued = IssuedToken(
            id=str(uuid4()),
            label=label,
            created_at=now,
            last_used_at=now if kind == "session" else None,
            expires_at=now + life if life else None,
            secret=f"bokdeok_{secrets.token_urlsafe(32)}",
        )
        row = issued.model_dump(exclude={"secret"})
        row |= {"account_id": user.id, "kind": kind, "digest": digest(issued.secret)}
        with self._database.write() as connection:
            connection.execute(credentials.insert(), row)
        return issued

    def _identity(self, kind: Kind, which: sa.ColumnElement[bool]) -> Identity:
        query = sa.select(*USER_COLUMNS, credentials.c.id.label("used"), credentials.c.last_used_at)
        query = query.join_from(credentials, accounts)
        query = query.where(
            which, credentials.c.kind == kind, self._is_live(), ~accounts.c.disabled
        )
        with self._database.read() as connection:
            row = connection.execute(query).first()
        if row is None:
            raise NotSignedInError(_REFUSALS[kind])
        now = clock.now()
        if row.last_used_at is None or now - row.last_used_at > _NOTE_USE_EVERY:
            use = credentials.update().filter_by(id=row.used).values(last_used_at=now)
            with self._database.write() as connection:
                connection.execute(use)
        return Identity(User(**row._mapping), row.used, kind)

    def _is_live(self) -> sa.ColumnElement[bool]:
        now, columns = clock.now(), credentials.c
        return sa.and_(
            sa.or_(columns.expires_at.is_(None), columns.expires_at > now),
            sa.or_(columns.kind == "token", columns.last_used_at > now - self._longest_idle),
        )
