"""Reading one message for the facts that a tool wants."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from types import MappingProxyType

from bokdeok.core.case import Fact, Value, fact_types
from bokdeok.korean.fact_wording import spell_fact
from bokdeok.korean.reading.assigning import assign
from bokdeok.korean.reading.cues import all_cues, any_of, counts_all
from bokdeok.korean.reading.mention import Mention
from bokdeok.korean.reading.replies import CORRECTING, short_answer
from bokdeok.korean.reading.roles import Roles
from bokdeok.korean.reading.scanning import scan
from bokdeok.korean.reading.statements import Stated, absences, place, statements
from bokdeok.korean.reading.timeline import Timeline
from bokdeok.korean.reading.values import number_fact
from bokdeok.korean.spelling import with_particle

_MOST_PROBLEMS = 3
_BESIDES = re.compile(r"다른|말고|외에|빼고|더|또")


@dataclass(frozen=True)
class Reading:
    # Only what this message states or corrects, in its order.
    facts: dict[str, Fact]
    # The words of each amount or date that got no role.
    unused: list[str]
    problems: list[str]
    # It has an amount, a date, an area, a duration or a rate.
    has_numbers: bool


def read(
    text: str,
    *,
    today: date,
    wanted: Sequence[str],
    known: Mapping[str, Fact] = MappingProxyType({}),
    awaiting: str | None = None,
) -> Reading:
    """`wanted` is a tool's facts in order, `known` the conversation so far, `awaiting` what we last asked."""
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
    found = scan(text, today, expects_day="date" in kinds and "days" not in kinds)

    in_words = [*statements(found.text, [*wanted, "deal"]), *absences(found.text, wanted)]
    in_words += filter(
        None,
        (place(found.text, name, known) for name in wanted if fact_types()[name].kind == "place"),
    )
    deal = next((stated.fact for stated in in_words if stated.name == "deal"), known.get("deal"))
    roles = Roles(found, wanted, known, awaiting, str(deal.value) if deal else None)
    assign(roles)
    problems: list[str] = []
    in_numbers = list(_valued(roles, today, problems))
    stated = _reconciled(in_numbers, found.text, wanted, problems)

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

    used = {each.start for each in in_numbers}
    reported = [
        m
        for index, m in enumerate(found.mentions)
        if _is_worth_reporting(m, roles.facts.get(index))
    ]
    return Reading(
        facts={
            each.name: each.fact for each in sorted(facts.values(), key=lambda each: each.start)
        },
        unused=[
            text[mention.start : mention.end] for mention in reported if mention.start not in used
        ],
        problems=list(dict.fromkeys(problems))[:_MOST_PROBLEMS],
        has_numbers=bool(in_numbers)
        or any(mention.kind not in ("count", "number") for mention in found.mentions),
    )


def _is_worth_reporting(mention: Mention, roles: list[str] | None) -> bool:
    """Not "올해" or a stray "2", unless it had a role and was too vague for it."""
    is_sum = mention.kind == "won" or (mention.kind == "number" and mention.number not in range(10))
    return is_sum or bool(roles) or bool(mention.parts.month and mention.end - mention.start > 2)


def _valued(roles: Roles, today: date, problems: list[str]) -> Iterator[Stated]:
    text = roles.scan.text
    timeline = Timeline(text, today, roles.known)
    for index, mention in enumerate(roles.scan.mentions):
        names = roles.facts.get(index, [])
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
            fact.guess = " ".join(filter(None, (roles.guesses.get(index), fact.guess))) or None
            yield from (Stated(name, mention.start, mention.end, fact) for name in names)


def _as_counted(fact: Fact, name: str, mention: Mention, roles: Roles) -> Fact:
    if mention.kind == "date" and fact_types()[name].kind == "count":
        return Fact(value=date.fromisoformat(str(fact.value)).year, quote=fact.quote)
    if counts_all(name, roles.wanted) and name != roles.awaiting and int(fact.value) > 0:
        around = roles.scan.text[max(0, mention.start - 12) : mention.end + 4]
        return Fact(value=int(fact.value) - (not _BESIDES.search(around)), quote=fact.quote)
    return fact


def _reconciled(
    stated: list[Stated], text: str, wanted: Sequence[str], problems: list[str]
) -> list[Stated]:
    """One value for each fact, or none and a problem."""
    by_name: dict[str, list[Stated]] = {}
    for each in stated:
        by_name.setdefault(each.name, []).append(each)
    settled = []
    for name, group in by_name.items():
        cue, first, last = all_cues()[name], group[0], group[-1]
        values: list[Value] = list(dict.fromkeys(each.fact.value for each in group))
        if len(group) > 1 and len(group) < 5 and any_of(cue.adds_up).search(text):
            quote = " + ".join(each.fact.quote for each in group)
            total = sum(int(each.fact.value) for each in group)
            settled.append(
                first._replace(
                    fact=Fact(value=total, quote=quote, guess=f"모두 더했습니다({quote}).")
                )
            )
        elif len(values) == 1:
            settled.append(first)
        elif len(values) == 2 and CORRECTING.search(text, first.end, last.start):
            settled.append(last)
        elif (
            len(values) == 2
            and cue.becomes
            and cue.becomes in wanted
            and cue.becomes not in by_name
        ):
            later = last.fact
            if all_cues()[cue.becomes].of:
                later = later.model_copy(
                    update={"guess": "뒤에 말씀하신 것을 바뀐 뒤의 값으로 보았습니다."}
                )
            settled += [first, last._replace(name=cue.becomes, fact=later)]
        else:
            subject = with_particle(fact_types()[name].label, "이", "가")
            spelt = ", ".join(spell_fact(name, value) for value in values[:3])
            problems.append(
                f"{subject} 여러 가지로 적혀 있습니다({spelt}). 어느 것으로 계산할까요?"
            )
    return settled


def _implied(stated: list[Stated]) -> Iterator[Stated]:
    for each in stated:
        cue = all_cues()[each.name]
        for name, value in (cue.implies if each.fact.value else cue.if_none).items():
            yield each._replace(name=name, fact=Fact(value=value, quote=each.fact.quote))
