import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.repairs import decide
from bokdeok.matters.wording import Standing
from tests.matters.cases import TODAY, known


def own(facts):
    return {f"repairs_{name}": value for name, value in facts.items()}


@pytest.mark.parametrize(
    ("side", "facts", "verdict", "ask"),
    [
        ("tenant", {}, "landlord_repairs", "defect"),
        ("tenant", {"defect": "leak"}, "landlord_repairs", "told"),
        ("landlord", {"defect": "leak"}, "landlord_repairs", "use"),
        ("tenant", {"defect": "leak", "told": False}, "tell_first", "use"),
        ("landlord", {"defect": "leak", "told": False}, "landlord_repairs", "use"),
        ("tenant", {"defect": "leak", "told": True}, "landlord_repairs", "refused"),
        ("tenant", {"defect": "leak", "refused": True}, "left_unrepaired", "use"),
        ("tenant", {"defect": "leak", "refused": False}, "landlord_repairs", "use"),
        ("tenant", {"defect": "leak", "cause": "neighbour"}, "landlord_repairs", "told"),
        ("tenant", {"cause": "tenant", "use": "unusable"}, "tenant_at_fault", None),
        ("tenant", {"defect": "minor"}, "minor", None),
        ("tenant", {"defect": "minor", "use": "partly"}, "partly_unusable", "told"),
        ("tenant", {"defect": "mould", "refused": True}, "turns_on_cause", "cause"),
        ("landlord", {"defect": "frozen"}, "turns_on_cause", "cause"),
        ("tenant", {"defect": "pests", "cause": "building"}, "landlord_repairs", "told"),
        ("tenant", {"defect": "equipment", "paid": True}, "refund", "cause"),
        ("tenant", {"use": "unusable", "refused": False}, "unusable", "defect"),
        ("tenant", {"use": "unusable", "refused": True}, "may_terminate", "defect"),
        ("tenant", {"use": "usable", "refused": True}, "left_unrepaired", "defect"),
    ],
)
def test_verdict(side, facts, verdict, ask):
    ruling = decide(known(side, **own(facts)))
    assert (ruling.verdict, ruling.ask) == (verdict, ask and f"repairs_{ask}")


@pytest.mark.parametrize("cause", ["neighbour", "building"])
def test_the_landlord_answers_for_a_leak_wherever_it_starts(cause):
    case = known("tenant", **own({"defect": "leak", "cause": cause, "refused": True}))
    ruling = decide(case)
    said = Standing(case, ruling).first_fitting(read_matter("repairs").verdicts[ruling.verdict])
    assert "수선의무" in said.answer
    assert str(said.articles[0]) == "민법 제623조"


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("꼭대기층인데 천장에서 물이 떨어져요", {"defect": "leak", "cause": "building"}),
        ("윗집 욕실에서 새는 거래요", {"cause": "neighbour"}),
        ("윗집 문제인지 모르겠어요", {}),
        ("누수 때문에 곰팡이가 폈어요", {"defect": "leak"}),
        ("곰팡이도 폈고 비가 새요", {"defect": "leak"}),
        ("누수는 아니고 결로예요", {"defect": "mould"}),
        ("보일러고장났는데 안고쳐줘요", {"defect": "equipment", "refused": True, "told": True}),
        ("보일러가 고장 나면 누가 내요?", {}),
        ("안 고쳐 주면 어떻게 해요", {}),
        ("안 고쳐 줘도 되나요", {}),
        ("집주인한테 어제 말했어요", {"told": True}),
        ("집주인한테는 아직 말 안 했어요", {"told": False}),
        ("집주인한테 아직 안 알렸어요", {"told": False}),
        ("제 실수로 깨졌어요", {"cause": "tenant"}),
        ("주인은 제 부주의라고 우겨요", {}),
        ("제가 망가뜨렸대요", {}),
        ("제 실수가 아니에요", {}),
        ("기사님이 낡아서 그렇대요", {"cause": "building"}),
        ("건물 문제는 아니래요", {}),
        ("작은방을 아예 못 쓰고 있어요", {"use": "partly"}),
        ("도저히 살 수가 없어요", {"use": "unusable"}),
        ("불편하지만 살 수는 있어요", {"use": "usable"}),
        ("제 돈으로 먼저 고쳤어요", {"paid": True}),
        ("제 돈으로 고치면 받을 수 있나요", {}),
        ("절반을 못 쓰고 있어요", {"use": "partly", "share": "half"}),
        ("3분의 1 정도 못 써요", {"share": "third"}),
        ("절반을 못 쓰면 얼마예요", {}),
        ("수리비 절반만 준대요", {}),
        ("형광등이 나갔어요", {"defect": "minor"}),
        ("수도관이 얼어서 터졌어요", {"defect": "frozen"}),
    ],
)
def test_cues(text, facts):
    stated = read(text, today=TODAY, wanted=read_matter("repairs").outline.facts).facts
    assert {name: fact.value for name, fact in stated.items()} == own(facts)


def standing(**facts):
    case = known("tenant", **facts)
    return Standing(case, decide(case))


@pytest.mark.parametrize(
    ("facts", "values"),
    [
        ({}, {"daily_rent": 20_000}),
        (
            own({"share": "third"}),
            {"daily_rent": 20_000, "monthly_cut": 200_000, "daily_cut": 6_700},
        ),
        (own({"share": "half", "use": "unusable"}), {"daily_rent": 20_000}),
        (own({"share": "half", "cause": "tenant"}), {}),
        ({"deal": "jeonse"}, {}),
    ],
)
def test_rent_cut(facts, values):
    assert standing(rent=600_000, **facts).ruling.values == values


def test_the_share_is_asked_for_only_if_there_is_rent_to_cut():
    facts = own({"defect": "leak", "refused": True, "use": "partly", "cause": "building"})
    assert standing(**facts).ruling.ask is None
    assert standing(rent=600_000, **facts).ruling.ask == "repairs_share"


@pytest.mark.parametrize(
    ("point", "defect"),
    [
        ("freezing", "frozen"),
        ("ventilation", "mould"),
        ("pests", "pests"),
        ("appliances", "equipment"),
    ],
)
@pytest.mark.parametrize(("cause", "payer"), [("building", "임대인이"), ("tenant", "세입자가")])
def test_a_known_cause_gets_one_branch(point, defect, cause, payer):
    says = read_matter("repairs").points[point].says
    said = standing(**own({"defect": defect, "cause": cause})).first_fitting(says)
    first = said.answer.split(". ")[0]
    assert [who for who in ("임대인이", "세입자가") if who in first] == [payer]


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("보일러가 15년 돼서 고장나 제 돈 85만원으로 통째로 교체했어요", "cost", 850000),
        ("보일러가 15년 돼서 고장나 제 돈 85만원으로 통째로 교체했어요", "defect", "equipment"),
        ("보일러가 15년 돼서 고장나 제 돈 85만원으로 통째로 교체했어요", "cause", "building"),
        ("보일러가 15년 돼서 고장나 제 돈 85만원으로 통째로 교체했어요", "paid", True),
        ("보일러가 15년 돼서 고장나 제 돈 85만원으로 통째로 교체했어요", "replaced", True),
        ("보일러 부품을 교체했어요", "replaced", None),
        ("교체했으면 받나요", "replaced", None),
        ("교체해야 한대요 90만원이요", "cost", 900000),
        ("세입자가 변기를 깨뜨려 놓고 수리비 30만원 달래요", "cause", "tenant"),
    ],
)
def test_what_a_story_tells_in_passing(text, name, value):
    wanted = list(read_matter("repairs").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(f"repairs_{name}")
    assert (fact and fact.value) == value


@pytest.mark.parametrize(("defect", "ask"), [("leak", "repairs_share"), ("equipment", None)])
def test_floor_area_is_not_asked_for_a_boiler(defect, ask):
    facts = own({"defect": defect, "cause": "building", "use": "partly", "refused": True})
    assert decide(known("tenant", rent=600_000, **facts)).ask == ask


def test_court_fee_follows_the_bill():
    assert decide(known("tenant", repairs_cost=850_000)).values["suit_stamp"] == 4_200
