"""A clause rewritten so that its many wordings look alike: who acts, on what, and whether denied.

"세입자는 연장을 요구하지 못함" becomes "Ⓣ갱신을요구하¬함". Spaces go, because wrapped lines and
hurried typing put them anywhere.
"""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from bokdeok.core.datafiles import read_yaml
from bokdeok.korean.reading.amounts import find_amounts

WORDS = Path(__file__).parent / "signs" / "words.yaml"
USUAL = "usual"
TENANT, LANDLORD, DENIAL = "Ⓣ", "Ⓛ", "¬"

_LETTER_PARTY = re.compile(
    r"""(?:(?<![^\s(,.])|["'“‘])([갑을])["'”’]?(?=(?:은|이|의|에게|과|측)(?:는|도)?(?:\s|$))"""
)
_COUNTS = {"한": 1, "두": 2, "세": 3, "석": 3, "네": 4, "넉": 4, "다섯": 5, "여섯": 6}
_COUNTED = re.compile(rf"(?<![가-힣])({'|'.join(_COUNTS)}) ?(달|번|차례|배)(?![상당관우])")
_UNITS = {"달": "개월", "번": "회", "차례": "회", "배": "배"}
_SPELT = {"일주일": "7일", "열흘": "10일", "보름": "15일", "사흘": "3일", "이틀": "2일"}
_NOISE = re.compile(r"[^가-힣a-z0-9%,.+¬ⓉⓁ]|(?<=\d),(?=\d{3})")


@cache
def _table(name: str) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(variants), word) for word, variants in read_yaml(WORDS)[name].items()]


def _standardised(text: str, table: str) -> str:
    for variants, word in _table(table):
        text = variants.sub(word, text)
    return text


def plain(text: str) -> str:
    """Composed, half-width and lower case, with parties and counts written one way."""
    text = unicodedata.normalize(
        "NFKC", text.replace("ㆍ", " ").replace(DENIAL, " ").replace("\n", " ")
    ).lower()
    text = _LETTER_PARTY.sub(lambda match: "임대인" if match[1] == "갑" else "임차인", text)
    text = _COUNTED.sub(lambda match: f"{_COUNTS[match[1]]}{_UNITS[match[2]]}", text)
    text = re.sub(r"(?<=\d) ?주일", "주", text)
    text = re.sub("|".join(_SPELT), lambda match: _SPELT[match[0]], text)
    text = re.sub(r"100 ?분의 ?(\d+)", r"\1%", text)
    return re.sub(r"(?<=\d) ?(?:퍼센트|프로)", "%", re.sub(r"(?<=\d) ?달", "개월", text))


@lru_cache(maxsize=2048)
def rewritten(text: str) -> str:
    return _standardised(_NOISE.sub("", _standardised(plain(text), "spaced")), "standard")


def amounts_in(text: str) -> list[int]:
    return [int(mention.number) for mention in find_amounts(text) if mention.kind == "won"]
