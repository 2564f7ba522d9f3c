import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from bokdeok.server.pages import BUNDLE
from tests.conftest import skip_outside_ci

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

expect.set_options(timeout=30_000)


# Not for the whole session: Playwright's event loop would be in the way of async tests.
@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        skip_outside_ci("there is no chromium on PATH")
    if not (BUNDLE / "index.html").is_file():
        skip_outside_ci("the web app is not built (run `make web`)")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@pytest.fixture
def page(browser):
    """Fails its test on a console error, which a CSP violation is, or on an outside request."""
    with browser.new_context(locale="ko-KR") as context:
        page = context.new_page()
        page.errors, addresses = [], []
        page.on("console", lambda line: line.type == "error" and page.errors.append(line.text))
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        page.on("request", lambda request: addresses.append(request.url))
        page.on("websocket", lambda socket: addresses.append(socket.url))
        yield page
        assert page.errors == []
        assert {address.split("/")[2] for address in addresses} == {page.url.split("/")[2]}
