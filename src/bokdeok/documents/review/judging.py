"""One statement's verdict: by its signs first, then by what it resembles."""

import re
from dataclasses import dataclass

from bokdeok.documents.review.likeness import model
from bokdeok.documents.review.signs import kinds_shown, may_resemble, shows_protection, shows_usual
from bokdeok.documents.review.splitting import ENDING, Statement
from bokdeok.rules.rulebook import Rulebook

# Set on batches of clauses that the model had not seen.
_HARMFUL_FROM = 0.3
_KIND_FROM = 0.15
_USUAL_UP_TO = -0.35
_NEAR_ENOUGH = 0.15
# A form's own prompts: boxes to tick, and examples of what to write.
_PROMPT = re.compile(r"[□■☑]|예컨대|해석됨|(?:아래와|다음과)\s같")
_FIELD = re.compile(r"[□■☑]|_{3}|:\s*$|^\[[^\]]{1,12}\]$|\(서명")
_PREDICATE = re.compile(r"(?:[다함음임됨것]|불가|금지|포기|부담)(?:[.)]|\s*$)")


@dataclass(frozen=True)
class Verdict:
    kinds: tuple[str, ...] = ()
    by_likeness: bool = False
    # Recognised as what leases commonly say, or as no clause at all.
    is_usual: bool = False


def judge(statement: Statement, rules: Rulebook) -> Verdict:
    if _is_form(statement.text) or shows_protection(statement.text, rules):
        return Verdict(is_usual=True)
    if shown := _shown(statement, rules):
        return Verdict(shown)
    if not _is_clause(statement) or shows_usual(statement.text, rules):
        return Verdict(is_usual=True)
    like = model().likeness(statement.text)
    if like.nearest < _NEAR_ENOUGH:
        return Verdict()
    if (
        like.harm >= _HARMFUL_FROM
        and like.kind_score >= _KIND_FROM
        and may_resemble(like.kind, statement.text)
    ):
        return Verdict((like.kind,), by_likeness=True)
    return Verdict(is_usual=like.harm <= _USUAL_UP_TO)


def _shown(statement: Statement, rules: Rulebook) -> tuple[str, ...]:
    sentences = statement.sentences
    shown = [
        kind
        for index, sentence in enumerate(sentences)
        for kind in kinds_shown(sentence, rules, proviso=" ".join(sentences[index + 1 :]))
    ]
    if not shown and len(sentences) > 1:
        shown = kinds_shown(statement.text.replace(". ", " "), rules)
    return tuple(dict.fromkeys(shown))


def _is_form(text: str) -> bool:
    """Labels, blanks and boxes, with nothing said about them."""
    return bool(_FIELD.search(text)) and not _PREDICATE.search(re.sub(r"[□■☑]\s?\S+", "", text))


def _is_clause(statement: Statement) -> bool:
    text = statement.text
    if _PROMPT.search(text) and statement.part != "special":
        return False
    if statement.part == "special":
        is_form = "\t" in text or "□" in text or re.fullmatch(r"[\d\s년월일.]+|기타", text)
        return not is_form
    is_sum = re.search(r"원\s?정", text)
    return statement.part == "articles" and not is_sum and bool(ENDING.search(text[-20:]))
