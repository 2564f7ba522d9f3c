"""Replaying labelled messages through the real turn, to see what the ranker would be shown."""

import tempfile
import zlib
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from benchmarks.ranking.labels import right_readings, single_examples
from benchmarks.samples import HOMES
from bokdeok import Assistant, Settings
from bokdeok.agent.answering.composer import guidance_for, replies_to
from bokdeok.agent.answering.record import record_of
from bokdeok.agent.answering.results import results_by_part
from bokdeok.agent.dialogue.meaning import Ask, Meaning
from bokdeok.agent.dialogue.reducer import Replied, applied, begun, concluded
from bokdeok.agent.dialogue.state import Consultation
from bokdeok.agent.execution.planning import Planner
from bokdeok.agent.execution.teams import PlanProgress
from bokdeok.agent.understanding.candidates import candidates_for, cases
from bokdeok.agent.understanding.certain import certain_reading
from bokdeok.agent.understanding.evidence import Evidence
from bokdeok.agent.understanding.intent_label import intent_of
from bokdeok.agent.understanding.interpreter import warning_candidates
from bokdeok.agent.understanding.learnt import labelled, lessons
from bokdeok.agent.understanding.learnt.matchers import CachedMatchers, Matchers
from bokdeok.agent.understanding.opening import with_its_matter
from bokdeok.agent.understanding.requests import requests_in
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.caching import load_or_build
from bokdeok.core.errors import BokdeokError
from bokdeok.core.progress import no_progress
from bokdeok.law.guide.guide import Guide
from bokdeok.law.guide.matcher import Matcher
from bokdeok.loading.demo import demo_settings

FOLDS = 4
# One single example in this many is held out in each fold, and one phrasing of a card in many more.
SINGLES_EVERY, PHRASINGS_EVERY = 8, 80
TODAY = labelled.WRITTEN_ON


@dataclass
class Ranking:
    """One question put to the ranker, and which of its candidates are right."""

    fold: int
    source: str
    label: str
    text: str
    wanted: tuple
    keys: list
    kinds: list
    rules: list
    names: list
    values: np.ndarray
    gold: np.ndarray
    # False if no right reading was offered, so that only "none" is right.
    is_offered: bool
    weight: float


def lot(text, every):
    return zlib.crc32(text.encode()) % every


def replayed(fold):
    with held_out(fold) as (replay, talks, singles):
        for turns in talks:
            replay.conversation(turns)
        for turn in singles:
            replay.turn(turn, Consultation(), "single")
    return replay.rankings


@contextmanager
def held_out(fold):
    """A fold's conversations and single examples, and a replay whose matchers have seen neither."""
    talks = [turns for turns in labelled.conversations() if lot(turns[0].text, FOLDS) == fold]
    with tempfile.TemporaryDirectory() as home:
        settings = demo_settings(Settings(home=Path(home), _env_file=None))
        with Assistant(settings) as assistant:
            guide = without_phrasings(Guide(HOMES / "ranker"))
            singles = [
                turn
                for turn, is_of_a_card in single_examples(Guide(HOMES / "ranker"), assistant.tools)
                if lot(turn.text, PHRASINGS_EVERY if is_of_a_card else SINGLES_EVERY) == fold
            ]
            held = {turn.text for turns in [*talks, singles] for turn in turns}
            matchers = load_or_build(
                HOMES / "ranker" / f"fold{fold}",
                CachedMatchers(HOMES, guide, assistant.tools).stamp,
                build=lambda folder: Matchers.fit(
                    folder,
                    [e for e in lessons.lessons(guide, assistant.tools) if e.text not in held],
                    [e for e in labelled.marked_messages() if lot(e.opening, FOLDS) != fold],
                ),
                load=Matchers,
            )
            resources = replace(assistant.resources, guide=guide)
            yield Replay(fold, assistant.tools, resources, matchers), talks, singles


def without_phrasings(guide):
    """The guide, with a matcher that has not seen the phrasings that any fold holds out."""
    cards = [
        card.model_copy(
            update={
                "asks": {"kept": [a for a in card.phrasings if lot(a, PHRASINGS_EVERY) >= FOLDS]}
            }
        )
        for card in guide.cards.values()
    ]
    matcher = load_or_build(
        HOMES / "ranker" / "thinned",
        guide.stamp,
        build=lambda folder: Matcher.fit(folder, cards, no_progress),
        load=lambda folder: Matcher(folder, cards),
    )
    guide._loaded = replace(guide.warm_up(), matcher=matcher)
    return guide


class Replay:
    def __init__(self, fold, tools, resources, matchers):
        self.fold, self.tools, self.resources, self.matchers = fold, tools, resources, matchers
        self.rankings = []

    def conversation(self, turns):
        state = Consultation()
        for number, turn in enumerate(turns):
            state = begun(state, number + 1, is_private=False)
            state, meaning = self.turn(turn, state, "later" if number else "opening")
            state = self.answered(state, meaning) if meaning else state

    def turn(self, turn, state, source):
        """The state once the case is chosen, and the meaning that the labels give the message."""
        situation = Situation(state, TODAY, self.tools, self.resources)
        evidence = Evidence(Utterance(turn.text, TODAY), situation, self.matchers)
        requests = requests_in(evidence.utterance, situation, evidence.whole.intents)
        if certain := certain_reading(evidence, requests):
            return state, self.meaning(certain, evidence)
        offered = list(cases.offers(evidence))
        if turn.case == "remembered" or len(offered) > 1:
            right = [each for each in offered if each.key == turn.case]
            self.note("case", turn.case, turn, offered, right, evidence, instead="stay")
            if turn.case == "remembered":
                # What it recalls is not here, so the rest of the turn would teach nothing true.
                return state, None
            state = applied(state, right[0].changes if right else ())
            evidence = evidence.within(replace(situation, consultation=state))
            requests = requests_in(evidence.utterance, evidence.situation, evidence.whole.intents)
        offered = candidates_for(evidence, requests)
        right = right_readings(turn, offered, evidence)
        self.note(
            source, turn.moves[0].partition(":")[0], turn, offered, right, evidence, instead="none"
        )
        meaning = (
            self.meaning(with_its_matter(right[0], offered), evidence)
            if right and right[0].moves
            else None
        )
        if meaning and source != "single" and (dangers := warning_candidates(meaning, evidence)):
            due = {f"warn:{name}" for name in turn.warnings} | {
                m.replace("point:", "warn:") for m in turn.moves
            }
            right = [each for each in dangers if each.key in due]
            self.note(
                "warning",
                "due" if right else "none",
                turn,
                dangers,
                right or dangers[-1:],
                evidence,
                "",
            )
        return state, meaning

    def meaning(self, reading, evidence):
        asks = [Ask(move, intent_of(move, evidence)) for move in reading.moves]
        return Meaning(asks, list(reading.changes))

    def note(self, source, label, turn, offered, right, evidence, instead):
        rows = [evidence.shared | each.features for each in offered]
        names = sorted({name for row in rows for name in row})
        self.rankings.append(
            Ranking(
                self.fold,
                source,
                label,
                turn.text,
                turn.moves[:3],
                [each.key for each in offered],
                [each.kind for each in offered],
                [each.rules for each in offered],
                names,
                np.array([[row.get(name, 0) for name in names] for row in rows], dtype=np.float32),
                np.array(
                    [
                        any(each is it for it in right) if right else each.key == instead
                        for each in offered
                    ]
                ),
                bool(right),
                0.5 if source == "single" else 1,
            )
        )

    def answered(self, before, meaning):
        """As the graph does it, less the frames, the threads and the database."""
        state = applied(before, meaning.commands)
        plan = Planner(self.tools, self.resources, state, TODAY).plan(meaning)
        progress = PlanProgress(plan)
        for each in progress.steps.values():
            tool = self.tools.get(each.step.tool)
            try:
                each.result = tool.run(tool.parse(each.step.arguments), self.resources)
            except BokdeokError as error:
                each.error = str(error)
        parts = results_by_part(plan, progress, before, state)
        if guidance_for(parts[0]):
            return concluded(state, Replied(printed=state.printed))
        return concluded(state, record_of(parts, replies_to(parts, meaning), meaning))
