"""What a message tells of the user's own case, whatever it asks, and the commands that record it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import partial

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.dialogue.state import Case
from bokdeok.agent.dialogue.things import Home
from bokdeok.agent.understanding.learnt.matchers import Resemblances
from bokdeok.agent.understanding.property_kind import kind_told
from bokdeok.agent.understanding.replying import answer_in, awaited
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact, Property, fact_types
from bokdeok.korean.reading import Reading
from bokdeok.korean.reading.cues import all_cues, any_of, is_named_in
from bokdeok.korean.reading.dates import PAST, add_months
from bokdeok.korean.reading.other_homes import OtherHome
from bokdeok.korean.spelling import spell_date
from bokdeok.matters.catalogue import matters

# Worth keeping whatever is asked. With no skill asking for them, a word must name each.
_OF_ANY_CASE = (
    "deal deposit rent price official_price place home_type lease_end lease_start contract_date "
    "balance_date move_in_date resident_date fixed_date notice_date handover_date claim_deadline "
    "mortgage_amount mortgage_date senior_deposits in_auction has_guarantee registered_landlord "
    "right_spent address account landlord_name tenant_name landlord_address tenant_address "
    "landlord_phone tenant_phone"
)
# In a dispute over a lease, the money and the deaths that are spoken of are mostly the other side's.
_OUTSIDE_A_LEASE = "cash income first_home newlywed inherited gifted"
_OF_A_NEXT_HOME = "deal deposit rent price place home_type contract_date balance_date move_in_date"
# What lies ahead of someone who is signing or buying.
_COMING = ("contract_date", "balance_date", "move_in_date")
_RECENT = timedelta(days=90)
_FEW_NUMBERS = 3
_FEW_SENTENCES = 3
_OF_A_SALE = re.compile("매매|집값|감정|공시|실거래|매[수도입]|팔|샀|사[려기면]|경매|깡통")
_ALREADY = re.compile(rf"[^.,?!\d]{{0,12}}?(?!있){PAST}")
_A_BARE_CLAIM = 3


@dataclass(frozen=True)
class Told:
    facts: dict[str, Fact] = field(default_factory=dict)
    homes: tuple[Home, ...] = ()
    kind: Property | None = None
    # It gives the fact that we asked for.
    answers: bool = False
    unplaced: tuple[Fact, ...] = ()
    # The facts whose numbers the examples bear out.
    confirmed: frozenset[str] = frozenset()


def told_in(
    utterance: Utterance, situation: Situation, matter: str | None, whole: Resemblances
) -> Told:
    case, awaiting = situation.case, awaited(utterance, situation, whole)
    outline = matters()[matter].outline if matter else None
    tools = [situation.tools.get(tool) for tool in (outline.tools if outline else ())]
    inputs = [name for tool in tools for name in tool.fact_names]
    sums = [name for name in inputs if fact_types()[name].kind in ("won", "date")]
    is_a_lease = outline is not None and outline.sides[0] in ("tenant", "landlord")
    own = [] if is_a_lease else _OUTSIDE_A_LEASE.split()
    own += ["area"] if matter == "buying" else []
    chances = partial(whole.role_chances, matter=matter, today=situation.today) if matter else None
    likely = {next(iter(each)) for each in chances(utterance.scan)} if chances else set()
    named = [
        *(
            name
            for name in (*_OF_ANY_CASE.split(), *own, *sums)
            if is_named_in(name, utterance.text)
        ),
        *(name for name in (*_OF_ANY_CASE.split(), *own, *inputs) if name in likely),
    ]
    wanted = list(
        dict.fromkeys(
            [*([awaiting] if awaiting else ()), *(outline.facts if outline else ()), *named]
        )
    )
    is_leaving = (
        outline is not None
        and "tenant" in outline.sides
        and matter not in ("signing", "policy_loans")
    )
    has_next = (
        is_leaving
        and case.side in (None, "tenant")
        and any(h.role == "next" for h in utterance.homes)
    )
    known = {name: fact for name, fact in case.facts.items() if name in wanted}
    reading = utterance.read(
        wanted, known, awaiting, named_only=True, without_next_home=has_next, chances=chances
    )
    facts = {
        name: fact
        for name, fact in reading.facts.items()
        if _is_plainly_told(name, fact, utterance, known)
    }
    facts = {
        name: fact
        for name, fact in facts.items()
        if name in (awaiting, *reading.confirmed) or _is_well_named(name, reading, utterance)
    }
    if (deal := facts.get("deal")) and case.matters and awaiting != "deal":
        # "LH 매입은 어떻게 해요?" and "월세 내야 해요?" do not say what kind of deal this is.
        is_aside = is_a_lease and deal.value == "sale"
        if is_aside or utterance.is_the_question(deal):
            del facts["deal"]
    if outline and is_a_lease:
        needed = {awaiting, *outline.facts, *sums}
        facts = {
            name: fact
            for name, fact in facts.items()
            if name in needed or _is_of_this_lease(name, reading, utterance, is_leaving=is_leaving)
        }
    if "mortgage_amount" in facts and facts["mortgage_amount"].value:
        facts["has_mortgage"] = Fact(value=True, quote=facts["mortgage_amount"].quote)
    if matter in ("signing", "buying"):
        facts |= {
            name: _ahead(facts[name], situation.today)
            for name in _COMING
            if name in facts and not _ALREADY.match(utterance.text, reading.spans[name][1])
        }
    if (
        awaiting
        and awaiting not in facts
        and (value := answer_in(utterance, awaiting, whole.chances("act"))) is not None
    ):
        facts[awaiting] = Fact(value=value, quote=utterance.text[:20])
    homes = [_home(home, utterance) for home in utterance.homes if home.role == "owned" or has_next]
    doubtful = [
        fact
        for name, fact in reading.facts.items()
        if name not in facts and fact_types()[name].kind == "won"
    ]
    unplaced = (
        each for each in (*reading.unplaced, *doubtful) if not utterance.is_asked_about(each)
    )
    kind = kind_told(utterance, facts, case, whole)
    return Told(facts, tuple(homes), kind, awaiting in facts, tuple(unplaced), reading.confirmed)


def recording(
    told: Told, facts: Mapping[str, Fact], utterance: Utterance, case: Case, *, is_a_sum: bool
) -> tuple[c.Command, ...]:
    """The commands that put these facts in the case, or over it if they are only supposed.

    "6억에 사면 취득세는요?" states its price, since a sum has to start from something.
    """
    known, names = case.facts, list(facts)
    differing = [name for name in names if name in known and known[name].value != facts[name].value]
    conditional = [name for name in names if utterance.is_conditional(facts[name])]
    tried = [
        name for name in differing if name in conditional or utterance.is_asked_about(facts[name])
    ]
    if utterance.is_hypothetical or (is_a_sum and case.supposed and told.answers):
        supposed = names
    elif tried and (conditional or not utterance.corrects):
        supposed = names[min(map(names.index, [*tried, *conditional])) :]
    else:
        supposed = conditional if case.matters or not is_a_sum else []
    stated = {name: fact for name, fact in facts.items() if name not in supposed}
    commands: list[c.Command] = []
    # An input that only the what-if gave is still needed when another is corrected.
    lies_over = not known.keys().isdisjoint(case.supposed)
    if case.supposed and not (is_a_sum and (supposed or not differing or not lies_over)):
        commands.append(c.EndSupposing())
    if told.kind and told.kind != case.kind and not (case.kind and supposed):
        commands.append(c.Describe(kind=told.kind))
    if utterance.side not in (None, case.side) and (
        case.side is None or utterance.corrects or len(utterance.words) <= _A_BARE_CLAIM
    ):
        commands.append(c.Describe(side=utterance.side))
    commands += [c.AddHomes(homes=told.homes)] if told.homes else []
    commands += [c.KeepUnplaced(numbers=told.unplaced)] if told.unplaced else []
    commands += _refiled(stated, known)
    commands += [c.SetFacts(facts=stated)] if stated else []
    overlay = {name: facts[name] for name in supposed}
    return (*commands, *([c.SetFacts(facts=overlay, is_supposed=True)] if overlay else ()))


def facts_in_summary(text: str, case: Case, today: date) -> dict[str, Fact]:
    """What a user's own account of an earlier conversation states. Our answers in it are skipped."""
    own = Utterance(
        "\n".join(line for line in text.splitlines() if not line.startswith("답:")), today
    )
    wanted = dict.fromkeys(
        [*case.facts, *(name for name in _OF_ANY_CASE.split() if is_named_in(name, own.text))]
    )
    return own.read(list(wanted), case.facts, named_only=True).facts


def _refiled(stated: Mapping[str, Fact], known: Mapping[str, Fact]) -> list[c.Command]:
    """A sum that was given before the kind of deal was known may have been taken for the wrong one."""
    if "deal" not in stated or "deal" in known:
        return []
    misfiled, proper = (
        ("deposit", "price") if stated["deal"].value == "sale" else ("price", "deposit")
    )
    if misfiled not in known or proper in known or proper in stated:
        return []
    moved = known[misfiled].model_copy(update={"guess": None, "is_role_guessed": False})
    return [c.EraseFacts(names=(misfiled,)), c.SetFacts(facts={proper: moved})]


def _is_plainly_told(
    name: str, fact: Fact, utterance: Utterance, known: Mapping[str, Fact]
) -> bool:
    if fact.is_role_guessed:
        return False
    if fact_types()[name].kind not in ("yes_no", "choice"):
        return True
    if name in ("deal", "home_type"):
        # A jeonse tenant who speaks of 월세 has not changed their lease.
        return name not in known or utterance.corrects
    # "보증보험 들어야 하나요?" does not say that there is one.
    return not fact.guess and not utterance.is_the_question(fact)


def _is_well_named(name: str, reading: Reading, utterance: Utterance) -> bool:
    """A story is full of idle numbers, and one taken wrongly would turn the verdict."""
    if name in reading.loose and len(utterance.numbers) > _FEW_NUMBERS:
        return False
    cue, sentence = all_cues()[name], _sentence_of(name, reading, utterance)
    lists = (cue.beside, cue.in_a_story if len(utterance.sentences) > _FEW_SENTENCES else "")
    return all(any_of(listed).search(sentence) for listed in lists if listed)


def _is_of_this_lease(
    name: str, reading: Reading, utterance: Utterance, *, is_leaving: bool
) -> bool:
    """Between a tenant and a landlord 시세 is the going deposit, and a move to come is to elsewhere."""
    if name == "price":
        sentence = _sentence_of(name, reading, utterance)
        return "시세" not in sentence or _OF_A_SALE.search(sentence) is not None
    if name == "move_in_date" and is_leaving:
        return str(reading.facts[name].value) <= utterance.today.isoformat()
    return True


def _sentence_of(name: str, reading: Reading, utterance: Utterance) -> str:
    """By position, since a rent of "20" is also found in an earlier "2024년"."""
    start = reading.spans[name][0]
    holding = (each.text for each in utterance.sentences if each.start <= start < each.end)
    return next(holding, utterance.text).lower()


def _home(home: OtherHome, utterance: Utterance) -> Home:
    facts = dict([home.price]) if home.price else {}
    if home.role == "next":
        read = (
            utterance.part(home.start, home.end)
            .read(_OF_A_NEXT_HOME.split(), named_only=True)
            .facts
        )
        facts = read | {
            name: _ahead(read[name], utterance.today) for name in _COMING if name in read
        }
    quote = utterance.text[home.start : home.end][:60]
    return Home(
        role=home.role, owner=home.owner, is_counted=home.is_counted, quote=quote, facts=facts
    )


def _ahead(fact: Fact, today: date) -> Fact:
    day = date.fromisoformat(str(fact.value))
    if not fact.guess or day >= today - _RECENT:
        return fact
    day = add_months(day, 12)
    taken = spell_date(day) if fact.precision == "exact" else f"{day.year}년"
    return fact.model_copy(
        update={"value": day.isoformat(), "guess": f"‘{fact.quote}’은 {taken}로 보았습니다."}
    )
