import re

from playwright.sync_api import expect

from tests.serving import QUESTION
from tests.web.screen import answers, ask, box, button, conversations, open_source, questions, send

ARTICLE = "주택임대차보호법 제7조"


def test_a_question_is_answered_with_sources_that_open(page, server):
    page.goto(server.url)
    expect(page.get_by_text("법률 자문이 아닙니다")).to_be_visible()
    expect(page.get_by_role("region", name="이렇게 물어보세요")).to_be_visible()

    answer = ask(page)
    expect(answer).to_contain_text("5%")
    article = open_source(answer, ARTICLE)
    expect(article.get_by_text("증액의 한도는 20분의 1로 하고")).to_be_visible()
    expect(article).to_contain_text(re.compile(r"\d{4}\. \d+\. \d+\. 시행"))
    expect(article.get_by_role("link")).to_have_attribute("href", re.compile(r"law\.go\.kr/"))
    expect(open_source(answer, "93다30532").get_by_text("합의로 올린 차임에는")).to_be_visible()

    expect(answer.get_by_text("검색팀")).to_be_hidden()
    answer.get_by_text("답변 과정").click()
    expect(answer.get_by_text("검색팀")).to_be_visible()

    page.get_by_role("region", name="이어서 물어보세요").get_by_role("button").first.click()
    expect(answers(page)).to_have_count(2)


def test_a_fresh_install_answers_and_says_how_to_load_the_statute(page, empty_server):
    page.goto(empty_server.url)
    article = open_source(ask(page), ARTICLE)
    expect(article.get_by_text("bokdeok sync laws")).to_be_visible()


def test_sure_and_doubtful_answers_are_marked(page, server):
    page.goto(server.url)
    expect(ask(page, ARTICLE)).to_contain_text("근거가 있는 답변입니다")
    expect(ask(page, "주택임대차보호법 제999조")).to_contain_text("확실하지 않은 답변입니다")
    expect(ask(page, "복비 얼마예요?")).not_to_contain_text("답변입니다")


def test_enter_does_not_send_during_composition(page, server):
    page.goto(server.url)
    box(page).fill("전세")
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "금", "selectionStart": 1, "selectionEnd": 1})
    keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter"})
    keyboard.send("Input.insertText", {"text": "금"})
    box(page).press("Shift+Enter")
    expect(box(page)).to_have_value("전세금\n")
    expect(questions(page)).to_have_count(0)


def test_markup_in_a_question_stays_text(page, server):
    page.goto(server.url)
    markup = "<img src=x onerror=alert(1)> **전세금** 인상"
    ask(page, markup)
    expect(questions(page)).to_contain_text(markup)
    expect(page.get_by_role("main").locator("img")).to_have_count(0)


def test_a_refused_question_is_kept_and_the_next_one_works(page, server):
    page.goto(server.url)
    too_long = "전세 " * server.assistant.settings.max_message_chars + "끝"
    send(page, too_long)
    expect(page.get_by_role("alert")).to_contain_text("너무 깁니다")
    expect(box(page)).to_have_value(too_long)
    ask(page)
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(questions(page)).to_have_count(1)


def test_conversations_are_kept_switched_and_deleted(page, server):
    page.goto(server.url)
    ask(page)
    page.get_by_role("link", name="새 대화").click()
    expect(answers(page)).to_have_count(0)
    ask(page, "확정일자가 뭔가요?")
    page.reload()
    expect(questions(page)).to_contain_text(["확정일자"])
    expect(conversations(page)).to_contain_text(["확정일자", "전세금"])

    conversations(page).last.get_by_role("link").click()
    expect(questions(page)).to_contain_text([QUESTION])
    conversations(page).last.get_by_role("button").click()
    page.get_by_role("menuitem", name="삭제").click()
    button(page, "삭제").click()
    expect(conversations(page)).to_have_count(1)
    expect(answers(page)).to_have_count(0)


def test_a_phone_needs_no_sideways_scrolling_and_has_the_list_in_a_drawer(page, server):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(server.url)
    open_source(ask(page), ARTICLE)
    for part in ("html", ".thread"):
        assert page.locator(part).evaluate("part => part.scrollWidth <= part.clientWidth")
    expect(box(page)).to_be_in_viewport()

    button(page, "메뉴 열기").click()
    expect(conversations(page)).to_have_count(1)
    page.keyboard.press("Escape")
    expect(conversations(page)).to_have_count(0)
    expect(button(page, "메뉴 열기")).to_be_focused()


def test_the_address_of_a_deleted_conversation_starts_a_new_one(page, server):
    page.goto(f"{server.url}/app/#/chat/session-deleted")
    expect(page.get_by_role("alert")).to_contain_text("없는 대화")
    ask(page)
    page.errors[:] = [error for error in page.errors if not re.search("403|404", error)]
