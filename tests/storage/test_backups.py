import json
import random
import resource
import subprocess
import sys
import zipfile
from contextlib import closing
from datetime import date, datetime

import pytest
import sqlalchemy as sa

from bokdeok import Assistant, Settings
from bokdeok.core.clock import SEOUL
from bokdeok.core.errors import (
    InvalidInputError,
    NotFoundError,
    UnavailableError,
    UnreadableFileError,
)
from bokdeok.storage import schema
from bokdeok.storage.archive import MANIFEST
from bokdeok.storage.backups import back_up, restore
from bokdeok.storage.conversations import Conversations
from bokdeok.storage.database import Database
from bokdeok.storage.engines import create_engine, database_url
from bokdeok.storage.tables import metadata
from bokdeok.storage.tables.base import Instant
from tests.processes import ROOT, Process, served

OVERRIDES = "# 우리 센터의 값\n"
# The most particular type first.
VALUES = {
    Instant: lambda n: datetime(2026, 1, n, 0, 30, 5, 123456 * (n - 1), tzinfo=SEOUL),
    sa.Date: lambda n: date(2026, 2, n),
    sa.Boolean: lambda n: n == 1,
    sa.BigInteger: lambda n: 2**40 + n,
    sa.Integer: lambda n: n,
    sa.Float: lambda n: n + 0.1234567890123,
    sa.JSON: lambda n: {"줄": ["가\n나", n, None, 1.5]} if n == 1 else "글",
    sa.LargeBinary: lambda n: bytes(range(256)) * n,
    sa.String: lambda n: f"{n} '따옴표\" \\ \r\n\u2028 🏠",
}


def plain(kind):
    return kind if isinstance(kind, Instant) else getattr(kind, "impl_instance", kind)


def fill_every_table(settings):
    """Two rows a table, one with every value and one with every null."""
    with closing(Database(settings)) as database, database.write() as connection:
        for table in metadata.sorted_tables:
            for n in (1, 2):
                row = {
                    column.name: next(
                        make(n)
                        for kind, make in VALUES.items()
                        if isinstance(plain(column.type), kind)
                    )
                    for column in table.columns
                    if n == 1 or not column.nullable
                }
                row |= {"payload": json.dumps(row["payload"])} if "payload" in row else {}
                connection.execute(table.insert(), row)
    settings.override_file.write_text(OVERRIDES, encoding="utf-8")


def contents(settings):
    with closing(Database(settings)) as database, database.read() as connection:
        return {
            name: sorted(
                map(repr, connection.execute(sa.select(table, *(c.is_(None) for c in table.c))))
            )
            for name, table in metadata.tables.items()
        }


def in_sqlite(folder):
    return Settings(home=folder, database_url=None, _env_file=None)


def tampered(source, target, name, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return target


@pytest.fixture
def backup(tmp_path):
    fill_every_table(in_sqlite(tmp_path / "origin"))
    back_up(in_sqlite(tmp_path / "origin"), tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


def test_every_table_and_the_overrides_go_there_and_back(backup, home_settings, tmp_path):
    """With a PostgreSQL server named, this is from SQLite to it, and back again."""
    original = contents(in_sqlite(tmp_path / "origin"))
    assert restore(home_settings, backup).rows == dict.fromkeys(metadata.tables, 2)
    assert contents(home_settings) == original

    back_up(home_settings, tmp_path / "second.zip")
    restore(last := in_sqlite(tmp_path / "last"), tmp_path / "second.zip")
    assert contents(last) == original
    assert last.override_file.read_text(encoding="utf-8") == OVERRIDES
    assert backup.stat().st_mode & 0o077 == 0


def test_a_conversation_goes_on_after_the_commands_moved_it(assistant, home_settings, tmp_path):
    session = assistant.ask("주임법 7조").session_id
    with Process(home_settings, "backup", tmp_path) as command:
        assert command.popen.wait() == 0, command.output
    assistant.conversations.delete(session)
    assistant.close()
    [made] = tmp_path.glob("bokdeok-*.zip")
    with Process(home_settings, "restore", made, "--replace") as command:
        assert command.popen.wait() == 0, command.output
    with Assistant(home_settings) as again:
        assert again.ask("같은 법 3조", session_id=session).citations[0].title == "대항력 등"
        assert [message.id for message in again.conversations.messages(session, 9)] == [1, 2, 3, 4]


def test_data_is_replaced_only_on_request_and_is_kept(backup, empty, home_settings, tmp_path):
    empty.conversations.create("지금의 대화")
    before = contents(home_settings)
    with pytest.raises(InvalidInputError, match="--replace"):
        restore(home_settings, backup)
    assert contents(home_settings) == before

    restore(home_settings, backup, replace=True)
    assert contents(home_settings) == contents(in_sqlite(tmp_path / "origin"))
    [kept] = (home_settings.home / "backups").iterdir()
    restore(again := in_sqlite(tmp_path / "again"), kept)
    assert contents(again) == before


def test_a_bad_file_changes_nothing(backup, empty, home_settings, tmp_path):
    empty.conversations.create("지금의 대화")
    before, table = contents(home_settings), "tables/messages.jsonl"
    (tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-200])
    (tmp_path / "text.zip").write_text("백업이 아님", encoding="utf-8")
    changes = [
        (table, lambda rows: rows.rsplit(b"\n", 2)[0]),
        (table, lambda rows: rows[:-9]),
        (table, lambda rows: rows + rows.split(b"\n", 1)[1]),
        (MANIFEST, lambda text: b"[]"),
        (MANIFEST, lambda text: json.dumps(json.loads(text) | {"schema": "00"})),
    ]
    bad = [tampered(backup, tmp_path / f"{n}.zip", *change) for n, change in enumerate(changes)]
    for source in (*bad, tmp_path / "cut.zip", tmp_path / "text.zip"):
        with pytest.raises(UnreadableFileError):
            restore(home_settings, source, replace=True)
        assert contents(home_settings) == before
    assert not home_settings.override_file.exists()


def test_a_backup_from_a_newer_release_is_refused(backup, home_settings, tmp_path):
    newer = tampered(
        backup,
        tmp_path / "newer.zip",
        MANIFEST,
        lambda text: json.dumps(json.loads(text) | {"schema": "9999"}),
    )
    with pytest.raises(UnavailableError, match="업데이트"):
        restore(home_settings, newer)


def test_a_backup_overwrites_nothing_and_a_full_disk_leaves_no_part(backup, tmp_path):
    origin = in_sqlite(tmp_path / "origin")
    with pytest.raises(InvalidInputError, match="이미"):
        back_up(origin, backup)
    with closing(Database(origin)) as database, database.write() as connection:
        noise = random.Random(0).randbytes(1_000_000)
        connection.execute(metadata.tables["documents"].update().values(content=noise))
    result = subprocess.run(
        [sys.executable, "-m", "bokdeok", "backup", tmp_path / "out" / "full.zip"],
        env={"BOKDEOK_HOME": str(origin.home), "PYTHONPATH": str(ROOT / "src")},
        cwd=tmp_path,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000)),
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 1 and "백업을 쓸 수 없습니다" in result.stderr
    assert list((tmp_path / "out").iterdir()) == []


def test_an_older_schema_is_saved_then_upgraded_and_its_copy_restores(home_settings, tmp_path):
    engine = create_engine(database_url(home_settings))
    with engine.begin() as connection:
        schema.upgrade(connection, "0001")
        now = datetime.now(SEOUL)
        row = {"id": "old", "owner": "local", "title": "옛 대화", "client_metadata": {}}
        connection.execute(
            metadata.tables["conversations"].insert(), row | {"created_at": now, "updated_at": now}
        )
    engine.dispose()

    upgraded = contents(home_settings)
    [copy] = (home_settings.home / "backups").glob("schema-0001-*.zip")
    again = in_sqlite(tmp_path / "again")
    assert restore(again, copy).schema == "0001"
    assert contents(again) == upgraded
    with closing(Database(again)) as database:
        assert Conversations(database, "local").get("old").title == "옛 대화"


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: whole[: len(whole) // 2],
        lambda whole: b"not a database" + whole[14:],
        lambda whole: whole[:-40960] + b"\xaa" * 40960,
    ],
    ids=["cut", "header", "pages"],
)
def test_a_damaged_database_is_set_aside_for_a_backup_that_loads(backup, tmp_path, damage):
    settings = in_sqlite(tmp_path / "origin")
    original, file = contents(settings), settings.home / "bokdeok.db"
    file.write_bytes(damaged := damage(file.read_bytes()))
    with pytest.raises(UnavailableError, match=r"손상.*restore"):
        back_up(settings, tmp_path / "of-damaged.zip")
    with pytest.raises(InvalidInputError, match=r"손상.*--replace"):
        restore(settings, backup)
    bad = tampered(backup, tmp_path / "bad.zip", "tables/messages.jsonl", lambda rows: rows[:-9])
    with pytest.raises(UnreadableFileError):
        restore(settings, bad, replace=True)
    assert file.read_bytes() == damaged

    restore(settings, backup, replace=True)
    assert contents(settings) == original
    [kept] = settings.home.glob("backups/damaged-*/bokdeok.db")
    assert kept.read_bytes() == damaged


def test_a_home_that_is_absent_or_holds_nothing_is_not_backed_up(home_settings, tmp_path):
    mistyped = home_settings.model_copy(update={"home": tmp_path / "mistyped"})
    Database(home_settings).close()
    for settings in (mistyped, home_settings):
        with pytest.raises(NotFoundError, match="BOKDEOK_HOME"):
            back_up(settings, tmp_path / "b.zip")
    assert not mistyped.home.exists() and not (tmp_path / "b.zip").exists()


def test_a_restore_is_refused_under_a_server_and_allowed_once_it_is_killed(backup, home_settings):
    with served(home_settings) as client:
        session = client.new_session()
        with pytest.raises(UnavailableError, match="서버를 모두 끈 뒤"):
            restore(home_settings, backup, replace=True)
        assert client.messages(session) == []
    restore(home_settings, backup, replace=True)
