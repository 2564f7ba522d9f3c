import socket

from playwright.sync_api import expect

from bokdeok import Assistant
from tests.library import write_library
from tests.serving import running
from tests.web.screen import button, check_access


def test_a_failed_first_download_says_what_to_do_and_files_do_instead(
    page, home_settings, tmp_path
):
    # Bound and not listening, so that connections to it are refused.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        settings = home_settings.model_copy(
            update={"statute_mirror_url": url, "decision_mirror_url": url}
        )
        with Assistant(settings) as assistant, running(assistant) as server:
            page.goto(server.url)
            button(page, "법령 내려받기").click()
            expect(page.get_by_role("alert")).to_contain_text("올려서 넣을 수도")
            check_access(page)

            page.get_by_role("main").get_by_role("link", name="자료").click()
            laws = page.get_by_role("listitem").filter(has_text="법령").nth(1)
            expect(laws).to_contain_text("없음")
            with page.expect_file_chooser() as chooser:
                button(page, "파일 고르기 또는 끌어다 놓기").click()
            chooser.value.set_files(
                [*filter(lambda p: p.is_file(), write_library(tmp_path / "laws").rglob("*"))]
            )
            expect(page.get_by_role("region", name="파일로 넣기")).to_contain_text(
                "끝났습니다 · 넣음"
            )
            expect(laws).to_contain_text("공포분까지")
            check_access(page)
