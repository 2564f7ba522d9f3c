"""The names, addresses, phone numbers and account that go into a document, exactly as written."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bokdeok.korean.morphemes import is_proper_noun
from bokdeok.korean.places import places_meant

_ROLES = {
    "임대인": "landlord",
    "집주인": "landlord",
    "임차인": "tenant",
    "세입자": "tenant",
    "매도인": "seller",
    "매도자": "seller",
    "매수인": "buyer",
    "매수자": "buyer",
}
_ROLE = re.compile("|".join(_ROLES))
_SURNAMES = (
    "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민나"
    "진지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용"
)
_NAME = re.compile(
    rf"(?P<role>{_ROLE.pattern})(?:의? ?(?P<says_so>이름|성명|성함))?(?:[은는을를]|이(?= ))?(?: ?: ?|\(| )(?:저 |나 |본인 )?"
    r"(?P<name>(?:주식회사 ?|\(주\) ?|㈜ ?)[가-힣A-Za-z0-9]{2,20}?|[가-힣]{2,20}주식회사"
    r"|[가-힣][가-힣○]{1,4}?|[A-Z][A-Za-z.-]{1,20}(?: [A-Z][A-Za-z.-]{1,20}){1,3})"
    r"(?=(?:씨|님)?(?:입니다|이에요|예요|이고요?|고요|이며|인데요?|이?라고|이?요|으?로|에게|한테|이랑|[과와])?(?![가-힣○A-Za-z]))"
)
_PHONE = re.compile(
    r"(?<![\d-])(?:01[016789][ -]?\d{3,4}[ -]?|0(?:2|[3-7]\d)-\d{3,4}-)\d{4}(?![\d-])"
)
_ACCOUNT = re.compile(
    r"(?:계좌 ?(?:번호)?[은는을를:]? ?)?(?P<account>(?:[가-힣A-Z]{1,6}(?:은행|뱅크|금고)|농협|신협|수협|우체국|국민|신한|우리|하나|기업) ?"
    r"\d[\d-]{8,20}\d(?: ?\((?:예금주:? ?)?[가-힣]{2,10}\)| 예금주:? [가-힣]{2,3})?)"
)

_WORD = (
    r"(?!\S*?(?:보증금|전세|월세|매매|계약|임대인|임차인|집주인"
    r"|세입자))(?!\S*(?:[에의은는을를]|에서|인데|이고)\s)[가-힣A-Za-z0-9○·-]{1,20}"
)
_NO_MEASURE = r"(?![\d.-]?\d|,\d{3}(?![\d동호])| ?(?:[억만천백%㎡/]|원|평|년|월|개월|일|프로)(?![가-힣]{2,}(?:빌|아파트|타워))|[호동층번])"
_NUMBERED = (
    rf"(?:[가-힣A-Za-z0-9·]{{1,15}}(?<!으)[로길](?: ?\d{{1,4}}번?[가-힣]?길)?|[가-힣]{{1,8}}\d?(?:동|리|\d가)(?: 산)?)"
    rf" ?\d{{1,5}}(?:-\d{{1,4}})?(?:번지|{_NO_MEASURE})"
)
_UNIT = r"(?:제?(?:\d{1,4}|[가-힣A-Z])동 ?)?(?:제?(?:지하 ?)?\d{1,3}층 ?)?(?:제?(?:지하 ?|[B비])?\d{1,5}호(?!선))"
_INSIDE = (
    rf"(?:,? (?:{_WORD},? ){{0,3}}?(?:{_UNIT}|(?:지하 ?)?\d{{1,3}}층)|,? \d{{1,4}}-\d{{3,4}}(?![\d-])"
    r"| [가-힣A-Za-z]{1,12}(?:아파트|빌라|오피스텔|타워|하우스|맨션))?(?: ?\([가-힣\d]{1,8}[동가리](?:, ?[^()\n]{1,20})?\))?"
)
_ADDRESS = re.compile(
    rf"(?:{_WORD} ){{0,5}}?(?:(?P<street>{_NUMBERED}){_INSIDE}|{_WORD} (?P<unit>{_UNIT}))"
)
_WORD_START = re.compile(r"(?<![가-힣A-Za-z0-9])[가-힣]+")
_LABEL = re.compile(
    rf"(?:(?P<role>{_ROLE.pattern})[^\n,.]{{0,9}}?)?(?:주소|소재지)[은는을를가]?[ :]{{0,3}}$|(?P<party>{_ROLE.pattern}) \S{{2,4}} ?\($"
)


class Particular(NamedTuple):
    name: str
    value: str
    start: int
    end: int
    # Where the words that say whose it is begin.
    cue_start: int


def find_particulars(text: str) -> list[Particular]:
    found = [*_names(text), *_addresses(text), *_phones(text)]
    found += (
        Particular("account", match["account"], *match.span("account"), match.start())
        for match in _ACCOUNT.finditer(text)
    )
    return sorted(found, key=lambda each: each.start)


def without_their_numbers(text: str, found: Sequence[Particular]) -> str:
    """As long as the text. An address keeps its district, which is a fact of its own."""
    for each in found:
        digit = re.search(r"\d", each.value) if each.name == "address" else None
        start = each.start + (digit.start() if digit else 0)
        text = text[:start] + "\n".ljust(each.end - start) + text[each.end :]
    return text


def _names(text: str) -> Iterator[Particular]:
    position = 0
    while match := _NAME.search(text, position):
        name, position = match["name"], match.end("role")
        is_korean = re.fullmatch("[가-힣]+", name) and "주식회사" not in name
        if is_korean and not (match["says_so"] and name[0] in _SURNAMES) and not _is_a_name(name):
            continue
        if not (is_korean and re.match("모[르름릅]|나중|공란|변경|수정|지워|추가|제외", name)):
            role = _ROLES[match["role"]]
            yield Particular(f"{role}_name", name, *match.span("name"), match.start())


def _is_a_name(word: str) -> bool:
    """After a role any word may follow, and "집주인 연락이" begins with a surname too."""
    is_shaped = len(word) in (3, 4) and (word[0] in _SURNAMES or word.startswith(("남궁", "독고")))
    if not is_shaped or word[-1] in "를는에" or places_meant(word):
        return False
    return is_proper_noun(word) and not word.endswith(("에서", "은행", "동 "))


def _addresses(text: str) -> Iterator[Particular]:
    position, has_home = 0, False
    for word in _WORD_START.finditer(text):
        start = word.start()
        if start < position or word[0].startswith(("주소", "소재지")):
            continue
        if not (match := _ADDRESS.match(text, start, start + 150)):
            continue
        label = _LABEL.search(text, max(position, start - 20), start)
        begins_with_its_street = match.start("street") == start and re.search(
            r"\d호|번지|동 ?\d+-\d", match[0]
        )
        is_a_block = match["unit"] and "동" in match["unit"] and match[0].count(" ") <= 2
        if not (label or begins_with_its_street or is_a_block or places_meant(word[0])):
            continue
        role = label and (label["role"] or label["party"])
        if has_home and not role:
            role = _last_role(text, position, start)
        if role or not has_home:
            name = f"{_ROLES[role]}_address" if role else "address"
            yield Particular(name, match[0], *match.span(), label.start() if label else start)
        position, has_home = match.end(), has_home or not role


def _phones(text: str) -> Iterator[Particular]:
    for match in _PHONE.finditer(text):
        line = text.rfind("\n", 0, match.start()) + 1
        if role := _last_role(text, max(line, match.start() - 80), match.start()):
            yield Particular(f"{_ROLES[role]}_phone", match[0], *match.span(), match.start())


def _last_role(text: str, start: int, end: int) -> str | None:
    return next(reversed(_ROLE.findall(text, start, end)), None)
