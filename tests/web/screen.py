"""The parts of the page, found as a screen reader would find them."""

import re

from playwright.sync_api import expect

from tests.conftest import ROOT
from tests.serving import QUESTION

_AXE = ROOT / "web/node_modules/axe-core/axe.min.js"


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


def unfold(answer, title):
    for summary in answer.locator(".fold:not([open]) > summary", has_text=title).all()[::-1]:
        summary.click()
    return answer


def correct(page, label, typed):
    """Type another value into a chip of the last answer, and wait for the next one."""
    before = answers(page).count()
    unfold(answers(page).last, "이렇게 이해했습니다").get_by_role("button", name=label).click()
    page.get_by_role("dialog").get_by_label(label).fill(typed)
    confirm(page, "다시 계산")
    expect(answers(page)).to_have_count(before + 1)
    return answers(page).last


def open_source(answer, name):
    expect(answer).to_be_visible()
    unfold(answer, re.compile("근거|조문|판례"))
    source = answer.locator(".source").filter(has_text=name).first
    source.locator("summary").click()
    return source


def go_to(page, name):
    page.get_by_role("navigation", name="메뉴").get_by_role("link", name=name).click()


def confirm(page, name):
    page.get_by_role("dialog").last.get_by_role("button", name=name, exact=True).click()


def attach(page, name, content):
    with page.expect_file_chooser() as chooser:
        button(page, "등기부나 계약서 올리기").click()
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": content})


def forgive(page, status):
    """The browser logs a refused request as an error, and this test meant to be refused."""
    page.errors[:] = [error for error in page.errors if f"status of {status}" not in error]


def check_access(page):
    """No serious axe violation and no sideways scrolling, on a light desk and a dark phone."""
    page.evaluate(_AXE.read_text(encoding="utf-8"))
    for scheme, width in (("dark", 360), ("light", 1280)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        violations = page.evaluate("axe.run({preload: false}).then(found => found.violations)")
        assert [
            (each["id"], each["nodes"][0]["html"])
            for each in violations
            if each["impact"] in ("serious", "critical")
        ] == []
        for part in page.locator("html, .thread, .page").all():
            assert part.evaluate("part => part.scrollWidth <= part.clientWidth")
