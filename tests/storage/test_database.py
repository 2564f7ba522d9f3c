import shutil
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import date, timedelta

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bokdeok import Assistant, Settings
from bokdeok.core.errors import BusyError, InvalidInputError, NotFoundError, UnavailableError
from bokdeok.storage import runs as runs_module
from bokdeok.storage import tables
from bokdeok.storage.conversations import Conversations
from bokdeok.storage.database import Database
from bokdeok.storage.runs import Run, Runs
from bokdeok.storage.schema import SCHEMA_VERSION

DAY = date(2026, 1, 1)


def is_ours(name, kind, parents):
    return not (kind == "table" and name.startswith("checkpoint"))


def test_the_migrations_build_the_declared_schema(empty):
    with empty.database.read() as connection:
        options = {"compare_type": True, "include_name": is_ours}
        context = MigrationContext.configure(connection, opts=options)
        assert context.get_current_revision() == SCHEMA_VERSION
        assert compare_metadata(context, tables.metadata) == []
        # Alembic does not compare primary keys.
        for name, table in tables.metadata.tables.items():
            built = sa.inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert built == table.primary_key.columns.keys(), name


def test_data_from_a_newer_release_is_refused(empty, home_settings):
    with empty.database.write() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(UnavailableError, match="업데이트"):
        Database(home_settings)


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "bokdeok.db").write_text("not a database " * 100)
    with pytest.raises(UnavailableError, match=r"손상.*restore"):
        Database(Settings(home=tmp_path, _env_file=None))
    assert (tmp_path / "bokdeok.db").read_text().startswith("not a database")


def test_the_home_can_be_moved(assistant, home_settings, tmp_path):
    answer = assistant.ask("주임법 7조")
    assistant.close()
    moved = shutil.move(home_settings.home, tmp_path / "새 폴더 ?%")
    with Assistant(Settings(home=moved)) as again:
        assert (
            again.ask("같은 법 3조", session_id=answer.session_id).citations[0].title == "대항력 등"
        )


def test_another_owner_sees_and_changes_nothing(empty):
    mine = empty.conversations.create("내 것").id
    other = Conversations(empty.database, "someone else")
    assert other.recent(10) == []
    for attempt in (
        lambda: other.get(mine),
        lambda: other.rename(mine, "x"),
        lambda: other.messages(mine, 10),
        lambda: other.delete(mine),
        lambda: Runs(empty.database).begin(Run(mine, other.owner, "질문", DAY, False)),
    ):
        with pytest.raises(NotFoundError):
            attempt()
    assert empty.conversations.get(mine).title == "내 것"


def test_a_refused_second_run_stores_no_question(empty):
    runs, session = Runs(empty.database), empty.conversations.create().id
    runs.begin(Run(session, "local", "첫째", DAY, False))
    with pytest.raises(BusyError):
        runs.begin(Run(session, "local", "둘째", DAY, False))
    assert [message.content for message in empty.conversations.messages(session, 10)] == ["첫째"]


def test_a_holder_that_was_taken_over_cannot_answer(empty, monkeypatch):
    monkeypatch.setattr(runs_module, "LEASE", timedelta(seconds=-1))
    runs, session = Runs(empty.database), empty.conversations.create().id
    runs.begin(slow := Run(session, "local", "질문", DAY, False))
    [taken] = runs.take_abandoned([])
    assert not runs.finish(slow, {"answer": "늦은 답"}, [])
    assert runs.finish(taken, {"answer": "답"}, [])
    assert [message.content for message in empty.conversations.messages(session, 10)] == [
        "질문",
        "답",
    ]


def test_a_nul_character_is_no_error(empty):
    session = empty.conversations.create("앞\0뒤", {"note": "\0"}).id
    assert empty.conversations.get(session).title in ("앞\0뒤", "앞\ufffd뒤")
    with pytest.raises(NotFoundError):
        empty.conversations.get("session-\0")


@pytest.mark.parametrize(
    "url", ["mysql://me:hunter2@127.0.0.1/db", "hunter2", "postgresql://me:hunter2@127.0.0.1:x/db"]
)
def test_an_unusable_address_is_refused_without_its_password(url, tmp_path):
    with pytest.raises(InvalidInputError, match="BOKDEOK_DATABASE_URL") as refusal:
        Database(Settings(home=tmp_path, database_url=url))
    assert "hunter2" not in str(refusal.value)


def test_a_server_that_refuses_is_named_without_the_password(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgres://me:hunter2@127.0.0.1:{closed.getsockname()[1]}/centre"
        with pytest.raises(UnavailableError, match=r"127\.0\.0\.1/centre") as refusal:
            Database(Settings(home=tmp_path, database_url=url))
    assert "hunter2" not in str(refusal.value)


def test_writers_that_name_one_lock_lose_no_update(empty):
    session = empty.conversations.create("0").id
    conversations = tables.metadata.tables["conversations"]

    def add_one(_):
        with empty.database.write(lock="count") as connection:
            count = int(connection.scalar(sa.select(conversations.c.title)))
            connection.execute(conversations.update().values(title=str(count + 1)))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(add_one, range(80)))
    assert empty.conversations.get(session).title == "80"


def test_of_many_questions_at_once_only_one_begins(empty, home_settings):
    session = empty.conversations.create().id

    def begin(number):
        with closing(Database(home_settings)) as database, suppress(BusyError):
            Runs(database).begin(Run(session, "local", f"질문 {number}", DAY, False))
            return number

    with ThreadPoolExecutor(6) as pool:
        [winner] = [number for number in pool.map(begin, range(6)) if number is not None]
    assert [m.content for m in empty.conversations.messages(session, 10)] == [f"질문 {winner}"]
