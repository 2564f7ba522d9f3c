import re

from bokdeok import Settings
from tests.conftest import ROOT


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def block(name, language):
    [found] = re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)
    return found


def test_the_python_example_runs(home_settings, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(block("docs/api.md", "python"))


def test_the_readme_shows_a_real_answer(empty):
    question, first_line = re.search(r'\$ bokdeok ask "(.+)"\n(.+)', page("README.md")).groups()
    assert empty.ask(question).answer.startswith(first_line)


def test_every_setting_is_documented():
    listed = "".join(page(f"docs/{name}.md") for name in ("using", "models", "hosting"))
    assert [name for name in Settings.model_fields if f"`{name.upper()}`" not in listed] == []
