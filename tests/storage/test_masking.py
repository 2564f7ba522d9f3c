import io
import json
import zipfile
from contextlib import closing

import docx
import pytest
import sqlalchemy as sa
from hypothesis import given
from hypothesis import strategies as st

from bokdeok.core import clock
from bokdeok.korean.masking import mask_personal_numbers, mask_resident_numbers
from bokdeok.storage import schema
from bokdeok.storage.database import Database
from bokdeok.storage.engines import create_engine, database_url
from bokdeok.storage.tables import metadata
from tests.serving import DRAFT

TAIL, PHONE, ACCOUNT = "1876543", "010-5555-7391", "110-482-739105"
NUMBER = f"770824-{TAIL}"
CHAT = "/api/v1/chat/sessions"


def tables_holding(database, words):
    with database.read() as connection:
        return {
            name
            for name, table in metadata.tables.items()
            if words in repr(connection.execute(table.select()).all())
        }


def files_holding(home, words):
    def content(path):
        if path.suffix != ".zip":
            return path.read_bytes()
        with zipfile.ZipFile(path) as archive:
            return b"".join(map(archive.read, archive.namelist()))

    files = (path for path in home.rglob("*") if path.is_file() and "cache" not in path.parts)
    return [path.name for path in files if words.encode() in content(path)]


@pytest.mark.parametrize(
    "text",
    [
        f"김가람,{NUMBER},대전",
        f"01055557391,{NUMBER}",
        f"{NUMBER},{PHONE}",
        f"김가람,770824{TAIL},300",
        f"19{NUMBER}",
        f"19770824{TAIL}",
        f"앞자리 770824 뒷자리 {TAIL}",
        f"뒷자리는 {TAIL}이에요",
        f"주민번호 770824 그리고 {TAIL}",
        f"770824~{TAIL}",
        f"770824,{TAIL}",
        f"둔산동 12-{NUMBER}",
        f"{NUMBER} 원 계약자",
        "７７０８２４１８７６５４３",
        f"770824-\u200b{TAIL}",
        f"770824 –\n{TAIL}",
        "7 7 0 8 2 4 - 1 8 7 6 5 4 3",
        f"id{NUMBER}",
    ],
)
def test_a_resident_number_is_masked_however_it_is_written(text):
    masked = mask_resident_numbers(text)
    assert (masked.count("*"), len(masked)) == (7, len(text))


@pytest.mark.parametrize(
    "text",
    [
        "보증금 1,250,000,000원, 월세 1500000원",
        "월세 500000-1000000원",
        "110101~1200000원",
        "260301 1234567원 입금",
        "20260301 1500000 입금",
        "2026-03-01,2028-02-28",
        "고유번호 1101-2015-001234원",
        "2021다266631, 제6조의3",
        "digest ab7708241876543cdef0123456789abc",
    ],
)
def test_amounts_dates_and_case_numbers_stay(text):
    assert mask_personal_numbers(text) == text


@pytest.mark.parametrize("before", ["", "김가람,", "301호,", "3,"])
@pytest.mark.parametrize("number", [PHONE, "01055557391", "010 5555 7391", ACCOUNT])
def test_phone_and_account_numbers_are_masked_beside_a_comma(before, number):
    assert "7391" not in mask_personal_numbers(f"{before}{number},300")


@given(st.uuids(version=4))
def test_an_id_is_never_taken_for_a_number(uuid):
    for text in (f"session-{uuid}", uuid.hex, "a1234567-0101-4234-8678-010123456789"):
        assert mask_personal_numbers(text) == text


def test_every_column_of_a_user_s_words_masks_them():
    assert [
        str(column)
        for table in metadata.tables.values()
        for column in table.columns
        if "owner" in table.c and isinstance(column.type, sa.Text | sa.JSON)
    ] == []


def test_no_door_stores_a_resident_number(empty_server):
    http, words = empty_server.http, f"김가람,{NUMBER}"
    session = http.post(CHAT, json={"title": words, "metadata": {words: [words]}}).json()
    assert TAIL not in str(session)
    own = f"{CHAT}/{session['id']}"
    paper = docx.Document()
    paper.add_paragraph(f"임대차 계약서 임차인 {words}")
    for cell, text in zip(paper.add_table(1, 2).rows[0].cells, ("770824", TAIL), strict=True):
        cell.text = text
    paper.save(content := io.BytesIO())
    replies = [
        http.post("/api/v1/uploads", files={"file": (f"{words}.docx", content.getvalue())}),
        empty_server.ask(f"{words} 전세 2억 복비", session_id=session["id"]),
        http.patch(own, json={"title": words}),
        http.patch(f"{own}/case", json={"address": words}),
        http.patch("/api/v1/memory", json={"preferences": {"place": words}}),
    ]
    assert [reply.text for reply in replies if not reply.is_success] == []
    assistant = empty_server.assistant
    assert tables_holding(assistant.database, TAIL) == set()
    assert files_holding(assistant.settings.home, TAIL) == []


def test_phone_and_account_numbers_reach_a_draft_and_no_trace_or_summary(empty):
    contact = f"제 번호는 {PHONE}, 계좌는 신한 {ACCOUNT}"
    session = empty.ask(f"{contact} 전세 2억 복비 얼마예요?").session_id
    empty.ask(f"{'아 ' * 94}{PHONE}")
    empty.memory.correct(session, contact)
    for words in ("5555", "739105"):
        assert tables_holding(empty.database, words) <= {"conversations"}
    assert "5555" not in str(empty.conversations.recent(9))

    draft = empty.ask(DRAFT)
    changed = empty.decide(draft.approval_id, "modify", f"임차인 연락처는 {PHONE}")
    assert PHONE in empty.drafts.pending(changed.approval_id).response["draft"]["text"]
    assert tables_holding(empty.database, PHONE) <= {"conversations", "pending_drafts", "messages"}
    said = empty.conversations.messages(draft.session_id, 9)
    assert not any(PHONE in message.content for message in said if message.role == "user")


def test_what_an_earlier_release_stored_is_masked_and_so_is_its_safety_copy(home_settings):
    words = f"김가람,{NUMBER} {PHONE}"
    samples = {
        sa.Text: words,
        sa.JSON: {
            "facts": {"address": {"value": words}},
            "ms": 120101.1234567,
            "unused": f"말씀하신 ‘{TAIL}’",
        },
        sa.String: "1",
        sa.DateTime: clock.now().replace(tzinfo=None),
        sa.Date: clock.today(),
        sa.LargeBinary: b"",
        object: 1,
    }
    particular = {
        "role": "user",
        "payload": json.dumps(samples[sa.JSON], ensure_ascii=False),
        "document": {"text": words, "tables": [[[{"text": words}, {}]]]},
    }
    engine, old = create_engine(database_url(home_settings)), sa.MetaData()
    with engine.begin() as connection:
        schema.upgrade(connection, "0007")
        old.reflect(connection)
        for table in (table for table in old.sorted_tables if "owner" in table.c):
            row = {
                column.name: particular.get(column.name)
                or next(v for kind, v in samples.items() if isinstance(column.type, kind))
                for column in table.columns
            }
            row |= {name: {} for name in ("files", "skipped_steps") if name in row}
            connection.execute(table.insert(), row)
        stored = [{"name": "sign_up", "value": 1}, {"name": "retention_days", "value": 90}]
        connection.execute(old.tables["policy_overrides"].insert(), stored)
    engine.dispose()

    with closing(Database(home_settings)) as database:
        assert tables_holding(database, TAIL) == set()
        assert files_holding(home_settings.home, TAIL) == []
        assert {"traces", "frames", "uploads"} <= tables_holding(database, "770824-*******")
        assert not {"traces", "recollections", "preferences"} & tables_holding(database, PHONE)
        assert {"conversations", "pending_drafts"} <= tables_holding(database, PHONE)
        assert "frames" in tables_holding(database, "120101.1234567")
        assert tables_holding(database, "sign_up") == set()
        assert tables_holding(database, "retention_days") == {"policy_overrides"}
