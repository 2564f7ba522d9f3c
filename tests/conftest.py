import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

from bokdeok import Assistant, Settings, prefit
from bokdeok.law.model import ArticleRef
from bokdeok.law.readers import read_law_file
from bokdeok.loading.demo import demo_settings
from tests.databases import POSTGRES, REDIS, fresh_database
from tests.library import write_library
from tests.scripted_model import scripted_model
from tests.serving import gate_tool, hosting, running

ROOT = Path(__file__).parent.parent

settings.register_profile(
    "seeded", derandomize=True, max_examples=100, deadline=None, database=None
)
settings.load_profile("seeded")


def skip_outside_ci(reason):
    if os.environ.get("CI"):
        pytest.fail(f"CI must run this test, but {reason}")
    pytest.skip(reason)


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(os.environ.get("BOKDEOK_TEST_DATA", ROOT.parent / "shared" / "data"))
    if not (folder / "laws").is_dir():
        skip_outside_ci("the real statutes are absent (set BOKDEOK_TEST_DATA)")
    return folder


@pytest.fixture(scope="session")
def articles(shared_data):
    """The real statutes' text, by article."""
    return {
        ArticleRef(statute.name, article.label): f"{article.title} {article.text}"
        for folder in ("current", "more")
        for path in (shared_data / "laws" / folder).glob("*/*.md")
        for statute in read_law_file(path.read_bytes())
        for article in statute.articles
        if not article.deleted
    }


@pytest.fixture(scope="session")
def decisions(shared_data):
    return {
        decision.case_number: decision.issues + decision.holding
        for path in (shared_data / "laws" / "precedents").glob("*.jsonl")
        for decision in read_law_file(path.read_bytes())
    }


@pytest.fixture(autouse=True)
def own_settings_only(monkeypatch, tmp_path):
    """No test may see the developer's data folder or keys."""
    for name in [name for name in os.environ if name.startswith("BOKDEOK_")]:
        if not name.startswith("BOKDEOK_TEST_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("BOKDEOK_HOME", str(tmp_path / "home"))


@pytest.fixture(scope="session")
def prefitted():
    """As `make install` does, so that no test's home has to fit the matchers."""
    prefit.main()


@pytest.fixture
def database_url(own_settings_only, monkeypatch):
    """None for SQLite; a fresh database when BOKDEOK_TEST_POSTGRES names a server."""
    if not POSTGRES:
        yield None
        return
    with fresh_database(POSTGRES) as url:
        monkeypatch.setenv("BOKDEOK_DATABASE_URL", url)
        yield url


@pytest.fixture
def postgres_url():
    """A fresh database, for a test of PostgreSQL itself."""
    if not POSTGRES:
        pytest.skip("no PostgreSQL server is named (set BOKDEOK_TEST_POSTGRES)")
    with fresh_database(POSTGRES) as url:
        yield url


@pytest.fixture
def redis_url():
    if not REDIS:
        skip_outside_ci("no Redis server is named (set BOKDEOK_TEST_REDIS)")
    return REDIS


@pytest.fixture
def home_settings(tmp_path, prefitted, database_url):
    # Earlier tests' assistants are in reference cycles, which would pile up.
    gc.collect()
    (tmp_path / "home").mkdir()
    return Settings(home=tmp_path / "home", _env_file=None)


@pytest.fixture
def empty(home_settings):
    """An assistant as it is just after installing."""
    with Assistant(home_settings) as assistant:
        yield assistant


@pytest.fixture
def assistant(empty, tmp_path):
    empty.import_files([write_library(tmp_path / "laws")])
    return empty


@pytest.fixture
def demo(home_settings):
    """An assistant that holds the invented city."""
    with Assistant(demo_settings(home_settings)) as assistant:
        yield assistant


@pytest.fixture
def model():
    with scripted_model() as server:
        yield server


@pytest.fixture
def modelled(model, home_settings):
    """An assistant that has `model` for its language model."""
    with Assistant(model.settings(home_settings)) as assistant:
        yield assistant


@pytest.fixture
def server(assistant):
    with running(assistant) as client:
        yield client


@pytest.fixture
def empty_server(empty):
    with running(empty) as client:
        yield client


@pytest.fixture
def site(home_settings):
    with hosting(home_settings) as site:
        yield site


@pytest.fixture
def gated_server(server):
    """Its first search step, step_0, waits for `gate`."""
    server.gate = gate_tool(server.assistant)
    yield server
    server.gate.set()
