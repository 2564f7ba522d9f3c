"""Reading the operator's `parameters.yaml`, and refusing whatever in it is a mistake."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from bokdeok.core.encoding import decode_text
from bokdeok.core.errors import BokdeokError, InvalidInputError
from bokdeok.core.validation import describe_problems, unknown_name
from bokdeok.rules.dated import Parameter, shipped_parameters
from bokdeok.rules.plausibility import check_value

Overrides = Mapping[str, Mapping[str, Any]]


class _Loader(yaml.SafeLoader):
    """PyYAML would keep the last of two equal keys and drop the first without a word."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        lines: dict[str, int] = {}
        for key, _ in node.value:
            name, line = str(key.value), key.start_mark.line + 1
            if name in lines:
                raise InvalidInputError(
                    f"{name} 항목이 {lines[name]}번째 줄과 {line}번째 줄에 두 번 나옵니다. 하나로 합쳐 주세요."
                )
            lines[name] = line
        return super().construct_mapping(node, deep)


def read_overrides(path: Path) -> Overrides:
    """The fields that it gives for each parameter. A file that does not exist gives none."""
    try:
        return _checked(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise InvalidInputError(f"{path.name} 파일을 열 수 없습니다({error.strerror}).") from error
    except BokdeokError as error:
        raise InvalidInputError(f"{path.name}: {error}") from error


@lru_cache(maxsize=4)
def _checked(content: bytes) -> Overrides:
    try:
        overrides = yaml.load(decode_text(content), _Loader) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InvalidInputError(
            f"{line}번째 줄을 YAML로 읽을 수 없습니다. 들여쓰기와 콜론 뒤의 빈칸을 확인해 주세요."
        ) from error
    except yaml.YAMLError as error:
        raise InvalidInputError("YAML로 읽을 수 없는 글자가 들어 있습니다.") from error
    except ValueError as error:
        raise InvalidInputError("달력에 없는 날짜가 적혀 있습니다.") from error
    if not isinstance(overrides, dict) or not all(isinstance(v, dict) for v in overrides.values()):
        raise InvalidInputError("파라미터 이름 아래에 values를 적어야 합니다.")
    for name, fields in overrides.items():
        if name not in shipped_parameters():
            raise InvalidInputError(unknown_name(str(name), shipped_parameters()))
        try:
            _check_fields(shipped_parameters()[name], fields)
        except InvalidInputError as error:
            raise InvalidInputError(f"{name}의 {error}") from error
    return overrides


def _check_fields(shipped: Parameter, fields: Mapping[Any, Any]) -> None:
    for field in fields:
        if field not in Parameter.model_fields:
            raise InvalidInputError(unknown_name(str(field), Parameter.model_fields))
    if fields.get("unit", shipped.unit) != shipped.unit:
        raise InvalidInputError(f"unit: 단위({shipped.unit})는 바꿀 수 없습니다.")
    values = fields.get("values", {})
    for day, value in values.items() if isinstance(values, dict) else ():
        try:
            check_value(shipped, value)
        except InvalidInputError as error:
            raise InvalidInputError(f"values.{day}: {error}") from error
    try:
        Parameter.model_validate({**dict(shipped), **fields})
    except ValidationError as error:
        problems = ({**each, "loc": each["loc"][:1]} for each in error.errors())
        raise InvalidInputError("; ".join(describe_problems(problems))) from error
