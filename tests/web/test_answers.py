import gzip

import pytest
from playwright.sync_api import expect

from tests.serving import running
from tests.web.screen import answers, ask, button, check_access, confirm, correct, go_to, unfold

SCRIPT_BUDGET = 200_000


@pytest.fixture
def city(demo):
    with running(demo) as client:
        yield client


def figure(answer, label):
    return answer.locator("dl > div").filter(has_text=label).get_by_role("definition").first


def test_the_first_answer_needs_little_script(page, server):
    scripts = []
    page.on("response", lambda reply: reply.url.endswith(".js") and scripts.append(reply))
    page.goto(server.url)
    ask(page)
    assert 0 < sum(len(gzip.compress(script.body())) for script in scripts) <= SCRIPT_BUDGET
    check_access(page)


def test_a_chip_corrects_a_calculation(page, empty_server):
    page.goto(empty_server.url)
    first = ask(page, "전세 2억 복비 얼마예요?")
    expect(figure(first, "중개보수")).to_have_text("60만 원")
    expect(first).to_contain_text("0.3%")
    unfold(first, "이렇게 이해했습니다").get_by_role("button", name="보증금").click()
    page.get_by_role("dialog").get_by_label("보증금").fill("많이")
    confirm(page, "다시 계산")
    expect(page.get_by_role("alert")).to_contain_text("금액으로")
    check_access(page)

    page.get_by_role("dialog").get_by_label("보증금").fill("2억 5천")
    expect(page.get_by_role("dialog")).to_contain_text("250,000,000원")
    confirm(page, "다시 계산")
    expect(answers(page)).to_have_count(2)
    expect(figure(answers(page).last, "중개보수")).to_have_text("75만 원")
    expect(answers(page).first.get_by_role("button", name="보증금")).to_have_count(0)


def test_a_chip_corrects_either_part_of_a_compound_answer(page, empty_server):
    page.goto(empty_server.url)
    ask(page, "전세 2억 복비 얼마예요? 그리고 3억을 연 4%로 30년 원리금균등 상환하면 월 얼마예요?")
    correct(page, "보증금", "2억 5천")
    answer = correct(page, "대출금", "2억")
    expect(figure(answer, "중개보수")).to_have_text("75만 원")
    expect(figure(answer, "월 상환액")).to_have_text("95만 4,831원")


def test_a_month_is_shown_and_edited_with_no_day_made_up(page, empty_server):
    page.goto(empty_server.url)
    answer = ask(page, "전세 만기가 2031년 8월이에요. 갱신 요구 언제까지 해야 하나요?")
    chip = unfold(answer, "이렇게 이해했습니다").get_by_role("button", name="계약 만료일")
    expect(chip.locator("b")).to_have_text("2031년 8월")
    chip.click()
    expect(page.get_by_role("dialog").get_by_label("계약 만료일")).to_have_value("")
    confirm(page, "취소")
    go_to(page, "내 사건")
    expect(page.get_by_text("2031년 8월", exact=True)).to_be_visible()


def test_every_example_is_answered_and_market_answers_are_drawn(page, city):
    *examples, menu = city.http.get("/api/v1/status").json()["examples"]
    pictures = {"추이": ".recharts-line-curve", "적정": "svg.range", "매물": ".homes li"}
    for example in examples:
        page.goto(city.url)
        button(page, example).click()
        expect(answers(page).locator(".certainty")).to_be_visible()
        for word in [word for word in pictures if word in example]:
            expect(answers(page).locator(pictures.pop(word)).first).to_be_visible()
            check_access(page)
    assert pictures == {}
    page.goto(city.url)
    button(page, menu).click()
    expect(answers(page).locator(".asking").get_by_role("button").nth(1)).to_be_visible()


def test_a_repayment_schedule_is_drawn_and_its_table_kept(page, empty_server):
    page.goto(empty_server.url)
    answer = ask(page, "3억을 연 4%로 30년 원리금균등 상환하면 월 얼마예요?")
    expect(answer.locator(".recharts-bar-rectangle")).to_have_count(60)
    answer.get_by_text("표로 보기").click()
    expect(answer.get_by_role("table")).to_be_visible()


def test_deadlines_are_on_a_timeline_and_in_a_calendar_file(page, empty_server):
    page.goto(empty_server.url)
    answer = ask(page, "전세 만기가 2031년 9월 30일이에요. 일정 정리해 줘")
    expect(answer.get_by_role("figure")).to_contain_text("놓치면")
    check_access(page)
    with page.expect_download() as download:
        answer.get_by_role("link", name="내 달력에 넣기").click()
    assert "DTSTART;VALUE=DATE:2031" in download.value.path().read_text(encoding="utf-8")


def test_a_chip_changes_a_market_answer(page, city):
    [question, *_] = city.http.get("/api/v1/status").json()["examples"]
    other = "매매" if "전세" in question else "전세"
    page.goto(city.url)
    unfold(ask(page, question), "이렇게 이해했습니다").get_by_role(
        "button", name="거래 종류"
    ).click()
    page.get_by_role("dialog").get_by_label("거래 종류").select_option(label=other)
    confirm(page, "다시 계산")
    expect(answers(page)).to_have_count(2)
    expect(answers(page).last.locator(".lead")).to_contain_text(f"{other}는")
