"""Sums and dates that do not add up, and boxes that were ticked or left blank."""

import re
from collections.abc import Iterator
from datetime import timedelta

from bokdeok.core.answer import Finding
from bokdeok.core.months import add_months
from bokdeok.documents.review.terms import Terms
from bokdeok.korean.spelling import spell_date, spell_months, won
from bokdeok.rules.rulebook import Rulebook

_PAYMENTS = {"down_payment": "계약금", "middle_payment": "중도금", "balance": "잔금"}
_TICK = "[■☑✔✓▣]"
# Contracts end on the anniversary or on the day before it.
_SLACK = timedelta(days=1)


def inconsistencies(text: str, terms: Terms, rules: Rulebook) -> Iterator[Finding]:
    yield from _sums(terms)
    yield from _dates(terms)
    yield from _term(terms, rules)
    yield from _boxes(text)


def _risk(code: str, message: str, quote: str | None, basis: str | None = None) -> Finding:
    return Finding(code=code, severity="risky", message=message, quote=quote, basis=basis)


def _sums(terms: Terms) -> Iterator[Finding]:
    for each in (each for sums in terms.sums.values() for each in sums):
        if each.in_digits not in (None, each.won):
            message = (
                f"한글로 적은 금액({won(each.won)})과 숫자로 적은 금액({won(each.in_digits or 0)})이 다릅니다. "
                "서명하기 전에 하나로 맞추세요."
            )
            yield _risk("amount_mismatch", message, each.quote)
    name, total = (
        ("매매대금", terms.first("price")) if terms.is_sale else ("보증금", terms.first("deposit"))
    )
    balance = terms.first("balance")
    if not total or not balance:
        return
    paid = [
        (label, each.won) for key, label in _PAYMENTS.items() for each in terms.sums.get(key, [])
    ]
    gap = total.won - sum(amount for _, amount in paid)
    # A buyer may take over a loan or a sitting tenant's deposit in place of paying.
    loan, deposit = (named.won if (named := terms.first(key)) else 0 for key in ("loan", "deposit"))
    taken_over = (loan, deposit, loan + deposit) if terms.is_sale else ()
    if gap and gap not in taken_over and not (terms.is_renewal and gap > 0):
        parts = " + ".join(f"{label} {won(amount)}" for label, amount in paid)
        message = (
            f"나누어 내는 돈의 합({parts} = {won(total.won - gap)})이 {name} {won(total.won)}보다 "
            f"{won(abs(gap))} {'적습니다' if gap > 0 else '많습니다'}. 서명하기 전에 금액을 바로잡으세요."
        )
        yield _risk("sum_mismatch", message, balance.quote)


def _dates(terms: Terms) -> Iterator[Finding]:
    for day in terms.impossible_dates:
        yield _risk("date_mismatch", "달력에 없는 날짜입니다. 바로잡으세요.", day)
    balance, middle = terms.first("balance"), terms.first("middle_payment")
    if not balance or not balance.due:
        return
    due = f"잔금일({spell_date(balance.due)})"
    if terms.signed and balance.due < terms.signed and not terms.is_renewal:
        message = f"{due}이 계약일({spell_date(terms.signed)})보다 앞섭니다. 날짜를 확인하세요."
        yield _risk("date_mismatch", message, balance.quote)
    if middle and middle.due and middle.due > balance.due:
        message = f"중도금 날짜({spell_date(middle.due)})가 {due}보다 늦습니다. 날짜를 확인하세요."
        yield _risk("date_mismatch", message, middle.quote)
    if terms.start and balance.due < terms.start and not terms.is_renewal:
        message = (
            f"{due}이 집을 넘겨받는 날({spell_date(terms.start)})보다 앞섭니다. "
            "그사이에는 보증금을 다 내고도 대항력이 없으니 두 날짜를 맞추세요."
        )
        yield _risk("paid_before_handover", message, balance.quote, "주택임대차보호법 제3조")


def _term(terms: Terms, rules: Rulebook) -> Iterator[Finding]:
    start, end, months = terms.start, terms.end, terms.stated_months
    if not start or not end or terms.is_sale:
        return
    period = f"{spell_date(start)}부터 {spell_date(end)}까지"
    if end <= start:
        yield _risk(
            "date_mismatch",
            f"임대차기간({period})의 끝이 시작보다 늦지 않습니다.",
            terms.term_quote,
        )
        return
    if months and abs(add_months(start, months) - end) > 3 * _SLACK:
        message = f"날짜로 적은 기간({period})이 함께 적은 {months}개월과 맞지 않습니다."
        yield _risk("date_mismatch", message, terms.term_quote)
    least = rules.whole("lease.minimum_term")
    if end + _SLACK < add_months(start, least):
        yield Finding(
            code="term_under_two_years",
            severity="info",
            message=(
                f"임대차기간({period})이 {spell_months(least)}보다 짧습니다. "
                f"임차인은 적힌 기간과 {spell_months(least)} 가운데 원하는 쪽을 주장할 수 있습니다."
            ),
            quote=terms.term_quote,
            basis="주택임대차보호법 제4조",
        )


def _boxes(text: str) -> Iterator[Finding]:
    if box := re.search(rf"{_TICK} ?있음(?= ?\(중개대상물)", text):
        message = "임대인에게 미납 세금이 있다고 표시되어 있습니다. 보증금보다 먼저 배당될 수 있으니 금액을 확인하고 잔금 전에 내게 하세요."
        yield _risk("declared_tax_arrears", message, box[0], "주택임대차보호법 제3조의7")
    if box := re.search(rf"{_TICK} ?해당 ?있음(?= ?\(중개대상물)", text):
        message = "먼저 확정일자를 받은 임차인이 있다고 표시되어 있습니다. 확정일자 부여현황으로 그 보증금의 합계를 확인하세요."
        yield _risk("declared_seniors", message, box[0], "주택임대차보호법 제3조의7")
    if box := re.search(rf"재건축에 관한 구체적 계획[^\n]{{0,20}}{_TICK} ?있음", text):
        message = (
            "철거나 재건축 계획이 있다고 표시되어 있습니다. "
            "공사 시기와 기간을 구체적으로 알렸다면 임대인은 그 계획에 따라 갱신을 거절할 수 있습니다."
        )
        yield _risk("declared_demolition", message, box[0], "주택임대차보호법 제6조의3")
    if blank := re.search(r"지방세가[\s_]{1,40}원을\s초과", text):
        yield Finding(
            code="blank_tax_threshold",
            severity="info",
            message="체납 세금이 얼마를 넘으면 해제할 수 있는지 금액이 비어 있습니다. 0원이나 감수할 수 있는 금액을 적으세요.",
            quote=blank[0],
        )
