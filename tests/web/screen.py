"""The parts of the page, found as a screen reader would find them."""

from playwright.sync_api import expect

from tests.serving import QUESTION


def box(page):
    return page.get_by_role("textbox", name="질문")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def answers(page):
    return page.get_by_role("article", name="답변")


def questions(page):
    return page.get_by_role("heading", name="질문:")


def progress(page):
    return page.get_by_role("region", name="진행 상황")


def conversations(page):
    return page.get_by_role("navigation", name="대화 목록").get_by_role("listitem")


def send(page, question=QUESTION):
    box(page).fill(question)
    box(page).press("Enter")


def ask(page, question=QUESTION):
    before = answers(page).count()
    send(page, question)
    expect(answers(page)).to_have_count(before + 1)
    return answers(page).last


def open_source(answer, name):
    source = answer.get_by_role("group").filter(has_text=name).first
    source.locator("summary").click()
    return source
