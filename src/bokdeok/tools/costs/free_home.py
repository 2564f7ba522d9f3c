"""What the calculators of gifts and inheritances both write: the deadline, and 취득세 on a home."""

from datetime import date
from decimal import Decimal
from fractions import Fraction

from bokdeok.korean.spelling import percent, spell_date, won
from bokdeok.rules.costs.acquisition_tax import AcquisitionTax
from bokdeok.rules.costs.family_taxes import filing_deadline
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.worksheet import Worksheet


def write_deadline(
    tax: str, event: str, day: date | None, period: str, rules: Rulebook, sheet: Worksheet
) -> None:
    if day is None:
        sheet.note(f"{tax}는 {event} 달의 말일부터 {rules.spelled(period)} 안에 신고하고 냅니다.")
        return
    due = filing_deadline(day, rules.whole(period))
    sheet.figure("due_on", f"{tax} 신고·납부 기한", due)
    if due >= sheet.rules.day:
        sheet.conclude(f"{tax} 신고·납부 기한은 {spell_date(due)}입니다.")
    else:
        sheet.conclude(
            f"{tax} 신고 기한은 {spell_date(due)}이었습니다. 낼 세금이 있는데 신고하지 않았다면 "
            "신고세액공제를 받지 못하고 가산세가 붙어 더 냅니다."
        )


def is_large(area: Decimal | None, rules: Rulebook, sheet: Worksheet) -> bool:
    area = sheet.given("area", area)
    return area is not None and Fraction(area) > rules.number("acquisition_tax.rural_free_area")


def write_home_tax(base_name: str, base: int, tax: AcquisitionTax, sheet: Worksheet) -> None:
    sheet.figure("acquisition_tax", "취득세", tax.main)
    sheet.figure("education_tax", "지방교육세", tax.education)
    sheet.figure("rural_tax", "농어촌특별세", tax.rural)
    sheet.figure("total", "취득세·지방교육세·농어촌특별세 합계", tax.total)
    sheet.conclude(
        f"취득세는 {base_name} {won(base)}의 {percent(tax.rate)}인 {won(tax.main)}이고, "
        f"지방교육세 등을 더하면 {won(tax.total)}입니다."
    )
    sheet.show(
        f"취득세 {won(tax.main)} + 지방교육세 {won(tax.education)} + "
        f"농어촌특별세 {won(tax.rural)} = {won(tax.total)}"
    )


def say_size_assumed(rules: Rulebook, sheet: Worksheet) -> None:
    limit = rules.spelled("acquisition_tax.rural_free_area")
    sheet.conclude(f"전용 {limit} 이하로 보았고, 넘으면 농어촌특별세가 더 붙을 수 있습니다.")


def subtraction(start: str, parts: dict[str, int]) -> str:
    """The parts that are zero are left out."""
    return " − ".join([start, *(f"{name} {won(part)}" for name, part in parts.items() if part)])
