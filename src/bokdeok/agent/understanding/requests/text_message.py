"""The skill `text_message`: a 문자 to the other party."""

import re
from collections.abc import Iterator, Mapping

from bokdeok.agent.dialogue.commands import RunTools
from bokdeok.agent.understanding.requests import moves
from bokdeok.agent.understanding.requests.evidence import changed, left_over
from bokdeok.agent.understanding.requests.request import Request
from bokdeok.agent.understanding.requests.whole_case import (
    move_on_the_case,
    premises,
    read_for,
    standing,
)
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact, Party, Property, fact_types
from bokdeok.core.intents import Intent
from bokdeok.documents.drafting.arrears import arrears_in
from bokdeok.documents.drafting.ending import is_in_arrears, is_renewed, wants_to_end
from bokdeok.matters.catalogue import matters
from bokdeok.tools.case.text_message import templates

SKILLS = ("text_message",)
INTENTS = (Intent.CONTRACT_CREATION,)

_TOOL = "text_message"
_WORDS_TO_SEND = "(?:보낼|전할) ?(?:말|문구|멘트)"
_MEDIUM = re.compile(f"문자|카톡|메[시세]지|(?<![가-힣])톡|{_WORDS_TO_SEND}")
_ASKS = re.compile(
    r"(?:문자|카톡|메[시세]지|톡)(?: ?(?:내용|문구|초안|예시|양식))?[을를도]? ?(?:좀 "
    r"|하나 )?(?:써|작성|만들|적어|부탁|뭐라고|어떻게 ?(?:써|보내))"
    r"|(?:문자|카톡|메[시세]지) ?(?:문구|초안|예시|양식)|뭐라고 ?(?:문자|카톡|메[시세]지)"
    f"|{_WORDS_TO_SEND}"
)
_TO_THE_TENANT = re.compile("(?:세입자|임차인)분?(?:에게|한테|께)")
_TO_THE_LANDLORD = re.compile("(?:집주인|임대인|건물주)분?(?:에게|한테|께)")
_RULED_OUT = re.compile(r".*(?:말고|아니[고라])")
_ENDINGS = ("refusal", "objection", "leaving_early", "ending_renewed", "leaving")
_RENEWS = re.compile("(?:갱신|연장|재계약)[을를]? ?(?:요[구청]|하고 ?싶|해 ?달)(?!권)")
_REFUSES = re.compile("거절")
_DOES_NOT_KNOW = re.compile("빈 ?칸|모르|몰라|기억.{0,3}안")
_VOCABULARY = re.compile(
    "|".join(
        [
            _MEDIUM.pattern,
            _DOES_NOT_KNOW.pattern,
            "[써쓰쓸]|작성|만들|적어|보[내낼]|문구|초안|예시|양식|내용|요[청구]|통[지보]|제안|집주인|임[대차]인|세입자|주소|만[기료]|월세|계약|상가|건물주",
            *(template.asked for template in templates().values()),
        ]
    )
)


def has_own_words(utterance: Utterance, situation: Situation) -> bool:
    return _ASKS.search(utterance.text) is not None


def requests(utterance: Utterance, situation: Situation) -> Iterator[Request]:
    text, report = utterance.text, moves.report_of(situation, *SKILLS)
    if not (report or _MEDIUM.search(text)):
        return
    reading = read_for(_TOOL, utterance, situation, report.missing if report else None)
    arrears = arrears_in(text, situation.today)
    of_arrears = {text[start:end] for start, end in arrears.spans}
    stated = {name: fact for name, fact in reading.facts.items() if fact.quote not in of_arrears}
    owed = {name: Fact(value=value) for name, value in arrears.facts.items()}
    side, before = _sender(utterance, situation), report.arguments if report else {}
    property_kind = premises(text, situation)
    named, is_in_doubt = _purpose_named(text, side, property_kind, situation)
    is_named = _ASKS.search(text) is not None
    gives_up = bool(report and report.missing and _DOES_NOT_KNOW.search(text))
    continues = bool(report and (stated or owed or named or gives_up))
    if not (continues or _MEDIUM.search(text)):
        return
    # A reply that only gives a fact may use the words of another message in passing.
    asks_anew = (named or is_in_doubt) and (_MEDIUM.search(text) or not stated)
    keeps_purpose = continues and not asks_anew
    kept = str(before["purpose"]) if keeps_purpose and "purpose" in before else None
    purpose = (
        kept or named or (None if is_in_doubt else _purpose_of_the_case(text, side, situation))
    )
    if purpose is None and not is_in_doubt and _has_its_own_wording(situation):
        return
    # A day is asked for once.
    has_asked = bool(continues and report and report.missing not in (None, "purpose"))
    own = {"purpose": purpose, "side": side, "property_kind": property_kind}
    move = _move(own, stated | owed, situation, asks_for_days=not has_asked)
    said = {**moves.values_of(stated | owed), **({"purpose": purpose} if named else {})}
    quotes = [fact.quote for fact in stated.values()]
    unused = len({*reading.unused} - of_arrears)
    yield Request(
        move.model_copy(update={"problems": tuple(reading.problems)}),
        stated | {name: fact for name, fact in owed.items() if name in fact_types()},
        is_certain=bool(report and moves.is_a_choice(utterance, report)),
        continues=continues,
        is_named=is_named,
        given=len(changed(said, before)),
        answers=gives_up or bool(report and report.missing in said),
        left_over=left_over(text, _VOCABULARY, quotes=quotes, unused=unused),
        is_incomplete=purpose is None,
    )


def corrected(move: RunTools, changes: Mapping[str, Fact], situation: Situation) -> RunTools:
    before, side = moves.main_call(move).arguments, situation.case.side
    own = {
        "purpose": before.get("purpose") or _purpose_of_the_case("", side, situation),
        "property_kind": premises("", situation) or before.get("property_kind"),
    }
    return _move(own, changes, situation, asks_for_days=True)


def _move(
    own: Mapping[str, object],
    stated: Mapping[str, Fact],
    situation: Situation,
    *,
    asks_for_days: bool,
) -> RunTools:
    owed = moves.sure_facts({**situation.facts, **stated}).get("arrears_amount")
    arguments = {**own, "rent_arrears": owed.value if owed else None}
    arguments |= {} if asks_for_days else {"vague_days": {}}
    return move_on_the_case(SKILLS[0], INTENTS[0], _TOOL, stated, situation, **arguments)


def _has_its_own_wording(situation: Situation) -> bool:
    """A matter whose point says what to write is better than a list of other people's messages."""
    matter = situation.case.matter
    return matter is not None and "wording" in matters()[matter].points


def _sender(utterance: Utterance, situation: Situation) -> Party | None:
    if _TO_THE_LANDLORD.search(utterance.text):
        return "tenant"
    if _TO_THE_TENANT.search(utterance.text):
        return "landlord"
    case = standing(situation)
    is_a_landlord_s = case.get("matter") == "landlord_renewal" or is_in_arrears(case)
    return situation.case.side or utterance.side or ("landlord" if is_a_landlord_s else None)


def _purpose_named(
    text: str, side: Party | None, property_kind: Property | None, situation: Situation
) -> tuple[str | None, bool]:
    """The message that the words ask for, and whether they leave it in doubt so that we must ask."""
    by_landlord, wanted = side == "landlord", _RULED_OUT.sub("", text)
    for name, each in (*templates().items(), *templates(property_kind).items()):
        if each.title in wanted:
            return name, False
    named = [
        name
        for name, each in templates().items()
        if each.by_landlord == by_landlord and re.search(each.asked, wanted)
    ]
    if wants_to_end(wanted, standing(situation), by_landlord=by_landlord):
        # Whoever is leaving does not ask for renewal by speaking of it.
        fitting = [name for name in named if name != "renewal" or _RENEWS.search(wanted)]
    elif "ending_renewed" in named and not _RENEWS.search(wanted):
        # Once the lease is renewed, a request for renewal would only spend the right.
        fitting = [name for name in named if name not in (*_ENDINGS, "renewal")]
    else:
        # To refuse is not to offer new terms.
        ruled_out = (*_ENDINGS, "offer") if _REFUSES.search(wanted) else _ENDINGS
        fitting = [name for name in named if name not in ruled_out]
    return _as_the_case_stands(next(iter(fitting), None), situation), bool(named and not fitting)


def _purpose_of_the_case(text: str, side: Party | None, situation: Situation) -> str | None:
    matter, by_landlord = situation.case.matter, side == "landlord"
    case = standing(situation)
    ends = wants_to_end(text, case, by_landlord=by_landlord)
    if ends and not by_landlord and matter in ("tenant_renewal", "shop_renewal"):
        return _as_the_case_stands("leaving", situation)
    if by_landlord and not matter and is_in_arrears(case):
        return "arrears"
    if ends and by_landlord and matter in ("landlord_renewal", "shop_renewal"):
        # A home's refusal states that the landlord will move in, which only they can say.
        is_true = matter == "shop_renewal" or case.get("landlord_renewal_wish") == "move_in"
        return "refusal" if is_true else None
    usual = (
        name
        for name, each in templates().items()
        if each.by_landlord == by_landlord and matter in each.matters
        if ends or name not in _ENDINGS
    )
    return _as_the_case_stands(next(usual, None), situation)


def _as_the_case_stands(purpose: str | None, situation: Situation) -> str | None:
    """The same words ask for another message once the money is paid or the lease renewed."""
    matter, case = situation.case.matter, standing(situation)
    if purpose in ("earnest", "earnest_return") and matter == "earnest_money":
        is_agreed = case.get("earnest_money_promise") == "forfeit" or case.get(
            "earnest_money_signed"
        )
        is_double = is_agreed and case.get("earnest_money_quitter") == "other"
        return "earnest_double" if is_double else "earnest_return"
    if purpose == "demand" and matter == "deductions":
        return "deduction"
    if purpose == "leaving" and (matter == "leaving_early" or case.get("shop_renewal_silent")):
        purpose = "leaving_early"
    return "ending_renewed" if purpose == "leaving_early" and is_renewed(case) else purpose
