"""Opt-in: BOKDEOK_TEST_LLM_URL and BOKDEOK_TEST_LLM_MODEL name a real server on loopback."""

import os
from urllib.parse import urlsplit

import pytest

from bokdeok import Assistant

URL, MODEL = os.environ.get("BOKDEOK_TEST_LLM_URL"), os.environ.get("BOKDEOK_TEST_LLM_MODEL")

pytestmark = pytest.mark.skipif(not URL, reason="opt-in: see docs/models.md")


@pytest.mark.parametrize(
    "question",
    [
        "전세 보증금 3억인데 갱신할 때 얼마까지 올릴 수 있나요?",
        "보일러가 고장 나면 누가 고치나요?",
        "윗집 사정도 있고 집주인은 외국에 있고 이래저래 복잡한데 계약을 어쩌면 좋을까요",
        "오늘 저녁 뭐 먹을까?",
    ],
)
def test_any_real_model_is_no_worse_than_none(home_settings, question):
    assert urlsplit(URL).hostname in ("127.0.0.1", "localhost")
    with Assistant(home_settings) as alone:
        local = alone.ask(question, remember=False)
    real = {"llm_base_url": URL, "llm_model": MODEL, "llm_timeout_seconds": 300}
    with Assistant(home_settings.model_copy(update=real)) as assistant:
        answer = assistant.ask(question, remember=False)
        trace = assistant.traces.get(answer.turn_id)
    print(trace.reasons, trace.model_calls)
    assert answer.llm_calls <= 2
    assert answer.figures == local.figures
    assert not [call for call in trace.model_calls if "connect" in call.outcome]
    if trace.rung in ("local", "local_guess"):
        assert answer.answer.endswith(local.answer)
