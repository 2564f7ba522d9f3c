"""Reading which 특약 a message wants added or taken out."""

import re
from dataclasses import dataclass, field

from bokdeok.documents.drafting.forms import all_terms

_NAMES_A_TERM = re.compile(
    r"(?:특약(?: ?사항)?|조항|조건(?=[도을]? ?(?:넣|추가|빼|삭제|으로))|문구(?=[도를]? ?(?:넣|추가|빼|삭제|만들|짜|뽑)))"
    r"(?: ?(?:문구|문안))?(?P<leads>에다?|으로|:| :)?"
)
_VERB = re.compile(
    r"[은는을를도]? ?(?:하나|좀|다|모두|전부|더| )*(?:(?P<drops>빼|뺄|삭제"
    r"|지워|지우|없애|제외|필요 ?없|넣지 ?[마말])|넣|추가|적어|써|포함|달아)[가-힣]*"
    r"(?: (?:주세요|줘요?|주고|주시고|해 ?줘요?))?"
)
_SENTENCE_END = re.compile(r"\n|[.?!](?=\s|$)")
# "보증금 3억으로 하고" is a change of its own, and no part of the request that follows it.
_EARLIER_CHANGE = re.compile(
    r"(?:\d[^,\n]{0,14}?(?:,(?!\d)|로 (?:[가-힣]{1,4}고|해 ?주고)|[이인]데|이고)|계약서[가-힣 ]{0,8}(?:,|고|줘|세요|인데)|그리고)\s"
)
_QUOTED = re.compile(r"[\"“‘'「](?P<text>[^\"”’'」]{6,})[\"”’'」]")
_SPELLED_OUT = re.compile(
    r"(?P<text>(?:임대인|임차인|매도인|매수인)[은이의] .{4,}?다)\.?(?=(?:라?[는고]|란)? ?(?:내용의? )?(?:특약|조항|문구|넣|추가|적어|$))"
)
_AFTER_COLON = re.compile(r"특약[가-힣 ]{0,12}: ?(?P<text>[^\n]{6,})")
_BY_NUMBER = re.compile(r"(\d{1,2}) ?(?:번|항)")
_SAYS_NOTHING = re.compile(
    r"특약|사항|조항|문구|문안|넣\S*|추가\S*|[써짜]\S*|적어\S*|만들\S*|뽑\S*|작성\S*|부탁\S*|주세요|줘요?|좀|하나|추천|모음|필수|기본|필요한|안전한?"
    r"|사기|방지|예방|보호|전세|월세|매매|임대차|계약서?[에를]?|임차인용?|세입자용?|[을를도에]\b|으로|\W"
)


@dataclass
class TermRequests:
    added: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    dropped_numbers: list[int] = field(default_factory=list)
    drops_all: bool = False
    # In the user's own finished words.
    written: list[str] = field(default_factory=list)
    # Requests that we have no wording for.
    unknown: list[str] = field(default_factory=list)
    # Where each request stands in the message, with the terms that it adds.
    spans: list[tuple[int, int, list[str]]] = field(default_factory=list)


def read_term_requests(text: str, kind: str | None) -> TermRequests:
    """With no `kind`, the terms of every kind of contract count."""
    found, position = TermRequests(), 0
    while named := _NAMES_A_TERM.search(text, position):
        start, end, drops = _extent(text, position, named)
        request, position = text[start:end].strip(" ,."), end
        own = (
            _QUOTED.search(request) or _AFTER_COLON.search(request) or _SPELLED_OUT.search(request)
        )
        codes = [] if own and not drops else terms_named(request, kind)
        if drops:
            numbers = [int(number) for number in _BY_NUMBER.findall(request)]
            found.dropped += codes
            found.dropped_numbers += numbers
            found.drops_all |= not codes and bool(
                re.search("(?:다|모두|전부) ?(?:빼|삭제|지|없)", request)
            )
            if not (codes or numbers or found.drops_all):
                continue
        elif own:
            found.written.append(own["text"] + "." * own["text"].endswith("다"))
        elif codes:
            found.added += codes
        elif len(_SAYS_NOTHING.sub("", request)) > 1:
            found.unknown.append(request)
        else:
            continue
        found.spans.append((start, end, [] if drops else codes))
    return found


def wanted_term(feedback: str) -> str | None:
    """A request for a 특약 that we have no wording for, which a language model may word."""
    return next(iter(read_term_requests(feedback, None).unknown), None)


def terms_named(request: str, kind: str | None) -> list[str]:
    return [
        code
        for code, term in all_terms().items()
        if kind in (None, *term.kinds)
        and re.search(term.words, request)
        and not (term.unless and re.search(term.unless, request))
    ]


def _extent(text: str, position: int, named: re.Match[str]) -> tuple[int, int, bool]:
    """Where the request begins and ends, and whether it takes a term out."""
    # A full stop inside a quoted term ends no sentence.
    bare = _QUOTED.sub(lambda quoted: "_" * len(quoted[0]), text).replace(
        "다. ", "다  ", named["leads"] is not None
    )
    breaks = (
        match.end()
        for pattern in (_SENTENCE_END, _EARLIER_CHANGE)
        for match in pattern.finditer(bare, position, named.start())
    )
    start = max(breaks, default=position)
    if _AFTER_COLON.match(text, named.start()):
        return start, len(text[: named.start()]) + len(text[named.start() :].split("\n")[0]), False
    sentence_end = _SENTENCE_END.search(bare, named.end())
    end = sentence_end.start() if sentence_end else len(text)
    verb = _VERB.search(bare, named.end(), end)
    says_what_first = len(_SAYS_NOTHING.sub("", text[start : named.start()])) > 1
    if verb and (says_what_first or verb.start() > named.end() + 1):
        end = verb.end()
    return start, end, bool(verb and verb["drops"])
