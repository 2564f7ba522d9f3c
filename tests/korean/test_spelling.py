import unicodedata
from fractions import Fraction

import pytest

from bokdeok.korean.morphemes import content_words, normalise, with_pairs
from bokdeok.korean.spelling import percent, spell_won, with_particle


@pytest.mark.parametrize(
    ("amount", "spelled"),
    [(0, "0원"), (600, "600원"), (165_000_000, "1억 6,500만 원"), (100_000_001, "1억 1원")],
)
def test_won(amount, spelled):
    assert spell_won(amount) == spelled


def test_percent_drops_needless_zeros():
    assert [percent(Fraction(21, 400)), percent(Fraction(1, 10))] == ["5.25%", "10%"]


def test_particles_follow_the_sound_of_digits_too():
    words = ("제7조", "제6조의3", "제3조의2", "‘3억’")
    assert [with_particle(word, "은", "는")[-1] for word in words] == ["는", "은", "는", "은"]


def test_slang_and_decomposed_hangul_get_one_spelling():
    assert normalise(unicodedata.normalize("NFD", "집쥔이  묵갱")) == "집주인이 묵시적 갱신"


def test_a_legal_term_matches_however_it_is_spaced():
    assert all(
        "확정일자" in with_pairs(content_words(text)) for text in ("확정일자를", "확정 일자를")
    )
