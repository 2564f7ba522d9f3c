from datetime import date

import pytest

from bokdeok.core.errors import InvalidInputError
from bokdeok.documents import drafting
from bokdeok.documents.drafting.forms import variants
from bokdeok.documents.drafting.premises import property_of
from bokdeok.documents.drafting.starting import filled_in, missing

DAY = date(2026, 12, 25)


def letter(kind, property_kind, **values):
    return drafting.Draft(kind=kind, written=DAY, property_kind=property_kind, values=values)


def warnings(draft):
    return {each.code for each in drafting.findings(draft) if each.severity != "info"}


@pytest.mark.parametrize("kind", variants("shop"))
def test_a_shop_s_form_understands_its_example_and_names_no_home(kind):
    start = filled_in(letter(kind, "shop"), variants("shop")[kind].example, {}, None, DAY)
    assert (missing(start.draft), start.problems, start.draft.unread) == ([], [], [])
    assert "주택" not in drafting.view(start.draft).model_dump_json()
    assert drafting.render(start.draft, "pdf").startswith(b"%PDF")


@pytest.mark.parametrize(
    ("property_kind", "months", "law"),
    [
        (None, 2, "제640조"),
        ("shop", 3, "제10조의8"),
        ("registered_rental", 3, "제35조 제1항 제3호"),
    ],
)
def test_arrears_end_a_lease_by_the_rule_of_its_kind(property_kind, months, law):
    owed = {"termination_ground": "arrears", "rent": 1_000_000, "arrears_consecutive": True}
    enough, short = (
        letter("termination", property_kind, rent_arrears=months * 1_000_000 - less, **owed)
        for less in (0, 1)
    )
    assert (warnings(enough), warnings(short)) == (set(), {"arrears_too_small"})
    text = drafting.view(enough).text
    assert law in text
    assert ("2기분" in text, "제640조" in text) == (months == 2, months == 2)


def test_a_registered_rental_s_arrears_must_be_in_a_row():
    owed = {"termination_ground": "arrears", "rent": 1_000_000, "rent_arrears": 5_000_000}
    assert warnings(letter("termination", "registered_rental", **owed)) == {
        "arrears_not_consecutive"
    }


@pytest.mark.parametrize(
    ("address", "rent", "is_within"),
    [
        ("서울 마포구 월드컵로 12", {"rent": 8_000_000}, True),
        ("서울 마포구 월드컵로 12", {"rent": 8_000_001}, False),
        ("부산 해운대구 센텀로 12", {"rent": 8_000_000}, False),
        ("월드컵로 12", {"rent": 8_000_000}, False),
        ("서울 마포구 월드컵로 12", {}, False),
    ],
)
def test_registration_and_the_cap_are_claimed_only_within_the_ceiling(address, rent, is_within):
    for kind, claim in (("deposit_return", "임차권등기"), ("renewal_request", "제11조")):
        draft = letter(kind, "shop", address=address, deposit=100_000_000, **rent)
        assert (claim in drafting.view(draft).text) == is_within


def test_a_shop_may_ask_for_renewal_after_a_home_s_window_has_closed():
    home, shop = (
        letter("renewal_request", kind, lease_end="2027-02-15") for kind in ("home", "shop")
    )
    assert (warnings(home), warnings(shop)) == ({"notice_late"}, set())


@pytest.mark.parametrize(
    ("kind", "change"),
    [("termination", "갱신 후 해지로 바꿔 줘"), ("renewal_refusal", "사유는 실거주로 바꿔 줘")],
)
def test_a_revision_does_not_bring_a_home_s_law_to_a_shop(kind, change):
    with pytest.raises(InvalidInputError, match="상가"):
        drafting.revise(letter(kind, "shop"), change, {}, DAY)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("아파트 단지 상가 월세", "shop"),
        ("가게 월세가 밀렸어요", "shop"),
        ("상가주택 3층에 살아요", None),
        ("아래층 상가 때문에 물이 새요", None),
        ("상담에 들고 가게 정리해 줘", None),
        ("중개 사무실에서 쓴 전세 계약", None),
        ("등록임대주택이에요", "registered_rental"),
        ("임대사업자는 아니에요", None),
    ],
)
def test_the_message_may_tell_the_kind(text, kind):
    assert property_of(text, {}, None) == kind
