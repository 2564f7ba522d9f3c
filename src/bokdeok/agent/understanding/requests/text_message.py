"""The skill `text_message`: a 문자 to the other party."""

import re
from collections.abc import Iterator, Mapping

from bokdeok.agent.dialogue.commands import RunTools
from bokdeok.agent.understanding.requests import moves
from bokdeok.agent.understanding.requests.evidence import changed, left_over
from bokdeok.agent.understanding.requests.request import Request
from bokdeok.agent.understanding.requests.whole_case import move_on_the_case, read_for
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact, fact_types
from bokdeok.core.intents import Intent
from bokdeok.documents.drafting.arrears import arrears_in
from bokdeok.tools.case.text_message import templates

SKILLS = ("text_message",)
INTENTS = (Intent.CONTRACT_CREATION,)

_TOOL = "text_message"
_MEDIUM = re.compile("문자|카톡|메[시세]지|(?<![가-힣])톡")
_ASKS = re.compile(
    r"(?:문자|카톡|메[시세]지|톡)(?: ?(?:내용|문구|초안|예시|양식))?[을를도]? ?(?:좀 "
    r"|하나 )?(?:써|작성|만들|적어|부탁|뭐라고|어떻게 ?(?:써|보내))"
    r"|(?:문자|카톡|메[시세]지) ?(?:문구|초안|예시|양식)|뭐라고 ?(?:문자|카톡|메[시세]지)"
)
_TO_THE_TENANT = re.compile("(?:세입자|임차인)분?(?:에게|한테|께)")
_TO_THE_LANDLORD = re.compile("(?:집주인|임대인)분?(?:에게|한테|께)")
_RULED_OUT = re.compile(r".*(?:말고|아니[고라])")
_DOES_NOT_KNOW = re.compile("빈 ?칸|모르|몰라|기억.{0,3}안")
_VOCABULARY = re.compile(
    "|".join(
        [
            _MEDIUM.pattern,
            _DOES_NOT_KNOW.pattern,
            "[써쓰쓸]|작성|만들|적어|보[내낼]|문구|초안|예시|양식|내용|요[청구]|통[지보]|제안|집주인|임[대차]인|세입자|주소|만[기료]|월세|계약",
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
    named, before = _purpose_named(text, situation), report.arguments if report else {}
    is_named = _ASKS.search(text) is not None
    gives_up = bool(report and report.missing and _DOES_NOT_KNOW.search(text))
    continues = bool(report and (stated or owed or named or gives_up))
    if not (continues or _MEDIUM.search(text)):
        return
    # A reply that only gives a fact may use the words of another message in passing.
    keeps_purpose = continues and not (named and (_MEDIUM.search(text) or not stated))
    kept = str(before["purpose"]) if keeps_purpose and "purpose" in before else None
    purpose = kept or named or _purpose_of_the_case(text, situation)
    # A day is asked for once.
    has_asked = bool(continues and report and report.missing not in (None, "purpose"))
    move = _move(purpose, stated | owed, situation, asks_for_days=not has_asked)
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
    purpose = moves.main_call(move).arguments.get("purpose") or _purpose_of_the_case("", situation)
    return _move(str(purpose) if purpose else None, changes, situation, asks_for_days=True)


def _move(
    purpose: str | None, stated: Mapping[str, Fact], situation: Situation, *, asks_for_days: bool
) -> RunTools:
    owed = moves.sure_facts({**situation.facts, **stated}).get("arrears_amount")
    own: dict[str, object] = {"purpose": purpose, "rent_arrears": owed.value if owed else None}
    own |= {} if asks_for_days else {"vague_days": {}}
    return move_on_the_case(SKILLS[0], INTENTS[0], _TOOL, stated, situation, **own)


def _is_by_the_landlord(text: str, situation: Situation) -> bool:
    if _TO_THE_TENANT.search(text) or _TO_THE_LANDLORD.search(text):
        return not _TO_THE_LANDLORD.search(text)
    case = situation.case
    return case.side == "landlord" if case.side else case.matter in ("landlord_renewal", "arrears")


def _purpose_named(text: str, situation: Situation) -> str | None:
    by_landlord, wanted = _is_by_the_landlord(text, situation), _RULED_OUT.sub("", text)
    titled = (name for name, each in templates().items() if each.title in wanted)
    named = (
        name
        for name, each in templates().items()
        if each.by_landlord == by_landlord and re.search(each.asked, wanted)
    )
    purpose = next(titled, None)
    return purpose or _as_the_case_stands(next(named, None), situation)


def _purpose_of_the_case(text: str, situation: Situation) -> str | None:
    case, by_landlord = situation.case, _is_by_the_landlord(text, situation)
    if case.matter == "tenant_renewal" and (told := case.facts.get("gave_notice")) and told.value:
        return "leaving"
    usual = (
        name
        for name, each in templates().items()
        if each.by_landlord == by_landlord and case.matter in each.matters
    )
    return _as_the_case_stands(next(usual, None), situation)


def _as_the_case_stands(purpose: str | None, situation: Situation) -> str | None:
    """The same words ask for another message once the money is paid or the lease renewed."""
    matter, stage = situation.case.matter, situation.facts.get("lease_stage")
    if purpose == "earnest" and matter == "earnest_money":
        return "earnest_return"
    if purpose == "leaving" and matter == "leaving_early":
        purpose = "leaving_early"
    is_renewed = stage is not None and stage.value in ("silent", "by_right")
    return "ending_renewed" if purpose == "leaving_early" and is_renewed else purpose
