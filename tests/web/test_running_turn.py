import pytest
from playwright.sync_api import expect

from tests.scripted_model import Held
from tests.serving import QUESTION, running, wait_until
from tests.web.screen import answers, ask, box, button, progress, questions, send


class Line:
    """Carries the page's WebSocket to the real server, and can be cut."""

    def __init__(self, page):
        self.is_up = True
        page.route_web_socket("**/ws/*", self._carry)

    def _carry(self, socket):
        if self.is_up:
            self._ends = socket, socket.connect_to_server()
        else:
            socket.close()

    def cut(self):
        self.is_up = False
        for end in self._ends:
            end.close()


@pytest.fixture
def line(page):
    return Line(page)


def start_held_turn(page, server):
    page.goto(server.url)
    send(page)
    held = progress(page).get_by_role("listitem").filter(has_text="진행 중").first
    expect(held).to_be_visible()
    return held


def test_both_layers_show_and_a_step_can_be_skipped(page, gated_server):
    held = start_held_turn(page, gated_server)
    expect(progress(page).locator("[aria-current=step]")).to_have_text("자료 찾기")
    expect(progress(page).get_by_role("progressbar")).to_have_attribute("value", "30")
    held.get_by_role("button", name="건너뛰기").click()
    expect(answers(page)).to_contain_text("결과가 빠진 답변")
    expect(answers(page)).to_contain_text("건너뜀")


def test_a_turn_can_be_stopped_even_after_a_reload(page, gated_server):
    start_held_turn(page, gated_server)
    page.reload()
    button(page, "답변 중단").click()
    expect(answers(page)).to_contain_text("중단했습니다")
    gated_server.gate.set()
    expect(ask(page)).to_contain_text("제7조")


def test_an_answer_made_while_disconnected_arrives_once(page, line, gated_server):
    start_held_turn(page, gated_server)
    line.cut()
    notice = page.get_by_text("다시 연결하고 있습니다")
    expect(notice).to_be_visible()
    gated_server.gate.set()
    session_id = page.url.rsplit("/", 1)[1]
    wait_until(lambda: len(gated_server.messages(session_id)) == 2)

    line.is_up = True
    expect(notice).to_be_hidden()
    expect(answers(page)).to_contain_text(["답변 과정"])
    expect(answers(page)).to_have_count(1)
    expect(questions(page)).to_have_count(1)


def test_a_question_asked_while_disconnected_waits_or_is_taken_back(page, line, server):
    page.goto(server.url)
    ask(page)
    line.cut()
    expect(page.get_by_text("다시 연결하고 있습니다")).to_be_visible()
    send(page)
    button(page, "답변 중단").click()
    expect(box(page)).to_have_value(QUESTION)

    send(page)
    line.is_up = True
    expect(answers(page)).to_have_count(2)
    expect(questions(page)).to_have_count(2)


def test_figures_and_a_model_s_first_sentence_show_while_it_writes(page, model, modelled):
    first = "보증금은 315,000,000원까지만 올릴 수 있습니다."
    held = model.script["answer"] = Held(f"{first} 인상 한도가", " 5%이기 때문입니다.")
    with running(modelled) as server:
        page.goto(server.url)
        send(page, "전세 보증금 3억인데 갱신할 때 얼마까지 올릴 수 있나요?")
        expect(progress(page)).to_contain_text(first)
        expect(progress(page)).to_contain_text("3억 1,500만 원")
        held.go_on.set()
        expect(answers(page)).to_contain_text("5%이기 때문입니다")
