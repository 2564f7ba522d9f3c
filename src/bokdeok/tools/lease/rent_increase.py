"""How far a deposit or rent may be raised."""

from datetime import date
from decimal import Decimal
from math import floor

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import percent, spell_date, spell_months, won
from bokdeok.rules.lease.periods import DAY
from bokdeok.rules.lease.rent import IncreaseCap, Terms, increase_barred_until, raised
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.lease import shared
from bokdeok.tools.worksheet import Worksheet


class RentIncreaseFacts(Facts):
    deposit: int | None = None
    rent: int | None = None
    new_deposit: int | None = None
    new_rent: int | None = None
    deposit_raise: int | None = None
    rent_raise: int | None = None
    converted_deposit: int | None = None
    raise_rate: Decimal | None = None
    converted_share: Decimal | None = None
    last_raise_date: date | None = None
    contract_date: date | None = None
    lease_start: date | None = None
    notice_date: date | None = None
    months_since_raise: int | None = None
    months_lived: int | None = None
    lease_stage: shared.Stage | None = None
    right_spent: bool | None = None
    registered_landlord: bool | None = None
    deal: shared.Deal | None = None
    home_type: shared.HomeType | None = None


def calculate(facts: RentIncreaseFacts, sheet: Worksheet) -> None:
    shared.require_housing(facts.home_type)
    is_registered = sheet.given("registered_landlord", facts.registered_landlord)
    if is_registered:
        sheet.cite("민간임대주택에 관한 특별법 제44조")
    sheet.cite("주택임대차보호법 제7조", "주택임대차보호법 제6조의3")
    rate = sheet.rules.rate(f"{'registered_landlord' if is_registered else 'lease'}.increase_cap")
    if not is_registered and _is_new_contract(facts, sheet):
        sheet.figure("cap_applies", "상한 적용", False)
        sheet.figure("increase_allowed", "인상 가능", True)
        sheet.conclude(
            f"새 임차인과의 계약이나 갱신요구권을 다 쓴 뒤의 재계약에는 {percent(rate)} 상한이 없어 금액을 합의로 정합니다."
        )
        sheet.note(
            "등록임대주택이면 임차인이 바뀌어도 상한이 적용됩니다. 등기부의 부기등기를 확인하세요."
        )
        return
    is_timed = _one_year_bar(facts, sheet)
    if facts.deposit is None and facts.rent is None:
        asked = sheet.given("raise_rate", facts.raise_rate)
        if asked is not None:
            _judge(sheet, f"{percent(shared.share(asked))} 인상", shared.share(asked) <= rate)
        sheet.conclude(f"인상 상한은 보증금과 월세를 합쳐 {percent(rate)}입니다.")
        if not is_timed and asked is None:
            sheet.ask("rent" if facts.deal == "wolse" else "deposit")
    else:
        old = shared.present_terms(sheet, facts.deposit, facts.rent, facts.deal)
        _amounts(facts, sheet, IncreaseCap(old, rate, sheet.rules))
    if is_registered:
        sheet.note(
            "등록임대주택은 임차인이 바뀌어도 상한이 적용되고, 100세대 이상 단지는 상한이 더 낮을 수 있습니다."
        )
    else:
        sheet.cite(decision="93다30532")
        sheet.note(
            f"{percent(rate)} 상한은 계약 기간 중의 증액 청구와 갱신요구권에 의한 갱신에 적용되고, "
            "신규 계약이나 자유로운 합의에는 적용되지 않습니다."
        )
    if facts.lease_stage == "silent":
        sheet.note(
            "묵시적 갱신은 같은 조건으로 이어지므로 갱신됐다는 이유만으로는 올릴 수 없습니다."
        )
    sheet.note("상한까지 자동으로 오르는 것은 아니며, 시·도 조례가 상한을 더 낮출 수 있습니다.")


def _is_new_contract(facts: RentIncreaseFacts, sheet: Worksheet) -> bool:
    stage = sheet.given("lease_stage", facts.lease_stage)
    is_spent = sheet.given("right_spent", facts.right_spent)
    # Within the renewed term, a spent right changes nothing.
    is_mid_term = facts.months_since_raise is not None or facts.last_raise_date is not None
    return stage == "new_tenant" or bool(is_spent and not is_mid_term)


def _one_year_bar(facts: RentIncreaseFacts, sheet: Worksheet) -> bool:
    """Whether the facts said anything of time."""
    days = {
        name: getattr(facts, name) for name in ("last_raise_date", "contract_date", "lease_start")
    }
    since = max((sheet.need(name, day) for name, day in days.items() if day), default=None)
    interval = sheet.rules.whole("lease.increase_interval")
    rule = f"계약하거나 올린 뒤 {spell_months(interval)}"
    demand = sheet.given("notice_date", facts.notice_date) or facts.as_of
    if since and since <= demand:
        until = increase_barred_until(since, sheet.rules)
        sheet.figure("increase_allowed_from", "증액 청구가 가능한 첫날", until + DAY)
        when = f" {spell_date(until + DAY)}부터 청구할 수 있습니다."
        if demand == until:
            sheet.conclude(f"{rule}이 되는 당일이어서 다툼의 여지가 있습니다.{when}")
            return True
        is_allowed = demand > until
    elif (months := sheet.given("months_since_raise", facts.months_since_raise)) is not None:
        is_allowed, when = months >= interval, ""
    # A longer stay says nothing of when the rent was last raised.
    elif (lived := sheet.given("months_lived", facts.months_lived)) and lived < interval:
        is_allowed, when = False, ""
    else:
        sheet.note(f"{rule} 안에는 증액을 청구할 수 없습니다.")
        return False
    sheet.figure("increase_allowed", "증액 청구 가능", is_allowed)
    if not is_allowed:
        sheet.conclude(f"{rule}이 지나지 않아 아직 증액을 청구할 수 없습니다.{when}")
        if facts.deposit or facts.rent:
            sheet.conclude("올릴 수 있는 때가 된 뒤의 한도는 이렇습니다.")
    elif facts.deposit is None and facts.rent is None:
        sheet.conclude(f"{rule}이 지나 증액을 청구할 수 있습니다.")
    return True


def _amounts(facts: RentIncreaseFacts, sheet: Worksheet, cap: IncreaseCap) -> None:
    old = cap.old
    asked = sheet.given("raise_rate", facts.raise_rate)
    rate = None if asked is None else shared.share(asked)
    deposit = _new(sheet, "deposit", old.deposit, facts.new_deposit, facts.deposit_raise)
    rent = _new(sheet, "rent", old.rent, facts.new_rent, facts.rent_raise)
    converted = shared.converted(sheet, facts.converted_deposit, facts.converted_share, old.deposit)
    if converted and deposit is None:
        deposit = raised(old.deposit, rate) - converted if rate else old.deposit - converted
        if deposit < 0:
            sheet.ask(
                "converted_deposit", "월세로 돌리는 금액이 보증금보다 큽니다. 얼마를 돌리나요?"
            )
    new = Terms(old.deposit if deposit is None else deposit, old.rent if rent is None else rent)
    is_converting = new.deposit < old.deposit and rent is None
    # Going over to jeonse asks for the deposit, and is no demand to judge.
    is_to_jeonse = rent == 0 and deposit is None
    if new != old and not is_converting and not is_to_jeonse:
        _judge(sheet, shared.spell_terms(new), cap.allows(new))
    elif rate is not None:
        rent_alone = Terms(old.deposit, raised(old.rent, rate))
        if rate > cap.rate and old.rent and old.deposit and cap.allows(rent_alone):
            sheet.conclude(
                f"{percent(rate)} 인상은 월세만 올리면 합산 기준으로 상한 안이지만, 보증금도 함께 올리면 상한을 넘습니다."
            )
        elif rate == cap.rate and old.rent and old.deposit and new == old:
            # The two ceilings that follow are the answer, and open it.
            sheet.figure("within_cap", "상한 이내", True)
        elif not (is_converting and rate <= cap.rate):
            _judge(sheet, f"{percent(rate)} 인상", rate <= cap.rate)
    if old.rent or new.rent or is_converting:
        _with_rent(sheet, cap, new)
        if is_converting and rate is not None and rate < cap.rate:
            at_rate = max(IncreaseCap(old, rate, sheet.rules).max_rent(new.deposit), 0)
            sheet.figure("rent_at_asked_rate", "말씀하신 인상률의 월세", at_rate)
            sheet.conclude(f"{percent(rate)}만 올리면 월세는 {won(at_rate)}입니다.")
        return
    most = cap.max_deposit(0)
    sheet.figure("max_deposit", "보증금 상한", most)
    sheet.figure("max_deposit_raise", "올릴 수 있는 금액", most - old.deposit)
    sheet.conclude(f"보증금은 {won(most - old.deposit)} 올린 {won(most)}까지 가능합니다.")
    sheet.show(f"{won(old.deposit)} × {percent(1 + cap.rate)} = {won(most)}")


def _new(sheet: Worksheet, item: str, old: int, total: int | None, by: int | None) -> int | None:
    sheet.given(f"new_{item}", total)
    if sheet.given(f"{item}_raise", by) is None or by is None:
        return total
    if total not in (None, old + by):
        sheet.ask(
            f"new_{item}",
            "인상액과 올린 뒤의 금액이 서로 맞지 않습니다. 올린 뒤의 금액이 얼마인가요?",
        )
    return old + by


def _judge(sheet: Worksheet, demand: str, is_within: bool) -> None:
    sheet.figure("within_cap", "상한 이내", is_within)
    sheet.conclude(f"{demand}은 법정 상한을 {'넘지 않습니다' if is_within else '넘습니다'}.")


def _with_rent(sheet: Worksheet, cap: IncreaseCap, new: Terms) -> None:
    old, rent = cap.old, cap.max_rent(new.deposit)
    has_rent = rent >= 0 and new != Terms(old.deposit, 0)
    if has_rent:
        sheet.figure("max_rent", "월세 상한", rent)
        if old.rent and old.deposit and new.deposit == old.deposit:
            sheet.conclude(
                f"보증금 {won(old.deposit)}을 그대로 둘 때 월세 상한은 월세만 {percent(cap.rate)} 올리면 "
                f"{won(raised(old.rent, cap.rate))}, 보증금 인상분까지 월세로 돌리는 렌트홈 방식으로는 {won(rent)}입니다."
            )
        else:
            lead = f"보증금이 {won(new.deposit)}이면 " if old.deposit or new.deposit else ""
            sheet.conclude(f"{lead}월세는 {won(rent)}까지 가능합니다.")
    if has_rent and not old.deposit and not new.deposit:
        sheet.show(f"{won(old.rent)} × {percent(1 + cap.rate)} = {won(rent)}")
        return
    conversion = percent(shared.show_conversion_cap(sheet, sheet.rules))
    total = won(floor(cap.total))
    value = (
        f"({won(old.deposit)} + {won(old.rent)} × 12 ÷ {conversion})"
        if old.rent
        else won(old.deposit)
    )
    sheet.show(f"보증금으로 환산한 상한: {value} × {percent(1 + cap.rate)} = {total}")
    if has_rent:
        sheet.show(f"월세 상한: ({total} − {won(new.deposit)}) × {conversion} ÷ 12 = {won(rent)}")
    if (deposit := cap.max_deposit(new.rent)) >= 0:
        sheet.figure("max_deposit", "보증금 상한", deposit)
        lead = f"월세가 {won(new.rent)}이면" if new.rent else "월세가 없으면"
        sheet.conclude(f"{lead} 보증금은 {won(deposit)}까지 가능합니다.")
    if old.rent and old.deposit:
        each = Terms(raised(old.deposit, cap.rate), raised(old.rent, cap.rate))
        sheet.figure("max_deposit_per_item", "항목별로 따진 보증금 상한", each.deposit)
        sheet.figure("max_rent_per_item", "항목별로 따진 월세 상한", each.rent)
        sheet.note(
            "보증금과 월세를 합산하는 렌트홈 방식은 행정 실무입니다. "
            f"각각 {percent(cap.rate)}로 따지면 {shared.spell_terms(each)}까지입니다."
        )


TOOL = calculator(
    name="rent_increase",
    task="임대료 인상 상한 계산",
    description="보증금과 월세를 올릴 수 있는 상한, 요구받은 금액이 상한 안인지, 1년 안의 증액 금지를 따집니다.",
    intents=(Intent.COST_CALCULATION, Intent.LEGAL_INQUIRY),
    facts=RentIncreaseFacts,
    calculate=calculate,
)
