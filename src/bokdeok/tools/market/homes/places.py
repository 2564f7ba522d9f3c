"""Finding the place that an argument names, and asking which one is meant."""

from collections.abc import Sequence

from bokdeok.market.names import Names
from bokdeok.market.reference.atlas import Atlas
from bokdeok.market.reference.store import market_stamp
from bokdeok.market.reference.whereabouts import Whereabouts, locate
from bokdeok.tools.base import Resources
from bokdeok.tools.report import Report

MOST_CHOICES = 6
LONGEST_PLACE = 200


def whereabouts(text: str, resources: Resources) -> Whereabouts:
    return locate(text, resources.open(Names), resources.open(Atlas).chart())


def data_stamp(resources: Resources) -> str:
    return market_stamp(resources.database)


def ask_which(words: str, choices: Sequence[str]) -> Report:
    more = " 목록에 없으면 시·군·구와 동을 함께 적어 주세요." if len(choices) > MOST_CHOICES else ""
    return Report(
        outcome="needs_input",
        missing="place",
        question=f"‘{words}’에 해당하는 곳이 {len(choices):,}곳입니다. 어느 곳인가요?{more}",
        lists={"후보": list(choices[:MOST_CHOICES])},
        choices=list(choices[:MOST_CHOICES]),
    )


def spell_metres(metres: int) -> str:
    return f"{max(round(metres, -1), 10)}m" if metres < 995 else f"{metres / 1000:.1f}km"
