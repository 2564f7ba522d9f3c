import os
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, max_examples=100, deadline=None, database=None)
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
