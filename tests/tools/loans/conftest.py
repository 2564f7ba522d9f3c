import pytest


@pytest.fixture
def run(empty):
    def run(tool, **facts):
        return empty.run_tool(tool, {"as_of": "2026-12-25", **facts})

    return run


@pytest.fixture
def figures(run):
    return lambda tool, **facts: {it.name: it.value for it in run(tool, **facts).figures}
