"""What a number is worth once its role is known: "50" is 500,000원 as a rent and 50㎡ as an area."""

import re
from decimal import Decimal

from bokdeok.core.case import Fact, Kind, fact_types
from bokdeok.korean.reading.amounts import EOK, IMPLIED, MAN
from bokdeok.korean.reading.areas import bounded
from bokdeok.korean.reading.cues import all_cues
from bokdeok.korean.reading.mention import RANGE, Mention
from bokdeok.korean.spelling import spell_won

_NUMERIC = ("won", "months", "days", "percent", "square_metres", "count")
# Nobody writes 10억 as 100000, but a rent may be written out as 100000.
_SMALLEST_WRITTEN_OUT = 100_000
_THEN = r"[은는이가을를도]?(?:으?로)? ?(?:약|한|총|세전|세후|평균)? ?$"
_WHAT = r"(?: ?(?:평균|합산|소득|수입|급여|원리금|상환액?|이자|월세|임대료|유지비|비용)){0,2}"
_MONTHLY = re.compile(rf"(?:월급|(?<![\d개])월에?|매달|달에|다달이|실수령액?){_WHAT}{_THEN}")
_YEARLY = re.compile(
    rf"(?:(?<![가-힣])(?:연|년|연간|매년|해마다)|년에|[연년]세|연봉|총 ?급여){_WHAT}{_THEN}"
)
# Nobody who asks about a home earns less in a year.
_LEAST_YEARLY_PAY = 8_000_000
_ABOVE = re.compile(r"[을를이가은는]? ?(?:조금 |좀 |살짝 )?(?:초과|넘(?!지|진|는지))")
_BELOW = re.compile(r"[이가은는]? ?(?:미만|(?:조금 |좀 |살짝 )안 ?[되돼됩]|안 ?되는)")
_ROUGH = re.compile(r"대(?![출금신략])|[이가은는]? ?(?:이하|이상|안 ?[되돼됩])")
_NOT_YET_OVER = re.compile(
    r"(?: ?(?:보유|실?거주))?(?: ?(?:요건|기간))?[은는이가을를도]? ?(?:아직 |채 |다 |조금 |좀 )?"
    r"(?:미만|이내|안에|[안못] ?[했하함](?!면)|안 ?(?:[되돼됐된됨]|채|살|지[나났])|못 ?(?:[채미됐되]|살)"
    r"|(?:채우|되|지나|살|하)지는? ?[못않]|(?:되기|채우기) ?전)"
)


def measures(mention: Mention, kind: Kind) -> bool:
    return mention.kind == kind or (mention.kind == "number" and kind in _NUMERIC)


def size(mention: Mention, name: str) -> Decimal | None:
    """In the fact's own unit; None if the mention cannot be that fact."""
    cue, number = all_cues()[name], mention.number
    if not measures(mention, cue.kind) or (
        cue.units and mention.kind == "count" and mention.unit not in ("", *cue.units)
    ):
        return None
    if mention.unit == RANGE:
        return None
    if cue.kind == "won" and cue.bare == "won":
        number = number / MAN if mention.unit == IMPLIED else number
        return number * MAN if mention.kind == "number" and number < 20 else number
    if mention.kind == "number" and cue.kind == "won" and abs(number) < _SMALLEST_WRITTEN_OUT:
        return number * (EOK if _is_in_eok(mention, name) else MAN)
    if mention.kind == "number" and cue.kind == "months" and number:
        return 12 * number if cue.bare == "years" and number in range(51) else None
    return None if number % 1 and cue.kind in ("months", "days", "count") else number


def is_usual(mention: Mention, name: str) -> bool:
    """Whether it is of a size that this fact commonly has."""
    cue, fact = all_cues()[name], fact_types().get(name)
    if cue.kind == "date":
        return mention.kind == "date"
    least, most = cue.usual or ((fact.least, fact.most) if fact else (0, 10**13))
    value = size(mention, name)
    return value is not None and (least <= value <= most or not value)


def period(mention: Mention, name: str, text: str) -> str | None:
    """Whether a sum is said to be by the "month" or by the "year"."""
    before = text[max(0, mention.start - 16) : mention.start]
    if _YEARLY.search(before):
        return "year"
    is_pay = "income" in name and 0 < (size(mention, name) or 0) < _LEAST_YEARLY_PAY
    return "month" if is_pay or _MONTHLY.search(before) else None


def number_fact(mention: Mention, name: str, text: str) -> Fact | None:
    cue, value, guess = all_cues()[name], size(mention, name), mention.guess
    if value is None:
        return None
    words = text[mention.start : mention.end]
    if cue.kind == "square_metres" and mention.kind == "number":
        area = bounded(mention, text)
        value, guess = area.number, area.guess
    if cue.kind == "won" and value > 0:
        per = period(mention, name, text)
        if cue.per == "year" and per == "month":
            guess = f"월 {spell_won(int(value))}의 열두 배를 1년 치로 보았습니다."
            value *= 12
        elif cue.per == "month" and per == "year":
            guess = f"1년에 {spell_won(int(value))}을 열두 달로 나누었습니다."
            value /= 12
        elif _ABOVE.match(text, mention.end):
            guess = f"{spell_won(int(value))}을 조금 넘는다고 보았습니다. 정확한 금액을 알려 주시면 다시 계산합니다."
            value += MAN
        elif _BELOW.match(text, mention.end) and value > MAN:
            guess = f"{spell_won(int(value))}에 조금 못 미친다고 보았습니다. 정확한 금액을 알려 주시면 다시 계산합니다."
            value -= MAN
        elif _ROUGH.match(text, mention.end):
            guess = f"{spell_won(int(value))}으로 보았습니다. 정확한 금액을 알려 주시면 다시 계산합니다."
        elif mention.kind == "number" and _is_in_eok(mention, name):
            guess = f"'{words}'의 단위를 억 원으로 보았습니다."
    # Time gone by, and not a term: "30년 안에 갚는" loan does run for thirty years.
    if "months" in name and value > 1 and _NOT_YET_OVER.match(text, mention.end):
        guess = (
            f"{words}에서 한 달 모자란다고 보았습니다. 정확한 기간을 알려 주시면 다시 계산합니다."
        )
        value -= 1
    is_fraction = cue.kind in ("percent", "square_metres")
    return Fact(value=float(value) if is_fraction else int(value), quote=words, guess=guess)


def _is_in_eok(mention: Mention, name: str) -> bool:
    """ "매매 7.5" is in 억, but "보증금 50" may be just that."""
    is_small = abs(mention.number) < (100 if mention.number % 1 else 30)
    return all_cues()[name].bare == "eok" and is_small
