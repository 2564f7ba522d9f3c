"""Articles and cases asked for by name."""

import pytest

ACT = "주택임대차보호법"


def cited(answer):
    return [f"{citation.law} {citation.article}" for citation in answer.citations]


def test_an_article_is_quoted_by_its_short_name(assistant):
    answer = assistant.ask("주임법 6조의3 알려줘")
    assert cited(answer) == [f"{ACT} 제6조의3"]
    assert "그 요구는 한 번만 된다" in answer.answer
    assert answer.structured_data.metadata.confidence >= 0.8


def test_a_delegation_is_followed_and_the_leading_decision_shown(assistant):
    answer = assistant.ask("주택임대차보호법 제12조")
    assert cited(answer) == [f"{ACT} 제12조", f"{ACT} 시행령 제9조"]
    assert "세 개까지" in answer.answer
    assert [case.case_number for case in answer.precedents] == ["2010다1111"]


def test_the_same_law_continues_from_the_last_answer(assistant):
    first = assistant.ask("주임법 3조")
    assert cited(assistant.ask("같은 법 시행령 제8조", session_id=first.session_id)) == [
        f"{ACT} 시행령 제8조"
    ]
    assert assistant.ask("같은 법 시행령 제8조").type == "clarification"


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("주택임대차보호법 제999조", "제999조는 존재하지 않는 조문"),
        (
            "임차인은 주택임대차보호법 제999조에 따라 보증금을 돌려받을 수 있나요?",
            "제999조는 존재하지 않는 조문",
        ),
        ("주임법 제5조", "삭제된 조문"),
        ("주임법 제7조(대항력)", "제목은 ‘차임 등의 증감청구권’"),
        ("주임법 제7조 제9항", "제9항이 없습니다"),
        ("근로기준법 제50조", "확인하지 못했습니다"),
        ("대법원 2099다1234 판결", "확인하지 못했습니다"),
    ],
)
def test_a_wrong_or_unchecked_reference_is_named_first(assistant, question, said):
    answer = assistant.ask(question)
    assert said in answer.answer.split("\n")[0]
    assert answer.structured_data.metadata.confidence < 0.8
    assert all(
        citation.text for citation in answer.citations if citation.article in ("제999조", "제50조")
    )


def test_a_joined_case_is_found_by_its_first_number_only(assistant):
    assert "굴뚝" in assistant.ask("2011다2222").answer
    assert "굴뚝" not in assistant.ask("2011다222").answer


def test_with_nothing_loaded_no_article_is_called_nonexistent(empty):
    answer = empty.ask("주임법 6조의3")
    assert "존재하지" not in answer.answer and "bokdeok sync laws" in answer.answer
