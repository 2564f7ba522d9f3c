from datetime import date

import pytest

ADDRESS = "서울 관악구 봉천로 12 101호"
LEASE = {"address": ADDRESS, "deposit": 50_000_000, "rent": 2_000_000, "lease_end": "2027-04-30"}


@pytest.fixture
def shop(talk):
    talk.situation.case.kind = "shop"
    talk.knows(**LEASE)
    return talk


@pytest.mark.parametrize(
    ("side", "asked", "words"),
    [
        ("tenant", "보증금 반환", "임차권등기명령"),
        ("tenant", "수리 요청", "상가건물임대차분쟁조정위원회"),
        ("tenant", "갱신 요구", "2027년 3월 29일"),
        ("tenant", "만기에 나간다는", "만료일 전에 도달"),
        ("tenant", "중도 퇴거 합의 해지", "동의"),
        ("landlord", "갱신 거절", "2027년 3월 29일"),
        ("landlord", "월세 연체", "3기분"),
    ],
)
@pytest.mark.parametrize(("paper", "skill"), [("내용증명", "draft"), ("문자", "text_message")])
def test_a_shop_gets_its_own_words(shop, side, asked, words, paper, skill):
    shop.knows(side)
    report = shop.say(f"빈칸으로 {asked} {paper} 써 줘", skill)
    shown = str(report.model_dump(include={"message", "text", "lists", "steps", "findings"}))
    assert words in shown
    assert not any(word in shown for word in ("주택", "실거주", "집을", "2기"))
    assert not any(
        "주택" in str(citation) for citation in report.citations if "상가" not in str(citation)
    )


@pytest.mark.parametrize(
    ("asked", "skill"),
    [
        ("월세 계약서 써 줘", "draft"),
        ("계약서 써 줘", "draft"),
        ("갱신 계약서 써 줘", "draft"),
        ("반려동물 특약 문구 써 줘", "draft"),
        ("임차권등기명령 신청서 써 줘", "draft"),
        ("묵시적 갱신 후 해지 내용증명 써 줘", "draft"),
        ("묵시적 갱신됐는데 나간다는 문자 써 줘", "text_message"),
    ],
)
@pytest.mark.parametrize("is_known", [True, False])
def test_a_shop_never_gets_the_home_s_form(talk, asked, skill, is_known):
    talk.situation.case.kind = "shop" if is_known else None
    report = talk.say(asked if is_known else f"상가 {asked}", skill)
    assert report.outcome == "unavailable"
    assert "상가용" in report.message


def test_a_shop_named_in_a_reply_changes_the_letter(talk):
    talk.knows("tenant")
    talk.say("갱신 요구 내용증명 써 줘", "draft")
    reply = f"상가예요. {ADDRESS}, 만기 2027년 4월 30일"
    assert "제10조 제1항" in talk.say(reply, "draft", continues=True).text


def test_a_shop_s_landlord_cannot_refuse_in_order_to_move_in(shop):
    shop.knows("landlord")
    report = shop.say("실거주로 갱신 거절 내용증명 써 줘", "draft")
    assert (report.missing, "거절할 수 없습니다" in report.message) == ("refusal_ground", True)
    assert "제10조 제2항" in shop.say("10년이 다 찼어요", "draft", continues=True).text


@pytest.mark.parametrize(("paper", "skill"), [("내용증명", "draft"), ("문자", "text_message")])
def test_nor_can_a_registered_landlord(talk, paper, skill):
    talk.knows("landlord", registered_landlord=True)
    assert talk.say(f"실거주 갱신 거절 {paper} 써 줘", skill).outcome == "unavailable"


def test_a_text_threatens_no_registration_above_the_ceiling(shop):
    shop.knows("tenant", rent=9_000_000)
    assert (
        "임차권등기" not in shop.say("보증금 반환 문자 써 줘", "text_message").lists["보낼 문자"][0]
    )


def test_a_shop_s_timeline_has_its_own_window(shop):
    shop.knows("tenant", lease_start="2026-05-01", contract_date="2026-04-01")
    found = shop.say("내 일정 보여 줘", "timeline").deadlines
    assert [each.legal_day for each in found if each.safe_day] == [date(2027, 3, 30)]
    assert "주택" not in str(found)


@pytest.mark.parametrize(
    ("side", "matter", "said"),
    [
        ("tenant", None, "묵시적 갱신됐으니 계속 살겠다는"),
        ("tenant", "leaving_early", "묵시적 갱신됐으니 계속 살겠다는"),
        (None, None, "자동 연장된 거 맞는지 확인하는"),
        ("tenant", None, "해지 통보 받았는데 못 나간다는"),
        ("tenant", None, "집주인이 나가라는데 보낼"),
        ("tenant", None, "집주인이 계약 해지한다는데 보낼"),
        ("tenant", None, "나갈 생각 없다는"),
        ("tenant", None, "나가고 싶지 않다는"),
        ("tenant", None, "나가야 하는지 묻는"),
        ("tenant", None, "해지 의사가 없다는"),
        ("tenant", "arrears", "월세 밀려서 죄송하다는"),
        ("tenant", "home_sold", "집주인한테 보낼"),
        ("landlord", "repairs", "거절하는"),
    ],
)
@pytest.mark.parametrize(("paper", "skill"), [("내용증명", "draft"), ("문자", "text_message")])
def test_no_lease_is_ended_unasked(talk, side, matter, said, paper, skill):
    talk.knows(side, matter)
    assert talk.say(f"{said} {paper} 써 줘", skill).missing in ("kind", "purpose")


@pytest.mark.parametrize(
    ("said", "purpose"),
    [
        ("묵시적 갱신됐는데 해지한다는", "ending_renewed"),
        ("계속 살려고 했는데 만기에 나간다는", "leaving"),
        ("집주인이 월세 올린대서 연장 안 한다는", "leaving"),
        ("이사 안 가고 더 살겠다는", "renewal"),
        ("이사 나왔는데 보증금 돌려달라는", "demand"),
    ],
)
def test_the_wish_chooses_the_text(talk, said, purpose):
    move = talk.request(f"{said} 문자 써 줘", "text_message").move
    assert move.calls[0].arguments["purpose"] == purpose


@pytest.mark.parametrize(("wish", "kind"), [("move_in", "renewal_refusal"), ("raise", None)])
def test_a_landlord_refuses_only_if_that_is_the_wish(talk, wish, kind):
    talk.knows("landlord", "landlord_renewal", landlord_renewal_wish=wish)
    assert talk.request("내용증명 써 줘", "draft").move.calls[0].arguments.get("kind") == kind


@pytest.mark.parametrize(
    ("side", "facts", "said"),
    [
        ("landlord", {"arrears_months": 4}, "계약 끝낸다는 통고서 작성해줘요"),
        ("landlord", {"arrears_amount": 8_000_000}, "내용증명 써 줘"),
        ("landlord", {"arrears_months": 4}, "묵시적 갱신된 계약인데 해지 통고서 써 줘"),
        (None, {"arrears_months": 4}, "계약 끝낸다는 통고서 작성해줘요"),
        (None, {}, "세입자가 월세를 넉 달 밀렸어요. 계약 끝낸다는 통고서 작성해줘요"),
    ],
)
def test_arrears_choose_the_letter_with_no_matter_open(talk, side, facts, said):
    talk.knows(side, **LEASE, **facts)
    values = talk.say(said, "draft").draft.values
    assert (values["termination_ground"], values["rent_arrears"]) == ("arrears", 8_000_000)


def test_a_warning_is_no_termination(talk):
    move = talk.request("보일러 안 고쳐주면 해지하겠다는 내용증명 써 줘", "draft").move
    assert move.calls[0].arguments["kind"] == "repair_request"


def test_a_reminder_is_no_termination(talk):
    talk.knows("landlord", "arrears")
    assert talk.say("밀린 월세 독촉 내용증명 써 줘", "draft").missing == "kind"


@pytest.mark.parametrize(
    ("side", "first"), [("tenant", "갱신 요구"), ("landlord", "밀린 월세"), (None, "보증금")]
)
@pytest.mark.parametrize("kind", [None, "shop", "registered_rental"])
def test_the_question_of_which_text_is_short(talk, side, first, kind):
    talk.knows(side)
    talk.situation.case.kind = kind
    asking = talk.say("문자 써 줘", "text_message")
    assert asking.question == "어떤 문자가 필요하신가요?"
    assert len(asking.choices) <= 5
    assert asking.choices[0].startswith(first)
    for choice in asking.choices:
        answer = talk.say(choice, "text_message", continues=True)
        assert answer.message.startswith(choice.removesuffix(" 써 줘"))
