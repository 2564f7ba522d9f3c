import json
import re
import shlex
from datetime import date

import pytest

from bokdeok import Settings
from bokdeok.matters.catalogue import matters
from scripts import tools_page
from tests.conftest import ROOT

PAGES = [*ROOT.glob("README*.md"), *sorted(ROOT.glob("docs/*.md"))]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def block(name, language):
    [found] = re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)
    return found


def test_the_python_example_runs(home_settings, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(block("docs/api.md", "python"))


def test_the_readme_shows_real_answers(empty):
    _, *examples = block("README.md", "console").split("$ bokdeok ask ")
    assert examples
    for example in examples:
        question, first_line, *others = example.splitlines()
        answer = empty.ask(question.strip('"')).answer
        assert answer.startswith(first_line)
        assert [line for line in others if line != "…" and line not in answer] == []


def test_the_architecture_page_shows_a_real_trace(empty):
    shown = block("docs/architecture.md", "console")
    answer = empty.ask(re.search(r'ask "(.+)"', shown)[1])
    trace = empty.traces.get(answer.turn_id)
    assert f"명령: {', '.join(trace.commands)}\n" in shown
    assert f"후보: {next(iter(trace.candidates))} " in shown
    assert block("docs/using.md", "text") in answer.answer
    asked = empty.ask("1", session_id=answer.session_id).question
    assert asked.model_dump() == json.loads(block("docs/api.md", "json"))


def test_every_matter_is_listed():
    listed = re.findall(
        r"^\| `(\w+)` \| ([^|]+) \| [^|]+ \| ([^|]+) \|$", page("docs/matters.md"), re.MULTILINE
    )
    assert {name: (title, sides) for name, title, sides in listed} == {
        name: (matter.outline.title, ", ".join(matter.outline.sides))
        for name, matter in matters().items()
    }
    assert f"{len(listed)} [matters]" in page("README.md")
    assert f"{len(listed)}가지 사안" in page("README.ko.md")


def test_every_setting_is_documented():
    listed = "".join(page(f"docs/{name}.md") for name in ("using", "models", "hosting"))
    assert [name for name in Settings.model_fields if f"`{name.upper()}`" not in listed] == []


def test_the_tools_page_is_current_and_complete(empty):
    assert page("docs/tools.md") == tools_page.render(), "run `make tools-page`"
    assert [
        tool.name for tool in empty.tools if f"| `{tool.name}` " not in page("docs/tools.md")
    ] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_to_pages_and_headings(path):
    prose = re.sub(r"```.*?```", "", path.read_text("utf-8"), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        linked = path.parent / target if target else path
        assert linked.is_file(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [h.lower().replace("`", "").replace(" ", "-") for h in headings]


def test_the_korean_readme_s_questions_are_answered(empty):
    questions = re.findall(r"^\| .+ \| `(.+)` \|$", page("README.ko.md"), re.MULTILINE)
    assert len(questions) == 4
    for question in questions:
        answer = empty.ask(question)
        assert answer.type == "answer", question
        assert answer.structured_data.metadata.confidence >= 0.5, question


@pytest.mark.parametrize("topic", ["calculators", "matters"])
def test_the_tool_example_runs(empty, topic):
    _, _, name, arguments = shlex.split(block(f"docs/{topic}.md", "sh"))
    assert empty.run_tool(name, json.loads(arguments)).outcome == "found"


def test_the_override_example_applies(empty):
    empty.settings.override_file.write_text(block("docs/calculators.md", "yaml"), encoding="utf-8")
    answer = empty.ask("보증금 1억을 월세로 돌리면 얼마예요?", as_of=date(2027, 1, 20))
    assert "5.5%" in answer.answer
