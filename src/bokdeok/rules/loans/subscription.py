"""청약 가점, by 주택공급에 관한 규칙 별표 1."""

from bokdeok.rules.rulebook import Rulebook


def counting_age(rules: Rulebook) -> int:
    return int(rules.table("subscription.score_steps")["no_home"]["from_age"])


def countable_months(age: int, months_married: int | None, rules: Rulebook) -> int | None:
    """The longest time without a home that can count, or None if the count has not begun."""
    since_age = 12 * (age - counting_age(rules))
    months = since_age if months_married is None else max(since_age, months_married)
    return months if months >= 0 else None


def no_home_points(months: int | None, rules: Rulebook) -> int:
    if months is None:
        return 0
    step = rules.table("subscription.score_steps")["no_home"]
    points: int = step["base"] + step["per_year"] * (months // 12)
    return min(points, rules.whole("subscription.score_no_home"))


def dependant_points(dependants: int, rules: Rulebook) -> int:
    step = rules.table("subscription.score_steps")["dependants"]
    points: int = step["base"] + step["per_person"] * dependants
    return min(points, rules.whole("subscription.score_dependants"))


def account_points(months: int, spouse_months: int | None, rules: Rulebook) -> int:
    points = _points_for(months, rules)
    if spouse_months:
        most = rules.whole("subscription.score_spouse_account")
        points += min(most, _points_for(spouse_months // 2, rules))
    return min(points, rules.whole("subscription.score_account"))


def _points_for(months: int, rules: Rulebook) -> int:
    step = rules.table("subscription.score_steps")["account"]
    if months < step["new_under_months"]:
        return int(step["new"])
    return int(step["base"] + step["per_year"] * (months // 12))
