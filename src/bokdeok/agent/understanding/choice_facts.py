"""A matter's choice facts, told in words that no cue lists: "다시 물어보니 친정엄마래요"."""

from collections.abc import Callable, Mapping

from bokdeok.agent.understanding.lessons import NEITHER, replies_to
from bokdeok.agent.understanding.matchers import Resemblances
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact, fact_types
from bokdeok.matters.catalogue import read_replies

# How like a value's examples the words must be. The less we expect the fact, the more it takes.
_AS_A_REPLY, _AS_A_CORRECTION, _IN_PASSING = 0.4, 0.55, 0.7
_LEAD = 0.2
_A_REMARK = 8


def choices_told(
    utterance: Utterance,
    matter: str,
    known: Mapping[str, Fact],
    awaiting: str | None,
    view: Callable[[str], Resemblances],
) -> dict[str, Fact]:
    """Only a reply to our own question is taken as sure. Any other is shown as our reading."""
    statements = _statements(utterance)
    may_correct = utterance.corrects or len(utterance.words) <= _A_REMARK
    found = {}
    for name in read_replies(matter):
        if name in known and name != awaiting and not may_correct:
            continue
        least = _AS_A_CORRECTION if name in known else _IN_PASSING
        readings = [(*_likeliest(name, view(text)), text) for text in statements]
        likeness, value, text = max(readings, default=(0, NEITHER, ""))
        if likeness < (_AS_A_REPLY if name == awaiting else least):
            continue
        if name == awaiting:
            found[name] = Fact(value=value, quote=text[:20])
        elif name not in known or known[name].value != value:
            label = fact_types()[name].choices[value]
            guess = f"{fact_types()[name].label}: ‘{label}’로 알아들었습니다. 다르면 알려 주세요."
            found[name] = Fact(value=value, quote=text[:20], guess=guess)
    return found


def _statements(utterance: Utterance) -> list[str]:
    if utterance.meant != utterance.text:
        return [] if utterance.asks else [utterance.meant]
    clauses = (
        clause
        for sentence in utterance.sentences
        if not sentence.is_hypothetical
        for clause in (sentence.clauses[:-1] if sentence.asks else [sentence, *sentence.clauses])
    )
    return list(dict.fromkeys(each.text for each in clauses if not each.is_a_condition))


def _likeliest(name: str, text: Resemblances) -> tuple[float, str]:
    scores = text.points_of(replies_to(name))
    (best, value), (second, _), *_ = sorted(
        ((each.contrast, value) for value, each in scores.items()), reverse=True
    )
    return (best, value) if value != NEITHER and best - second >= _LEAD else (0, NEITHER)
