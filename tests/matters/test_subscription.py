"""Who may apply and what a win means, and the words that state the facts."""

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.subscription import decide
from bokdeok.matters.wording import Standing
from tests.matters.cases import TODAY, known

STAGE, OWNER, SUPPLY = "subscription_stage", "subscription_owner", "subscription_supply"
SHARE, WON = "subscription_inherited_share", "subscription_won_on"
IS_OLD, RESTRICTED = "subscription_parent_is_old", "subscription_restricted"


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "general", OWNER),
        ({STAGE: "planning", OWNER: "nobody"}, "general", SUPPLY),
        ({OWNER: "nobody", SUPPLY: "general"}, "general", None),
        ({OWNER: "couple", SUPPLY: "newlywed"}, "owner", None),
        ({OWNER: "couple", SHARE: True}, "inherited_share", None),
        ({OWNER: "couple", SHARE: False}, "owner", None),
        ({SUPPLY: "first_home"}, "special", OWNER),
        ({SUPPLY: "newlywed"}, "special", "months_married"),
        ({SUPPLY: "newlywed", "months_married": 84}, "special", OWNER),
        ({SUPPLY: "newlywed", "months_married": 85}, "newlywed_too_late", None),
        ({SUPPLY: "children", "months_married": 85}, "special", OWNER),
        ({OWNER: "parent"}, "parents_age_decides", IS_OLD),
        ({OWNER: "parent", IS_OLD: True}, "parents_home_ignored", None),
        ({OWNER: "parent", IS_OLD: False}, "parents_home_counts", None),
        ({OWNER: "parent", IS_OLD: True, SUPPLY: "parents"}, "parents_home_bars_supply", None),
        ({STAGE: "won"}, "win_counts", RESTRICTED),
        ({STAGE: "won", RESTRICTED: False}, "win_counts", None),
        ({STAGE: "waitlisted"}, "waitlisted", None),
        ({STAGE: "signed"}, "signed", None),
        ({STAGE: "disqualified", OWNER: "couple"}, "disqualified", None),
    ],
)
def test_decide(facts, verdict, ask):
    ruling = decide(known("buyer", **facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask)


@pytest.mark.parametrize("is_restricted", [True, False])
def test_only_a_restricted_home_bars_another_win(is_restricted):
    case = known("buyer", **{STAGE: "won", RESTRICTED: is_restricted})
    sayings = read_matter("subscription").verdicts["win_counts"]
    assert ("10년" in Standing(case, decide(case)).first_fitting(sayings).answer) == is_restricted


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("청약 넣으려고요", STAGE, "planning"),
        ("어제 당첨됐어요", STAGE, "won"),
        ("당첨되면 어떻게 해요", STAGE, None),
        ("당첨 안 됐어요", STAGE, None),
        ("남편이 결혼 전에 당첨됐대요", STAGE, None),
        ("예비 당첨됐어요", STAGE, "waitlisted"),
        ("당첨됐는데 부적격 통보 받았어요", STAGE, "disqualified"),
        ("당첨됐고 계약까지 했어요", STAGE, "signed"),
        ("이러면 부적격인가요?", STAGE, None),
        ("남편 명의로 아파트가 있어요", OWNER, "couple"),
        ("남편 명의 집이 있었는데 팔았어요", OWNER, None),
        ("아내가 집이 있으면요?", OWNER, None),
        ("엄마 명의 집에 같이 살고 있어요", OWNER, "parent"),
        ("식구 모두 무주택이에요", OWNER, "nobody"),
        ("아버지는 만 60세예요", IS_OLD, True),
        ("아버지는 65세고 어머니는 58세예요", IS_OLD, False),
        ("부모님이 만 60세 이상이면 돼요?", IS_OLD, None),
        ("생초로 넣으려고요", SUPPLY, "first_home"),
        ("신특이 뭐예요?", SUPPLY, None),
        ("분상제 단지래요", RESTRICTED, True),
        ("비규제 지역이에요", RESTRICTED, None),
        ("규제지역도 분상제도 아니에요", RESTRICTED, False),
        ("상속받은 지분이 있어요", SHARE, True),
        ("상속 지분이 있으면 안 되나요?", SHARE, None),
        ("상속 지분이 있었는데 팔았어요", SHARE, None),
        ("시골집을 단독 상속받았어요", SHARE, False),
        ("7월 15일에 당첨됐어요", WON, "2026-07-15"),
    ],
)
def test_cues(text, name, value):
    wanted = read_matter("subscription").outline.facts
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("point", "facts", "words"),
    [
        ("money_needed", {"price": 530_000_000}, "흔히 5,300만 원, 많으면 1억 600만 원"),
        ("first_rank", {"account_months": 23}, "규제지역이 아닌 곳에서 1순위"),
        ("first_rank", {"account_months": 24}, "어디서나"),
        ("after_disqualification", {WON: "2026-07-15"}, "2027년 7월 16일부터"),
        ("income_limit", {SUPPLY: "newlywed", "income": 120_000_000}, "기준 안입니다"),
        ("income_limit", {SUPPLY: "newlywed", "income": 130_000_000}, "도시근로자"),
        ("income_limit", {SUPPLY: "newlywed", "income": 150_000_000}, "도시근로자"),
        (
            "income_limit",
            {SUPPLY: "newlywed", "income": 150_000_000, "household_size": 2},
            "넘습니다",
        ),
    ],
)
def test_a_point_answers_for_this_case(point, facts, words):
    case = known("buyer", **facts)
    sayings = read_matter("subscription").points[point].says
    assert words in Standing(case, decide(case)).first_fitting(sayings).answer


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("신혼 특공 되나요", SUPPLY, "newlywed"),
        ("생애최초 특공 가능한가요", SUPPLY, "first_home"),
        ("무주택 세대주이고 35살이에요", OWNER, "nobody"),
        ("무주택 세대주여야 하나요", OWNER, None),
        ("12월 10일에 서울 아파트 청약 당첨됐는데", WON, "2026-12-10"),
        ("12월 1일에 청약 넣어서 당첨됐어요", WON, None),
        ("아버지 65세 집 한 채 있어요", "subscription_parent_is_old", True),
    ],
)
def test_a_fact_told_inside_a_story(text, name, value):
    wanted = list(read_matter("subscription").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("point", "facts", "words"),
    [
        ("first_rank", {"place": "서울", "account_months": 8}, "1년 4개월"),
        ("first_rank", {"place": "서울", "account_months": 24}, "채웁니다"),
    ],
)
def test_a_told_fact_is_applied(point, facts, words):
    case = known("buyer", **facts)
    sayings = read_matter("subscription").points[point].says
    assert words in Standing(case, decide(case)).first_fitting(sayings).answer
