"""Dating the articles that do not start with their statute."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date

from bokdeok.law.model import Article, Statute
from bokdeok.law.readers.addenda import Start, label_order, read_addenda, starts_named
from bokdeok.law.readers.fields import parse_date
from bokdeok.law.readers.outline import Draft

_START_NOTE = re.compile(r"\[시행일 ?: ?([^\]]+)\](.*)")
_HISTORY_NOTE = re.compile(r"[<\[](?:[가-힣]{0,2}(?:개정|신설) ?)?(\d{4}[., ㆍ\d]+)[>\]]")
_NOTED_DAY = re.compile(r"\d{4}[. ㆍ]+\d+[. ㆍ]+\d+")


def with_articles(
    statute: Statute, drafts: Sequence[Draft], addenda: str, listed: Iterable[Start] = ()
) -> Statute:
    """Complete a statute's header. `listed` are starts that the source gives as data."""
    printings: dict[str, list[Draft]] = defaultdict(list)
    for draft in drafts:
        printings[draft.label].append(draft)
    starts: dict[str, list[Start]] = defaultdict(list)
    for start in (*listed, *_from_addenda(statute, drafts, addenda)):
        starts[start.label].append(start)

    articles = []
    for label, (first, *later) in printings.items():
        reprints = list(_reprints(statute, later, starts[label]))
        # Beside a future printing, the first one is purely today's text.
        own = [] if reprints else starts[label] + _from_notes(statute, first)
        articles += [_dated(statute, first, own, drafts), *reprints]
    return replace(statute, articles=tuple(articles))


def _from_addenda(statute: Statute, drafts: Sequence[Draft], text: str) -> Iterator[Start]:
    labels = [draft.label for draft in drafts]
    for addendum in read_addenda(text):
        if (addendum.number, addendum.promulgated) == (statute.number, statute.promulgated):
            yield from addendum.starts(labels)
            continue
        exceptions = list(addendum.starts(labels))
        yield from (start for start in exceptions if start.day > statute.effective)
        # A version also carries earlier amendments that are still wholly pending. Only the
        # dates in an article's notes show that one of them touched it.
        if (day := addendum.main_day) and day > statute.effective:
            excepted = {start.label for start in exceptions}
            for draft in drafts:
                if draft.label not in excepted and addendum.promulgated in _history(draft):
                    yield Start(draft.label, day, whole=_only_inserted(draft))


def _from_notes(statute: Statute, draft: Draft) -> list[Start]:
    starts = []
    for line in draft.lines:
        note = _START_NOTE.match(line)
        if note and (day := parse_date(note[1])) and day >= statute.promulgated:
            named = list(starts_named(note[2], day, [draft.label]))
            starts += named or [Start(draft.label, day, whole=not note[2].strip())]
    return starts


def _reprints(statute: Statute, drafts: Sequence[Draft], starts: list[Start]) -> Iterator[Article]:
    since = statute.effective
    for draft in drafts:
        known = _from_notes(statute, draft) or starts
        # Without a later day, a second printing is a quotation and not the law to come.
        if days := sorted({start.day for start in known if start.day > since}):
            since = days[0]
            pending = days[-1] if len(days) > 1 and draft is drafts[-1] else None
            yield replace(draft.article(), effective=since, partly_pending_until=pending)


def _dated(statute: Statute, draft: Draft, starts: list[Start], drafts: Sequence[Draft]) -> Article:
    if not starts:
        return draft.article()
    whole = min((start.day for start in starts if start.whole), default=statute.effective)
    is_own_day = whole < statute.effective or (whole > statute.effective and _is_new(draft, drafts))
    last = max(start.day for start in starts)
    is_pending = last > statute.effective and not (is_own_day and last == whole)
    return replace(
        draft.article(),
        effective=whole if is_own_day else None,
        partly_pending_until=last if is_pending else None,
    )


def _is_new(draft: Draft, drafts: Sequence[Draft]) -> bool:
    if _history(draft):
        return _only_inserted(draft)
    # Markdown drops the [본조신설] notes. There, an inserted article (제N조의M) is taken as new
    # if nothing shows that it, or one inserted after it, was ever amended.
    number, branch = label_order(draft.label)
    following = (
        other for other in drafts if (number, branch) < label_order(other.label) < (number + 1, 0)
    )
    return branch > 0 and not any(
        _history(other) and not _only_inserted(other) for other in following
    )


def _only_inserted(draft: Draft) -> bool:
    return len(_history(draft)) == 1 and any("[본조신설" in line for line in draft.lines)


def _history(draft: Draft) -> set[date]:
    """The promulgation days of the amendments that an article's notes mention."""
    notes = " ".join(_HISTORY_NOTE.findall("\n".join(draft.lines)))
    return {day for text in _NOTED_DAY.findall(notes) if (day := parse_date(text))}
