"""A matter's choice facts, told in words that no cue lists: "다시 물어보니 친정엄마래요"."""

from collections.abc import Callable, Mapping

from bokdeok.agent.understanding.lessons import NEITHER, replies_to
from bokdeok.agent.understanding.matchers import Resemblances
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact, fact_types
from bokdeok.matters.catalogue import read_replies

# How like a value's examples the words must be, and how much more so than like any other's.
_LEAST, _LEAD = 0.35, 0.2
_A_HINT = 0.24


def choices_told(
    utterance: Utterance,
    matter: str,
    known: Mapping[str, Fact],
    awaiting: str | None,
    view: Callable[[str], Resemblances],
) -> dict[str, Fact]:
    """In a reply to our question, or in a correction. In passing, half its readings were wrong."""
    found = {}
    for name in read_replies(matter):
        if name != awaiting and not (name in known and utterance.corrects):
            continue
        readings = [(*_likeliest(name, view(text)), text) for text in _statements(utterance)]
        likeness, value, text = max(readings, default=(0, NEITHER, ""))
        if likeness < _LEAST:
            continue
        if name == awaiting:
            found[name] = Fact(value=value, quote=text[:20])
        elif known[name].value != value:
            fact = fact_types()[name]
            guess = f"{fact.label}: ‘{fact.choices[value]}’로 알아들었습니다. 다르면 알려 주세요."
            found[name] = Fact(value=value, quote=text[:20], guess=guess)
    return found


def choices_in_doubt(
    utterance: Utterance,
    matter: str,
    known: Mapping[str, Fact],
    view: Callable[[str], Resemblances],
) -> tuple[str, ...]:
    """The known choices that a correction seems to touch, though it settles none."""
    doubted = []
    for name in read_replies(matter).keys() & known.keys():
        for text in _statements(utterance):
            scores = {v: it.contrast for v, it in view(text).points_of(replies_to(name)).items()}
            others = (
                scores[value] for value in scores if value not in (NEITHER, known[name].value)
            )
            doubted += [name] if max(others) > max(_A_HINT, scores[str(known[name].value)]) else []
    return tuple(sorted(set(doubted)))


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
