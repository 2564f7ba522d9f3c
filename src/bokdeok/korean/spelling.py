"""Amounts, dates and particles as a Korean reader expects them."""

from datetime import date
from decimal import Decimal
from fractions import Fraction

_MYRIADS = ((10**12, "조"), (10**8, "억"), (10**4, "만"))
_DIGITS_ENDING_IN_A_CONSONANT = "013678"


def spell_won(amount: int) -> str:
    """165_000_000 becomes "1억 6,500만 원"."""
    parts = []
    for size, name in _MYRIADS:
        count, amount = divmod(amount, size)
        if count:
            parts.append(f"{count:,}{name}")
    parts.append(f"{amount:,}원" if amount or not parts else "원")
    return " ".join(parts)


def spell_number(value: Decimal) -> str:
    return f"{value.normalize():,f}"


def spell_date(day: date) -> str:
    return f"{day.year}년 {day.month}월 {day.day}일"


def with_particle(word: str, after_consonant: str, after_vowel: str) -> str:
    """Attach the form of a particle that fits: 제7조는, 제6조의3은."""
    last = word.rstrip(")」’'\"")[-1:]
    is_syllable = "가" <= last <= "힣"
    closed = (ord(last) - ord("가")) % 28 if is_syllable else last in _DIGITS_ENDING_IN_A_CONSONANT
    return word + (after_consonant if closed else after_vowel)


def won(amount: int) -> str:
    """An exact figure: "367,500,000원"."""
    return f"{amount:,}원"


def percent(share: Fraction, places: int = 3) -> str:
    """21/400 becomes "5.25%"."""
    return spell_number(round(Decimal(100 * share.numerator) / share.denominator, places)) + "%"


def spell_months(months: int) -> str:
    years, rest = divmod(months, 12)
    return " ".join([f"{years}년"] * bool(years) + [f"{rest}개월"] * bool(rest or not years))


def won_in_words(amount: int) -> str:
    """110_000_000 becomes "일억일천만". A leading one is spelled, so that none can be added."""
    words = ""
    for size, myriad in (*_MYRIADS, (1, "")):
        count, amount = divmod(amount, size)
        digits = zip(f"{count:04}", ("천", "백", "십", ""), strict=True)
        group = "".join("영일이삼사오육칠팔구"[int(d)] + unit for d, unit in digits if d != "0")
        words += group + myriad if group else ""
    return words or "영"
