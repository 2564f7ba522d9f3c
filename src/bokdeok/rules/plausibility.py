"""Whether a new value could be a change in the law, or is a slip of the sign or the unit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal, InvalidOperation

from bokdeok.core.errors import InvalidInputError
from bokdeok.rules.dated import Parameter

# How far beyond its shipped history a value may lie. The usual slips are 10, 100 and 10,000 times.
_RATE_FACTOR, _OTHER_FACTOR = 5, 50
_RATES = ("percent", "percentage_point")
_WHOLE = ("won", "days", "months", "years", "count", "age")
_HOW = {
    "percent": "3.5%는 3.5로 적습니다.",
    "percentage_point": "2%p는 2로 적습니다.",
    "won": "5,500만 원은 55000000으로 적습니다.",
}


def check_value(shipped: Parameter, value: object) -> None:
    """Null, which ends a rule, and zero always pass."""
    if value is None:
        return
    history = [each for each in shipped.values.values() if each is not None]
    if shipped.unit == "table":
        _check_table(history, value)
    elif shipped.unit == "date":
        if type(value) is not date:
            raise InvalidInputError("2026-03-01 같은 날짜를 따옴표 없이 적어 주세요.")
    else:
        known = [each for each in history if isinstance(each, Decimal)]
        factor = _RATE_FACTOR if shipped.unit in _RATES else _OTHER_FACTOR
        is_share = shipped.unit == "percent" and max(known) <= 100
        number = _checked_number(value, known, factor, _HOW.get(shipped.unit, ""))
        if is_share and number > 100:
            raise InvalidInputError(f"‘{value}’: 100%를 넘을 수 없습니다.")
        if shipped.unit in _WHOLE and number % 1 and not any(each % 1 for each in known):
            raise InvalidInputError(f"‘{value}’: 정수여야 합니다.")


def _checked_number(value: object, known: Sequence[Decimal], factor: int, how: str) -> Decimal:
    number = _number(value)
    if number is None:
        raise InvalidInputError(f"‘{value}’: 단위나 쉼표 없이 숫자만 적어 주세요. {how}".strip())
    if number < 0 <= min(known):
        raise InvalidInputError(f"‘{value}’: 음수일 수 없습니다.")
    sizes = [abs(each) for each in known if each]
    if number and sizes:
        least, most = min(sizes) / factor, max(sizes) * factor
        if not least <= abs(number) <= most:
            span = f"{least.normalize():,f}부터 {most.normalize():,f} 사이"
            raise InvalidInputError(
                f"‘{value}’: 지금까지의 값과 너무 다릅니다. {span}여야 합니다. {how}".strip()
            )
    return number


def _check_table(history: Sequence[object], table: object) -> None:
    """Each number is held against those that the shipped tables have under the same key."""
    if type(table) not in map(type, history):
        raise InvalidInputError("기본 파라미터와 같은 모양의 표로 적어 주세요.")
    known: defaultdict[object, list[Decimal]] = defaultdict(list)
    others = set()
    for key, cell in _cells(list(history)):
        if type(cell) in (int, float):
            known[key].append(Decimal(str(cell)))
        else:
            others.add(key)
    for key, cell in _cells(table):
        is_number = type(cell) in (int, float)
        if key in known and (is_number or key not in others):
            if not is_number:
                raise InvalidInputError(f"‘{cell}’: 단위나 따옴표 없이 숫자만 적어 주세요.")
            factor = _RATE_FACTOR if "rate" in str(key) else _OTHER_FACTOR
            _checked_number(cell, known[key], factor, "")


def _cells(value: object, key: object = None) -> Iterator[tuple[object, object]]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _cells(item, name)
    elif isinstance(value, list):
        for item in value:
            yield from _cells(item, key)
    elif value is not None:
        yield key, value


def _number(value: object) -> Decimal | None:
    with suppress(InvalidOperation):
        if (number := Decimal(str(value))).is_finite():
            return number
    return None
