"""Builds the web app, the PDF fonts and the matchers into wheels, so that none is kept in git."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_NEEDS_NODE = (
    "Building bokdeok's web app needs Node.js 20.19+ or 22.12+ with npm, but {problem}. "
    "Install a current Node.js and try again, or install a built wheel, which needs none."
)
_FONT_PACKAGE = "node_modules/@expo-google-fonts/noto-sans-kr"
_FONT_FILES = (
    "400Regular/NotoSansKR_400Regular.ttf",
    "700Bold/NotoSansKR_700Bold.ttf",
    "LICENSE_FONT",
)


class WebAppHook(BuildHookInterface[BuilderConfig]):
    _scratch: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install serves the checkout's own bundle, which `make web` builds.
        if version == "editable":
            return
        npm = find_npm()
        # Building in a copy leaves a developer's node_modules and served bundle alone.
        self._scratch = tempfile.TemporaryDirectory(prefix="bokdeok-web-")
        sources, bundle = Path(self._scratch.name, "web"), Path(self._scratch.name, "static")
        shutil.copytree(
            Path(self.root, "web"), sources, ignore=shutil.ignore_patterns("node_modules")
        )
        # NODE_ENV=production would otherwise leave Vite out.
        _run(npm, ["ci", "--include=dev", "--prefer-offline", "--no-audit", "--no-fund"], sources)
        _run(npm, ["run", "build", "--", "--outDir", str(bundle)], sources)
        build_data["force_include"][str(bundle)] = "bokdeok/server/static"
        fonts = Path(self._scratch.name, "fonts")
        copy_fonts(sources, fonts)
        build_data["force_include"][str(fonts)] = "bokdeok/documents/rendering/fonts"
        subprocess.run(
            [sys.executable, "-m", "bokdeok.prefit"], cwd=Path(self.root, "src"), check=True
        )
        build_data["artifacts"].append("/src/bokdeok/fitted/*/*/*")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            self._scratch.cleanup()


def copy_fonts(web: Path | str, folder: Path | str) -> None:
    Path(folder).mkdir(exist_ok=True)
    for name in _FONT_FILES:
        shutil.copy(Path(web, _FONT_PACKAGE, name), folder)


def find_npm() -> str:
    """Exits with a message, not a traceback, unless Node is new enough for Vite."""
    node, npm = shutil.which("node"), shutil.which("npm")
    if node is None or npm is None:
        raise SystemExit(
            _NEEDS_NODE.format(problem=f"`{'npm' if node else 'node'}` is not on PATH")
        )
    found = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    release = tuple(map(int, re.findall(r"\d+", found)[:2]))
    if not ((20, 19) <= release < (21, 0) or release >= (22, 12)):
        raise SystemExit(_NEEDS_NODE.format(problem=f"this one is {found or 'not working'}"))
    return npm


def _run(npm: str, arguments: list[str], folder: Path) -> None:
    if subprocess.run([npm, *arguments], cwd=folder).returncode:
        raise SystemExit(f"Could not build bokdeok's web app: `npm {' '.join(arguments)}` failed.")
