"""Predict April and May 2026 sales from deals through March: `python -m benchmarks.valuation`.

Every sale goes through the tool, by address, name, area, floor and year built. One in ten is also
asked in Korean, and must give the same figure. `--tuning` predicts February and March instead.
"""

import sys
from datetime import date, timedelta
from statistics import median

from benchmarks.seongnam import DISTRICTS, TYPES, market_assistant, rows

WORDINGS = (
    "{address} {name} 전용 {area}㎡ {floor}층, {built}년 준공인데 적정 매매가가 얼마일까요?",
    "{address}번지 {name} {kind} {floor}층 {area}제곱미터({built}년식) 시세 알려줘",
    "{name}({address}) 전용면적 {area}m2, {floor}층, 건축년도 {built}. 지금 팔면 얼마 받을 수 있나요",
    "{built}년에 지은 {address} {name} {floor}층 전용 {area} 가격 평가해 주세요",
    "주소: {address}, 건물명: {name}, 유형: {kind}, 면적: {area}㎡, 층: {floor}, 준공: {built}년. 예상 매매가는?",
    "{address}에 있는 {kind} {name} {area}㎡ {floor}층({built}년 건축)은 얼마쯤 하나요?",
)
KINDS = {"apartment": "아파트", "villa": "빌라", "officetel": "오피스텔"}


def baselines(sale, past):
    """Same lot and size; failing that, the 동's or the district's price per ㎡."""
    alike = [
        row["won"]
        for row in past
        if (row["dong"], row["번지"], round(row["area"]))
        == (sale["dong"], sale["번지"], round(sale["area"]))
    ]
    if alike:
        return median(alike), median(alike[-3:])
    nearby = [row for row in past if row["dong"] == sale["dong"]] or past
    return (median(row["won"] / row["area"] for row in nearby) * sale["area"],) * 2


def asked(assistant, sale, home_type, as_of, number):
    question = WORDINGS[number % len(WORDINGS)].format(
        address=f"{sale['시군구']} {sale['번지']}",
        name=sale["name"],
        kind=KINDS[home_type],
        area=f"{sale['area']:g}",
        floor=sale["층"],
        built=sale["건축년도"],
    )
    figures = {
        f.name: f.value for f in assistant.ask(question, as_of=as_of, remember=False).figures
    }
    return question, figures.get("estimated_price")


def score(assistant, district, home_type, as_of):
    sales = sorted(rows(district, home_type, "매매"), key=lambda row: row["day"])
    past = [row for row in sales if row["day"] <= as_of]
    later = [row for row in sales if as_of < row["day"] <= as_of + timedelta(59)]
    errors, covered, same = [], [], []
    for number, sale in enumerate(later):
        arguments = {
            "place": f"{sale['시군구']} {sale['번지']}번지 {sale['name']}",
            "home_type": home_type,
            "area": sale["area"],
            "floor": int(sale["층"]),
            "built": int(sale["건축년도"]),
            "as_of": as_of,
        }
        found = assistant.run_tool("price_evaluation", arguments)
        # A refusal counts as a miss of 100%.
        guesses = (found.estimated_price or 0, *baselines(sale, past))
        errors.append([guess / sale["won"] - 1 for guess in guesses])
        covered.append(bool(found.estimated_price) and found.low <= sale["won"] <= found.high)
        if number % 10 == 0:
            question, price = asked(assistant, sale, home_type, as_of, number // 10)
            same.append(price == found.estimated_price)
            if not same[-1]:
                print(f"differs: {question}", file=sys.stderr)
    ours, yearly, last_three = (median(map(abs, column)) for column in zip(*errors, strict=True))
    coverage = sum(covered) / len(covered)
    print(
        f"{district} {TYPES[home_type]}: {len(later)} sales, median error {ours:.1%} "
        f"(12-month median {yearly:.1%}, last three {last_three:.1%}), "
        f"bias {median(row[0] for row in errors):+.1%}, in range {coverage:.0%}, "
        f"refused {sum(row[0] == -1 for row in errors)}, same in Korean {sum(same)}/{len(same)}",
        flush=True,
    )
    return ours < min(yearly, last_three) and 0.7 <= coverage <= 0.9 and all(same)


def main():
    as_of = date(2026, 1, 31) if "--tuning" in sys.argv else date(2026, 3, 31)
    with market_assistant() as assistant:
        met = [score(assistant, d, home_type, as_of) for home_type in KINDS for d in DISTRICTS]
    # Officetels are shown for information.
    return 0 if all(met[: 2 * len(DISTRICTS)]) else 1


if __name__ == "__main__":
    sys.exit(main())
