"""Reading a chat message that is sent while a draft awaits approval."""

import re

from bokdeok.core.drafts import Decision

_FILLER = (
    r"네+|넵|예|응|어|아|음|그래요?|그럼|그냥|이제|일단|다|모두|이거|이걸로?|이건|그거|그건|초안[은을]?|문서[는를]?|작성[은을]?"
    r"|감사합니다|고맙습니다|고마워요?|죄송합니다|미안해요|부탁(?:해요?|합니다|드려요|드립니다)|please|[ㅎㅋㅠㅜ]+"
)
_DO = r"(?: ?(?:할게요?|할께요?|할래요?|합니다|하겠습니다|하세요|하자|함|해 ?(?:줘요?|주세요|주십시오)?|해요|이요|요|입니다))?"
_MAKE = r"(?:만들어|뽑아|내려|출력해|저장해|받을게요?|보내)? ?(?:줘요?|주세요)?"
_APPROVES = (
    rf"(?:승인|확정|진행|동의){_DO}|(?:이|그)대로(?: ?(?:좋아요|좋습니다|가요|갈게요)|{_DO} ?{_MAKE})"
    rf"|(?:(?:pdf|docx|워드|파일)(?:으?로|[을를]|이?랑)? ?)+{_MAKE}|다운로드{_DO}|approved?|lgtm"
)
# Alone these may only acknowledge, as "네" does.
_PLEASED = r"좋아요?|좋습니다|좋네요|괜찮네요|맞아요|맞습니다|확인했(?:어요|습니다)|ok(?:ay)?|오케이|ㅇㅋ|yes"
_REJECTS = (
    rf"(?:취소|거절|거부|반려|폐기|중단|그만){_DO}|그만 ?둘[게래]요?|필요 ?없(?:어요?|습니다|네요)|안 ?(?:할|만들|쓸)[게래]요?"
    r"|(?:만들|하|쓰)지 ?(?:마요?|마세요|말아 ?(?:줘|주세요))|버려 ?(?:줘|주세요)?|없던 ?걸로(?: ?해 ?(?:줘|주세요))?"
    r"|승인 ?(?:안 ?(?:해요?|할[게래]요?|합니다|함)|하지 ?않(?:겠습니다|을게요|습니다))|reject|cancel"
)
_NO = r"아니[요오]?|아뇨|됐어요?|됐습니다|no"
_CHANGES = re.compile(
    r"바[꿔꾸꿀]|고[쳐치]|수정|변경|정정|넣어|넣고|추가|빼|삭제|지워|없애"
    r"|비워 ?[줘주둬]|올려 ?[줘주]|내려 ?[줘주]|낮춰|늘려|줄여|적어 ?[줘주]"
    r"|로 ?(?:해|하고|하자|할게|부탁)|(?:특약|조항).{0,6}(?:써|만들어) ?[줘주]"
)
_POLITE_REQUEST = re.compile(
    r"[줄주](?:래요?|실래요|시겠어요|세요|ㄹ? ?수 ?있[가-힣]*)\W*$|줘요?\W*$"
)
_ASKS = re.compile(
    r"\?|(?:나요|가요|까요?|는지요?|은지|건지|죠)\W*$|얼마|어떻게|어떡|뭐[예야가]|무슨|무엇|언제|어디|왜|궁금"
    r"|(?:알려|설명해|계산해|찾아|검토해|분석해|비교해|추천해|봐) ?[줘주]"
)
_GIVES_A_VALUE = re.compile(
    r"(?:보증금|전세금|월세|차임|계약금|중도금|잔금|매매 ?(?:대금|가)|관리비"
    r"|입주|만기|만료|계약일|기간|기한|면적|전입|확정 ?일자)\D{0,10}\d"
    r"|(?:임대인|임차인|집주인|세입자|매도인|매수인|이름|성명|주소|소재지|계좌|연락처|특약|사유|법원|내용|지목)(?:[은는]|\s?:)\s?\S"
    r"|^(?:임대인|임차인|매도인|매수인) \S|\d ?(?:으로|로)\W*$|\d[가-힣 ]{1,4}로요?\W*$|[로길] ?\d+.{0,20}\d호"
)
_NEW_DOCUMENT = re.compile(
    r"(?:계약서|내용 ?증명|신청서|통[지보]서|요약서?)[도를을]? ?(?:하나|좀|새로)? ?(?:써|작성|만들)"
)


def read_decision(text: str) -> Decision | None:
    """None for a message that is about something else, or that might be."""
    words = " ".join(re.sub(r"[.,!~^]", " ", text.lower()).split())
    if len(words) <= 60:
        if _consists_of(words, _REJECTS, also=_NO):
            return Decision(action="reject")
        if _consists_of(words, _APPROVES, also=_PLEASED):
            return Decision(action="approve")
    changes = _CHANGES.search(text)
    if is_question(text) or (_NEW_DOCUMENT.search(text) and not changes):
        return None
    if changes or _GIVES_A_VALUE.search(text):
        return Decision(action="modify", feedback=text)
    return None


def is_question(text: str) -> bool:
    """ "월세 60으로 바꿔 줄래요?" asks for a change, and for no answer."""
    is_polite = _CHANGES.search(text) and _POLITE_REQUEST.search(text)
    return _ASKS.search(text) is not None and not is_polite


def _consists_of(words: str, decisive: str, *, also: str) -> bool:
    """Any other word could be a condition, a denial or a change."""
    rest, count = re.subn(rf"(?<!\S)(?:{decisive})(?!\S)", " ", words)
    return count > 0 and not re.sub(rf"(?<!\S)(?:{_FILLER}|{also})(?!\S)", "", rest).strip()
