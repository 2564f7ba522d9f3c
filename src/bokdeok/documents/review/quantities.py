"""The signs that turn on a number: a rate, a period or a sum against its limit."""

import re
from collections.abc import Callable
from fractions import Fraction

from bokdeok.documents.review.wording import amounts_in
from bokdeok.rules.rulebook import Rulebook

# No statute fixes these. They mark where a clause leaves what leases commonly say.
_USUAL_LATE_PERCENT = 15
_USUAL_PENALTY_PERCENT = 10
_USUAL_PENALTY_MONTHS = 2
_SMALL_REPAIR_WON = 300_000

_NUMBER = r"(?<![\d.])(\d{1,4}(?:\.\d{1,3})?)"
_PERIOD = re.compile(rf"{_NUMBER}(개월|년|주|일)")
_MONTHS = {"개월": Fraction(1), "년": Fraction(12), "주": Fraction(1, 4), "일": Fraction(1, 30)}
_DATE = re.compile(r"\d{2,4}년\d{1,2}월(?:\d{1,2}일)?|\d{1,2}월\d{1,2}일|매[월달]\d{1,2}일")
_DAILY = r"(?:하루|매일|1일|일당|일일|일별)"


def _numbers(pattern: str, text: str) -> list[Fraction]:
    return [Fraction(number) for number in re.findall(pattern.replace("#", _NUMBER), text)]


def _months(text: str, followed_by: str = "") -> list[Fraction]:
    periods = re.findall(_PERIOD.pattern + followed_by, _DATE.sub("", text))
    return [Fraction(number) * _MONTHS[unit] for number, unit in periods]


def under_two_years(text: str, rules: Rulebook) -> bool:
    terms = _months(text, "(?!이?전|이내|안에|내에|분|치|이상)")
    return bool(terms) and 3 <= max(terms) < 24


def over_increase_cap(text: str, rules: Rulebook) -> bool:
    return any(rate > rules.number("lease.increase_cap") for rate in _numbers("#%", text))


def over_conversion_cap(text: str, rules: Rulebook) -> bool:
    cap = min(
        rules.number("lease.conversion_ceiling"),
        rules.number("interest.base_rate") + rules.number("lease.conversion_spread"),
    )
    rates = _numbers("(?<!보증금의)(?<!보증금)#%", text)
    rates += [12 * rate for rate in _numbers("월#%", text)]
    if pair := re.search(r"([\d천백억만]+원?)(?:당|마다|에)월?세?([\d천백만]+원)", text):
        deposit, rent = amounts_in(pair[1]), amounts_in(pair[2])
        if deposit and rent and deposit[0]:
            rates.append(Fraction(1200 * rent[0], deposit[0]))
    return any(rate > cap for rate in rates)


def under_two_rents(text: str, rules: Rulebook) -> bool:
    counts = _numbers("#(?:기|회)", text) + _months(text, "(?!이?전|이내|안에|내에)")
    if counts:
        return max(counts) < 2
    return bool(re.search("하루|한번|연체[^,.]{0,5}(?:즉시|바로|곧바로)", text))


def landlord_refuses_late(text: str, rules: Rulebook) -> bool:
    acts = re.search(r"Ⓛ[^Ⓣ]*|임대인의[^Ⓣ]*", text)
    if not acts or "임차인과" in text or not re.search("갱신.{0,8}(?:거[절부]|¬)|만기", text):
        return False
    if not re.search("거[절부]|종료|퇴거|끝|갱신.{0,4}¬", text) or "~" in acts[0]:
        return False
    notice = _months(acts[0], "이?전")
    if not notice:
        return bool(
            re.search(
                "만기(?:당일|전날|직전|까지|전(?:까지|이면)?언제).{0,16}(?:거[절부]|고지)", text
            )
        )
    refuses = re.search("거[절부]|고지", acts[0]) and not re.search("보여|방문|협조", text)
    return bool(refuses) and min(notice) < rules.whole("lease.window_closes")


def tenant_window_narrowed(text: str, rules: Rulebook) -> bool:
    if "Ⓛ" in text.partition("전")[0] or not re.search(
        "갱신.{0,6}(?:요구|청구|요청|의사|원하)", text
    ):
        return False
    notice = _months(text, "이?전")
    binds = re.search("야|만|¬|~|포기|소멸|상실|없", text)
    return bool(notice and binds) and min(notice) > rules.whole("lease.window_closes")


def large_repair_share(text: str, rules: Rulebook) -> bool:
    limits = re.findall(r"([\d천백십만]+원)(?:이하|미만|까지|이내)", text)
    return any(won > _SMALL_REPAIR_WON for limit in limits for won in amounts_in(limit))


def excessive_penalty(text: str, rules: Rulebook) -> bool:
    return bool(
        any(times >= 2 for times in _numbers("(?<!계약금의)(?<!계약금)#배", text))
        or any(share > _USUAL_PENALTY_PERCENT for share in _numbers("보증금[^,.\\d]{0,5}#%", text))
        or any(months > _USUAL_PENALTY_MONTHS for months in _numbers("#개월(?:분|치)", text))
        or re.search("보증금의?(?:절반|반액|전액|전부)[^,.]{0,4}위약|월세의?배액", text)
        or re.search("(?:남은|잔여|잔존)[^,.]{0,12}월세[^,.]{0,6}(?:전액|전부|모두|위약)", text)
        or re.search(rf"{_DAILY}[^,.\d]{{0,4}}\d{{2,4}}만원", text)
    )


def excessive_late_charge(text: str, rules: Rulebook) -> bool:
    yearly = _numbers("#%", text)
    yearly += [
        12 * rate
        for rate in _numbers("(?:(?<!\\d)월|매달|개월마다|개월당)(?:이?[율자리]|에)?#%", text)
    ]
    yearly += [365 * rate for rate in _numbers(rf"(?:{_DAILY}|(?<!\d)일)[^,.%연]{{0,10}}?#%", text)]
    # A share of the rent with no period is charged for each month.
    yearly += [12 * rate for rate in _numbers("월세의?#%", text)]
    is_flat = re.search(rf"{_DAILY}[^,.]{{0,8}}[\d만천]원", text)
    return bool(is_flat) or any(rate > _USUAL_LATE_PERCENT for rate in yearly)


CHECKS: dict[str, Callable[[str, Rulebook], bool]] = {
    check.__name__: check
    for check in (
        under_two_years,
        over_increase_cap,
        over_conversion_cap,
        under_two_rents,
        landlord_refuses_late,
        tenant_window_narrowed,
        large_repair_share,
        excessive_penalty,
        excessive_late_charge,
    )
}
