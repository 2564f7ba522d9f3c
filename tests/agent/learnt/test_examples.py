"""A label or mark that names nothing would teach nothing, and no other test would notice."""

from bokdeok.agent.understanding.learnt.labelled import (
    UNTOLD,
    Mark,
    conversations,
    marked_messages,
    without_marks,
)
from bokdeok.agent.understanding.learnt.lessons import ACTS
from bokdeok.core.case import fact_types
from bokdeok.law.guide import content
from bokdeok.matters.catalogue import matters
from bokdeok.tools.registry import ToolRegistry


def test_marks_leave_the_words_and_point_at_them():
    text, marks = without_marks(
        "월세 [45](rent)인데 [사라졌어요](arrears_occupancy=vanished) [급함]"
    )
    assert text == "월세 45인데 사라졌어요 [급함]"
    assert marks == (Mark(3, 5, "rent", None), Mark(8, 13, "arrears_occupancy", "vanished"))


def test_every_mark_is_a_fact_and_one_of_its_values():
    marks = {(mark.fact, mark.value) for each in marked_messages() for mark in each.marks}
    possible = {(UNTOLD, None)}
    for name, fact in fact_types().items():
        values = {"yes_no": ("true", "false"), "choice": fact.choices}.get(fact.kind, [None])
        possible.update((name, value) for value in values)
    assert len(marks) > 300 and marks <= possible


def test_every_label_is_a_reading_that_can_be_offered():
    known = {*ACTS, "fact", "none", "term", "off_topic", "unclear"}
    known |= {f"card:{path.stem}" for path in content.card_files()}
    known |= {f"calc:{tool.name}" for tool in ToolRegistry.shipped()}
    for name, matter in matters().items():
        known |= {f"matter:{name}", *(f"point:{name}/{point}" for point in matter.points)}
    turns = [turn for turns in conversations() for turn in turns]
    labels = {move for turn in turns for move in turn.moves if not move.startswith("skill:")}
    labels |= {f"point:{danger}" for turn in turns for danger in turn.warnings}
    assert labels - known == set()
