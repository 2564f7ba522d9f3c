"""The intent that clients show for a move."""

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.understanding.evidence import Evidence
from bokdeok.core.intents import Intent

# A card may well be the answer to a question that is labelled as one of these.
_MAY_ASK_FOR_A_RULE = (
    Intent.TERM_DEFINITION,
    Intent.COST_CALCULATION,
    Intent.POLICY_INQUIRY,
    Intent.RISK_ANALYSIS,
    Intent.CONTRACT_REVIEW,
    Intent.CONTRACT_CREATION,
    Intent.LOAN_SEARCH,
    Intent.LOAN_COMPARISON,
    Intent.ROI_CALCULATION,
)


def intent_of(move: c.Move, evidence: Evidence) -> Intent:
    """The label that clients show. It follows from the move, and decides nothing."""
    routed = next(iter(evidence.whole.intents))
    stands_alone = not evidence.situation.consultation.said.moves
    match move:
        case c.RunTools():
            return move.intent
        case c.DefineTerms():
            return Intent.TERM_DEFINITION
        case c.Calculate():
            served = evidence.situation.tools.get(move.tool).intents
            return routed if routed in served else served[0]
        case c.Decline(because="off_topic") | c.FollowPattern(pattern="thanks" | "greeting"):
            return Intent.IRRELEVANT
        case c.Decline() | c.FollowPattern(pattern="nothing_pending"):
            return Intent.UNCLEAR
    return routed if stands_alone and routed in _MAY_ASK_FOR_A_RULE else Intent.LEGAL_INQUIRY
