"""python -m tests.holding POINT ARGUMENT...: the bokdeok command, with a place to stop it.

POINT is `module:function`, held before it runs, or a pattern of SQL, held after it has run
and before its transaction commits. It holds while the working folder has a file `armed`.
"""

import pkgutil
import re
import sys
import time
from pathlib import Path

import sqlalchemy as sa

from bokdeok.cli import main


def wait():
    while Path("armed").exists():
        Path("reached").touch()
        time.sleep(0.02)


def hold_function(point):
    place, name = re.split(r"[:.](?=\w+$)", point)
    owner = pkgutil.resolve_name(place)
    original = getattr(owner, name)

    def held(*arguments, **options):
        wait()
        return original(*arguments, **options)

    setattr(owner, name, held)


def hold_statement(pattern):
    @sa.event.listens_for(sa.Engine, "after_cursor_execute")
    def held(connection, cursor, statement, *rest):
        if re.search(pattern, statement):
            wait()


if __name__ == "__main__":
    point = sys.argv.pop(1)
    (hold_function if ":" in point else hold_statement)(point)
    main()
