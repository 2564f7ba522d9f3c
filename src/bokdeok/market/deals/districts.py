"""One name for each 시군구, whichever year's name a file uses, and its code in the API."""

from functools import cache
from pathlib import Path

from bokdeok.core.errors import InvalidInputError
from bokdeok.korean.places import Place, all_places, places_meant
from bokdeok.market.deals.values import BadValueError

# Districts that were split, renamed or moved. The 동 tells which successor is meant.
_SUCCESSORS = {
    ("인천", "중구"): ("인천 제물포구", "인천 영종구"),
    ("인천", "동구"): ("인천 제물포구",),
    ("인천", "서구"): ("인천 서해구", "인천 검단구"),
    ("인천", "남구"): ("인천 미추홀구",),
    ("경북", "군위군"): ("대구 군위군",),
}
_EVERYWHERE = "전국"


def split_address(address: str) -> tuple[str, str]:
    """The district and the 동 of "경기도 성남시 분당구 정자동"."""
    words = address.split()
    end = next(
        (n for n, word in enumerate(words) if n and not word.endswith(("시", "군", "구"))),
        len(words),
    )
    if not words or not words[0].isalpha():
        raise BadValueError(f"시군구 칸의 '{address[:30]}'을(를) 읽을 수 없습니다")
    place = _district(words[:end], words[end] if end < len(words) else "")
    return place or " ".join(words[:end]), " ".join(words[end:])


@cache
def district_codes() -> dict[str, str]:
    lines = (Path(__file__).parent / "district_codes.tsv").read_text("utf-8").splitlines()[1:]
    return {district: code for code, district in (line.split("\t") for line in lines)}


def districts_named(region: str) -> list[str]:
    """All in 서울, 성남, 분당 or 41135. A name that several provinces share is refused."""
    codes, region = district_codes(), region.strip()
    if region == _EVERYWHERE:
        return list(codes)
    if by_code := [district for district, code in codes.items() if code == region]:
        return by_code
    places = places_meant(region)
    if not places:
        raise InvalidInputError(
            f"'{region}' 지역을 찾을 수 없습니다. '서울 마포구'나 '성남시'처럼 적어 주세요."
        )
    names = list(dict.fromkeys(str(place._replace(town="")) for place in places))
    provinces = {place.province for place in places}
    in_full = sum(place.province in provinces for place in all_places())
    if len(provinces) > 1 and len(names) < in_full:
        raise InvalidInputError(
            f"'{region}'에 해당하는 곳이 여럿입니다. 시·도와 함께 적어 주세요: {', '.join(names)}"
        )
    return names


def _district(words: list[str], town: str) -> str | None:
    within = places_meant(words[0])
    name = "".join(word for word in words[1:] if word != words[0])
    found = [place for place in within if not name or name in _spellings(place)]
    if within and not found:
        successors = _SUCCESSORS.get((within[0].province, name), ())
        found = [place for place in all_places() if str(place) in successors]
    if len(found) > 1:
        by_town = [place for place in found if _has_town(place, town)]
        if len(by_town) != 1:
            return f"{found[0].province} {' '.join(words[1:])}" if name else None
        found = by_town
    return str(found[0]._replace(town="")) if found else None


def _spellings(place: Place) -> set[str]:
    # Downloads until 2023 wrote 성남분당구, and 화성시 before it had districts.
    joined = {place.city + place.district, place.city[:-1] + place.district}
    return {place.city, place.district, *joined} | ({"세종시"} if str(place) == "세종" else set())


def _has_town(place: Place, town: str) -> bool:
    return any(meant.town and meant[:3] == place[:3] for meant in places_meant(f"{place} {town}"))
