import json
from pathlib import Path

QUESTIONS = Path(__file__).parents[2] / "questions" / "lease.jsonl"


def test_the_facts_of_each_question_give_its_figures(run):
    wrong = []
    for line in QUESTIONS.read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        result = run(case["tool"], as_of=case["as_of"], **case["facts"])
        figures = {figure.name: figure.value for figure in result.figures}
        if result.outcome != "found" or not case["expected"].items() <= figures.items():
            wrong.append((case["question"], result.question, figures))
    assert not wrong
