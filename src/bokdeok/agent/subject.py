"""A second opinion on whether a message is about housing at all.

The router goes by the whole phrasing, so "…해도 되나요?" about anything can look legal to it,
and a formal housing question can look like any other law's.
"""

import re

from bokdeok.korean.morphemes import content_words, normalise

_HOUSING = re.compile(
    "전세|월세|보증금|임대|임차|세입자|집주인|건물|주택|아파트|빌라|원룸|투룸|오피스텔|다가구|다세대|고시원|상가|점포|부동산"
    "|중개|복비|등기|전입|확정일자|대항력|저당|경매|공매|낙찰|배당|매매|매수인|매도인|잔금|중도금|계약금|권리금|분양|청약|입주"
    "|관리비|관리인|관리단|관리사무소|층간|[윗옆]집|아랫집|누수|곰팡이|보일러|도배|장판|갱신|명도|퇴거|취득세|양도세|재산세|종부세"
    "|수리비|토지|재건축|재개발|특약|우선변제|인지세|주담대|버팀목|디딤돌|보금자리|셋[집방]|소액|공용부분|전유|구분소유"
)
# Too short to look for inside other words.
_HOMELY_WORDS = "집 방 세 주인 이사 만기 계약 재계약 가게 땅 수리 이웃 벽 천장 옥상 주차"
_ELLIPSIS_CHARS = 20
# They share 취득세, 양도세, loans and yields with homes.
_OTHER_PROPERTY = re.compile("자동차|중고차|신차|오토바이|주식|코인|회원권|금괴")
_ANY_ASSET_TERM = re.compile("취득세|양도세|재산세|매매|배당")
_COURTESIES = {
    "thanks": re.compile(
        r"(?:(?:네+|넵|아+|ㅇㅋ|오케이|정말|너무|답변|알겠\w*|도움\w*|됐\w*)\W*)*(?:감사\w*|고마\w*|고맙\w*|알겠\w*|ㄱㅅ|땡큐)\W*"
    ),
    "greeting": re.compile(r"(?:안녕\w*|반가\w*|반갑\w*|하이|ㅎㅇ)\W*"),
}


def housing_terms(text: str) -> int:
    return len(set(_HOUSING.findall(normalise(text))))


def may_be_about_housing(text: str) -> bool:
    return housing_terms(text) > 0 or not set(_HOMELY_WORDS.split()).isdisjoint(
        content_words(text[:2000])
    )


def is_about_other_property(text: str) -> bool:
    rest = _ANY_ASSET_TERM.sub(" ", normalise(text))
    return _OTHER_PROPERTY.search(rest) is not None and not may_be_about_housing(rest)


def courtesy(text: str) -> str | None:
    """The kind of courtesy, if the message is nothing more."""
    kinds = (kind for kind, form in _COURTESIES.items() if form.fullmatch(text))
    return next(kinds, None) if len(text) <= _ELLIPSIS_CHARS else None


def is_elliptical(text: str) -> bool:
    """Too short and bare to mean anything without the turn before: "비용은 얼마나 들어요?"."""
    return len(text) <= _ELLIPSIS_CHARS and not may_be_about_housing(text)
