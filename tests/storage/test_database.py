import shutil
from datetime import date, timedelta

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bokdeok import Assistant, Settings
from bokdeok.core.errors import BusyError, NotFoundError, UnavailableError
from bokdeok.storage import runs as runs_module
from bokdeok.storage import tables
from bokdeok.storage.conversations import Conversations
from bokdeok.storage.database import Database
from bokdeok.storage.runs import Run, Runs
from bokdeok.storage.schema import SCHEMA_VERSION

DAY = date(2026, 1, 1)


def test_the_migrations_build_the_declared_schema(empty):
    with empty.database.read() as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": True})
        assert context.get_current_revision() == SCHEMA_VERSION
        assert compare_metadata(context, tables.metadata) == []


def test_data_from_a_newer_release_is_refused(empty, home_settings):
    with empty.database.write() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(UnavailableError, match="업데이트"):
        Database(home_settings)


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "bokdeok.db").write_text("not a database " * 100)
    with pytest.raises(UnavailableError, match="not a database"):
        Database(Settings(home=tmp_path))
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
