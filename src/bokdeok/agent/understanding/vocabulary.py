"""A second opinion on whether a message is about housing at all.

The matchers go by the whole phrasing, so "…해도 되나요?" about anything can look legal to them,
and a formal housing question can look like any other law's.
"""

import re

from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.korean.morphemes import normalise

_HOUSING = re.compile(
    "전세|월세|보증금|임대|임차|세입자|집주인|건물|주택|아파트|빌라|원룸|투룸|오피스텔|다가구|다세대|고시원|상가|점포|부동산"
    "|중개|복비|등기|전입|확정일자|대항력|저당|경매|공매|낙찰|배당|매매|매수인|매도인|잔금|중도금|계약금|권리금|분양|청약|입주"
    "|관리비|관리인|관리단|관리사무소|층간|[윗옆]집|아랫집|누수|곰팡이|보일러|도배|장판|갱신|명도|퇴거|취득세|양도세|재산세|종부세"
    "|주거|수리비|토지|재건축|재개발|특약|우선변제|인지세|주담대|버팀목|디딤돌|보금자리|셋[집방]|소액|공용부분|전유|구분소유"
)
# Too short to look for inside other words.
_HOMELY_WORDS = "집 방 세 주인 이사 만기 계약 재계약 가게 땅 수리 이웃 벽 천장 옥상 주차"
# They share 취득세, 양도세, loans and yields with homes.
_OTHER_PROPERTY = re.compile("자동차|중고차|신차|오토바이|주식|코인|회원권|금괴")
_ANY_ASSET_TERM = re.compile("취득세|양도세|재산세|매매|배당")


def housing_terms(text: str) -> int:
    return len(set(_HOUSING.findall(normalise(text))))


def is_homely(utterance: Utterance) -> bool:
    return not set(_HOMELY_WORDS.split()).isdisjoint(utterance.words)


def is_about_other_property(utterance: Utterance) -> bool:
    rest = _ANY_ASSET_TERM.sub(" ", normalise(utterance.text))
    return bool(_OTHER_PROPERTY.search(rest)) and not (housing_terms(rest) or is_homely(utterance))
