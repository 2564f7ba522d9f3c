"""Whether a turn slows or the server swells as a conversation, or their number, grows."""

from contextlib import closing
from itertools import cycle, islice
from statistics import median
from uuid import uuid4

from benchmarks.timing.bench import megabytes, ms, questions, row, table, timed_turn
from bokdeok.storage.database import Database
from bokdeok.storage.tables.chat import conversations, messages
from tests.processes import served


def run(bench):
    # The same questions at every point, so that only the growth differs.
    asked = questions("everyday_law")[:10]
    long, (few, many) = (100, (200, 2000)) if bench.quick else (500, (1000, 10_000))
    table("Growth", "Point", "Median turn", "Ratio to the first", "Memory")
    with bench.home() as settings, served(settings) as server:

        def report(label, turns, first):
            memory = f"{megabytes(server.process.popen.pid):.0f} MB"
            row(label, ms(median(turns)), f"{median(turns) / median(first):.2f}×", memory)

        def in_new_conversations():
            turns = []
            for question in asked * 4:
                with server.chat(server.new_session()) as chat:
                    turns.append(timed_turn(chat, question))
            return turns

        in_new_conversations()
        with server.chat(server.new_session()) as chat:
            talk = (timed_turn(chat, question) for question in cycle(asked))
            early = list(islice(talk, 40))[10:]
            report("turns 11 to 40 of a conversation", early, early)
            report(f"turns {long - 29} to {long}", list(islice(talk, long - 40))[-30:], early)

        with closing(Database(settings)) as database:
            _copy_a_conversation(database, few)
            first = in_new_conversations()
            report(f"{few:,} conversations", first, first)
            _copy_a_conversation(database, many - few)
            report(f"{many:,} conversations", in_new_conversations(), first)


def _copy_a_conversation(database, times):
    with database.write() as connection:
        model = connection.execute(conversations.select().order_by("created_at")).first()._asdict()
        said = connection.execute(messages.select().filter_by(conversation_id=model["id"]))
        said = [{**message._asdict(), "id": None} for message in said]
        for _ in range(times):
            copy = f"session-{uuid4()}"
            connection.execute(conversations.insert(), {**model, "id": copy})
            connection.execute(messages.insert(), [{**m, "conversation_id": copy} for m in said])
