"""Reading one message for the facts that a tool wants."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from types import MappingProxyType

from bokdeok.core.case import Fact, fact_types
from bokdeok.korean.reading.amounts import MAN
from bokdeok.korean.reading.assigning import assign
from bokdeok.korean.reading.cues import all_cues, counts_all
from bokdeok.korean.reading.dates import complete
from bokdeok.korean.reading.mention import RANGE, Mention
from bokdeok.korean.reading.particulars import find_particulars, without_their_numbers
from bokdeok.korean.reading.reconciling import reconciled
from bokdeok.korean.reading.replies import short_answer
from bokdeok.korean.reading.roles import Roles
from bokdeok.korean.reading.scanning import Scan, scan
from bokdeok.korean.reading.statements import (
    Stated,
    absences,
    is_of_another,
    lived_throughout,
    place,
    statements,
)
from bokdeok.korean.reading.timeline import Timeline
from bokdeok.korean.reading.values import number_fact
from bokdeok.korean.reading.weighing import weigh
from bokdeok.korean.spelling import spell_number

_MOST_PROBLEMS = 3
# Among other sums, a bare "6200" is one too.
_IN_MAN = range(100, 100_000, 10)
_LONGEST_MESSAGE = 8000
_TOO_LONG = (
    "글이 너무 길어 뒷부분의 숫자를 읽지 못했습니다. 계산에 필요한 내용만 추려서 알려 주세요."
)
_ONE_MORE = re.compile(r"[이가을를]? ?더 ?(?:낳|늘|생기|태어)")
_MOVES = re.compile(
    r"(?:p|포인트)?(?:만|가|이|정도|쯤| )*(?:더 )?(?:(?P<up>오르|올라|오른|뛰)|내리|내려|떨어)"
)
_BESIDES = re.compile(r"다른|말고|외에|빼고|더|또")
# For each mention of a scan, the chance of each role.
RoleChances = Callable[[Scan], Sequence[Mapping[str, float]]]


@dataclass(frozen=True)
class Reading:
    # Only what this message states or corrects, in its order.
    facts: dict[str, Fact]
    # The words of each amount, rate, length of time or date that got no role.
    unused: list[str]
    # Of those, the amounts and whole dates that no word names as anything else.
    unplaced: list[Fact]
    problems: list[str]
    # It has an amount, a date, an area, a duration or a rate.
    has_numbers: bool
    # The facts whose role only a hint or a distant word gave.
    loose: frozenset[str]
    # The facts whose role the examples bear out.
    confirmed: frozenset[str]
    # Where in the message each fact's words are.
    spans: dict[str, tuple[int, int]]


class Mentions:
    """A message's numbers, dates and particulars, found once, for any tool's facts to be read from.

    The numbers of an address, a name or an account are never among them.
    """

    def __init__(self, text: str, today: date) -> None:
        self.text, self.today = text, today
        self.particulars = find_particulars(text[:_LONGEST_MESSAGE])
        self._measurable = without_their_numbers(text[:_LONGEST_MESSAGE], self.particulars)
        self._scans: dict[tuple[bool, bool], Scan] = {}

    def scan(self, *, expects_day: bool = False, dates_only: bool = False) -> Scan:
        key = (expects_day, dates_only)
        if key not in self._scans:
            self._scans[key] = scan(
                self._measurable, self.today, expects_day=expects_day, dates_only=dates_only
            )
        return self._scans[key]

    def read(
        self,
        wanted: Sequence[str],
        known: Mapping[str, Fact] = MappingProxyType({}),
        awaiting: str | None = None,
        *,
        named_only: bool = False,
        chances: RoleChances | None = None,
    ) -> Reading:
        """`wanted` is a tool's facts in order, `known` the case so far, `awaiting` what we asked.

        With `named_only`, a number that no word names has no role, unless it answers or corrects.
        """
        return _read(self, wanted, known, awaiting, named_only, chances)


def read(
    text: str,
    *,
    today: date,
    wanted: Sequence[str],
    known: Mapping[str, Fact] = MappingProxyType({}),
    awaiting: str | None = None,
) -> Reading:
    return Mentions(text, today).read(wanted, known, awaiting)


def _read(
    mentions: Mentions,
    wanted: Sequence[str],
    known: Mapping[str, Fact],
    awaiting: str | None,
    named_only: bool,
    chances: RoleChances | None,
) -> Reading:
    text, today, particulars = mentions.text, mentions.today, mentions.particulars
    wanted = [name for name in wanted if name in fact_types()]
    # A year that is held as a count is read like a date, but cannot complete one.
    known = {
        name: fact
        for name, fact in known.items()
        if name in wanted and all_cues()[name].kind == fact_types()[name].kind
    }
    awaiting = awaiting if awaiting in wanted else None
    kinds = {fact_types()[name].kind for name in ([awaiting] if awaiting else [])} & {
        "date",
        "days",
    }
    kinds = kinds or {fact_types()[name].kind for name in known}
    found = mentions.scan(
        expects_day="date" in kinds and "days" not in kinds,
        dates_only=_wants_dates_only(wanted, awaiting),
    )
    in_words = [*statements(found.text, [*wanted, "deal"]), *absences(found.text, wanted)]
    in_words += filter(
        None,
        (place(found.text, name, known) for name in wanted if fact_types()[name].kind == "place"),
    )
    in_words += (
        Stated(each.name, each.start, each.end, Fact(value=each.value, quote=each.value))
        for each in particulars
    )
    deal = next((stated.fact for stated in in_words if stated.name == "deal"), known.get("deal"))
    roles = Roles(found, wanted, known, awaiting, str(deal.value) if deal else None)
    assign(roles, named_only=named_only)
    if chances:
        weigh(roles, chances(found))
    problems = [_TOO_LONG] if re.search(r"\d", text[_LONGEST_MESSAGE:]) else []
    in_numbers = [
        each
        for each in _valued(roles, today, problems)
        if not is_of_another(found.text, each.start, each.name, wanted)
    ]
    stated = reconciled(
        [_not_bought_yet(each, roles, today) for each in in_numbers], roles, problems
    )

    # A number is surer than a word, and a word surer than what something else implies.
    numbered = {each.name for each in in_numbers}
    for each in in_words:
        changed = all_cues()[each.name].becomes
        if each.name not in numbered:
            stated.append(each)
        elif changed and all_cues()[changed].of:
            # "전세 2억을 보증금 없이": the zero is what it changes to.
            stated.append(each._replace(name=changed))
    if awaiting:
        answers = short_answer(found.text, awaiting).items()
        replies = [
            Stated(name, 0, 0, Fact(value=value, quote=text[:20])) for name, value in answers
        ]
        # To "how many do you own?", "1주택" is one, though unasked it means that this is the only one.
        is_count = fact_types()[awaiting].kind == "count" and awaiting not in numbered
        if is_count or all(each.name != awaiting for each in stated):
            stated = replies + stated
    facts: dict[str, Stated] = {}
    for each in [*stated, *_implied(stated)]:
        if each.name in wanted:
            facts.setdefault(each.name, each)
    held = facts["months_held"].fact if "months_held" in facts else known.get("months_held")
    if "months_lived" in wanted and (lived := lived_throughout(found.text, held)):
        facts.setdefault(lived.name, lived)

    used = {each.start for each in in_numbers}
    reported = [
        m
        for index, m in enumerate(found.mentions)
        if index not in roles.incidental and _is_worth_reporting(m, roles.facts.get(index), text)
    ]
    return Reading(
        facts={
            each.name: each.fact for each in sorted(facts.values(), key=lambda each: each.start)
        },
        unused=[
            text[mention.start : mention.end] for mention in reported if mention.start not in used
        ],
        loose=frozenset(name for index in roles.loose for name in roles.facts.get(index, ())),
        confirmed=frozenset(name for at in roles.confirmed for name in roles.facts.get(at, ())),
        spans={name: (each.start, each.end) for name, each in facts.items()},
        unplaced=list(_unplaced(roles, today)),
        problems=list(dict.fromkeys(problems))[:_MOST_PROBLEMS],
        has_numbers=bool(in_numbers)
        or any(mention.kind not in ("count", "number") for mention in found.mentions),
    )


def _not_bought_yet(stated: Stated, roles: Roles, today: date) -> Stated:
    """To one who is selling, a 잔금일 still to come is the sale's, and not the purchase's."""
    is_to_come = stated.name == "purchase_date" and str(stated.fact.value) > today.isoformat()
    is_a_sale = "purchase_date" in roles.known and "sale_date" in roles.wanted
    return stated._replace(name="sale_date") if is_to_come and is_a_sale else stated


def _unplaced(roles: Roles, today: date) -> Iterator[Fact]:
    for index, mention in enumerate(roles.scan.mentions):
        quote = roles.scan.text[mention.start : mention.end]
        if index in roles.facts or mention.unit == RANGE:
            continue
        if mention.kind == "won" and mention.number > 0:
            yield Fact(value=int(mention.number), quote=quote)
        elif mention.kind == "number" and mention.number in _IN_MAN and roles.sums > 1:
            yield Fact(value=int(mention.number) * MAN, quote=quote)
        elif mention.kind == "date" and mention.parts.month and mention.parts.day:
            with suppress(ValueError, OverflowError):
                day = complete(mention.parts, today=today)
                if day != today:
                    yield Fact(value=day.isoformat(), quote=quote)


def _wants_dates_only(wanted: Sequence[str], awaiting: str | None) -> bool:
    kinds = {fact_types()[name].kind for name in ([awaiting] if awaiting else wanted)}
    return "date" in kinds and not kinds & {"won", "percent", "square_metres"}


def _is_worth_reporting(mention: Mention, roles: list[str] | None, text: str) -> bool:
    """Not "올해" or a stray "2", unless it had a role and was too vague for it."""
    if roles or mention.kind in ("won", "percent", "months", "days"):
        return True
    if mention.kind == "number":
        return mention.number not in range(10)
    is_dated = mention.parts.month or (mention.parts.year and text[mention.start].isdigit())
    return bool(is_dated) and (text[mention.start].isdigit() or mention.end - mention.start > 2)


def _valued(roles: Roles, today: date, problems: list[str]) -> Iterator[Stated]:
    text = roles.scan.text
    timeline = Timeline(text, today, roles.known)
    for index, mention in enumerate(roles.scan.mentions):
        names = roles.facts.get(index, [])
        if mention.kind == "count" and _ONE_MORE.match(text, mention.end):
            yield from _added_to_the_family(mention, roles)
            continue
        if moved := _moved_rate(mention, roles):
            yield moved
            continue
        if mention.kind != "date":
            fact = number_fact(mention, names[0], text) if names else None
        else:
            try:
                fact = timeline.fact(
                    mention, names[0] if names else None, roles.scan.retracted.get(index)
                )
            except (ValueError, OverflowError):
                problems.append(
                    f"달력에 없는 날짜입니다({text[mention.start : mention.end]}). 날짜를 다시 확인해 주세요."
                )
                continue
            if not fact and mention.parts.year and names == [roles.awaiting]:
                problems.append(f"{mention.parts.year}년 몇 월 며칠인지도 알려 주세요.")
        if fact and names:
            fact = _as_counted(fact, names[0], mention, roles)
            fact.is_role_guessed = index in roles.guesses
            fact.guess = " ".join(filter(None, (roles.guesses.get(index), fact.guess))) or None
            yield from (Stated(name, mention.start, mention.end, fact) for name in names)


def _added_to_the_family(mention: Mention, roles: Roles) -> Iterator[Stated]:
    """ "하나 더 낳으면" adds to each count that we know, and is no count itself."""
    for name in ("children", "dependants", "household_size"):
        if name in roles.known:
            total = int(roles.known[name].value) + int(mention.number)
            quote = roles.scan.text[mention.start : mention.end]
            yield Stated(name, mention.start, mention.end, Fact(value=total, quote=quote))


def _moved_rate(mention: Mention, roles: Roles) -> Stated | None:
    """ "금리 1프로 오르면" moves the rate that we know, and is no rate itself."""
    old, moves = roles.known.get("loan_rate"), _MOVES.match(roles.scan.text, mention.end)
    if mention.kind != "percent" or not (old and moves) or "금리" not in roles.scan.text:
        return None
    rate = float(old.value) + float(mention.number) * (1 if moves["up"] else -1)
    quote = roles.scan.text[mention.start : mention.end]
    guess = f"금리를 연 {spell_number(Decimal(f'{rate:.3f}'))}%로 보았습니다."
    fact = Fact(value=round(rate, 3), quote=quote, guess=guess)
    return Stated("loan_rate", mention.start, mention.end, fact) if rate > 0 else None


def _as_counted(fact: Fact, name: str, mention: Mention, roles: Roles) -> Fact:
    if mention.kind == "date" and fact_types()[name].kind == "count":
        return Fact(value=date.fromisoformat(str(fact.value)).year, quote=fact.quote)
    if counts_all(name, roles.wanted) and name != roles.awaiting and int(fact.value) > 0:
        around = roles.scan.text[max(0, mention.start - 12) : mention.end + 4]
        return Fact(value=int(fact.value) - (not _BESIDES.search(around)), quote=fact.quote)
    return fact


def _implied(stated: list[Stated]) -> Iterator[Stated]:
    for each in stated:
        cue = all_cues()[each.name]
        for name, value in (cue.implies if each.fact.value else cue.if_none).items():
            yield each._replace(name=name, fact=Fact(value=value, quote=each.fact.quote))
