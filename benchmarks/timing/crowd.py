"""Fifty people asking at once beside a thousand idle sockets, and two workers against one."""

import asyncio
import json
import os
import resource
import threading
import time
from contextlib import AsyncExitStack, contextmanager
from itertools import count
from statistics import median

from websockets.asyncio.client import connect

from benchmarks.timing.bench import cpu_seconds, megabytes, ms, percentile, questions, row, table
from tests.databases import fresh_database, own_postgres, postgres_programs
from tests.processes import served

_PEOPLE = 50


def run(bench):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    idle_count, rounds = (200, 2) if bench.quick else (1000, 10)
    with bench.home() as settings, served(settings) as server:
        asyncio.run(_crowd(server, idle_count, rounds))


def compare_workers(bench):
    if not postgres_programs():
        print("\nWorkers: skipped, because PostgreSQL is not installed.")
        return
    table(
        f"{_PEOPLE} people on PostgreSQL, on {os.cpu_count()} cores",
        *("Workers", "Turns a second", "Median", "Cores: workers", "database", "clients"),
    )
    with own_postgres(durable=True) as postgres:
        for workers in (1, 2):
            with (
                fresh_database(postgres.url) as url,
                bench.home(url) as settings,
                served(settings, workers=workers) as server,
            ):
                _wait_until_idle(server.process.popen.pid)
                asyncio.run(_ask_together(server, 2))
                pids = (server.process.popen.pid, postgres.pid)
                before = [*map(cpu_seconds, pids), time.process_time()]
                turns, seconds = asyncio.run(_ask_together(server, 4 if bench.quick else 20))
                after = [*map(cpu_seconds, pids), time.process_time()]
                cores = [f"{(b - a) / seconds:.2f}" for a, b in zip(before, after, strict=True)]
                row(workers, f"{len(turns) / seconds:.1f}", ms(median(turns)), *cores)


def _wait_until_idle(pid):
    """The port opens with the first worker, while another may still be loading."""
    before = -1
    while (used := cpu_seconds(pid)) - before > 0.3:
        before = used
        time.sleep(2)


async def _crowd(server, idle_count, rounds):
    pid = server.process.popen.pid
    await _ask_together(server, 1)
    with _checking_health(server) as at_rest:
        await asyncio.sleep(1)
    memory = megabytes(pid)
    async with AsyncExitStack() as sockets:
        idle = [await _join(server, sockets) for _ in range(idle_count)]
        memory = megabytes(pid) - memory
        cpu = cpu_seconds(pid)
        await asyncio.sleep(3)
        cpu = (cpu_seconds(pid) - cpu) / 3
        with _checking_health(server) as busy:
            turns, seconds = await _ask_together(server, rounds)
        for _, socket in idle:
            # Anything that had strayed here would come before this reply.
            await socket.send("{}")
            assert json.loads(await socket.recv())["type"] == "error"
    table(f"{_PEOPLE} people at once and {idle_count:,} idle sockets", "Measure", "Value")
    row("turns, none failed or crossed", len(turns))
    row("turns a second", f"{len(turns) / seconds:.1f}")
    row("turn: median, 95%", f"{ms(median(turns))}, {ms(percentile(turns, 0.95))}")
    row("health check at rest: median", ms(median(at_rest)))
    row("health check meanwhile: median, slowest", f"{ms(median(busy))}, {ms(max(busy))}")
    row(
        "idle sockets: memory each, processor in all",
        f"{1024 * memory / idle_count:.0f} KB, {cpu:.0%}",
    )


async def _join(server, sockets):
    session = await asyncio.to_thread(server.new_session)
    address = f"ws{server.url[4:]}/api/v1/chat/ws/{session}"
    socket = await sockets.enter_async_context(connect(address, proxy=None, max_size=None))
    assert json.loads(await socket.recv())["type"] == "connected"
    return session, socket


async def _ask_together(server, rounds):
    """Each turn's seconds, and those of the whole. Every other answer names its own question."""
    everyday, numbers = questions("everyday_law"), count(100)

    async def person(session, socket):
        seconds = []
        for round_ in range(rounds):
            number = next(numbers)
            is_marked = round_ % 2 == 0
            question = f"주임법 제{number}조" if is_marked else everyday[number % len(everyday)]
            started = time.perf_counter()
            await socket.send(json.dumps({"type": "query", "query": question}))
            while (frame := json.loads(await socket.recv()))["type"] != "final_response":
                assert frame["type"] != "error", frame
            seconds.append(time.perf_counter() - started)
            response = frame["response"]
            assert response["type"] != "error" and response["session_id"] == session, response
            assert not is_marked or f"제{number}조" in response["answer"], response
        return seconds

    async with AsyncExitStack() as sockets:
        people = [await _join(server, sockets) for _ in range(_PEOPLE)]
        started = time.perf_counter()
        each = await asyncio.gather(*(person(*joined) for joined in people))
        return [turn for turns in each for turn in turns], time.perf_counter() - started


@contextmanager
def _checking_health(server):
    seconds, statuses, done = [], set(), threading.Event()

    def check():
        while not done.wait(0.05):
            started = time.perf_counter()
            statuses.add(server.http.get("/health").status_code)
            seconds.append(time.perf_counter() - started)

    thread = threading.Thread(target=check)
    thread.start()
    try:
        yield seconds
    finally:
        done.set()
        thread.join()
    assert statuses == {200}, statuses
