"""Recall and precision of the clause review: python -m benchmarks.clauses SET… [--ask] [--misses]

A set is `tuning` or `held-out`: the odd or even lines of the samples.
An alarm is a finding of severity void or risky.
"""

import argparse
from collections import Counter
from datetime import date

from benchmarks.samples import HALVES, fresh_assistant, samples
from bokdeok.documents.review import review_clauses

DAY = date(2026, 12, 25)
FRAMES = (
    "이 특약 괜찮나요? {}",
    "{}",
    '계약서에 "{}"라고 적혀 있는데 문제없을까요?',
    "다음 조항 검토해 주세요.\n{}",
    "{} 이거 사인해도 돼요?",
    "특약: {}",
    "집주인이 이런 특약을 넣자고 하네요. {} 불리한 건가요?",
)


def labelled(name):
    """Each clause with the labels that may be given to it, the first being its own."""
    rows = samples("clauses", name)
    return [(row["text"], [row["label"], *row.get("also_accept", [])]) for row in rows]


def score(clauses, findings_of, show_misses=False):
    counts = Counter()
    for number, (text, labels) in enumerate(clauses):
        findings = findings_of(number, text)
        severities = {finding.severity for finding in findings}
        given = next((label for label in ("void", "risky") if label in severities), "fine")
        is_harmful, is_flagged = labels[0] != "fine", given != "fine"
        counts.update(
            harmful=is_harmful,
            flagged=is_flagged,
            caught=is_harmful and is_flagged,
            right_label=given in labels,
        )
        if show_misses and given not in labels:
            print(f"  {labels[0]} as {[finding.code for finding in findings]}: {text}")
    return (
        f"recall {counts['caught'] / counts['harmful']:.2f} ({counts['caught']}/{counts['harmful']}), "
        f"precision {counts['caught'] / max(1, counts['flagged']):.2f} ({counts['caught']}/{counts['flagged']}), "
        f"right label {counts['right_label']}/{len(clauses)}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", choices=HALVES)
    parser.add_argument("--ask", action="store_true", help="also as chat messages")
    parser.add_argument("--misses", action="store_true", help="never for the held-out half")
    options = parser.parse_args()
    assistant = fresh_assistant() if options.ask else None

    def directly(number, text):
        return review_clauses(text, DAY).findings

    def in_chat(number, text):
        return assistant.ask(
            FRAMES[number % len(FRAMES)].format(text), as_of=DAY, remember=False
        ).findings

    for name in options.sets:
        clauses, show = labelled(name), options.misses and name != "held-out"
        print(f"{name}: {score(clauses, directly, show)}")
        harmful = [text for text, labels in clauses if labels[0] != "fine"]
        reviews = [review_clauses(text, DAY) for text in harmful]
        passed = sum(not review.alarms and not review.unjudged for review in reviews)
        print(f"{name}: {passed} harmful clauses neither flagged nor listed as unjudged")
        if assistant:
            print(f"{name}, in chat: {score(clauses, in_chat, show)}")


if __name__ == "__main__":
    main()
