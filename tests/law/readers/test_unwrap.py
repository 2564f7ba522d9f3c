import pytest

from bokdeok.law.readers.unwrap import PrintedLine, unwrap

KNOWN_WORDS = PrintedLine("제1조(목적) 텃밭의 경작자는 울타리를 세운다.", 34, 300)


def after_a_full_line(full, following, left=50):
    return unwrap([KNOWN_WORDS, PrintedLine(full, 50, 565), PrintedLine(following, left, 200)])[1:]


@pytest.mark.parametrize(
    ("full", "following", "joined"),
    [
        ("① 새 경작", "자는 온다.", "① 새 경작자는 온다."),
        ("① 경작자는", "울타리를 고친다.", "① 경작자는 울타리를 고친다."),
        ("나. 물을 주어야 한", "다. 다만, 비는 뺀다.", "나. 물을 주어야 한다. 다만, 비는 뺀다."),
        ("① 준다. <개정 2030.", "3. 10.>", "① 준다. <개정 2030. 3. 10.>"),
        ("① 제1조,", "제2조(기간)를 따른다.", "① 제1조, 제2조(기간)를 따른다."),
    ],
)
def test_a_wrapped_line_is_joined(full, following, joined):
    assert after_a_full_line(full, following) == [joined]


@pytest.mark.parametrize(
    ("following", "left"),
    [
        ("② 둘째", 50),
        ("2. 둘째", 50),
        ("다. 셋째", 60),
        ("[전문개정 2030. 3. 10.]", 50),
        ("제2조(기간)", 34),
    ],
)
def test_a_new_provision_after_a_full_line_is_not(following, left):
    assert after_a_full_line("나. 쇠비름", following, left) == ["나. 쇠비름", following]
