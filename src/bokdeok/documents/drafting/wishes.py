"""Reading what a message wants put into a draft."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from bokdeok.core.case import Fact, Value, fact_types
from bokdeok.core.months import add_months
from bokdeok.documents.drafting.arrears import arrears_in
from bokdeok.documents.drafting.computing import completed
from bokdeok.documents.drafting.defects import defects_in
from bokdeok.documents.drafting.draft import Draft
from bokdeok.documents.drafting.fields import all_fields
from bokdeok.documents.drafting.forms import all_terms, field_names, form_of, names_in
from bokdeok.documents.drafting.labelled import labelled_values
from bokdeok.documents.drafting.term_requests import TermRequests, read_term_requests
from bokdeok.documents.drafting.vague_days import as_fact, known_part
from bokdeok.korean.name_spans import road_addresses, without
from bokdeok.korean.reading import Mentions, Reading, find_particulars
from bokdeok.korean.spelling import spell_date, with_particle

_LONGEST = 8000
_NEW_CONTRACTS = ("jeonse", "wolse", "sale")
# Facts that are no field, but decide one.
_ALSO_READ = {
    "jeonse": ("deal",),
    "wolse": ("deal",),
    "renewal": ("raise_rate",),
}
_NAMES_THE_YEAR = re.compile(r"년|해|\d{4}|\d[./-] ?\d+[./-] ?\d|달|^\D+$|전$")
_OF_THE_OLD_LEASE = re.compile("종전|기존|원래|이전|지금|현재|에서")
_SENDER = re.compile(
    r"발신인|보내는 사람|(?<!피)신청인|(?<![가-힣])[제내저]의? ?(?=이름|성함|연락처|전화|번호)"
)
# These end as a road's name does.
_NO_ROAD = re.compile(r"\S*(?:으로|[전월]세로|매매로|그대로|추가로|새로|따로) ")
_RECIPIENT = re.compile("수신인|받는 사람|피신청인")


@dataclass
class Wishes:
    # None clears a field.
    values: dict[str, Value | None] = field(default_factory=dict)
    terms: TermRequests = field(default_factory=TermRequests)
    guesses: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    risks: list[str] = field(default_factory=list)
    # Dates that came without their day, which are not among `values`.
    vague_days: dict[str, str] = field(default_factory=dict)
    # Those of the values and vague days that the reader of facts found, with their quotes.
    facts: dict[str, Fact] = field(default_factory=dict)


def read_wishes(
    text: str,
    draft: Draft,
    today: date,
    *,
    is_revision: bool,
    asked: Sequence[str] = (),
    also: Sequence[str] = (),
) -> Wishes:
    """`asked` are the fields that the message may be the answer for, and `also` further facts to read."""
    wishes = Wishes(unread=[text[_LONGEST:][:20] + "…"] if len(text) > _LONGEST else [])
    text = _with_roles(text[:_LONGEST], draft)
    if form_of(draft).family == "contract":
        wishes.terms = read_term_requests(text, draft.kind)
    for start, end, codes in wishes.terms.spans:
        own = [name for code in codes for name in names_in(all_terms()[code].text)]
        _read_values(
            text[start:end],
            [name for name in own if name not in field_names(draft)],
            draft,
            today,
            wishes,
        )
        # A first request mixes its sums with its terms; a revision keeps them apart.
        if is_revision or not codes:
            text = _blanked(text, start, end)
    if not is_revision:
        # The whole message is read next, and says what is left over.
        wishes.unread.clear()
    names = field_names(draft.model_copy(update={"terms": [*draft.terms, *wishes.terms.added]}))
    _read_values(
        text, [*names, *_ALSO_READ.get(draft.kind, ()), *also], draft, today, wishes, asked
    )
    if draft.kind == "renewal":
        _as_renewal_terms(
            text, wishes.values, is_revision=is_revision and "deposit" in draft.values
        )
    if "rent_arrears" in names and "arrears_amount" in wishes.values:
        wishes.values.setdefault("rent_arrears", wishes.values["arrears_amount"])
    if "defects" in names and "defects" not in wishes.values and (found := defects_in(text)):
        earlier = str(draft.values.get("defects", "")) if re.search("도 |추가", text) else ""
        wishes.values["defects"] = ", ".join(filter(None, (earlier, found)))
    return wishes


def _with_roles(text: str, draft: Draft) -> str:
    if form_of(draft).family == "contract":
        return text
    by_landlord = (
        draft.kind == "renewal_refusal" or draft.values.get("termination_ground") == "arrears"
    )
    sender, recipient = ("임대인", "임차인") if by_landlord else ("임차인", "임대인")
    return _SENDER.sub(sender, _RECIPIENT.sub(recipient, text))


def _read_values(
    text: str,
    names: Sequence[str],
    draft: Draft,
    today: date,
    wishes: Wishes,
    asked: Sequence[str] = (),
) -> None:
    fields = [name for name in names if name in all_fields()]
    quoted = [found for found in labelled_values(text, fields, today) if found.is_quoted]
    for found in quoted:
        wishes.values[found.name], text = found.value, _blanked(text, found.start, found.end)
    for each in find_particulars(text):
        if each.name in fields:
            wishes.values[each.name] = each.value
        text = _blanked(text, each.cue_start, each.end)
    for found in list(labelled_values(text, fields, today)):
        wishes.values.setdefault(found.name, found.value)
        text = _blanked(text, found.start, found.end)
    for name in fields:
        if (said := _said_in_words(name, text)) is not None:
            wishes.values[name] = said
    if form_of(draft).family != "contract":
        arrears = arrears_in(text, today)
        wishes.values = {**arrears.facts, **wishes.values}
        for start, end in arrears.spans:
            text = _blanked(text, start, end)
    # An address too short to be recognised still has numbers that measure nothing.
    roads = [road for road in road_addresses(text) if not _NO_ROAD.match(road.text)]
    wishes.unread += [road.text for road in roads]
    _read_facts(without(text, roads), names, draft, today, wishes, asked)


def _said_in_words(name: str, text: str) -> Value | None:
    field = all_fields()[name]
    if field.says:
        yes, no = (re.search(words, text) for words in field.says)
        return False if no else True if yes else None
    return field.choice_in(text)


def _read_facts(
    text: str, names: Sequence[str], draft: Draft, today: date, wishes: Wishes, asked: Sequence[str]
) -> None:
    essentials, values = form_of(draft).essentials, completed(draft)
    wanted = [
        name
        for name in sorted(dict.fromkeys(names), key=lambda name: name not in essentials)
        if name in fact_types() and fact_types()[name].kind != "text"
    ]
    known = {name: Fact(value=draft.values[name]) for name in wanted if name in draft.values}
    known |= {
        name: Fact(value=values[name]) for name in wanted if name in values and _is_date(name)
    }
    known |= {name: as_fact(part) for name, part in draft.vague_days.items() if name not in known}
    awaiting = min(
        (name for name in asked if name in wanted),
        key=lambda name: not _is_date(name),
        default=None,
    )
    mentions = Mentions(text, today)
    reading = mentions.read(wanted, known, awaiting)
    if form_of(draft).family != "contract":
        named = mentions.read(wanted, known, awaiting, named_only=True)
        reading = _without_guessed_roles(reading, named, asked)
    for name, fact in reading.facts.items():
        if _is_date(name):
            fact = _in_its_year(name, fact, draft, today, known)
        if name in wishes.values:
            continue
        wishes.facts[name] = fact
        if fact.precision == "exact":
            wishes.values[name] = fact.value
            wishes.guesses += filter(None, [fact.guess])
        else:
            wishes.vague_days[name] = known_part(fact)
    wishes.unread += reading.unused
    wishes.problems += reading.problems


def _without_guessed_roles(reading: Reading, named: Reading, asked: Sequence[str]) -> Reading:
    """A letter states a number as the user's own word, so it must be named, or the one asked for."""
    kinds = [fact_types()[name].kind for name in asked if name in fact_types()]
    facts = {name: fact for name, fact in named.facts.items() if not fact.is_role_guessed}
    for name, fact in reading.facts.items():
        if name in asked and kinds.count(fact_types()[name].kind) == 1:
            facts.setdefault(name, fact.model_copy(update={"is_role_guessed": False}))
    placed = {fact.quote for fact in facts.values()}
    left_out = [fact.quote for fact in reading.facts.values() if fact.quote not in placed]
    return replace(reading, facts=facts, unused=[*reading.unused, *filter(None, left_out)])


def _in_its_year(
    name: str, fact: Fact, draft: Draft, today: date, known: Mapping[str, Fact]
) -> Fact:
    """The extractor leans to the past, but a contract's days are to come."""
    if draft.kind in _NEW_CONTRACTS or name in ("due_date", "balance_date"):
        earliest = today - timedelta(45)
    elif name == "lease_end" and draft.kind in ("deposit_return", "lease_registration"):
        earliest = today - timedelta(270)
    else:
        return fact
    if _NAMES_THE_YEAR.search(fact.quote) or name == "mortgage_date":
        return fact
    said = date.fromisoformat(str(fact.value))
    near = date.fromisoformat(str(known[name].value)) if name in known else earliest
    if name == "lease_end" and draft.kind in _NEW_CONTRACTS and name not in known:
        near = add_months(today, 24)
    days = [add_months(said, 12 * years) for years in range(-4, 5)]
    day = min(
        (day for day in days if day >= earliest), key=lambda day: abs(day - near), default=said
    )
    label = with_particle(form_of(draft).label(name), "을", "를")
    guess = f"{label} {spell_date(day)}로 보았습니다." if fact.precision == "exact" else None
    return fact.model_copy(update={"value": day.isoformat(), "guess": guess})


def _as_renewal_terms(text: str, values: dict[str, Value | None], *, is_revision: bool) -> None:
    if (rate := values.pop("raise_rate", None)) is not None:
        stays = {
            "deposit": re.search(
                "보증금[은는]? ?(?:그대로|동결)|월세(?:만|[를는]? ?[\\d.]+ ?(?:%|프로|퍼))", text
            ),
            "rent": re.search(
                "월세[은는]? ?(?:그대로|동결)|보증금(?:만|[을은]? ?[\\d.]+ ?(?:%|프로|퍼))", text
            ),
        }
        values |= {f"{name}_rate": rate for name in stays if not stays[name] or all(stays.values())}
    if is_revision and not _OF_THE_OLD_LEASE.search(text):
        for name in {"deposit", "rent"} & values.keys():
            values.setdefault(f"new_{name}", values.pop(name))


def _is_date(name: str) -> bool:
    return fact_types()[name].kind == "date"


def _blanked(text: str, start: int, end: int) -> str:
    """A line break keeps the words on either side from joining."""
    return text[:start] + "\n".ljust(end - start) + text[end:]
