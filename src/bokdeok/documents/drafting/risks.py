"""The risks that call for a 특약, from the case file, the message and a registry extract."""

import re
from collections.abc import Mapping

from bokdeok.core.case import Value
from bokdeok.documents.drafting.draft import DraftKind
from bokdeok.documents.drafting.forms import all_terms
from bokdeok.documents.registry import Extract

_DENIED = r"(?![가-힣 ]{0,5}?(?:없|아니|아닌|아님|안 ?[받들하해]))"
_SAID = {
    "trust": "신탁",
    "encumbered": "가처분|가등기|임차권 ?등기",
    "loan": "전세 ?(?:자금 ?)?대출|버팀목|디딤돌|보금자리|주담대|대출[을도]? ?(?:받[을아고으는]|예정|신청|끼)",
    "guarantee": "보증 ?보험|반환 ?보증|허그|(?i:hug)|전세 ?사기",
    "agent": "대리인|대리 ?계약|대신 ?(?:나[와오온]|계약)",
    "sitting_tenant": "세입자|임차인|[전월]세 ?(?:끼|낀|안고)|보증금 ?승계",
    "land_permit": "토지 ?거래 ?허가|토허",
}
# Any of these facts, if it is true or more than zero, shows the risk.
_KNOWN = {
    "mortgage": ("has_mortgage", "mortgage_amount"),
    "encumbered": ("has_seizure",),
    "multi_household": ("senior_deposits",),
    "loan": ("loan_amount",),
    "guarantee": ("has_guarantee",),
    "joint_owners": ("joint_owners",),
    "illegal_building": ("illegal_building",),
    "registered_landlord": ("registered_landlord",),
    "agent": ("landlord_agent", "seller_agent"),
}
RISK_FACTS = ("home_type", *(name for names in _KNOWN.values() for name in names))


def risks_said(text: str) -> list[str]:
    return [risk for risk, words in _SAID.items() if re.search(f"(?:{words}){_DENIED}", text)]


def risks_known(kind: DraftKind, facts: Mapping[str, Value], extract: Extract | None) -> list[str]:
    risks = {risk for risk, names in _KNOWN.items() if any(map(facts.get, names))}
    if facts.get("home_type") == "multi_household":
        risks.add("multi_household")
    # These homes have few sales to price them by, so the guarantor's valuation is the only check.
    if kind == "jeonse" and facts.get("home_type") in ("villa", "officetel", "multi_household"):
        risks.add("guarantee")
    return sorted(risks | (_in_the_register(extract) if extract else set()))


def terms_for(kind: DraftKind, risks: list[str]) -> list[str]:
    chosen = {
        code: term
        for code, term in all_terms().items()
        if kind in term.kinds and {"always", *risks} & set(term.risk.split("|"))
    }
    return [code for code in chosen if not any(code in term.replaces for term in chosen.values())]


def values_in(extract: Extract) -> dict[str, Value]:
    owners = ", ".join(owner.name for owner in extract.owners)[:200]
    # A trustee owns the home, but it is usually the settlor who lets it.
    signer = None if extract.live("trust") else owners
    found: dict[str, Value | None] = {
        "address": extract.address,
        "area": extract.area_m2,
        "building_use": extract.use,
        "registered_owners": owners,
        "landlord_name": signer,
        "seller_name": signer,
        "mortgage_amount": extract.total("mortgage"),
        "has_mortgage": bool(extract.live("mortgage")),
        "has_seizure": bool(extract.live("seizure", "provisional_seizure")),
        "in_auction": bool(extract.live("auction")),
    }
    # What was not found is left blank and not denied: the extract may be old or partly read.
    return {name: value for name, value in found.items() if value}


def _in_the_register(extract: Extract) -> set[str]:
    shown = {
        "mortgage": extract.live("mortgage"),
        "trust": extract.live("trust"),
        "encumbered": extract.live(
            "seizure",
            "provisional_seizure",
            "injunction",
            "provisional_registration",
            "auction",
            "lease_registration",
            "jeonse_right",
        ),
        "registered_landlord": extract.live("rental_housing"),
        "joint_owners": len(extract.owners) > 1,
        "multi_household": "다가구" in (extract.use or ""),
        "unread_extract": extract.gaps or extract.is_ocr,
    }
    return {risk for risk, evidence in shown.items() if evidence}
