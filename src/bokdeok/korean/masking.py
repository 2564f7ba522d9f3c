"""Hiding the numbers that identify a person. Masked text keeps its length."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

# The patterns see plain digits, dashes and spaces in place of their look-alikes.
_PLAIN = str.maketrans(
    dict(zip("０１２３４５６７８９，．／", "0123456789,./", strict=True))
    | dict.fromkeys("‐‑‒–—―−－ㅡ﹣", "-")
    | dict.fromkeys("～〜∼", "~")
    | dict.fromkeys("\xa0\xad\u200b\u200c\u200d\u200e\u200f\u2060\u3000\ufeff", " ")
)
_SEVEN_DIGITS = re.compile(r"\d(?:\D{0,3}\d){6}")
# A UUID or a digest now and then holds a run of digits that looks like a person's number.
_IDENTIFIER = re.compile(
    r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?<![0-9a-f])(?=\d*[a-f])[0-9a-f]{16,}"
)
_BIRTH_DATE = r"(?:19|20)?\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])"
_LAST_SEVEN = r"(?P<hidden>\d(?:\s{0,2}\d){6})(?!\d)"
_NOT_WON = r"(?! ?원(?![가-힣]))"
_RESIDENT = tuple(
    map(
        re.compile,
        (
            # With a dash, any digits will do: a mistyped or misread number still identifies someone.
            rf"(?<!\d)(?<!\d-)\d{{6}}\s{{0,3}}-\s{{0,3}}{_LAST_SEVEN}{_NOT_WON}",
            # After a date of birth, only a round sum of won is something else.
            rf"(?<!\d){_BIRTH_DATE}\s{{0,3}}[-~]{{1,2}}\s{{0,3}}(?=[1-8])(?!\d{{4}}000 ?원){_LAST_SEVEN}",
            # With no dash, a full date and a round amount are a line of a bank statement.
            rf"(?<!\d)(?!\d{{8}}\D+\d{{4}}000){_BIRTH_DATE}[\s.,_/·]{{0,3}}(?P<hidden>[1-8]\d{{6}})(?!\d){_NOT_WON}",
            # After a word that says what it is.
            r"(?:뒷 ?(?:자리|번호)|뒤 ?(?:7|일곱)? ?자리|주민(?:등록)? ?번호)"
            r"[^\d\n]{0,8}(?:\d{6}[^\d\n]{0,8})?(?P<hidden>[1-8]\d{6})(?!\d)",
            # One digit to a box, as on a form.
            r"(?<!\d)(?<!\d[ \t])(?:\d[ \t]){6}(?:-[ \t])?(?P<hidden>[1-8](?:[ \t]\d){6})(?![ \t]?\d)",
        ),
    )
)
_PHONE = re.compile(
    r"(?<!\d)(?<!\d[.-])(?:\+82[ -]?|\(?0)(?:1[016789]|2|[3-6][1-5]|70|50\d?)"
    r"(?P<hidden>(?:\) ?|[ .]| ?- ?)?\d{3,4}(?:[ .]| ?- ?)?\d{4})(?!\d)"
)
_GROUPED = re.compile(
    r"(?<![\d-])(?<!\d\.)(?P<hidden>\d{2,6}(?:-\d{1,8}){1,4})(?![\d-]| ?[만억]? ?원(?![가-힣]))"
)
_AFTER_BANK = re.compile(
    r"(?:계좌|은행|뱅크|농협|신협|수협|금고|우체국|국민|신한|우리|하나|기업)[^\d\n]{0,12}"
    r"(?P<hidden>\d(?: ?\d){9,15})(?!\d| ?[만억원])"
)
_DATE = re.compile(r"(?:19|20)\d\d-\d\d?-\d\d?(?:-|$)")
_ACCOUNT_DIGITS = range(10, 17)


def mask_resident_numbers(text: str) -> str:
    """For all that is stored or logged. The date of birth stays, as on a registry extract."""
    return _masked(text, _resident_numbers)


def mask_personal_numbers(text: str) -> str:
    """Phone and account numbers too, but no amount, date or case number."""
    return _masked(_masked(mask_resident_numbers(text), _PHONE.finditer), _account_numbers)


def mask_cells(cells: Sequence[str]) -> list[str]:
    """A table's row, in which a resident number may lie across cells."""
    line = mask_resident_numbers("\t".join(cells))
    starts = accumulate((len(cell) + 1 for cell in cells), initial=0)
    return [line[start : start + len(cell)] for start, cell in zip(starts, cells, strict=False)]


def _masked(text: str, find: Callable[[str], Iterator[re.Match[str]]]) -> str:
    if not _SEVEN_DIGITS.search(text):
        return text
    plain = _IDENTIFIER.sub(lambda found: "x" * len(found[0]), text.translate(_PLAIN))
    letters = list(text)
    for match in find(plain):
        start, end = match.span("hidden")
        letters[start:end] = re.sub(r"\d", "*", text[start:end])
    return "".join(letters)


def _resident_numbers(text: str) -> Iterator[re.Match[str]]:
    for pattern in _RESIDENT:
        yield from pattern.finditer(text)


def _account_numbers(text: str) -> Iterator[re.Match[str]]:
    yield from _AFTER_BANK.finditer(text)
    for match in _GROUPED.finditer(text):
        if sum(map(str.isdigit, match[0])) in _ACCOUNT_DIGITS and not _DATE.match(match[0]):
            yield match
