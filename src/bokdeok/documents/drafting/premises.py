"""What is let: a home, a shop or a registered rental. Each has its own law, and so its own words."""

import re
from collections.abc import Mapping

from bokdeok.core.case import Property, Value

_SHOP = re.compile(r"(?<![가-힣])(?:상가(?! ?주택)|점포|상임법)|권리금|환산 ?보증금")
# "들고 가게" and "가게 됐어요" are verbs.
_TRADE = re.compile(
    r"(?<![가-힣])(?<![고러서어] )가게(?! ?[되됐돼된해하])|사무실|매장|식당|카페|미용실|학원|편의점|장사|영업|폐업"
)
_HOME = re.compile(
    r"아파트(?! ?(?:단지 ?)?(?:내 ?)?상가)|빌라|원룸|투룸|다가구|전입|안방|[윗아][랫 ]?집"
)
_A_HOME_S_WORDS = re.compile(r"주택|오피스텔|전세|(?<![가-힣])[집방](?:[을이에]|주인| )")
_NEXT_DOOR = re.compile(r"(?:아래|아랫|밑|옆|근처)층? ?상가|상가 ?(?:때문|소음|냄새)")
_REGISTERED = re.compile(
    r"(?:등록 ?임대|민간 ?임대|임대 ?사업자)(?!(?: ?주택| ?등록)?[은는이가을]? ?(?:아[니닌닙]|말소|안 ))"
)
SHOP_HELP = (
    "상가건물임대차분쟁조정위원회나 대한법률구조공단(국번 없이 132)에서 상담받을 수 있습니다."
)


def property_of(text: str, case: Mapping[str, Value], known: Property | None) -> Property | None:
    """None if nothing says. The message may tell what the case does not hold yet."""
    matter = str(case.get("matter", ""))
    if known == "shop" or matter.startswith("shop_"):
        return "shop"
    if not _HOME.search(text):
        # A tenant of a home may well mention a trade.
        may_be_a_trade = not (known or matter or _A_HOME_S_WORDS.search(text))
        if _SHOP.search(_NEXT_DOOR.sub("", text)) or (may_be_a_trade and _TRADE.search(text)):
            return "shop"
    if case.get("registered_landlord") or matter == "registered_rental" or _REGISTERED.search(text):
        return "registered_rental"
    return known
