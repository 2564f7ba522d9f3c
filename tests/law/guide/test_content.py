"""The guide against its sources: what it cites exists, and its figures are the statutes' own."""

from collections import Counter
from datetime import date
from fractions import Fraction

import pytest

from bokdeok.core.datafiles import read_yaml
from bokdeok.law.guide import content
from bokdeok.law.model import ArticleRef
from bokdeok.rules import dated
from tests.law.guide.figures import literal_money_or_rates, numbers_in, unsupported_figures


def name_of(path):
    return f"{path.parent.name}/{path.stem}"


each_card = pytest.mark.parametrize("path", content.card_files(), ids=name_of)
each_term_file = pytest.mark.parametrize("path", content.term_files(), ids=name_of)
PARAMETER_FILES = sorted(dated._FOLDER.glob("*.yaml"))


def check_prose(text, checked):
    assert literal_money_or_rates(text) == [], "money and rates belong in parameters"
    for name in content.PLACEHOLDER.findall(text):
        assert dated.shipped_parameters()[name].spelled_on(checked)
    assert "$" not in content.PLACEHOLDER.sub("", text)


@each_card
def test_card_is_complete(path):
    card = content.read_card(path)
    check_prose(card.prose, min(card.checked, card.until or date.max))
    assert set(card.help) <= set(content.help_desks())
    assert len({ask for batch in card.asks.values() for ask in batch}) >= 20
    assert not card.answer.startswith(("네,", "네.", "아니요", "예,"))


@each_card
def test_card_agrees_with_what_it_cites(path, articles, decisions):
    card = content.read_card(path)
    assert [str(ref) for ref in card.articles if ref not in articles] == []
    assert [number for number in card.decisions if number not in decisions] == []
    source = " ".join([*map(articles.get, card.articles), *map(decisions.get, card.decisions)])
    assert unsupported_figures(card.prose, source) == []


@each_term_file
def test_terms_agree_with_what_they_cite(path, articles):
    card_ids = {card.stem for card in content.card_files()}
    for term in content.read_terms(path):
        check_prose(term.meaning, term.checked)
        assert term.card is None or term.card in card_ids
        assert [str(ref) for ref in term.articles if ref not in articles] == []
        source = " ".join(map(articles.get, term.articles))
        assert unsupported_figures(term.meaning, source) == [], term.term


@pytest.mark.parametrize("path", PARAMETER_FILES, ids=name_of)
def test_parameters_agree_with_their_basis(path, articles):
    for key, fields in read_yaml(path).items():
        parameter = dated.Parameter.model_validate(fields)
        source = " ".join(articles[ArticleRef.parse(ref)] for ref in parameter.basis)
        if parameter.source.startswith("statute text") and parameter.unit not in ("date", "table"):
            assert Fraction(parameter.on(parameter.checked)) in numbers_in(source), key


def test_no_id_or_term_is_used_twice():
    names = [path.stem for path in content.card_files()]
    for path in content.term_files():
        for term in content.read_terms(path):
            names += {name.replace(" ", "").lower() for name in (term.term, *term.aliases)}
    assert [name for name, count in Counter(names).items() if count > 1] == []


def test_the_figure_check_catches_a_wrong_period():
    source = "통지를 받은 날부터 3월이 지나면 효력이 생긴다. 13년"
    assert unsupported_figures("3개월 뒤에 끝납니다", source) == []
    assert unsupported_figures("2개월 뒤, 3년 안에", source) == ["2개월", "3년"]


def test_statute_numerals_are_read():
    assert {5, 165_000_000, 10} <= numbers_in("20분의 1, 1억6천500만원, 연 1할")
