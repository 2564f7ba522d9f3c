"""Whether a message replies to the question that we asked, and with what."""

import re
from collections.abc import Mapping

from bokdeok.agent.understanding.learnt.matchers import Resemblances
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Value, fact_types
from bokdeok.korean.morphemes import content_words
from bokdeok.korean.reading.cues import is_named_in
from bokdeok.korean.reading.replies import closest_choice

_PLAINLY, _AN_ECHO = 0.6, 3
_ON_OUR_ANSWER = ("why", "simpler", "yes_or_no", "what_now")
_ITS_TOPIC = re.compile(r".+(?:는지|은지|인지|[은는])(?= ?(?:잘 |전혀 )?(?:아직|몰라|모르))")
_OF_ANY_QUESTION = frozenset({"하", "되", "있", "없", "정확", "날짜", "금액", "자세", "그렇", "맞"})


def awaited(utterance: Utterance, situation: Situation, whole: Resemblances) -> str | None:
    """What we asked for, unless the message only asks back: "내일 보내도 돼요?" answers nothing."""
    asks_back = len(utterance.asking) == len(utterance.sentences) and len(utterance.words) > 1
    is_only_a_question = asks_back and all(len(each.clauses) == 1 for each in utterance.asking)
    is_about_our_answer = max(whole.chances("act")[act] for act in _ON_OUR_ANSWER) > _PLAINLY
    return None if is_only_a_question or is_about_our_answer else situation.awaiting


def is_about_something_else(utterance: Utterance, awaiting: str) -> bool:
    """ "어디로 갔는지는 몰라요" does not say that the sum which we asked for is unknown."""
    fact, topic = fact_types()[awaiting], _ITS_TOPIC.search(utterance.text)
    if topic is None or (fact.kind not in ("yes_no", "choice") and is_named_in(awaiting, topic[0])):
        return False
    asked = " ".join([fact.label, fact.question, fact.find_out or "", *fact.choices.values()])
    words = set(content_words(topic[0])) - _OF_ANY_QUESTION
    return bool(words) and words.isdisjoint(content_words(asked))


def meant_by_not_yet(name: str) -> Value | None:
    fact = fact_types()[name]
    if fact.kind == "yes_no":
        return False
    return next((value for value, label in fact.choices.items() if "아직" in label), None)


def answer_in(utterance: Utterance, awaiting: str, acts: Mapping[str, float]) -> Value | None:
    """A reply to our question in words that are no cue of the fact: "그럼요, 진작에요"."""
    fact = fact_types()[awaiting]
    if (
        utterance.asks
        or acts["dont_know"] > _PLAINLY
        or is_about_something_else(utterance, awaiting)
    ):
        return None
    if fact.kind == "choice":
        if acts["not_yet"] > _PLAINLY and len(utterance.words) <= 1:
            return meant_by_not_yet(awaiting)
        # One word in common with a label is an echo only if little else is said.
        is_bare = len(utterance.words) <= _AN_ECHO and not utterance.numbers
        return closest_choice(utterance.text, fact.choices) if is_bare else None
    if fact.kind != "yes_no":
        return None
    if max(acts["yes"], acts["no"] + acts["not_yet"]) > _PLAINLY:
        return acts["yes"] > _PLAINLY
    return None
