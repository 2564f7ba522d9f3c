"""From a document to the extract that it holds."""

import re
from fractions import Fraction

from bokdeok.documents.reading import Document
from bokdeok.documents.registry import checks, details, purposes
from bokdeok.documents.registry.entries import Summary, Transcript, compact
from bokdeok.documents.registry.extract import Extract, Owner, Right
from bokdeok.documents.registry.from_tables import transcribe_tables
from bokdeok.documents.registry.from_text import transcribe_text
from bokdeok.documents.registry.owners import present_owners
from bokdeok.documents.registry.rights import Registered, replay

_TITLE = re.compile("기사항(?:전부|일부)증명서|등기부등본|주요등기사항요약")
_COLUMNS = re.compile("순위번호등기목적|표시번호(?:접수|소재|대지권)|【[갑을]구】|최종지분")
_ADDRESS = re.compile(r"[\[【] ?(집합건물|건물|토지) ?[\]】] *(\S.*)(?:\n(.*))?")
_ADDRESS_TAIL = re.compile(r"(?!.*(?:번호|【|\t|표시|일시|소유)).{0,40}[호동층]")
_VIEWED = re.compile(r"(?:열람일시|발행일|출력일시)[ :]*(.{8,16})")
_AREA = re.compile(r"(\d[\d,]{0,6}(?:\.\d{1,4})?) ?(?:㎡|m2|m²|제곱미터)")
_USES = re.compile(
    "아파트|다세대|연립|오피스텔|다가구|다중주택|단독주택|도시형생활주택|근린생활시설|업무시설|숙박시설"
)


def is_extract(text: str) -> bool:
    """An extract or a part of one, and not a question or a contract that speaks of one."""
    letters = compact(text)
    if _COLUMNS.search(letters) and (_TITLE.search(letters[:300]) or _ADDRESS.search(text)):
        return True
    if not re.search("[갑을]구|제\\d+호", letters):
        return False
    transcript = transcribe_text(text)
    entries = [e for e in transcript.entries if purposes.kind_of(e.purpose) != "unknown"]
    dated = [entry for entry in entries if details.day_in(entry.receipt)]
    has_headings = bool(re.search(r"[갑을]\s*구", text))
    if has_headings and len(transcript.sections) == 2:
        return bool(entries)
    # A numbered clause of a contract may also begin with 근저당권 and hold a date.
    return any(
        re.match(details.DAY, entry.receipt) or (has_headings and "임차인" not in entry.details)
        for entry in dated
    )


def parse_extract(document: Document) -> Extract:
    """Never fails: what it cannot read is in `gaps`."""
    transcript = transcribe_tables(document)
    if len(transcript.sections) < 2:
        from_text = transcribe_text(document.text)
        if len(from_text.sections) > len(transcript.sections) and not transcript.entries:
            transcript = from_text
    registered = replay(transcript.entries)
    owners, held_ranks = present_owners(registered)
    extract = Extract(
        owners=owners,
        rights=[_right(each, held_ranks) for each in registered],
        last_price=_last_price(registered),
        sections=list(transcript.sections),
        lacks_pages=bool(document.unread_pages or checks.missing_pages(document)),
        has_summary=transcript.summary is not None,
        is_ocr=document.is_ocr,
        disagreements=list(checks.contradictions(document, transcript, registered)),
    )
    _describe(extract, transcript, document.text)
    _find_trustee(extract, registered, held_ranks)
    if transcript.summary:
        _use_summary(extract, transcript.summary)
    shares = [owner.share for owner in extract.owners]
    if shares and all(shares) and sum(Fraction(share or 0) for share in shares) != 1:
        extract.disagreements.append("소유자들의 지분을 더한 값이 1이 아닙니다.")
    extract.gaps = list(checks.gaps(document, transcript, extract))
    return extract


def _right(registered: Registered, held_ranks: set[str]) -> Right:
    right = registered.right()
    if right.kind == "ownership":
        right.is_live &= right.rank in held_ranks
    return right


def _last_price(registered: list[Registered]) -> int | None:
    """Of the whole home, and by the last transfer only: an older price says little."""
    sales = [r.entry for r in registered if r.kind == "ownership" and r.is_live]
    if sales and re.fullmatch("소유권이전|공유자전원지분전부이전", sales[-1].purpose):
        return details.amount_after("거래가액", sales[-1].standing)
    return None


def _describe(extract: Extract, transcript: Transcript, text: str) -> None:
    if address := _ADDRESS.search(text):
        tail = address[3] if _ADDRESS_TAIL.fullmatch(address[3] or "") else ""
        # A long address wraps wherever the line ends, even inside "제502호".
        is_between_words = address[2].endswith(("동", "층")) or tail.startswith("제")
        whole = address[2].strip() + " " * is_between_words + tail
        extract.address = " ".join(whole.partition("고유번호")[0].split())[:200]
        extract.record = (
            "토지" if address[1] == "토지" else "건물" if address[1] == "건물" else "집합건물"
        )
    viewed = _VIEWED.search(text)
    extract.viewed_on = details.day_in(viewed[1]) if viewed else None
    # A duplex lists each of its floors.
    floors = _AREA.findall(transcript.unit.partition("부속")[0])
    extract.area_m2 = round(sum(float(area.replace(",", "")) for area in floors), 4) or None
    uses = _USES.findall(compact(transcript.unit + transcript.building))
    extract.use = ", ".join(dict.fromkeys(uses)) or None
    # Each cancellation follows what it cancels, and counts only where the strike was lost.
    charges = re.findall("별도등기(있음|말소)", compact(transcript.land_right or ""))
    extract.has_land_charge = "있음" in charges and (
        transcript.shows_strikes or charges.count("있음") > charges.count("말소")
    )
    extract.lacks_land_right = bool(
        extract.address and transcript.unit and transcript.land_right is None
    )


def _find_trustee(extract: Extract, registered: list[Registered], held_ranks: set[str]) -> None:
    """An owner who is called 수탁자 holds in trust, even if the trust's own row was missed."""
    for trust in extract.rights:
        if trust.kind == "trust":
            same_rank = (
                r for r in extract.rights if r.kind == "ownership" and r.rank == trust.rank
            )
            if owner := next(same_rank, None):
                trust.received, trust.holder = trust.received or owner.received, owner.holder
    for each in registered:
        is_trustee = each.kind == "ownership" and "수탁자" in each.entry.standing
        is_noted = any(
            r.kind == "trust" and (r.is_live or r.rank == each.entry.rank) for r in extract.rights
        )
        if is_trustee and each.entry.rank in held_ranks and not is_noted:
            extract.rights.append(
                each.right().model_copy(update={"kind": "trust", "purpose": "신탁"})
            )


def _use_summary(extract: Extract, summary: Summary) -> None:
    """It checks the body, and stands in only for a section that was not found."""
    unread = [r for r in checks.summary_rights(summary) if r.section not in extract.sections]
    extract.rights += unread
    extract.disagreements += checks.against_summary(extract, summary)
    listed = checks.summary_owners(summary)
    if listed and _holdings(listed) != _holdings(extract.owners):
        if extract.owners:
            names = ", ".join(f"{owner.name}({owner.share})" for owner in extract.owners)
            extract.disagreements.append(
                f"본문에서 읽은 소유자 {names}이(가) 요약과 달라 요약을 따랐습니다."
            )
        since = {owner.name: owner.since for owner in extract.owners}
        for owner in listed:
            owner.since = since.get(owner.name, extract.owner_since)
        extract.owners = listed


def _holdings(owners: list[Owner]) -> set[tuple[str, str | None]]:
    return {(owner.name, owner.share) for owner in owners}
