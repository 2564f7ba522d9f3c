"""The installed command, in real processes."""

import json
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from bokdeok.cli.batch import answer_lines, read_lines
from tests.law.replay import KEY, replay
from tests.library import write_library
from tests.serving import DRAFT, QUESTION, Client, free_port, wait_until

COMMAND = [sys.executable, "-m", "bokdeok"]
pytestmark = pytest.mark.usefixtures("home_settings")


@pytest.fixture(autouse=True)
def away_from_any_dotenv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def bokdeok(*arguments, stdin=""):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=stdin, capture_output=True, encoding="utf-8"
    )
    assert "Traceback" not in done.stderr
    return done


@contextmanager
def serving(*options):
    port = free_port()
    client = Client(port)

    def is_up():
        assert process.poll() is None
        try:
            return client.http.get("/health").is_success
        except httpx.TransportError:
            return False

    with (
        subprocess.Popen([*COMMAND, "serve", "--port", str(port), *options]) as process,
        client.http,
    ):
        try:
            wait_until(is_up, 600)
            yield client
        finally:
            process.terminate()


def test_help_loads_nothing_heavy():
    probe = "import sys, bokdeok.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert not {"pydantic", "sqlalchemy", "numpy", "langgraph", "fastapi"} & set(loaded)


def test_a_fresh_install_answers():
    answer = json.loads(bokdeok("ask", QUESTION, "--json").stdout)
    assert "5%" in answer["answer"].split("\n")[0]
    assert [answer["citations"][0][key] for key in ("law", "article", "text")] == [
        "주택임대차보호법",
        "제7조",
        None,
    ]


def test_import_status_tool_and_chat(tmp_path):
    assert "bokdeok sync laws" in bokdeok("status").stdout
    imported = bokdeok("import", write_library(tmp_path / "laws"))
    assert (
        imported.returncode == 0
        and "가져옴 4" in imported.stdout
        and "검색 색인" in imported.stderr
    )
    assert bokdeok("import", tmp_path / "absent").returncode == 1
    assert json.loads(bokdeok("status", "--json").stdout)["laws"] == 3
    assert "law_search" in bokdeok("tool").stdout
    assert "strategy" in json.loads(bokdeok("tool", "law_search").stdout)["arguments"]["properties"]
    assert (
        json.loads(bokdeok("tool", "law_search", '{"query": "벌통"}').stdout)["articles"][0][
            "article"
        ]
        == "제12조"
    )
    assert (
        "20분의 1을 넘길 수 없다"
        in bokdeok("ask", stdin="주임법 3조\n\n같은 법 시행령 8조\n종료\n").stdout
    )


def test_a_batch_answers_every_line_in_order(assistant, tmp_path):
    lines = [
        '\ufeff{"question": "주임법 3조", "conversation": "a"}',
        "not json",
        "",
        '{"question": "민법 623조"}',
        '{"question": ""}',
        '{"question": "같은 법 7조", "conversation": "a", "as_of": "2026-07-01"}',
    ]
    (tmp_path / "batch.jsonl").write_bytes("\r\n".join(lines).encode())
    done = bokdeok("ask", "--batch", tmp_path / "batch.jsonl")
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 0
    assert [answer["type"] for answer in answers] == [
        "answer",
        "error",
        "answer",
        "error",
        "answer",
    ]
    assert "2번째 줄" in answers[1]["answer"]
    assert (answers[4]["citations"][0]["law"], answers[4]["as_of"]) == (
        "주택임대차보호법",
        "2026-07-01",
    )
    assert assistant.conversations.recent(10) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ask", ""], "비어"),
        (["ask", QUESTION, "--as-of", "2026-02-30"], "--as-of"),
        (["ask", QUESTION, "--file", "lease.pdf"], "파일"),
        (["ask", "--batch", "absent.jsonl"], "absent.jsonl"),
        (["tool", "nothing"], "law_search"),
        (["tool", "law_search", "{"], "JSON"),
        (["sync", "weather"], "laws"),
        (["serve", "--host", "0.0.0.0"], "루프백"),
    ],
)
def test_mistakes_name_their_cause(arguments, cause):
    done = bokdeok(*arguments)
    assert done.returncode == 1 and cause in done.stderr


def test_sync_with_no_key_then_with_a_refused_one(monkeypatch):
    with replay() as service:
        monkeypatch.setenv("BOKDEOK_LAW_API_URL", service.urls["law_go_kr_url"])
        monkeypatch.setenv("BOKDEOK_STATUTE_MIRROR_URL", service.urls["statute_mirror_url"])
        monkeypatch.setenv("BOKDEOK_DECISION_MIRROR_URL", service.urls["decision_mirror_url"])
        assert bokdeok("sync", "laws").returncode == 0
        before = json.loads(bokdeok("status", "--json").stdout)
        assert (before["laws"], before["decisions"]) == (100, 1055)

        monkeypatch.setenv("BOKDEOK_LAW_API_KEY", KEY)
        assert "변동 없음 1" in bokdeok("sync", "laws", "--only", "주임법").stdout
        monkeypatch.setenv("BOKDEOK_LAW_API_KEY", "wrong-secret")
        refused = bokdeok("sync", "laws")
    assert (
        refused.returncode == 1 and "키" in refused.stderr and "wrong-secret" not in refused.stderr
    )
    assert json.loads(bokdeok("status", "--json").stdout) == before


def test_a_batch_reads_files_decides_drafts_and_remembers_nothing(empty, tmp_path):
    (tmp_path / "cut.pdf").write_bytes(b"%PDF-1.4 cut short")
    lines = [
        {"question": DRAFT, "conversation": "a"},
        {"question": "보증금을 3억으로", "action": "modify", "conversation": "a"},
        {"action": "approve", "conversation": "a"},
        {"question": "봐 주세요", "files": [str(tmp_path / "cut.pdf")]},
    ]
    (tmp_path / "batch.jsonl").write_text("\n".join(map(json.dumps, lines)))
    command = [sys.executable, "-m", "bokdeok", "ask", "--batch", "batch.jsonl", "--save-to", "."]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    answers = [json.loads(line) for line in output.splitlines()]
    assert [answer["type"] for answer in answers] == ["draft", "draft", "document", "error"]
    assert "300,000,000" in answers[1]["draft"]["text"]
    assert all((tmp_path / each["path"]).stat().st_size for each in answers[2]["downloads"])
    assert answers[3]["findings"][0]["code"] == "unreadable"
    assert empty.memory.overview().conversations == []


def test_the_trace_and_memory_commands_show_a_turn(empty):
    empty.ask(QUESTION)
    for arguments, shown in (
        ("trace", "guide_lookup"),
        ("trace --slowest", "planning"),
        ("memory", "5%"),
    ):
        assert shown in subprocess.check_output(
            [sys.executable, "-m", "bokdeok", *arguments.split()], text=True
        )


def test_a_calendar_is_written_only_into_a_folder_that_was_named(tmp_path):
    question = "전세 만기가 2027년 9월 30일인데 일정 정리해 줘"
    assert "--save-to" in bokdeok("ask", question).stderr
    bokdeok("ask", "--batch", "-", stdin=json.dumps({"question": question}))
    assert list(tmp_path.rglob("*.ics")) == []
    bokdeok("ask", question, "--save-to", "달력")
    [saved] = tmp_path.glob("달력/*.ics")
    assert saved.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp949", "utf-16"])
def test_a_batch_refuses_an_unknown_key_and_names_the_likely_one(empty, tmp_path, encoding):
    lines = [
        {"question": "복비는요?", "asof": "2020-01-01", "file": "a"},
        {"question": "전세 2억 복비"},
    ]
    text = "\n".join(json.dumps(line, ensure_ascii=False) for line in lines)
    (tmp_path / "batch.jsonl").write_text(text, encoding=encoding)
    refused, answered = answer_lines(empty, read_lines(tmp_path / "batch.jsonl"), None, None)
    assert "혹시 as_of" in refused.answer and "혹시 files" in refused.answer
    assert (refused.type, answered.type) == ("error", "answer")
