"""What a message means only in the light of the conversation: a short answer, or a correction."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from datetime import date

from bokdeok.core.case import Fact, Value, fact_types
from bokdeok.korean.morphemes import content_words
from bokdeok.korean.reading.cues import all_cues
from bokdeok.korean.reading.mention import Mention
from bokdeok.korean.reading.values import is_usual, measures, size

CORRECTING = re.compile(
    r"말고|아니[고라]|다시 ?(?:보|확인|물어|여쭤|들어 ?보)|잘못|정정|착각|헷갈|오타|(?:확인해|알고|찾아|계약서를?|등기부를?|등본을?) ?보니"
)
HESITATING = re.compile(r"\W{0,3}(?:아+|앗|아차|아니|참)(?![가-힣])")

_OPENING = r"\W{0,3}(?:(?:아+|음+|어)\W{1,3})?"
_YES = re.compile(
    rf"{_OPENING}(?:(?:네+|넵|넹|예|응+|웅|ㅇㅇ+|ㅇ|yes|y)(?![가-힣a-z])(?! ?[채명살달])(?!\W*(?:알겠|감사|고맙|고마))"
    r"|맞[아습음다]|그렇[습죠다]|그래요|당연)"
)
_NO = re.compile(rf"{_OPENING}(?:아[니닙님뇨녜냐](?![고라면])|ㄴㄴ|노노|(?:no|n)(?![a-z]))")
_SHORT = rf"{_OPENING}(?:(?:네|예|응|아니[요오]?|아뇨)\W{{1,3}})?(?:아직|따로|전혀|하나도|그런 ?[거건]|한 ?번도|이미)?[은는요]? ?"
_THERE_IS_NONE = re.compile(rf"{_SHORT}(?:없|안 ?[했받해하함잡]|못 ?[했받])")
_THERE_IS = re.compile(rf"{_SHORT}(?:있[어습음다죠]|했[어습음다죠]|받았|할 ?[거겁예])")
_HOMES = re.compile(rf"{_OPENING}(?:지금은? ?)?(\d\d?) ?주택")
_DENIAL = re.compile(r"(?<![가-힣])[안못](?![가-힣]{3})|없|않|아니[고라에예]|아닌")
_UNSURE = re.compile(r"모르|몰라|글쎄|기억")
_BARE = re.compile(r"[\W가-힣ㄱ-ㅣ]{0,12}")
# An amount ten times another is no slip for it.
_FARTHEST_SLIP = math.log(10.5)


def short_answer(text: str, awaiting: str) -> dict[str, Value]:
    """What "네", "아니요" or "없어요" says to the question that we asked."""
    fact, cue = fact_types()[awaiting], all_cues()[awaiting]
    if _UNSURE.search(text):
        return {}
    is_none = bool(_THERE_IS_NONE.match(text))
    if fact.kind == "yes_no":
        if is_none or _THERE_IS.match(text):
            # To "가져 본 적이 없나요?", "없어요" is a yes.
            return {
                awaiting: is_none == bool(re.search(r"없(?:나요|으신가요|습니까)", fact.question))
            }
        is_no = _NO.match(text) and not any(letter.isdigit() for letter in text[:6])
        return {awaiting: False} if is_no else {awaiting: True} if _YES.match(text) else {}
    if fact.kind == "choice":
        named = [
            value
            for value, label in fact.choices.items()
            if text.startswith(label) and _BARE.fullmatch(text, len(label))
        ]
        return (
            {awaiting: named[0]}
            if len(named) == 1 and "아" not in text[len(fact.choices[named[0]]) :]
            else {}
        )
    if "채" in cue.units and (homes := _HOMES.match(text)):
        return {awaiting: int(homes[1])}
    if is_none and fact.kind in ("won", "count", "months", "days"):
        return cue.if_none | {awaiting: 0}
    return dict(cue.if_none) if is_none else {}


def yes_or_no(text: str) -> str | None:
    """ "네" or "아니요", if the text opens with either in any of its spellings."""
    return "아니요" if _NO.match(text) else "네" if _YES.match(text) else None


def closest_choice(text: str, choices: Mapping[str, str]) -> str | None:
    """The one choice whose label a reply echoes, and does not deny."""
    words = set(content_words(text))
    labels = {value: set(content_words(label)) for value, label in choices.items()}
    shared = Counter(word for label in labels.values() for word in label)
    echoed = [
        value
        for value, label in labels.items()
        if any(shared[word] == 1 and len(word) > 1 for word in label & words)
        if bool(_DENIAL.search(text)) == bool(_DENIAL.search(choices[value]))
    ]
    return echoed[0] if len(echoed) == 1 else None


def holder_of(old: Mention, known: Mapping[str, Fact]) -> str | None:
    """The one known fact that has the value which "3억 말고" takes back."""
    names = [
        name
        for name in known
        if measures(old, all_cues()[name].kind) and _distance(old, name, known[name]) == 0
    ]
    return names[0] if len(names) == 1 else None


def nearest(mention: Mention, known: Mapping[str, Fact]) -> str | None:
    """The known fact that a new value must be meant for: the only one like it, or clearly the nearest."""
    ranked = sorted(
        (_distance(mention, name, fact), name)
        for name, fact in known.items()
        if measures(mention, all_cues()[name].kind) and is_usual(mention, name)
    )
    if not ranked or (mention.kind in ("won", "number") and ranked[0][0] > _FARTHEST_SLIP):
        return None
    if len(ranked) == 1:
        return ranked[0][1]
    # A day alone is about as near to one date as to any other.
    is_only_a_day = mention.kind == "date" and mention.parts[:2] == (None, None)
    (best, name), (next_best, _) = ranked[:2]
    if not is_only_a_day and next_best > 2.5 * best + 0.05:
        return name
    # People correct what they have just said.
    latest = [each for each in known if each in {name for _, name in ranked}][-1]
    return name if name == latest and best < next_best / 1.5 else None


def _distance(mention: Mention, name: str, fact: Fact) -> float:
    if mention.kind == "date":
        old = date.fromisoformat(str(fact.value)).timetuple()[:3]
        gaps = (
            0 if new is None else new - was for new, was in zip(mention.parts, old, strict=False)
        )
        return abs(sum(gap * days for gap, days in zip(gaps, (365, 30, 1), strict=True)))
    new, was = float(size(mention, name) or 0), float(fact.value)
    return 0 if new == was else abs(math.log(new / was)) if new > 0 and was > 0 else math.inf
