"""Who declares their funds and what family money costs, and the words that state the facts."""

from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.funding_plan import decide
from bokdeok.matters.wording import Standing
from tests.matters.cases import TODAY, known

MAN = 10_000
STAGE, SOURCE, AMOUNT = "funding_plan_stage", "funding_plan_source", "funding_plan_amount"
EARLIER, WEDDING = "funding_plan_earlier_gift", "funding_plan_wedding"
SIGNED = "funding_plan_signed_on"
PERMIT, RECEIVED = "funding_plan_permit_zone", "funding_plan_received_on"
GIFT, LOAN = {SOURCE: "gift"}, {SOURCE: "loan"}


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "depends", "place"),
        ({"place": "서울"}, "must_file", SOURCE),
        ({"place": "서울", "home_type": "officetel"}, "not_a_house", None),
        ({"place": "대구광역시"}, "depends", "price"),
        ({"place": "대구광역시", "price": 60_000 * MAN - 1}, "need_not_file", PERMIT),
        ({"place": "대구광역시", "price": 30_000 * MAN, PERMIT: False}, "need_not_file", SOURCE),
        ({"place": "대구광역시", "price": 30_000 * MAN, PERMIT: True}, "must_file", SOURCE),
        ({"place": "대구광역시", "price": 60_000 * MAN}, "must_file", SOURCE),
        ({"place": "경기도", "price": 40_000 * MAN}, "depends", "regulated_area"),
        ({"place": "경기도 수원시", "price": 40_000 * MAN}, "depends", "regulated_area"),
        ({"regulated_area": True, SOURCE: "own"}, "must_file", None),
        ({STAGE: "filed"}, "filed", SOURCE),
        (GIFT | {STAGE: "questioned"}, "questioned", None),
        ({AMOUNT: 5_000 * MAN}, "depends", SOURCE),
        (GIFT, "gift", AMOUNT),
        (GIFT | {AMOUNT: 5_000 * MAN}, "gift_untaxed", EARLIER),
        (GIFT | {AMOUNT: 5_001 * MAN}, "gift", WEDDING),
        (GIFT | {AMOUNT: 5_049 * MAN, WEDDING: False}, "gift_untaxed", EARLIER),
        (GIFT | {AMOUNT: 5_050 * MAN, WEDDING: False}, "gift_taxed", EARLIER),
        (GIFT | {AMOUNT: 15_000 * MAN, WEDDING: True, EARLIER: False}, "gift_untaxed", None),
        (GIFT | {AMOUNT: 15_050 * MAN, WEDDING: True, EARLIER: False}, "gift_taxed", None),
        (GIFT | {AMOUNT: 1_000 * MAN, EARLIER: True}, "gifts_add_up", None),
        (LOAN, "loan", AMOUNT),
        (LOAN | {AMOUNT: 217_391_304}, "loan_may_be_free", None),
        (LOAN | {AMOUNT: 217_391_305}, "loan_needs_interest", None),
        ({SOURCE: "spouse"}, "spouse", None),
        ({SOURCE: "partner"}, "partner", None),
    ],
)
def test_decide(facts, verdict, ask):
    ruling = decide(known("buyer", **facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask)


@pytest.mark.parametrize(("signed", "due"), [("2026-12-12", date(2027, 1, 11)), ("2026-12", None)])
def test_a_deadline_needs_the_day_of_the_contract(signed, due):
    assert decide(known("buyer", place="서울", **{SIGNED: signed})).values.get("file_by") == due


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("계획서는 이미 냈어요", STAGE, "filed"),
        ("소명하라고 공문이 왔어요", STAGE, "questioned"),
        ("소명하라고 하면 어떡해요", STAGE, None),
        ("엄마가 1억 보태주신대요", SOURCE, "gift"),
        ("엄마가 1억 보태주신대요", AMOUNT, 10_000 * MAN),
        ("엄마가 1억 보태주신대요", "price", None),
        ("시어머니가 1억 보태주신대요", SOURCE, None),
        ("8억 아파트인데 아빠한테 2억 빌렸어요", AMOUNT, 20_000 * MAN),
        ("8억 아파트인데 아빠한테 2억 빌렸어요", SOURCE, "loan"),
        ("부모님께 빌리면 어떻게 돼요?", SOURCE, None),
        ("부모님 도움 없이 은행에서 빌렸어요", SOURCE, "own"),
        ("엄마랑 살 집인데 은행에서 2억 빌렸어요", SOURCE, None),
        ("아내랑 공동명의로 사려고요", SOURCE, "spouse"),
        ("여자친구랑 공동명의로 사려고요", SOURCE, "partner"),
        ("부모님이 1억 5천을 보태 주신다고 하셨어요", SOURCE, "gift"),
        ("작년에 혼인신고 했어요", WEDDING, None),
        ("증여받은 적은 없어요", EARLIER, False),
        ("올해 혼인신고 했어요", WEDDING, True),
        ("12월 12일에 매매 계약을 했어요", SIGNED, "2026-12-12"),
        ("잔금은 3월 2일이에요", SIGNED, None),
        ("토허제 구역이래요", PERMIT, True),
        ("토허구역은 아니래요", PERMIT, False),
        ("여기 토허구역이에요?", PERMIT, None),
        ("11월 3일에 증여받았어요", RECEIVED, "2026-11-03"),
        ("12월 12일에 매매 계약을 했어요", RECEIVED, None),
    ],
)
def test_cues(text, name, value):
    wanted = read_matter("funding_plan").outline.facts
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("point", "facts", "words"),
    [
        ("tax_on_my_sum", {AMOUNT: 12_000 * MAN}, "약 679만 원이고"),
        ("tax_on_my_sum", {AMOUNT: 20_000 * MAN, WEDDING: True}, "약 485만 원입니다"),
        ("tax_on_my_sum", {AMOUNT: 15_000 * MAN, WEDDING: True}, "증여세가 없습니다"),
        ("tax_on_my_sum", {AMOUNT: 5_000 * MAN, EARLIER: True}, "합쳐"),
        ("loan_interest", LOAN | {AMOUNT: 30_000 * MAN}, "381만 원 이상"),
        ("gift_report", {RECEIVED: "2026-11"}, "2027년 3월 2일"),
        ("deadline", GIFT | {"place": "서울", SIGNED: "2026-12-12"}, "2027년 1월 11일"),
        ("deadline", {"place": "서울", SIGNED: "2026-11-25", STAGE: "unfiled"}, "이미 지났으니"),
        ("who_files", {PERMIT: True}, "토지거래허가를 받아 사는 집이어서"),
    ],
)
def test_a_point_answers_for_this_case(point, facts, words):
    case = known("buyer", **facts)
    sayings = read_matter("funding_plan").points[point].says
    assert words in Standing(case, decide(case)).first_fitting(sayings).answer


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("부모님한테 2억 빌리고 1억은 증여받아요", "funding_plan_amount", None),
        ("엄마가 5천만원 보태주세요", "funding_plan_amount", 50_000_000),
    ],
)
def test_a_fact_told_inside_a_story(text, name, value):
    wanted = list(read_matter("funding_plan").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("point", "facts", "words"),
    [
        ("deadline", {"funding_plan_stage": "questioned"}, "공문"),
        ("not_filing", {"funding_plan_stage": "questioned"}, "3,000만 원"),
        ("loan_note", {"funding_plan_stage": "questioned"}, "오늘 날짜"),
    ],
)
def test_a_told_fact_is_applied(point, facts, words):
    case = known("buyer", **facts)
    sayings = read_matter("funding_plan").points[point].says
    assert words in Standing(case, decide(case)).first_fitting(sayings).answer
