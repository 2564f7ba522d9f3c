import pytest

from bokdeok.agent.understanding.learnt.labelled import EXAMPLES
from bokdeok.core.datafiles import read_yaml
from bokdeok.law.guide import content
from bokdeok.law.guide.asker import side_of


@pytest.fixture
def guide(empty):
    return empty.resources.guide


def test_the_guide_is_large_and_its_lists_name_real_cards(empty, guide):
    assert len(guide.cards) >= 250 and empty.status().guide_terms >= 150
    assert content.common_card_ids() <= set(guide.cards)
    related = read_yaml(EXAMPLES / "calculators" / "cards.yaml")
    assert {card for cards in related.values() for card in cards} <= set(guide.cards)
    assert set(related) <= {tool.name for tool in empty.tools}
    assert len({card.question for card in guide.cards.values()}) == len(guide.cards)


@pytest.mark.parametrize(
    ("question", "card"),
    [
        ("온수가 사흘째 안나오는데 집쥔이 저보고 고치래요", "landlord_repair_duty"),
        ("묵갱됐는데중간에나갈수있나요", "quit_after_silent_renewal"),
        ("월세 두달 밀린 세입자 내보낼 수 있습니까", "arrears_two_periods_termination"),
        ("가게 월세를 석 달 밀렸는데 건물주가 나가래요", "commercial_three_periods_arrears"),
    ],
)
def test_everyday_wording_finds_its_card(guide, question, card):
    assert guide.match(question)[0].card.id == card


@pytest.mark.parametrize(
    "question",
    ["우리집 마당에 벌통 놔도 되나요", "옥상에 천문대 지으려면 망원경 뭐 사요", "🐝", ""],
)
def test_a_question_with_no_card_is_not_matched_surely(guide, question):
    assert guide.match(question)[0].confidence < 0.8


@pytest.mark.parametrize(
    ("question", "terms"),
    [
        ("대항력이 뭐예요?", ["대항력"]),
        ("dsr 뜻", ["DSR"]),
        ("근저당권?? 이게 먼소리야", ["근저당권"]),
        ("전세권이랑 확정일자 차이가 뭔가요", ["전세권", "확정일자"]),
        ("확정일자는 어디서 받아요?", []),
        ("보증금 어떻게 해요", []),
        ("전세", []),
    ],
)
def test_only_a_request_for_a_meaning_gets_a_definition(guide, question, terms):
    assert [term.term for term in guide.glossary.asked_exactly(question)] == terms


@pytest.mark.parametrize(
    ("text", "side"),
    [
        ("집쥔이 나가래요", "tenant"),
        ("집주인인데 세입자가 안 나가요", "landlord"),
        ("계약금 돌려받나요", "any"),
    ],
)
def test_who_is_asking(text, side):
    assert side_of(text) == side
