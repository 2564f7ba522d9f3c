"""Whether a message by itself calls for a calculator, and for which."""

import re
from dataclasses import dataclass
from datetime import date
from itertools import islice

from bokdeok.agent.router import Route
from bokdeok.core.case import NUMBER_KINDS, Fact, fact_types
from bokdeok.core.intents import Intent
from bokdeok.korean.reading import Reading, read
from bokdeok.tools.registry import ToolRegistry

ASKS_FOR_A_FIGURE = re.compile("얼마|얼만|언제|며칠|몇|계산|한도|상한|최대|까지|[일은는]요?\\s?\\?")

# Worth keeping for the next calculator even when this one has no use for them.
_ALWAYS_READ = ("deal", "place", "home_type")
_MAY_HIDE_A_CALCULATION = (
    Intent.LEGAL_INQUIRY,
    Intent.COST_CALCULATION,
    Intent.COMPREHENSIVE,
    Intent.POLICY_INQUIRY,
    Intent.LOAN_SEARCH,
    Intent.LOAN_COMPARISON,
    Intent.UNCLEAR,
)
# One word ("실거주") is enough for the router to think of it, and buyers use that word too.
_ONLY_WITH = {
    "false_move_in_damages": re.compile(
        "손해|배상|보상|물어|거[절짓]|내보|쫓|나[가갔왔와]|세입자|임[대차]인|주인|핑계|갱신|소송"
    )
}
_CANDIDATES = 3
_FAINT = 0.005
_UNUSED_NUMBER_ODDS = 0.4
_OTHER_INTENT_ODDS = 0.2


@dataclass(frozen=True)
class Casework:
    calculator: str
    facts: dict[str, Fact]
    reading: Reading
    # That it is this calculator and not another.
    confidence: float = 1
    # It goes on from the turn before, and may mean nothing alone.
    continues: bool = False


def facts_wanted(tools: ToolRegistry, calculator: str) -> list[str]:
    return list(dict.fromkeys([*tools.get(calculator).fact_names, *_ALWAYS_READ]))


def numbers_in(reading: Reading) -> int:
    """A rate alone, as in "5% 올려도 되나요?", names a rule and gives nothing to compute."""
    kinds = [fact_types()[name].kind for name in reading.facts]
    numbers = [kind for kind in kinds if kind in (*NUMBER_KINDS, "date")]
    return len(numbers) if reading.has_numbers and set(numbers) != {"percent"} else 0


def choose_calculator(text: str, route: Route, tools: ToolRegistry, today: date) -> Casework | None:
    """Among the likeliest few, the one that has a use for the numbers given."""
    candidates = [
        (name, chance)
        for name, chance in islice(route.calculators.items(), _CANDIDATES)
        if chance >= _FAINT and (name not in _ONLY_WITH or _ONLY_WITH[name].search(text))
    ]
    readings = {
        name: read(text, today=today, wanted=facts_wanted(tools, name)) for name, _ in candidates
    }
    fits = {
        name: chance * _UNUSED_NUMBER_ODDS ** min(len(readings[name].unused), 5)
        for name, chance in candidates
    }
    if not fits:
        return None
    if route.intent not in (Intent.LEGAL_INQUIRY, Intent.COST_CALCULATION):
        fits = {
            name: fit * (1 if route.intent in tools.get(name).intents else _OTHER_INTENT_ODDS)
            for name, fit in fits.items()
        }
    name = max(fits, key=lambda name: fits[name])
    reading, share = readings[name], fits[name] / sum(fits.values())
    least = _least_chance(text, route.intent, tools.get(name).intents, numbers_in(reading))
    return (
        Casework(name, reading.facts, reading, share)
        if route.calculators[name] >= least and share >= 0.4
        else None
    )


def _least_chance(text: str, intent: Intent, served: tuple[Intent, ...], numbers: int) -> float:
    """The more a message looks like a sum, the less the router need be sure of it."""
    if intent is not Intent.LEGAL_INQUIRY and intent in served:
        if not numbers:
            return 0.15
        return 0.02 if ASKS_FOR_A_FIGURE.search(text) else 0.15 / min(numbers + 1, 3)
    if intent not in _MAY_HIDE_A_CALCULATION:
        return 0.6
    if numbers and ASKS_FOR_A_FIGURE.search(text):
        return 0.1 / numbers
    return (0.5, 0.3, 0.15)[min(numbers, 2)]
