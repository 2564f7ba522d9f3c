"""Time and memory of a large import, against a bare csv-to-sqlite3 loop in the same run.

python -m benchmarks.deal_import [--deals 3000000]

The large file is ten times the small one because it holds ten times the districts, so the district
that is queried has the same deals in both. Questions are asked throughout a second large import.
"""

import argparse
import csv
import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from datetime import date, timedelta
from pathlib import Path
from random import Random

import sqlalchemy as sa

from bokdeok import Assistant, Settings
from bokdeok.korean.places import all_places
from bokdeok.storage.database import Database
from bokdeok.storage.tables.deals import deals

HEADER = (
    "NO,시군구,번지,본번,부번,단지명,전용면적(㎡),계약년월,계약일,거래금액(만원),동,층,매수자,매도자,"
    "건축년도,도로명,해제사유발생일,거래유형,중개사소재지,등기일자"
)
DISTRICTS = [str(place) for place in all_places()][:250]
LAST_DAY, DAYS = date(2025, 12, 31), 5 * 365
QUESTION = "전세 3억인데 갱신할 때 얼마까지 올릴 수 있나요?"


def write_deals(path: Path, count: int, districts: list[str]) -> None:
    """As the ministry orders them: newest first, with all districts mixed."""
    random = Random(0)
    with path.open("w", encoding="cp949", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        writer.writerow(HEADER.split(","))
        for number in range(count):
            day = LAST_DAY - timedelta(days=number * DAYS // count)
            index, lot = random.randrange(len(districts)), random.randrange(1, 200)
            writer.writerow((
                number + 1, f"{districts[index]} 예시{lot % 12}동", lot, f"{lot:04}", "0000",
                f"예시{index}-{lot}단지", f"{40 + lot % 7 * 9 + random.randrange(3) * 24.93:.4f}",
                f"{day:%Y%m}", f"{day:%d}", f"{random.randrange(1000, 20000) * 10:,}", "-",
                random.randrange(1, 30), "개인", "개인", 1990 + lot % 30, f"예시{index}로 {lot}",
                f"{day:%Y%m%d}" if random.random() < 0.04 else "-", "중개거래", districts[index], "-",
            ))  # fmt: skip


def bare_import(source: Path, target: Path) -> None:
    """No checks and no cleaning; the indexes for a district's period and lot are built last."""
    with closing(sqlite3.connect(target)) as db, source.open(encoding="cp949", newline="") as file:
        reader = csv.reader(file)
        columns = [f"c{index}" for index, _ in enumerate(next(reader))]
        db.execute(f"CREATE TABLE deals ({', '.join(columns)})")
        db.executemany(f"INSERT INTO deals VALUES ({', '.join('?' * len(columns))})", reader)
        db.execute("CREATE INDEX by_date ON deals (c1, c7, c8)")
        db.execute("CREATE INDEX by_lot ON deals (c1, c2)")
        db.commit()


def run_import(
    source: Path, home: Path, meanwhile: Callable[[], object] = lambda: time.sleep(0.05)
) -> tuple[float, float, float]:
    """Seconds, processor seconds and peak megabytes of `bokdeok import`."""
    command = [sys.executable, "-m", "bokdeok", "import", str(source)]
    started = time.perf_counter()
    with subprocess.Popen(command, env={**os.environ, "BOKDEOK_HOME": str(home)}) as process:
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            meanwhile()
    if ended[1]:
        raise SystemExit("the import failed")
    usage = ended[2]
    return time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def query_seconds(homes: list[Path]) -> list[float]:
    """The median time to read a district's last year, taking the databases in turn."""
    query = sa.select(*deals.c["dong", "name", "area", "contract_date", "price"]).where(
        deals.c.district == DISTRICTS[0], deals.c.contract_date > LAST_DAY - timedelta(days=365)
    )
    times: list[list[float]] = [[] for _ in homes]
    with ExitStack() as stack:
        databases = [stack.enter_context(closing(Database(Settings(home=it)))) for it in homes]
        for _ in range(100):
            for database, taken in zip(databases, times, strict=True):
                with database.read() as connection:
                    started = time.perf_counter()
                    connection.execute(query).all()
                    taken.append(time.perf_counter() - started)
    return [statistics.median(taken) for taken in times]


def ask_during_import(source: Path, home: Path) -> None:
    home.mkdir()
    Settings().caches.mkdir(parents=True, exist_ok=True)
    (home / "cache").symlink_to(Settings().caches)
    times: list[float] = []
    with Assistant(Settings(home=home)) as assistant:

        def ask() -> None:
            started = time.perf_counter()
            if assistant.ask(QUESTION).type == "error":
                raise SystemExit("a question failed")
            times.append(time.perf_counter() - started)
            time.sleep(0.2)

        for _ in range(20):
            ask()
        idle, times = statistics.median(times), []
        run_import(source, home, ask)
    print(
        f"{len(times)} questions during an import: median {statistics.median(times):.2f} s, "
        f"slowest {max(times):.2f} s; {idle:.2f} s without one"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=3_000_000)
    count = parser.parse_args().deals
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        small, large = folder / "small.csv", folder / "large.csv"
        write_deals(small, count // 10, DISTRICTS[:25])
        write_deals(large, count, DISTRICTS)
        started, used = time.perf_counter(), time.process_time()
        bare_import(large, folder / "bare.db")
        bare, bare_cpu = time.perf_counter() - started, time.process_time() - used
        seconds, cpu, megabytes = run_import(large, folder / "large")
        print(f"{count:,} deals: {seconds:.1f} s against {bare:.1f} s, {seconds / bare:.2f}x")
        print(f"processor time: {cpu:.1f} s against {bare_cpu:.1f} s, {cpu / bare_cpu:.2f}x")
        print(f"peak memory: {megabytes:.0f} MB")
        run_import(small, folder / "small")
        few, many = query_seconds([folder / "small", folder / "large"])
        print(f"district query: {many * 1e3:.1f} ms against {few * 1e3:.1f} ms, {many / few:.2f}x")
        ask_during_import(large, folder / "asked")


if __name__ == "__main__":
    main()
