"""Finding figures in plain Korean and in statute Korean, to compare the two."""

import re
from fractions import Fraction

_LITERAL = re.compile(
    r"(?<![\d.,])(?<!제)(\d[\d,.]*) ?(년|개월|일|주(?!택)|기|회|세(?!대)|촌|배|명|점|㎡|분의 ?\d+)"
)
_MONEY_OR_RATE = re.compile(r"\d ?(?:%|퍼센트|[천만억]* ?원|억)")
_STATUTE_UNITS = {
    "개월": "개월|월",
    "주": "주",
    "회": "회|차례|번",
    "명": "명|인",
    "㎡": "㎡|제곱미터",
}
_NUMERAL = r"\d[\d,.]*(?:[십백천만억]+[\d,]*)*"


def literal_money_or_rates(text):
    return _MONEY_OR_RATE.findall(text)


def unsupported_figures(text, source):
    source = re.sub(r"[ ,]|\([一-龥]+\)", "", source)
    source = source.replace("배액", "2배").replace("한차례", "1회").replace("반액", "2분의1")
    missing = []
    for number, unit in _LITERAL.findall(text):
        spelled = _STATUTE_UNITS.get(unit, unit.replace(" ", ""))
        if not re.search(rf"(?<!\d){re.escape(number.replace(',', ''))}(?:{spelled})", source):
            missing.append(number + unit)
    return missing


def _read_numeral(text):
    total = group = Fraction(0)
    for digits, unit in re.findall(r"(\d+(?:\.\d+)?)?([십백천만억]?)", text.replace(",", "")):
        value = Fraction(digits) if digits else 0
        if unit in ("만", "억"):
            total, group = total + (group + value) * {"만": 10**4, "억": 10**8}[unit], 0
        elif unit:
            group += (value or 1) * {"십": 10, "백": 100, "천": 1000}[unit]
        else:
            group += value
    return total + group


def numbers_in(source):
    """Every number that a statute states; a share also counts as a percentage, and years as months."""
    source = re.sub(r"(?<=[억만천]) (?=\d)", "", source)
    numbers = {_read_numeral(numeral) for numeral in re.findall(_NUMERAL, source)}
    for whole, part in re.findall(rf"({_NUMERAL}) ?분의 ?({_NUMERAL})", source):
        numbers.add(100 * _read_numeral(part) / _read_numeral(whole))
    numbers.update(12 * Fraction(years) for years in re.findall(r"(\d+)년", source))
    numbers.update(10 * Fraction(tenths) for tenths in re.findall(r"(\d+)할", source))
    return numbers
