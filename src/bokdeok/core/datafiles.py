"""Reading the YAML files that ship in the package."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

# The C parser is ten times faster, but not every build of PyYAML has it.
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Each matter keeps the facts that only it needs, and their cues, in its own folder.
MATTERS = Path(__file__).parent.parent / "matters"


def read_yaml(path: Path) -> Any:
    with path.open(encoding="utf-8") as stream:
        return yaml.load(stream, Loader=_LOADER)


def fingerprint(paths: Iterable[Path]) -> str:
    """A stamp that changes when any of these files is edited or renamed."""
    digest = hashlib.sha256()
    for path in paths:
        digest.update(f"{path.parent.name}/{path.name}".encode() + path.read_bytes())
    return digest.hexdigest()[:16]
