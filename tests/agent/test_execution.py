"""Plans with real threads and the real graph: order, overlap, limits and partial answers."""

import threading

import pytest
from pydantic import ValidationError

from bokdeok.agent.execution.plan import Plan, Step, StepField
from bokdeok.core.errors import InvalidInputError, UnavailableError
from tests.serving import CARD_QUESTION, gate_tool, replace_tool


def statuses(answer):
    return {step["tool"]: step["status"] for step in answer.data.values()}


def wrap(assistant, name, before):
    run = assistant.tools.get(name).run

    def wrapped(arguments, resources):
        before(arguments)
        return run(arguments, resources)

    replace_tool(assistant, name, wrapped)


def test_independent_steps_overlap_and_a_dependent_one_gets_their_result(assistant):
    both_running, received = threading.Barrier(2, timeout=10), []
    for name in ("guide_lookup", "law_search"):
        wrap(assistant, name, lambda _: both_running.wait())
    wrap(assistant, "legal_basis", lambda arguments: received.append(arguments.articles[0].article))
    assert set(statuses(assistant.ask(CARD_QUESTION)).values()) == {"completed"}
    assert received == ["제7조"]


def test_a_passing_fault_is_retried(assistant):
    faults = [UnavailableError("잠깐")]

    def flaky(_):
        if faults:
            raise faults.pop()

    wrap(assistant, "guide_lookup", flaky)
    assert statuses(assistant.ask(CARD_QUESTION))["guide_lookup"] == "completed"
    assert not faults


def test_bad_arguments_are_not_retried(assistant):
    calls = []

    def refuse(_):
        calls.append(1)
        raise InvalidInputError("잘못된 값")

    wrap(assistant, "law_search", refuse)
    assert "잘못된 값" in assistant.ask(CARD_QUESTION).answer
    assert calls == [1]


def test_a_crashed_step_leaves_a_partial_answer_that_says_so(assistant):
    wrap(assistant, "law_search", lambda _: {}["secret detail"])
    answer = assistant.ask(CARD_QUESTION)
    ended = [statuses(answer)[tool] for tool in ("guide_lookup", "law_search", "legal_basis")]
    assert ended == ["completed", "failed", "skipped"]
    assert "5%" in answer.answer and "‘법령·판례 검색’ 단계의 결과가 빠진" in answer.answer
    assert "secret" not in answer.model_dump_json()
    assert answer.structured_data.metadata.confidence < 0.8


def test_a_stuck_step_times_out_and_search_still_answers(assistant):
    gate = gate_tool(assistant, "guide_lookup")
    assistant.settings.step_timeout_seconds = 1.5
    answer = assistant.ask(CARD_QUESTION)
    gate.set()
    assert statuses(answer)["guide_lookup"] == "failed"
    assert "1.5초 안에 끝나지 않았습니다" in answer.answer
    assert answer.citations[0].article == "제7조"


def test_a_crashed_planner_gives_one_stored_error_answer(assistant, monkeypatch):
    monkeypatch.setattr(assistant.interpreter, "interpret", lambda *_: 1 / 0)
    answer = assistant.ask(CARD_QUESTION)
    assert answer.type == "error" and "division" not in answer.model_dump_json()
    assert [m.role for m in assistant.conversations.messages(answer.session_id, 9)] == [
        "user",
        "assistant",
    ]


def step(id_, *after, **extra):
    return Step(
        id=id_, team="search", tool="t", task="t", depends_on=list(after), timeout=1, **extra
    )


@pytest.mark.parametrize(
    "steps",
    [
        [step("a", "b"), step("b", "a")],
        [step("a", "ghost")],
        [step("a"), step("a")],
        [step("a"), step("b", references={"x": StepField(step="a", field="x")})],
    ],
)
def test_a_plan_that_cannot_run_is_refused(steps):
    with pytest.raises(ValidationError):
        Plan(intent="LEGAL_INQUIRY", confidence=1, steps=steps)
