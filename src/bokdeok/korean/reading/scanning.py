"""Every number and date of a message, and the message with each of them cut down to a mark."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import get_args

from bokdeok.korean.reading.amounts import find_amounts
from bokdeok.korean.reading.areas import find_areas
from bokdeok.korean.reading.counts import find_counts
from bokdeok.korean.reading.dates import find_dates
from bokdeok.korean.reading.durations import find_durations
from bokdeok.korean.reading.mention import RANGE, DateParts, Mention, MentionKind
from bokdeok.korean.reading.rates import find_rates

_KINDS = (*get_args(MentionKind), "last_year")
MARKS = {kind: chr(0xE000 + index) for index, kind in enumerate(_KINDS)}

# One character for one, so that positions hold: full-width forms, other spaces, and our own marks.
_PLAIN = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
    | {ord(capital): ord(capital.lower()) for capital in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
    | dict.fromkeys(map(ord, "\0\t\r\xa0\u3000" + "".join(MARKS.values())), ord(" "))
)
# These hold digits or units, but measure nothing that a fact could be.
_NOT_MEASURES = re.compile(
    r"(?<!\d)0\d\d?-\d{3,4}-\d{4}|제? ?(?<!\d)\d{1,4}조의 ?\d{1,2}|(?<![\d.])\d{1,2}[·.]\d{1,2} ?(?:부동산 ?)?(?:대책|규제)"
    r"|(?<!\d)1 ?(?:세대|가구)(?= ?\d ?주택)|(?<=[동로길]) \d{1,4}-\d{1,4}(?![\d-])|(?<!\d)[13] ?(?:㎡|m2|평|제곱미터) ?당"
    r"|(?:(?<![가-힣])한 ?달|(?<![\d.])1 ?(?:달|개월|년))에(?= ?(?:얼마|[\d,.]{1,9} ?[만천백원억]|\d{2,4}(?![\d년월일])))"
    r"|(?<![\d/.])(?:1/[234]|2/3)(?![\d/에부까일])|\d ?분의 ?\d|(?<!\d)\d\d?월 ?며칠"
    r"|13월의 ?월급|(?<=[법령칙]) ?\d{1,4}조(?= ?(?:아파트|빌라|오피스텔))"
    r"|(?<![가-힣])한 ?달(?= ?(?:에? ?최대|얼마|이자|[\d,.]{1,9} ?[만천]? ?원))"
)
_OTHER_DIGITS = re.compile(r"[^\D0-9]")
_LENGTH_OF_TIME = re.compile(
    r"[이을은가]? ?(?:동안|째|간|늦|지[나났난연체]|뒤|후|만에|이내|안에|내에|치|넘|밀|연체|정도|이나|남|걸)"
)
_POINT_IN_TIME = re.compile(r"에|날|자|부터")
_STEP = re.compile(r" ?(?:뒤|후(?!순)|(?P<back>전(?![입세])))")
_DOTTED = re.compile(r"(1[0-2]|0?[1-9])\.(3[01]|[12]\d|0?[1-9])")
_EVENT = (
    "입주|전입|확정 ?일자|이사(?!비)|만료|퇴거|퇴실|도달|도착|송달|발송|통보|계약(?!금)|접수"
    r"|(?<!년)(?<!년 )만기(?! ?\d+ ?년| ?일시)"
)
_EVENT_BEFORE = re.compile(rf"(?:{_EVENT}|잔금일|반환일|설정일)(?: ?신고|일)?[은는이가:]? ?$")
_EVENT_AFTER = re.compile(rf"\.?(?:자|부터|에야|에? ?(?:{_EVENT}|받[았음]|돌려 ?받|비[웠움]))")
_MEASURE_BEFORE = re.compile(r"(?:전세|보증금|매매|가|금리|이자|대출|율|연)[은는이가]? ?$")
_PAIR = re.compile(r" ?/ ?|에 ?(?:월세? ?)?| ")
# "5000-80" falls too far to be a range, and is too round to be a lot number.
_DASHED_PAIR = re.compile(
    r"(?<![\d.,-])(?<![동로길리] )(?:(?P<deposit>\d{1,3}00)|\d{1,2}[천억])만?-(?P<rent>[1-9]\d\d?)"
    r"(?![\d.,]\d|[\d-]| ?(?:번지|호|동|[천억]))"
)
_OF_A_LEASE = re.compile("월세|보증금|반전세|원룸|투룸|복비|중개")
_LARGEST_RENT = 10**7
_RETRACTION = re.compile(
    r"[이가은는]? ?(?:말고|아니[고라구]요?|아닌|[,.]{0,3} ?(?:아+ )?아니다?)[ ,.]*"
)


@dataclass(frozen=True, eq=False)
class Scan:
    # Lower case, and as long as the message.
    text: str
    mentions: list[Mention]
    # The text with one mark for each mention, and where each mark is.
    outline: str
    positions: list[int]
    # The 3억 of "3억 말고 4억", by the index of the 4억.
    retracted: dict[int, Mention]

    def pairs(self, *, spaced: bool) -> list[int]:
        """The index of each deposit that is written with its rent: 1000/50, 천에 사십."""
        found: list[int] = []
        for index, (first, second) in enumerate(
            zip(self.mentions, self.mentions[1:], strict=False)
        ):
            joint = _PAIR.fullmatch(self.text, first.end, second.start)
            if (
                not joint
                or {first.kind, second.kind} - {"won", "number"}
                or found[-1:] == [index - 1]
            ):
                continue
            deposit, rent = (
                m.number * (10**4 if m.kind == "number" and m.number < 10**5 else 1)
                for m in (first, second)
            )
            is_likely = 10**5 <= rent < _LARGEST_RENT and deposit >= 2 * rent
            if ("/" in joint[0] and rent < _LARGEST_RENT * (5 if joint[0] == "/" else 1)) or (
                is_likely and (joint[0] != " " or (spaced and second.kind == "number"))
            ):
                found.append(index)
        return found


def scan(message: str, today: date, *, expects_day: bool = False, dates_only: bool = False) -> Scan:
    """`expects_day` makes a lone "23일" a day of the month; `dates_only` makes any "3.5" a date."""
    text = _OTHER_DIGITS.sub(" ", message.translate(_PLAIN))
    if _OF_A_LEASE.search(text):
        text = _DASHED_PAIR.sub(_as_pair_or_range, text)
    rest = _NOT_MEASURES.sub(lambda match: "\0" * len(match[0]), text)
    finders: list[Callable[[str], Iterable[Mention]]] = [
        partial(find_dates, today=today),
        find_rates,
        find_areas,
        partial(find_counts, today=today),
        find_durations,
        find_amounts,
    ]
    found: list[Mention] = []
    for find in finders:
        letters = list(rest)
        for mention in find(rest):
            found.append(mention)
            letters[mention.start : mention.end] = "\0" * (mention.end - mention.start)
        rest = "".join(letters)
    found.sort(key=lambda mention: mention.start)
    found = [_as_dotted_date(mention, text, dates_only) for mention in found]
    found = _with_steps(found, text) if dates_only else found
    return _outlined(text, _with_days_of_month(found, text, expects_day), today)


def _as_pair_or_range(pair: re.Match[str]) -> str:
    falls = not pair["deposit"] or int(pair["deposit"]) >= 3 * int(pair["rent"])
    return pair[0].replace("-", "/" if falls else "~")


def _as_dotted_date(mention: Mention, text: str, dates_only: bool) -> Mention:
    """ "입주 10.19" is a day, though "매매 10.5" is a price."""
    parts = mention.kind == "number" and _DOTTED.fullmatch(text, mention.start, mention.end)
    if not parts:
        return mention
    before = text[max(0, mention.start - 12) : mention.start]
    is_event = _EVENT_BEFORE.search(before) or (
        _EVENT_AFTER.match(text, mention.end) and not _MEASURE_BEFORE.search(before)
    )
    if not (dates_only or is_event):
        return mention
    return Mention("date", *parts.span(), parts=DateParts(None, int(parts[1]), int(parts[2])))


def _with_steps(mentions: list[Mention], text: str) -> list[Mention]:
    """After a date, "3일 뒤" is another date."""
    settled: list[Mention] = []
    for mention in mentions:
        step = _STEP.match(text, mention.end)
        follows_a_date = bool(settled) and settled[-1].kind == "date"
        if step and follows_a_date and mention.kind == "days" and 0 < mention.number <= 14:
            parts = DateParts(offset=int(mention.number) * (-1 if step["back"] else 1))
            mention = Mention("date", mention.start, step.end(), parts=parts)
        settled.append(mention)
    return settled


def _with_days_of_month(mentions: list[Mention], text: str, expects_day: bool) -> list[Mention]:
    settled: list[Mention] = []
    for mention in mentions:
        may_be_day = (
            mention.unit == "일"
            and mention.number in range(1, 32)
            and not _LENGTH_OF_TIME.match(text, mention.end)
        )
        if may_be_day and (expects_day or _POINT_IN_TIME.match(text, mention.end)):
            mention = replace(mention, kind="date", parts=DateParts(day=int(mention.number)))
        expects_day |= mention.kind == "date"
        settled.append(mention)
    return settled


def _outlined(text: str, found: list[Mention], today: date) -> Scan:
    mentions: list[Mention] = []
    pieces: list[str] = []
    positions, retracted = [], {}
    end = length = 0
    for mention in found:
        kinds = {mention.kind, mentions[-1].kind} if mentions else set()
        mark = MARKS["last_year" if mention.parts[:2] == (today.year - 1, None) else mention.kind]
        is_alike = len(kinds) == 1 or "number" in kinds
        if is_alike and mention.kind != "date" and text[end : mention.start] in ("~", " ~ ", "-"):
            mention = replace(mention, start=mentions.pop().start, unit=RANGE)
            pieces[-1] = mark
        elif is_alike and _RETRACTION.fullmatch(text, end, mention.start):
            wrong = mentions.pop()
            retracted[len(mentions)] = wrong
            pieces[-1] = mark
        else:
            pieces += [text[end : mention.start], mark]
            length += mention.start - end + 1
            positions.append(length - 1)
        mentions.append(mention)
        end = mention.end
    return Scan(text, mentions, "".join(pieces) + text[end:], positions, retracted)
