"""How well facts that are told in passing are read: python -m benchmarks.facts

A quarter of the marked examples is read by matchers that were fitted without it. Each message is
read alone, knowing only its matter. The marks are a model's, and it overlooks some facts, so a
reading that counts as unmarked may still be right.
"""

import argparse
from collections import Counter

from benchmarks.ranking.replay import FOLDS, TODAY, held_out, lot
from bokdeok.agent.dialogue.state import Consultation
from bokdeok.agent.understanding.evidence import Evidence
from bokdeok.agent.understanding.learnt.labelled import UNTOLD, marked_messages
from bokdeok.agent.understanding.learnt.statements import stated_in_words
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import NUMBER_KINDS, fact_types
from bokdeok.matters.catalogue import matters

# The marks do not tell these apart from the sum that is asked for, and leave out the rest.
SAME = {"increase_of_rent": "rent_raise", "increase_of_deposit": "deposit_raise"}
UNMARKED = ("deal", "home_type")


def outcomes(message, facts):
    """For each fact that decides the matter and was marked or read: its kind, and what came of it."""
    in_words = stated_in_words(message.matter)
    read = {SAME.get(name, name): fact for name, fact in facts.items()}
    untold = [message.text[mark.start : mark.end] for mark in message.marks if mark.fact == UNTOLD]
    for name in matters()[message.matter].outline.facts:
        kind, fact = "words" if name in in_words else "numbers", read.get(name)
        if name in UNMARKED or fact_types()[name].kind in ("text", "place"):
            continue
        is_a_number = fact_types()[name].kind in (*NUMBER_KINDS, "date")
        marked = [
            message.text[mark.start : mark.end].lower() if is_a_number else mark.value
            for mark in message.marks
            if mark.fact == name
        ]
        if fact and not any(fact.quote in words for words in untold):
            said = fact.quote if is_a_number else str(fact.value).lower()
            is_right = any(said in words or words in said for words in marked)
            yield name, kind, "right" if is_right else "wrong" if marked else "unmarked"
        elif marked:
            yield name, kind, "missed"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", nargs="*", default=[], help="wrong, unmarked or missed")
    shown, counts = parser.parse_args().show, Counter()
    with held_out(0) as (replay, *_):
        situation = Situation(Consultation(), TODAY, replay.tools, replay.resources)
        for message in (each for each in marked_messages() if lot(each.opening, FOLDS) == 0):
            evidence = Evidence(Utterance(message.text, TODAY), situation, replay.matchers)
            facts = {
                name: fact
                for name, fact in evidence.told(message.matter).facts.items()
                # A what-if is laid over the case, and is not marked unless it is a number.
                if name not in stated_in_words(message.matter)
                or not evidence.utterance.is_conditional(fact)
                if not evidence.utterance.is_an_anecdote(fact)
            }
            for name, kind, outcome in outcomes(message, facts):
                counts[kind, outcome] += 1
                if outcome in shown:
                    print(outcome, name, facts.get(name), message.text[:200])
    print("| Facts | Marked | Read right | Read wrong | Read though unmarked |")
    for kind in ("numbers", "words"):
        right, wrong, missed = (counts[kind, each] for each in ("right", "wrong", "missed"))
        print(
            f"| {kind} | {right + wrong + missed} | {right} | {wrong} | {counts[kind, 'unmarked']} |"
        )


if __name__ == "__main__":
    main()
