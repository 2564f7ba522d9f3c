"""What a route offers is a message that the user taps, so it must ask for what it says."""

import pytest

from bokdeok.matters.catalogue import matters

# The skill, with the kind of document or the purpose of the text.
MEANT = {
    "내 일정 보여 줘": ("timeline", None),
    "매매 계약서 써 줘": ("draft", "sale"),
    "전세 계약서 써 줘": ("draft", "jeonse"),
    "갱신 계약서 써 줘": ("draft", "renewal"),
    "갱신 요구서 써 줘": ("draft", "renewal_request"),
    "갱신 요구 내용증명 써 줘": ("draft", "renewal_request"),
    "갱신 거절 내용증명 써 줘": ("draft", "renewal_refusal"),
    "보증금 반환 청구서 써 줘": ("draft", "deposit_return"),
    "보증금 반환 내용증명 써 줘": ("draft", "deposit_return"),
    "수리 요청 내용증명 써 줘": ("draft", "repair_request"),
    "계약 해지 통지서 써 줘": ("draft", "termination"),
    "월세 연체 계약 해지 내용증명 써 줘": ("draft", "termination"),
    "임차권등기명령 신청서 써 줘": ("draft", "lease_registration"),
    "사건 요약서 써 줘": ("draft", "case_summary"),
    "가계약금 문자 써 줘": ("text_message", "earnest"),
    "갱신 요구 문자 써 줘": ("text_message", "renewal"),
    "갱신 조건 제안 문자 써 줘": ("text_message", "offer"),
    "세입자에게 보낼 문자 써 줘": ("text_message", "offer"),
    "보증금 반환 문자 써 줘": ("text_message", "demand"),
    "공제 이의 문자 써 줘": ("text_message", "deduction"),
    "집주인에게 보낼 문자 써 줘": ("text_message", "demand"),
    "수리 요청 문자 써 줘": ("text_message", "repairs"),
    "나간다는 문자 써 줘": ("text_message", "leaving"),
    "만기 퇴거 통지 문자 써 줘": ("text_message", "leaving"),
}
# These ask for a sum, which is no request of a skill.
SUMS = {"얼마짜리 집까지 살 수 있어요?", "청약 가점 계산해 줘"}
OFFERS = [
    (name, side, kind, offer)
    for name, matter in matters().items()
    for side, route in matter.outline.routes.items()
    for kind in matter.outline.kinds
    for offer in route.offers
    if offer not in SUMS
]


@pytest.mark.parametrize(("matter", "side", "kind", "offer"), OFFERS)
def test_an_offer_names_the_paper_that_it_means(talk, matter, side, kind, offer):
    assert offer in MEANT, "say in MEANT what this offer asks for"
    talk.knows(side, matter)
    talk.situation.case.kind = kind
    [request] = [each for each in talk.requests(offer) if each.is_named]
    arguments = request.move.calls[0].arguments
    assert (request.move.skill, arguments.get("kind") or arguments.get("purpose")) == MEANT[offer]
    assert talk.run(request.move).outcome in ("found", "needs_input")
