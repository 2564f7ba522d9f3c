"""The real command in a process of its own, which can be held at a chosen point and killed."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import httpx

from tests.databases import free_port
from tests.serving import Client, wait_until

ROOT = Path(__file__).parent.parent


class Process:
    """`hold` names a point for tests/holding.py. It stops nothing until `arm` is called."""

    def __init__(self, settings, *arguments, hold=None, armed=False):
        settings.home.mkdir(parents=True, exist_ok=True)
        self._signs = settings.home.parent / f"process-{uuid4().hex}"
        self._signs.mkdir()
        if armed:
            self.arm()
        environment = {k: v for k, v in os.environ.items() if not k.startswith("BOKDEOK_")} | {
            "BOKDEOK_HOME": str(settings.home),
            "BOKDEOK_DATABASE_URL": settings.database_url or "",
            "PYTHONPATH": os.pathsep.join(map(str, (ROOT, ROOT / "src"))),
        }
        program = ["tests.holding", hold] if hold else ["bokdeok"]
        with (self._signs / "output").open("w") as output:
            self.popen = subprocess.Popen(
                [sys.executable, "-m", *program, *map(str, arguments)],
                env=environment,
                cwd=self._signs,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )

    @property
    def output(self):
        return (self._signs / "output").read_text(errors="replace")

    def arm(self):
        (self._signs / "reached").unlink(missing_ok=True)
        (self._signs / "armed").touch()

    def wait_until_held(self):
        self.wait_for((self._signs / "reached").exists)

    def release(self):
        (self._signs / "armed").unlink()

    def wait_for(self, condition):
        wait_until(lambda: condition() or self.popen.poll() is not None, 600)
        assert self.popen.poll() is None, self.output

    def kill(self):
        """kill -9, of its workers too."""
        if self.popen.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.popen.pid, signal.SIGKILL)
        self.popen.wait()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.kill()


@contextmanager
def served(settings, *, workers=1, hold=None):
    """A client of `bokdeok serve`, with its `process`."""
    port = free_port()
    with Process(settings, "serve", "--port", port, "--workers", workers, hold=hold) as process:
        client = Client(port)
        client.process = process
        try:
            process.wait_for(lambda: is_healthy(client))
            yield client
        finally:
            client.http.close()


def is_healthy(client):
    try:
        return client.http.get("/health").is_success
    except httpx.TransportError:
        return False
