"""A contract against the registry extract: the same home, its owner, and the rights ahead."""

import re
from collections.abc import Iterator, Sequence

from bokdeok.core.answer import Finding
from bokdeok.documents.registry import Extract
from bokdeok.documents.review.kinds import kinds
from bokdeok.documents.review.terms import Terms
from bokdeok.documents.review.wording import rewritten
from bokdeok.korean.spelling import won

_COMPANY = re.compile(r"주식회사|\(주\)|㈜|\s")
_CLEARS = re.compile(r"(?:근저당|채권최고액|을구).{0,60}(?:말소|감액)(?![^,.]{0,4}¬)")
_AREA_SLACK_M2 = 1


def against_registry(harmless: Sequence[str], terms: Terms, extract: Extract) -> Iterator[Finding]:
    if differences := list(_differences(terms, extract)):
        yield Finding(
            code="home_mismatch",
            severity="risky",
            message=f"계약서와 등기부의 {', '.join(differences)} 표시가 다릅니다. 같은 집의 등기부인지 확인하세요.",
            quote=terms.address,
            replacement=kinds()["wrong_unit"].replacement,
        )
    yield _owner(terms, extract)
    mortgages = extract.live("mortgage")
    if mortgages and not any(_CLEARS.search(rewritten(text)) for text in harmless):
        entries = ", ".join(f"{right.section} {right.rank}번" for right in mortgages)
        yield Finding(
            code="mortgage_not_cleared",
            severity="risky",
            message=(
                f"등기부에 채권최고액 {won(extract.total('mortgage'))}의 근저당({entries})이 있는데 "
                "이를 말소하거나 줄인다는 특약이 없습니다. 그대로 두면 경매 때 근저당이 먼저 배당받습니다."
            ),
            replacement=(
                f"{'매도인' if terms.is_sale else '임대인'}은 잔금을 받는 것과 동시에 {entries} 근저당권을 말소한다. "
                "말소하지 않으면 상대방은 계약을 해제하고 낸 돈 전액을 돌려받는다."
            ),
        )
    pressing = extract.live(
        "seizure",
        "provisional_seizure",
        "injunction",
        "provisional_registration",
        "auction",
        "lease_registration",
    )
    if pressing:
        labels = ", ".join(right.label for right in pressing)
        message = f"등기부에 살아 있는 권리가 있습니다: {labels}. 말소된 것을 확인하기 전에는 돈을 보내지 마세요."
        yield Finding(code="rights_ahead", severity="risky", message=message)


def _differences(terms: Terms, extract: Extract) -> Iterator[str]:
    units = re.findall(r"(\d+) ?호", extract.address or "")
    if terms.unit and units and terms.unit != units[-1]:
        yield f"호수(계약서 {terms.unit}호, 등기부 {units[-1]}호)"
    if terms.area_m2 and extract.area_m2 and abs(terms.area_m2 - extract.area_m2) > _AREA_SLACK_M2:
        yield f"면적(계약서 {terms.area_m2}㎡, 등기부 {extract.area_m2}㎡)"


def _owner(terms: Terms, extract: Extract) -> Finding:
    role = "매도인" if terms.is_sale else "임대인"
    if not terms.owners or not extract.owners:
        unread = "등기부에서 소유자" if terms.owners else f"계약서에서 {role}"
        message = (
            f"{unread}의 이름을 읽지 못해 {role}이 소유자인지 대조하지 못했습니다. 직접 확인하세요."
        )
        return Finding(code="owner_unchecked", severity="info", message=message)
    signers = {_COMPANY.sub("", name) for name in terms.owners}
    owners = {_COMPANY.sub("", owner.name) for owner in extract.owners}
    named = f"계약서의 {role}({', '.join(terms.owners)})"
    registered = f"등기부의 소유자({', '.join(owner.name for owner in extract.owners)})"
    if owners <= signers:
        message = (
            f"{named}과 {registered}의 이름이 같습니다. 계약할 때 신분증으로 본인인지 확인하세요."
        )
        return Finding(code="owner_matches", severity="info", message=message)
    if owners & signers:
        code, kind = "co_owner_missing", kinds()["not_owner"]
        needs = "집 전체를 팔려면 모두가" if terms.is_sale else "임대하려면 지분의 과반수가"
        message = f"{registered} 가운데 일부만 {role}으로 적혀 있습니다. {needs} 동의해야 합니다."
    else:
        is_trust = bool(extract.live("trust"))
        code, kind = "owner_mismatch", kinds()["trust" if is_trust else "not_owner"]
        message = f"{named}이 {registered}와 다릅니다. " + (
            "신탁된 집이므로 신탁회사의 서면 동의 없이는 돈을 보내지 마세요."
            if is_trust
            else "계약할 권한을 서류로 확인하기 전에는 돈을 보내지 마세요."
        )
    return Finding(
        code=code,
        severity="risky",
        message=message,
        quote=terms.owners[0],
        basis=None if terms.is_sale else kind.basis[0],
        replacement=None if terms.is_sale else kind.replacement,
    )
