"""Evaluation rows, and near-copies of them, must stay out of everything that is learnt from."""

import json
import re
from collections import Counter, defaultdict

import pytest

from bokdeok.agent.understanding.learnt.labelled import EXAMPLES, without_marks
from bokdeok.documents import review
from bokdeok.law.guide import content
from bokdeok.matters.catalogue import matters, read_replies, read_stories
from tests.conftest import ROOT

# Below this, two people can write the same message by chance; in mid-conversation, more easily.
DISTINCTIVE_CHARS, DISTINCTIVE_CHARS_OF_A_TURN = 8, 16
# The share of their pairs of letters that two texts must have in common to be near-copies.
NEAR = 0.6


def pairs_of(text):
    """Spacing, punctuation and the value of a number make no text a new one."""
    letters = re.sub(r"\d[\d,.]*", "0", re.sub(r"[^\w,.]|[,.](?!\d)", "", text))
    return (
        {letters[at : at + 2] for at in range(len(letters) - 1)}
        if len(letters) >= DISTINCTIVE_CHARS
        else set()
    )


def near_copies(learnt, asked):
    """Each learnt text with a row that it nearly copies, by Dice's coefficient."""
    rows, holders = [(text, pairs_of(text)) for text in asked], defaultdict(list)
    for number, (_, pairs) in enumerate(rows):
        for pair in pairs:
            holders[pair].append(number)
    for text in learnt:
        own = pairs_of(text)
        shared = Counter(number for pair in own for number in holders.get(pair, ()))
        for number, count in shared.most_common(20):
            if 2 * count >= NEAR * (len(own) + len(rows[number][1])):
                yield text, rows[number][0]


def learnt_texts():
    folders = (EXAMPLES, ROOT / "src" / review.__name__.replace(".", "/") / "examples")
    for path in (path for folder in folders for path in folder.rglob("*.txt")):
        # A label stands before a bar or a tab.
        for line in path.read_text("utf-8").splitlines():
            yield without_marks(re.split(r" \| |\t", line)[-1])[0]
    for card in map(content.read_card, content.card_files()):
        yield from card.phrasings
    for name, matter in matters().items():
        yield from (text for point in matter.points.values() for text in point.phrasings[1:])
        yield from (story for stories in read_stories(name).values() for story in stories)
        for values in read_replies(name).values():
            yield from (text for texts in values.values() for text in texts)


def asked_in(folder):
    for path in folder.glob("*.jsonl"):
        for row in map(json.loads, path.read_text("utf-8").splitlines()):
            yield from (row[key] for key in ("question", "text", "clause") if key in row)
            turns = (
                turn if isinstance(turn, str) else turn["say"] for turn in row.get("turns", ())
            )
            yield from (
                turn for turn in turns if len(turn.replace(" ", "")) >= DISTINCTIVE_CHARS_OF_A_TURN
            )


@pytest.fixture(scope="module")
def learnt():
    return set(learnt_texts())


def test_no_shared_sample_is_learnt_from(learnt, shared_data):
    asked = set(asked_in(shared_data / "eval"))
    assert len(asked) > 800 and list(near_copies(learnt, asked)) == []


def test_none_of_our_own_test_conversations_is_learnt_from(learnt):
    asked = set(asked_in(ROOT / "benchmarks" / "conversations"))
    assert len(asked) > 400 and list(near_copies(learnt, asked)) == []


def test_a_copy_is_caught_through_other_numbers_spacing_and_endings():
    row = "망원동 투룸 전세 2억 5천이면 비싼 편인가요?"
    copies = [
        "망원동 투룸전세 3억 2천이면 비싼편인가",
        "혹시 망원동 투룸 전세 2억 5천이면 비싼 편이에요",
    ]
    assert (
        len(list(near_copies([*copies, "투룸 전세를 구하는데 망원동은 살기 어떤가요"], [row]))) == 2
    )
