"""The people who have accounts."""

import re
import unicodedata
from datetime import datetime
from typing import Literal
from uuid import uuid4

import sqlalchemy as sa
from pydantic import BaseModel

from bokdeok.accounts import belongings, passwords
from bokdeok.core import clock
from bokdeok.core.errors import InvalidInputError, NotFoundError
from bokdeok.storage.database import Database
from bokdeok.storage.tables.accounts import accounts, credentials

Role = Literal["user", "admin"]

_NAME = re.compile(r"[a-z0-9가-힣][a-z0-9가-힣_.@+-]{1,63}")
_UNKNOWN = "그런 계정은 없습니다."


class User(BaseModel):
    id: str
    name: str
    role: Role
    disabled: bool
    created_at: datetime


USER_COLUMNS = accounts.c[tuple(User.model_fields)]


def plain_name(name: str) -> str:
    """Names that differ only in case or in how they were typed are one name."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


class Users:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str, password: str, role: Role = "user") -> User:
        name = plain_name(name)
        if not _NAME.fullmatch(name):
            raise InvalidInputError(
                "아이디는 2~64자이고, 한글·영문·숫자로 시작해야 하며, 기호는 _ . @ + -만 쓸 수 있습니다."
            )
        user = User(
            id=f"user-{uuid4()}", name=name, role=role, disabled=False, created_at=clock.now()
        )
        row = user.model_dump() | {"password_hash": passwords.hash_new(password, name)}
        try:
            with self._database.write() as connection:
                connection.execute(accounts.insert(), row)
        except sa.exc.IntegrityError as error:
            raise InvalidInputError("이미 쓰고 있는 아이디입니다.") from error
        return user

    def get(self, user_id: str) -> User:
        return self._one(accounts.c.id == user_id)

    def named(self, name: str) -> User:
        return self._one(_is_named(name))

    def listed(self, limit: int | None = None, offset: int = 0, containing: str = "") -> list[User]:
        query = sa.select(*USER_COLUMNS).order_by(accounts.c.name).limit(limit).offset(offset)
        query = query.where(accounts.c.name.contains(plain_name(containing), autoescape=True))
        with self._database.read() as connection:
            return [User(**row) for row in connection.execute(query).mappings()]

    def has_admin(self) -> bool:
        with self._database.read() as connection:
            return connection.scalar(_working_admins()) is not None

    def verified(self, name: str, password: str) -> User | None:
        """The account, if this is its password."""
        with self._database.read() as connection:
            row = connection.execute(accounts.select().where(_is_named(name))).first()
        if not passwords.matches(row.password_hash if row else None, password) or row is None:
            return None
        if passwords.is_outdated(row.password_hash):
            renewal = accounts.update().filter_by(id=row.id, password_hash=row.password_hash)
            renewal = renewal.values(password_hash=passwords.rehash(password))
            with self._database.write() as connection:
                connection.execute(renewal)
        return User(**row._mapping)

    def set_password(self, user: User, password: str, *, keeping: str | None = None) -> None:
        """Also revokes every sign-in and token but `keeping`: a thief may have made them."""
        change = accounts.update().values(password_hash=passwords.hash_new(password, user.name))
        revocation = credentials.delete().filter_by(account_id=user.id)
        with self._database.write() as connection:
            connection.execute(change.filter_by(id=user.id))
            connection.execute(revocation.where(credentials.c.id != keeping))

    def change(self, user: User, *, role: Role | None = None, disabled: bool | None = None) -> User:
        wanted = {"role": role, "disabled": disabled}
        changes = {name: value for name, value in wanted.items() if value is not None}
        with self._database.write() as connection:
            if role == "user" or disabled:
                _keep_an_admin(connection, user)
            if changes:
                connection.execute(accounts.update().filter_by(id=user.id).values(changes))
            if disabled:
                connection.execute(credentials.delete().filter_by(account_id=user.id))
        return self.get(user.id)

    def remove(self, user: User) -> None:
        """Delete the account and all that it owns."""
        with self._database.erase() as connection:
            _keep_an_admin(connection, user)
            connection.execute(accounts.delete().filter_by(id=user.id))
            belongings.delete_rows(connection, user.id)

    def _one(self, condition: sa.ColumnElement[bool]) -> User:
        with self._database.read() as connection:
            row = connection.execute(sa.select(*USER_COLUMNS).where(condition)).first()
        if row is None:
            raise NotFoundError(_UNKNOWN)
        return User(**row._mapping)


def _is_named(name: str) -> sa.ColumnElement[bool]:
    name = plain_name(name)
    return accounts.c.name == name if _NAME.fullmatch(name) else sa.false()


def _working_admins() -> sa.Select[str]:
    return sa.select(accounts.c.id).filter_by(role="admin", disabled=False).order_by(accounts.c.id)


def _keep_an_admin(connection: sa.Connection, leaving: User) -> None:
    if list(connection.scalars(_working_admins().with_for_update())) == [leaving.id]:
        raise InvalidInputError("하나뿐인 관리자입니다. 먼저 다른 관리자를 정해 주세요.")
