"""What a 등기목적 means."""

import re
from difflib import get_close_matches

from bokdeok.documents.registry.extract import RightKind, Section

RANK = r"\d{1,3}(?:-\d{1,3})*(?:\(\d{1,2}\))?"

# The first match wins, so a word comes before those that it contains.
_KINDS: tuple[tuple[RightKind, str], ...] = (
    ("auction", "경매|공매"),
    ("pledge_on_mortgage", "저당권.*질권|(?:^|번|권부|채권)근?질권"),
    (
        "charge_on_right",
        "(?:저당권|전세권|임차권|청구권|가등기)(?:부?채권|일부|된.*권|의)?(?:가?압류|가처분)|전세권근?저당권",
    ),
    ("provisional_registration", "가등기|환매"),
    ("injunction", "가처분|예고등기|보전처분|(?:몰수|추징)보전|파산|회생절차"),
    ("provisional_seizure", "가압류"),
    ("seizure", "압류"),
    ("mortgage", "저당"),
    ("jeonse_right", "전세권"),
    ("lease_registration", "임차권"),
    ("land_use", "지상권|지역권"),
    ("disposal_ban", "금지사항"),
    ("rental_housing", "임대주택"),
    ("trust", "신탁(?:등기|원부.*)?(?:말소|변경)?$"),
    ("ownership", "소유권|지분.*이전|합유"),
)
_OF_SECOND_SECTION = (
    "mortgage",
    "pledge_on_mortgage",
    "jeonse_right",
    "lease_registration",
    "land_use",
)
_REFERENCE = re.compile(rf"(갑구|을구)?({RANK})번(\(\d{{1,2}}\))?")
_AMENDMENT = re.compile(
    "(?:변경|경정|담보추가|담보소멸|회복)(?:등기)?(?:\\(.*\\))?$|등기명의인|주의사항|대지권|[이부]기$|일부말소"
)
_TRANSFER = re.compile("이전(?:등기)?$")
_WORDS = (
    "소유권보존 소유권이전 소유권일부이전 근저당권설정 저당권설정 근저당권변경 근저당권이전 전세권설정 "
    "주택임차권 임차권설정 임의경매개시결정 강제경매개시결정 등기명의인표시변경 금지사항등기 민간임대주택등기 "
    "근저당권설정등기말소 가압류등기말소 압류등기말소 신탁등기말소 전세권설정등기말소 주택임차권등기말소 "
    "소유권이전청구권가등기 가압류 가처분 공매공고"
)


def kind_of(purpose: str) -> RightKind:
    return next((kind for kind, words in _KINDS if re.search(words, purpose)), "unknown")


def usual_section(purpose: str) -> Section:
    return "을구" if kind_of(purpose) in _OF_SECOND_SECTION else "갑구"


def cancels(purpose: str) -> bool:
    return bool(re.search(r"(?<!일부)말소(?:등기)?(?:\(.*\))?$", purpose))


def amends(purpose: str) -> bool:
    """Whether it changes or hands on an earlier right, and so adds none."""
    is_handed_on = _TRANSFER.search(purpose) and kind_of(purpose) != "ownership"
    is_note = not purpose or ("약정" in purpose and "금지" not in purpose)
    return bool(is_note or is_handed_on or _AMENDMENT.search(purpose))


def references(purpose: str, section: Section) -> list[tuple[Section, str, RightKind]]:
    """The entries that it names, each with the kind of right that follows the rank."""
    found = list(_REFERENCE.finditer(purpose))
    ends = [match.start() for match in found[1:]] + [len(purpose)]
    return [
        (
            "갑구" if match[1] == "갑구" else "을구" if match[1] else section,
            match[2] + (match[3] or ""),
            kind_of(purpose[match.end() : end].rstrip(",")),
        )
        for match, end in zip(found, ends, strict=False)
    ]


def respelt(purpose: str) -> str:
    """Undo the slips of OCR in the usual wordings."""
    purpose = re.sub(r"[^가-힣\d,()-]", "", purpose).strip(",-")
    ranks = re.match(rf"(?:{RANK}번)?", purpose)
    prefix = ranks[0] if ranks else ""
    words = purpose.removeprefix(prefix).replace("-", "")
    same_length = [word for word in _WORDS.split() if len(word) == len(words)]
    close = get_close_matches(words, same_length, n=2, cutoff=0.66)
    # A close match must not turn one real wording into another.
    is_known = kind_of(words) != "unknown" and (cancels(words) or amends(words))
    return prefix + close[0] if close and not is_known else purpose
