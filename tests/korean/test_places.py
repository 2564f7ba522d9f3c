import pytest

from bokdeok.korean.places import Place, _gazetteer, all_places, places_meant


def meant(text: str) -> list[str]:
    return sorted(map(str, places_meant(text)))


def test_every_district_and_town_is_read_back_from_its_own_spelling() -> None:
    towns = [place for places in _gazetteer().towns.values() for place in places]
    assert len(all_places()) == 256
    assert [place for place in all_places() + towns if places_meant(str(place)) != [place]] == []


def test_every_alias_names_a_place() -> None:
    assert [name for name, places in _gazetteer().names.items() if not places] == []


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("분당", ["경기 성남시 분당구"]),
        ("성남시 분당구 정자1동에 살아요", ["경기 성남시 분당구 정자동"]),
        ("서울시강남구", ["서울 강남구"]),
        ("일산이요", ["경기 고양시 일산동구", "경기 고양시 일산서구"]),
        ("송도 아파트", ["인천 연수구 송도동"]),
        ("동탄", ["경기 화성시 동탄구"]),
        ("인천 남구", ["인천 미추홀구"]),
        ("인천 서구", ["인천 검단구", "인천 서해구"]),
        ("인천 서구 당하동", ["인천 검단구 당하동"]),
        ("경기도 광주", ["경기 광주시"]),
        ("전남 광주 북구", ["광주 북구"]),
        ("전남광주통합특별시 순천시", ["전남 순천시"]),
        ("전남광주통합특별시 광산구", ["광주 광산구"]),
        ("강원도 고성", ["강원 고성군"]),
        ("부산 진구", ["부산 부산진구"]),
        ("세종시", ["세종"]),
        ("대치동 전세", ["서울 강남구 대치동"]),
        ("이천 전세 8천", ["경기 이천시"]),
        ("구리에 있는 빌라", ["경기 구리시"]),
        ("예산이요", ["충남 예산군"]),
        ("중구인데 부산이에요", ["부산 중구"]),
    ],
)
def test_names_that_people_use(text: str, places: list[str]) -> None:
    assert meant(text) == places


@pytest.mark.parametrize(
    ("text", "count"), [("서울", 25), ("광주", 6), ("광주광역시", 5), ("수도권", 83), ("지방", 173)]
)
def test_a_wide_name_means_every_district_in_it(text: str, count: int) -> None:
    assert len(places_meant(text)) == count


@pytest.mark.parametrize(
    "text",
    [
        "고양이 키워요",
        "집이 구리다",
        "계약서 수정 가능해요?",
        "이천만원",
        "보증금 이천 월세 오십",
        "예산 5억",
        "보일러가 동작을 안 해요",
        "경기가 안 좋아",
        "지방 교육세랑 지방소득세",
        "변동 금리",
        "2년 동안 전세",
        "서울보증보험",
        "",
    ],
)
def test_ordinary_words_are_not_places(text: str) -> None:
    assert places_meant(text) == []


def test_a_place_lies_in_whole_leading_parts_only() -> None:
    place = Place("경기", "성남시", "분당구")
    assert place.is_in("경기 성남시")
    assert not place.is_in("경기 성남")
