"""Warnings given unasked, when a message shows a step that cannot be taken back."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from bokdeok.agent.reply import Reply
from bokdeok.core.answer import Finding
from bokdeok.core.case import Value

_LONGEST_MESSAGE = 1000


@dataclass(frozen=True)
class _Caution:
    code: str
    # What the user is about to do, and the matters in which that is dangerous.
    step: str
    matters: tuple[str | None, ...]
    # An answer that opens with these words has said it already.
    said: str
    message: str
    basis: str
    # What puts its cost in won.
    calculator: str | None = None


_CAUTIONS = (
    _Caution(
        "moving_out_unprotected",
        r"이사(?:를)? ?(?:가|갈|하|할|해|나가|예정|날짜|날)|전출|(?:주소|전입)\S* ?(?:\S+ )?(?:옮|빼|뺄"
        r"|이전)|(?:짐|방)\S? ?[빼뺄]|새 ?집\S* ?(?:전입|입주)|비밀번호.{0,6}(?:알려|넘)",
        ("deposit_return",),
        "임차권등기.{0,30}(?:확인|오를|오른|마친)",
        "보증금을 받기 전에 이사하거나 주소를 옮기면 대항력과 우선변제권을 잃습니다. "
        "임차권등기가 등기부에 오른 것을 확인한 뒤에 옮기세요. 신청만으로는 부족합니다.",
        "주택임대차보호법 제3조의3",
    ),
    _Caution(
        "paying_before_checking",
        r"가계약금?.{0,20}(?:넣[으을어기고]|보내|보낼|걸[어라고려]|입금(?:하[라려래고]|할|해 ?달|부터)|쏘|내[라래려야]|달[라래])",
        (None, "signing", "buying"),
        "돌려받지 못|가계약금 문자",
        "가계약금은 한번 보내면 돌려받지 못할 수 있습니다. 등기부와 대출·보증 가능 여부를 먼저 확인하고, "
        "돌려받을 조건에 집주인이 문자로 동의한 뒤 소유자 계좌로 보내세요.",
        "민법 제565조",
    ),
    _Caution(
        "claim_deadline",
        r"경매.{0,12}(?:넘어갔|넘어간[다대]|개시(?:됐|되었|결정)|시작(?:됐|되었|한[다대])|통지|우편|안내문|진행 ?중)",
        (None, "deposit_return", "tenant_renewal"),
        "배당요구",
        "세입자라면 법원이 정한 배당요구 종기까지 배당요구를 해야 합니다. 놓치면 확정일자가 있어도 "
        "원칙적으로 배당받지 못하니 그 날짜부터 확인하세요.",
        "민사집행법 제88조",
    ),
    _Caution(
        "false_move_in",
        r"(?:실거주|들어[가와] ?[살산]).{0,30}(?:새|다른|다시).{0,8}(?:세입자|임차인|사람"
        r"|세를?|전세|월세).{0,16}(?:받|놓|들[이일여]|구[하할해])|실거주.{0,6}(?:핑계|척)",
        (None, "landlord_renewal"),
        "배상을? ?해야|손해배상은 실거주",
        "실거주를 이유로 갱신을 거절한 뒤 정당한 사유 없이 다른 사람에게 세를 놓으면, 임대인이 종전 세입자의 손해를 배상해야 합니다.",
        "주택임대차보호법 제6조의3",
        calculator="false_move_in_damages",
    ),
)


def calculator_of_a_step(message: str, matter: Value) -> str | None:
    """The calculator that prices the step which the message announces."""
    priced = (each for each in _CAUTIONS if each.calculator and matter in each.matters)
    short = message if len(message) <= _LONGEST_MESSAGE else ""
    return next((each.calculator for each in priced if re.search(each.step, short)), None)


def add_cautions(reply: Reply, message: str, facts: Mapping[str, Value]) -> None:

    opening = " ".join(block for block in reply.lead[:2] if isinstance(block, str))
    for caution in _CAUTIONS if len(message) <= _LONGEST_MESSAGE else ():
        is_due = facts.get("matter") in caution.matters and re.search(caution.step, message)
        if is_due and not re.search(caution.said, opening):
            reply.cautions.append(
                Finding(
                    code=caution.code,
                    severity="risky",
                    message=caution.message,
                    basis=caution.basis,
                )
            )
