"""Hatchling, with bokdeok's own dependencies at hand for a wheel, whose matchers it fits."""

import tomllib
from pathlib import Path
from typing import Any

from hatchling import build

build_sdist, build_wheel = build.build_sdist, build.build_wheel
build_editable = build.build_editable
get_requires_for_build_editable = build.get_requires_for_build_editable


def get_requires_for_build_wheel(config_settings: dict[str, Any] | None = None) -> list[str]:
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*build.get_requires_for_build_wheel(config_settings), *project["dependencies"]]
