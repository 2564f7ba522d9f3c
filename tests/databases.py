"""PostgreSQL and Redis on loopback, for tests and benchmarks.

`python -m tests.databases COMMAND...` starts both, runs the command with
BOKDEOK_TEST_POSTGRES and BOKDEOK_TEST_REDIS naming them, and stops them.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import sqlalchemy as sa

POSTGRES = os.environ.get("BOKDEOK_TEST_POSTGRES")
REDIS = os.environ.get("BOKDEOK_TEST_REDIS")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def postgres_programs():
    """The folder of PostgreSQL's server programs, which Debian keeps off PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return found and Path(found).parent


class Postgres:
    def __init__(self, folder, durable):
        self._data, self._log, port = folder / "data", folder / "log", free_port()
        self.url = f"postgresql://bokdeok@127.0.0.1:{port}/postgres"
        self._options = f"-h 127.0.0.1 -p {port} -k '' -c fsync={'on' if durable else 'off'}"
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "-N", "-U", "bokdeok", "-A", "trust", "-E", "UTF8", "--no-locale")

    @property
    def pid(self):
        return int((self._data / "postmaster.pid").read_text().split()[0])

    def start(self):
        self._run("pg_ctl", "start", "-w", "-l", self._log, "-o", self._options)

    def stop(self):
        """As abruptly as a crash."""
        if (self._data / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    def _run(self, program, *arguments):
        command = [postgres_programs() / program, "-D", self._data, *arguments]
        subprocess.run(command, user=self._user, cwd="/", check=True, stdout=subprocess.DEVNULL)


@contextmanager
def own_postgres(durable=False):
    with tempfile.TemporaryDirectory(prefix="bokdeok-postgres-") as folder:
        server = Postgres(Path(folder), durable)
        try:
            server.start()
            yield server
        finally:
            server.stop()


@contextmanager
def own_redis():
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            while not _listens(port):
                assert server.poll() is None, "Redis did not start"
                time.sleep(0.05)
            yield f"redis://127.0.0.1:{port}/0"
        finally:
            server.terminate()


@contextmanager
def fresh_database(server_url):
    """The URL of an empty database, which is dropped afterwards."""
    import psycopg

    name = f"bokdeok_test_{uuid4().hex}"
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    try:
        yield sa.make_url(server_url).set(database=name).render_as_string(hide_password=False)
    finally:
        with psycopg.connect(server_url, autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    with own_postgres() as postgres, own_redis() as redis_url:
        servers = {"BOKDEOK_TEST_POSTGRES": postgres.url, "BOKDEOK_TEST_REDIS": redis_url}
        sys.exit(subprocess.run(sys.argv[1:], env=os.environ | servers).returncode)
