"""What no extract shows, and the paper that does."""

from bokdeok.documents.registry import Extract

_EXTRACT = "등기부의 근저당·압류·신탁: 인터넷등기소(iros.go.kr)에서 누구나 등기사항전부증명서(말소사항 포함)를 뗄 수 있습니다."
_TAXES = "집주인의 밀린 세금: 납세증명서(국세·지방세)를 보여 달라고 하거나 세무서와 시·군·구청에서 미납 세금을 열람합니다."
_TENANTS = "먼저 들어온 임차인의 보증금: 행정복지센터의 확정일자 부여현황과 전입세대확인서(계약 전에는 집주인의 동의 필요)로 봅니다."
_BUILDING = "위반건축물과 용도: 정부24에서 건축물대장을 뗍니다."
_LANDLORD = "계약 상대와 입금 계좌가 소유자 본인인지: 신분증과 대조하고, 보증사고 이력은 HUG 안심전세 앱에서 봅니다."
_LAND = "토지에 걸린 권리: 인터넷등기소에서 토지 등기부를 따로 뗍니다."
_TRUST = "누가 임대할 수 있는지와 신탁으로 담보한 빚: 등기소에 신탁원부를 따로 신청합니다."
_COLLATERAL = "함께 담보로 묶인 부동산: 등기부를 뗄 때 공동담보목록을 포함합니다."


def unchecked(extract: Extract | None, *, has_trust: bool, is_whole_building: bool) -> list[str]:
    mortgages = extract.live("mortgage") if extract else []
    has_own_land_record = extract and (extract.has_land_charge or extract.lacks_land_right)
    papers = {
        _EXTRACT: extract is None or bool(extract.gaps),
        _TRUST: has_trust,
        _COLLATERAL: any(mortgage.has_joint_collateral for mortgage in mortgages),
        _LAND: is_whole_building or has_own_land_record,
        _TENANTS: True,
        _TAXES: True,
        _BUILDING: True,
        _LANDLORD: True,
    }
    return [paper for paper, is_needed in papers.items() if is_needed]
