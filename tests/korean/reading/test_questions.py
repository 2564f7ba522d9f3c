"""What is read from each labelled question gives its figures."""

import json
from datetime import date
from pathlib import Path

import pytest

from bokdeok.korean.reading import read

FILES = sorted((Path(__file__).parents[2] / "questions").glob("*.jsonl"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_figures_follow_from_the_words_alone(empty, path):
    wrong = []
    for line in path.read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        wanted = empty.tools.get(case["tool"]).arguments.fact_names()
        reading = read(case["question"], today=date.fromisoformat(case["as_of"]), wanted=wanted)
        facts = {name: fact.value for name, fact in reading.facts.items()}
        result = empty.run_tool(case["tool"], {"as_of": case["as_of"], **facts})
        figures = {figure.name: figure.value for figure in result.figures}
        if reading.problems or not case["expected"].items() <= figures.items():
            wrong.append((case["question"], facts, reading.problems))
    assert not wrong
