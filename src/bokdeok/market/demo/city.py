"""The places and buildings of 가상시 ("Imaginary City"). No name here is a real place's."""

from typing import NamedTuple

NAME = "가상시"
# In the open sea, so that no real home or station is ever near.
_ORIGIN = (35.4, 124.8)
_METRES_PER_DEGREE = (111_195, 90_640)


class Town(NamedTuple):
    district: str
    name: str
    code: str
    # Metres from the city's origin.
    north: int
    east: int
    # Of an apartment, in won a square metre.
    price_level: int

    @property
    def stem(self) -> str:
        return self.name.removesuffix("동")

    @property
    def address(self) -> str:
        return f"{self.district} {self.name}"

    def position(self, north: float, east: float) -> dict[str, float]:
        return {
            "latitude": round(_ORIGIN[0] + (self.north + north) / _METRES_PER_DEGREE[0], 6),
            "longitude": round(_ORIGIN[1] + (self.east + east) / _METRES_PER_DEGREE[1], 6),
        }


class Home(NamedTuple):
    town: Town
    home_type: str
    name: str
    number: int
    built: int
    floors: int
    households: int
    areas: tuple[float, ...]

    @property
    def lot(self) -> str:
        return f"{100 + self.number}" + ("" if self.home_type == "apartment" else "-1")

    @property
    def road_address(self) -> str:
        return f"{self.town.stem}로 {10 + 2 * self.number}"

    @property
    def position(self) -> dict[str, float]:
        return self.town.position(self.number * 370 % 1100 - 550, self.number * 230 % 1300 - 650)


TOWNS = (
    Town(f"{NAME} 햇살구", "무지개동", "9911010100", 0, 0, 9_500_000),
    Town(f"{NAME} 햇살구", "솜사탕동", "9911010200", 0, 1800, 7_800_000),
    Town(f"{NAME} 햇살구", "바람개비동", "9911010300", 0, 3600, 6_600_000),
    Town(f"{NAME} 달빛구", "은하수동", "9912010100", 1800, 0, 7_000_000),
    Town(f"{NAME} 달빛구", "반딧불동", "9912010200", 1800, 1800, 5_400_000),
    Town(f"{NAME} 달빛구", "조각달동", "9912010300", 1800, 3600, 4_600_000),
)
# The type, the end of the name, the year built, floors, households and floor areas.
_BUILDINGS = (
    ("apartment", "상상파크", 2019, 29, 1240, (59.9, 84.9, 114.8)),
    ("apartment", "꿈꾸는마을", 2006, 20, 860, (59.8, 84.7)),
    ("apartment", "옛이야기", 1995, 15, 620, (49.5, 84.5)),
    ("officetel", "공상타워", 2016, 14, 310, (24.5, 42.3)),
    ("villa", "동화빌라", 2017, 5, 12, (38.2, 52.6)),
    ("villa", "그림책빌라", 2009, 4, 10, (44.1, 58.4)),
    ("villa", "요술맨션", 1998, 4, 16, (47.7, 63.0)),
    ("detached", "", 2003, 3, 7, (23.0, 36.0, 52.0)),
)
HOMES = tuple(
    Home(
        town, home_type, ending and town.stem + ending, number, built - index, floors, units, areas
    )
    for index, town in enumerate(TOWNS)
    for number, (home_type, ending, built, floors, units, areas) in enumerate(_BUILDINGS, 1)
)
