"""Sums of money, and numbers with no unit."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from bokdeok.korean.reading.mention import NUMBER, NUMBER_START, SIGN, Mention, to_number
from bokdeok.korean.spelling import spell_won

MAN, EOK = 10**4, 10**8
# The unit of "6천" and "8천5백", which in talk of homes are in 만 원.
IMPLIED = "implied"

_DIGITS = "일이삼사오육칠팔구"
_UNITS = {"십": 10, "백": 100, "천": 1000, "만": MAN, "억": EOK, "조": 10**12}
_MONEY_WORDS = "(?<=보증금)|(?<=월세)|(?<=전세)|(?<=연봉)|(?<=[천백억]에)"
_START = re.compile(
    rf"{SIGN}(?:{NUMBER_START}(?=\d)|(?:(?<![가-힣\d])|{_MONEY_WORDS})(?=[{_DIGITS}십백천]|만 ?원|만[{_DIGITS}\d]?천))"
)
_TERM = re.compile(
    rf"(?P<gap> ?)(?P<n>{NUMBER}|[{_DIGITS}])?(?P<unit> ?(?:만(?!기|료|큼| ?\0)|억)|[십백천]|조(?= ?(?:원|짜리|아파트|빌라|오피스텔)))?"
)
_WON = re.compile(r" ?원(?!룸|리금|금|래|하)")
_RAISED = re.compile(r" ?(?:더 ?)?올[려리린]")
_ENDING = re.compile(
    r"(?![가-힣A-Za-z]|-\d)|이|에|인|입|임|으?로|[은는을를가와과도만요면랑야고]|예요"
    r"|였|라|래|네|죠|지만|거든|구요|잖|달[라래]|벌|드[려리]|줘|줬|주[는면]|낸|빌[리려]"
    r"|있|갚|나[와오]|들|더|일 ?[때경]|짜리|만큼|정도|쯤|씩|까지|부터|밖에|보다"
    r"|중|대|선|넘|초과|미만|받|내|냈|주고|올|전세|월세|매매|대출|보증금|아파트|집|빌라|복비"
)
_COUNTED = re.compile(
    r" ?여? ?(?:세대|가구|명(?!의)|개|채|호실|군데|곳|그루|마리|페이지|미터|킬로|시간|걸음|가지(?!고)|[통장번점층](?![도의]))"
    r"(?=[^가-힣]|$|[이가은는을를도의에인입예쯤째씩]|짜리|정도|넘|규모|단지|대단지|밖에)"
)


class _Term(NamedTuple):
    end: int
    digits: Decimal | None
    unit: int
    is_spelt: bool


def find_amounts(text: str) -> Iterator[Mention]:
    end = 0
    for start in _START.finditer(text):
        if start.start() < end or text[max(0, start.start() - 1) : start.start()] == "제":
            continue
        terms = _terms_at(text, start.end())
        if terms and terms[-1].unit < EOK and _COUNTED.match(text, terms[-1].end):
            # Of "3억 육백 세대", only the 3억 is money.
            end = terms.pop().end
            while terms and terms[-1].unit < MAN:
                terms.pop()
            terms = terms if terms and text[terms[-1].end] == " " else []
        while terms and not _ends_well(text, terms):
            terms.pop()
        if terms and (mention := _amount(text, start, terms)):
            end = max(end, mention.end)
            yield mention


def _terms_at(text: str, position: int) -> list[_Term]:
    """The longest run whose units fall, as those of one number do."""
    terms: list[_Term] = []
    myriad, small = 10**16, MAN
    while (term := _TERM.match(text, position)) and (term["n"] or term["unit"]):
        word, unit = term["n"] or "", _UNITS.get((term["unit"] or "").strip(), 1)
        is_spelt = not word[:1].isdigit()
        digits = (
            None if not word else Decimal(_DIGITS.index(word) + 1) if is_spelt else to_number(word)
        )
        if unit >= MAN:
            # In "1억만 남기고" 만 means "only"; "3천 2억" and "2천 50만" are two sums.
            is_empty = digits is None and small == MAN and terms
            is_apart = (
                term["gap"] and digits and small < MAN and (unit > MAN or digits < small / 10)
            )
            if (
                unit >= myriad
                or is_empty
                or is_apart
                or (terms and (digits or 0) >= min(small, MAN))
            ):
                break
            myriad, small = unit, MAN
        elif (terms and unit * (digits or 1) >= small) or (
            terms and unit == 1 and not _is_tail(text, term, digits or Decimal(0), terms[-1].unit)
        ):
            break
        else:
            small = unit
        terms.append(_Term(term.end(), digits, unit, is_spelt))
        position = term.end()
        if unit == 1:
            break
    return terms


def _is_tail(text: str, term: re.Match[str], digits: Decimal, after: int) -> bool:
    """Whether digits with no unit end the number before them, as in "3억 5000" but not "1억 50"."""
    if term["n"] in _DIGITS:
        # 오십이에요 is fifty.
        is_spelt_out = after == 10 and term["n"] not in "이일"
        return not term["gap"] and (is_spelt_out or bool(_WON.match(text, term.end())))
    if digits % 1 or text[term.end() : term.end() + 1] == "/":
        return False
    if _WON.match(text, term.end()):
        return True
    if after == EOK:
        return not 10 <= digits < 100
    return not term["gap"] or (after == 1000 and digits >= 100)


def _ends_well(text: str, terms: list[_Term]) -> bool:
    last = terms[-1]
    if last.unit >= MAN or (last.unit > 1 and not last.is_spelt):
        return True
    return bool(_WON.match(text, last.end) or _ENDING.match(text, last.end))


def _amount(text: str, start: re.Match[str], terms: list[_Term]) -> Mention | None:
    total = rest = Decimal(0)
    myriad = 0
    for term in terms:
        if term.unit >= MAN:
            has_digits = rest or term.digits is not None
            total += (rest + (term.digits or 0) if has_digits else 1) * term.unit
            rest, myriad = Decimal(0), term.unit
        else:
            rest += (1 if term.digits is None else term.digits) * term.unit
    last, sign = terms[-1], -1 if start["minus"] else 1
    won = _WON.match(text, last.end)
    end = won.end() if won else last.end
    if (
        terms[0].is_spelt
        and len(terms) == 1
        and (last.unit == 1 or (last.unit in (10, MAN) and not won))
    ):
        # 이, 사, 이만 and 오만 are words; 오십 may be a rent.
        is_tens = last.unit == 10 and last.digits
        return Mention("number", start.start(), end, sign * rest) if is_tens else None
    if not won and not myriad:
        is_bare = all(term.unit <= 10 for term in terms)
        if is_bare:
            return Mention("number", start.start(), end, sign * rest)
        return Mention("won", start.start(), end, sign * rest * MAN, IMPLIED)
    is_unsure = False
    if myriad == EOK and rest and not (won and last.unit == 1):
        is_unsure = rest < 10 or bool(won)
        rest *= MAN * (1000 if rest < 10 else 1)
    # "1억 50만 원" is more often a deposit and a rent.
    is_unsure |= total > EOK and 0 < total % EOK < 100 * MAN and not rest
    words = text[start.start() : end]
    # So may "3억 2천 올려" be a deposit and its rise.
    is_unsure |= "억 " in words and bool(_RAISED.match(text, end))
    guess = f"'{words}'을(를) {spell_won(int(total + rest))}으로 읽었습니다." if is_unsure else None
    return Mention("won", start.start(), end, sign * (total + rest), guess=guess)
