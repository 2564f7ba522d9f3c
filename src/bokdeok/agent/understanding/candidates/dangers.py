"""The harmful steps that a message may announce in passing."""

from collections.abc import Iterator

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.understanding.candidates.matters import side_for
from bokdeok.agent.understanding.evidence import (
    Candidate,
    Evidence,
    as_floats,
    log_chance,
)
from bokdeok.matters.catalogue import matters


def neighbours(evidence: Evidence, names: list[str]) -> list[str]:
    """The matters that these lead to, if they are for the user's side and kind of property."""
    led_to = (matters()[each] for name in names for each in matters()[name].outline.leads_to)
    return [
        each.id
        for each in led_to
        if evidence.side in each.outline.sides and (evidence.kind or "home") in each.outline.kinds
    ]


def dangers(evidence: Evidence, name: str) -> Iterator[Candidate]:
    """For each danger of a matter, how much any one sentence of the message announces it."""
    said, matter = evidence.utterance, matters()[name]
    side = side_for(matter, evidence)
    pieces = [
        clause for each in said.sentences[-6:] for clause in dict.fromkeys([each, *each.clauses])
    ]
    for point_name, point in matter.points.items():
        if not point.is_danger or side not in (point.sides or [side]) or not pieces:
            continue
        found = [(evidence.view(piece.text).points_of(name), piece) for piece in pieces]
        points, piece = max(found, key=lambda pair: pair[0][point_name].contrast)
        own, key = points[point_name], f"point:{name}/{point_name}"
        features = {
            "contrast": 2 * own.contrast,
            "contrast_of_whole": 2 * evidence.whole.points_of(name)[point_name].contrast,
            "point_lead": 2 * (own.contrast - max(each.contrast for each in points.values())),
            "nearest_phrasing": own.nearest_phrasing,
            "closeness": 3 * evidence.view(piece.text).closeness(key),
            "closeness_of_whole": 3 * evidence.whole.closeness(key),
            "closeness_behind": 3 * (evidence.whole.closeness(key) - evidence.whole.closest),
            "piece_intends": piece.intends,
            "piece_asks": piece.asks,
            "piece_is_past": piece.is_past,
            "piece_denies": piece.denies,
            "is_of_the_case": name in evidence.case.matters or not evidence.case.matters,
            "matter_log_chance": log_chance(evidence.whole.chances("matter").get(name, 0)),
        }
        warn = c.Warn(matter=name, point=point_name, side=side)
        rules = frozenset(f"card:{card}" for card in point.cards)
        yield Candidate(
            "warn", f"warn:{name}/{point_name}", as_floats(features), (), (warn,), rules=rules
        )
