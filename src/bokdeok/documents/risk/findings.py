"""The warnings that an extract gives by itself, worst first."""

from collections.abc import Iterator
from datetime import date
from typing import Literal, NamedTuple

from bokdeok.core.answer import Finding
from bokdeok.documents.registry import Extract, Owner, Right
from bokdeok.documents.registry.extract import RightKind
from bokdeok.korean.spelling import spell_date, spell_won

# Our own choice: a change of hands around the time of a lease is a pattern of fraud.
RECENT_DAYS = 365
NEW_OWNER = "갚을 능력이 없는 사람에게 명의를 넘기는 전세사기가 있으니 새 소유자의 납세증명서와 보증사고 이력을 확인하세요."
STATED_SEIZURE = "압류·가압류 등"
_MOST_QUOTED = 4


class Meaning(NamedTuple):
    name: str
    consequence: str
    basis: str | None
    severity: Literal["risky", "info"] = "risky"


MEANINGS: dict[RightKind, Meaning] = {
    "auction": Meaning(
        "경매·공매",
        "집을 강제로 파는 절차가 이미 시작되었습니다. "
        "경매 등기 뒤에 들어온 임차인은 최우선변제를 받지 못하고 낙찰자에게 집을 비워 주어야 합니다.",
        "주택임대차보호법 제8조",
    ),
    "trust": Meaning(
        "신탁",
        "소유자는 신탁회사(수탁자)입니다. 수탁자의 동의 없이 원래 주인과 계약하면 전입신고와 확정일자가 있어도 보호받지 못할 수 있고, "
        "신탁으로 담보한 빚은 을구에 나오지 않습니다.",
        "신탁법 제31조",
    ),
    "provisional_registration": Meaning(
        "가등기·환매특약",
        "나중에 본등기를 하면 먼저 잡아 둔 순위를 따르므로, 그 뒤에 들어온 임차인은 새 권리자에게 임대차를 주장하지 못할 수 있습니다.",
        "부동산등기법 제91조",
    ),
    "injunction": Meaning(
        "가처분 등 처분 제한",
        "집의 권리를 두고 다툼이나 법원의 절차가 있습니다. 결과에 따라 그 뒤에 맺은 계약을 권리자에게 주장하지 못할 수 있습니다.",
        "민사집행법 제305조",
    ),
    "seizure": Meaning(
        "압류",
        "대개 세금이나 보험료가 밀린 것이고 공매로 이어질 수 있습니다. "
        "금액은 등기부에 나오지 않으며, 법정기일이 확정일자보다 앞선 세금은 보증금보다 먼저 받아 갑니다.",
        "국세기본법 제35조",
    ),
    "provisional_seizure": Meaning(
        "가압류",
        "채권자가 돈을 받으려고 집을 묶어 둔 것이어서 경매로 이어질 수 있습니다. "
        "그 뒤에 들어온 임차인은 가압류 채권자와 비율대로 나누어 받습니다.",
        "민사집행법 제276조",
    ),
    "lease_registration": Meaning(
        "임차권등기",
        "대개 앞 임차인이 보증금을 돌려받지 못했다는 뜻입니다. "
        "그 보증금이 먼저이고, 임차권등기명령에 따른 등기 뒤에 들어온 임차인은 최우선변제를 받지 못합니다.",
        "주택임대차보호법 제3조의3",
    ),
    "mortgage": Meaning(
        "근저당",
        "경매가 되면 그보다 나중에 전입신고와 확정일자를 갖춘 임차인보다 먼저 받아 갑니다. "
        "빚을 갚았더라도 등기가 남아 있으면 채권최고액까지 다시 빌릴 수 있습니다.",
        "민법 제357조",
    ),
    "jeonse_right": Meaning(
        "전세권",
        "전세금을 뒤에 들어온 임차인보다 먼저 받아 갑니다. 잔금과 동시에 말소하는지 확인하세요.",
        "민법 제303조",
    ),
    "unknown": Meaning("뜻을 판단하지 못한 등기", "원문을 법무사나 상담 창구에 보여 주세요.", None),
    "disposal_ban": Meaning(
        "금지사항 등기",
        "집의 처분이나 담보 제공에 제한이 있습니다. 임대에도 제한이 있는지 원문을 확인하세요.",
        None,
        "info",
    ),
    "land_use": Meaning("지상권·지역권", "다른 사람이 토지를 쓸 권리가 있습니다.", None, "info"),
    "pledge_on_mortgage": Meaning(
        "근저당권부 질권",
        "근저당권자가 자기 채권을 다시 담보로 맡긴 것이어서 집의 빚이 늘지는 않으며 합계에 더하지 않았습니다. "
        "근저당을 말소하려면 질권자의 승낙도 필요합니다.",
        "부동산등기법 제57조",
        "info",
    ),
    "charge_on_right": Meaning(
        "다른 권리에 걸린 압류·담보",
        "집이 아니라 등기된 권리에 걸린 것이어서 합계에 더하지 않았습니다. 그 권리를 말소하려면 이 권리자의 승낙도 필요합니다.",
        "부동산등기법 제57조",
        "info",
    ),
    "rental_housing": Meaning(
        "등록임대주택 부기등기",
        "임대사업자는 원칙적으로 임대보증금 보증에 가입해야 하니 보증서를 보여 달라고 하세요.",
        "민간임대주택에 관한 특별법 제49조",
        "info",
    ),
}


def rights_findings(extract: Extract, as_of: date) -> list[Finding]:
    return [
        *_reading_findings(extract),
        *sorted(
            [*_live_rights(extract), *_owner_findings(extract, as_of), *_title_findings(extract)],
            key=lambda finding: finding.severity == "info",
        ),
    ]


def stated_finding(kind: RightKind) -> Finding:
    """For a right that the user speaks of, with no extract to show it."""
    name, consequence, basis, severity = MEANINGS[kind]
    if kind == "seizure":
        # The one fact stands for all of these.
        name, basis = STATED_SEIZURE, "민사집행법 제91조"
        consequence = (
            "집주인이 빚이나 세금을 갚지 못했거나 집을 두고 다툼이 있다는 뜻입니다. "
            "그 금액은 계산에 넣지 못했고, 그 뒤에 들어온 임차인은 경매에서 집을 비워 주어야 합니다."
        )
    return Finding(code=kind, severity=severity, message=f"{name}: {consequence}", basis=basis)


def spell_owners(owners: list[Owner]) -> str:
    if len(owners) == 1:
        return owners[0].name
    return ", ".join(f"{owner.name}({owner.share or '지분 미상'})" for owner in owners)


def _reading_findings(extract: Extract) -> Iterator[Finding]:
    if extract.gaps:
        message = " ".join(extract.gaps) + " 읽지 못한 부분에 다른 권리가 있을 수 있습니다."
        yield Finding(code="unreadable", severity="risky", message=message)
    if extract.disagreements:
        listed = " ".join(extract.disagreements[:_MOST_QUOTED])
        advice = "잘못 읽었거나 고쳐진 문서일 수 있으니 등기부를 직접 새로 떼어 확인하세요."
        yield Finding(code="disagreement", severity="risky", message=f"{listed} {advice}")
    if extract.is_ocr:
        message = "그림에서 글자를 인식한 결과여서 틀릴 수 있습니다. 금액, 이름, 말소 여부를 원본과 맞춰 보세요."
        yield Finding(code="ocr", severity="info", message=message)


def _live_rights(extract: Extract) -> Iterator[Finding]:
    for kind, (name, consequence, basis, severity) in MEANINGS.items():
        if rights := extract.live(kind):
            total = f", 합계 {spell_won(extract.total(kind))}" if extract.total(kind) else ""
            yield Finding(
                code="unknown_entry" if kind == "unknown" else kind,
                severity=severity,
                message=f"{name} {len(rights)}건{total}. {consequence}",
                quote=_quoted(rights),
                basis=basis,
            )
    if joint := [right for right in extract.live("mortgage") if right.has_joint_collateral]:
        yield Finding(
            code="joint_collateral",
            severity="risky",
            message=(
                "다른 부동산과 함께 담보로 묶여 있습니다. "
                "이 집이 먼저 팔리면 여기서 빚 전부를 받아 갈 수 있어 채권최고액을 나누지 않고 모두 넣었습니다."
            ),
            quote=_quoted(joint),
            basis="민법 제368조",
        )


def _owner_findings(extract: Extract, as_of: date) -> Iterator[Finding]:
    transfers = [
        r.received for r in extract.live("ownership") if r.received and "이전" in r.purpose
    ]
    if transfers and ((extract.viewed_on or as_of) - max(transfers)).days <= RECENT_DAYS:
        yield Finding(
            code="recent_owner_change",
            severity="risky",
            message=f"{spell_date(max(transfers))}에 소유자가 바뀌었습니다. {NEW_OWNER}",
            basis="주택임대차보호법 제3조",
        )
    if len(extract.owners) > 1:
        yield Finding(
            code="joint_owners",
            severity="risky",
            message=(
                f"소유자가 {len(extract.owners)}명입니다. "
                "임대하려면 지분의 과반수(절반으로는 부족)가, 집 전체를 팔려면 전원이 동의해야 하니 모두와 계약하세요."
            ),
            basis="민법 제265조",
        )


def _title_findings(extract: Extract) -> Iterator[Finding]:
    if extract.has_land_charge:
        message = "토지에 별도등기가 있습니다. 땅에 걸린 근저당이나 압류는 이 등기부에 나오지 않으니 토지 등기부를 따로 떼어 보세요."
        yield Finding(code="land_charge", severity="risky", message=message)
    if extract.lacks_land_right:
        message = (
            "대지권의 표시가 없습니다. 땅의 권리가 없거나 아직 등기되지 "
            "않은 집은 경매에서 싸게 팔릴 수 있으니 토지 등기부를 확인하세요."
        )
        yield Finding(code="no_land_right", severity="risky", message=message)
    if extract.record == "토지":
        message = "토지 등기부입니다. 집에 걸린 권리는 건물 등기부를 따로 떼어야 알 수 있습니다."
        yield Finding(code="land_record", severity="risky", message=message)
    if shops := [use for use in ("근린생활시설", "숙박시설") if use in (extract.use or "")]:
        message = (
            f"건물 용도에 {shops[0]}이 있습니다. 계약할 호실이 주택인지 건축물대장으로 확인하세요."
        )
        yield Finding(code="non_residential_use", severity="info", message=message)


def _quoted(rights: list[Right]) -> str:
    more = f" 외 {len(rights) - _MOST_QUOTED}건" if len(rights) > _MOST_QUOTED else ""
    return ", ".join(right.label for right in rights[:_MOST_QUOTED]) + more
