"""Our own review of a draft, before anyone approves it."""

from collections.abc import Iterator
from typing import Literal

from bokdeok.core.answer import Finding
from bokdeok.documents.drafting.composing import compose, spelled
from bokdeok.documents.drafting.computing import FEE_ITEMS, Values, completed
from bokdeok.documents.drafting.draft import Draft
from bokdeok.documents.drafting.forms import all_terms, form_of
from bokdeok.documents.drafting.revising import HOW_TO_WORD_A_TERM
from bokdeok.documents.rendering import as_text
from bokdeok.documents.review import review_clauses, review_contract
from bokdeok.korean.spelling import spell_date, spell_months, won
from bokdeok.rules.lease.periods import last_day_of_term
from bokdeok.rules.lease.renewal import renewal_window
from bokdeok.rules.lease.rent import IncreaseCap, Terms, raised
from bokdeok.rules.lease.shop import shop_window
from bokdeok.rules.rulebook import Rulebook

_ACT = "주택임대차보호법"
_SHOP_ACT = "상가건물 임대차보호법"
_ARREARS_BASIS = {
    "home": "민법 제640조",
    "shop": f"{_SHOP_ACT} 제10조의8",
    "registered_rental": "민간임대주택에 관한 특별법 시행령 제35조",
}
_BEYOND_ANY_TERM = {
    "encumbered": (
        "압류·경매·임차권등기 같은 등기가 있는 집은 특약만으로 돈을 지킬 수 없습니다. "
        "말소를 확인하기 전에는 계약금도 보내지 마세요."
    ),
    "trust": "신탁된 집은 신탁회사의 동의 없이 맺은 계약을 주장하지 못할 수 있습니다. 신탁원부와 동의서를 보기 전에는 돈을 보내지 마세요.",
    "unread_extract": "등기부를 온전히 읽지 못해 필요한 특약이 빠졌거나 옮긴 내용이 틀렸을 수 있습니다. 원본과 맞춰 보세요.",
}
_WORST_FIRST = ("void", "risky", "info")
# The standard lease form asks for the items from this much a month.
_ITEMISED_FROM = 100_000


def findings(draft: Draft) -> list[Finding]:
    values, rules = completed(draft), Rulebook(draft.written)
    found = list(_reading(draft, values))
    if form_of(draft).family == "contract":
        found += [*_wording(draft), *_fees(values), *_home(draft, values)]
    if check := (_SHOP_CHECKS if draft.property_kind == "shop" else _CHECKS).get(draft.kind):
        found += check(values, rules)
    return sorted(found, key=lambda finding: _WORST_FIRST.index(finding.severity))


def _finding(
    code: str, severity: Literal["void", "risky", "info"], message: str, basis: str | None = None
) -> Finding:
    return Finding(code=code, severity=severity, message=message, basis=basis)


def _reading(draft: Draft, values: Values) -> Iterator[Finding]:
    form = form_of(draft)
    for words in draft.unread:
        advice = (
            HOW_TO_WORD_A_TERM
            if "특약" in words or "조항" in words
            else "항목 이름과 함께 다시 알려 주세요."
        )
        yield _finding("not_applied", "info", f"‘{words}’ 부분은 초안에 넣지 못했습니다. {advice}")
    if draft.guesses:
        yield _finding("guess", "info", " ".join(dict.fromkeys(draft.guesses)))
    if blank := [name for name in (*form.essentials, *form.advised) if name not in values]:
        message = f"빈칸으로 둔 주요 항목: {', '.join(map(form.label, blank))}. 알려 주시면 채우고, 출력한 뒤 손으로 적어도 됩니다."
        yield _finding("blanks", "info", message)


def _wording(draft: Draft) -> Iterator[Finding]:
    yield from review_contract(as_text(compose(draft)), draft.written).alarms
    for clause in review_clauses("\n".join(draft.own_terms), draft.written).unjudged:
        message = "직접 넣은 이 특약은 유효한지, 누구에게 불리한지 판단하지 못했습니다."
        yield Finding(code="unjudged", severity="info", message=message, quote=clause)


def _home(draft: Draft, values: Values) -> Iterator[Finding]:
    owners = str(values.get("registered_owners", ""))
    signer = str(values.get("landlord_name") or values.get("seller_name") or "")
    if owners and signer and not {*signer.split(", ")} <= {*owners.split(", ")}:
        message = (
            f"계약서의 이름({signer})이 등기부상 소유자({owners})와 다릅니다. "
            "계약할 권한이 있는지 확인하기 전에는 돈을 보내지 마세요."
        )
        yield _finding("not_owner", "risky", message)
    for risk in draft.risks:
        if risk in _BEYOND_ANY_TERM:
            yield _finding(risk, "risky", _BEYOND_ANY_TERM[risk])
    chosen = (all_terms()[code] for code in draft.terms)
    reasons = [
        f"{term.why} → ‘{term.title}’"
        for term in chosen
        if {*term.risk.split("|")} & {*draft.risks}
    ]
    if reasons:
        yield _finding(
            "terms_for_risks", "info", f"알려진 사정에 맞춰 넣은 특약: {'; '.join(reasons)}"
        )


def _fees(values: Values) -> Iterator[Finding]:
    total, items = values.number("management_fee"), sum(map(values.number, FEE_ITEMS))
    if items and items != total:
        message = f"관리비 항목의 합계 {won(items)}이 정액 관리비 {won(total)}과 다릅니다."
        yield _finding("fee_items", "risky", message)
    elif total >= _ITEMISED_FROM and not items:
        message = "정액 관리비의 항목별 금액이 비어 있습니다. ‘일반관리비 7만, 수도료 2만’처럼 알려 주세요."
        yield _finding("fee_items", "info", message)


def _new_lease(values: Values, rules: Rulebook) -> Iterator[Finding]:
    start, end = values.day("lease_start"), values.day("lease_end")
    if start and end and end < last_day_of_term(start, rules.whole("lease.minimum_term")):
        least = spell_months(rules.whole("lease.minimum_term"))
        message = f"기간을 {least}보다 짧게 정해도 임차인은 {least}을 주장할 수 있습니다. 짧은 기간은 임차인만 주장할 수 있습니다."
        yield _finding("term_under_minimum", "info", message, f"{_ACT} 제4조")
    if start and start < rules.day:
        yield _finding(
            "past_date",
            "info",
            f"입주일 {spell_date(start)}은 이미 지난 날입니다. 맞는지 확인해 주세요.",
        )
    paid, registered = values.day("balance_date"), values.day("resident_date")
    if paid and registered and paid < registered:
        message = (
            f"잔금은 {spell_date(paid)}에 내는데 입주와 전입신고는 {spell_date(registered)}에야 끝납니다. "
            "그 사이에는 보증금에 대항력이 없으니 같은 날로 맞추는 것이 안전합니다."
        )
        yield _finding("unprotected_days", "risky", message, f"{_ACT} 제3조")


def _renewal(values: Values, rules: Rulebook) -> Iterator[Finding]:
    by_right = values.get("uses_renewal_right")
    start, end = values.day("renewal_start"), values.day("renewal_end")
    if start and end and end < last_day_of_term(start, rules.whole("lease.renewal_term")):
        message = f"갱신 기간을 짧게 적어도 임차인은 {spell_months(rules.whole('lease.renewal_term'))}을 주장할 수 있습니다."
        yield _finding(
            "term_under_minimum", "info", message, f"{_ACT} {'제6조의3' if by_right else '제4조'}"
        )
    if "deposit" not in values:
        return
    old = Terms(values.number("deposit"), values.number("rent"))
    new = Terms(values.number("new_deposit"), values.number("new_rent"))
    rate = rules.rate("lease.increase_cap")
    if new.deposit <= raised(old.deposit, rate) and new.rent <= raised(old.rent, rate):
        return
    cap = IncreaseCap(old, rate, rules)
    if cap.allows(new):
        message = "보증금과 월세를 하나로 환산하면 상한 안이지만, 한 항목만 보면 상한을 넘습니다. 임차인이 동의해야 하는 조건입니다."
        yield _finding("rent_increase", "info", message, f"{_ACT} 제7조")
        return
    most = f"보증금은 {won(max(cap.max_deposit(new.rent), 0))}"
    if new.rent and cap.max_rent(new.deposit) >= 0:
        most = f"이 보증금이면 월세는 {won(cap.max_rent(new.deposit))}"
    over = f"인상 폭이 {rules.spelled('lease.increase_cap')} 상한을 넘습니다. 상한대로라면 {most}까지입니다."
    if by_right:
        message = f"{over} 갱신요구권으로 하는 갱신에서는 넘는 부분이 효력이 없습니다."
    elif by_right is None:
        message = f"{over} 갱신요구권으로 하는 갱신이면 넘는 부분은 효력이 없으니, 어느 쪽인지 정해 주세요."
    else:
        message = f"{over} 합의로 하는 재계약에는 보통 상한이 적용되지 않지만, 등록임대주택이면 적용됩니다."
    severity: Literal["void", "risky", "info"] = (
        "void" if by_right else "risky" if by_right is None else "info"
    )
    yield _finding("rent_increase", severity, message, f"{_ACT} 제7조")


def _timing(
    values: Values, rules: Rulebook, if_late: str, *, has_opening: bool
) -> Iterator[Finding]:
    end, sent = values.day("lease_end"), values.day("written_date")
    if not end or not sent:
        return
    window, basis = renewal_window(end, rules), f"{_ACT} 제6조"
    if values.get("property_kind") == "shop":
        window, basis = shop_window(end, rules), f"{_SHOP_ACT} 제10조"
    last = spell_date(window.safe_deadline)
    if sent > window.nominal_deadline:
        yield _finding(
            "notice_late",
            "risky",
            f"통지 기간({last}까지 도달)이 이미 지났습니다. {if_late}",
            basis,
        )
    elif has_opening and sent <= window.opens:
        message = f"아직 이릅니다. {spell_date(window.opens)}이 지난 뒤 {last}까지 도달하도록 보내야 효력이 있습니다."
        yield _finding("notice_early", "risky", message, basis)
    else:
        is_close = (window.safe_deadline - sent).days < 7
        message = f"{last}까지 상대방에게 도달해야 안전합니다. 우편이 늦거나 반송될 수 있으니 오늘 문자로도 보내고 답을 받아 두세요."
        yield _finding("notice_deadline", "risky" if is_close else "info", message, basis)


def _renewal_request(values: Values, rules: Rulebook) -> Iterator[Finding]:
    if_late = (
        "다만 임대인도 기간 안에 아무 통지를 하지 않았다면 같은 조건으로 묵시적 갱신이 됩니다."
    )
    yield from _timing(values, rules, if_late, has_opening=True)
    if values.get("right_spent"):
        message = "갱신요구권은 한 번만 쓸 수 있습니다. 이미 썼다면 임대인이 이 요구에 응할 의무가 없습니다."
        yield _finding("right_spent", "risky", message, f"{_ACT} 제6조의3")


def _renewal_refusal(values: Values, rules: Rulebook) -> Iterator[Finding]:
    if_late = (
        "그 전에 거절을 알린 적이 없다면 계약은 묵시적으로 갱신되고, 이 통지로는 끝나지 않습니다."
    )
    yield from _timing(values, rules, if_late, has_opening=True)
    if values.get("refusal_ground") in ("move_in", "family_move_in"):
        message = "실거주 의사는 임대인이 증명해야 하고, 거절한 뒤 정당한 사유 없이 다른 사람에게 임대하면 손해를 배상해야 합니다."
        yield _finding("move_in_damages", "info", message, f"{_ACT} 제6조의3")
    elif "refusal_ground" not in values:
        message = "임차인이 갱신을 요구하면 법이 정한 사유가 있어야만 거절할 수 있습니다. 집을 팔 계획은 그 사유가 아닙니다."
        yield _finding("no_ground", "risky", message, f"{_ACT} 제6조의3")


def _arrears(values: Values, rules: Rulebook) -> Iterator[Finding]:
    kind = str(values.get("property_kind", "home"))
    periods, basis = rules.whole(f"arrears.{kind}_periods"), _ARREARS_BASIS[kind]
    least = periods * values.number("rent")
    is_short = 0 < values.number("rent_arrears") < least
    if kind == "registered_rental":
        rule = f"등록임대주택은 월세를 {periods}개월 이상 연속해서 연체해야 해지할 수 있습니다."
        is_unbroken = values.get("arrears_consecutive")
        if is_short:
            message = f"{rule} 밀린 월세가 {periods}개월 치인 {won(least)}에 못 미쳐, 지금 보내면 해지의 효력이 없을 수 있습니다."
            yield _finding("arrears_too_small", "risky", message, basis)
        elif not is_unbroken:
            advice = "연속해서 밀린 것이 아니라면 이 통지로는 계약이 끝나지 않습니다."
            yield _finding("arrears_not_consecutive", "risky", f"{rule} {advice}", basis)
    elif is_short:
        message = f"밀린 월세가 {periods}기분인 {won(least)}에 못 미쳐 아직 해지할 수 없습니다."
        yield _finding("arrears_too_small", "risky", message, basis)
    elif not (least and values.get("rent_arrears")):
        message = f"밀린 월세의 합계가 {periods}기분에 이르러야 해지할 수 있습니다. 보내기 전에 확인하세요."
        yield _finding("arrears_unchecked", "risky", message, basis)
    message = "이 서면은 독촉이 아니라 해지 통지여서, 도달하면 임차인의 동의 없이 무를 수 없습니다."
    if "property_kind" not in values:
        message += " 일반 주택 기준으로 썼으니, 기준이 더 엄격한 상가나 등록임대주택이라면 그렇다고 밝혀 새로 요청해 주세요."
    yield _finding("ends_the_lease", "info", message, "민법 제543조")


def _termination(values: Values, rules: Rulebook) -> Iterator[Finding]:
    ground, notice = values.get("termination_ground"), rules.spelled("lease.termination_notice")
    if ground == "arrears":
        yield from _arrears(values, rules)
    elif ground == "new_owner":
        message = (
            "이의는 집이 팔린 것을 안 때부터 상당한 기간 안에 해야 하니 오늘 문자로도 보내세요. "
            "수신인은 집을 판 종전 임대인이고, 새 소유자에게도 같은 내용을 알리세요."
        )
        yield _finding("object_promptly", "risky", message, f"{_ACT} 제3조")
    elif ground == "by_agreement":
        message = (
            "처음 정한 기간 중에는 임대인이 동의해야 계약이 끝납니다. "
            "이미 갱신된 계약이라면 ‘갱신 후 해지로 바꿔 줘’라고 해 주세요."
        )
        yield _finding("needs_consent", "info", message)
    elif ground == "after_renewal":
        message = (
            f"해지는 임대인이 받은 날부터 {notice}이 지나야 효력이 생깁니다. "
            "묵시적 갱신이나 갱신요구권으로 갱신된 계약에서만 되고, 합의로 새로 맺은 계약에는 적용되지 않을 수 있습니다."
        )
        yield _finding("notice_takes_time", "info", message, f"{_ACT} 제6조의2")
    else:
        if_late = f"그 전에 어느 쪽도 통지하지 않았다면 묵시적으로 갱신되어, 임대인이 이 통지를 받고 {notice}이 지나야 끝납니다."
        yield from _timing(values, rules, if_late, has_opening=False)
        if values.get("is_running") and not values.get("is_too_late"):
            message = "이 통지는 만료일에 계약을 끝냅니다. 처음 정한 기간 중에 먼저 나가려면 임대인과 합의해야 합니다."
            yield _finding("ends_at_expiry", "info", message)


def _deposit_return(values: Values, rules: Rulebook) -> Iterator[Finding]:
    end, notice = values.day("lease_end"), values.day("notice_date")
    if values.get("end_reason", "expiry") == "expiry" and end:
        last = renewal_window(end, rules).nominal_deadline
        if notice and notice > last:
            message = (
                f"통지가 {spell_date(last)}보다 늦게 도달해 계약이 묵시적으로 갱신되었을 수 있습니다. "
                "그렇다면 ‘갱신 후 해지로 바꿔 줘’라고 해 주세요. 끝나는 날을 다시 계산합니다."
            )
            yield _finding("notice_late", "risky", message, f"{_ACT} 제6조")
        elif not notice:
            message = (
                f"{spell_date(last)} 전에 어느 한쪽이 갱신하지 않겠다고 알렸어야 만료일에 계약이 끝납니다. "
                "알린 날을 말씀해 주시면 적어 넣습니다."
            )
            yield _finding("notice_unknown", "info", message, f"{_ACT} 제6조")
    if not values.get("has_left"):
        message = (
            "보증금을 받기 전에는, 임차권등기가 등기부에 오른 것을 확인할 때까지 "
            "이사하거나 주소를 옮기지 마세요. 신청만으로는 보호되지 않습니다."
        )
        yield _finding("stay_until_registered", "info", message, f"{_ACT} 제3조의3")


def _lease_registration(values: Values, rules: Rulebook) -> Iterator[Finding]:
    if values.get("is_running"):
        message = f"임차권등기명령은 임대차가 끝난 뒤에만 신청할 수 있습니다. {spelled('ends_on', values['ends_on'])}이 지난 뒤에 내세요."
        yield _finding("lease_not_ended", "risky", message, f"{_ACT} 제3조의3")
    if values.get("has_left") or values.get("is_resident") is False:
        message = (
            "이미 집을 비우거나 주소를 옮겼다면 종전의 대항력을 잃었을 수 있고, "
            "등기를 마친 때부터 새로 생깁니다. 내기 전에 법률 상담을 받으세요."
        )
        yield _finding("priority_lost", "risky", message, f"{_ACT} 제3조의3")
    yield from _deposit_return(values, rules)


def _shop_renewal_request(values: Values, rules: Rulebook) -> Iterator[Finding]:
    if_late = "임대인도 아무 통지를 하지 않았다면 묵시적으로 갱신될 수 있지만, 그 기간은 환산보증금에 따라 다릅니다."
    yield from _timing(values, rules, if_late, has_opening=True)
    basis = f"{_SHOP_ACT} 제10조"
    message = (
        "갱신 요구는 첫 계약부터 전체 임대차기간이 10년을 넘지 않는 범위에서만 할 수 있습니다."
    )
    if values.get("shop_renewal_ten_years"):
        message += " 10년이 다 찼다면 임대인이 이 요구에 응할 의무가 없습니다."
    is_spent = values.get("shop_renewal_ten_years")
    yield _finding("ten_years", "risky" if is_spent else "info", message, basis)
    if values.get("shop_renewal_arrears"):
        message = "월세를 3기분까지 밀린 적이 있으면 지금은 다 갚았더라도 임대인이 갱신을 거절할 수 있습니다."
        yield _finding("past_arrears", "risky", message, basis)


def _shop_renewal_refusal(values: Values, rules: Rulebook) -> Iterator[Finding]:
    if_late = "그 전에 알린 적이 없고 환산보증금이 지역 기준 이하라면 계약은 1년 갱신되고, 이 통지로는 끝나지 않습니다."
    yield from _timing(values, rules, if_late, has_opening=True)
    ground, basis = values.get("refusal_ground"), f"{_SHOP_ACT} 제10조"
    if ground is None:
        message = "임차인이 갱신을 요구하면 법이 정한 사유가 있어야만 거절할 수 있습니다. 직접 쓰거나 팔 계획은 그 사유가 아닙니다."
        yield _finding("no_ground", "risky", message, basis)
    elif ground == "arrears":
        message = (
            "밀린 월세의 합계가 한때라도 3기분에 이르렀어야 합니다. 늦게 낸 횟수로 세지 않습니다."
        )
        yield _finding("three_periods", "info", message, basis)
    elif ground == "rebuilding":
        message = "재건축은 계약 때 구체적으로 알린 계획, 안전사고의 우려, 다른 법령 가운데 하나에 따른 것이어야 거절 사유가 됩니다."
        yield _finding("rebuilding", "risky", message, basis)
    if ground in (None, "ten_years"):
        message = "갱신하지 않더라도 임차인이 새 임차인에게서 권리금을 받는 것을 방해하면 손해를 배상해야 할 수 있습니다."
        yield _finding("premium", "info", message, f"{_SHOP_ACT} 제10조의4")


def _shop_termination(values: Values, rules: Rulebook) -> Iterator[Finding]:
    ground, end = values.get("termination_ground"), values.day("lease_end")
    if ground == "arrears":
        yield from _arrears(values, rules)
    elif ground == "by_agreement":
        yield _finding(
            "needs_consent", "info", "정한 기간 중에는 임대인이 동의해야 계약이 끝납니다."
        )
    else:
        # The window binds a shop's landlord, and not its tenant (대법원 2023다307024).
        message = (
            "이 통지는 만료일 전에 도달해야 하고, 만료일에 계약을 끝냅니다. "
            "계약서에 통지 기한이 따로 있는지 확인하고 오늘 문자로도 보내세요."
        )
        is_close = end is not None and (end - rules.day).days < 7
        yield _finding("ends_at_expiry", "risky" if is_close else "info", message)


def _shop_deposit_return(values: Values, rules: Rulebook) -> Iterator[Finding]:
    end, notice = values.day("lease_end"), values.day("notice_date")
    if values.get("end_reason", "expiry") == "expiry" and end and not (notice and notice <= end):
        message = "만료일 전에 계약을 끝낸다는 통지가 없었다면 묵시적으로 갱신되어, 만료일에 끝나지 않았을 수 있습니다."
        code = "notice_late" if notice else "notice_unknown"
        yield _finding(code, "risky" if notice else "info", message, f"{_SHOP_ACT} 제10조")
    is_within = values.get("is_within_ceiling")
    if is_within is None:
        message = (
            "임차권등기명령은 환산보증금이 지역 기준 이하일 때만 신청할 수 있어 적지 않았습니다. "
            "보증금과 월세, 주소를 알려 주시면 따져서 넣습니다."
        )
        yield _finding("ceiling_unknown", "info", message, f"{_SHOP_ACT} 제2조")
    elif not is_within:
        message = "환산보증금이 지역 기준을 넘어 임차권등기명령은 신청할 수 없습니다. 가압류 같은 다른 방법을 상담하세요."
        yield _finding("over_ceiling", "info", message, f"{_SHOP_ACT} 제2조")
    if not values.get("has_left"):
        until = "받거나 임차권등기가 등기부에 오르기" if is_within else "받기"
        message = f"보증금을 {until} 전에 가게를 넘기거나 폐업·이전 신고를 하면 대항력을 잃을 수 있습니다."
        yield _finding("stay_until_registered", "info", message, f"{_SHOP_ACT} 제3조")


_SHOP_CHECKS = {
    "renewal_request": _shop_renewal_request,
    "renewal_refusal": _shop_renewal_refusal,
    "termination": _shop_termination,
    "deposit_return": _shop_deposit_return,
}
_CHECKS = {
    "jeonse": _new_lease,
    "wolse": _new_lease,
    "renewal": _renewal,
    "renewal_request": _renewal_request,
    "renewal_refusal": _renewal_refusal,
    "termination": _termination,
    "deposit_return": _deposit_return,
    "lease_registration": _lease_registration,
}
