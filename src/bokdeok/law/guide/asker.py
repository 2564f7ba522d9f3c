"""Who is asking, and whether they are in one of the special situations that some topics assume."""

import re
from typing import Literal

from bokdeok.core.case import Party
from bokdeok.korean.morphemes import normalise

OTHER_SIDE: dict[Party, Party] = {
    "tenant": "landlord",
    "landlord": "tenant",
    "buyer": "seller",
    "seller": "buyer",
}

_PARTIES: dict[Party, str] = {
    "tenant": "세입자|임차인",
    "landlord": "집주인|임대인|주인|건물주",
    "buyer": "매수인|매수자|산 사람",
    "seller": "매도인|매도자|판 사람",
}
# People name themselves with "…인데", and the other party as the subject or object.
_SELF = {
    side: re.compile(
        f"(?:(?<![가-힣])(?<![가-힣][이은는가] )|(?<=상가 )|(?:제가|저는|전|내가|나는|저희가|저희는) (?:[가-힣]+ )?)"
        f"(?:{names}) ?(?:인데|입니다|이에요|예요|이고|임(?![가-힣])|입장)"
        f"|(?:[있하주사]는|놓은) (?:{names})(?:입니다|이에요|예요)"
    )
    for side, names in _PARTIES.items()
}
_OTHER = {side: re.compile(f"(?:{names})(?:[이가]|한테|에게)") for side, names in _PARTIES.items()}
_LETTING = re.compile(
    r"(?<![월전])세(?:를|도)? ?(?:주[시고는]|줬|준 )|세(?:를|도)? ?(?:놓[은고았]|놨)"
)

# Without such a word, the question is almost surely about an ordinary home lease or sale.
SPECIAL_TOPICS = {
    "commercial": re.compile(
        "상가|가게|점포|매장|장사|영업|권리금|사무실|식당|카페|학원|미용실|편의점|건물주|사업자|폐업|창업|상임법"
        "|환산|공방|공장|약국|병원|치킨|술집|음식점|호프|헬스|[가-힣]샵|운영|자영업|임차 ?건물|업종|손님"
    ),
    "registered_landlord": re.compile(
        "임대 ?사업|사업자|등록|민간 ?임대|민특법|렌트홈|의무 ?(?:임대 ?)?기간|부기"
    ),
    "fraud": re.compile("사기|피해|특별법|잠적|속[았은여]|빌라왕|우선 ?매수|lh|고소|떼[이였]"),
    "jeonse_right": re.compile("전세권|전세.{0,8}(?:등기|설정)|설정"),
}


# The lease act's rules on these topics are wrong for a shop, which has cards of its own.
HOME_LEASE_TOPICS = ("arrears", "ending", "increase", "priority", "renewal")
PLAINLY_A_SHOP = re.compile("상가(?! ?주택)|점포|가게|권리금|식당|카페|매장|상임법")


def side_claimed(text: str) -> Party | None:
    """The party that the writer says they are. "윗집이 집주인인데" says nothing of them."""
    text = normalise(text)
    return next((side for side, pattern in _SELF.items() if pattern.search(text)), None)


def side_of(text: str) -> Party | Literal["any"]:
    if claimed := side_claimed(text):
        return claimed
    text = normalise(text)
    others = [side for side, pattern in _OTHER.items() if pattern.search(text)]
    if not others and _LETTING.search(text):
        return "landlord"
    return OTHER_SIDE[others[0]] if len(others) == 1 else "any"
