"""Sums, days and names in the cells of an entry."""

import re
from contextlib import suppress
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from bokdeok.documents.registry.entries import compact
from bokdeok.korean.reading.amounts import find_amounts

DAY = r"((?:19|20)\d\d) ?[년./-] ?(\d\d?) ?[월./-] ?(\d\d?)(?!\d)"
FRACTION = r"(\d{1,15}(?:\.\d{1,9})?)\s*분\s*의\s*(\d{1,15}(?:\.\d{1,9})?)"
ADDRESS = r"(?:[가-힣]{2}(?:특별|광역)(?:자치)?[시도]|(?:경기|강원|제주|(?:충청|전라|경상)[남북])도|서울 |부산 |인천 )"
OWNER_ROLES = "소유자|공유자|수탁자|합유자"

_DIGITS = re.compile(
    r"[금₩:]*(\d{1,3}(?:[,.]{1,2}\d{3}){1,4}|\d{1,15}(?=원))(?![\d,.]*[\d십백천만억])"
)
_FOREIGN = re.compile(r"\D{0,8}(?:미화|일화|법화|유로|USD|JPY)|금?[\d,.]+(?:달러|불|엔|유로|위안)")
_REGISTRATION_NUMBER = re.compile(r"\d{6}\s*-|\*{4}")
_LARGEST_SUM = 10**15


class Party(NamedTuple):
    name: str
    share: Fraction | None


def amount_after(labels: str, text: str) -> int | None:
    """The last sum in won that follows one of the labels."""
    for label in reversed(list(re.finditer(_spaced(labels), text))):
        rest = text[label.end() : label.end() + 60].lstrip(" \n\t:은는이")
        if rest.startswith("없음"):
            return 0
        if (amount := _amount(rest)) is not None:
            return amount
    return None


def first_amount(text: str) -> int | None:
    """For when OCR has garbled the label."""
    written = re.search(r"\d{1,3}(?:[,.]{1,2}\d{3}){2,4}원", compact(text))
    return _amount(written[0]) if written and not _FOREIGN.search(compact(text)) else None


def typed_amount(text: str) -> int | None:
    """The only sum in an entry that someone typed without its label."""
    sums = re.findall(r"\d[\d,.]* ?억(?: ?\d[\d,]*[천백]?만?)?|\d[\d,]*[천백]?만", text)
    return _amount(sums[0]) if len(sums) == 1 else None


def day_in(text: str) -> date | None:
    for written in re.finditer(DAY, text):
        with suppress(ValueError):
            return date(*map(int, written.groups()))
    return None


def fraction_in(text: str) -> Fraction | None:
    """Korean puts the denominator first."""
    written = re.search(FRACTION, text)
    return Fraction(written[2]) / Fraction(written[1]) if written and float(written[1]) else None


def name_after(roles: str, text: str) -> str | None:
    names = [_name(text[role.end() :]) for role in re.finditer(f"(?:{roles})(?=[\\s:])", text)]
    return next(filter(None, reversed(names)), None)


def parties(text: str) -> list[Party]:
    """Those who acquire ownership by an entry."""
    shares = list(re.finditer(rf"(?:(?:{OWNER_ROLES})\s*|^\s*|\s)지\s?분\s*{FRACTION}", text))
    if shares:
        found = [Party(_name(text[share.end() :]), fraction_in(share[0])) for share in shares]
    elif role := re.search(OWNER_ROLES, text):
        found = [Party(_name(text[role.end() :]), None)]
        if role[0] in ("합유자", "수탁자"):
            others = re.findall(r"\n *([가-힣]{2,}) +\d{6}-", text[role.end() :])
            found += [Party(name, None) for name in others if name not in found[0].name]
    else:
        # OCR may garble the role, but a name still stands before a registration number.
        named = re.search(r"(\S+) +\d{6}-", text)
        found = [Party(named[1], None)] if named else []
    return [party for party in found if party.name]


def _amount(text: str) -> int | None:
    joined = compact(text)
    if _FOREIGN.match(joined):
        return None
    if digits := _DIGITS.match(joined):
        return int(re.sub(r"\D", "", digits[1]))
    # "금육천오백만원정", or "1억 2천" as people type it.
    spelt = (joined.partition("원")[0] + "원" if joined.startswith("금") else text).lstrip("금 ")
    mention = next(find_amounts(spelt), None)
    if (
        mention
        and mention.start == 0
        and mention.kind == "won"
        and 0 < mention.number < _LARGEST_SUM
    ):
        return int(mention.number)
    return None


def _name(text: str) -> str:
    """A name ends at its registration number, which a long one pushes to a later line."""
    lines = text[:200].lstrip(" \t\n:").split("\n")[:3]
    for count, line in enumerate(lines):
        if count and re.match(rf"\s*(?:{ADDRESS}|\S+(?:[자청]|가액|지분) )", line):
            break
        if number := _REGISTRATION_NUMBER.search(line):
            whole = " ".join([*lines[:count], line[: number.start()]])
            return compact(whole).rstrip("(")[:60]
    name = re.split(rf",|\s+(?:\d|\(|{ADDRESS}|거래가|채권최고|채무자|근저당|처분청)", lines[0])[0]
    return compact(name).strip(".)")[:60]


def _spaced(labels: str) -> str:
    return "|".join(r"\s*".join(label) for label in labels.split("|"))
