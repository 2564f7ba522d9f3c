"""The schema. A change here needs a migration; a test compares the two."""

import importlib
import pkgutil

from bokdeok.storage.tables.base import metadata

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")

__all__ = ["metadata"]
