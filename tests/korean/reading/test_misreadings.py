"""Numbers that stand beside a fact's word and are not that fact, and untidy wordings that are."""

from datetime import date

import pytest

from bokdeok.agent.dialogue.state import Consultation
from bokdeok.agent.understanding.evidence import Evidence
from bokdeok.agent.understanding.learnt.matchers import CachedMatchers
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.caching import PREFITTED
from bokdeok.core.case import Fact
from bokdeok.korean.reading import read
from bokdeok.law.guide.guide import Guide
from bokdeok.tools.registry import ToolRegistry
from tests.korean.reading.test_reader import EOK, MAN, RANK, RISE, TODAY, reading, values

# Three sentences that make a message a story.
OPENING = "안녕하세요. 처음 글을 씁니다. 너무 답답합니다. "


@pytest.fixture(scope="module")
def told(prefitted):
    matchers = CachedMatchers(PREFITTED, Guide(PREFITTED), ToolRegistry.shipped()).get()
    situation = Situation(Consultation(), TODAY, ToolRegistry.shipped(), None)

    def told(matter, text):
        facts = Evidence(Utterance(text, TODAY), situation, matchers).told(matter).facts
        return {name: fact.value for name, fact in facts.items()}

    return told


@pytest.mark.parametrize(
    ("text", "name", "day"),
    [
        ("작년에 다퉜는데 12월 7일에 소장이 왔습니다", "being_sued_received", "2026-12-07"),
        ("작년에 연장했어요. 11월 20일에 나간다고 했어요", "notice_date", "2026-11-20"),
        ("작년에 물려받았습니다. 만기는 5월 말이에요", "lease_end", "2027-05-31"),
        ("올해 3월에 수리했어요. 만기는 5월 말이에요", "lease_end", "2027-05-31"),
        ("작년에 이사 와서 3월 4일에 전입했어요", "resident_date", "2025-03-04"),
        ("지난 5월 8일에 잔금 치르고 입주", "balance_date", "2026-05-08"),
        ("9월 말에 잔금 치르고 들어왔습니다", "balance_date", "2026-09-30"),
        ("2월 10일에 잔금 치르고 입주하기로 했어요", "balance_date", "2027-02-10"),
        ("2년 전에 왔는데 이번 3월 재계약부터", "contract_date", "2027-03-01"),
        ("입주는 2월 20일이라 아직이에요", "move_in_date", "2027-02-20"),
        ("계약은 11월 3일에 이미 끝났고요", "lease_end", "2026-11-03"),
        ("27년 5월 10일까지 계약이에요", "lease_end", "2027-05-10"),
        ("11월 3일에 해지 내용증명 보냈는데 돈을 안 돌려줘요", "notice_date", "2026-11-03"),
    ],
)
def test_a_date_gets_the_year_that_was_meant(text, name, day):
    assert values(text, [name]) == {name: day}


def test_the_next_step_of_a_story_keeps_its_year():
    facts = values(
        "작년 10월 20일이 만기였어요. 12월 1일에 비웠어요", ["lease_end", "handover_date"]
    )
    assert facts["handover_date"] == "2025-12-01"


def test_in_january_a_december_expiry_has_just_passed():
    facts = read("만기가 12월 20일인데", today=date(2027, 1, 5), wanted=["lease_end"]).facts
    assert facts["lease_end"].value == "2026-12-20"


def test_that_day_is_no_more_exact_than_its_month():
    facts = reading("작년 9월에 들어와서 확정일자는 그날 받았어요", RANK).facts
    assert facts["fixed_date"].precision == "month"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("보증금 중에 7천은 마련했어요", "deposit"),
        ("보증금은 7천밖에 마련 못 했어요", "deposit"),
        ("만기인데 전세금이 없습니다", "deposit"),
        ("돌려줄 보증금도 없고요", "deposit"),
        ("전세금을 8천 올려 달래요", "deposit"),
        ("육백 세대 아파트예요", "deposit"),
        ("1천 5백 가구가 사는 집", "deposit"),
        ("누나한테 삼천", "price"),
        ("엄마가 1억을 보태 주셨어요", "price"),
        ("호가가 1억 넘게 뛰었어요", "price"),
        ("전세 시세는 1억 6천이래요", "price"),
        ("대출 이자만 한 달에 58만원 나가요", "rent"),
        ("밀린 월세 180만원을 달래요", "rent"),
        ("둘이 합쳐 1억 정도 모았어요", "income"),
        ("연봉이 600 올라서요", "income"),
        ("부모님이 집이 있으신데 대출 되나요", "homes_owned"),
        ("집주인이 집이 30채 있대요", "homes_owned"),
        ("임신 7개월인데 신생아 특례 되나요", "newborn"),
        ("보증금 돌려달라고 11월 3일에 내용증명 보냈어요", "notice_date"),
        ("1월 말에 나가겠대요", "notice_date"),
        ("보증금 300만원에서 80만원 뺀대요", "rent"),
        ("2월 만기에 나가겠대요", "notice_date"),
        ("넉 달째 장사가 안 돼요", "months_since_raise"),
        ("들어온 지 5년 됐어요", "months_since_raise"),
        ("어제 집주인이 갑자기 전화해서 계약 얘기를 꺼냈는데 어떡하죠", "contract_date"),
        ("어제 계약서를 꺼내 보니까 이상해요", "contract_date"),
        ("12월 22일에 계약을 해지한다고 했고 1월 5일에 또 왔어요", "contract_date"),
        ("다음 달 말까지 비워 달래요", "handover_date"),
    ],
)
def test_what_is_not_the_fact_is_left_out(text, name):
    assert name not in values(text, [name])


@pytest.mark.parametrize(
    ("text", "wanted", "facts"),
    [
        ("보증금 2억 중에 7천은 마련했어요", ["deposit"], {"deposit": 2 * EOK}),
        ("보증금은요 2억3천 정도요", ["deposit"], {"deposit": 23000 * MAN}),
        ("보증금이 없는 월세예요", ["deposit"], {"deposit": 0}),
        ("3억 육백 세대", ["price"], {"price": 3 * EOK}),
        ("아들한테 5억에 팔아요", ["price"], {"price": 5 * EOK}),
        ("관리비 포함 월 60", ["rent"], {"rent": 60 * MAN}),
        ("새로 쓰고 월세를 10만 원 올리재요", RISE, {"rent_raise": 10 * MAN}),
        ("연봉 4200, 남편은 4600이고 합쳐 1억 모았어요", ["income"], {"income": 8800 * MAN}),
        ("남편 연봉 5천, 저는 3800이에요", ["income"], {"income": 8800 * MAN}),
        ("부모님은 집이 있고 저는 무주택", ["homes_owned"], {"homes_owned": 0}),
        ("어머니가 1주택인데 파시면", ["homes_owned", "capital_gain"], {"homes_owned": 0}),
        ("고향에 집이 하나 더 있어요", ["homes_owned", "capital_gain"], {"homes_owned": 1}),
        ("작년에 첫째 낳았고 둘째 임신 중", ["newborn"], {"newborn": True}),
        ("들어온 지 넉 달째인데", ["months_since_raise"], {"months_since_raise": 4}),
        ("올린 지 3년 됐어요", ["months_since_raise"], {"months_since_raise": 36}),
    ],
)
def test_the_like_wording_that_is_the_fact_is_read(text, wanted, facts):
    assert values(text, wanted) == facts


@pytest.mark.parametrize(
    ("matter", "text", "name", "value"),
    [
        ("repairs", "월세 살아요. 기사님이 95만원을 부르시더라고요.", "rent", None),
        ("tenant_renewal", "주변 시세는 5억 가까이 됩니다.", "price", None),
        ("leaving_early", "청약이 돼서 내년 5월에 입주를 해야 됩니다.", "move_in_date", None),
        ("arrears", "2024년에 지었어요. 월세 20입니다.", "rent", 20 * MAN),
        ("buying", "3월 5일에 계약했어요.", "contract_date", "2026-03-05"),
        ("buying", "지금 집은 6억에 내놨어요.", "deposit", None),
        ("buying", "전용 59예요.", "area", 59),
        ("buying", "집이 한 채 있고 매매가 7억, 연봉 6천, 현금 2억이에요.", "homes_owned", 1),
        (
            "selling",
            "2018년 3월에 대구 아파트를 3억에 사서 5년 살았고 6억에 팔기로 했어요.",
            "purchase_date",
            "2018-03-01",
        ),
    ],
)
def test_a_story_gives_only_what_it_plainly_tells(told, matter, text, name, value):
    assert told(matter, OPENING + text).get(name) == value


@pytest.mark.parametrize(
    ("text", "known", "expected"),
    [
        (
            "아 공시가 1억2천은 아랫집 거고 우리 집은 1억 5천이래요",
            {"official_price": 120_000_000, "deposit": 160_000_000},
            {"official_price": 150_000_000},
        ),
        ("3억짜리면요?", {"deposit": 160_000_000}, {"deposit": 300_000_000}),
        ("3억짜리 집을 사면요?", {"deposit": 160_000_000}, {"price": 300_000_000}),
        ("2월 9일에 소장 내도 돼요?", {"lease_end": "2027-02-08"}, {}),
        ("2월 9일이면요?", {"lease_end": "2027-02-08"}, {"lease_end": "2027-02-09"}),
    ],
)
def test_a_follow_up_varies_the_fact_that_it_is_about(text, known, expected):
    reading = read(
        text,
        today=TODAY,
        wanted=["deposit", "price", "official_price", "lease_end"],
        known={name: Fact(value=value) for name, value in known.items()},
    )
    assert {name: fact.value for name, fact in reading.facts.items() if name != "deal"} == expected
