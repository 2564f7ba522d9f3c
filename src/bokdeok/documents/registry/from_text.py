"""Transcribing an extract that was pasted or typed.

Copied text runs line by line across the columns and has lost its strikes, so a purpose is pieced
together from the starts of lines, and only cancelling entries show what is dead.
"""

import re
from collections.abc import Iterator

from bokdeok.documents.registry import purposes
from bokdeok.documents.registry.details import ADDRESS, DAY
from bokdeok.documents.registry.entries import Entry, Summary, Transcript, compact
from bokdeok.documents.registry.extract import Section
from bokdeok.documents.registry.purposes import RANK

_HEADING = re.compile(
    r"[【\[<]\s*([갑을])\s*구\s*[】\]>]|(?:^[^\w\n]{0,4}|(?<=[\s/.,]))([갑을]) *구(?= *(?::|\(소유|\( 소유|$)|\s+\d+[.)]?\s)",
    re.MULTILINE,
)
_SUMMARY = re.compile(r"주요\s*등기사항\s*요약|1\.\s*소유지분현황")
_END = re.compile(r"이\s*하\s*여\s*백|관할등기소|【\s*(?:공\s*동\s*담\s*보|매\s*매)\s*목\s*록")
_FURNITURE = re.compile(
    r"열 +람 +용|^.*(?:열람일시|출력일시|발행번호|\[집합건물\]|\[건물\]|\[토지\]).*$|^[ \t]*\d+/\d+[ \t]*$"
    r"|순위번호[등기목적접수원인권리자및타사항정보주요대상소유 \t|]*|\(\s*소유권[^()\n]*사항\s*\)|\(전 ?\d+\)",
    re.MULTILINE,
)
_RIGHTS = "소유권|근?저당|전세권|주택임차권|임차권|가?압류|가처분|임의경매|강제경매|공매공고|지상권|신탁|가등기"
_RANKED = re.compile(rf"({RANK})(?:[.)] *| +|$)(?![년월일층동호]\b|[년월일층호]|분의)(.*)")
# Where an entry starts within a line, as when line breaks were lost.
_RUN_ON = re.compile(rf"(?<=\S)(?<!분의)(?<!제) +(?={RANK}[.)]? +(?:{RANK}번 ?)?(?:{_RIGHTS}))")
_SUB_ROW = re.compile(rf"(?:신탁(?= +신탁원부|$)|{RANK}번 ?신탁등기말소)")
_FIELD = re.compile(
    rf"{DAY}|제\d+호|\d[\d,.]* ?[억만천원]|(?:소유|공유|수탁|채무|채권|권리|[가-힣]+권)자(?=[ :]|$)"
    rf"|채권(?:최고)?액|전세금|(?:임차)?보증금|청구금액|거래가액|신탁원부|{RANK}번 등기는|{ADDRESS}"
)
_UNFINISHED = re.compile(rf"(?:^|,){RANK}번(?:{_RIGHTS})권?(?:설정|개시결정|이전)?(?:등기)?$")
_FINISHED = re.compile(
    r"(?:설정|이전|보존|말소|변경|경정|압류|결정|공고|처분|등기|임차권|질권|신탁|특약|회복|추가|소멸|사항|\))$"
)
_TAIL = re.compile(r"(?:청구권|담보)?가?등?기?말?소?|(?:이전|설정)?청구권.*|,?\d+번.*")
_CAUSE = r"\S*(?:매매|증여|상속|계약|양도|변제|분할|귀속|매각|합병|인수|법원의)|신탁"
_RECEIPT_LINE = re.compile(rf"^제\d+호(?: +(?:{_CAUSE}))?(?= |$)")
_TYPED_AS_DEAD = re.compile(r"\(말소\S*\)|말소 ?(?:됨|되었|됐|완료)|\s말소\s*$|해지됨|^~~")
_START = re.compile(
    rf"등기사항\s*(?:전부|일부)증명서|[【\[]|[표순][시위]번호|표\s*제\s*부|{_HEADING.pattern}|^ *{RANK}[.)]? +(?:{_RIGHTS})",
    re.MULTILINE,
)
# An extract never uses these words or endings.
_IS_SPOKEN = re.compile(
    r"[?？]|[요죠까데줘](?:[.!~ ]|$)|입니다|시세|집값|매매가|공시가|(?<!임차)보증금|전세 ?\d"
)
# Where speech may begin on a line that ends an entry.
_SPOKEN = re.compile(rf"^.*(?:{DAY}|채권최고액 ?\S+|거래가액 ?\S+|임차보증금 ?\S+|전세금 +금\S+)")
_NONE = re.compile(r"없음|없어요|없습니다|깨끗")


def transcribe_text(text: str) -> Transcript:
    body, *rest = _SUMMARY.split(text, maxsplit=1)
    headings = list(_HEADING.finditer(body))
    transcript = Transcript(summary=_summary(rest[0]) if rest else None)
    _read_title(transcript, body[: headings[0].start()] if headings else body)
    ends = [heading.start() for heading in headings[1:]] + [len(body)]
    for heading, end in zip(headings, ends, strict=False):
        section: Section = "갑구" if "갑" in heading[0] else "을구"
        if transcript.sections.get(section):
            transcript.has_another_record = True
            break
        part = _END.split(body[heading.end() : end])[0]
        entries = _entries(section, part) or _unranked_entries(section, part)
        if entries or _NONE.search(_FURNITURE.sub("", part).strip()[:40]):
            transcript.sections[section] = entries
    if not headings:
        for entry in _entries("갑구", _END.split(body)[0]):
            entry.section = purposes.usual_section(entry.purpose)
            transcript.sections.setdefault(entry.section, []).append(entry)
    return transcript


def words_around(text: str) -> str:
    """What someone wrote above and below an extract that they pasted, or in the middle of it."""
    start = _START.search(text)
    if start is None:
        return ""
    lines = text[start.start() :].splitlines()
    spoken = (_SPOKEN.split(line)[-1] for line in lines if _IS_SPOKEN.search(line))
    return "\n".join([text[: start.start()], *spoken]).strip()


def _read_title(transcript: Transcript, title: str) -> None:
    title = _FURNITURE.sub("", title)
    building, *unit = re.split(r"전유\s*부분|전용\s*면적", title, maxsplit=1)
    transcript.building = re.split(r"대지권의\s*목적", building)[0]
    if unit:
        described, *land_right = re.split(r"대지권의\s*표시", unit[0], maxsplit=1)
        # Without strikes, the last row is the one that stands.
        transcript.unit = re.split(r"\n *\d+ +(?=\d{4}년|제)", described)[-1]
        transcript.land_right = land_right[0] if land_right else None


def _lines(part: str) -> list[str]:
    plain = _FURNITURE.sub("", part).replace("|", " ")
    lines = (" ".join(line.split()).lstrip("-•·*: ") for line in plain.splitlines())
    return [piece for line in lines if line for piece in _RUN_ON.split(line)]


def _entries(section: Section, part: str) -> list[Entry]:
    rows: list[tuple[str, list[str]]] = []
    lines = _lines(part)
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        ranked = _RANKED.match(line)
        if ranked and _starts_entry(ranked[2] or following):
            rows.append((ranked[1], [ranked[2]] if ranked[2] else []))
        elif (
            rows
            and rows[-1][1]
            and _SUB_ROW.match(line)
            and (line != "신탁" or "원부" in following)
        ):
            rows.append((rows[-1][0], [line]))
        elif rows:
            rows[-1][1].append(line)
    return [_entry(section, rank, row) for rank, row in rows if row]


def _starts_entry(line: str) -> bool:
    is_rider = re.match(rf"{RANK}번|갑구\d|을구\d|공유자전원", line)
    has_receipt = re.match(rf"[가-힣]\D{{1,30}} {DAY}", line)
    return bool(is_rider or has_receipt or re.match(rf"~*(?:{_RIGHTS})", line))


def _unranked_entries(section: Section, part: str) -> list[Entry]:
    """As people type them: a right a line, perhaps with "1번" for its rank."""
    rows: list[tuple[str, list[str]]] = []
    for line in _lines(part):
        typed = re.match(rf"(?:({RANK})번[.:]? *)?((?:{_RIGHTS})(?!권?자|원부).*)", line)
        if typed:
            rows.append((typed[1] or "", [typed[2]]))
        elif rows:
            rows[-1][1].append(line)
    return [_entry(section, rank, row) for rank, row in rows]


def _entry(section: Section, rank: str, lines: list[str]) -> Entry:
    purpose, first = _split_purpose(lines[0])
    rest = [first]
    for line in lines[1:]:
        piece, remainder = _split_purpose(line)
        if piece and "제" not in remainder[:1]:
            piece, _, remainder = line.partition(" ")
        if piece and _goes_on(purpose, compact(piece), has_receipt=remainder.startswith("제")):
            purpose, line = purpose + compact(piece), remainder
        rest.append(_RECEIPT_LINE.sub("", line))
    is_cancelling = purposes.cancels(purpose) and bool(purposes.references(purpose, section))
    is_dead = not is_cancelling and bool(
        purposes.cancels(purpose) or _TYPED_AS_DEAD.search(" ".join(lines))
    )
    if is_dead:
        purpose = re.sub(r"\(?(?:등기)?말소.*|~", "", purpose)
    details = "\n".join(rest)
    return Entry(section, rank, purpose[:2000], details[:80], details, details, is_dead)


def _split_purpose(line: str) -> tuple[str, str]:
    field = _FIELD.search(line)
    end = field.start() if field else len(line)
    words = line[:end]
    # A typed entry may go on in free words.
    finished = re.match(
        r"(?:.*말소|.*?(?:설정|이전|보존|결정|압류|임차권|신탁))(?= [^\d등청가(])", words
    )
    end = finished.end() if finished else end
    return compact(line[:end]).rstrip(":(/-"), line[end:].strip()


def _goes_on(purpose: str, piece: str, *, has_receipt: bool) -> bool:
    if has_receipt:
        return True
    is_open = _UNFINISHED.search(purpose) or purpose.count("(") > purpose.count(")")
    is_purpose_like = not re.search(r"\d{3}|[동호로길]\)?$|계약|해[지제]|법원", piece)
    if purpose and purposes.kind_of(purpose) != "unknown" and not re.search(r"\d번", purpose):
        is_open = is_open or purpose.endswith(
            ("청구", "청구권", "청구권가", "가등", "개시", "개시결")
        )
        return bool(is_open and is_purpose_like)
    return bool(purpose and (is_open or not _FINISHED.search(purpose)) and is_purpose_like) or bool(
        purpose.endswith(("설정", "등기", "압류", "결정")) and _TAIL.fullmatch(piece)
    )


def _summary(text: str) -> Summary:
    summary = Summary()
    shares, *rights = re.split(r"^ *[23]\. *(?:소유지분을|\(근\)).*$", text, flags=re.MULTILINE)
    summary.shares = list(_shares(shares))
    sections: tuple[Section, ...] = ("갑구", "을구")
    for section, part in zip(sections, rights, strict=False):
        summary.entries += _entries(section, re.split(r"\[\s*참\s*고", part)[0])
    return summary


def _shares(text: str) -> Iterator[tuple[str, str]]:
    for line in text.splitlines():
        if row := re.match(r" *([^()]{1,40})\(\S+자\).*?(단독소유|[\d.]+분의 ?[\d.]+)", line):
            yield compact(row[1]), row[2]
