"""Checking an extract against itself: strikes, cancelling entries, the summary and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from bokdeok.documents.reading import Document
from bokdeok.documents.registry import details
from bokdeok.documents.registry.entries import Summary, Transcript, compact
from bokdeok.documents.registry.extract import SUMMED_KINDS, Extract, Owner, Right
from bokdeok.documents.registry.owners import spell_share
from bokdeok.documents.registry.rights import Registered, replay
from bokdeok.korean.spelling import won

# The summary lists these faithfully; its wording of the rest varies.
_COMPARED = (*SUMMED_KINDS, "seizure", "injunction", "provisional_registration", "auction")
_PAGE_NUMBER = re.compile(r"(?:^|초)[ \t]*(\d{1,3})/(\d{1,3})[ \t]*$", re.MULTILINE)
_MOST_LISTED = 8


def gaps(document: Document, transcript: Transcript, extract: Extract) -> Iterator[str]:
    if unread := [name for name in ("갑구", "을구") if name not in transcript.sections]:
        yield f"{'와 '.join(unread)}를 찾지 못했습니다."
    if document.unread_pages:
        yield f"그림으로 된 {_listed(document.unread_pages)}쪽을 읽지 못했습니다."
    if missing := missing_pages(document):
        yield f"등기부의 {_listed(missing)}쪽이 빠져 있습니다."
    if "일부증명서" in compact(document.text[:300]):
        yield "일부증명서에는 권리가 모두 나오지 않습니다. 전부증명서가 필요합니다."
    if transcript.has_another_record:
        yield "등기부가 둘 이상 들어 있어 첫 번째만 읽었습니다. 나머지는 따로 보내 주세요."
    if "갑구" in transcript.sections and not extract.owners:
        yield "소유자를 읽지 못했습니다."
    for right in extract.live(*SUMMED_KINDS):
        if right.amount is None:
            yield f"{right.label}의 금액을 원 단위로 읽지 못해 합계에서 빠졌습니다."


def contradictions(
    document: Document, transcript: Transcript, rights: list[Registered]
) -> Iterator[str]:
    for right in rights if transcript.shows_strikes else []:
        entry, is_riding = right.entry, right.host and not right.host.is_live
        if right.cancelled_by and not entry.is_struck:
            yield f"{entry.label}은 {right.cancelled_by.rank}번으로 말소되었는데 말소선이 없습니다."
        elif entry.is_struck and not (right.cancelled_by or is_riding or right.is_fulfilled):
            yield f"{entry.label}에는 말소선이 있는데 이를 말소한 등기를 찾지 못했습니다."
    if "말소사항포함" in compact(document.text[:300]):
        for section, entries in transcript.sections.items():
            ranks = {int(main[0]) for entry in entries if (main := re.match(r"\d+", entry.rank))}
            if skipped := sorted(set(range(1, max(ranks, default=0))) - ranks):
                yield f"{section}의 순위번호 {_listed(skipped)}번이 보이지 않습니다."


def summary_owners(summary: Summary) -> list[Owner]:
    """Empty unless the shares were all read, and so add up."""
    shares: dict[str, Fraction] = {}
    for name, text in summary.shares:
        share = Fraction(1) if "단독" in text else details.fraction_in(text)
        shares[name] = shares.get(name, Fraction()) + (share or 0)
    if sum(shares.values()) != 1:
        return []
    return [Owner(name=name, share=spell_share(share)) for name, share in shares.items()]


def summary_rights(summary: Summary) -> list[Right]:
    return [right.right() for right in replay(summary.entries)]


def against_summary(extract: Extract, summary: Summary) -> Iterator[str]:
    body = extract.live(*_COMPARED)
    listed = [right for right in summary_rights(summary) if right.kind in _COMPARED]
    # The summary shortens purposes, so that a seizure of a mortgage reads like one of the home.
    riders = {right.rank for right in extract.live("charge_on_right", "pledge_on_mortgage")}
    amounts = {(right.kind, right.rank): right.amount for right in listed}
    in_body, in_summary = (Counter(right.kind for right in side) for side in (body, listed))
    for right in body:
        key = right.kind, right.rank
        if key not in amounts:
            # OCR misreads ranks far more often than it loses rows.
            if not extract.is_ocr or in_body[right.kind] > in_summary[right.kind]:
                yield f"{right.label} 등기가 본문에는 살아 있는데 요약에는 없습니다."
        elif (amount := amounts[key]) and right.amount and amount != right.amount:
            yield f"{right.label}의 금액이 본문은 {won(right.amount)}, 요약은 {won(amount)}입니다."
    known = {(right.kind, right.rank) for right in body}
    for right in listed:
        is_new = (right.kind, right.rank) not in known and right.rank not in riders
        if is_new and (not extract.is_ocr or in_summary[right.kind] > in_body[right.kind]):
            yield f"{right.label} 등기가 요약에는 있는데 본문에서는 살아 있는 권리로 읽히지 않습니다."


def missing_pages(document: Document) -> list[int]:
    body = re.split(r"주요\s*등기사항\s*요약", document.text)[0]
    numbers = [(int(page), int(last)) for page, last in _PAGE_NUMBER.findall(body)]
    numbers = [(page, last) for page, last in numbers if 0 < page <= last]
    if not numbers or "일시" not in body:
        return []
    last = Counter(last for _, last in numbers).most_common(1)[0][0]
    # OCR may miss a number on a page that is there.
    if document.is_ocr and max(body.count("열람일시"), body.count("발행번호")) >= last:
        return []
    return sorted(set(range(1, last + 1)) - {page for page, _ in numbers})


def _listed(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers[:_MOST_LISTED])) + "…" * (len(numbers) > _MOST_LISTED)
