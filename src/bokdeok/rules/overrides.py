"""The shipped parameters, under what `sync rates` fetched and what the operator wrote."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

import sqlalchemy as sa
import yaml
from pydantic import ValidationError

from bokdeok.core.datafiles import read_yaml
from bokdeok.core.errors import InvalidInputError
from bokdeok.core.validation import describe_problems
from bokdeok.rules.dated import Parameter, shipped_parameters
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
        for name, fields in self._overrides().items():
            if name not in parameters:
                raise InvalidInputError(f"{self._file.name}: {name}이라는 파라미터는 없습니다.")
            try:
                parameters[name] = _amended(parameters[name], fields)
            except ValidationError as error:
                problems = "; ".join(describe_problems(error.errors()))
                raise InvalidInputError(f"{self._file.name}의 {name}: {problems}") from error
        return Rulebook(day, parameters)

    def store(self, name: str, fields: dict[str, Any]) -> None:
        with self._database.write() as connection:
            connection.execute(synced_parameters.delete().filter_by(name=name))
            connection.execute(synced_parameters.insert(), {"name": name, "fields": fields})

    def _overrides(self) -> dict[str, dict[str, Any]]:
        try:
            content = read_yaml(self._file) or {}
        except FileNotFoundError:
            return {}
        except (OSError, ValueError, yaml.YAMLError) as error:
            raise InvalidInputError(
                f"{self._file.name} 파일을 YAML로 읽을 수 없습니다: {error}"
            ) from error
        if not isinstance(content, dict) or not all(isinstance(v, dict) for v in content.values()):
            raise InvalidInputError(
                f"{self._file.name}에는 파라미터 이름 아래에 values를 적어야 합니다."
            )
        return content


def _amended(parameter: Parameter, fields: Mapping[str, Any]) -> Parameter:
    """New values join the history; any other field replaces the shipped one."""
    changed = Parameter.model_validate({**dict(parameter), **fields})
    return changed.model_copy(update={"values": parameter.values | changed.values})
