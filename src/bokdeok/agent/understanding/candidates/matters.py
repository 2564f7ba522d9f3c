"""The verdicts and points of the matters that a message may be about."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from itertools import islice
from typing import Literal

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.dialogue.arguments import matter_question, side_in
from bokdeok.agent.dialogue.reducer import applied
from bokdeok.agent.understanding.candidates.cards import CardScores
from bokdeok.agent.understanding.candidates.stance import stance_on
from bokdeok.agent.understanding.evidence import (
    Candidate,
    Evidence,
    Features,
    as_floats,
    log_chance,
)
from bokdeok.agent.understanding.learnt.lessons import NONE
from bokdeok.agent.understanding.learnt.matchers import Resemblances
from bokdeok.agent.understanding.learnt.point_matcher import STORY
from bokdeok.agent.understanding.told import recording
from bokdeok.core.case import Party
from bokdeok.core.errors import NoRuleError
from bokdeok.law.guide.asker import OTHER_SIDE, side_of
from bokdeok.matters.catalogue import Matter, matters
from bokdeok.matters.content import Point
from bokdeok.matters.wording import Standing
from bokdeok.tools.case.matter_advice import standing_of

_BY_THE_MESSAGE, _BY_THE_LAST_CARD, _NEIGHBOURS = 3, 3, 2
_POINTS_OF_THE_OPEN, _POINTS_OF_ANOTHER = 8, 3
_FAINT, _MAY_BE_THE_OTHER = 0.02, 0.5
_ITS_LAW_HOLDS = timedelta(days=365)
# Above this a message with no legal question of its own is taken as the user's own story.
_A_STORY = 0.3


def offers(evidence: Evidence, scores: CardScores) -> Iterator[Candidate]:
    for name in _considered(evidence, scores):
        reading = MatterReading(matters()[name], evidence, scores)
        yield reading.verdict()
        yield from map(reading.point, reading.likeliest_points())


@dataclass
class MatterReading:
    """The message as it would be if it were about this matter."""

    matter: Matter
    evidence: Evidence
    scores: CardScores

    def verdict(self) -> Candidate:
        name, case = self.matter.id, self.evidence.case
        move = c.GiveVerdict(matter=name, side=self._side)
        standing = self._standing
        saying = standing and standing.first_fitting(self.matter.verdicts[standing.ruling.verdict])
        features = (
            self._shared | self._resemblance(STORY) | self.scores.of(self.matter.outline.cards)
        )
        features |= as_floats({
            "is_last": move.key in self.evidence.last_keys,
            "is_goal": any(getattr(goal, "matter", None) == name for goal in case.goals),
            "verdict_turns": self._verdict_turns,
            "answer_changes": bool(saying and name in case.verdicts and saying.answer != case.verdicts[name]),
        })  # fmt: skip
        label = f"제 경우 결론이 궁금해요 ({self.matter.outline.title})"
        return Candidate(
            "verdict", move.key, features, (move,), self._changes(is_own=True), label, self._rules()
        )

    def point(self, name: str) -> Candidate:
        point, evidence = self.matter.points[name], self.evidence
        is_a_story = self._is_a_story and self.matter.id not in evidence.case.matters
        order: Literal["after", "first"] = "after" if evidence.utterance.asks else "first"
        move = c.AnswerPoint(
            matter=self.matter.id,
            point=name,
            side=self._side,
            is_yes=stance_on(self.matter.id, name, evidence.utterance),
            with_verdict=order if is_a_story and not point.is_danger else None,
            wants_figure=evidence.wants_figure or evidence.told(self.matter.id).answers,
        )
        features = self._shared | self._resemblance(name) | self.scores.of(point.cards)
        features |= as_floats({
            "facet_chance": self._facets.get(point.facet or "", 0),
            "has_a_facet": point.facet is not None,
            "same_procedure": point.about is not None and point.about in self._procedures,
            "facet_of_same_procedure": self._facets.get(point.facet or "", 0) * (point.about in self._procedures),
            "is_danger": point.is_danger,
            "is_last": move.key in evidence.last_keys,
            "was_covered": move.key in evidence.case.covered,
            "is_goal": any(goal.key == move.key for goal in evidence.case.goals),
            "gets_what_it_needs": point.needs in evidence.told(self.matter.id).facts,
            "calculator_chance": evidence.focus.chances("calculator").get(point.tool or "", 0),
            "ends_as_a_phrasing": move.is_yes is not None,
            "like_the_last": self.scores.kinship(point.cards, self.scores.like_the_last),
            "like_the_case": self.scores.kinship(point.cards, self.scores.like_the_case),

            "earlier_procedure": point.about in self._earlier_procedures,
            "facet_of_earlier_procedure": self._facets.get(point.facet or "", 0) * (point.about in self._earlier_procedures),
            "has_a_calculator": point.tool is not None,
            "is_for_this_case": bool(self._standing and self._standing.speaks_of_the_case(point.says)),
            "has_passed": bool(self._standing and not self._standing.first_fitting(point.says)),
        })  # fmt: skip
        changes = self._changes(is_own=is_a_story or point.is_danger)
        return Candidate(
            "point", move.key, features, (move,), changes, point.question, self._rules(point)
        )

    def likeliest_points(self) -> list[str]:
        name, evidence = self.matter.id, self.evidence
        own = {
            key: p
            for key, p in self.matter.points.items()
            if self._side in (p.sides or [self._side])
        }
        focus, whole = evidence.focus.points_of(name), evidence.whole.points_of(name)
        closeness = self._closeness
        ranked = sorted(
            own, key=lambda key: -focus[key].contrast - whole[key].contrast - 4 * closeness[key]
        )
        is_likeliest = name == next(iter(evidence.whole.chances("matter")))
        is_at_hand = name in evidence.case.matters or (is_likeliest and not evidence.case.matters)
        count = _POINTS_OF_THE_OPEN if is_at_hand else _POINTS_OF_ANOTHER
        facet = max(self._facets, key=self._facets.__getitem__)
        best_card = self.scores.cards[int(self.scores.chances.argmax())].id
        also = [
            key
            for key, point in own.items()
            if (point.facet == facet and point.about in self._procedures | self._earlier_procedures)
            or best_card in point.cards
            or f"point:{name}/{key}" in evidence.last_keys
        ]
        # "소송 비용은요?" is not about the procedure that was last spoken of.
        asked = evidence.utterance.focus.replace(" ", "")
        named = {
            key: p
            for key, p in own.items()
            if p.facet == facet and p.about and p.about.replace(" ", "") in asked
        }
        return [
            key
            for key in dict.fromkeys([*ranked[:count], *also, *(named if is_at_hand else ())])
            if not named or key in named or own[key].facet != facet
        ]

    @cached_property
    def _side(self) -> Party:
        return side_for(self.matter, self.evidence)

    @property
    def _side_is_in_doubt(self) -> bool:
        chances = self.evidence.whole.chances("side")
        other = chances.get(OTHER_SIDE.get(self._side, ""), 0)
        return self.evidence.side is None and other >= _MAY_BE_THE_OTHER * chances[self._side]

    @cached_property
    def _closeness(self) -> dict[str, float]:
        return {
            name: self.evidence.focus.closeness(self._key(name))
            for name in (STORY, *self.matter.points)
        }

    def _key(self, point: str) -> str:
        return f"matter:{self.matter.id}" if point == STORY else f"point:{self.matter.id}/{point}"

    @cached_property
    def _facets(self) -> dict[str, float]:
        return {
            name: chance
            for name, chance in self.evidence.focus.chances("facet").items()
            if name != NONE
        }

    @cached_property
    def _procedures(self) -> set[str]:
        """What the last answer was about, be it a point, a card or a term."""
        keys, points = self.evidence.last_keys, self.matter.points
        said = [point for name, point in points.items() if f"point:{self.matter.id}/{name}" in keys]
        if not any(key.startswith(("point:", "matter:")) for key in keys):
            said = [point for point in points.values() if set(point.cards) & set(self.scores.last)]
        return {point.about for point in said if point.about}

    @cached_property
    def _earlier_procedures(self) -> set[str]:
        covered, points = self.evidence.case.covered[-6:], self.matter.points.items()
        said = (point for name, point in points if f"point:{self.matter.id}/{name}" in covered)
        return {point.about for point in said if point.about}

    @cached_property
    def _is_a_story(self) -> bool:
        is_told = (
            len(self.evidence.utterance.sentences) > 1 and self.evidence.told(self.matter.id).facts
        )
        return (
            bool(is_told)
            and self.evidence.whole.points_of(self.matter.id)[STORY].contrast > _A_STORY
        )

    @cached_property
    def _shared(self) -> Features:
        name, evidence, case = self.matter.id, self.evidence, self.evidence.case
        told = evidence.told(name).facts
        sides = evidence.whole.chances("side")
        return as_floats({
            "matter_chance": evidence.whole.chances("matter").get(name, 0),
            "matter_log_chance": log_chance(evidence.whole.chances("matter").get(name, 0)),
            "matter_log_chance_of_ask": log_chance(evidence.focus.chances("matter").get(name, 0)),
            "chance_of_its_cards": self.scores.total(self.matter.outline.cards),
            "is_the_open_matter": name == case.matter,
            "is_of_the_case": name in case.matters,
            "is_a_neighbour": any(name in matters()[each].outline.leads_to for each in case.matters),
            "holds_the_last_card": not set(self.scores.last).isdisjoint(self.matter.outline.cards),
            "side_chance": 1 if evidence.side else sides.get(self._side, 0),
            "is_for_another_side": evidence.side not in (None, *self.matter.outline.sides),
            "is_for_shops_only": self.matter.outline.kinds == ("shop",) and evidence.kind is None,
            "tells_its_facts": min(len(told.keys() & set(self.matter.outline.facts)), 3) / 3,
            "closeness_of_its_story": 3 * evidence.whole.closeness(f"matter:{name}"),
            "has_a_telling": sum(len(each.clauses) for each in evidence.utterance.sentences) > 1,
            "story_contrast": 2 * evidence.whole.points_of(name)[STORY].contrast,
        })  # fmt: skip

    @cached_property
    def _standing(self) -> Standing | None:
        """Only for an open matter: another's ruling says nothing of what the message means."""
        return self._standing_after(self._changes(is_own=False))

    @cached_property
    def _verdict_turns(self) -> bool:
        if not (self._standing and self.evidence.told(self.matter.id).facts):
            return False
        before = self._standing_after(())
        return before is not None and before.ruling.verdict != self._standing.ruling.verdict

    def _standing_after(self, changes: tuple[c.Command, ...]) -> Standing | None:
        situation = self.evidence.situation
        if self.matter.id not in situation.case.matters:
            return None
        after = applied(situation.consultation, changes)
        question = matter_question(
            self.matter.id, self._side, after.case, after.turn, situation.today, []
        )
        try:
            return standing_of(question, situation.resources)
        except (NoRuleError, ValueError, OverflowError):
            # An impossible date: the tool will say so, if this is what the message means.
            return None

    def _resemblance(self, point: str) -> Features:
        focus, whole = (
            view.points_of(self.matter.id) for view in (self.evidence.focus, self.evidence.whole)
        )
        others = max(each.contrast for name, each in focus.items() if name != point)
        rival = max(close for name, close in self._closeness.items() if name != point)
        return {
            "closeness_lead": 5 * (self._closeness[point] - rival),
            "closeness_of_a_sentence": 3
            * max(each.closeness(self._key(point)) for each in self._sentences),
            "contrast": 2 * focus[point].contrast,
            "contrast_of_whole": 2 * whole[point].contrast,
            "point_lead": 2 * (focus[point].contrast - others),
            "nearest_phrasing": focus[point].nearest_phrasing,
            "contrast_of_a_sentence": 2
            * max(each.points_of(self.matter.id)[point].contrast for each in self._sentences),
        }

    @cached_property
    def _sentences(self) -> list[Resemblances]:
        """In a long story one sentence may name the point, and the ask be only "어떡하죠?"."""
        said = self.evidence.utterance
        ends = [each.text for each in (*said.sentences[:1], *said.sentences[-5:])] or [said.text]
        return [self.evidence.view(text) for text in ends]

    def _changes(self, *, is_own: bool) -> tuple[c.Command, ...]:
        """A general question opens the matter, but only a story says whose side the user is on."""
        evidence, name = self.evidence, self.matter.id
        told, case = evidence.told(name), evidence.case
        is_another_s = case.side not in (None, *self.matter.outline.sides)
        commands: list[c.Command] = [c.OpenCase()] if is_another_s and is_own else []
        case = applied(evidence.situation.consultation, commands).case if commands else case
        commands += recording(told, told.facts, evidence.utterance, case, is_a_sum=False)
        commands += (
            [c.OpenMatter(matter=name)]
            if name != case.matter and (is_own or not case.matters)
            else []
        )
        if is_own and case.side is None:
            kind = "shop" if self.matter.outline.kinds == ("shop",) else None
            commands.append(
                c.Describe(side=self._side, kind=kind, is_in_doubt=self._side_is_in_doubt)
            )
        return tuple(commands)

    def _rules(self, point: Point | None = None) -> frozenset[str]:
        # A story may be answered by its verdict or by the point that it ends on.
        opening = [f"matter:{self.matter.id}"] if self._is_a_story or point is None else []
        is_new = self.matter.id not in self.evidence.case.matters
        return frozenset(
            [
                *(opening if is_new else ()),
                *([f"calc:{point.tool}"] if point and point.tool else ()),
                *(f"card:{card}" for card in (point.cards if point else ())),
            ]
        )


def _considered(evidence: Evidence, scores: CardScores) -> list[str]:
    case, chances = evidence.case, evidence.whole.chances("matter")
    fitting = [name for name in chances if name != NONE and _may_apply(matters()[name], evidence)]
    likely = [name for name in islice(fitting, _BY_THE_MESSAGE) if chances[name] > _FAINT]
    by_card = [
        name
        for name in fitting
        if not set(scores.last[:1]).isdisjoint(matters()[name].outline.cards)
    ]
    near = [
        name
        for name in fitting
        if any(name in matters()[m].outline.leads_to for m in case.matters[-2:])
    ]
    near.sort(
        key=lambda name: -max(each.contrast for each in evidence.focus.points_of(name).values())
    )
    spoken_of = [
        goal.matter for goal in case.goals if isinstance(goal, c.AnswerPoint | c.GiveVerdict)
    ]
    own = [name for name in (*case.matters[-3:], *spoken_of) if name in fitting]
    others = near[:_NEIGHBOURS] if own else by_card[:_BY_THE_LAST_CARD]
    return list(dict.fromkeys([*own, *likely, *others]))


def _may_apply(matter: Matter, evidence: Evidence) -> bool:
    side, kind, outline = evidence.side, evidence.kind, matter.outline
    if outline.checked - evidence.situation.today > _ITS_LAW_HOLDS:
        # A matter tells today's law only. For a day long past, the cards know their dates.
        return False
    if side and side not in outline.sides and OTHER_SIDE.get(side) in outline.sides:
        return False
    return kind is None or any((each == "shop") == (kind == "shop") for each in outline.kinds)


def side_for(matter: Matter, evidence: Evidence) -> Party:
    sides, state = matter.outline.sides, evidence.situation.consultation
    if evidence.side in sides:
        return evidence.side
    if any(getattr(goal, "matter", None) == matter.id for goal in evidence.case.goals):
        return side_in(matter.id, state)
    chances, implied = evidence.whole.chances("side"), side_of(evidence.utterance.text)
    # People name the other party, and hardly ever their own part.
    return max(
        sides, key=lambda side: chances.get(side, 0) + (side == implied) + 0.1 * (side == sides[0])
    )
