import json
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest

from tests.conftest import ROOT, skip_outside_ci

PACKAGE = ROOT / "src" / "bokdeok"


def build(output, *options, source=ROOT, **environment):
    command = [
        sys.executable,
        "-m",
        "build",
        "--no-isolation",
        "--outdir",
        output,
        *options,
        source,
    ]
    return subprocess.run(
        command,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


@pytest.fixture(scope="module")
def dist(tmp_path_factory, prefitted):
    """An sdist, and the wheel that is built from it."""
    if shutil.which("npm") is None:
        skip_outside_ci("there is no npm on PATH")
    folder = tmp_path_factory.mktemp("dist")
    built = build(folder, "--sdist")
    assert built.returncode == 0, built.stdout
    shutil.unpack_archive(next(folder.glob("*.tar.gz")), folder / "source")
    (source,) = (folder / "source").iterdir()
    # The build keeps a fit whose stamp is right, which spares minutes.
    shutil.copytree(PACKAGE / "fitted", source / "src" / "bokdeok" / "fitted")
    built = build(folder, "--wheel", source=source)
    assert built.returncode == 0, built.stdout
    return folder


@pytest.fixture(scope="module")
def unpacked(dist):
    with zipfile.ZipFile(next(dist.glob("*.whl"))) as wheel:
        wheel.extractall(dist / "site")
    return dist / "site"


def test_the_sdist_holds_the_web_sources_and_nothing_built(dist):
    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    assert {"hatch_build.py", "web/package-lock.json", "web/.npmrc", "web/src/main.tsx"} <= names
    built = ("node_modules", "server/static", "bokdeok/fitted")
    assert [name for name in names if any(part in name for part in built)] == []


def test_the_wheel_holds_the_bundle(unpacked):
    bundle = unpacked / "bokdeok" / "server" / "static"
    (script,) = bundle.glob("assets/index-*.js")
    assert f"/app/assets/{script.name}" in (bundle / "index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "pattern",
    [
        "law/guide/**/*.yaml",
        "agent/understanding/examples/**/*.*",
        "agent/understanding/ranker.json",
        "fitted/*/*/*",
        "matters/**/*.yaml",
        "core/facts/*.yaml",
        "korean/**/*.yaml",
        "law/catalogue/*.tsv",
        "rules/**/*.yaml",
        "llm/prompts/*.md",
        "documents/rendering/fonts/*",
        "storage/migrations/**/*.py",
    ],
)
def test_the_wheel_holds_the_data(unpacked, pattern):
    def matches(package):
        return {path.relative_to(package) for path in package.glob(pattern)}

    assert matches(unpacked / "bokdeok") == matches(PACKAGE) != set()


def test_the_wheel_runs_outside_the_checkout(unpacked, tmp_path):
    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(unpacked)}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment)

    assert str(unpacked).encode() in python("-c", "import bokdeok; print(bokdeok.__file__)")
    assert json.loads(python("-m", "bokdeok", "status", "--json"))["guide_cards"] >= 20
    assert "갱신" in python("-m", "bokdeok", "ask", "묵시적 갱신이 뭐예요?").decode()
    # It came fitted, so nothing was fitted into the home.
    assert list(tmp_path.glob("home/cache/router/*/")) == []


@pytest.mark.parametrize(
    ("node", "problem"),
    [(None, "`node` is not on PATH"), ("v20.18.3", "v20.18.3"), ("v22.11.0", "v22.11.0")],
)
def test_a_missing_or_old_node_is_named(tmp_path, node, problem):
    for program in ("node", "npm") if node else ():
        (tmp_path / program).write_text(f"#!/bin/sh\necho {node}\n")
        (tmp_path / program).chmod(0o755)
    built = build(tmp_path / "dist", "--wheel", PATH=str(tmp_path))
    assert built.returncode != 0
    assert "needs Node.js 20.19+ or 22.12+" in built.stdout
    assert problem in built.stdout
    assert "Traceback" not in built.stdout


def test_the_lock_file_names_no_download_address():
    assert '"resolved"' not in (ROOT / "web" / "package-lock.json").read_text(encoding="utf-8")
