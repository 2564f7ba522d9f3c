"""Whether a sentence states anything checkable that the evidence does not."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from difflib import SequenceMatcher

from bokdeok.agent.answering.verifier.quantities import quantities_in
from bokdeok.agent.answering.verifier.sentences import whole_sentences
from bokdeok.agent.answering.verifier.spellings import plainly_spelt
from bokdeok.core.answer import Citation
from bokdeok.law.model import law_key
from bokdeok.law.references import LawNames, Mention, case_numbers

_QUOTED = re.compile(
    r"“([^”]+)”|\"([^\"]+)\"|‘([^’]+)’|(?<![A-Za-z])'([^']+)'(?![A-Za-z])|『([^』]+)』"
)
_SHORTEST_QUOTATION = 8
_LAW_NAME = re.compile(
    r"「([^」]+)」|((?:[가-힣]{3,}(?<![방불편위적합])(?<!계산|해결|대처|대응|확인|작성|현행|관련)|(?<![가-힣])[민형상헌])법(?:률)?)"
    r"(?=$|[^가-힣]|[은이을에의과상도])"
)
_COURT = re.compile("판례|대법원|헌법재판소|supreme court|precedent", re.IGNORECASE)
_LINK = re.compile(r"https?://\S+|\b[a-z\d-]+(?:\.[a-z\d-]+)*\.(?:com|net|org|kr|io|me|ly)\b", re.I)
_A_LIMIT = re.compile("까지|한도|상한|최대|up to|at most|cap")
_REPORTS_THE_USER = re.compile(
    "요구|말씀|달라|하셨|넘|초과|없|않|아[니닙]|만기|만료|not |exceed|ask|demand"
)
_NEGATION = re.compile(r"없|지 않|지 못|못 |아[니닙닌]|불가|(?<![가-힣])안 |무효")
_AFFIRMED = (("없", "있"), ("불가능", "가능"), ("불가", "가능"), ("무효", "유효"))
_NEAR_COPY = 0.8
_KINDS = {"won": "금액", "percent": "비율", "date": "날짜", "months": "기간", "days": "기간"}


class Verifier:
    """The user's own numbers may be repeated; law that only the user named may not."""

    def __init__(
        self,
        evidence: Sequence[str],
        citations: Sequence[Citation],
        said: str,
        names: LawNames,
        today: date,
    ) -> None:
        self.checked: Counter[str] = Counter()
        self._names, self._today = names, today
        self._citations = {(law_key(c.law), c.article): c for c in citations}
        self._text = "\n".join(evidence)
        self._squeezed, self._said = _squeezed(self._text), _squeezed(said)
        self._quantities = {q for item in evidence for q in quantities_in(item, today)}
        self._said_quantities = set(quantities_in(said, today))
        self._mentions = [m for item in evidence for m in names.mentions(plainly_spelt(item))]
        self._mentions += [Mention(c.law, c.article) for c in citations]
        self._cases = set(case_numbers(self._text))
        self._sentences = [s.strip() for item in evidence for s in _sentences(item)]
        self._last_law = citations[0].law if citations else None

    def objection(self, sentence: str) -> str | None:
        """Why the sentence must not be sent, or None."""
        return (
            self._to_references(sentence)
            or self._to_law_names(sentence)
            or self._to_quantities(sentence)
            or self._to_quotations(sentence)
            or self._to_reversal(sentence)
        )

    def _to_references(self, sentence: str) -> str | None:
        plain = plainly_spelt(sentence)
        mentions = self._names.mentions(plain, self._last_law)
        # One that follows "계약서" is left out of the mentions, and must not escape by that.
        named = {mention.article for mention in mentions}
        labels = re.findall(r"제\d+조(?:의\d)?(?!\d)", plain.replace(" ", ""))
        unread = (label for label in labels if not any(label.startswith(n) for n in named))
        for mention in [*mentions, *(Mention(None, label) for label in unread)]:
            if not self._knows(mention):
                return (
                    f"{mention.law or ''} {mention.article} is not in the evidence as cited".strip()
                )
            self._last_law = mention.law or self._last_law
            self.checked["조문"] += 1
        for number in case_numbers(plain):
            if number not in self._cases:
                return f"the decision {number} is not in the evidence"
            self.checked["판례"] += 1
        if _COURT.search(sentence) and not self._cases and not _COURT.search(self._text):
            return "it appeals to a decision, and the evidence has none"
        return None

    def _knows(self, mention: Mention) -> bool:
        law = mention.law and law_key(mention.law)
        same = [
            known
            for known in self._mentions
            if known.article == mention.article and law in (None, known.law and law_key(known.law))
        ]
        if not same or (mention.title and _squeezed(mention.title) not in self._squeezed):
            return False
        if mention.paragraph is None or any(k.paragraph == mention.paragraph for k in same):
            return True
        cited = (self._citations.get((law_key(k.law or ""), k.article)) for k in same)
        circled = chr(ord("①") + mention.paragraph - 1)
        return any(citation and circled in (citation.text or "") for citation in cited)

    def _to_law_names(self, sentence: str) -> str | None:
        for match in _LAW_NAME.finditer(sentence):
            name = match[1] or match[2]
            official = self._names.official(name) or name
            if _squeezed(name) not in self._squeezed and _squeezed(official) not in self._squeezed:
                return f"the law {name[:40]} is not in the evidence"
        return None

    def _to_quantities(self, sentence: str) -> str | None:
        for quantity in quantities_in(sentence, self._today):
            if not quantity.is_among(self._quantities):
                if not quantity.is_among(self._said_quantities):
                    return f"{quantity} is not in the evidence"
                if _A_LIMIT.search(sentence) and not _REPORTS_THE_USER.search(sentence):
                    return f"it gives the user's own {quantity} as a limit"
            self.checked[_KINDS.get(quantity.kind, "숫자")] += 1
        return None

    def _to_quotations(self, sentence: str) -> str | None:
        if any(link[0] not in self._text for link in _LINK.finditer(sentence)):
            return "a link is not in the evidence"
        for match in _QUOTED.finditer(sentence):
            words = _squeezed(match[match.lastindex or 0])
            if len(words) >= _SHORTEST_QUOTATION:
                if words not in self._squeezed and words not in self._said:
                    return "a quotation is not in the evidence"
                self.checked["인용문"] += 1
        return None

    def _to_reversal(self, sentence: str) -> str | None:
        """Catches only a near copy of the evidence with its yes turned to no, or the reverse."""
        matcher = SequenceMatcher(None, b=_affirmed(sentence), autojunk=False)
        agreements = []
        for known in self._sentences:
            matcher.set_seq1(_affirmed(known))
            if matcher.quick_ratio() >= _NEAR_COPY and matcher.ratio() >= _NEAR_COPY:
                agreements.append(_is_negative(known) == _is_negative(sentence))
        return (
            "it reverses a sentence of the evidence" if agreements and not any(agreements) else None
        )


def _squeezed(text: str) -> str:
    return re.sub(r"[\W_]+", "", text)


def _sentences(text: str) -> list[str]:
    whole, rest = whole_sentences(text)
    return [*whole, rest]


def _affirmed(sentence: str) -> str:
    for negative, positive in _AFFIRMED:
        sentence = sentence.replace(negative, positive)
    return _squeezed(_NEGATION.sub("", sentence))


def _is_negative(sentence: str) -> bool:
    return len(_NEGATION.findall(sentence)) % 2 == 1
