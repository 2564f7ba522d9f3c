"""The facts of a gift, and the 취득세 that they lead to if it is a home."""

from datetime import date
from decimal import Decimal
from typing import Literal

from bokdeok.korean.spelling import percent, won
from bokdeok.rules.costs import family_taxes as law
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.calculator import Facts
from bokdeok.tools.costs import free_home
from bokdeok.tools.costs.common import (
    NOT_HOUSING,
    HomeType,
    listed_as_regulated,
)
from bokdeok.tools.worksheet import Worksheet


class GiftFacts(Facts):
    family_transfer_value: int | None = None
    family_transfer_recipient: law.Recipient | None = None
    family_transfer_way: (
        Literal["gift", "share", "burdened", "inheritance", "sale", "loan"] | None
    ) = None
    family_transfer_asset: Literal["home", "money"] | None = None
    family_transfer_share: Decimal | None = None
    family_transfer_debt: int | None = None
    family_transfer_gift_date: date | None = None
    family_transfer_earlier_gifts: bool | None = None
    family_transfer_earlier_amount: int | None = None
    family_transfer_earlier_date: date | None = None
    family_transfer_same_giver: bool | None = None
    family_transfer_wedding: bool | None = None
    family_transfer_minor: bool | None = None
    family_transfer_parent_died: bool | None = None
    family_transfer_giver_one_home: bool | None = None
    official_price: int | None = None
    area: Decimal | None = None
    home_type: HomeType | None = None
    place: str | None = None
    regulated_area: bool | None = None
    joint_owners: bool | None = None
    lives_abroad: bool | None = None


def is_a_home(facts: GiftFacts) -> bool:
    """A home's type or place alone may be that of a home which the money is to buy."""
    if facts.home_type in NOT_HOUSING or facts.family_transfer_asset == "money":
        return False
    signs = (facts.official_price, facts.family_transfer_debt, facts.family_transfer_share)
    return facts.family_transfer_asset == "home" or any(signs)


def add_home_tax(facts: GiftFacts, base: int, rules: Rulebook, sheet: Worksheet) -> None:
    sheet.cite("지방세법 제11조", "지방세법 제13조의2")
    is_large = free_home.is_large(facts.area, rules, sheet)
    plain, high = (
        law.gifted_home_tax(base, rules, is_surcharged=each, is_large=is_large)
        for each in (False, True)
    )
    open_ = _open_conditions(facts, rules, sheet)
    if facts.family_transfer_debt or open_:
        part = "빚을 뺀 " if facts.family_transfer_debt else "시가 "
        tax = high if open_ == [] else plain
        sentence = f"{part}{won(base)}에 대한 취득세는 지방교육세 등을 더해 {won(tax.total)}(세율 {percent(tax.rate)})"
        if open_:
            sentence += f"이지만, {', '.join(open_)} {won(high.total)}(세율 {percent(high.rate)})"
        sheet.conclude(f"{sentence}입니다.")
    else:
        free_home.write_home_tax("시가", base, plain if open_ is None else high, sheet)
    if facts.family_transfer_debt:
        sheet.conclude("빚 부분에는 집을 살 때의 취득세가 따로 붙습니다.")
        if facts.family_transfer_recipient not in ("relative", "unrelated"):
            sheet.cite("지방세법 제7조")
            sheet.conclude(
                "부부나 직계존비속 사이에서는 빚이 시가보다 훨씬 적거나 갚을 소득 등을 증명하지 못하면 "
                "집 전체에 증여 취득세를 매길 수 있으니 구청에 먼저 확인하세요."
            )
    elif _may_use_official_price(facts, base, rules):
        low = law.gifted_home_tax(
            facts.official_price or 0, rules, is_surcharged=False, is_large=is_large
        )
        limit = rules.spelled("family_transfer.official_base_limit")
        sheet.conclude(
            f"공시가격이 {limit} 이하여서 공시가격으로 신고할 수도 있고, 그러면 {won(low.total)}입니다."
        )
    if facts.area is None:
        free_home.say_size_assumed(rules, sheet)
    period = "family_transfer.gift_acquisition_filing"
    sheet.note(
        f"취득세는 취득일(보통 증여 계약일)이 속한 달의 말일부터 {rules.spelled(period)} 안에, "
        "그 전에 등기하면 등기 접수일까지 냅니다."
    )


def _may_use_official_price(facts: GiftFacts, base: int, rules: Rulebook) -> bool:
    limit = min(base - 1, rules.whole("family_transfer.official_base_limit"))
    return not facts.family_transfer_share and 0 < (facts.official_price or 0) <= limit


def _open_conditions(facts: GiftFacts, rules: Rulebook, sheet: Worksheet) -> list[str] | None:
    """The conditions of the surcharge that are not yet known to hold; None if one fails."""
    official = sheet.given("official_price", facts.official_price or None)
    least = "acquisition_tax.gift_surcharge_floor"
    # An official price is below the market's, so a cheap home needs none.
    if (official or facts.family_transfer_value or 0) < rules.whole(least):
        return None
    regulated = sheet.given("regulated_area", facts.regulated_area)
    if regulated is None:
        regulated = listed_as_regulated(sheet.given("place", facts.place), rules)
    one_home = sheet.given("family_transfer_giver_one_home", facts.family_transfer_giver_one_home)
    recipient = facts.family_transfer_recipient
    is_outside = recipient in ("relative", "unrelated")
    if regulated is False or (one_home and recipient and not is_outside):
        return None
    conditions = {
        "조정대상지역이": regulated is None,
        f"공시가격이 {rules.spelled(least)} 이상이": official is None,
        "1세대 1주택자가 배우자나 직계존비속에게 주는 것이 아니": not is_outside
        and one_home is not False,
    }
    stems = [stem for stem, is_open in conditions.items() if is_open]
    return [*(f"{stem}고" for stem in stems[:-1]), *(f"{stem}면" for stem in stems[-1:])]
