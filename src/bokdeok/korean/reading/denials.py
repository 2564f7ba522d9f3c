"""Whether the words that name a fact are denied: before them, inside them or after them."""

import re

# The rest of the word, unless it ends a clause: in "배당요구하고 못 받으면" the request was made.
_ENDING = (
    r"(?:이?나 [가-힣]{2,3})?(?:[가-힣]{0,2}?고(?= ?있지)|"
    r"|에서|[가-힣]{1,3}?(?<![고데면서요며])(?<![해어아]도)(?<!지만))"
)
# Words that add nothing of their own, so that a denial reaches back over them.
_LIGHT = (
    "대상|적용|조건|해당|사항|가입|신청|사용|신고|설정|등기|등록|지정|시작|지역|생각|계획|예정|의향|의사"
    "|[걸잡][린힌]|같은|받은|[한할된될]|건|것|거|게|적|내역|이력"
)
_BENEFIT = "구입|구매|혜택|감면|특례"
_ADVERB = r"(?:(?:아직|따로|전혀|하나도|아예|한 ?번도|절대|딱히|둘 ?다|모두|다|이미)[은는]? ?){0,2}"
_DENIAL = (
    r"(?:아[니닌님닙녜냐닐](?!면(?! ?(?:요|얼마|어떻|\?|$)))|없(?!으면 안)"
    r"|안 ?[했하한할해함합받돼되된됐됩됨쓰썼써씀들잡걸]|못 ?[했하해한함합받쓰썼들]"
    r"|(?:(?:하|되|받|쓰|들|있|잡히|걸리)?지[는도]? ?)?않|(?:하|되|받|쓰|들)?지[는도]? ?(?:못|말[고자아])"
    r"|x(?![a-z])|제외|빼고|말고|미적용|미가입|미등록|해제|말소(?:[됐돼된]|되[었어고]|했|함)|취소[됐돼된했]"
    r"|(?:깜[빡박]했|잊었)(?!다가)|아직(?=[이임입요]|[.,]|$)|밖[이에]|(?<=혜택[은을] )이미 ?[썼받]|풀[린렸])"
)
_AFTER = {
    is_benefit: re.compile(
        rf"{_ENDING}(?: ?(?:{_LIGHT}{'|' + _BENEFIT if is_benefit else ''})"
        rf"(?:으?로|[은는이가을를도에된한할])?){{0,3}}? ?{_ADVERB}{_DENIAL}"
    )
    for is_benefit in (False, True)
}
_BEFORE = re.compile(r"(?<![가-힣])(?:비|미|노|안 ?|못 ?)$")
_INSIDE = re.compile(r"(?<=[ 은는을를집])[안못] ?[가-힣]{1,2} ?$")
_AGAIN = re.compile(
    r"[가-힣]?(?:지[는도]?|진) ?않|[가-힣]{0,2} ?(?:건|것은|게) ?아[니닌님닙녜]|[가-힣]? ?줄 ?알"
)
_ASKED = re.compile(r"나요|나\?|[죠까]\?|는지")
_NEGATIVE = re.compile(r"없|않|아[니닌님]|(?<![가-힣])[안못]")


def denial_end(text: str, found: re.Match[str], *, is_benefit: bool) -> int | None:
    """Where the denied wording ends, or None if it stands.

    `is_benefit` lets "생애최초 감면 없음" deny its first word, as "조정지역 감면 없음" must not.
    """
    start, end = found.start(), found.start() + len(found[0].rstrip())
    # A wording such as "안 비웠" holds its own denial, which only a second one undoes.
    if _NEGATIVE.search(found[0]) and re.search("[없않안못]|아\\[니", found.re.pattern):
        again = _AGAIN.match(text, end)
        return again.end() if again else None
    if after := _AFTER[is_benefit].match(text, end):
        is_undone = _AGAIN.match(text, after.end()) or _ASKED.match(text, after.end())
        return None if is_undone else after.end()
    is_denied = _BEFORE.search(text[max(0, start - 3) : start]) or _INSIDE.search(found[0])
    return end if is_denied else None
