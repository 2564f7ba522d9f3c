"""What SQLite leaves on the disk, and who may read it."""

import os
import random
from contextlib import closing

import pytest

from bokdeok import Assistant
from bokdeok.storage.conversations import Conversations, append_message
from bokdeok.storage.database import Database
from tests.serving import DRAFT
from tests.storage.test_backups import in_sqlite
from tests.storage.test_masking import CHAT, files_holding

NAME = "남궁가람"


@pytest.fixture
def database_url():
    """SQLite, whatever server is named."""


def test_whatever_is_deleted_is_gone_from_the_disk_at_once(empty_server):
    http, home = empty_server.http, empty_server.assistant.settings.home

    def is_removed_by(method, path, **body):
        assert files_holding(home, NAME)
        assert http.request(method, path, **body).is_success
        return not files_holding(home, NAME)

    for question in (f"{NAME}입니다. 전세 2억 복비는요?", f"{DRAFT}. 임차인은 {NAME}"):
        session = empty_server.ask(question).json()["session_id"]
        assert is_removed_by("DELETE", f"{CHAT}/{session}")
    upload = http.post("/api/v1/uploads", files={"file": ("a.txt", f"임차인 {NAME}".encode())})
    assert is_removed_by("DELETE", f"/api/v1/uploads/{upload.json()['id']}")

    own = f"{CHAT}/{empty_server.ask('전세 2억 복비는요?').json()['session_id']}"
    http.patch(own, json={"title": NAME})
    assert is_removed_by("PATCH", own, json={"title": "복비"})
    http.patch(f"{own}/case", json={"address": NAME})
    assert is_removed_by("DELETE", f"{own}/case")
    http.patch("/api/v1/memory", json={"preferences": {"place": NAME}})
    assert is_removed_by("DELETE", "/api/v1/memory")


@pytest.mark.parametrize("finish", [Database.scrub, Database.close])
def test_no_page_keeps_a_scrap_of_a_deleted_conversation(tmp_path, finish):
    """Deleting rows that lie among others' makes SQLite move those, and leave copies behind."""
    chance = random.Random(0)
    with closing(Database(in_sqlite(tmp_path))) as database:
        conversations = Conversations(database, "local")
        names = {conversations.create().id: f"<손님{number}>" for number in range(200)}
        with database.write() as connection:
            for session in chance.choices(list(names), k=3000):
                words = names[session] * chance.choice((1, 3, 5, 10, 30, 100))
                append_message(connection, session, "local", words)
        for session in (deleted := chance.sample(list(names), 100)):
            conversations.delete(session)
        finish(database)
        assert [session for session in deleted if files_holding(tmp_path, names[session])] == []


def test_a_long_reader_holds_up_no_deletion_and_the_log_is_emptied_after_it(tmp_path):
    with closing(Database(in_sqlite(tmp_path))) as database:
        conversations = Conversations(database, "local")
        session = conversations.create(NAME).id
        with database.snapshot() as connection:
            connection.exec_driver_sql("SELECT * FROM conversations").all()
            conversations.delete(session)
        database.scrub()
        assert files_holding(tmp_path, NAME) == []


@pytest.mark.parametrize("is_used", [False, True])
def test_the_files_are_private_in_a_folder_that_is_not(home_settings, is_used):
    home, umask = home_settings.home, os.umask(0o022)
    try:
        home.chmod(0o755)
        if is_used:
            Database(home_settings).close()
            (home / "backups").mkdir()
            for path in home.glob("*.db*"):
                path.chmod(0o644)
        with Assistant(home_settings) as assistant:
            assistant.ask(DRAFT)
            made = [path for path in home.glob("[!.]*") if path.name != "cache"]
            assert home / "bokdeok.db-wal" in made
            assert [path.name for path in made if path.stat().st_mode & 0o077] == []
    finally:
        os.umask(umask)
