"""Reading values that follow their field's name, as in "지목은 대" or "수도료 2만 원"."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from bokdeok.core.case import Value, fact_types
from bokdeok.documents.drafting.fields import Field, all_fields
from bokdeok.korean.reading import leading_value

_PARTICLE = re.compile(r"(?P<marks> ?[:=]|[은는을를에](?=[\s\"“'‘]))?[이가도]?\s*")
_QUOTED = re.compile(r"[\"“‘'「](?P<text>[^\"”’'」\n]+)[\"”’'」]")
_CLEARS = re.compile(
    r"(?:그냥 )?(?:(?P<none>없(?:음|어요?|습니다|이|고|다)|없는 ?[걸것])|없애|빼|삭제|지워|비워|빈칸|공란)[가-힣]*"
)
_SHORT_TEXT = re.compile(r"(?:(?!이고 |, |\. |로 [가-힣]{1,3}고 )[^\n])+")
_ENDS_WITHOUT_A_DAY = re.compile(r"(?:\d ?월|달) ?(?:초|[상중하]순|중)?$")
_REQUEST = re.compile(
    r"(?:(?:으로|로|이?라고)? ?(?P<verb>바[꿔꾸]|변경|수정|고[쳐치]|적어|넣어|추가|해 ?[줘주]|써 ?[줘주]|부탁)[가-힣 ]{0,8}"
    r"|(?<=[^대])(?:으로|로)|입니다|이에요|예요|이고요?)?[.!, ]*$"
)


class Labelled(NamedTuple):
    name: str
    # None clears the field.
    value: Value | None
    start: int
    end: int
    is_quoted: bool = False


def labelled_values(text: str, names: Sequence[str], today: date) -> Iterator[Labelled]:
    labels = sorted(
        (match.start(), -match.end(), name)
        for name in names
        if (words := all_fields()[name].words)
        for match in re.finditer(words, text, re.IGNORECASE)
    )
    position = 0
    for start, negated_end, name in labels:
        if start >= position:
            found = _after_label(text, name, start, -negated_end, today)
            position = found.end if found else -negated_end
            if found:
                yield found


def _after_label(text: str, name: str, start: int, end: int, today: date) -> Labelled | None:
    field, particle = all_fields()[name], _PARTICLE.match(text, end)
    assert particle
    end = particle.end()
    if clears := _CLEARS.match(text, end):
        is_zero = field.kind == "won" and (clears["none"] or name == "interim_payment")
        nothing = "없음" if clears["none"] and field.kind == "long_text" else None
        return Labelled(name, 0 if is_zero else nothing, start, clears.end())
    if field.kind in ("text", "long_text"):
        if quoted := _QUOTED.match(text, end):
            return Labelled(name, quoted["text"], start, quoted.end(), is_quoted=True)
        words = _free_text(field, text[end:], is_marked=bool(particle["marks"]))
        return Labelled(name, words, start, end + len(words)) if words else None
    # A fact's number is left to the extractor, which weighs the whole message.
    found = None if name in fact_types() else leading_value(text[end : end + 40], field.kind, today)
    if not found or _ENDS_WITHOUT_A_DAY.search(text, end, end + found[1]):
        return None
    return Labelled(name, found[0], start, end + found[1])


def _free_text(field: Field, rest: str, *, is_marked: bool) -> str:
    short = _SHORT_TEXT.match(rest)
    phrase = short[0][:300] if short else ""
    if field.kind == "long_text":
        phrase = rest.split("\n")[0][:1100]
    request = _REQUEST.search(phrase)
    assert request
    if field.kind == "long_text" and not request["verb"]:
        return phrase.strip() if is_marked else ""
    words = phrase[: request.start()].strip()
    is_change = request["verb"] and request[0].startswith(("으로", "로", "이라고", "라고"))
    is_plain = field.group == "주택" and not field.words.startswith("주소") and len(words) <= 20
    return words if is_marked or is_change or is_plain else ""
