import zipfile

from playwright.sync_api import expect

from tests.serving import PASSWORD
from tests.web.screen import ask, box, button, check_access, confirm, conversations, forgive, go_to


def sign_in(page, name, password=PASSWORD):
    page.get_by_label("아이디").fill(name)
    page.get_by_label("비밀번호").fill(password)
    button(page, "로그인").click()


def test_a_member_signs_in_asks_takes_a_token_and_leaves_with_everything(page, site):
    page.goto(site.member("member").url)
    sign_in(page, "member", "틀린 비밀번호")
    expect(page.get_by_role("alert")).to_be_visible()
    forgive(page, 401)
    check_access(page)
    sign_in(page, "member")
    ask(page)
    expect(page.get_by_role("link", name="관리", exact=True)).to_have_count(0)

    go_to(page, "계정")
    button(page, "토큰 만들기").click()
    page.get_by_label("토큰 이름").fill("노트북")
    confirm(page, "만들기")
    bearer = {"Authorization": f"Bearer {page.locator('.secret').inner_text()}"}
    program = site.visitor().http
    assert program.get("/api/v1/status", headers=bearer).status_code == 200
    check_access(page)
    button(page, "노트북 폐기").click()
    confirm(page, "폐기")
    expect(button(page, "노트북 폐기")).to_have_count(0)
    assert program.get("/api/v1/status", headers=bearer).status_code == 401

    with page.expect_download() as download:
        page.get_by_role("link", name="모두 내려받기").click()
    assert any(name.endswith(".md") for name in zipfile.ZipFile(download.value.path()).namelist())
    button(page, "모두 지우기").click()
    confirm(page, "지우기")
    expect(conversations(page)).to_have_count(0)
    button(page, "계정 없애기").click()
    page.get_by_label("지금 비밀번호").fill(PASSWORD)
    confirm(page, "없애기")
    expect(button(page, "로그인")).to_be_visible()


def test_an_admin_adds_a_user_and_opens_sign_up(page, site):
    page.goto(site.member("admin", "admin").url)
    sign_in(page, "admin")
    go_to(page, "관리")
    expect(page.get_by_text("보관 중인 대화")).to_be_visible()
    page.get_by_role("tab", name="사용자").click()
    button(page, "사용자 추가").click()
    page.get_by_label("아이디", exact=True).fill("added")
    page.get_by_label("비밀번호", exact=True).fill(PASSWORD)
    confirm(page, "추가")
    page.get_by_text("added").click()
    page.get_by_role("switch", name="사용 정지").click()
    expect(page.get_by_text("added · 정지됨")).to_be_visible()
    check_access(page)

    page.get_by_role("tab", name="설정").click()
    page.get_by_role("switch").click()
    expect(page.get_by_role("switch")).to_be_checked()
    check_access(page)
    go_to(page, "계정")
    button(page, "로그아웃").click()
    button(page, "처음이에요").click()
    page.get_by_label("아이디").fill("newcomer")
    page.get_by_label("비밀번호").fill(PASSWORD)
    button(page, "가입하기").click()
    page.get_by_role("link", name="새 대화").click()
    expect(box(page)).to_be_visible()
