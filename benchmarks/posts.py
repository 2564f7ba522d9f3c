"""Long posts, answered at once or within one tap: python -m benchmarks.posts

`web-*` rows retell real problems, and `story-*` rows are invented and easier.
`--misses` scores the tuning half only, and prints its misses.
"""

import argparse
from collections import defaultdict
from datetime import date

from benchmarks.consultations import passes
from benchmarks.samples import HALVES, fresh_assistant, samples
from bokdeok.core.answer import SURE

AS_OF = date(2026, 12, 31)


def asked(assistant, *messages):
    answer = None
    for message in messages:
        session_id = answer and answer.session_id
        answer = assistant.ask(message, session_id=session_id, as_of=AS_OF, remember=False)
    return answer


def outcomes(assistant, row, *, shows_misses):
    """A tap is on a choice of our question, or, with no question, on a suggestion."""
    answer = asked(assistant, row["question"])
    is_right = passes(row, answer, None)
    taps = (asked(assistant, row["question"], choice) for choice in answer.suggestions)
    found = {
        "right at once": is_right,
        "right within one tap": is_right or any(passes(row, each, None) for each in taps),
    }
    if answer.structured_data.metadata.confidence >= SURE:
        found["right when sure"] = is_right
    if shows_misses and not is_right:
        chances = list(assistant.traces.get(answer.turn_id).candidates.items())[:3]
        print(f"MISS {row['question']}\n     {chances}")
        print(f"     got: {' '.join(answer.answer[:200].split())}\n     ref: {row['needs']}")
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true")
    shows_misses = parser.parse_args().misses
    halves = HALVES[:1] if shows_misses else HALVES
    hits = defaultdict(lambda: {half: [] for half in halves})
    with fresh_assistant() as assistant:
        for half in halves:
            for row in samples("posts", half):
                for measure, is_hit in outcomes(assistant, row, shows_misses=shows_misses).items():
                    hits[row["id"].partition("-")[0], measure][half].append(is_hit)
    print(f"| Posts | Measure | {' | '.join(halves)} |")
    for (source, measure), columns in sorted(hits.items(), reverse=True):
        cells = (f"{sum(h) / max(len(h), 1):.2f} ({sum(h)} of {len(h)})" for h in columns.values())
        print(f"| {source} | {measure} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
