import pytest
from pydantic import SecretStr
from redis import Redis

from bokdeok import Assistant
from tests.databases import free_port
from tests.scripted_model import Refusal

STORY = "My deposit is 300 million won and the landlord wants more. How far can it go?"


def plan(question="전세 보증금은 얼마까지 올릴 수 있나요?", deposit="300000000", **changes):
    arguments = [{"name": "deposit", "value": deposit, "quote": "300 million won"}]
    ask = {"question": question, "intent": "COST_CALCULATION", "tool": "rent_increase"}
    return {
        "intent": "COST_CALCULATION",
        "keywords": ["증액"],
        "asks": [ask | {"arguments": arguments} | changes],
    }


def traced(assistant, question=STORY):
    answer = assistant.ask(question, remember=False)
    return answer, assistant.traces.get(answer.turn_id)


def test_a_story_is_followed_and_answered_in_its_own_language(model, modelled):
    model.script |= {"plan": plan(), "answer": "It can rise by 5% at most, to 315 million won."}
    answer, trace = traced(modelled)
    assert answer.answer.startswith("It can rise")
    assert {f.name: f.value for f in answer.figures}["max_deposit"] == 315_000_000
    assert (trace.rung, answer.llm_calls) == ("model", 2)
    assert all(call.prompt_tokens and call.completion_tokens for call in trace.model_calls)


@pytest.mark.parametrize(
    ("message", "purposes"),
    [
        ("오늘 저녁 뭐 먹을까?", []),
        ("고맙습니다", []),
        ("주택임대차보호법 제7조", []),
        ("보일러가 고장 나면 누가 고치나요?", ["answer"]),
    ],
)
def test_the_model_is_not_asked_to_plan_what_is_sure(model, modelled, message, purposes):
    assert traced(modelled, message)[1].rung == "local"
    assert model.purposes == purposes


@pytest.mark.parametrize(
    "bad",
    [
        "먼저 보증금을 살펴보겠습니다.",
        plan(tool="transfer_money"),
        plan(question="보증금 5억은 얼마까지 올릴 수 있나요?"),
        plan(question="주택임대차보호법 제99조에 따른 보증금 인상은?"),
        {"intent": "SOMETHING"},
    ],
)
def test_a_bad_plan_falls_to_the_simpler_prompt_and_code_writes(model, modelled, bad):
    simple = {"intent": "LEGAL_INQUIRY", "question": "집주인이 보증금을 얼마까지 올릴 수 있나요?"}
    model.script |= {"plan": bad, "plan_simply": simple}
    answer, trace = traced(modelled)
    assert model.purposes == ["plan", "plan_simply"]
    assert (trace.rung, trace.written_by) == ("simpler_prompt", "code")
    assert "5%" in answer.answer


@pytest.mark.parametrize("reply", ["모르겠습니다", Refusal(500)])
def test_the_last_rung_is_the_local_guess(model, modelled, reply):
    model.script |= {"plan": reply, "plan_simply": reply}
    answer, trace = traced(modelled)
    assert (trace.rung, answer.type, answer.llm_calls) == ("local_guess", "guidance", 2)


def test_a_value_that_the_user_never_gave_is_dropped(model, modelled):
    model.script["plan"] = plan(deposit="450000000")
    answer, _ = traced(modelled)
    assert not answer.figures
    assert "deposit" not in {given.name for given in answer.inputs}


def test_a_plan_is_cached_for_its_owner_alone(model, modelled):
    model.script["plan"] = plan()
    askers = (modelled, modelled, modelled.as_user("another"))
    assert [traced(asker)[1].rung for asker in askers] == ["model", "cached", "model"]


def test_redis_shares_plans_between_processes_for_five_minutes(model, home_settings, redis_url):
    model.script["plan"] = plan()
    settings, rungs = model.settings(home_settings, redis_url=SecretStr(redis_url)), []
    for owner in ("one", "one", "another"):
        with Assistant(settings) as node:
            rungs.append(traced(node.as_user(owner))[1].rung)
    assert rungs == ["model", "cached", "model"]
    with Redis.from_url(redis_url) as redis:
        assert {0 < redis.ttl(key) <= 300 for key in redis.keys("bokdeok:plan:*")} == {True}


def test_losing_redis_loses_only_the_cache(model, home_settings):
    model.script["plan"] = plan()
    gone = SecretStr(f"redis://127.0.0.1:{free_port()}/0")
    with Assistant(model.settings(home_settings, redis_url=gone)) as assistant:
        assert [traced(assistant)[1].rung for _ in range(2)] == ["model", "model"]
