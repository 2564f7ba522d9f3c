"""Evaluation questions must stay out of everything that the matcher and the router learn from."""

import json
import re

from bokdeok.agent.router import EXAMPLES
from bokdeok.law.guide import content

# Below this, two people can write the same message by chance.
DISTINCTIVE_CHARS = 20


def squeezed(text):
    return re.sub(r"\W", "", text)


def test_no_sample_is_a_training_example(shared_data):
    learnt = {
        squeezed(line)
        for path in EXAMPLES.rglob("*.txt")
        for line in path.read_text("utf-8").splitlines()
    }
    for card in map(content.read_card, content.card_files()):
        learnt.update(map(squeezed, (card.question, *card.phrasings)))
    rows = (
        json.loads(line)
        for path in (shared_data / "eval").glob("*.jsonl")
        for line in path.read_text("utf-8").splitlines()
    )
    asked = {
        squeezed(text) for row in rows for text in (row.get("question", ""), *row.get("turns", ()))
    }
    assert asked and [text for text in asked & learnt if len(text) >= DISTINCTIVE_CHARS] == []
