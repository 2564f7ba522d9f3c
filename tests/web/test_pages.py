import re

from playwright.sync_api import expect

from tests.serving import QUESTION
from tests.web.screen import ask, button, check_access, confirm, conversations, go_to, open_source


def result(page):
    return page.get_by_role("region", name="결과")


def test_a_conversation_is_renamed_found_and_exported(page, empty_server):
    page.goto(empty_server.url)
    ask(page)
    conversations(page).get_by_role("button").click()
    page.get_by_role("menuitem", name="이름 바꾸기").click()
    page.get_by_label("대화 이름", exact=True).fill("망원동 집")
    confirm(page, "저장")
    # Until the dialog has closed, the page behind it takes no typing.
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_label("대화 찾기").fill("코끼리")
    expect(conversations(page)).to_have_count(0)
    page.get_by_label("대화 찾기").fill("망원동")
    conversations(page).get_by_role("button").click()
    with page.expect_download() as download:
        page.get_by_role("menuitem", name="내보내기").click()
    assert QUESTION in download.value.path().read_text(encoding="utf-8")


def test_a_calculator_takes_amounts_as_people_say_them(page, empty_server):
    page.goto(empty_server.url)
    go_to(page, "계산기")
    page.get_by_role("link", name="중개보수 계산").click()
    button(page, "결과 보기").click()
    expect(result(page)).to_contain_text("?")
    page.locator("select[name=deal]").select_option(label="월세")
    page.locator("input[name=deposit]").fill("2천")
    page.locator("input[name=rent]").fill("60")
    button(page, "결과 보기").click()
    expect(result(page).get_by_role("definition").first).to_have_text("30만 원")
    check_access(page)


def test_every_tool_has_a_form_in_korean(page, empty_server):
    page.goto(f"{empty_server.url}/app/#/tools")
    expect(page.get_by_role("link", name="중개보수 계산")).to_be_visible()
    expect(page.locator("a[href$=matter_advice]")).to_have_count(0)
    for tool in empty_server.assistant.tools:
        if tool.name == "matter_advice":
            continue
        page.goto(f"{empty_server.url}/app/#/tools/{tool.name}")
        expect(page.get_by_role("heading", name=tool.task, exact=True)).to_be_visible()
        words = page.locator("main :is(label, legend, option)").all_text_contents()
        assert words, tool.name
        assert [each for each in words if re.search("[a-z]{3}", each)] == [], tool.name


def test_law_is_searched_and_read_by_date(page, server):
    page.goto(f"{server.url}/app/#/law")
    page.get_by_label("검색어").fill("차임 증액 청구")
    button(page, "찾기").click()
    expect(open_source(result(page), "제7조")).to_contain_text("시행")
    check_access(page)
    page.get_by_role("tab", name="법령 읽기").click()
    button(page, "읽기").click()
    law = page.get_by_role("region", name="주택임대차보호법")
    expect(open_source(law, "제7조")).to_contain_text("20분의 1")


def test_an_article_is_looked_up_by_its_number(page, server):
    page.goto(f"{server.url}/app/#/law")
    page.get_by_label("검색어").fill("주임법 7조, 주임법 999조")
    button(page, "찾기").click()
    expect(open_source(result(page), "주택임대차보호법 제7조")).to_contain_text("20분의 1")
    expect(result(page)).to_contain_text("제999조는")
    expect(result(page).locator(".source")).to_have_count(1)


def test_each_case_is_shown_and_only_the_active_one_edited(page, empty_server):
    page.goto(empty_server.url)
    ask(page, "전세 2억 복비 얼마예요? 제 연봉은 5천이에요")
    ask(page, "다른 집 얘긴데요, 제가 세 준 집 세입자가 월세를 3달 밀렸어요")
    go_to(page, "내 사건")
    active = page.get_by_role("region", name="지금 사건")
    expect(active).to_contain_text("집주인 입장")
    expect(active).to_contain_text("나와 우리 가구")
    expect(button(page, "연소득 고치기")).to_have_count(1)
    page.get_by_text("앞선 사건").click()
    expect(page.get_by_text("보증금 2억 원")).to_be_visible()
    expect(button(page, "보증금 고치기")).to_have_count(0)
    check_access(page)


def test_the_case_and_memory_are_seen_edited_and_erased(page, empty_server):
    page.goto(empty_server.url)
    ask(page, "전세 2억 복비 얼마예요?")
    go_to(page, "내 사건")
    button(page, "보증금 고치기").click()
    page.get_by_role("dialog").get_by_label("보증금").fill("3억")
    confirm(page, "저장")
    expect(page.get_by_role("tabpanel")).to_contain_text("3억 원")
    check_access(page)
    button(page, "보증금 지우기").click()
    confirm(page, "지우기")
    expect(button(page, "보증금 고치기")).to_have_count(0)

    page.get_by_role("tab", name="기억").click()
    remembered = page.get_by_role("region", name="기억하는 대화").get_by_role("listitem")
    expect(remembered).to_have_count(1)
    check_access(page)
    remembered.get_by_role("button", name="기억 고치기").click()
    confirm(page, "저장")
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "기억 모두 지우기").click()
    confirm(page, "지우기")
    expect(remembered).to_have_count(0)
    page.get_by_role("switch").click()
    expect(page.get_by_role("switch")).not_to_be_checked()
    assert empty_server.http.get("/api/v1/memory").json()["is_on"] is False
