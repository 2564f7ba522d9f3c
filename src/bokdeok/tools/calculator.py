"""Making a tool out of a function that fills in a worksheet."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, TypeVar

from bokdeok.core.case import Fact, fact_types
from bokdeok.core.errors import InvalidInputError, NoRuleError
from bokdeok.core.intents import Intent
from bokdeok.korean.fact_wording import why_unbelievable
from bokdeok.tools.base import AnyTool, Arguments, Outcome, Resources, Tool
from bokdeok.tools.report import Report
from bokdeok.tools.worksheet import NeedsInputError, NotModelledError, Worksheet


class Facts(Arguments):
    """Arguments named after facts of the case file; each is optional, and takes the fact's label.

    Order matters: an amount or date with no clue to its role goes to the first of its kind.
    """

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        for name in cls.fact_names():
            fact = fact_types()[name]
            cls.model_fields[name].description = f"{fact.label} ({fact.kind})"
        cls.model_rebuild(force=True)

    @classmethod
    def fact_names(cls) -> list[str]:
        return [name for name in cls.model_fields if name in fact_types()]


class Calculation(Report):
    as_of: date


F = TypeVar("F", bound=Facts)


def is_calculator(tool: AnyTool) -> bool:
    return tool.result is Calculation


def calculator(
    *,
    name: str,
    task: str,
    description: str,
    intents: tuple[Intent, ...],
    facts: type[F],
    calculate: Callable[[F, Worksheet], None],
) -> Tool[F, Calculation]:
    """The ranker learns when to call it from `agent/understanding/examples/calculators/`."""

    def run(arguments: F, resources: Resources) -> Calculation:
        sheet = Worksheet(resources.parameters.rulebook(arguments.as_of))
        try:
            check_believable(arguments, sheet)
            calculate(arguments, sheet)
        except NeedsInputError as need:
            return _result("needs_input", sheet, resources, missing=need.fact, question=str(need))
        except (NoRuleError, NotModelledError) as limit:
            # Figures written before the limit was met would pass for a whole result.
            sheet.figures, sheet.working, sheet.tables, sheet.conclusion = [], [], [], [str(limit)]
            return _result("unavailable", sheet, resources)
        return _result("found", sheet, resources)

    return Tool(name, "analysis", task, description, facts, Calculation, run, intents=intents)


def try_calculator(
    tool: AnyTool, facts: Mapping[str, Fact], day: date, resources: Resources
) -> Calculation:
    """What it would give on these facts. Calculators are pure and quick, so this is no step."""
    values = {name: fact.value for name, fact in facts.items() if name in tool.fact_names}
    try:
        result: Calculation = tool.run(tool.parse({"as_of": day, **values}), resources)
    except InvalidInputError as error:
        return Calculation(outcome="unavailable", message=str(error), as_of=day)
    return result


def check_believable(arguments: Facts, sheet: Worksheet) -> None:
    for name, value in arguments.model_dump(mode="json", exclude_none=True).items():
        if name in fact_types():
            is_decimal = fact_types()[name].kind in ("percent", "square_metres")
            if reason := why_unbelievable(name, float(value) if is_decimal else value):
                sheet.ask(name, reason)


def _result(
    outcome: Outcome, sheet: Worksheet, resources: Resources, **question: str
) -> Calculation:
    corpus = resources.library.shelf().corpus
    return Calculation.model_validate(
        {
            "outcome": outcome,
            "as_of": sheet.rules.day,
            "message": " ".join(sheet.conclusion) or question.get("question"),
            "figures": sheet.figures,
            "working": sheet.working,
            "tables": sheet.tables,
            "exhibits": sheet.exhibits,
            "notes": sheet.notes,
            "caveats": sheet.rules.caveats(),
            "inputs": list(sheet.inputs.values()),
            "is_estimate": sheet.is_estimate or sheet.rules.is_estimate,
            "citations": [
                corpus.provision(ref, sheet.rules.day).citation for ref in sheet.articles[:5]
            ],
            "precedents": [corpus.precedent(number) for number in sheet.decisions],
            **question,
        }
    )
