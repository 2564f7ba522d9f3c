"""The shipped parameters, under what `sync rates` fetched and what the operator wrote."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from bokdeok.rules.dated import Parameter, shipped_parameters
from bokdeok.rules.override_file import read_overrides
from bokdeok.rules.rulebook import Rulebook
from bokdeok.storage.database import Database
from bokdeok.storage.tables.law import synced_parameters


class Parameters:
    """Changes to the file or the database apply from the next question, in every process."""

    def __init__(self, database: Database, override_file: Path) -> None:
        self._database = database
        self._file = override_file

    def rulebook(self, day: date) -> Rulebook:
        parameters = dict(shipped_parameters())
        with self._database.read() as connection:
            for row in connection.execute(sa.select(synced_parameters)):
                # A newer release may know more than an old download.
                if (
                    row.name in parameters
                    and row.fields["checked"] >= parameters[row.name].checked.isoformat()
                ):
                    parameters[row.name] = _amended(parameters[row.name], row.fields)
        for name, fields in read_overrides(self._file).items():
            parameters[name] = _amended(parameters[name], fields)
        return Rulebook(day, parameters)

    def check(self) -> None:
        """Raises InvalidInputError if the operator's file now holds a mistake."""
        read_overrides(self._file)

    def store(self, name: str, fields: dict[str, Any]) -> None:
        with self._database.write() as connection:
            connection.execute(synced_parameters.delete().filter_by(name=name))
            connection.execute(synced_parameters.insert(), {"name": name, "fields": fields})


def _amended(parameter: Parameter, fields: Mapping[str, Any]) -> Parameter:
    """New values join the history; any other field replaces the shipped one."""
    changed = Parameter.model_validate({**dict(parameter), **fields})
    return changed.model_copy(update={"values": parameter.values | changed.values})
