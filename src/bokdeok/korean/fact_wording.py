"""A fact's value in words, and why a value cannot be right."""

from datetime import date
from decimal import Decimal

from bokdeok.core.case import Fact, Value, fact_types
from bokdeok.korean.spelling import spell_date, spell_months, spell_number, spell_won, with_particle

_UNITS = {"days": "일", "percent": "%", "square_metres": "㎡", "count": ""}
_YEARS = range(1900, 2101)


def spell_fact(name: str, value: Value) -> str:
    fact = fact_types()[name]
    match fact.kind:
        case "won":
            return ("-" if int(value) < 0 else "") + spell_won(abs(int(value)))
        case "date":
            return spell_date(date.fromisoformat(str(value)))
        case "months":
            return spell_months(int(value)) if int(value) >= 0 else f"{value}개월"
        case "yes_no":
            return "예" if value else "아니요"
        case "choice":
            return fact.choices[str(value)]
        case "place" | "text":
            return str(value)
        case kind:
            return spell_number(round(Decimal(str(value)), 3)) + _UNITS[kind]


def spell_stated(name: str, fact: Fact) -> str:
    """No more exactly than it was said: a month stays a month."""
    if fact.precision == "exact":
        return spell_fact(name, fact.value)
    day = fact.span[0]
    return f"{day.year}년 {day.month}월" if fact.precision == "month" else f"{day.year}년"


def why_unbelievable(name: str, value: Value) -> str | None:
    fact = fact_types()[name]
    subject = with_particle(fact.label, "이", "가")
    if fact.kind == "date" and date.fromisoformat(str(value)).year not in _YEARS:
        return f"{subject} {spell_fact(name, value)}일 수는 없습니다. 연도를 다시 확인해 주세요."
    if isinstance(value, bool | str):
        return None
    if value < 0:
        return f"{subject} 음수일 수는 없습니다. 다시 확인해 주세요."
    if value > fact.most:
        return f"{subject} 너무 큽니다. 단위를 다시 확인해 주세요."
    if value < fact.least and (value or fact.kind != "won"):
        return f"{subject} 너무 작습니다({spell_fact(name, value)}). 단위를 다시 확인해 주세요."
    return None
