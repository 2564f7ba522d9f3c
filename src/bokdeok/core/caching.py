"""Folders of derived data that are built once and swapped in whole."""

import logging
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from filelock import FileLock

# Filled when the package is built, with the caches that depend on nothing of the user's.
PREFITTED = Path(__file__).parent.parent / "fitted"

_Loaded = TypeVar("_Loaded")
_log = logging.getLogger(__name__)


def load_or_build(
    root: Path, stamp: str, *, build: Callable[[Path], None], load: Callable[[Path], _Loaded]
) -> _Loaded:
    """Load `root/stamp`, building it first if it is absent or damaged; drop other stamps.

    One process builds while the others wait. A killed build leaves nothing that loads.
    """
    if root.parent != PREFITTED and (shipped := PREFITTED / root.name / stamp).is_dir():
        return load(shipped)
    folder = root / stamp
    root.mkdir(parents=True, exist_ok=True)
    if folder.is_dir():
        try:
            return load(folder)
        except Exception:
            # Each library raises its own error for a cut file, and a cache can always be remade.
            _log.warning("rebuilding the damaged cache %s", folder)
            shutil.rmtree(folder, ignore_errors=True)
    with FileLock(root / ".lock"):
        if not folder.is_dir():
            scratch = root / "building"
            shutil.rmtree(scratch, ignore_errors=True)
            scratch.mkdir()
            build(scratch)
            scratch.rename(folder)
            for other in root.iterdir():
                if other.is_dir() and other != folder:
                    shutil.rmtree(other, ignore_errors=True)
        return load(folder)
