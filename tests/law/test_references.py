import pytest
from hypothesis import given
from hypothesis import strategies as st

from bokdeok.law.references import LawNames, case_numbers

NAMES = LawNames()
ACT, DECREE = "주택임대차보호법", "주택임대차보호법 시행령"


def named(text, last_law=None):
    return [(mention.law, mention.article) for mention in NAMES.mentions(text, last_law)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("주임법 6조의3", [(ACT, "제6조의3")]),
        ("주택 임대차 보호법 제 6 조의 3 알려줘", [(ACT, "제6조의3")]),
        ("그럼주임법6조의3은?", [(ACT, "제6조의3")]),
        ("주임법 §7", [(ACT, "제7조")]),
        ("「주택임대차보호법」 제7조 및 같은 법 시행령 제8조", [(ACT, "제7조"), (DECREE, "제8조")]),
        ("주임법 시행령 8조와 동법 7조", [(DECREE, "제8조"), (ACT, "제7조")]),
        (
            "민법 제623조 및 같은 법 시행규칙 제2조",
            [("민법", "제623조"), ("민법 시행규칙", "제2조")],
        ),
        (
            "주임법 제3조 제1항, 제3조의2, 민법 제481조",
            [(ACT, "제3조"), (ACT, "제3조의2"), ("민법", "제481조")],
        ),
        ("상임법 10조의4", [("상가건물 임대차보호법", "제10조의4")]),
        ("상증세법 53조", [("상속세 및 증여세법", "제53조")]),
        ("상증법 시행령 35조", [("상속세 및 증여세법 시행령", "제35조")]),
        ("도정법 70조", [("도시 및 주거환경정비법", "제70조")]),
        ("채무자회생법 415조", [("채무자 회생 및 파산에 관한 법률", "제415조")]),
        ("형법 347조", [("형법", "제347조")]),
        ("군형법 제3조", [("군형법", "제3조")]),
        ("주임법 7조의 5% 상한", [(ACT, "제7조")]),
        ("주임법 3조의 1항", [(ACT, "제3조")]),
        ("난민법 제3조", [("난민법", "제3조")]),
        ("「소음·진동관리법」 제21조의2", [("소음·진동관리법", "제21조의2")]),
        ("제7조 보여줘", [(None, "제7조")]),
        ("계약서 제5조에 그렇게 적혀 있어요", []),
        ("민법상 3조 원짜리 건물", []),
        ("임대차법 2조건", []),
    ],
)
def test_mentions(text, expected):
    assert named(text) == expected


def test_the_same_law_may_come_from_an_earlier_turn():
    assert named("같은 법 시행령 제8조", last_law=ACT) == [(DECREE, "제8조")]
    assert named("같은 법 시행령 제8조") == [(None, "제8조")]


@pytest.mark.parametrize("text", ["주임법 제7조(증감) 제2항", "주임법 7조(증감)②"])
def test_paragraph_and_title_are_kept(text):
    [mention] = NAMES.mentions(text)
    assert (mention.paragraph, mention.title) == (2, "증감")


def test_case_numbers():
    assert case_numbers("대법원 93다30532, 2021 다 266631 판결과 2024나1234") == [
        "93다30532",
        "2021다266631",
        "2024나1234",
    ]


@given(st.text(alphabet="제조의항 같은법시행령민「」()0123456789§①-"))
def test_any_text_gives_well_formed_labels(text):
    assert all(article.startswith("제") and "조" in article for _, article in named(text))
