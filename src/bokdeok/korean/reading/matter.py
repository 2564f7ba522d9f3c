"""Which of the things that people come to do a message shows its writer to be in the middle of."""

import re

_AS_LANDLORD = re.compile(
    r"(?:집주인|임대인)(?:입니다|인데|이에요|이고|이예요|으로서)|(?:제|내|저희|우리) ?(?:집 ?)?(?:세입자|임차인)"
    r"|세(?:를)? ?(?:놓[았고은]|놨|줬|주고 ?있|준 )|(?:세입자|임차인)(?:한테|에게|를 내보)|^세입자 ?(?:전세|월세|계약|만기)"
)
_TERM = re.compile("만기|만료|갱신|재계약|연장|올[리려릴]|끝나")
# The first that fits.
_MATTERS = {
    "deposit_return": re.compile(
        r"(?:보증금|전세금|전세 ?돈|전셋돈|돈|억|천).{0,20}(?:[안못] ?(?:돌려|줘|주|준|줍|받)|돌려(?:주지|받지) ?[않못]|미반환|줄 ?수 ?없)"
        r"|경매.{0,12}(?:넘어갔|개시됐|시작됐|개시되었|통지)"
    ),
    "buying": re.compile(
        r"첫 ?집|내 ?집 ?마련|생애 ?최초|매수(?:하려|할|했|인데)|매매 ?계약|(?:집|아파트"
        r"|빌라)[을를]? ?(?:처음(?:으로)? ?|하나 ?|한 ?채 ?)?(?:사려|사 ?보려|사는 ?[건거게]"
        r"|사기로|살 ?(?:예정|계획|건데)|샀|사고 ?싶|구입|매매하)"
    ),
    "signing": re.compile(
        r"가계약|(?:전세|월세|빌라|원룸|집).{0,16}(?:보고 ?왔|알아보|구하[고는려]"
        r"|들어가려|들어갈|계약(?:하려|할|하기로|했|을? ?앞두|하는데|하고 ?왔| 예정| 전))"
    ),
    "tenant_renewal": re.compile(
        r"(?:만기|만료).{0,30}(?:더 ?살|갱신|연장|나가려|이사 ?[가갈하])|세입자(?:입니다|인데|예요).{0,40}(?:만기|만료)"
    ),
}


def matter_in(text: str) -> str | None:
    if _AS_LANDLORD.search(text):
        return "landlord_renewal" if _TERM.search(text) else None
    return next((name for name, words in _MATTERS.items() if words.search(text)), None)
