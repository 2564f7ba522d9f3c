"""The most rent that may replace part of a deposit."""

from datetime import date
from decimal import Decimal
from fractions import Fraction
from math import floor

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import percent, won
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.lease import rent_increase, shared
from bokdeok.tools.worksheet import Worksheet


class RentConversionFacts(Facts):
    converted_deposit: int | None = None
    deposit: int | None = None
    new_deposit: int | None = None
    rent: int | None = None
    new_rent: int | None = None
    deposit_raise: int | None = None
    rent_raise: int | None = None
    conversion_date: date | None = None
    conversion_rate: Decimal | None = None
    raise_rate: Decimal | None = None
    converted_share: Decimal | None = None
    converts_part: bool | None = None
    with_raise: bool | None = None
    rent_to_deposit: bool | None = None
    lease_stage: shared.Stage | None = None
    registered_landlord: bool | None = None
    home_type: shared.HomeType | None = None


def calculate(facts: RentConversionFacts, sheet: Worksheet) -> None:
    shared.require_housing(facts.home_type)
    sheet.cite("주택임대차보호법 제7조의2", "주택임대차보호법 시행령 제9조")
    day = sheet.assume("conversion_date", facts.conversion_date, facts.as_of)
    if facts.raise_rate or sheet.given("with_raise", facts.with_raise):
        _with_raise(facts, sheet, day)
        return
    cap = shared.show_conversion_cap(sheet, sheet.rules.on(day))
    sheet.figure("conversion_cap", "법정 전환율", float(cap * 100), "%")
    if day > facts.as_of:
        sheet.note("전환하는 날까지 기준금리가 바뀌면 상한도 바뀝니다.")
    percentage = sheet.given("conversion_rate", facts.conversion_rate)
    agreed = None if percentage is None else shared.share(percentage)
    if _is_reverse(facts):
        _to_deposit(facts, sheet, agreed or cap)
    else:
        _to_rent(facts, sheet, cap, agreed)


def _with_raise(facts: RentConversionFacts, sheet: Worksheet, day: date) -> None:
    """A rise is capped on the deposit and rent together, so the whole deposit matters."""
    sheet.need(
        "deposit", facts.deposit, "인상분까지 계산하려면 지금 보증금 전액이 필요합니다. 얼마인가요?"
    )
    terms = facts.model_dump(include=set(rent_increase.RentIncreaseFacts.model_fields))
    if not _is_reverse(facts):
        if (facts.converted_deposit, facts.converted_share, facts.new_deposit) == (None,) * 3:
            sheet.ask("new_deposit", "월세로 돌린 뒤에 남는 보증금이 얼마인가요?")
    elif facts.new_rent is None and facts.new_deposit is None and not facts.deposit_raise:
        terms["new_rent"] = sheet.assume("new_rent", facts.new_rent, 0)
    sheet.rules = sheet.rules.on(day)
    rent_increase.calculate(rent_increase.RentIncreaseFacts(**terms), sheet)


def _is_reverse(facts: RentConversionFacts) -> bool:
    if facts.converted_deposit or facts.converted_share:
        return False
    if facts.new_deposit is not None and facts.deposit is not None:
        return facts.new_deposit > facts.deposit
    lowers_rent = facts.new_rent is not None and facts.new_rent < (facts.rent or 0)
    return bool(facts.rent_to_deposit or facts.deposit_raise or lowers_rent)


def _converted(facts: RentConversionFacts, sheet: Worksheet) -> int:
    old, new = sheet.given("deposit", facts.deposit), sheet.given("new_deposit", facts.new_deposit)
    converted = shared.converted(sheet, facts.converted_deposit, facts.converted_share, old)
    if converted is None:
        if old is None:
            sheet.ask("converted_deposit" if new is None else "deposit")
        if new is None and sheet.given("converts_part", facts.converts_part):
            sheet.ask("converted_deposit")
        converted = old - sheet.assume("new_deposit", new, 0)
    elif old is not None and (converted > old or new not in (None, old - converted)):
        sheet.ask(
            "converted_deposit", "월세로 돌리는 금액이 보증금과 맞지 않습니다. 얼마를 돌리나요?"
        )
    if not converted:
        sheet.ask(
            "converted_deposit",
            "보증금이 줄지 않으면 전환할 금액이 없습니다. 얼마를 월세로 돌리나요?",
        )
    return converted


def _to_rent(
    facts: RentConversionFacts, sheet: Worksheet, cap: Fraction, agreed: Fraction | None
) -> None:
    if (facts.converted_deposit, facts.deposit) == (None, None):
        sheet.conclude(f"보증금을 월세로 돌릴 때의 법정 전환율 상한은 연 {percent(cap)}입니다.")
        if agreed is not None:
            _judge(sheet, f"전환율 {percent(agreed)}는", agreed <= cap)
            return
    converted, rent = _converted(facts, sheet), sheet.given("rent", facts.rent) or 0
    added = floor(converted * cap / 12)
    sheet.figure("max_rent", "월세 상한", rent + added)
    sheet.show(f"{won(converted)} × {percent(cap)} ÷ 12 = {won(added)}")
    if rent:
        sheet.figure("max_added_rent", "더할 수 있는 월세", added)
        sheet.show(f"기존 월세 {won(rent)} + {won(added)} = {won(rent + added)}")
    total = "기존 월세를 합쳐 " if rent else ""
    sheet.conclude(
        f"보증금 {won(converted)}을 월세로 돌리면 월세는 {total}최대 {won(rent + added)}입니다."
    )
    demanded = sheet.given("new_rent", facts.new_rent)
    if demanded is None and (by := sheet.given("rent_raise", facts.rent_raise)):
        demanded = rent + by
    if demanded is not None:
        _judge(sheet, f"월세 {won(demanded)}은", demanded <= rent + added)
        if demanded > rent:
            implied = percent(Fraction((demanded - rent) * 12, converted), 2)
            sheet.show(f"요구한 전환율: {won(demanded - rent)} × 12 ÷ {won(converted)} = {implied}")
    elif agreed is not None:
        at_agreed = rent + floor(converted * agreed / 12)
        sheet.figure("rent_at_agreed_rate", "약정 전환율의 월세", at_agreed)
        _judge(sheet, f"전환율 {percent(agreed)}로 계산한 월세 {won(at_agreed)}은", agreed <= cap)
    if (
        sheet.given("lease_stage", facts.lease_stage) == "new_tenant"
        and not facts.registered_landlord
    ):
        sheet.conclude("다만 새 임차인과 맺는 계약은 이 상한에 묶이지 않으므로 참고값입니다.")
    sheet.note(
        "이 상한은 계약 기간 중이나 갱신 때의 전환에 적용되고, 전환에는 임차인의 동의가 필요합니다."
    )
    sheet.note("갱신하면서 임대료도 함께 올린다면 인상 상한을 더해 따로 계산해야 합니다.")


def _judge(sheet: Worksheet, subject: str, is_within: bool) -> None:
    sheet.figure("within_cap", "상한 이내", is_within)
    sheet.conclude(f"{subject} 상한{' 안입니다' if is_within else '을 넘습니다'}.")


def _to_deposit(facts: RentConversionFacts, sheet: Worksheet, rate: Fraction) -> None:
    rent = sheet.need("rent", facts.rent or None, "지금 월세가 얼마인가요?")
    added = sheet.given("deposit_raise", facts.deposit_raise)
    if not added and facts.new_deposit:
        added = sheet.need("new_deposit", facts.new_deposit) - sheet.need("deposit", facts.deposit)
    if added and added > 0:
        cut = floor(added * rate / 12)
        sheet.figure("equivalent_rent", "환산한 월세", max(rent - cut, 0))
        sheet.conclude(
            f"보증금을 {won(added)} 올리면 월세는 연 {percent(rate)} 기준 {won(max(rent - cut, 0))}입니다."
        )
        sheet.show(f"줄어드는 월세: {won(added)} × {percent(rate)} ÷ 12 = {won(cut)}")
    else:
        kept = sheet.assume("new_rent", facts.new_rent, 0)
        if kept >= rent:
            sheet.ask(
                "new_rent", "월세가 줄지 않으면 전환할 금액이 없습니다. 월세를 얼마로 낮추나요?"
            )
        deposit = sheet.assume("deposit", facts.deposit, 0)
        total = deposit + floor((rent - kept) * 12 / rate)
        sheet.figure("equivalent_deposit", "환산한 보증금", total)
        sheet.conclude(
            f"월세 {won(rent - kept)}을 보증금으로 돌리면 보증금은 연 {percent(rate)} 기준 {won(total)}입니다."
        )
        sheet.show(f"{won(deposit)} + {won(rent - kept)} × 12 ÷ {percent(rate)} = {won(total)}")
    if sheet.given("registered_landlord", facts.registered_landlord):
        sheet.cite("민간임대주택에 관한 특별법 제44조")
        sheet.note("등록임대주택은 월세를 보증금으로 돌릴 때에도 법정 전환율을 기준으로 삼습니다.")
    else:
        sheet.conclude(
            "법정 전환율은 보증금을 월세로 돌릴 때만 강제되므로 이 금액은 협의를 위한 참고값입니다."
        )


TOOL = calculator(
    name="rent_conversion",
    task="전월세 전환 계산",
    description="보증금을 월세로 돌릴 때의 법정 월세 상한과, 월세를 보증금으로 돌릴 때의 참고값을 계산합니다.",
    intents=(Intent.COST_CALCULATION, Intent.LEGAL_INQUIRY),
    facts=RentConversionFacts,
    calculate=calculate,
)
