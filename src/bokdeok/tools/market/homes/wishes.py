"""The arguments of a search for homes."""

from typing import Literal, Self

from pydantic import Field, model_validator

from bokdeok.market.listings.ranking import Order
from bokdeok.tools.base import Arguments
from bokdeok.tools.market.homes.places import LONGEST_PLACE

_MOST_WON = 10**12


class Wishes(Arguments):
    place: str | None = Field(
        None, max_length=LONGEST_PLACE, description="지역, 단지, 역이나 학교의 이름"
    )
    deal: Literal["sale", "jeonse", "wolse", "lease"] | None = Field(
        None, description="매매(sale), 전세(jeonse), 월세(wolse), 전세나 월세(lease)"
    )
    home_type: (
        Literal["apartment", "villa", "detached", "multi_household", "officetel", "non_housing"]
        | None
    ) = Field(None, description="집의 종류")
    least_price: int | None = Field(
        None, ge=0, le=_MOST_WON, description="매매가나 보증금의 하한(원)"
    )
    most_price: int | None = Field(
        None, ge=0, le=_MOST_WON, description="매매가나 보증금의 상한(원)"
    )
    least_rent: int | None = Field(None, ge=0, le=_MOST_WON, description="월세의 하한(원)")
    most_rent: int | None = Field(None, ge=0, le=_MOST_WON, description="월세의 상한(원)")
    least_area: float | None = Field(None, ge=0, le=10**5, description="전용면적의 하한(㎡)")
    most_area: float | None = Field(None, ge=0, le=10**5, description="전용면적의 상한(㎡)")
    least_floor: int | None = Field(None, ge=0, le=200, description="가장 낮은 층")
    most_floor: int | None = Field(None, ge=0, le=200, description="가장 높은 층")
    least_built: int | None = Field(None, ge=1900, le=2200, description="이 해 이후에 지은 집")
    rooms: int | None = Field(None, ge=1, le=20, description="방 수. 3부터는 그 이상도 찾습니다")
    near_station: bool | None = Field(None, description="역에서 500m 안")
    most_station_metres: int | None = Field(
        None, ge=0, le=10**4, description="역까지 거리의 상한(m)"
    )
    near_school: Literal["any", "elementary", "middle", "high"] | None = Field(
        None, description="500m 안에 있어야 하는 학교"
    )
    near_park: bool | None = Field(None, description="공원에서 500m 안")
    newly_built: bool | None = Field(None, description="지은 지 5년 이내")
    large_complex: bool | None = Field(None, description="1,000세대 이상")
    above_ground: bool | None = Field(None, description="지하와 반지하 제외")
    short_term: bool | None = Field(None, description="단기 임대만")
    features: list[str] = Field(
        [], max_length=20, description="매물의 특징에 있어야 하는 말(남향, 복층 등)"
    )
    unwanted: list[str] = Field([], max_length=20, description="매물의 특징에 없어야 하는 말")
    ignored: list[str] = Field([], max_length=30, description="따질 수 없어 답에 밝히기만 할 조건")
    order: Order = Field("fit", description="조건에 맞는 순, 싼 순, 비싼 순, 넓은 순, 새 건물 순")
    page: int = Field(1, ge=1, le=10**4, description="목록의 쪽")
    remembered: list[Literal["place", "deal", "most_price", "most_rent"]] = Field(
        [], description="조건 가운데 기억해 둔 선호에서 가져온 것. 답에 따로 밝힙니다"
    )

    @model_validator(mode="after")
    def _limits_in_order(self) -> Self:
        for name in ("price", "rent", "area", "floor"):
            least, most = getattr(self, f"least_{name}"), getattr(self, f"most_{name}")
            if least is not None and most is not None and least > most:
                raise ValueError(f"least_{name}이(가) most_{name}보다 큽니다")
        return self

    def fact_name(self, argument: str) -> str:
        """The fact, and so the input, that a remembered argument stands for."""
        if argument == "most_price":
            return "price" if self.deal in (None, "sale") else "deposit"
        return argument.removeprefix("most_")
