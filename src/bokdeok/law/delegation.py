"""Following an act's "대통령령으로 정한다" to the decree or rule that fills it in."""

import re
from datetime import date

from bokdeok.law.corpus import Corpus, Provision
from bokdeok.law.model import ArticleRef
from bokdeok.law.passages import Passage

_DELEGATES_TO = {"시행령": re.compile("대통령령"), "시행규칙": re.compile("[가-힣]+부령|총리령")}


def delegated_by(corpus: Corpus, ref: ArticleRef, passage: Passage, day: date) -> list[Provision]:
    """The provisions that say they are made under this passage of the act."""
    paragraph = rf"(?:\s?제{passage.number}항|(?!\s?제\d+항))" if passage.number else ""
    # Subordinate laws call their act "법"; "같은 법" would be some other act.
    refers_back = re.compile(
        rf'(?:(?<![가-힣])(?<!같은 )법|"법"이라 한다\)) ?{ref.article}(?!의\d){paragraph}'
    )
    found = []
    for suffix, delegation in _DELEGATES_TO.items():
        if not delegation.search(passage.text):
            continue
        law = f"{ref.law} {suffix}"
        for label in corpus.labels_mentioning(law, ref.article, day):
            provision = corpus.provision(ArticleRef(law, label), day)
            text = (
                provision.article.text.replace("“", '"').replace("”", '"')
                if provision.article
                else ""
            )
            if mention := refers_back.search(text):
                found.append((mention.start() > 80, provision))
    # An article that opens with the reference implements it; a later mention is often in passing.
    opening = [provision for in_passing, provision in found if not in_passing]
    return opening or [provision for _, provision in found[:1]]
