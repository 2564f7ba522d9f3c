import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from tests.conftest import ROOT


def plain(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def imported():
    for path in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_what_is_imported_is_declared_and_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    required = set(map(plain, project["dependencies"]))
    declared = required | set(map(plain, project["optional-dependencies"]["encoder"]))
    providers = packages_distributions()
    modules = set(imported()) - set(sys.stdlib_module_names) - {"bokdeok"}
    assert {m for m in modules if not declared & set(map(plain, providers.get(m, [m])))} == set()
    pins = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    assert required <= {plain(line) for line in pins if "==" in line}
