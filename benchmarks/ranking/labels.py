"""Which candidates a label counts as right."""

from bokdeok.agent.understanding.learnt.labelled import LabelledTurn, lines_in
from bokdeok.agent.understanding.learnt.lessons import (
    ACTS,
    NONE,
    SKILL_INTENTS,
    calculators_by_card,
)
from bokdeok.core.intents import Intent
from bokdeok.matters.catalogue import matters, read_stories
from bokdeok.tools.calculator import is_calculator

# An example that has only an intent is answered rightly by any candidate of these kinds.
_ANY_RULE = ("card:", "point:", "matter:", "none")
_BY_INTENT = {
    Intent.TERM_DEFINITION: ("term", "card:"),
    Intent.LEGAL_INQUIRY: _ANY_RULE,
    Intent.MARKET_INQUIRY: ("skill:market", "skill:price"),
    Intent.PRICE_EVALUATION: ("skill:price", "skill:market"),
    Intent.LOAN_SEARCH: ("skill:loan_products", *_ANY_RULE),
    Intent.LOAN_COMPARISON: ("skill:loan_products",),
    Intent.POLICY_INQUIRY: _ANY_RULE,
    Intent.COST_CALCULATION: ("card:",),
    Intent.RISK_ANALYSIS: ("skill:risk", "matter:signing", "point:signing/"),
    Intent.IRRELEVANT: ("off_topic", "thanks", "greeting"),
    Intent.UNCLEAR: ("unclear", "thanks", "greeting"),
}


def single_examples(guide, tools):
    """Every example that is one message, with whether it is a phrasing of a card."""
    for text, name in lines_in("intents"):
        intent = Intent(name.upper())
        own = [f"skill:{skill}" for skill, served in SKILL_INTENTS.items() if served is intent]
        sums = [
            f"calc:{tool.name}" for tool in tools if is_calculator(tool) and intent in tool.intents
        ]
        if intent is not Intent.COMPREHENSIVE:
            yield (
                LabelledTurn(
                    text, tuple(dict.fromkeys([*_BY_INTENT.get(intent, ()), *own, *sums]))
                ),
                False,
            )
    for text, name in lines_in("calculators"):
        if name != NONE:
            cards = [f"card:{card}" for card, tool in calculators_by_card().items() if tool == name]
            has_numbers = any(map(str.isdigit, text))
            yield LabelledTurn(text, (f"calc:{name}", *(() if has_numbers else cards))), False
    for name in matters():
        for stories in read_stories(name).values():
            yield from (
                (LabelledTurn(story, (f"matter:{name}", f"point:{name}/")), False)
                for story in stories
            )
    for card in guide.cards.values():
        yield from ((LabelledTurn(text, (f"card:{card.id}",)), True) for text in card.phrasings)


def right_readings(turn, offered, evidence):
    """Best first."""
    right = [each for label in turn.moves for each in offered if _answers(label, each, evidence)]
    if any(_says_more(each, evidence) for each in right):
        right = [each for each in right if not _only_restates(each, turn)]
    if not evidence.case.matters and not turn.moves[0].startswith(("matter:", "point:")):
        # A general question is the card's to answer, unless that was not offered.
        right = right or _on_the_same_card(turn.moves, offered)
        if not evidence.utterance.asks:
            right += _verdicts_with_the_card(turn.moves[0], offered)
    else:
        right += _on_the_same_card(turn.moves, offered)
    return right


def _says_more(candidate, evidence):
    return candidate.kind in ("point", "card") and candidate.key not in evidence.last_keys


def _only_restates(candidate, turn):
    """Where the message also asks something new, saying the last thing again is no answer."""
    if candidate.kind != "verdict":
        return candidate.kind in ACTS
    if candidate.features["is_of_the_case"]:
        return not candidate.features["answer_changes"] and turn.moves[0] != candidate.key
    return False


def _answers(label, candidate, evidence):
    if label == "fact":
        return _goes_on(candidate, evidence)
    if label.endswith((":", "/")) or label == "term":
        return candidate.key.startswith(label)
    if candidate.kind == "calculator" and label in candidate.rules:
        # Given the numbers, the calculator applies the card's rule.
        return bool(candidate.features["gives_a_figure"] and candidate.features["takes_a_number"])
    return candidate.key == label


def _goes_on(candidate, evidence):
    """Whether it does again, with the new fact, what was being done."""
    features, last = candidate.features, evidence.last_keys
    at_a_tool = any(key.startswith(("calc:", "skill:")) for key in last)
    if candidate.kind in ("calculator", "skill"):
        return features["is_goal"] and (at_a_tool or features["inputs_from_message"] > 0)
    if candidate.kind == "point":
        return features["is_goal"] and features["gets_what_it_needs"]
    if candidate.kind == "verdict":
        return features["is_the_open_matter"] and (not at_a_tool or features["answer_changes"])
    return candidate.kind == "noted" and not (evidence.case.matters or evidence.case.goals)


def _verdicts_with_the_card(label, offered):
    """One who only tells of their trouble is answered as well by its matter."""
    verdicts = (each for each in offered if each.kind == "verdict")
    card = label.removeprefix("card:")
    return [each for each in verdicts if card in matters()[each.moves[0].matter].outline.cards]


def _on_the_same_card(labels, offered):
    cards = {label for label in labels if label.startswith("card:")}
    for label in labels:
        matter, _, point = label.removeprefix("point:").partition("/")
        if label.startswith("point:") and point:
            cards.update(f"card:{card}" for card in matters()[matter].points[point].cards)
    return [each for each in offered if each.kind in ("card", "point") and each.rules & cards]
