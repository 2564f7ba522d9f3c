import sqlalchemy as sa
from playwright.sync_api import expect

from bokdeok.storage.tables.chat import messages
from tests.web.screen import answers, ask, box, button, check_access, open_source, questions

BOILER = "보일러가 고장났는데 집주인이 안 고쳐줘요"


def test_a_verdict_fits_a_phone_and_its_question_is_answered_by_a_tap(page, empty_server):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(empty_server.url)
    verdict = ask(page, BOILER)
    assert verdict.bounding_box()["height"] <= page.locator(".thread").bounding_box()["height"]
    choice = verdict.locator(".asking").get_by_role("button").first
    label = choice.inner_text()
    expect(button(page, label)).to_have_count(1)
    check_access(page)

    box(page).fill("쓰다 만 말")
    choice.click()
    expect(answers(page)).to_have_count(2)
    expect(questions(page).last).to_contain_text(label)
    expect(box(page)).to_have_value("쓰다 만 말")
    expect(answers(page).first.get_by_role("button", name=label)).to_be_disabled()


def test_a_warning_comes_first_and_a_tap_asks_why(page, empty_server):
    page.goto(empty_server.url)
    ask(page, BOILER)
    answer = ask(page, "월세 안 내고 버틸래요")
    expect(answer.locator("> :visible").first).to_contain_text("먼저 확인하세요")
    expect(answer).not_to_contain_text("발견한 점")
    check_access(page)
    button(page, "왜요?").click()
    expect(answers(page)).to_have_count(3)
    expect(questions(page).last).to_contain_text("왜요?")


def test_guidance_is_shown_whole_and_invites_no_why(page, empty_server):
    page.goto(empty_server.url)
    expect(ask(page, "안녕하세요").get_by_role("heading", name="예시")).to_be_visible()
    expect(button(page, "왜요?")).to_have_count(0)


def test_an_answer_stored_without_blocks_keeps_its_chips_chart_and_sources(page, empty_server):
    page.goto(empty_server.url)
    ask(page, "전세 2억 복비 얼마예요? 그리고 3억을 연 4%로 30년 원리금균등 상환하면 월 얼마예요?")
    is_answer = messages.c.role == "assistant"
    with empty_server.assistant.database.write() as connection:
        stored = connection.scalar(sa.select(messages.c.response).where(is_answer))
        del stored["reply"], stored["question"]
        connection.execute(messages.update().where(is_answer).values(response=stored))

    page.reload()
    answer = answers(page).last
    expect(answer.get_by_role("heading", name="계산 과정").first).to_be_visible()
    expect(answer.locator(".recharts-bar-rectangle")).to_have_count(60)
    expect(open_source(answer, "공인중개사법").get_by_role("link")).to_be_visible()
    answer.get_by_role("button", name="보증금").click()
    page.get_by_role("dialog").get_by_label("보증금").fill("2억 5천")
    button(page, "다시 계산").click()
    expect(answers(page).nth(1)).to_contain_text("75만 원")
