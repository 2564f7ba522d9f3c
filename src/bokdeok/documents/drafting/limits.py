"""Documents that we would get wrong for this kind of property, and so do not write."""

from bokdeok.documents.drafting.computing import completed
from bokdeok.documents.drafting.draft import Draft
from bokdeok.documents.drafting.forms import forms, variants
from bokdeok.korean.spelling import with_particle

REGISTERED_REFUSAL = (
    "등록임대주택의 갱신 거절 통지는 아직 서식이 없습니다. 임대사업자로 등록된 동안에는 3개월 이상 연속 연체처럼 "
    "민간임대주택에 관한 특별법 시행령 제35조가 정한 사유가 있어야 재계약을 거절할 수 있고, 실거주는 그 사유가 아닙니다."
)


def no_shop_form(document: str) -> str:
    subject = with_particle(document, "은", "는")
    return f"상가용 {subject} 아직 서식이 없습니다. 상가는 적용되는 법이 달라 주택용 서식을 그대로 쓰면 안 됩니다."


def why_no_form(draft: Draft) -> str | None:
    if draft.property_kind == "registered_rental" and draft.kind == "renewal_refusal":
        return REGISTERED_REFUSAL
    if draft.property_kind != "shop":
        return None
    if draft.kind not in variants("shop"):
        return no_shop_form(forms()[draft.kind].name.removeprefix("주택 "))
    values = completed(draft)
    if values.get("end_reason") == "after_renewal":
        return no_shop_form("갱신 후 해지에 따른 보증금 반환 청구서")
    if draft.kind != "termination":
        return None
    ground = values.get("termination_ground", "expiry")
    is_past_its_term = ground == "expiry" and "lease_end" in values and not values["is_running"]
    if ground == "after_renewal" or is_past_its_term:
        return no_shop_form("갱신 후(만기가 지난 뒤) 해지 통지서")
    return no_shop_form("임대인 변경 이의 통지서") if ground == "new_owner" else None
