import random
from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.tools.registry import ToolRegistry
from tests.matters.test_content import any_value

TODAY = date(2026, 12, 31)
TOOLS = {"gift": "gift_tax", "estate": "inheritance_tax", "court": "court_costs"}


@pytest.fixture
def answer(empty):
    def run(kind, text):
        wanted = ToolRegistry.shipped().get(TOOLS[kind]).fact_names
        facts = {n: fact.value for n, fact in read(text, today=TODAY, wanted=wanted).facts.items()}
        return empty.run_tool(TOOLS[kind], {"as_of": TODAY, **facts})

    return run


def test_figures_from_plain_sentences(answer):
    for kind, text, name, value in [
        ("gift", "아들에게 3억 증여하면 증여세 얼마예요?", "gift_tax", 38_800_000),
        (
            "gift",
            "5년 전에 아버지한테 5천만원 증여받았고 이번에 2억 더 받으면 증여세는요?",
            "gift_tax",
            29_100_000,
        ),
        (
            "gift",
            "2014년에 5천만원 증여받았고 이번에 어머니가 1억 증여해 주신대요",
            "gift_tax",
            4_850_000,
        ),
        ("gift", "할아버지가 미성년 손자에게 1억 증여하면 세금", "gift_tax", 10_088_000),
        ("gift", "내년에 결혼하는 딸에게 현금 2억 증여하려고요", "gift_tax", 4_850_000),
        (
            "gift",
            "시세 8억 아파트를 전세 3억 끼고 아들에게 증여하면 세금은",
            "gift_tax",
            77_600_000,
        ),
        ("gift", "14억 아파트 절반을 남편에게 증여하면 세금은", "gift_tax", 9_700_000),
        ("gift", "시가 1억 3천, 공시가격 9천만원인 빌라를 증여받아요", "total", 4_940_000),
        (
            "gift",
            "2주택자인 아버지가 조정대상지역의 공시가 3억, 시가 5억 집을 증여하시면",
            "acquisition_tax",
            60_000_000,
        ),
        (
            "gift",
            "2주택자인 아버지가 조정대상지역의 공시가 2억9천, 시가 5억 집을 증여하시면",
            "acquisition_tax",
            17_500_000,
        ),
        (
            "gift",
            "1주택자인 아버지가 조정대상지역의 공시가 3억, 시가 5억 집을 증여하시면",
            "acquisition_tax",
            17_500_000,
        ),
        ("gift", "아버지가 시가 5억 집을 증여하시면", "acquisition_tax", None),
        (
            "estate",
            "상속재산 21억이고 배우자와 자녀 2명이면 상속세는?",
            "inheritance_tax",
            144_045_000,
        ),
        ("estate", "배우자 없이 자녀 1명이 10억 상속받으면 상속세", "inheritance_tax", 86_330_000),
        (
            "estate",
            "10월 12일에 돌아가셨고 재산 3억 빚 5억인데 상속세는",
            "renounce_by",
            "2027-01-12",
        ),
        ("estate", "이미 집이 있는데 공시가격 5억 아파트를 상속받았어요", "total", 14_800_000),
        ("estate", "10억 상속인데 5년 전에 2억 증여받았어요 상속세는", "inheritance_tax", None),
        ("court", "보증금 2억 소송 인지대 얼마", "court_stamp_fee", 855_000),
        ("court", "5천만원 지급명령 전자소송 비용", "court_stamp_fee_electronic", 20_700),
        ("court", "보증금 2억 중 5천만원 돌려받았고 나머지 소송하면", "court_stamp_fee", 655_000),
        ("court", "소가 3000만원 피고 2명 송달료", "service_fee", 169_200),
        ("court", "임차권등기 비용", "total", 43_040),
        ("court", "보증금 1000에 월세 50 명도소송 비용", "court_stamp_fee", None),
    ]:
        figures = {figure.name: figure.value for figure in answer(kind, text).figures}
        assert figures.get(name) == value, text


def test_what_is_unclear_is_asked(answer):
    for kind, text, missing in [
        ("gift", "아버지랑 어머니한테 각각 1억씩 증여받으면", "family_transfer_value"),
        ("gift", "두 아들에게 4억 증여하면", "family_transfer_value"),
        ("gift", "공시가 4억 아파트 딸한테 증여하면", "family_transfer_value"),
        ("gift", "시어머니가 1억 주시면 증여세", "family_transfer_recipient"),
        ("gift", "시세 14억 집을 아내에게 증여해서 공동명의로 하면", "family_transfer_share"),
        ("estate", "아파트 10억이랑 현금 3억 상속받으면 상속세", "estate_total"),
        ("estate", "상속재산 9억 상속세", "family_transfer_heirs"),
        ("estate", "상속재산 5억 상속세", None),
        ("estate", "상속재산 15억인데 빚이 더 많대요", "family_transfer_debt"),
        ("court", "소송 비용", "claim_amount"),
    ]:
        assert answer(kind, text).missing == missing, text


@pytest.mark.parametrize("tool", TOOLS.values())
def test_any_facts_get_an_answer(empty, tool):
    dice, names = random.Random(0), ToolRegistry.shipped().get(tool).fact_names
    for _ in range(500):
        share = dice.random()
        facts = {name: any_value(name, dice) for name in names if dice.random() < share}
        facts = {n: v for n, v in facts.items() if not (n.endswith("date") and len(v) < 10)}
        result = empty.run_tool(tool, {"as_of": TODAY, **facts})
        assert result.message
        assert all(figure.value >= 0 for figure in result.figures if figure.unit == "원"), facts


def test_only_a_deposit_is_compared_with_registering_the_lease(answer):
    assert "임차권등기" not in answer("court", "밀린 월세 500만원 청구하면 비용").message
    assert "임차권등기" in answer("court", "못 받은 보증금 5천만원 법원 비용").message


def test_a_child_who_takes_over_a_debt_is_warned_of_tax_on_the_whole_home(answer):
    text = "시세 8억 아파트를 전세 3억 끼고 아들에게 증여하면 세금은"
    assert "집 전체에 증여 취득세" in answer("gift", text).message
