"""Every matter is whole, agrees with what it cites, and has something to say in any case."""

import random
import re
from datetime import timedelta

import pytest

from bokdeok.core.case import fact_types
from bokdeok.law.guide import content
from bokdeok.matters.catalogue import folders, read_matter, read_stories
from bokdeok.matters.wording import CASE_VALUE, Standing
from bokdeok.tools.registry import ToolRegistry
from tests.law.guide.figures import unsupported_figures
from tests.law.guide.test_content import check_prose
from tests.matters.cases import TODAY, known

each_matter = pytest.mark.parametrize("name", [folder.name for folder in folders()])
CASES = 3000


def sayings_of(matter):
    lists = [*matter.verdicts.values(), *(point.says for point in matter.points.values())]
    return [saying for sayings in lists for saying in sayings]


def any_value(name, dice):
    fact = fact_types()[name]
    match fact.kind:
        case "yes_no":
            return dice.random() < 0.5
        case "choice":
            return dice.choice(list(fact.choices))
        case "date":
            reach = dice.choice([40, 250, 1500, 5000])
            day = (TODAY + timedelta(days=dice.randint(-reach, min(reach, 800)))).isoformat()
            return day[:7] if dice.random() < 0.2 else day
        case "won":
            return min(int(fact.most), dice.randint(0, 30) * 10 ** dice.randint(5, 8))
        case "place" | "text":
            return dice.choice(["서울특별시 강남구", "경기도 성남시 수정구", "대구광역시", "광주"])
        case "percent" | "square_metres":
            return min(fact.most, float(dice.randint(0, 100)))
    return min(int(fact.most), dice.randint(0, dice.choice([3, 12, 150])))


def any_case(outline, dice):
    share = dice.random()
    facts = {name: any_value(name, dice) for name in outline.facts if dice.random() < share}
    lacking = [name for name in outline.facts if name not in facts and dice.random() < 0.2]
    return known(
        dice.choice(outline.sides),
        kind=dice.choice(outline.kinds),
        unknown=lacking[::2],
        not_yet=lacking[1::2],
        **facts,
    )


@each_matter
def test_matter_is_whole(name):
    matter = read_matter(name)
    outline, points = matter.outline, matter.points.values()
    cards = {path.stem for path in content.card_files()}
    assert {*outline.cards, *(card for point in points for card in point.cards)} - cards == set()
    tools = {tool.name for tool in ToolRegistry.shipped()}
    assert {*outline.tools, *(point.tool for point in points if point.tool)} <= tools
    assert set(outline.facts) <= set(fact_types())
    assert {point.needs for point in points if point.needs} <= set(outline.facts)
    assert set(outline.help) <= set(content.help_desks())
    assert set(outline.routes) == set(outline.sides)
    assert len(points) >= 15
    assert {"cost", "time", "place", "proof"} <= {point.facet for point in points}
    assert any(point.is_danger for point in points)
    assert [point.question for point in points if len(set(point.phrasings)) < 12] == []
    stories = read_stories(name)
    assert set(stories) == set(outline.sides)
    assert sum(len(story) > 250 for told in stories.values() for story in told) >= 8


@each_matter
def test_sayings_are_well_formed(name):
    matter = read_matter(name)
    outline = matter.outline
    steps = [step for route in outline.routes.values() for step in route.steps]
    for text in (saying.prose for saying in sayings_of(matter)):
        check_prose(text, outline.checked)
        assert set(CASE_VALUE.findall(text)) <= {*outline.facts, *outline.figures}, text
    for route in outline.routes.values():
        lines = [f"{step.do} {step.needs}" for step in route.steps]
        text = " ".join([route.opening, route.lawyer, *lines])
        check_prose(text, outline.checked)
        assert not CASE_VALUE.search(text)
    for saying in sayings_of(matter):
        assert not re.match("(?:네|예|아니요|아니오)[,.]", saying.answer), saying.answer
        assert len(saying.answer) <= 260 and len(saying.plain) <= 110, saying.answer
        assert saying.plain != saying.answer and not re.search(r"제\d+조", saying.plain)
    conditions = [saying.when for saying in sayings_of(matter)]
    conditions += [each for step in steps for each in (step.when, step.unless)]
    own = {"side": outline.sides, "kind": outline.kinds, "verdict": matter.verdicts}
    for fact, wanted in (pair for each in conditions for pair in each.items()):
        for value in wanted if isinstance(wanted, list) else [wanted]:
            if fact in own:
                assert value in own[fact], (fact, value)
            else:
                assert fact in outline.facts and fact_types()[fact].admits(value), (fact, value)


@each_matter
def test_sayings_agree_with_what_they_cite(name, articles, decisions):
    for saying in sayings_of(read_matter(name)):
        assert [str(ref) for ref in saying.articles if ref not in articles] == []
        assert [number for number in saying.decisions if number not in decisions] == []
        source = [*map(articles.get, saying.articles), *map(decisions.get, saying.decisions)]
        assert unsupported_figures(saying.prose, " ".join(source)) == [], saying.answer


@each_matter
def test_any_case_gets_a_verdict_and_every_point_an_answer(name):
    matter, dice, reached = read_matter(name), random.Random(0), set()
    for number in range(CASES):
        case = any_case(matter.outline, dice)
        ruling = matter.decide(case)
        standing = Standing(case, ruling)
        reached.add(ruling.verdict)
        assert standing.first_fitting(matter.verdicts[ruling.verdict]), (ruling, case.facts)
        assert set(ruling.values) <= set(matter.outline.figures)
        if ruling.ask:
            assert ruling.ask in matter.outline.facts
            assert case.first_to_ask(ruling.ask), f"{ruling.ask} is asked for again"
        for point in matter.points.values() if number % 20 == 0 else ():
            # A danger may have passed, as moving out has once the right is registered.
            if case.side in (point.sides or [case.side]) and not point.is_danger:
                assert standing.first_fitting(point.says), (point.question, ruling)
    assert len(reached) > len(matter.verdicts) * 0.7
