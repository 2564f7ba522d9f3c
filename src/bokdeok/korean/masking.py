"""Hiding the numbers that identify a person. Masked text keeps its length."""

import re

_DASH = r"[-‐‑‒–—―−－ㅡ]"
_BIRTH_DATE = r"\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])"
_RESIDENT = re.compile(
    # With a dash, any digits will do: a mistyped or misread number still identifies someone.
    rf"(?<![\d,])(?<!\d{_DASH})(?:\d{{6}}\s{{0,3}}{_DASH}\s{{0,3}}(?P<dashed>\d(?:\s{{0,2}}\d){{6}})"
    rf"|{_BIRTH_DATE}[\s._/]{{0,3}}(?P<plain>[1-8]\d{{6}}))(?!\d|,\d{{3}}| ?원(?![가-힣]))"
)
# One digit to a box, as on a form.
_BOXED = re.compile(
    rf"(?<!\d)(?<!\d[ \t])(?:\d[ \t]){{6}}(?:{_DASH}[ \t])?(?P<plain>[1-8](?:[ \t]\d){{6}})(?![ \t]?\d)"
)
_PHONE = re.compile(
    r"(?<![\d,.-])(?:\+82[ -]?|\(?0)(?:1[016789]|2|[3-6][1-5]|70|50\d?)"
    r"(?P<plain>(?:\) ?|[ .-])?\d{3,4}[ .-]?\d{4})(?!\d|,\d)"
)
_GROUPED = re.compile(r"(?<![\d,.-])(?P<plain>\d{2,6}(?:-\d{1,8}){1,4})(?![\d-]|,\d)")
_AFTER_BANK = re.compile(
    r"(?:계좌|은행|뱅크|농협|신협|수협|금고|우체국|국민|신한|우리|하나|기업)[^\d\n]{0,12}"
    r"(?P<plain>\d(?: ?\d){9,15})(?!,?\d| ?[만억원])"
)
_DATE = re.compile(r"(?:19|20)\d\d-\d\d?-\d\d?(?:-|$)")
_ACCOUNT_DIGITS = range(10, 17)


def mask_resident_numbers(text: str) -> str:
    """For all that is stored or logged. The date of birth stays, as on a registry extract."""
    return _BOXED.sub(_hidden, _RESIDENT.sub(_hidden, text))


def mask_personal_numbers(text: str) -> str:
    """For what goes to a model: phone and account numbers too, but no amount, date or case."""
    text = _PHONE.sub(_hidden, mask_resident_numbers(text))
    return _AFTER_BANK.sub(_hidden, _GROUPED.sub(_hidden_if_account, text))


def _hidden(match: re.Match[str]) -> str:
    start = match.start(match.lastgroup or 0) - match.start()
    return match[0][:start] + re.sub(r"\d", "*", match[0][start:])


def _hidden_if_account(match: re.Match[str]) -> str:
    is_account = sum(map(str.isdigit, match[0])) in _ACCOUNT_DIGITS and not _DATE.match(match[0])
    is_sum = re.match(r" ?[만억]? ?원", match.string[match.end() : match.end() + 4])
    return _hidden(match) if is_account and not is_sum else match[0]
