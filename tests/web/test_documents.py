import docx
from playwright.sync_api import expect

from tests.documents.extracts import extract_pdf, mortgage, owner
from tests.serving import DRAFT
from tests.web.screen import answers, ask, attach, button, check_access, forgive


def test_an_upload_gives_a_risk_report_that_prints_alone(page, empty_server):
    page.goto(empty_server.url)
    extract = extract_pdf([owner("1", "갑돌", "소유권보존")], [mortgage("1", 120_000_000)])
    attach(page, "등기부.pdf", extract)
    expect(page.get_by_role("list", name="올린 파일")).to_contain_text("등기부.pdf")
    report = ask(page, "전세 2억이고 시세는 3억인데 안전한가요?")
    expect(report.get_by_role("row").filter(has_text="근저당권")).to_contain_text("1억 2,000만 원")
    expect(report.locator(".waterfall")).to_contain_text("손실")
    check_access(page)

    page.evaluate("window.print = () => {}")
    button(page, "보고서로 인쇄").click()
    page.emulate_media(media="print")
    expect(report.get_by_text("복덕 상담 보고서")).to_be_visible()
    expect(report.locator(".fold:not([open])")).to_have_count(0)
    expect(page.locator(".composer")).to_be_hidden()
    assert page.locator(".thread").evaluate("part => part.scrollHeight <= part.clientHeight")
    assert page.locator(".app").bounding_box()["height"] >= report.bounding_box()["height"]


def test_a_dropped_file_is_sent_without_words_and_its_clause_quoted(page, empty_server):
    page.goto(empty_server.url)
    expect(button(page, "보내기")).to_be_disabled()
    clause = "임차인은 계약갱신요구권을 행사하지 않는다."
    page.evaluate(
        """text => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], "계약서.txt"));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        f"주택 임대차 계약서\n특약사항\n1. {clause}",
    )
    button(page, "보내기").click()
    finding = answers(page).get_by_role("listitem").filter(has_text="무효").first
    expect(finding.get_by_role("blockquote")).to_contain_text(clause)
    expect(finding).to_contain_text("이렇게 쓰세요")


def test_a_damaged_file_is_refused_by_name(page, empty_server):
    page.goto(empty_server.url)
    attach(page, "깨진.pdf", b"%PDF-1.4 cut")
    expect(page.get_by_role("alert")).to_contain_text("깨진.pdf")
    expect(button(page, "보내기")).to_be_disabled()
    forgive(page, 400)


def test_a_draft_is_modified_survives_a_reload_and_is_approved(page, empty_server):
    page.goto(empty_server.url)
    ask(page, DRAFT)
    button(page, "수정").click()
    for fold in answers(page).locator("form summary").all():
        fold.click()
    page.get_by_label("보증금", exact=True).fill("3억 2천")
    check_access(page)
    button(page, "고친 초안 보기").click()
    expect(answers(page)).to_have_count(2)
    expect(answers(page).last.get_by_role("row").filter(has_text="보증금")).to_have_count(1)

    page.reload()
    button(page, "승인").click()
    with page.expect_download() as download:
        answers(page).last.get_by_role("link", name=".docx").click()
    assert "320,000,000" in docx.Document(download.value.path()).element.xml
    expect(button(page, "승인")).to_have_count(0)


def test_a_rejected_draft_makes_nothing(page, empty_server):
    page.goto(empty_server.url)
    ask(page, DRAFT)
    button(page, "그만두기").click()
    expect(answers(page).last).to_contain_text("만들지 않았습니다")
    expect(button(page, "승인")).to_have_count(0)
    expect(answers(page).last.get_by_role("link")).to_have_count(0)
