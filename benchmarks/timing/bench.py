"""What the parts share: a home with the whole library, questions, and readings of a process."""

import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.samples import HOMES, loaded_assistant, samples
from bokdeok import Settings
from bokdeok.storage.backups import back_up, restore

WARM_UP = "전세금 5% 인상이 가능한가요?"
_CLOSING = ("final_response", "workflow_interrupted", "error")


class Bench:
    def __init__(self, scratch, quick):
        self.quick = quick
        self._scratch = scratch
        self._library = scratch / "library.zip"

    @contextmanager
    def home(self, database_url=None):
        """The settings of an install with the whole library and no conversation."""
        if not self._library.exists():
            with loaded_assistant() as assistant:
                assistant.warm_up()
                back_up(assistant.settings, self._library)
        with TemporaryDirectory(dir=self._scratch) as folder:
            settings = Settings(
                home=Path(folder, "home"), database_url=database_url, _env_file=None
            )
            restore(settings, self._library)
            shutil.copytree(HOMES / "loaded" / "cache", settings.caches)
            yield settings


def questions(*names):
    return [row["question"] for name in names for row in samples(name, "tuning")]


def timed_turn(chat, question):
    started = time.perf_counter()
    chat.send(type="query", query=question)
    closing = chat.until(*_CLOSING)[-1]
    seconds = time.perf_counter() - started
    assert closing["type"] != "error" and closing["response"]["type"] != "error", closing
    return seconds


def percentile(values, share):
    return sorted(values)[min(int(share * len(values)), len(values) - 1)]


def ms(seconds):
    return f"{1000 * seconds:.1f} ms" if seconds < 0.1 else f"{1000 * seconds:,.0f} ms"


def table(title, *headings):
    print(f"\n{title}\n")
    row(*headings)
    print("|---" * len(headings) + "|")


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def megabytes(pid):
    return (
        int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20
    )


def cpu_seconds(pid):
    """Of a process and all its descendants, living or ended."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:
        return 0
    own = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
    return own + sum(map(cpu_seconds, children))
