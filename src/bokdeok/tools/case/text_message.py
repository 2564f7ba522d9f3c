"""A text message to the other party, filled in from the case."""

import re
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from bokdeok.core.case import Party, Property
from bokdeok.core.datafiles import read_yaml
from bokdeok.core.errors import NoRuleError
from bokdeok.core.intents import Intent
from bokdeok.documents.drafting.limits import REGISTERED_REFUSAL, no_shop_form
from bokdeok.documents.drafting.premises import SHOP_HELP
from bokdeok.korean.fact_wording import spell_fact
from bokdeok.korean.spelling import spell_date, spell_number, spell_won
from bokdeok.law.guide.wording import fill
from bokdeok.rules.lease.renewal import renewal_window
from bokdeok.rules.lease.shop import converted, is_within_ceiling, shop_window
from bokdeok.tools.base import Resources, Tool
from bokdeok.tools.calculator import check_believable
from bokdeok.tools.case.facts import PropertyFacts, cited
from bokdeok.tools.report import Report
from bokdeok.tools.worksheet import NeedsInputError, Worksheet

Purpose = Literal[
    "earnest_return",
    "earnest_double",
    "earnest",
    "repairs",
    "arrears",
    "refusal",
    "offer",
    "objection",
    "leaving_early",
    "ending_renewed",
    "leaving",
    "renewal",
    "demand",
    "deduction",
]
LEAVE_BLANK = "빈칸으로 두고 써 줘"
_MOST_CHOICES = 5
# What each side asks for most, the commonest first.
_USUAL: dict[Party | None, tuple[Purpose, ...]] = {
    "tenant": ("renewal", "leaving", "demand", "repairs", "leaving_early"),
    "landlord": ("arrears", "offer", "refusal"),
    "buyer": ("earnest", "earnest_return"),
    None: ("demand", "repairs", "renewal", "leaving", "arrears"),
}
_BLANK = "____"
_EARNEST = ("earnest_money", "earnest_money_provisional")
_DEFECTS = {
    "leak": "누수",
    "mould": "곰팡이",
    "equipment": "설비 고장",
    "frozen": "동파",
    "pests": "해충",
}
_PLACEHOLDER = re.compile(r"<(\w+)>")
_KEEP_THE_REPLY = "통지는 상대방에게 도달해야 효력이 있습니다. 답장을 받아 보관하고, 답이 없으면 내용증명을 보내세요."


class Template(BaseModel):
    model_config = ConfigDict(extra="forbid")

    title: str
    asked: str
    text: str
    basis: list[str]
    next: str
    steps: list[str] = []
    by_landlord: bool = False
    # The cases in which it is the message meant, when none is named.
    matters: list[str] = []
    has_a_window: bool = False
    # For a shop: a last sentence that is true only within the 환산보증금 ceiling.
    within_ceiling: str = ""


class MessageFacts(PropertyFacts):
    purpose: Purpose | None = Field(
        None,
        description="가계약금 조건과 반환, 배액 상환, 수리, 밀린 월세, 갱신 거절, 조건 제안, "
        "임대인 변경 이의, 중도 퇴거, 갱신 후 해지, 만기 퇴거, 갱신 요구, 보증금 반환, 공제 이의",
    )
    address: str | None = Field(None, max_length=200)
    price: int | None = None
    new_deposit: int | None = None
    new_rent: int | None = None
    raise_rate: Decimal | None = None
    rent_arrears: int | None = Field(None, ge=0, le=10**12, description="밀린 월세(원)")
    place: str | None = Field(None, max_length=100)
    earnest_money: int | None = None
    earnest_money_provisional: int | None = None
    repairs_defect: str | None = Field(None, max_length=20)


@cache
def templates(property_kind: Property | None = None) -> Mapping[str, Template]:
    """Those that are right for this kind of property."""
    found = {}
    for purpose, fields in read_yaml(Path(__file__).with_name("messages.yaml")).items():
        # A shop has only those that were worded for it.
        variants = {"shop": None} | fields.get("variants", {})
        if (changes := variants.get(property_kind, {})) is not None:
            own = {name: value for name, value in fields.items() if name != "variants"}
            found[purpose] = Template.model_validate(own | changes)
    return found


def run(facts: MessageFacts, resources: Resources) -> Report:
    if facts.purpose is None:
        question, choices = "어떤 문자가 필요하신가요?", _choices(facts)
        return Report(outcome="needs_input", missing="purpose", question=question, choices=choices)
    # After its term, a shop's lease is ended only as a renewed one is.
    is_over = facts.premises == "shop" and facts.lease_end and facts.lease_end < facts.as_of
    purpose = "ending_renewed" if is_over and facts.purpose == "leaving" else facts.purpose
    if (template := templates(facts.premises).get(purpose)) is None:
        if facts.premises != "shop":
            return Report(outcome="unavailable", message=REGISTERED_REFUSAL)
        lack = no_shop_form(templates()[purpose].title)
        return Report(outcome="unavailable", message=lack, steps=[SHOP_HELP])
    sheet = Worksheet(resources.parameters.rulebook(facts.as_of))
    if vague := facts.day_to_ask(_PLACEHOLDER.findall(template.text)):
        name, question = vague
        return Report(outcome="needs_input", missing=name, question=question, choices=[LEAVE_BLANK])
    try:
        check_believable(facts, sheet)
        steps = [fill(step, sheet.rules) for step in template.steps] + _timing(
            template, facts, sheet
        )
    except NeedsInputError as need:
        return Report(outcome="needs_input", missing=need.fact, question=str(need))
    except NoRuleError as error:
        return Report(outcome="unavailable", message=str(error))
    text = _PLACEHOLDER.sub(lambda name: _spelt(name[1], facts, sheet), template.text)
    if template.within_ceiling and _is_within_ceiling(facts, sheet):
        text = f"{text} {template.within_ceiling}"
    blanks = " 밑줄 친 곳은 채워서 보내세요." if _BLANK in text else ""
    return Report(
        outcome="found",
        message=f"{template.title}입니다. 그대로 복사해 쓰실 수 있습니다.{blanks}",
        lists={"보낼 문자": [text]},
        steps=[*steps, _KEEP_THE_REPLY],
        inputs=list(sheet.inputs.values()),
        citations=cited(template.basis, facts.as_of, resources),
        suggestions=[template.next, "내 일정 보여 줘"],
        is_estimate=True,
    )


def _choices(facts: MessageFacts) -> list[str]:
    ours, by_landlord = templates(facts.premises), facts.side == "landlord"
    of_the_matter = (
        name
        for name, each in ours.items()
        if facts.matter in each.matters and each.by_landlord == by_landlord
    )
    purposes = dict.fromkeys([*of_the_matter, *_USUAL.get(facts.side, _USUAL[None])])
    return [f"{ours[name].title} 써 줘" for name in purposes if name in ours][:_MOST_CHOICES]


def _is_within_ceiling(facts: MessageFacts, sheet: Worksheet) -> bool | None:
    amount = converted(facts.deposit, facts.rent, sheet.rules)
    return is_within_ceiling(amount, facts.address or facts.place or "", sheet.rules)


def _timing(template: Template, facts: MessageFacts, sheet: Worksheet) -> list[str]:
    if not (template.has_a_window and facts.lease_end):
        return []
    window_of = shop_window if facts.premises == "shop" else renewal_window
    window = window_of(facts.lease_end, sheet.rules)
    if facts.as_of > window.safe_deadline:
        return [
            f"안전한 통지 기한({spell_date(window.safe_deadline)})이 지나, 이 문자만으로는 효력이 없을 수 있습니다."
        ]
    return [
        f"{spell_date(window.opens)} 뒤부터 {spell_date(window.safe_deadline)}까지 도달하게 보내세요."
    ]


def _spelt(name: str, facts: MessageFacts, sheet: Worksheet) -> str:
    def amounts(**labels: str) -> str:
        given = ((label, sheet.given(fact, getattr(facts, fact))) for fact, label in labels.items())
        return ", ".join(f"{label} {spell_won(won)}" for label, won in given if won)

    if name == "sum":
        is_a_sale = facts.matter == "buying" or facts.deal == "sale"
        return (
            amounts(price="매매가") if is_a_sale else amounts(deposit="보증금", rent="월세")
        ) or _BLANK
    if name in ("earnest_paid", "earnest_doubled"):
        paid = [getattr(facts, each) for each in _EARNEST if getattr(facts, each)]
        # With both known, only the writer can say how much of the 계약금 has been paid.
        return (
            spell_won(paid[0] * (2 if name == "earnest_doubled" else 1))
            if len(paid) == 1
            else f"{_BLANK}원"
        )
    if name == "defect":
        return _DEFECTS.get(facts.repairs_defect or "", _BLANK)
    if name == "rent_arrears":
        return spell_won(facts.rent_arrears) if facts.rent_arrears else _BLANK
    if name == "new_terms":
        if rate := sheet.given("raise_rate", facts.raise_rate):
            return f"{spell_number(rate)}% 올리는 것으로"
        return f"{amounts(new_deposit='보증금', new_rent='월세') or _BLANK}으로"
    value = sheet.given(name, getattr(facts, name))
    if value is None:
        return _BLANK
    return spell_date(value) if isinstance(value, date) else spell_fact(name, value)


TOOL: Tool[MessageFacts, Report] = Tool(
    name="text_message",
    team="document",
    task="보낼 문자 쓰기",
    description="가계약금 반환 조건, 수리, 갱신 요구·제안·거절, 만기 퇴거, 보증금 반환을 알리는 문자를 씁니다.",
    arguments=MessageFacts,
    result=Report,
    run=run,
    intents=(Intent.CONTRACT_CREATION,),
)
