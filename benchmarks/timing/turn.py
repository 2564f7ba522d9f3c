"""A turn over the WebSocket, against the least that LangGraph can do."""

import sqlite3
import time
from contextlib import closing
from itertools import pairwise
from statistics import median
from typing import TypedDict
from uuid import uuid4

from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, StateGraph

from benchmarks.timing.bench import WARM_UP, ms, percentile, questions, row, table, timed_turn
from tests.processes import served

_SETS = ("everyday_law", "calculations", "routing", "legal_qa")


class _State(TypedDict):
    question: str
    steps: int


def bare_graph(connection):
    """Five nodes that do nothing, with the library's own SQLite checkpointer as it comes."""
    graph, names = StateGraph(_State), [f"node_{number}" for number in range(5)]
    for name in names:
        graph.add_node(name, lambda state: {"steps": state["steps"] + 1})
    for edge in pairwise([START, *names, END]):
        graph.add_edge(*edge)
    return graph.compile(checkpointer=SqliteSaver(connection))


def bare_turn(graph, question):
    thread = {"configurable": {"thread_id": str(uuid4())}}
    started = time.perf_counter()
    graph.invoke({"question": question, "steps": 0}, thread, durability="exit")
    return time.perf_counter() - started


def run(bench):
    table(
        "A turn, each question new to the server",
        "Questions",
        "Median",
        "95%",
        "Bare graph",
        "Ratio",
    )
    with (
        bench.home() as settings,
        served(settings) as server,
        closing(sqlite3.connect(settings.home / "bare.db", check_same_thread=False)) as connection,
    ):
        graph = bare_graph(connection)

        def both(question):
            with server.chat(server.new_session()) as chat:
                ours = timed_turn(chat, question)
            # In a row, so that the bare graph has the processor's caches to itself.
            return ours, median(bare_turn(graph, question) for _ in range(5))

        both(WARM_UP)
        everything = []
        for name in _SETS:
            pairs = [both(question) for question in questions(name)[: 25 if bench.quick else 60]]
            _report(name, pairs)
            everything += pairs
        _report("all", everything)


def _report(name, pairs):
    ours, bare = zip(*pairs, strict=True)
    ratio = f"{median(ours) / median(bare):.1f}×"
    row(
        f"{name} ({len(pairs)})",
        ms(median(ours)),
        ms(percentile(ours, 0.95)),
        ms(median(bare)),
        ratio,
    )
