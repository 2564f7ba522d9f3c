"""The schema's version, and moving from one version to the next."""

from pathlib import Path

import sqlalchemy as sa

from bokdeok.core.errors import UnavailableError

# Known here so that an ordinary start need not import Alembic; a test keeps it at the head.
SCHEMA_VERSION = "0009"
_MIGRATIONS = Path(__file__).parent / "migrations"


def stored_version(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    version: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return version


def refuse_newer(version: str | None) -> None:
    if version and version > SCHEMA_VERSION:
        raise UnavailableError(
            f"더 새로운 bokdeok이 만든 데이터입니다(스키마 {version}, 이 프로그램은 {SCHEMA_VERSION}). "
            "bokdeok을 업데이트하세요."
        )


def upgrade(connection: sa.Connection, version: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, version)
