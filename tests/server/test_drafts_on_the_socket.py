from contextlib import contextmanager

import pytest

from tests.serving import DRAFT, wait_until

CHANGE = "보증금을 3억으로 바꿔 줘"


def drafts_among(frames):
    return [frame["approval_id"] for frame in frames if frame["type"] == "workflow_interrupted"]


def reply(chat, **frame):
    chat.send(type="interrupt_response", **frame)
    return chat.closing()[-1]


@contextmanager
def reconnected(server, session):
    """Yields the socket and all that it was sent unasked."""
    with server.chat(session) as chat:
        chat.send(type="are you there")
        yield chat, chat.greeting + chat.until("error")


def test_a_pending_draft_reaches_each_connection_once_and_a_settled_one_never(empty_server):
    session = empty_server.new_session()
    first = empty_server.ask(DRAFT, session_id=session).json()["approval_id"]
    # No socket is open, so this draft's frame waits to be replayed.
    change = {"action": "modify", "feedback": CHANGE}
    second = empty_server.http.post(f"/api/v1/approvals/{first}", json=change).json()["approval_id"]
    for _ in range(2):
        with reconnected(empty_server, session) as (_, frames):
            assert drafts_among(frames) == [second]

    third = empty_server.http.post(f"/api/v1/approvals/{second}", json=change).json()["approval_id"]
    empty_server.http.post(f"/api/v1/approvals/{third}", json={"action": "reject"})
    with reconnected(empty_server, session) as (_, frames):
        assert drafts_among(frames) == []


def test_connecting_while_a_draft_is_being_written_brings_it_once(empty_server):
    for _ in range(5):
        session = empty_server.new_session()
        with empty_server.chat(session) as asking:
            asking.send(type="query", query=DRAFT)
            asking.until("execution_start")
            with empty_server.chat(session) as chat:
                frames = chat.greeting + chat.until("workflow_interrupted")
                wait_until(lambda: empty_server.app.state.relay.is_idle)
                chat.send(type="are you there")
                assert len(drafts_among(frames + chat.until("error"))) == 1


def test_every_spelling_of_a_change_is_understood(empty_server):
    spellings = [
        lambda text: {"action": "modify", "feedback": text, "modifications": text},
        lambda text: {"action": "modify", "feedback": {"modifications": text}},
        lambda text: {"action": "modify", "feedback": None, "modifications": text},
        lambda text: {"feedback": text},
    ]
    with empty_server.chat(empty_server.new_session()) as chat:
        chat.ask(DRAFT)
        for number, spelling in enumerate(spellings, 3):
            changed = reply(chat, **spelling(f"보증금을 {number}억으로 바꿔 줘"))
            assert f"{number}00,000,000" in changed["interrupt_data"]["aggregated_content"]
        assert "action" in reply(chat, feedback=None)["error"]
        approved = reply(chat, action="approve", feedback=None, modified_todos=[])
        assert (approved["response"]["type"], approved["resumed"]) == ("document", True)
        assert reply(chat, action="approve")["error_code"] == "NOT_FOUND"


@pytest.mark.parametrize("names_it", [True, False])
def test_a_reply_to_an_older_draft_changes_nothing(empty_server, names_it):
    session = empty_server.new_session()
    with empty_server.chat(session) as chat:
        seen = chat.ask(DRAFT)[-1]["approval_id"]
        unseen = empty_server.ask(
            "서울 관악구 봉천로 12 301호 보증금 천만 원 월세 50, 2027년 3월 2일 입주로 월세 계약서 써 줘",
            session_id=session,
        ).json()
        stale = reply(chat, action="approve", approval_id=seen if names_it else None)
    assert stale["error_code"] == "NOT_FOUND"
    assert empty_server.messages(session)[-1]["response"] == unseen
