"""Finding the clauses in a chat message, among the words that ask about them."""

import re
from dataclasses import dataclass

from bokdeok.documents.review.signs import shows_any_sign
from bokdeok.documents.review.splitting import ENDING

_QUOTED = re.compile(
    r"[\"“]([^\"“”]{6,2000})[\"”]|['‘]([^'‘’]{6,2000})['’]|[「『]([^」』]{6,2000})[」』]"
)
_PIECE_END = re.compile(
    r"(?<=[?？!])\s*|\n|(?<=[가-힣]\.)\s+|(?<=[요줘죠까]),?\s+(?<!필요 )(?<!주요 )(?<!중요 )(?<!소요 )"
    r"|\s(?:-+>?|<-+|[→←—])\s"
)
_LABEL = re.compile(
    r"[^:：]{0,40}(?:특약|조항|문구|검토|계약서|질문|내용|[요줘])[^:：]{0,12}[:：]\s*|\[[^\]]{1,12}\]\s*"
)
_LEAD_IN = re.compile(
    r".{0,40}?(?:특약|계약서|조항)(?:\s?사항|란)?(?:에는?|에다가?|으로|\s중에?|\s?보니까?)\s+"
)
_ASKS = re.compile(
    r"[?？]|(?:(?<![필주중소])요|[줘죠까냐니]|주라|는지|[은한인는]가|는데|[은한인]데|[되하있없맞찮]나|괜찮[아음]|어때|좀)[\s.!~ㅠㅜㅎㅋ]*$"
    r"|궁금|부탁|검토|문의|질문|바랍니다|싶습니다|안녕|감사합니다|(?:특약|조항|문구|내용|세입자|임차인)입니다"
    r"|[았었했왔랍답]습?니다|(?:적혀|써|쓰여|들어) ?있습니다"
)
_CLAUSE_END = r"(?:[가-힣]다|기로|말라|[함음임됨것]|불가|금지|부담|포기)"
_REPORTED = re.compile(
    rf"(.{{4,}}?{_CLAUSE_END})\.?(?:(?P<told>\s?이?라[고는]|(?<=[다라])[고는]|\s(?=특약|조항))"
    r"|\s+(?=이거|이게|이건|이런|이렇게|이대로|이 (?:특약|조항|문구|내용)|괜찮|문제 ?[없있되]|유효|어때|검토"
    r"|불리|[사싸]인|서명해|위험한|효력|무효인|넣어도))"
)
_NAMES_A_CLAUSE = re.compile(r"특약|조항|문구|계약서|약정|조건|검토")
_VERDICT = re.compile(
    r"괜찮|문제|유효|무효|효력|불리|독소|위험|[사싸]인|서명|도장|어때|어떤가|봐|이거|이게|이대로"
)
_LEASE_WORD = re.compile(
    r"임[대차]|세입자|집주인|매[도수매]|보증|전세|월세|차임|계약|잔금|관리비|전입|확정일자|퇴[거실]|수리|수선|갱신|근저당|하자|원상|만기"
)
_DRAFTED = re.compile(
    r"(?:임[대차]인|매[도수]인|(?<![가-힣])[갑을]|세입자)[은는]|기로 ?(?:한다|함)|본 ?(?:계약|건물|주택)|것으로 ?(?:한다|본다|함)"
)
_PLAIN_PRESENT = re.compile(r"[한는된낸준진른]다\.?$")
_TOLD = re.compile(
    r"(?<![가-힣])(?:제가|저는|저희|내가|나는|우리|난|내)\s|[다라자]고 ?(?:한다|함|합니다)|[았었했됐왔]?[았었했됐왔싶][다음]|모르겠"
    r"|셨|더니|[았었했]는데"
)


@dataclass(frozen=True)
class Pasted:
    # One a line, each as it stands in the message.
    clauses: str
    # The rest of the message.
    words: str
    # Told in the user's own sentence ("…라고 적혀 있어요") rather than set apart.
    is_reported: bool = False

    @property
    def is_set_apart(self) -> bool:
        """A clause stands by itself beside a few words that ask about it."""
        if not self.clauses or self.is_reported or not 0 < len(self.words) <= 100:
            return False
        return bool(_NAMES_A_CLAUSE.search(self.words)) and self.reads_as_clause

    @property
    def reads_as_clause(self) -> bool:
        ends = any(ENDING.search(line[-20:]) for line in self.clauses.splitlines())
        return ends and not self.is_reported and not _TOLD.search(self.clauses)

    @property
    def is_drafted(self) -> bool:
        """In the words that only a contract uses."""
        return self.reads_as_clause and bool(_DRAFTED.search(self.clauses))


def pasted_in(message: str) -> Pasted:
    quotes = [match for match in _QUOTED.finditer(message) if " " in match[0]]
    outside = _QUOTED.sub(" ", message).strip()
    if quotes and not _unquoted(outside).is_drafted:
        return Pasted("\n".join(match[0][1:-1].strip() for match in quotes), outside)
    return _unquoted(message)


def _unquoted(message: str) -> Pasted:
    clauses: list[str] = []
    words: list[str] = []
    is_reported = False
    for line in message.splitlines():
        kept = []
        for piece in filter(None, map(str.strip, _PIECE_END.split(line))):
            if label := _LABEL.match(piece):
                words.append(label[0])
                piece = piece[label.end() :]
            if not _ASKS.search(piece[-200:]):
                kept.append(piece)
                continue
            lead_in = _LEAD_IN.match(piece)
            begin = lead_in.end() if lead_in else 0
            told = _REPORTED.match(piece[:1000], begin)
            if told and (not told["told"] or _NAMES_A_CLAUSE.search(message)):
                kept.append(told[1])
                is_reported |= bool(told["told"]) and not _DRAFTED.search(told[1])
                piece = piece[:begin] + piece[told.end(1) :]
            words.append(piece)
        joined = " ".join(kept)
        clauses += [joined] if joined in line else kept
    text = "\n".join(filter(None, clauses))
    if not (ENDING.search(text[-20:]) or (_LEASE_WORD.search(text) and len(text) > 20)):
        return Pasted("", message)
    return Pasted(text, " ".join(words), is_reported)


def holds_clause(message: str) -> bool:
    """Plainly a clause to be looked at, and not a story or a question that mentions one."""
    pasted = pasted_in(message)
    if not pasted.reads_as_clause:
        return False
    if asks_what_a_clause_means(pasted.words) and not _shows_harm(pasted.clauses):
        return False
    if pasted.words:
        # Nobody tells their own story in the plain present tense of a contract.
        is_formal = _PLAIN_PRESENT.search(pasted.clauses) and _LEASE_WORD.search(pasted.clauses)
        is_a_clause = pasted.is_drafted or is_formal or _shows_harm(pasted.clauses)
        asks_of_it = is_a_clause and len(pasted.words) <= 40 and _VERDICT.search(pasted.words)
        # A price has its 조건 too, so that word alone marks no clause.
        is_named = is_a_clause or _NAMES_A_CLAUSE.search(pasted.words.replace("조건", ""))
        return bool((pasted.is_set_apart and is_named) or asks_of_it)
    if pasted.is_drafted:
        return True
    # With no word of request and no party, only a harmful wording marks a clause.
    is_a_story = re.match(
        r"(?:집주인|임대인|세입자|임차인)[이가] (?!.*(?:면|경우|때|시|도) )", pasted.clauses
    )
    reads_as_a_lease = (
        _PLAIN_PRESENT.search(pasted.clauses) and len(_LEASE_WORD.findall(pasted.clauses)) > 1
    )
    return not is_a_story and bool(reads_as_a_lease or _shows_harm(pasted.clauses))


def asks_what_a_clause_means(text: str) -> bool:
    """A review that finds nothing harmful is no answer to how long, how much or who."""
    wants_a_verdict = re.search("괜찮|문제|유효|무효|효력|검토|불리|위험|봐", text)
    return not wants_a_verdict and re.search("얼마|언제|며칠|누가", text) is not None


def _shows_harm(clauses: str) -> bool:
    return any(map(shows_any_sign, clauses.splitlines()[:20]))
