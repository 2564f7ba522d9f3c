import pytest

from tests.korean.reading.test_reader import values


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("종전 주택은 안 팔아요", "selling_old_home"),
        ("살던 아파트를 처분할 의향은 없습니다", "selling_old_home"),
        ("원래 집은 팔지 않습니다", "selling_old_home"),
        ("주택임대사업자 등록은 하지 않았대요", "registered_landlord"),
        ("투기과열지구로 지정되지 않은 동네", "regulated_area"),
        ("규제지역에서 해제됐어요", "regulated_area"),
        ("가처분 걸린 건 전혀 없어요", "has_seizure"),
        ("압류는 이미 말소됐습니다", "has_seizure"),
        ("배당신청을 하지 못했습니다", "claimed_distribution"),
        ("배당요구를 깜박했네요", "claimed_distribution"),
        ("확정일자는 받지 않았습니다", "has_fixed_date"),
        ("전입신고를 하지 않은 방", "is_resident"),
        ("전입과 확정일자 모두 안 했음", "is_resident"),
        ("전세권은 아직입니다", "has_registered_right"),
        ("반환보증은 가입하지 않았어요", "has_guarantee"),
        ("생초 혜택 없음", "first_home"),
    ],
)
def test_a_denial_is_a_no(text, name):
    assert values(text, [name]) == {name: False}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("조정대상지역 감면 없음", "regulated_area"),
        ("배당요구하고 못 받으면요", "claimed_distribution"),
        ("생애최초 갭투자 아님", "first_home"),
        ("생초라 혜택 안 되나요", "first_home"),
        ("융자가 없지는 않아요", "has_mortgage"),
        ("단독명의는 아니에요", "joint_owners"),
        ("종전 집은 아직 안 팔았지만 2년 내에 처분해요", "selling_old_home"),
        ("부가세 얹으면?", "vat_included"),
    ],
)
def test_a_denial_of_something_else_leaves_a_yes(text, name):
    assert values(text, [name]) == {name: True}


def test_one_term_unchanged_is_not_both():
    assert values("월세는 동일하고 보증금만 올렸습니다", ["terms_unchanged"]) == {}


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("1주택자가 되고 감면은 없어요", {"homes_owned": 0}),
        ("3주택째 감면 없음", {"homes_owned": 2}),
        ("이 집 한 채만 갖게 돼요", {"homes_owned": 0}),
        ("보유 1년 미만", {"months_held": 11}),
        ("3년 보유, 2년 거주는 못 했어요", {"months_held": 36, "months_lived": 23}),
        ("20년 안에 갚을래요", {"loan_term": 240}),
        ("매매가 2억 미만", {"price": 199_990_000}),
    ],
)
def test_counts_and_limits(text, facts):
    assert values(text, list(facts)) == facts
