"""What the calculators that model a purchase assume about the home."""

from decimal import Decimal

from bokdeok.korean.spelling import won
from bokdeok.rules.costs.property_tax import property_tax
from bokdeok.tools.worksheet import Worksheet

_USUAL_AREA = Decimal(84)
# Our own round figure for 공시가격 as a percentage of the market price.
_USUAL_OFFICIAL_SHARE = 65


def is_large(sheet: Worksheet, area: Decimal | None) -> bool:
    limit = sheet.rules.whole("acquisition_tax.rural_free_area")
    return sheet.assume("area", area, _USUAL_AREA) > limit


def official_price(sheet: Worksheet, stated: int | None, price: int) -> int:
    return sheet.assume("official_price", stated or None, price * _USUAL_OFFICIAL_SHARE // 100)


def yearly_costs(sheet: Worksheet, stated: int | None, official: int, *, one_home: bool) -> int:
    if stated is not None:
        return sheet.need("yearly_costs", stated)
    tax = property_tax(official, sheet.rules, one_home=one_home).total
    sheet.note(
        f"보유 비용에는 재산세 {won(tax)}만 넣었습니다. 수리비와 종합부동산세가 있으면 더 듭니다."
    )
    return sheet.assume("yearly_costs", None, tax)
