"""A model's two jobs on documents. Both are counted apart from a turn's two requests."""

import asyncio
from typing import TYPE_CHECKING

from bokdeok.agent.answering.verifier.verifier import Verifier
from bokdeok.agent.execution.teams import StepState
from bokdeok.agent.execution.turn import Turn
from bokdeok.documents import drafting
from bokdeok.documents.review import clause_kinds
from bokdeok.korean.morphemes import content_words
from bokdeok.llm.calls import ModelError, UnreachableError
from bokdeok.llm.prompting import prompt
from bokdeok.llm.schemas import TEXT, closed, list_of, one_of
from bokdeok.llm.tokens import whole_items
from bokdeok.tools.base import Resources
from bokdeok.tools.documents.contract_review import TOOL as REVIEW
from bokdeok.tools.documents.contract_review import ReviewReport

if TYPE_CHECKING:
    from bokdeok.llm.client import Model

_REPLY_TOKENS = 500
_MOST_BATCHES = 4
_TERM_CHARS = range(10, 400)


async def judge_clauses(model: "Model", state: StepState, turn: Turn, resources: Resources) -> None:
    """The model only picks kinds; the review runs again and keeps picks whose quote is verbatim."""
    if not isinstance(state.result, ReviewReport) or not state.result.unjudged:
        return
    kinds, left = clause_kinds(), list(state.result.unjudged)
    listed = "\n".join(f"{code}: {title}" for code, title in kinds.items())
    schema = closed(picks=list_of(closed(kind=one_of(kinds), quote=TEXT)))
    fixed = prompt("judge_clauses", kinds=listed, clauses="").tokens
    calls, picked = turn.calls.apart(_MOST_BATCHES), []
    while calls.left and (batch := whole_items(left, model.context_tokens - _REPLY_TOKENS - fixed)):
        left = [clause for clause in left if clause not in batch]
        asked = prompt("judge_clauses", kinds=listed, clauses="\n".join(batch))
        try:
            picks = (await model.structured(asked, schema, calls, _REPLY_TOKENS)).get("picks")
        except ModelError as error:
            turn.trace.reasons.append(f"some clauses stay unjudged: {error}")
            if isinstance(error, UnreachableError):
                turn.calls.left = 0
            break
        picked += [
            {"kind": pick["kind"], "quote": pick["quote"]}
            for pick in (picks if isinstance(picks, list) else ())
            if isinstance(pick, dict) and str(pick.get("kind")) in kinds
            if any(str(pick.get("quote") or "\0") in clause for clause in batch)
        ]
    if picked:
        arguments = REVIEW.parse(state.step.arguments | {"picked": picked})
        state.result = await asyncio.to_thread(REVIEW.run, arguments, resources)


async def word_term(model: "Model", request: str, turn: Turn, resources: Resources) -> str | None:
    """A 특약 that the request asks for and that we have no wording of, if the model gives a sound one."""
    wanted = drafting.wanted_term(request)
    if wanted is None:
        return None
    asked = prompt("word_term", request=wanted)
    try:
        reply = await model.structured(asked, closed(term=TEXT), turn.calls.apart(1), _REPLY_TOKENS)
    except ModelError as error:
        turn.trace.reasons.append(f"the term was not worded: {error}")
        return None
    term = " ".join(str(reply.get("term") or "").split())
    names = (await asyncio.to_thread(resources.library.shelf)).names
    verifier = Verifier([], [], wanted, names, turn.run.as_of)
    is_about_it = not set(content_words(term)).isdisjoint(content_words(wanted))
    if len(term) not in _TERM_CHARS or not is_about_it or not term.rstrip(".").endswith("다"):
        objection: str | None = "it is no clause on what was asked"
    else:
        objection = verifier.objection(term.replace("까지", " "))
    if objection:
        turn.trace.reasons.append(f"the term was not worded: {objection}")
    return None if objection else term
