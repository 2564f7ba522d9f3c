"""Which document a message asks for."""

import re
from collections.abc import Mapping
from typing import Literal

from bokdeok.core.case import Value
from bokdeok.documents.drafting.draft import DraftKind
from bokdeok.documents.drafting.ending import is_in_arrears, wants_to_end
from bokdeok.documents.drafting.forms import forms

_LETTER = re.compile(
    "내용 ?증명|통[지보고][서문]|요[청구][서문]|청구서|공문|독촉장|최고[서장]|문자|편지|서면"
)
_CONTRACT = re.compile(r"계약서|계약 ?(?:초안|문서|양식)")
_SUMMARY = re.compile(
    r"(?:사건|상황|사정|사례|경위|상담).{0,12}(?:요약|한 ?장)|사건.{0,6}정리"
    r"|(?:구조 ?공단|변호사|법률 ?상담|법률 ?구조).{0,24}(?:요약|정리|가져갈|들고 ?갈)"
)
_REGISTRATION = re.compile(
    r"임차권 ?등기(?: ?명령)? ?(?:신청 ?(?:서|이유|내용|취지)|서류|(?:신청 )?(?:좀 )?(?:작성|써))"
)
_NOT_OURS = re.compile(
    r"토지 ?(?:매매|임대)|증여|전대차|전세권 ?설정 ?계약|분양권|가계약서|근로|고용|용역|차용|자동차|중고차|동업"
    r"|위임장|영수증|합의(?: ?해지)?서|각서|확인서|동의서|(?<![가-힣])소장"
    r"|고소장|답변서|별지|(?:지급 ?명령|배당 ?요구|조정|가압류|피해자 ?\S*) ?신청"
)
_BUSINESS_PREMISES = re.compile("상가|사무실|점포")
_OTHER_DISPUTES = re.compile(
    "권리금|매도인|중개|복비|장기 ?수선|관리비|손해 ?배상|배액|계약금|감액|인상|층간|소음|침입|[윗아][랫 ]?집|해제"
)
_TENANT_SPEAKS = re.compile(
    "(?:집주인|임대인|건물주)(?:에게|한테|께|이|가|분)|나[가갈]|이사|퇴[거실]"
)
_LANDLORD_SPEAKS = re.compile(
    "(?:세입자|임차인)분?(?:에게|한테|께|[이가] )|(?:집주인|임대인|건물주)(?:입니다|인데|이에요|용)|실거주|들어[와가] ?살"
)
_ENDS_AT_EXPIRY = re.compile(
    r"(?:갱신|연장|재계약)(?: ?요구)?[은는이을를]? ?(?:거절|거부|불가|어렵|안 ?[하할한해]|하지 ?않|못 ?[하해한])"
)
_ASKS_FOR_RENEWAL = re.compile(
    r"갱신 ?(?:요[구청]|청구)|계갱권|(?:갱신|연장)(?:을|하고)? ?(?:요[구청]|싶|하겠|원[해합])"
)
_ENDS = re.compile(
    r"해지|종료|퇴[거실]|끝[내낸낼]|내보[내낸낼]|나[간가](?:다|겠|려)|(?:월세|차임).{0,10}(?:연체|밀[린려렸리림]|미납)"
)
_UNPAID = re.compile(
    r"(?:보증금|전세금|전세 ?돈|돈).{0,24}(?:반환|돌려|[안못] ?(?:줘|주|준|줍|받)|달라)|미반환|반환 ?(?:청구|요[구청]|내용)"
)
_REPAIRS = re.compile("수리|수선|고[쳐장]|누수|하자|곰팡이|보일러|물이 ?새")
_ARREARS = re.compile("연체|밀[린려렸리림]|미납|(?:월세|차임).{0,10}(?:안|못) ?[내냈냅줘주받]")
_TERMS = re.compile("특약|조항|문구|문안")
_WHOLE_DOCUMENT = re.compile("계약서(?!에 ?(?:넣을|쓸|적을|들어갈))|각서|합의서|신청서")
_TENANT_S_LETTERS: dict[Value, DraftKind] = {
    "deposit_return": "deposit_return",
    "repairs": "repair_request",
    "tenant_renewal": "renewal_request",
    "shop_renewal": "renewal_request",
}
_OF_STAYING_OR_LEAVING = ("tenant_renewal", "shop_renewal", "home_sold", "leaving_early")
_RENEWS = re.compile(r"갱신|재계약|연장|증액|변경 ?계약|년 더")
_WRITE = re.compile(
    r"(?<!안 )(?<!못 )(?<![안못])(?:(?:써|작성해|만들어|뽑아|짜|정리해|요약해|적어) ?(?:줘요?"
    r"|죠|주세요|주라|주십시오|봐|[줄주]실?래요?|주시겠어요|[줄주]실? ?수 ?있[가-힣]{1,3})"
    r"|(?:작성|초안)[을이]? ?(?:좀 )?(?:부탁[가-힣]*|도와 ?[줘주][가-힣]*|필요[해합][가-힣]*|요청))(?![가-힣])"
)
_ASKS_BESIDES = re.compile(
    r"검토|어떻게|방법|[는쓸] ?법|얼마|계산|알려 ?[줘주]|설명|[되하있]나요|[인한]가요|까요|제 ?\d+ ?조 ?\("
)


def kind_asked(text: str, facts: Mapping[str, Value]) -> DraftKind | None:
    """None if it is not said, or is none of ours."""
    if _REGISTRATION.search(text):
        return "lease_registration"
    if _SUMMARY.search(text) and not _LETTER.search(text[-12:]):
        return "case_summary"
    if is_another_document(text):
        return None
    if asks_for_a_letter(text):
        return _letter(text, facts)
    if "임차권" in text and "특약" not in text:
        return "lease_registration"
    return (
        contract_kind(text, facts)
        if _CONTRACT.search(text)
        else _letter(text, {"side": facts.get("side", "")})
    )


def contract_kind(text: str, facts: Mapping[str, Value]) -> DraftKind | None:
    named: tuple[tuple[DraftKind, str], ...] = (
        ("renewal", rf"(?:{_RENEWS.pattern})(?! ?(?:요구권? ?)?(?:포기|특약|조항))"),
        ("sale", "매매 ?계약|매[도수]인"),
        (
            "wolse",
            r"월세 ?(?:임대차 ?)?계약|반전세|월세.?.?\d|\d ?/ ?\d\d(?![\d/])(?<!\D\d/\d\d)(?<!\D\d\d/\d\d)",
        ),
        ("jeonse", "전세(?! ?사기| ?[끼안])"),
        ("sale", "매매"),
        ("wolse", "월세"),
    )
    if kind := next((kind for kind, words in named if re.search(words, text)), None):
        return kind
    deals: dict[Value, DraftKind] = {"jeonse": "jeonse", "wolse": "wolse", "sale": "sale"}
    if kind := deals.get(facts.get("deal", "")):
        return "renewal" if kind != "sale" and {"new_deposit", "new_rent"} & facts.keys() else kind
    return "wolse" if facts.get("rent") else "jeonse" if "보증금" in text else None


def kind_named(reply: str) -> DraftKind | None:
    """In a reply to our question of which."""
    compact = "".join(reply.split())
    for kind, form in forms().items():
        if form.name.replace(" ", "") in compact:
            return kind
    return None


def asks_for_a_letter(text: str) -> bool:
    """Of a letter and a contract, the one named last is the one to be written."""
    letter, contract = (
        max((match.start() for match in words.finditer(text)), default=-1)
        for words in (_LETTER, _CONTRACT)
    )
    return letter > contract or (
        letter >= 0 and "내용증명" in text.replace(" ", "") and "특약" not in text
    )


def is_another_document(text: str) -> bool:
    is_for_business = _BUSINESS_PREMISES.search(text) and not asks_for_a_letter(text)
    return bool(is_for_business or _NOT_OURS.search(text)) and not re.search(
        "내용 ?증명|특약.{0,12}계약서", text
    )


def is_plain_request(text: str) -> bool:
    """It asks us to write one of our documents, and asks nothing else."""
    names_one = any(words.search(text) for words in (_CONTRACT, _SUMMARY, _REGISTRATION))
    names_one |= (
        re.search("내용 ?증명|(?:해지|갱신|거절|수리).{0,6}(?:통[지보]|요[청구])서", text)
        is not None
    )
    if re.search("계약서.{0,10}(?:요약|정리)", text) or _NOT_OURS.search(text):
        return False
    return names_one and _WRITE.search(text) is not None and not _ASKS_BESIDES.search(text)


def has_no_form(text: str, facts: Mapping[str, Value]) -> bool:
    """Where no kind was found: whether it is a document that we cannot write, and not just unnamed."""
    is_for_earnest_money = facts.get("matter") == "earnest_money" and asks_for_a_letter(text)
    return is_another_document(text) or is_for_earnest_money


def family_asked(text: str) -> Literal["notice", "contract"] | None:
    return "notice" if asks_for_a_letter(text) else "contract" if "계약서" in text else None


def asks_for_terms_only(text: str) -> bool:
    return bool(_TERMS.search(text)) and not (
        _WHOLE_DOCUMENT.search(text) or asks_for_a_letter(text)
    )


def kind_for_terms(text: str, facts: Mapping[str, Value]) -> DraftKind:
    if contract_kind(text, facts) == "sale":
        return "sale"
    return "wolse" if re.search("월세|차임|연체", text) else "jeonse"


def _letter(text: str, facts: Mapping[str, Value]) -> DraftKind | None:
    """`facts` may hold the case's `side` and `matter`, which settle what the words leave open."""
    kind, side = _likeliest_letter(text, facts), facts.get("side")
    if kind not in ("termination", "renewal_refusal"):
        return kind
    is_owed = _ARREARS.search(text) is not None
    by_landlord = side == "landlord" or (
        not side and (is_owed or is_in_arrears(facts) or kind == "renewal_refusal")
    )
    # Arrears that a landlord tells of now count as those in the case do.
    case = {**facts, "matter": "arrears"} if by_landlord and is_owed else facts
    if wants_to_end(text, case, by_landlord=by_landlord):
        return kind
    if by_landlord:
        return None
    if _ASKS_FOR_RENEWAL.search(text):
        return "renewal_request"
    return "repair_request" if _REPAIRS.search(text) else None


def _likeliest_letter(text: str, facts: Mapping[str, Value]) -> DraftKind | None:
    side, said = facts.get("side"), _letter_in_words(text)
    if side == "landlord":
        # "해지" is no refusal at expiry, so the arrears are its ground whatever the matter.
        case = {**facts, "matter": ""} if "해지" in text else facts
        is_owed = _ARREARS.search(text) or is_in_arrears(facts) or is_in_arrears(case)
        is_of_another_dispute = said == "repair_request" or (
            not said and _OTHER_DISPUTES.search(text)
        )
        if is_owed and said != "renewal_refusal" and not is_of_another_dispute:
            return "termination"
        if said in ("termination", "renewal_refusal"):
            return "renewal_refusal"
    elif side == "tenant" and said == "renewal_refusal":
        return "renewal_request" if "실거주" in text else "termination"
    elif said:
        return said
    return None if _OTHER_DISPUTES.search(text) else _letter_of_the_matter(facts)


def _letter_of_the_matter(facts: Mapping[str, Value]) -> DraftKind | None:
    side, matter = facts.get("side") or None, facts.get("matter", "")
    if matter == "arrears" or (not matter and is_in_arrears(facts)):
        return None if side == "tenant" else "termination"
    if matter == "landlord_renewal" or (matter == "shop_renewal" and side == "landlord"):
        return "renewal_refusal"
    if side not in (None, "tenant"):
        return None
    if matter in _OF_STAYING_OR_LEAVING and wants_to_end("", facts, by_landlord=False):
        return "termination"
    is_owed = {"unpaid_deposit", "handover_date", "days_late", "months_late"} & facts.keys()
    return _TENANT_S_LETTERS.get(matter, "deposit_return" if is_owed else None)


def _letter_in_words(text: str) -> DraftKind | None:
    if _ENDS_AT_EXPIRY.search(text) and not _UNPAID.search(text):
        was_refused = re.search("(?:집주인|임대인)이.{0,20}(?:거절|거부)", text)
        if was_refused:
            return "renewal_request"
        is_tenant = _TENANT_SPEAKS.search(text) or not re.search("거절|거부|불가", text)
        return (
            "renewal_refusal" if _LANDLORD_SPEAKS.search(text) or not is_tenant else "termination"
        )
    if re.search("해지 ?(?:통[지보고]|내용)", text) and not re.search("했|보냈", text):
        return "termination"
    if _UNPAID.search(text) and re.search("보증금|전세", text):
        return "deposit_return"
    if _OTHER_DISPUTES.search(text) and not _ASKS_FOR_RENEWAL.search(text):
        return None
    if re.search("승계.{0,6}(?:거부|거절|이의)", text):
        return "termination"
    if _ENDS.search(text):
        return "renewal_refusal" if "실거주" in text else "termination"
    if _ASKS_FOR_RENEWAL.search(text):
        return "renewal_request"
    if _REPAIRS.search(text):
        return "repair_request"
    if "실거주" in text and not _TENANT_SPEAKS.search(text):
        return "renewal_refusal"
    return "deposit_return" if _UNPAID.search(text) else None
