"""Which kinds of harmful clause a sentence shows, by the patterns in signs/*.yaml."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from bokdeok.core import clock
from bokdeok.core.datafiles import read_yaml
from bokdeok.documents.review.quantities import CHECKS
from bokdeok.documents.review.splitting import LONGEST
from bokdeok.documents.review.wording import USUAL, WORDS, rewritten
from bokdeok.rules.rulebook import Rulebook

_PROTECTIVE = "protective"
_PIECE = re.compile(r"(?<!\?)<([a-z_]+)>")


@cache
def _section(name: str) -> Mapping[str, str]:
    return dict(read_yaml(WORDS)[name])


def _expanded(source: str) -> str:
    return _PIECE.sub(lambda piece: _expanded(_section("pieces")[piece[1]]), source)


@cache
def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(_expanded(source))


@dataclass(frozen=True)
class _Sign:
    needs: tuple[str, ...]
    unless: tuple[str, ...]

    @classmethod
    def parse(cls, line: str) -> "_Sign":
        tests = line.split(" & ")
        return cls(
            needs=tuple(test for test in tests if not test.startswith("!")),
            unless=tuple(test[1:] for test in tests if test.startswith("!")),
        )

    def shows(self, text: str, with_proviso: str, rules: Rulebook) -> bool:
        return all(_holds(test, text, rules) for test in self.needs) and not any(
            _holds(test, with_proviso, rules) for test in self.unless
        )


def _holds(test: str, text: str, rules: Rulebook) -> bool:
    if test.startswith("@"):
        return CHECKS[test[1:]](text, rules)
    return _pattern(test).search(text) is not None


@cache
def signs() -> Mapping[str, list[_Sign]]:
    files = sorted(path for path in WORDS.parent.glob("*.yaml") if path != WORDS)
    return {
        kind: [_Sign.parse(line) for line in lines]
        for path in files
        for kind, lines in read_yaml(path).items()
    }


def kinds_shown(sentence: str, rules: Rulebook, *, proviso: str = "") -> list[str]:
    """`proviso` is what follows and qualifies the sentence: it can clear it, but not convict it."""
    text = rewritten(sentence)
    whole = text + rewritten(proviso)
    return [
        kind
        for kind, own in signs().items()
        if kind not in (USUAL, _PROTECTIVE) and any(sign.shows(text, whole, rules) for sign in own)
    ]


def shows_usual(statement: str, rules: Rulebook) -> bool:
    """A usual article with a one-sided rider is not usual."""
    text = rewritten(statement)
    return not _holds("<one_sided>", text, rules) and any(
        sign.shows(text, text, rules) for sign in signs()[USUAL]
    )


def shows_protection(statement: str, rules: Rulebook) -> bool:
    """Such a clause names the very harm that it guards against, so it is tried before the harms."""
    text = rewritten(statement)
    return any(sign.shows(text, text, rules) for sign in signs()[_PROTECTIVE])


def may_resemble(kind: str, clause: str) -> bool:
    """Likeness cannot count or weigh, so it may name a kind only on that kind's own subject."""
    subject = _section("subjects").get(kind)
    return subject is not None and _pattern(subject).search(rewritten(clause)) is not None


def shows_any_sign(sentence: str) -> bool:
    return bool(kinds_shown(sentence[:LONGEST], Rulebook(clock.today())))
