"""Messages that tell of several days or sums, of which only some count."""

import pytest

from tests.korean.reading.test_reader import EOK, FEE, LOAN, MAN, RANK, RISE, reading, values

NOTICE = ["notice_date", "lease_end", "sent_date"]


@pytest.mark.parametrize(
    "text",
    [
        "2026.8.3에 등기로 부쳤고 8월 6일에 수령했대요",
        "발송 2026-08-03, 도달 2026-08-06",
        "2026년 8월 3일에 보낸 카톡을 3일 후에 읽었어요",
        "2026.8.6 도착, 보낸 날은 8.3",
    ],
)
def test_a_notice_counts_from_its_arrival(text):
    assert values(text, NOTICE) == {"sent_date": "2026-08-03", "notice_date": "2026-08-06"}


@pytest.mark.parametrize(
    ("text", "wanted", "facts"),
    [
        ("전입 2025.4.7 확정일자 4.11", RANK, {"fixed_date": "2025-04-11"}),
        ("2025.4.7 전입, 확정일자는 바빠서 5월 2일에", RANK, {"fixed_date": "2025-05-02"}),
        ("2025.4.7에 잔금 내고 입주", RANK, {"move_in_date": "2025-04-07"}),
        ("저당권 2건: 2022.5.2, 2018.1.9", RANK, {"mortgage_date": "2018-01-09"}),
        ("계약 2026.3.2 매매 10.5", ["price", "contract_date"], {"price": 105000 * MAN}),
        ("2027.4.2 만료, 12월 28일에 통보하면", NOTICE, {"notice_date": "2026-12-28"}),
        ("2026.9.1에 11월 30일에 나가겠다고 했어요", NOTICE, {"notice_date": "2026-09-01"}),
        ("4억에 산 빌라를 6억에 팔아요", FEE, {"price": 6 * EOK}),
        ("9억에 팔고 13억 집으로", ["price", "capital_gain"], {"price": 9 * EOK}),
        ("2026.3.2 퇴거 9일 뒤 받음", ["deposit", "handover_date", "days_late"], {"days_late": 9}),
        ("20년 만기 3.8", LOAN, {"loan_term": 240}),
        ("전세 2억을 인상 없이 연장", RISE, {"deposit": 2 * EOK}),
        ("보증금 1억으로 한대요. 기존 전세 3억", RISE, {"deposit": 3 * EOK, "new_deposit": EOK}),
        ("3천 돌려받고 월 15 내래요", RISE, {"new_rent": 15 * MAN}),
        ("무주택 금리 4% 40년", LOAN, {"loan_term": 480}),
        ("공시가 2억 빌라 전세 한도", ["deposit", "official_price"], {"official_price": 2 * EOK}),
        ("빌라 살다가 오피스텔로", ["home_type"], {"home_type": "officetel"}),
        ("근저당 9천보다 늦게 입주", ["tenant_rank"], {"tenant_rank": "later"}),
    ],
)
def test_the_one_that_counts_is_taken(text, wanted, facts):
    assert facts.items() <= values(text, wanted).items()


@pytest.mark.parametrize(
    ("text", "wanted", "unused"),
    [
        ("전세 2억 7% 18개월", FEE, ["7%", "18개월"]),
        ("전세 2억 5% 상한, 부가세 10%", FEE, []),
        ("월세 50 9월부터", FEE, ["9월"]),
        ("월세 50, 관리비 12에서 15로 올린대요", RISE, ["12", "15"]),
        ("주담대 70% 나오나요", LOAN, ["70%"]),
        ("마통 3천은 전부 갚았어요", ["credit_loan"], ["3천"]),
    ],
)
def test_what_is_left_over_is_pointed_out(text, wanted, unused):
    assert reading(text, wanted).unused == unused


def test_a_follow_up_changes_what_it_means():
    end = {"lease_end": "2027-05-09"}
    assert values("계약서를 보니 6월 9일이에요", [*end, "contract_date"], **end) == {
        "lease_end": "2027-06-09"
    }
    day = {"resident_date": "2026-03-02"}
    assert values("전입은 당일 말고 3월 4일", RANK, **day) == {"resident_date": "2026-03-04"}
    assert values("1억만 두고 나머지는 월세로", RISE, deposit=3 * EOK) == {"new_deposit": EOK}
    assert values("한 명 더 낳으면", ["dependants", "children"], dependants=1) == {"dependants": 2}


def test_numbers_beyond_what_is_read_are_a_problem():
    assert reading("가" * 9000 + " 전세 2억", FEE).problems
    assert not reading("전세 2억 " + "가" * 9000, FEE).problems
