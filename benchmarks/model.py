"""What a language model costs: python -m benchmarks.model [--delay SECONDS] [--limit N]

It uses the model that BOKDEOK_LLM_* names. With none it uses a scripted one, which waits,
hands the message back as its plan, and writes the evidence's conclusion.
"""

import argparse
import time
from contextlib import ExitStack
from statistics import mean, median

from benchmarks.quality import TODAY
from benchmarks.samples import HALVES, loaded_assistant, samples
from benchmarks.timing.bench import ms, row, table
from bokdeok import Assistant
from tests.scripted_model import conclusion, scripted_model

CONTENT = ("answer_evidence", "answer_delta")


def script(delay):
    def slowly(reply):
        return lambda request: time.sleep(delay) or reply(request)

    def plan(request):
        ask = {"question": request.tagged("message")[:300], "intent": "LEGAL_INQUIRY"}
        return {"intent": "LEGAL_INQUIRY", "asks": [ask]}

    return {"plan": slowly(plan), "answer": slowly(conclusion)}


def measure(assistant, question):
    started, content = time.perf_counter(), []

    def note(frame):
        if frame["type"] in CONTENT:
            content.append(time.perf_counter() - started)

    answer = assistant.ask(question, as_of=TODAY, remember=False, on_event=note)
    whole = time.perf_counter() - started
    trace = assistant.traces.get(answer.turn_id)
    return {
        "calls": answer.llm_calls,
        "tokens": sum(call.prompt_tokens + call.completion_tokens for call in trace.model_calls),
        "first": min([*content, whole]),
        "whole": whole,
        "worded": trace.written_by == "model",
        "tried": any(call.purpose == "answer" for call in trace.model_calls),
    }


def report(name, turns):
    column = {key: [turn[key] for turn in turns] for key in turns[0]}
    row(
        f"{name} ({len(turns)})",
        f"{mean(column['calls']):.2f}",
        max(column["calls"]),
        f"{mean(column['tokens']):,.0f}",
        ms(median(column["first"])),
        ms(median(column["whole"])),
        f"{sum(column['worded'])} of {sum(column['tried'])}",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--delay", type=float, default=1, help="of the scripted model")
    parser.add_argument("--limit", type=int, help="questions from each set")
    options = parser.parse_args()
    with loaded_assistant() as loaded:
        settings = loaded.settings
    with ExitStack() as stack:
        if not settings.llm_model:
            model = stack.enter_context(scripted_model())
            model.script, settings = script(options.delay), model.settings(settings)
        assistant = stack.enter_context(Assistant(settings))
        assistant.warm_up()
        headings = ("Set", "Calls, mean", "Most", "Tokens", "First content", "Whole answer")
        table(f"Model: {settings.llm_model}", *headings, "Wordings let through")
        for name in ("routing", "offtopic"):
            rows = [each for half in HALVES for each in samples(name, half)][: options.limit]
            report(name, [measure(assistant, each["question"]) for each in rows])


if __name__ == "__main__":
    main()
