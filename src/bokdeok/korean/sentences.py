"""A message's sentences and clauses, and what their endings show them to do."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from bokdeok.korean.morphemes import Morpheme, morphemes_of

_ASKING_ENDING = re.compile(
    "(?:나|[ᆫ은는던]가|[ᆯ을]까|[ᆫ은는ᆯ을]지|냐|니|[ᆸ습]니까)(?:고|구)?[요여용]?|죠|지요"
)
_ASKING_WORDS = frozenset(
    [
        "얼마",
        "얼마나",
        "언제",
        "어디",
        "어떻",
        "어떻게",
        "어떡하",
        "어쩌",
        "뭐",
        "뭘",
        "무엇",
        "무슨",
        "왜",
        "몇",
        "누구",
        "누가",
        "며칠",
        "궁금",
        "궁금하",
    ]
)
_SUPPOSING_ENDING = re.compile("(?:으|[ᆫ는]?다|라)?면요?")
_REPORTING_ENDING = re.compile(
    "(?:[ᆫ는]?[대다]|으?[래라]|재)(?:요|여|서|던데|는데|네|더라|길래|고)요?|[ᆫ는]?대|던데요?|답니다"
)
_AN_ACQUAINTANCE = re.compile(
    r"(?:(?<![가-힣])(?:친구|지인|동료|선배|후배|사촌|아는 ?[가-힣]{1,2})네?|(?:언니|누나|형|오빠|동생)네)[은는도] "
)
_A_LISTED_FACET = re.compile("(?:비용|기간|시간|서류|방법|절차|준비물)(?:이?랑|하고|[과와]) ")
_INTENDING_ENDING = re.compile("으?[렬]라?[고구]요?|으?려|[ᆯ을][래게]요?|으?려는데요?")
_COMMANDING_ENDING = re.compile("어|어요|으?세요|[ᆯ을]래요?")
_PREDICATES = ("VV", "VA", "VCN", "XSV", "XSA")
_TELLING = ("NNG", "NNP", "NR", "SN", "MM", "VV", "VA")
_DENIALS = frozenset({"안", "못", "않", "없", "아니", "말"})
_MODALS = {"어도": "may", "수": "can", "어야": "must", "면": "if", "으면": "if"}
_LIGHT_VERBS = frozenset({"되", "하", "있", "없", "맞", "괜찮", "아니", "가능"})


class YesOrNo(NamedTuple):
    """What a yes-or-no question turns on. Two with the same one have the same answer."""

    subject: str | None
    verb: str
    modal: str | None
    denials: int


@dataclass(frozen=True)
class Clause:
    """Or a whole sentence: a run of morphemes, and its place in the message."""

    text: str
    start: int
    morphemes: tuple[Morpheme, ...]

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @cached_property
    def forms(self) -> frozenset[str]:
        return frozenset(each.form for each in self.morphemes)

    @cached_property
    def telling_words(self) -> frozenset[str]:
        """Its nouns, numbers and full verbs."""
        words = (each.form for each in self.morphemes if each.tag in _TELLING)
        return frozenset(words) - _LIGHT_VERBS

    @cached_property
    def asks(self) -> bool:
        if "?" in self.text or self.requests or self.forms & _ASKING_WORDS:
            return True
        last = self._words[-2:]
        # "비용은요", "그럼 월세면"
        trails_off = any(each.form in ("은", "는", "면", "으면") for each in last) and (
            last[-1].form in ("요", "은", "는", "면", "으면")
        )
        return trails_off or bool(last and _ASKING_ENDING.fullmatch(last[-1].form))

    @property
    def requests(self) -> bool:
        """ "알려 줘", "써 주세요". With a subject, "안 고쳐 줘요" only tells."""
        verbs = [each.form for each in self._words if each.tag[0] == "V"]
        ends_so = bool(self._words) and _COMMANDING_ENDING.fullmatch(self._words[-1].form)
        is_told = self.forms & _DENIALS or any(each.tag == "EP" for each in self._words[-2:])
        return bool("부탁" in self.forms or (ends_so and verbs[-1:] == ["주"] and not is_told))

    @property
    def supposes(self) -> bool:
        return self.is_hypothetical or (self.is_a_condition and self.asks)

    @property
    def is_a_condition(self) -> bool:
        return any(_SUPPOSING_ENDING.fullmatch(form) for form in self._endings)

    @property
    def is_hypothetical(self) -> bool:
        return not self.forms.isdisjoint({"만약", "만일", "가정", "가령"})

    @property
    def reports(self) -> bool:
        """It passes on what someone else said."""
        return any(_REPORTING_ENDING.fullmatch(form) for form in self._endings)

    @property
    def is_an_anecdote(self) -> bool:
        """It tells how things went for an acquaintance: "친구는 석 달 만에 받았대요"."""
        return self.reports and _AN_ACQUAINTANCE.search(self.text) is not None

    @property
    def intends(self) -> bool:
        if any(_INTENDING_ENDING.fullmatch(form) for form in self._endings):
            return True
        is_to_come = re.search(
            r"[할갈길뺄낼줄을] ?(?:거|겁|건데|까 ?[해하]|생각|예정|계획)", self.text
        )
        return bool(is_to_come) or not self.forms.isdisjoint({"겠", "버리", "예정"})

    def tells_before_asking(self, position: int) -> bool:
        """Whether a predicate from here on only describes: "고장 난 보일러는 누가 고쳐요?"."""
        after = [each for each in self._words if each.start >= position and each.form != "요"][:-1]
        return any(
            each.tag == "EF"
            or (each.tag == "ETM" and each.form in ("ᆫ", "은", "던"))
            or each.form == "데"
            for each in after
        )

    @property
    def is_past(self) -> bool:
        return any(
            each.tag == "EP" and each.form in ("었", "았", "었었") for each in self._words[-3:]
        )

    @property
    def denies(self) -> bool:
        return not self.forms.isdisjoint(_DENIALS)

    @cached_property
    def clauses(self) -> tuple["Clause", ...]:
        return tuple(self._part(run) for run in _runs(self.morphemes))

    @property
    def ends_of_asks(self) -> list[int]:
        """Where each thing that it asks ends: "얼마 들고 몇 달 걸려요?" asks two."""
        asking = [each for each in self.clauses if each.forms & _ASKING_WORDS]
        ends = [
            each.end for each in asking[:-1] if each.text.rstrip(",").endswith(("고", "구", "며"))
        ]
        ends += (self.start + listed.end() for listed in _A_LISTED_FACET.finditer(self.text))
        return [*sorted(ends), self.end] if self.asks else []

    @cached_property
    def yes_or_no(self) -> YesOrNo | None:
        """None unless it is a question that yes or no can answer."""
        if not self.asks or self.requests or self.forms & _ASKING_WORDS:
            return None
        words = self.clauses[-1]._words
        verbs = [(at, _stem(words, at)) for at, w in enumerate(words) if w.tag in _PREDICATES]
        full = [pair for pair in verbs if pair[1] not in _LIGHT_VERBS] or verbs
        # "안 된다던데 맞아요?" asks whether a report is true, and its own verb says nothing.
        if (
            not full
            or full[-1][1] in _LIGHT_VERBS
            or self.reports
            or sum(each.tag == "EF" for each in words) > 1
        ):
            return None
        at, verb = full[-1]
        subjects = [words[n - 1].form for n in range(1, at) if words[n].tag == "JKS"]
        modal = next((_MODALS[each.form] for each in words[at:] if each.form in _MODALS), None)
        denials = sum(each.form in _DENIALS for each in words[max(0, at - 2) :])
        subject = subjects[-1] if subjects and subjects[-1] not in ("저", "나", "저희") else None
        return YesOrNo(subject, verb, modal, denials)

    @cached_property
    def _words(self) -> list[Morpheme]:
        return [each for each in self.morphemes if each.tag[0] not in "SW" or each.tag == "SN"]

    @cached_property
    def _endings(self) -> list[str]:
        return [each.form for each in self.morphemes if each.tag in ("EC", "EF")]

    def _part(self, run: Sequence[Morpheme]) -> "Clause":
        start, end = run[0].start, run[-1].end
        return Clause(self.text[start - self.start : end - self.start], start, tuple(run))


def sentences_of(text: str) -> list[Clause]:
    whole = Clause(text, 0, ())
    by_sentence = groupby(morphemes_of(text), key=lambda each: each.sentence)
    return [whole._part(list(run)) for _, run in by_sentence]


def _runs(morphemes: Sequence[Morpheme]) -> Iterator[list[Morpheme]]:
    """A connective ending closes a clause, unless a helping verb follows: "갖고 있다", "내야 한다"."""
    run: list[Morpheme] = []
    for at, each in enumerate(morphemes):
        run.append(each)
        after = [m for m in morphemes[at + 1 : at + 3] if m.form not in ("안", "못")][:1]
        goes_on = not after or (after[0].tag[0] in "SJE" and after[0].tag != "SN")
        is_helped = bool(after) and (after[0].tag == "VX" or after[0].form in _LIGHT_VERBS)
        closes = each.tag == "EC" or (each.form == "," and len(run) > 1 and run[-2].tag == "EC")
        if closes and not goes_on and not is_helped and each.form not in ("어", "게", "지"):
            yield run
            run = []
    if run:
        yield run


def _stem(words: Sequence[Morpheme], at: int) -> str:
    """청구 for 청구하다, and for "청구 가능하다" too."""
    if words[at].tag not in ("XSV", "XSA"):
        return words[at].form
    is_possible = at > 1 and words[at - 1].form == "가능" and words[at - 2].tag == "NNG"
    return words[at - 2 if is_possible else at - 1].form
