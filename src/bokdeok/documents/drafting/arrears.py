"""Reading unpaid rent, whose months and sum would otherwise pass for a lease's term and deposit."""

import re
from dataclasses import dataclass, field
from datetime import date

from bokdeok.core.case import Value
from bokdeok.korean.reading import Mentions
from bokdeok.korean.reading.mention import Mention

_UNPAID = re.compile(r"밀[린려렸리림]|연체|미납|(?:안|못) ?[내냈냅낸]|안 ?들어[왔와오]")
_CLAUSE_BREAK = re.compile(r"\n|[.?!](?!\d)|,(?!\d{3})|(?:[인는한]데|이고|[았었했]고)요? ")
_OF_THE_LEASE = re.compile(r"(?:보증금|전세금?|관리비|만기일?|만료일?|계약일?|기한)[은는이가]? ?$")
_RENT = re.compile(r"(?:월세|차임|매[월달]|월)[은는이가를]? ?$")
_RANGE_JOINT = re.compile(r"분? ?(?:부터|에서|[~-]) ?")


@dataclass
class Arrears:
    # Of `arrears_amount`, `arrears_months` and `rent`.
    facts: dict[str, Value] = field(default_factory=dict)
    # Of the numbers that were read here, and are no other field's.
    spans: list[tuple[int, int]] = field(default_factory=list)


def arrears_in(text: str, today: date) -> Arrears:
    found = Arrears()
    verbs = list(_UNPAID.finditer(text))
    mentions = Mentions(text, today).scan().mentions if verbs else []
    for verb in verbs:
        breaks = _CLAUSE_BREAK.finditer(text, 0, verb.start())
        start = max((each.end() for each in breaks), default=0)
        if re.search("관리비|공과금|세금", text[start : verb.start()]):
            continue
        before = [
            each
            for each in mentions
            if start <= each.start < verb.start() and not _OF_THE_LEASE.search(text, 0, each.start)
        ]
        _read_clause(text, before, found)
    return found


def _read_clause(text: str, mentions: list[Mention], found: Arrears) -> None:
    times = [each for each in mentions if each.kind in ("date", "months")]
    found.spans += [(each.start, each.end) for each in times]
    if months := _months(text, times):
        found.facts["arrears_months"] = months
    if not (sums := [each for each in mentions if each.kind == "won"]):
        return
    last = sums[-1]
    # "월세 50만 원을 넉 달 밀렸다" gives the rent, and "넉 달 치 200만 원" the total.
    is_before_the_months = bool(times) and last.start < times[-1].start
    is_monthly = text[last.end :].lstrip("원 ").startswith("씩") or (
        is_before_the_months and _RENT.search(text, 0, last.start)
    )
    found.facts["rent" if is_monthly else "arrears_amount"] = int(last.number)
    found.spans.append((last.start, last.end))


def _months(text: str, times: list[Mention]) -> int | None:
    if lengths := [each for each in times if each.kind == "months"]:
        # "넉 달 전부터" says when it began, and not how many went unpaid.
        is_a_start = text[lengths[-1].end :].lstrip().startswith("전")
        return None if is_a_start else int(lengths[-1].number)
    if len(times) != 2 or not _RANGE_JOINT.fullmatch(text, times[0].end, times[1].start):
        return None
    first, last = (each.parts for each in times)
    if not (first.month and last.month) or first.day or last.day:
        return None
    if first.year and last.year:
        return max(12 * (last.year - first.year) + last.month - first.month + 1, 0)
    return (last.month - first.month) % 12 + 1
