"""Whether the user wants the lease to end. A notice that has arrived cannot be taken back."""

import re
from collections.abc import Mapping

from bokdeok.core.case import Value

_ENDS = (
    r"해지|종료|퇴[거실]|끝[내낸낼냅]|(?:갱신|연장|재계약)(?: ?요구)?[은는이을를]? ?"
    r"(?:거절|거부|불가|어렵|없이|안 ?[하할한해]|하지 ?않|못 ?[하해한])"
)
_LEAVES = (
    r"나[간갈]|나가(?:겠|려|고 ?싶|기로|야|는|게 ?[되됐돼])|이사 ?(?:[간갈한할]|[가하](?:겠|려|고 ?싶|기로|야|게)|통[보지]|문자)"
    r"|(?:방|집|가게)[을를]? ?(?:[뺀뺄]|빼[겠려])|그만 ?[살산두둔]|폐업|승계.{0,6}(?:거부|거절|이의|원하지|원치)|이의 ?(?:를 )?제기"
)
_EVICTS = r"내보[내낸낼]|나가 ?(?:달|라|줬)|비워 ?(?:달|줬)|비우라|명도|실거주|들어[가와] ?[살산]"
_STAYS = (
    r"(?:계속|더|그대로) ?(?:[살산]|거주|영업|장사|있)|[안못] ?나[가간갈]"
    r"|(?:갱신|연장|재계약)[을를]? ?(?:하고 ?싶|하겠|한다|할[게래]|하자)"
)
_ONLY_PRESSES = (
    r"(?:독촉|경고)(?![을를도]? ?(?:해도|했|에도))|(?:내|갚으|입금하|납부하)라|(?:내|입금해) ?달라"
)
# What follows a word that is denied, or that tells of the other party's notice.
_NOT_MEANT = (
    r"(?!(?: ?통[보지고]서?)?(?:[은는을를이가도]|하[지기고]|[할될]|[고지])? ?(?:(?:생각|마음|의사|수)[은는이가]? ?)?"
    r"(?:받|당[했해한하]|왔|말고|아[니닌]|않|없|싫|[안못] ?[하할한해]|거부|철회|취소|무효|부당|반박"
    r"|[하되]?는지|[주준줘]))"
)
# "안 고쳐 주면 해지하겠다" is a warning.
_A_WARNING = re.compile(
    r"(?:[안못] ?[가-힣]+(?: [가-힣]+)?|않으|아니)면 [^.?!]{0,12}?(?:해지|나[가간갈]|끝[내낸낼])"
)
_CLAUSE = r"[이가은는] [^.?!]*?(?:[는인한]데|[대래]요|[해어아]서|[.?!]|요 |니다)"
_OF_THE_LANDLORD = re.compile(f"(?:주인|임대인|건물주){_CLAUSE}")
_OF_THE_TENANT = re.compile(f"(?:세입자|임차인){_CLAUSE}")
_WISHES = {
    by_landlord: re.compile(f"(?<![안못])(?<![안못] )(?:(?P<ends>{ends})|{stays}){_NOT_MEANT}")
    for by_landlord, ends, stays in (
        (False, f"{_ENDS}|{_LEAVES}", _STAYS),
        (True, f"{_ENDS}|{_EVICTS}", _ONLY_PRESSES),
    )
}
_TENANT_S_WISHES = ("tenant_renewal_wish", "home_sold_wish", "shop_renewal_wish")


def wants_to_end(text: str, case: Mapping[str, Value], *, by_landlord: bool) -> bool:
    """The message's last word on it counts, and the case only if the message has none."""
    own = (_OF_THE_TENANT if by_landlord else _OF_THE_LANDLORD).sub(" ", text)
    if said := list(_WISHES[by_landlord].finditer(_A_WARNING.sub(" ", own))):
        return said[-1]["ends"] is not None
    if re.search(_ENDS, own):
        # It speaks of an end only to deny it, or to warn of it.
        return False
    if by_landlord:
        refuses = case.get("landlord_renewal_wish") in ("move_in", "sell", "end")
        has_a_ground = case.get("shop_renewal_ground") not in (None, "rent")
        return refuses or has_a_ground or is_in_arrears(case)
    if wishes := {case[name] for name in _TENANT_S_WISHES if name in case}:
        return wishes == {"leave"}
    matter = case.get("matter")
    has_told = matter in ("tenant_renewal", "shop_renewal") and bool(case.get("gave_notice"))
    return has_told or matter == "leaving_early"


def is_in_arrears(case: Mapping[str, Value]) -> bool:
    """Whether unpaid rent is what the case is about. In another matter it is only a circumstance."""
    matter, is_owed = case.get("matter"), case.get("arrears_amount") or case.get("arrears_months")
    return (matter == "arrears" if matter else bool(is_owed)) and not case.get("arrears_paid_up")


def is_renewed(case: Mapping[str, Value]) -> bool:
    """In silence or by right, after which a home's tenant may end the lease by notice."""
    stages = {case.get("lease_stage"), case.get("leaving_early_term")}
    return bool(stages & {"silent", "by_right"} or case.get("shop_renewal_silent"))
