"""A tool's flat arguments, derived from the things of a case."""

from collections.abc import Mapping
from datetime import date

from bokdeok.agent.dialogue.commands import Calculate
from bokdeok.agent.dialogue.state import Case, Consultation
from bokdeok.agent.dialogue.things import Home, is_of_the_household
from bokdeok.core.case import Fact, Party, Value
from bokdeok.core.errors import NoRuleError
from bokdeok.korean.spelling import spell_won
from bokdeok.matters.catalogue import matters
from bokdeok.rules.costs.acquisition_tax import cheap_home_limit
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.base import AnyTool
from bokdeok.tools.case.matter_advice import MatterQuestion

_SUMS = ("deposit", "rent", "price")
# Of a result, by calculator: the fact that each figure is to the calculators that follow.
FIGURES_AS_FACTS = {
    "affordable_price": {"max_price": "price", "max_loan": "loan_amount"},
    "mortgage_limit": {"max_loan": "loan_amount"},
    "policy_match": {"max_loan": "loan_amount", "estimated_rate": "loan_rate"},
}
# What one loan calculation assumed, the next must assume too, or their figures would disagree.
SHARED_ASSUMPTIONS = ("loan_rate", "loan_term", "repayment")
# The calculators know these by their flags, and refuse to tax them as a purchase.
_NOT_BOUGHT = {
    "inheritance": "inherited",
    "gift": "gifted",
    "share": "gifted",
    "burdened": "gifted",
}
# A matter's own fact, and the calculators' name for it, with their names for its values.
_KNOWN_AS: dict[str, tuple[str, dict[Value, Value]]] = {
    "leaving_early_term": ("lease_stage", {"first": "first_term"}),
    "leaving_early_told_on": ("notice_date", {}),
}
_REPAID = ("deposit_return_repaid", "cannot_repay_repaid")
# Their sum means another thing under another kind of deal.
_OF_ONE_DEAL = ("brokerage_fee", "stamp_tax", "policy_match", "lease_report")
# Their main home is one that the user already owns, so it may be among those listed.
_OF_AN_OWNED_HOME = ("capital_gains_tax", "holding_tax", "property_tax")


def working_facts(case: Case, turn: int) -> dict[str, Fact]:
    """The case's facts under any what-if, each with its origin as of this turn."""
    facts = case.facts | case.supposed
    earlier = {"origin": "earlier_turn"}
    return {
        name: fact.model_copy(update=earlier)
        if fact.origin == "message" and fact.turn < turn
        else fact
        for name, fact in facts.items()
    }


def _under_the_deal(known: Mapping[str, Fact], stated: Mapping[str, Fact]) -> dict[str, Fact]:
    """A jeonse deposit is no wolse deposit, though "그럼 매매면?" does mean the same sum."""
    old, new = (str(facts["deal"].value) if "deal" in facts else None for facts in (known, stated))
    if None in (old, new) or new == old:
        return dict(known)
    kept = {name: fact for name, fact in known.items() if name not in _SUMS}
    same_sum = {("jeonse", "sale"): ("deposit", "price"), ("sale", "jeonse"): ("price", "deposit")}
    source, target = same_sum.get((str(old), str(new)), ("", ""))
    if source in known:
        guess = "앞에서 말씀하신 금액이 그대로라고 보았습니다."
        kept[target] = known[source].model_copy(update={"origin": "assumption", "guess": guess})
    return kept


def facts_for(
    move: Calculate, tool: AnyTool, case: Case, turn: int, rules: Rulebook
) -> dict[str, Fact]:
    facts = working_facts(case, turn)
    if move.home == "next":
        household = {name: fact for name, fact in facts.items() if is_of_the_household(name)}
        facts = household | next((h.facts for h in case.homes if h.role == "next"), {})
    if tool.name in _OF_ONE_DEAL:
        trying = {name: facts[name] for name in case.supposed if name in facts}
        stated = {
            name: facts.get(name, fact) if name not in trying else fact
            for name, fact in case.facts.items()
        }
        facts = _under_the_deal(stated, trying) | trying if trying else facts
        facts = _under_the_deal(facts, move.own)
    facts |= move.own
    for own, (name, values) in _KNOWN_AS.items():
        if fact := facts.get(own):
            value = values.get(fact.value, fact.value)
            facts.setdefault(name, fact.model_copy(update={"value": value}))
    repaid = next((facts[name] for name in _REPAID if name in facts), None)
    if (
        repaid
        and "deposit" in facts
        and (left := int(facts["deposit"].value) - int(repaid.value)) > 0
    ):
        guess = f"이미 오간 {spell_won(int(repaid.value))}을 뺀 금액으로 계산했습니다."
        facts.setdefault("unpaid_deposit", Fact(value=left, origin="earlier_turn", guess=guess))
    if case.side in ("buyer", "seller") and move.home != "next":
        facts.setdefault("deal", Fact(value="sale", origin="earlier_turn"))
    if case.kind == "shop":
        facts.setdefault("home_type", Fact(value="non_housing", origin="earlier_turn"))
    if (way := facts.get("family_transfer_way")) and (flag := _NOT_BOUGHT.get(str(way.value))):
        facts[flag] = way.model_copy(update={"value": True})
    facts = _results_for(tool, case) | facts | _of_owned_homes(tool, case, facts, rules)
    return {name: fact for name, fact in facts.items() if name in tool.fact_names}


def matter_question(
    matter: str, side: Party, case: Case, turn: int, today: date, points: list[str]
) -> MatterQuestion:
    """No verdict rests on a number whose role was guessed: the matter asks for it instead."""
    outline = matters()[matter].outline
    facts = working_facts(case, turn)
    facts |= _homes_owned(facts, owned_homes(case), is_main_listed=side == "seller")
    if side == "seller" and "balance_date" in facts:
        facts.setdefault("sale_date", facts["balance_date"])
    if doubtful_home(case):
        facts.pop("homes_owned", None)
    return MatterQuestion(
        as_of=today,
        matter=matter,
        side=side,
        kind=case.kind if case.kind in outline.kinds else outline.kinds[0],
        facts={n: f for n, f in facts.items() if n in outline.facts and not f.is_role_guessed},
        unknown=case.unknown,
        not_yet=case.not_yet,
        points=points,
    )


def side_in(matter: str, state: Consultation) -> Party:
    """The case's side; until that is known, the side that we last answered for."""
    sides = matters()[matter].outline.sides
    answered = (getattr(move, "side", None) for move in (*state.said.moves, *state.case.goals))
    return next((side for side in (state.case.side, *answered) if side in sides), sides[0])


def owned_homes(case: Case) -> list[Home]:
    """Those that no later statement of how many the household owns has replaced."""
    stated = (case.facts | case.supposed).get("homes_owned")
    return [h for h in case.homes if h.role == "owned" and not (stated and stated.turn > h.turn)]


def doubtful_home(case: Case) -> Home | None:
    """A relative's home that may or may not be in the household's count."""
    stated = case.facts.get("homes_owned")
    others = (home for home in owned_homes(case) if home.owner != "self")
    # "2주택이에요. 아내도 한 채 있고요" may be two homes or three.
    may_be_included = bool(stated and stated.value)
    return next(
        (h for h in others if h.is_counted is None or (h.is_counted and may_be_included)), None
    )


def _results_for(tool: AnyTool, case: Case) -> dict[str, Fact]:
    """A calculator is never given a result that it works out itself."""
    own = FIGURES_AS_FACTS.get(tool.name, {}).values()
    return {
        name: fact
        for source, outcome in case.outcomes.items()
        for name, fact in outcome.facts.items()
        if source != tool.name and name not in own
    }


def _of_owned_homes(
    tool: AnyTool, case: Case, facts: Mapping[str, Fact], rules: Rulebook
) -> dict[str, Fact]:
    homes = owned_homes(case)
    derived = _homes_owned(facts, homes, is_main_listed=tool.name in _OF_AN_OWNED_HOME)
    own = [home for home in case.homes if home.role == "owned" and home.owner == "self"]
    prices = [home.facts["official_price"] for home in own if "official_price" in home.facts]
    if tool.name == "holding_tax" and prices and len(prices) == len(own):
        total = sum(int(price.value) for price in prices)
        quote = " + ".join(price.quote for price in prices)
        if "official_price" not in facts or facts["official_price"].turn < prices[0].turn:
            derived["official_price"] = Fact(value=total, quote=quote)
    count = derived.get("homes_owned") or facts.get("homes_owned")
    if tool.name == "acquisition_tax" and count and (cheap := _cheap_homes(homes, rules)):
        guess = (
            f"공시가격 {', '.join(map(spell_won, cheap))}인 집은 주택 수에서 뺐습니다"
            "(지방세법 시행령 제28조의4). 재개발·재건축 정비구역 안의 집이면 빠지지 않습니다."
        )
        derived["homes_owned"] = Fact(value=max(0, int(count.value) - len(cheap)), guess=guess)
    return derived


def _homes_owned(
    facts: Mapping[str, Fact], homes: list[Home], *, is_main_listed: bool
) -> dict[str, Fact]:
    """The household's homes besides the main one."""
    counted = [home for home in homes if home.is_counted]
    if not counted:
        return {}
    own = sum(home.owner == "self" for home in counted)
    is_one_of_them = is_main_listed and own > 0 and "price" not in facts
    stated = int(facts["homes_owned"].value) if "homes_owned" in facts else 0
    total = max(stated, own - is_one_of_them) + len(counted) - own
    owners = {"spouse": "배우자", "family": "함께 사는 가족"}
    theirs = ", ".join(
        dict.fromkeys(owners[home.owner] for home in counted if home.owner in owners)
    )
    guess = (
        f"집은 명의가 달라도 한 세대의 것을 모두 세므로, {theirs}의 집도 주택 수에 넣었습니다."
        if theirs
        else None
    )
    return {"homes_owned": Fact(value=total, guess=guess)}


def _cheap_homes(homes: list[Home], rules: Rulebook) -> list[int]:
    """The official prices that are too low to count anywhere in the country."""
    try:
        limit = cheap_home_limit(rules, capital_area=True)
    except NoRuleError:
        return []
    prices = (int(h.facts["official_price"].value) for h in homes if "official_price" in h.facts)
    return [price for price in prices if price <= limit]
