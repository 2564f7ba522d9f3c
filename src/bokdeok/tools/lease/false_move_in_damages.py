"""What a landlord owes who refused renewal to move in, and then let the home to another."""

from datetime import date
from math import floor

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import percent, won
from bokdeok.rules.lease.rent import Terms, false_move_in_damages
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.lease import shared
from bokdeok.tools.worksheet import NotModelledError, Worksheet


class DamagesFacts(Facts):
    deposit: int | None = None
    rent: int | None = None
    new_deposit: int | None = None
    new_rent: int | None = None
    deposit_raise: int | None = None
    rent_raise: int | None = None
    actual_loss: int | None = None
    refusal_date: date | None = None
    sold_instead: bool | None = None
    deal: shared.Deal | None = None
    home_type: shared.HomeType | None = None


def calculate(facts: DamagesFacts, sheet: Worksheet) -> None:
    shared.require_housing(facts.home_type)
    sheet.cite("주택임대차보호법 제6조의3", "주택임대차보호법 제7조의2")
    if facts.sold_instead:
        raise NotModelledError(
            "집을 판 경우의 손해배상액은 계산하지 못합니다. 법정 산식은 제3자에게 임대한 경우의 것이고, "
            "매도한 경우에는 불법행위 손해배상으로 다투어 법원이 금액을 정합니다."
        )
    old = shared.present_terms(sheet, facts.deposit, facts.rent, facts.deal)
    new = _new_terms(facts, sheet, old)
    rules = sheet.rules.on(sheet.assume("refusal_date", facts.refusal_date, facts.as_of))
    loss = sheet.given("actual_loss", facts.actual_loss) or 0
    damages = false_move_in_damages(old, new or old, loss, rules)
    if new:
        sheet.figure("damages", "손해배상액", damages.amount)
        sheet.conclude(f"손해배상액은 {won(damages.amount)}입니다.")
    else:
        sheet.figure("damages", "다른 사람에게 임대한 경우의 최소 손해배상액", damages.amount)
        sheet.conclude(
            "이 손해배상은 실거주를 이유로 갱신을 거절한 임대인이 정당한 사유 없이 다른 사람에게 "
            f"임대한 경우에만 받을 수 있고, 그때의 금액은 적어도 {won(damages.amount)}입니다."
        )
    has_deposit = old.deposit or (new and new.deposit)
    rate = percent(shared.show_conversion_cap(sheet, rules)) if has_deposit else ""
    for label, terms in (("거절 당시", old), ("새 임차인의", new)):
        if terms and terms.deposit:
            sum_ = f"{won(terms.rent)} + {won(terms.deposit)} × {rate} ÷ 12"
            sheet.show(f"{label} 환산월차임: {sum_} = {won(floor(terms.as_rent(rules)))}")
    sheet.show(
        f"환산월차임 × {rules.spelled('lease.damages_rent_months')} = {won(damages.months_of_rent)}"
    )
    gain = f"환산월차임의 차액 × {rules.spelled('lease.damages_gain_months')}"
    if new:
        sheet.show(f"{gain} = {won(damages.landlords_gain)}")
    else:
        sheet.note(
            f"새 임차인의 보증금과 월세를 알려 주시면 {gain}과 비교합니다. 확정일자 부여현황을 열람하면 알 수 있습니다."
        )
    if loss:
        sheet.show(f"실제 손해 {won(loss)}")
    sheet.note(
        "환산월차임 기준액, 차액 기준액, 이사비·중개보수 등 실제 손해 가운데 가장 큰 금액 하나를 받습니다."
    )
    sheet.note(
        "갱신되었을 기간 안에 정당한 사유 없이 제3자에게 임대한 경우이고, 거절 당시 배상액을 합의했다면 그 합의가 우선합니다."
    )
    if has_deposit and facts.refusal_date is None:
        sheet.note(
            "전환율은 거절 당시의 기준금리를 따르므로 거절한 날을 알려 주시면 다시 계산합니다."
        )


def _new_terms(facts: DamagesFacts, sheet: Worksheet, old: Terms) -> Terms | None:
    deposit, rent = (
        sheet.given("new_deposit", facts.new_deposit),
        sheet.given("new_rent", facts.new_rent),
    )
    if deposit is None and (by := sheet.given("deposit_raise", facts.deposit_raise)):
        deposit = old.deposit + by
    if rent is None and (by := sheet.given("rent_raise", facts.rent_raise)):
        rent = old.rent + by
    if deposit is None and rent is None:
        return None
    if deposit is None and rent and not old.rent:
        sheet.ask("new_deposit", "새 임차인의 보증금은 얼마인가요?")
    if rent is None and old.rent:
        sheet.ask("new_rent", "새 임차인의 월세는 얼마인가요? 전세이면 0원이라고 알려 주세요.")
    if deposit is None:
        deposit = sheet.assume("new_deposit", None, old.deposit)
    return Terms(deposit, rent or 0)


TOOL = calculator(
    name="false_move_in_damages",
    task="거짓 실거주 손해배상액 계산",
    description="실거주를 이유로 갱신을 거절한 임대인이 다른 사람에게 임대했을 때의 손해배상액을 계산합니다.",
    intents=(Intent.COST_CALCULATION, Intent.LEGAL_INQUIRY),
    facts=DamagesFacts,
    calculate=calculate,
)
