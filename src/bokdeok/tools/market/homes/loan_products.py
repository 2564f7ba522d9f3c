"""Lenders' mortgages and jeonse loans by rate, beside the policy loans."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from fractions import Fraction
from typing import Literal

from pydantic import Field

from bokdeok.core.answer import Figure, Input
from bokdeok.core.errors import NoRuleError
from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import won
from bokdeok.market.loans import PURPOSES, SECTORS, stored_products
from bokdeok.rules.loans.policy import FAMILIES
from bokdeok.rules.loans.schedule import Loan, Method, first_payment
from bokdeok.rules.rulebook import Rulebook
from bokdeok.sources.finlife import LoanProduct, Purpose, Sector
from bokdeok.tools.base import Arguments, Resources, Tool
from bokdeok.tools.loans.policy_wording import product_name
from bokdeok.tools.loans.shared import USUAL_TERM, HomeType
from bokdeok.tools.market.homes.places import data_stamp
from bokdeok.tools.report import Report

_MOST_ROWS = 8
_STALE = timedelta(days=62)
_LONGEST_TERMS = 200
_HOW_TO_LOAD = [
    "금융감독원 금융상품 한눈에(finlife.fss.or.kr)에서 금융회사별 금리를 바로 비교할 수 있습니다.",
    "그곳의 오픈 API 인증키를 BOKDEOK_FINLIFE_API_KEY에 넣고 bokdeok sync loans를 실행하면 여기서 비교해 드립니다.",
]


class LoanSearch(Arguments):
    purpose: Purpose | None = Field(
        None, description="주택담보대출(mortgage), 전세자금대출(jeonse)"
    )
    lenders: list[str] = Field([], max_length=30, description="금융회사 이름의 일부")
    sectors: list[Sector] = Field(
        [], description="은행, 보험사, 저축은행, 여신전문금융사. 비우면 모두"
    )
    rate_type: Literal["variable", "mixed", "periodic", "fixed"] | None = Field(
        None, description="금리 유형"
    )
    repayment: Method | None = Field(None, description="상환 방식")
    home_type: HomeType | None = Field(None, description="담보로 잡을 집의 종류")
    loan_amount: int | None = Field(
        None, ge=0, le=10**12, description="대출금(원). 있으면 월 납입액을 계산합니다"
    )
    loan_term: int | None = Field(None, ge=1, le=1200, description="대출 기간(개월)")


def run(search: LoanSearch, resources: Resources) -> Report:
    stored = stored_products(resources.database)
    if search.purpose is None and stored:
        question = "주택담보대출과 전세자금대출 가운데 어느 것을 비교할까요?"
        return Report(
            outcome="needs_input",
            missing="purpose",
            question=question,
            choices=list(PURPOSES.values()),
        )
    held = [product for product in stored if product.purpose == search.purpose]
    subject = PURPOSES[search.purpose] if search.purpose else "대출"
    if not held:
        message = f"금융회사의 {subject} 상품 자료를 불러오지 않아 어느 곳의 금리가 낮은지는 알 수 없습니다."
        report = Report(outcome="unavailable", message=message, steps=_HOW_TO_LOAD)
    elif fitting := _ranked(held, search):
        report = _comparison(fitting, search, subject)
    else:
        message = f"불러온 {subject} 공시에는 이 조건에 맞는 상품이 없습니다. 공시되지 않은 상품은 있을 수 있습니다."
        report = Report(
            outcome="empty", message=message, inputs=list(_inputs(search)), steps=_HOW_TO_LOAD[:1]
        )
    if search.purpose:
        _add_policy_loans(report, search.purpose, resources.parameters.rulebook(search.as_of))
    return report


def _ranked(products: Sequence[LoanProduct], search: LoanSearch) -> list[LoanProduct]:
    """The cheapest option of each product, cheapest first."""
    best: dict[tuple[str, str, str], LoanProduct] = {}
    for product in sorted(products, key=lambda it: (it.lowest_rate, it.highest_rate)):
        if _fits(product, search):
            best.setdefault((product.lender, product.name, product.rate_kind), product)
    return list(best.values())


def _fits(product: LoanProduct, search: LoanSearch) -> bool:
    is_named = any(name.lower() in product.lender.lower() for name in search.lenders)
    if (search.lenders or search.sectors) and not (is_named or product.sector in search.sectors):
        return False
    wanted_and_held = [
        (
            search.rate_type and search.rate_type == "variable",
            product.rate_kind and "변동" in product.rate_kind,
        ),
        (
            search.repayment and search.repayment == "bullet",
            product.repayment and "일시" in product.repayment,
        ),
        (
            search.home_type and search.home_type == "apartment",
            product.collateral and product.collateral == "아파트",
        ),
    ]
    return all(wanted is None or held == "" or wanted == held for wanted, held in wanted_and_held)


def _comparison(products: list[LoanProduct], search: LoanSearch, subject: str) -> Report:
    # Each lender's best comes before any lender's second.
    firsts = list({product.lender: product for product in reversed(products)}.values())
    shown = [*sorted(firsts, key=products.index), *(it for it in products if it not in firsts)][
        :_MOST_ROWS
    ]
    shown.sort(key=products.index)
    best, month = shown[0], min(product.disclosed for product in shown)
    sentences = [
        f"{_month(month)} 공시에서 최저 금리가 가장 낮은 {subject}은 {_name(best)}({_kind(best)}, 연 {_rates(best)})입니다."
    ]
    averaged = [product for product in products if product.average_rate]
    if len(averaged) > 1:
        usual = min(averaged, key=lambda product: product.average_rate or 0)
        sentences.append(
            f"전월에 실제로 내준 평균 금리로는 {_name(usual)}(연 {usual.average_rate:.2f}%) 상품이 가장 낮습니다."
        )
    if absent := [
        name
        for name in search.lenders
        if not any(name.lower() in it.lender.lower() for it in products)
    ]:
        sentences.append(f"{', '.join(absent)} 상품은 불러온 공시에서 찾지 못했습니다.")
    header = [
        "금융회사",
        "상품",
        "방식",
        "금리(연)",
        "전월 평균",
        *(["첫 달 납입액"] if search.loan_amount else []),
    ]
    rows = [_row(product, search) for product in shown]
    terms = {"한도": best.limit, "중도상환수수료": best.prepayment_fee, "가입 방법": best.channels}
    caveats = [
        "최저 금리는 우대 조건을 모두 갖췄을 때의 값입니다. 내 금리와 한도는 심사에서 정해집니다."
    ]
    if search.as_of - month > _STALE:
        caveats.append(
            f"{_month(month)} 공시여서 지금 금리와 다를 수 있습니다. bokdeok sync loans로 새로 받을 수 있습니다."
        )
    if any("고정" in product.rate_kind for product in shown) and search.purpose == "mortgage":
        caveats.append(
            "공시는 금리를 고정과 변동으로만 나눕니다. 고정금리가 몇 년 동안 고정인지는 금융회사에 확인하세요."
        )
    return Report(
        outcome="found",
        message=" ".join(sentences),
        figures=[
            Figure(
                name="lowest_rate", label="가장 낮은 공시 금리", value=best.lowest_rate, unit="%"
            ),
            Figure(
                name="product_count",
                label="조건에 맞는 상품",
                value=len({it[2:4] for it in products}),
                unit="개",
            ),
        ],
        tables=[[header, *rows]],
        lists={
            f"{_name(best)}의 조건": [
                f"{name}: {it[:_LONGEST_TERMS]}" for name, it in terms.items() if it
            ]
        },
        inputs=list(_inputs(search)),
        notes=["금융감독원 금융상품 한눈에의 공시 자료입니다."],
        caveats=caveats,
    )


def _row(product: LoanProduct, search: LoanSearch) -> list[str]:
    average = f"{product.average_rate:.2f}%" if product.average_rate else "-"
    row = [
        f"{_lender(product)}({SECTORS[product.sector]})",
        product.name,
        _kind(product),
        _rates(product),
        average,
    ]
    if not search.loan_amount:
        return row
    method: Method = "bullet" if "일시" in product.repayment else search.repayment or "level"
    rates = dict.fromkeys(
        Fraction(str(rate)) / 100 for rate in (product.lowest_rate, product.highest_rate)
    )
    if product.purpose == "jeonse":
        # A jeonse loan runs only as long as the lease, so what can be compared is its interest.
        return [
            *row,
            "이자 " + "~".join(won(round(search.loan_amount * rate / 12)) for rate in rates),
        ]
    loans = (
        Loan(search.loan_amount, rate, search.loan_term or USUAL_TERM, method) for rate in rates
    )
    return [*row, "~".join(won(first_payment(loan)) for loan in loans)]


def _inputs(search: LoanSearch) -> Iterator[Input]:
    if who := [*search.lenders, *(SECTORS[sector] for sector in search.sectors)]:
        yield Input(name="lenders", label="금융회사", value=", ".join(who), origin="message")
    labels = {
        "rate_type": "금리 유형",
        "repayment": "상환 방식",
        "home_type": "집의 종류",
        "loan_amount": "대출금",
        "loan_term": "대출 기간",
    }
    assumed = (
        {"loan_term": USUAL_TERM, "repayment": "level"}
        if search.loan_amount and search.purpose == "mortgage"
        else {}
    )
    for name, label in labels.items():
        if value := getattr(search, name):
            yield Input(name=name, label=label, value=value, origin="message")
        elif name in assumed:
            yield Input.model_validate(
                {"name": name, "label": label, "value": assumed[name], "origin": "assumption"}
            )


def _add_policy_loans(report: Report, purpose: Purpose, rules: Rulebook) -> None:
    """They are not in the disclosure, and are often the cheapest for those who qualify."""
    rows = []
    for product in (
        FAMILIES["beotimmok"] if purpose == "jeonse" else (*FAMILIES["didimdol"], "bogeumjari")
    ):
        if f"policy_rates.{product}" in rules.parameters:
            with suppress(NoRuleError):
                table = rules.table(f"policy_rates.{product}")
                rates = (
                    [rate for row in table["incomes"].values() for rate in row]
                    if "incomes" in table
                    else list(table.values())
                )
                rows.append([product_name(product), _span(float(min(rates)), float(max(rates)))])
    if rows:
        report.tables.append([["정책 대출(소득·자산·주택 요건이 있음)", "기본 금리(연)"], *rows])
        report.caveats.append(
            "정책 대출 금리는 공시 자료가 아니라 따로 확인해 둔 값이며, 우대 금리를 빼기 전입니다. "
            "주택도시기금과 한국주택금융공사에서 다시 확인하세요."
        )
    family = "버팀목" if purpose == "jeonse" else "디딤돌"
    report.steps.append(
        f"소득과 집값이나 보증금을 알려 주시면 {family} 같은 정책 대출이 되는지 따져 드립니다."
    )
    report.suggestions.append(f"{family} 대출 받을 수 있나요?")


def _lender(product: LoanProduct) -> str:
    return product.lender.replace("주식회사", "").replace("(주)", "").strip()


def _name(product: LoanProduct) -> str:
    return f"{_lender(product)} ‘{product.name}’"


def _kind(product: LoanProduct) -> str:
    collateral = product.collateral and f"{product.collateral} 담보"
    return "·".join(
        filter(None, (product.rate_kind, product.repayment.removesuffix("방식"), collateral))
    )


def _rates(product: LoanProduct) -> str:
    return _span(product.lowest_rate, product.highest_rate)


def _span(lowest: float, highest: float) -> str:
    return "~".join(dict.fromkeys((f"{lowest:.2f}", f"{highest:.2f}"))) + "%"


def _month(day: date) -> str:
    return f"{day.year}년 {day.month}월"


TOOL = Tool(
    name="loan_products",
    team="search",
    task="대출 상품 비교",
    description="금융감독원에 공시된 주택담보대출과 전세자금대출을 금리순으로 비교하고 정책 대출 금리를 나란히 보여 줍니다.",
    arguments=LoanSearch,
    result=Report,
    run=run,
    intents=(Intent.LOAN_COMPARISON, Intent.LOAN_SEARCH),
    data_stamp=data_stamp,
)
