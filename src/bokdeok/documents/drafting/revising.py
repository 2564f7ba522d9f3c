"""Changing a draft. Values stay typed, and a change that cannot be right is refused whole."""

from collections.abc import Iterator, Mapping
from datetime import date

from bokdeok.core.case import Value
from bokdeok.core.errors import InvalidInputError
from bokdeok.documents.drafting.computing import PAID_BEFORE_BALANCE, completed, total_name
from bokdeok.documents.drafting.draft import Draft
from bokdeok.documents.drafting.fields import all_fields, checked_text, checked_value
from bokdeok.documents.drafting.forms import all_terms, field_names, form_of
from bokdeok.documents.drafting.limits import why_no_form
from bokdeok.documents.drafting.presenting import NEW_TERM, shown_fields
from bokdeok.documents.drafting.term_requests import TermRequests
from bokdeok.documents.drafting.vague_days import question_for_day
from bokdeok.documents.drafting.wishes import read_wishes
from bokdeok.korean.spelling import spell_date, with_particle, won
from bokdeok.rules.lease.periods import DAY, last_day_of_term, nearest_months

_MOST_OWN_TERMS = 20
_NEW_LEASES = ("jeonse", "wolse")
_IN_ORDER = (
    ("lease_start", "lease_end"),
    ("renewal_start", "renewal_end"),
    ("contract_date", "interim_date"),
    ("contract_date", "balance_date"),
    ("interim_date", "balance_date"),
    ("written_date", "due_date"),
)
_NO_GROUND_FOR_A_SHOP = (
    "상가는 임대인이나 가족이 직접 쓴다거나 임차인이 이미 갱신한 적이 있다는 이유로 갱신을 거절할 수 없습니다. "
    "3기분 연체, 무단 전대, 전체 기간 10년처럼 상가건물 임대차보호법 제10조가 정한 사유가 있어야 합니다."
)
_HOW_TO_REVISE = "‘보증금 3억 2천으로’, ‘임차인 이름은 홍길동’처럼 항목과 값을 함께 적어 주세요."
HOW_TO_WORD_A_TERM = "넣을 문장을 ‘특약: 임대인은 …한다.’처럼 적어 주시면 그대로 넣고 검토합니다."


def revise(
    draft: Draft, feedback: str | None, fields: Mapping[str, Value | None], today: date
) -> Draft:
    """Raises InvalidInputError if nothing was understood, or if a value cannot be right."""
    wishes = read_wishes(feedback or "", draft, today, is_revision=True)
    if wishes.problems:
        raise InvalidInputError(" ".join(wishes.problems))
    for name, part in wishes.vague_days.items():
        if name in field_names(draft):
            raise InvalidInputError(question_for_day(form_of(draft).label(name), part))
    revised = with_fields(draft, fields)
    revised = with_values(with_terms(revised, wishes.terms), wishes.values)
    if (revised.kind, completed(revised), revised.terms, revised.own_terms) == (
        draft.kind,
        completed(draft),
        draft.terms,
        draft.own_terms,
    ):
        if wishes.terms.unknown:
            raise InvalidInputError(f"그 특약은 준비된 문구가 없습니다. {HOW_TO_WORD_A_TERM}")
        if wishes.values or wishes.terms.spans or fields:
            raise InvalidInputError("초안이 이미 그렇게 되어 있어 바뀐 것이 없습니다.")
        raise InvalidInputError(f"무엇을 바꿀지 알아보지 못했습니다. {_HOW_TO_REVISE}")
    check_consistent(revised)
    unread = [*wishes.unread, *wishes.terms.unknown]
    return revised.model_copy(update={"guesses": wishes.guesses, "unread": unread})


def add_term(draft: Draft, text: str) -> Draft:
    """Adds a 특약 as it is worded. `findings` reviews it like any other."""
    if form_of(draft).family != "contract":
        raise InvalidInputError("특약은 계약서에만 넣을 수 있습니다.")
    terms = list(dict.fromkeys([*draft.own_terms, checked_text(text, "특약", is_long=True)]))
    if len(terms) > _MOST_OWN_TERMS:
        raise InvalidInputError(f"직접 쓰는 특약은 {_MOST_OWN_TERMS}개까지 넣을 수 있습니다.")
    unread = [words for words in draft.unread if "특약" not in words and "조항" not in words]
    return draft.model_copy(update={"own_terms": terms, "unread": unread})


def with_terms(draft: Draft, requests: TermRequests) -> Draft:
    listed = [*draft.terms, *draft.own_terms]
    gone = {*requests.dropped, *(listed if requests.drops_all else ())}
    for number in requests.dropped_numbers:
        if not 1 <= number <= len(listed):
            raise InvalidInputError(f"{number}번 특약은 없습니다. 특약은 {len(listed)}개입니다.")
        gone.add(listed[number - 1])
    gone.update(*(all_terms()[code].replaces for code in requests.added))
    draft = draft.model_copy(
        update={
            "terms": [
                code for code in dict.fromkeys([*draft.terms, *requests.added]) if code not in gone
            ],
            "own_terms": [text for text in draft.own_terms if text not in gone],
        }
    )
    for text in requests.written:
        draft = add_term(draft, text)
    return draft


def with_values(draft: Draft, changes: Mapping[str, Value | None]) -> Draft:
    """Names that are no field of this draft are passed over."""
    names, before = field_names(draft), completed(draft)
    stated = {
        name: None if value is None else checked_value(name, value)
        for name, value in changes.items()
        if name in names and (name == "balance_payment" or not all_fields()[name].computed)
    }
    balance = stated.pop("balance_payment", None)
    replaced = {other for name in stated for other in all_fields()[name].replaces}
    values = {name: value for name, value in draft.values.items() if name not in replaced}
    if draft.kind in _NEW_LEASES:
        if "lease_term" in stated:
            values.pop("lease_end", None)
        if "lease_end" in stated and "lease_term" not in stated:
            values.pop("lease_term", None)
        # The balance is paid on moving in, so while the two are one day they move together.
        days = {"lease_start", "balance_date"}
        if days & stated.keys() and before.get("lease_start") == before.get("balance_date"):
            values = {name: value for name, value in values.items() if name not in days}
    if draft.kind == "renewal" and "lease_end" in stated:
        values.pop("renewal_start", None)
    if stated.get("interim_payment", 1) in (0, None):
        values.pop("interim_date", None)
    values = {name: value for name, value in (values | stated).items() if value is not None}
    vague = {name: part for name, part in draft.vague_days.items() if name not in values}
    draft = draft.model_copy(update={"values": values, "vague_days": vague})
    if draft.kind in _NEW_LEASES:
        draft = _with_its_term(_as_its_deal(draft, changes))
    return draft if balance is None else _with_balance(draft, int(balance))


def check_consistent(draft: Draft) -> None:
    if reason := why_no_form(draft):
        raise InvalidInputError(reason)
    if problems := [problem for _, problem in contradictions(draft)]:
        raise InvalidInputError(" ".join(problems))


def contradictions(draft: Draft) -> Iterator[tuple[str, str]]:
    """Each with the field that is the likelier to be wrong."""
    form, values, total = form_of(draft), completed(draft), total_name(draft)
    paid = [name for name in PAID_BEFORE_BALANCE if values.get(name)]
    if total in values and sum(map(values.number, paid)) > values.number(total):
        parts = " + ".join(f"{form.label(name)} {won(values.number(name))}" for name in paid)
        yield paid[-1], f"{parts}이 {form.label(total)} {won(values.number(total))}보다 많습니다."
    if "deposit" in values and not 0 <= values.number("unpaid_deposit") <= values.number("deposit"):
        name = "unpaid_deposit" if "unpaid_deposit" in draft.values else "repaid_on_time"
        yield name, f"{with_particle(form.label(name), '이', '가')} 보증금보다 많습니다."
    if "mortgage_amount" in values and values.number("mortgage_left") > values.number(
        "mortgage_amount"
    ):
        yield "mortgage_left", "감액 후 채권최고액이 지금의 채권최고액보다 많습니다."
    ground, is_a_shop = values.get("refusal_ground"), draft.property_kind == "shop"
    if is_a_shop and ground in ("move_in", "family_move_in", "spent"):
        yield "refusal_ground", _NO_GROUND_FOR_A_SHOP
    if ground == "ten_years" and not is_a_shop:
        yield "refusal_ground", "전체 기간 10년은 상가에만 있는 거절 사유입니다."
    for first, second in _IN_ORDER:
        earlier, later = values.day(first), values.day(second)
        if earlier and later and later < earlier:
            yield (
                second if second in draft.values else first,
                f"{form.label(second)}({spell_date(later)})이 {form.label(first)}({spell_date(earlier)})보다 앞섭니다.",
            )


def with_fields(draft: Draft, fields: Mapping[str, Value | None]) -> Draft:
    shown = {field.name: field for field in shown_fields(draft)}
    changes: dict[str, Value | None] = {}
    requests = TermRequests()
    for name, given in fields.items():
        value = None if given == "" else given
        if name not in shown:
            raise InvalidInputError(f"이 문서에 없는 항목입니다: {ascii(name)[:50]}")
        # A form may send back every field, and what was computed must not become fixed.
        if value == shown[name].value:
            continue
        if name in all_fields():
            if shown[name].is_computed and name != "balance_payment":
                label = with_particle(shown[name].label, "은", "는")
                raise InvalidInputError(f"{label} 다른 항목에서 계산하므로 직접 바꿀 수 없습니다.")
            changes[name] = value
            continue
        if name != NEW_TERM:
            is_ours = name.startswith("term_")
            requests.dropped.append(
                name.removeprefix("term_") if is_ours else str(shown[name].value)
            )
        requests.written += [] if value is None else [str(value)]
    return with_terms(with_values(draft, changes), requests)


def _as_its_deal(draft: Draft, changes: Mapping[str, Value | None]) -> Draft:
    """A jeonse with a rent is a wolse, and the other way round."""
    if changes.get("rent") == 0 or (changes.get("deal") == "jeonse" and not changes.get("rent")):
        values = {name: value for name, value in draft.values.items() if name != "rent"}
        return draft.model_copy(update={"kind": "jeonse", "values": values})
    is_monthly = draft.values.get("rent") or changes.get("deal") == "wolse"
    return draft.model_copy(update={"kind": "wolse"}) if is_monthly else draft


def _with_its_term(draft: Draft) -> Draft:
    """An end that is whole months from the start is kept as a length, so that it follows the start."""
    values = completed(draft)
    start, end = values.day("lease_start"), values.day("lease_end")
    if "lease_end" not in draft.values or not start or not end or end <= start:
        return draft
    months = nearest_months(start, end + DAY)
    kept = {name: value for name, value in draft.values.items() if name != "lease_term"}
    if last_day_of_term(start, months) == end:
        del kept["lease_end"]
        kept["lease_term"] = months
    return draft.model_copy(update={"values": kept})


def _with_balance(draft: Draft, balance: int) -> Draft:
    values, total = completed(draft), total_name(draft)
    if total not in values or values.get("balance_payment") == balance:
        return draft
    if "earnest_money" in values:
        label = form_of(draft).label(total)
        raise InvalidInputError(
            f"잔금은 {label}에서 먼저 내는 돈을 뺀 {won(values.number('balance_payment'))}입니다. "
            f"{won(balance)}으로 하려면 {label}이나 계약금, 중도금을 바꿔 주세요."
        )
    earnest = values.number(total) - sum(map(values.number, PAID_BEFORE_BALANCE)) - balance
    if earnest < 0:
        raise InvalidInputError(f"잔금 {won(balance)}이 내야 할 돈보다 많습니다.")
    return draft.model_copy(update={"values": draft.values | {"earnest_money": earnest}})
