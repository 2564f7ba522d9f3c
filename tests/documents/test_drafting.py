import io
from datetime import date

import docx
import pdfplumber
import pytest

from bokdeok.core.errors import NotFoundError
from bokdeok.documents import drafting
from bokdeok.documents.drafting.forms import all_terms, forms
from bokdeok.documents.drafting.starting import filled_in, missing

DAY = date(2026, 12, 25)
ASKED = "서울 마포구 월드컵로 12 301호, 보증금 3억 2천, 계약금 3천만 원, 2027년 3월 2일 입주로 전세 계약서 써 줘"


def values(answer):
    return {field.name: field.value for field in answer.draft.fields}


def texts(assistant, approval_id):
    word = docx.Document(io.BytesIO(assistant.document(approval_id, "docx")))
    cells = (cell.text for table in word.tables for row in table.rows for cell in row.cells)
    with pdfplumber.open(io.BytesIO(assistant.document(approval_id, "pdf"))) as pdf:
        printed = "".join(page.extract_text() for page in pdf.pages)
    return [
        text.replace(" ", "").replace("\n", "")
        for text in ("".join([*(p.text for p in word.paragraphs), *cells]), printed)
    ]


@pytest.mark.parametrize("kind", forms())
def test_each_form_understands_its_own_example_and_renders(kind):
    start = filled_in(drafting.Draft(kind=kind, written=DAY), forms()[kind].example, {}, None, DAY)
    assert (missing(start.draft), start.problems, start.draft.unread) == ([], [], [])
    assert drafting.render(start.draft, "pdf").startswith(b"%PDF")
    assert drafting.render(start.draft, "docx").startswith(b"PK")


@pytest.mark.parametrize("kind", ["jeonse", "wolse", "renewal", "sale"])
def test_our_contracts_pass_our_review_with_every_term(kind):
    terms = [code for code, term in all_terms().items() if kind in term.kinds]
    found = drafting.findings(drafting.Draft(kind=kind, written=DAY, terms=terms))
    assert [finding for finding in found if finding.severity != "info"] == []


def test_essentials_are_asked_for_once(empty):
    asking = empty.ask("보증금 2억 전세 계약서 써 줘", as_of=DAY)
    assert asking.type == "clarification"
    draft = empty.ask("2027년 3월 2일 입주예요", session_id=asking.session_id, as_of=DAY)
    assert (values(draft)["deposit"], values(draft)["address"]) == (200_000_000, None)
    assert "____" in draft.draft.text


def test_a_change_is_typed_recomputed_shown_and_asked_about_again(empty):
    first = empty.ask(ASKED, as_of=DAY)
    assert values(first)["balance_payment"] == 290_000_000
    second = empty.decide(first.approval_id, "modify", "보증금을 3억으로 낮춰 줘")
    assert values(second)["balance_payment"] == 270_000_000
    assert {"보증금", "잔금"} == {change.label for change in second.draft.changes}
    third = empty.decide(second.approval_id, "modify", fields={"lease_start": "2027-04-01"})
    assert values(third)["lease_end"] == "2029-03-31"
    with pytest.raises(NotFoundError):
        empty.decide(first.approval_id, "approve")


def test_approving_gives_both_files_once_and_text_stays_text(empty):
    name = "<b>김&{{x}}</b>"
    draft = empty.decide(
        empty.ask(ASKED, as_of=DAY).approval_id, "modify", fields={"tenant_name": name}
    )
    assert empty.decide(draft.approval_id, "approve").type == "document"
    for text in texts(empty, draft.approval_id):
        assert all(part in text for part in (name, "삼억이천만원", "320,000,000"))
    with pytest.raises(NotFoundError):
        empty.decide(draft.approval_id, "approve")


def test_rejecting_makes_nothing(empty):
    draft = empty.ask(ASKED, as_of=DAY)
    assert empty.ask("취소", session_id=draft.session_id).downloads == []
    with pytest.raises(NotFoundError):
        empty.document(draft.approval_id, "pdf")


def test_another_user_cannot_decide(empty):
    draft = empty.ask(ASKED, as_of=DAY)
    with pytest.raises(NotFoundError):
        empty.as_user("another").decide(draft.approval_id, "approve")


def test_terms_follow_the_risks_and_a_statement_of_facts_is_no_clause(empty):
    answer = empty.ask(f"근저당 1억 있음. {ASKED}", as_of=DAY)
    assert "말소" in answer.draft.text
    assert "말소" not in empty.ask(ASKED, as_of=DAY).draft.text


@pytest.mark.parametrize(
    ("worded", "is_used"),
    [
        ("임대인은 임차인이 옥상에 텃밭을 가꾸는 것을 허락한다.", True),
        ("임차인은 옥상 텃밭 사용료로 월 30만 원을 낸다.", False),
    ],
)
def test_a_model_words_a_term_but_adds_no_figure(model, modelled, worded, is_used):
    model.script["word_term"] = {"term": worded}
    draft = modelled.ask(ASKED, as_of=DAY)
    revised = modelled.decide(draft.approval_id, "modify", "옥상 텃밭을 쓸 수 있다는 특약 넣어 줘")
    assert revised.type == "draft"
    assert (worded in revised.draft.text) == is_used
