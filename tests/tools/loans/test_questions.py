import json
from pathlib import Path

QUESTIONS = Path(__file__).parents[2] / "questions" / "loans.jsonl"


def test_labelled_facts_give_the_expected_figures(figures):
    for row in map(json.loads, QUESTIONS.read_text(encoding="utf-8").splitlines()):
        found = figures(row["tool"], as_of=row["as_of"], **row["facts"])
        assert {name: found.get(name) for name in row["expected"]} == row["expected"], row[
            "question"
        ]
