import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bokdeok import Settings
from bokdeok.documents.reading import read_document
from bokdeok.documents.review import Judgement, review_clauses, review_contract
from bokdeok.documents.review.kinds import finding_of, kinds
from bokdeok.documents.review.likeness import examples
from bokdeok.documents.review.signs import signs
from bokdeok.rules.rulebook import Rulebook

DAY = date(2026, 12, 25)
WAIVER = "세입자는 2년 뒤 연장을 요청하지 않기로 한다."
STRANGE = "장독대는 북쪽 담장 아래에 놓는다."


def test_every_kind_has_signs_and_a_replacement_that_is_itself_harmless():
    assert signs().keys() - {"usual", "protective"} == kinds().keys()
    replacements = (finding_of(kind, "", Rulebook(DAY)).replacement for kind in kinds())
    assert [(r, a[0].code) for r in replacements if (a := review_clauses(r, DAY).alarms)] == []


def test_no_usual_example_raises_an_alarm():
    assert [t for t, kind in examples() if kind == "usual" and review_clauses(t, DAY).alarms] == []


def test_no_harmful_example_passes_as_usual():
    assert [
        t for t, kind in examples() if kind != "usual" and review_clauses(t, DAY).usual == [t]
    ] == []


@pytest.mark.parametrize(
    ("harmful", "kind", "harmless"),
    [
        ("월세는 매년 7% 인상한다.", "rent_increase", "월세는 매년 3% 인상할 수 있다."),
        (
            "월세를 1회 연체하면 해지한다.",
            "arrears_termination",
            "월세를 2회 연체하면 해지할 수 있다.",
        ),
        (
            "임차인은 전입신고를 하지 않는다.",
            "no_move_in_report",
            "임대인은 전입신고를 막지 않는다.",
        ),
        (
            "보증금은 새 임차인이 오면 반환한다.",
            "deposit_after_next_tenant",
            "새 임차인과 관계없이 보증금을 반환한다.",
        ),
        ("모든 수리는 임차인이 부담한다.", "all_repairs", "모든 수리는 임대인이 부담한다."),
    ],
)
def test_a_number_a_party_or_a_denial_decides(harmful, kind, harmless):
    [finding] = review_clauses(harmful, DAY).findings
    assert (finding.code, finding.quote) == (kind, harmful)
    assert finding.basis
    assert not review_clauses(harmless, DAY).findings


@given(
    st.lists(st.sampled_from([t for t, _ in examples()]) | st.text(max_size=30), max_size=6),
    st.sampled_from(["\n", " ", "\t", "\n1. "]),
)
def test_any_text_is_reviewed_and_every_quote_is_verbatim(pieces, joint):
    text = joint.join(pieces)
    for review in (review_clauses(text, DAY), review_contract(text, DAY)):
        assert all(f.quote in text for f in review.findings if f.quote)
        assert all(clause in text for clause in review.unjudged)


def test_a_pick_counts_only_with_our_kind_and_the_clause_s_own_words():
    assert review_clauses(STRANGE, DAY).unjudged == [STRANGE]
    picks = [
        Judgement(kind="access", quote="북쪽 담장 아래"),
        Judgement(kind="penalty", quote="지어낸 인용문"),
        Judgement(kind="made_up", quote="북쪽 담장 아래"),
    ]
    assert [f.code for f in review_clauses(STRANGE, DAY, judged=picks).findings] == ["access"]


def test_a_model_is_asked_only_about_what_the_rules_left(model, modelled):
    model.script["judge_clauses"] = {"picks": [{"kind": "access", "quote": "북쪽 담장 아래"}]}
    answer = modelled.ask(f"이 특약 검토해 주세요.\n{WAIVER}\n{STRANGE}")
    assert [finding.code for finding in answer.findings] == ["renewal_waiver", "access"]
    assert WAIVER not in model.requests[0].material


def test_a_pasted_clause_is_found_however_it_is_asked_about(empty):
    for frame in (
        "{}",
        "{} 불리한 건가요?",
        "특약: {}",
        "계약서에 '{}'라는데 괜찮나요?",
        "{} 사인해도 돼요?",
    ):
        answer = empty.ask(frame.format(WAIVER))
        assert [finding.code for finding in answer.findings] == ["renewal_waiver"], frame


def test_the_blank_forms_raise_no_alarm(shared_data):
    forms = [path for path in (shared_data / "documents" / "forms").iterdir() if path.is_file()]
    assert {path.suffix for path in forms} == {".pdf", ".docx", ".hwp", ".hwpx"}
    for path in forms:
        review = review_contract(read_document(path.read_bytes(), Settings()).text, DAY)
        assert review.usual
        assert not review.alarms, path.name


def test_filled_contracts_are_set_against_their_extracts(shared_data, empty):
    folder = shared_data / "documents"
    for truth in json.loads((folder / "forms" / "filled" / "truth.json").read_text()).values():
        harmful = {term["text"] for term in truth["added_terms"] if term["label"] != "fine"}
        for name in truth["files"]:
            files = [folder / "forms" / "filled" / name, folder / "registry" / truth["registry"]]
            answer = empty.ask("시세는 5억이에요. 봐 주세요", files=files, as_of=DAY)
            codes = {finding.code for finding in answer.findings}
            assert harmful <= {finding.quote for finding in answer.findings}
            assert ("sum_mismatch" in codes) == ("owner_mismatch" in codes) == bool(harmful), codes
            assert {given.name: given.value for given in answer.inputs}["deposit"] == truth[
                "deposit"
            ]
