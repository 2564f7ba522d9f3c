"""From ranked candidates to a choice: answer, or ask which was meant."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.dialogue.arguments import side_in
from bokdeok.agent.understanding.candidates import candidates_for
from bokdeok.agent.understanding.completing import completed
from bokdeok.agent.understanding.evidence import PLAINLY, Candidate, Evidence
from bokdeok.agent.understanding.opening import serves
from bokdeok.agent.understanding.ranker import Ranked, Ranker
from bokdeok.agent.understanding.requests.request import Request
from bokdeok.core.answer import SURE
from bokdeok.matters.catalogue import matters

_MOST_OPTIONS, _LOGGED = 4, 5
# The least share of the chance that a matter's verdict, points and cards must hold together.
_A_CLEAR_MATTER = 0.5
_ALIKE = 0.15
_A_LONG_STORY, _NEARLY_SURE = 300, 0.79
_A_LIKELY_DANGER, _WANTS_THE_VERDICT = 0.2, 0.18
# When `none` has this share of the best reading's chance, we say that we have no answer.
_AS_LIKELY_AS_ANY = 0.8
# Doubt between two readings that rest on one rule is no reason to give neither.
KIN_SHARE = 0.7


@dataclass(frozen=True)
class Choice:
    reading: Candidate
    confidence: float
    runners_up: list[c.Option] = field(default_factory=list)
    chances: dict[str, float] = field(default_factory=dict)


def are_kin(key: str, rules: frozenset[str], other: str, its_rules: frozenset[str]) -> bool:
    """Whether the other reading rests on the same rule, as does the verdict of a card's matter."""
    is_its_matter = key.startswith("card:") and other.startswith("matter:")
    return bool(rules & its_rules) or (is_its_matter and serves(key, other.removeprefix("matter:")))


def support(ranked: Sequence[Ranked]) -> float:
    """The first reading's chance, with part of that of the readings on the same rule."""
    best = ranked[0].candidate
    kin = sum(
        chance
        for other, chance in ranked[1:]
        if are_kin(best.key, best.rules, other.key, other.rules)
    )
    return ranked[0].chance + KIN_SHARE * kin


@dataclass(frozen=True)
class Chooser:
    ranker: Ranker

    def choose(self, offered: Sequence[Candidate], evidence: Evidence) -> Choice:
        rejects = evidence.acts["not_that"] > PLAINLY and not evidence.told().facts
        allowed = [each for each in offered if not _is_ruled_out(each, evidence, rejects=rejects)]
        ranked = self.ranker.rank(allowed, evidence.shared)
        chances = {each.key: round(chance, 3) for each, chance in reversed(ranked[:_LOGGED])}
        chances = dict(reversed(chances.items()))
        readings = [each for each in ranked if each.candidate.kind != "none"]
        best, chance = _objecting(readings) or readings[0].candidate, support(readings)
        if chance < self._least_for(best, evidence):
            verdict = _of_a_clear_matter(readings, evidence) or _bottom_line(readings, evidence)
            if verdict is None:
                asking = self._asking(ranked, evidence)
                return Choice(asking, self.ranker.confidence(chance) / 2, [], chances)
            best = verdict
        reading = completed(best, ranked, evidence)
        if (
            isinstance(move := reading.moves[0], c.AnswerPoint)
            and self.ranker.confidence(chance) < SURE
        ):
            # A 네 to a question that was not asked would be worse than none.
            reading = replace(reading, moves=(move.model_copy(update={"is_yes": None}),))
        if reading.kind == "not_that" and len(evidence.situation.consultation.said.runners_up) < 2:
            reading = replace(
                reading, moves=(c.Clarify(options=tuple(_of_the_open_matter(evidence))),)
            )
        if rejects and c.Reject() not in reading.changes:
            reading = replace(reading, changes=(c.Reject(), *reading.changes))
        given = (best.key, reading.key, reading.moves[0].key)
        apart = [each for each in readings if not _answer_alike(each.candidate, best)]
        others = _options([each for each in apart if each.candidate.key not in given], 0.01)
        confidence = max(self.ranker.confidence(chance), 0.5)
        if best.kind == "point" and len(evidence.utterance.text) > _A_LONG_STORY:
            # Real posts stray from our stories more than the held-out stories do.
            confidence = min(confidence, _NEARLY_SURE)
        return Choice(reading, confidence, others, chances)

    def besides_papers(self, evidence: Evidence, requests: list[Request]) -> list[Choice]:
        """A paper is always read; a sum or a draft that the message plainly asks for comes after."""
        choice = self.choose(
            candidates_for(evidence, [r for r in requests if not r.is_certain]), evidence
        )
        is_apart = choice.reading.key not in ("skill:risk", "skill:review", "skill:price")
        is_work = choice.reading.kind in ("calculator", "skill") and evidence.utterance.asks
        return [choice] if is_work and is_apart and choice.confidence >= SURE else []

    def _least_for(self, best: Candidate, evidence: Evidence) -> float:
        """Inside a consultation only a plainly unrelated message is declined; outside, any may be."""
        if best.kind == "card" and not _is_under_way(evidence):
            # With no conversation to go by, it must be like the question in its own words.
            return self.ranker.answer_from if best.features["card_chance"] >= _ALIKE else PLAINLY
        if best.kind not in ("off_topic", "unclear", "greeting"):
            return self.ranker.answer_from
        if not _is_under_way(evidence):
            return PLAINLY if evidence.shared["housing_terms"] else 0
        return PLAINLY if best.kind == "off_topic" and evidence.shared["no_housing_word"] else SURE

    def _asking(self, ranked: Sequence[Ranked], evidence: Evidence) -> Candidate:
        if evidence.shared["no_housing_word"] and not _is_under_way(evidence):
            # Outside a consultation there is nothing to ask about a message that is not ours.
            return next(each for each, _ in ranked if each.kind in ("off_topic", "unclear"))
        options = _options(ranked, self.ranker.offer_from)
        move = c.Clarify(options=tuple(options))
        if len(options) < 2:
            near = _options(ranked, self.ranker.offer_from / 4) if options else []
            more = near if len(near) > 1 else [*options, *_of_the_open_matter(evidence)]
            unique = list({option.label: option for option in more}.values())[:_MOST_OPTIONS]
            move = c.Clarify(options=tuple(unique), are_readings=len(near) > 1)
        keeping, chance = next(each for each in ranked if each.candidate.kind == "none")
        is_unlike = (
            ranked[0].candidate.kind == "card"
            and ranked[0].candidate.features["card_chance"] < _ALIKE
        )
        if chance >= _AS_LIKELY_AS_ANY * ranked[0].chance or (
            is_unlike and not _is_under_way(evidence)
        ):
            move = move.model_copy(update={"are_readings": False})
        return replace(
            keeping,
            moves=(move,),
            changes=keeping.changes if evidence.case.matters else _story_in(ranked),
        )


def _story_in(ranked: Sequence[Ranked]) -> tuple[c.Command, ...]:
    """What a first message tells is kept while we ask, since the reply may be typed."""
    verdicts = (each for each, _ in ranked if each.kind == "verdict")
    told = (each for each in verdicts if each.features["matter_chance"] >= _A_CLEAR_MATTER)
    return next((each.changes for each in told if each.features["has_a_telling"]), ())


def _is_ruled_out(candidate: Candidate, evidence: Evidence, *, rejects: bool) -> bool:
    """Above all an answer met with "그거 말고", which the next message does not get either."""
    state = evidence.situation.consultation
    if candidate.kind == "calculator" and candidate.features["cannot_compute"]:
        # A shop's matters have their own figures, where a home's calculator can only refuse.
        return evidence.kind == "shop" and bool(evidence.case.matters)
    if candidate.kind == "skill":
        return rejects and candidate.moves[0] in state.said.moves
    is_refused = rejects or evidence.last_keys <= set(state.rejected)
    return candidate.key in evidence.last_keys and is_refused


def _is_under_way(evidence: Evidence) -> bool:
    return bool(evidence.case.covered or evidence.situation.consultation.asked)


def _objecting(ranked: Sequence[Ranked]) -> Candidate | None:
    """The sum on the likeliest rule, if it found an impossible value, which must not pass unsaid."""
    sums = (each for each, _ in ranked if each.kind == "calculator")
    rules = ranked[0].candidate.rules
    return next(
        (each for each in sums if each.features["has_problems"] and each.rules & rules), None
    )


def _of_a_clear_matter(ranked: Sequence[Ranked], evidence: Evidence) -> Candidate | None:
    """A new matter's verdict, when only its point is in doubt, or the open one's on new facts."""
    for verdict in (each for each, _ in ranked[:_MOST_OPTIONS] if each.kind == "verdict"):
        name, weights = verdict.key.removeprefix("matter:"), verdict.features
        if (
            weights["is_the_open_matter"]
            and weights["tells_its_facts"]
            and not evidence.utterance.asks
        ):
            return verdict
        its_own = sum(
            chance
            for each, chance in ranked
            if each is verdict or each.key.startswith(f"point:{name}/") or serves(each.key, name)
        )
        # It is not declined, so the chance that it is none of ours is set aside.
        ours = 1 - sum(chance for each, chance in ranked if each.kind == "off_topic")
        ours = ours if evidence.shared["housing_terms"] else 1
        if its_own >= _A_CLEAR_MATTER * ours and not verdict.features["is_of_the_case"]:
            return verdict
    return None


def _bottom_line(ranked: Sequence[Ranked], evidence: Evidence) -> Candidate | None:
    """ "그래서 나가요 말아요" may be any of several points, and wants to hear where the case stands."""
    of_the_case = [each for each in ranked if each.candidate.features.get("is_the_open_matter")]
    general = sum(
        chance
        for each, chance in ranked
        if each.kind == "yes_or_no"
        or (each.kind == "verdict" and each.features["is_the_open_matter"])
    )
    if not (of_the_case and evidence.utterance.asks) or general < _WANTS_THE_VERDICT:
        return None
    best, chance = of_the_case[0]
    if chance >= _WANTS_THE_VERDICT and not best.features.get("is_danger"):
        return best
    return next((each for each, _ in of_the_case if each.kind == "verdict"), None)


def _options(ranked: Sequence[Ranked], least: float) -> list[c.Option]:
    """The likeliest readings that differ from each other."""
    kept: list[Candidate] = []
    for each, chance in ranked:
        is_new = all(each.label != other.label and not _answer_alike(each, other) for other in kept)
        # Nobody likes to be offered a wrongdoing that they had not thought of.
        is_far_fetched = each.features.get("is_danger") and chance < _A_LIKELY_DANGER
        if each.label and chance >= least and is_new and not is_far_fetched:
            kept.append(each)
    return [
        c.Option(label=each.label, message=each.label, commands=(*each.changes, *each.moves))
        for each in kept[:_MOST_OPTIONS]
    ]


def _answer_alike(one: Candidate, other: Candidate) -> bool:
    """Two points of a story's matter support each other, but are different answers."""
    return any(not rule.startswith("matter:") for rule in one.rules & other.rules)


def _of_the_open_matter(evidence: Evidence) -> list[c.Option]:
    if (name := evidence.case.matter) is None:
        return []
    side = side_in(name, evidence.situation.consultation)
    moves = (
        (point.question, c.AnswerPoint(matter=name, point=key, side=side))
        for key, point in matters()[name].points.items()
        if not point.is_danger and side in (point.sides or [side])
    )
    return [
        c.Option(label=question, message=question, commands=(move,))
        for question, move in moves
        if move.key not in evidence.case.covered
    ][:3]
