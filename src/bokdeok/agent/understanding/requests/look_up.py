"""The skill `look_up`: the articles and cases that a message names."""

import re
from collections.abc import Iterator, Mapping

from bokdeok.agent.dialogue.commands import Call, ResultOf, RunTools
from bokdeok.agent.understanding.requests import moves
from bokdeok.agent.understanding.requests.request import Request
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact
from bokdeok.core.intents import Intent
from bokdeok.korean.morphemes import content_words
from bokdeok.law.references import Mention, case_numbers

SKILLS = ("look_up",)
# Only a number can name an article.
INTENTS: tuple[Intent, ...] = ()

_ARTICLE_NUMBER = re.compile(r"\d\s?조|§")
# All that a bare look-up says besides the reference.
_LOOK_UP_WORDS = (
    "내용 조문 조항 원문 전문 본문 규정 판례 판결 요지 대법원 사건 선고 법 뜻 의미 설명 해석 확인 검색 요약 "
    "부탁 알리 알 보이 보 찾 읽 주 하 되 있 말 같 적히 나오 쓰 궁금 어떻 그렇 이랑 동법 "
)


def has_own_words(utterance: Utterance, situation: Situation) -> bool:
    return bool(_ARTICLE_NUMBER.search(utterance.text) or case_numbers(utterance.text))


def requests(utterance: Utterance, situation: Situation) -> Iterator[Request]:
    mentions, cases = _named(utterance, situation)
    if not (mentions or cases):
        return
    shelf = situation.resources.library.shelf()
    others = content_words(shelf.names.without_references(utterance.text))
    unexplained = sum(word not in _LOOK_UP_WORDS.split() for word in others)
    calls = [_call(mentions, cases, situation)]
    if shelf.corpus.stamp:
        cited = {"articles": ResultOf(tool="law_article", field="cited")}
        calls.append(Call(tool="legal_basis", references=cited, is_support=True))
    references = len(mentions) + len(cases)
    yield Request(
        RunTools(skill=SKILLS[0], intent=Intent.LEGAL_INQUIRY, calls=tuple(calls)),
        is_certain=not unexplained,
        is_named=True,
        given=references,
        is_grounded=any(each.law and shelf.names.official(each.law) for each in mentions),
        left_over=unexplained / (len(others) + references),
        is_incomplete=not (cases or any(each.law for each in mentions)),
    )


def corrected(move: RunTools, changes: Mapping[str, Fact], situation: Situation) -> RunTools:
    return move


def references_in(utterance: Utterance, situation: Situation) -> Call | None:
    """The supporting look-up for a question that names an article or a case in passing."""
    mentions, cases = _named(utterance, situation)
    if not (cases or any(each.law for each in mentions)):
        return None
    return _call(mentions, cases, situation).model_copy(update={"is_support": True})


def _named(utterance: Utterance, situation: Situation) -> tuple[list[Mention], list[str]]:
    if not has_own_words(utterance, situation):
        return [], []
    names = situation.resources.library.shelf().names
    mentions = names.mentions(utterance.text, situation.consultation.last_law)
    return mentions, list(case_numbers(utterance.text))


def _call(mentions: list[Mention], cases: list[str], situation: Situation) -> Call:
    # One with no law would take that of its neighbour in the list.
    articles = [each for each in mentions if each.law] or ([] if cases else mentions)
    reference = "; ".join([*map(_spelt, articles), *cases])
    return moves.call_of("law_article", {"reference": reference}, situation)


def _spelt(mention: Mention) -> str:
    title = f"({mention.title})" if mention.title else ""
    paragraph = f" 제{mention.paragraph}항" if mention.paragraph else ""
    return f"{mention.law or ''} {mention.article}{title}{paragraph}".strip()
