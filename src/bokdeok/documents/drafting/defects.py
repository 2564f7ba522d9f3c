"""Naming what is broken, in the words of a letter: "천장에서 물이 새요" is 천장 누수."""

import re

_PLACE = "안방|작은 ?방|거실|주방|부엌|화장실|욕실|베란다|발코니|현관|다용도실|천장|벽면?|바닥|창틀|싱크대|세면대|배관|하수구"
_EQUIPMENT = "보일러|에어컨|세탁기|냉장고|인덕션|가스레인지|도어락|변기|수전|환풍기|인터폰|온수기|창문|방충망"
_PROBLEMS = {
    "누수": "누수|[물비][이가]? ?(?:계속 |자꾸 )?(?:새|샙|샌|샜|떨어)",
    "곰팡이": "곰팡이",
    "결로": "결로",
    "역류": "역류",
    "막힘": "막[혀혔힘힌]",
    "균열": "균열|금이 ?[가갔]",
    "동파": "동파",
    "누전": "누전",
    "파손": "파손|깨[져졌진]",
    "온수 불량": "온수[가도]? ?안 ?나",
    "난방 불량": "난방[이도]? ?안 ?[되돼됩]",
}
_ANY_PROBLEM = "|".join(_PROBLEMS.values())
_DEFECT = re.compile(
    rf"(?P<where>(?:(?:{_PLACE}|{_EQUIPMENT})(?:에서|[에의이가은는])?도? ?){{0,3}})(?P<what>{_ANY_PROBLEM})"
    rf"|(?P<broken>(?:(?:{_PLACE}) ?)?(?:{_EQUIPMENT}))"
)


def defects_in(text: str) -> str:
    found = []
    for match in _DEFECT.finditer(text):
        where = re.findall(f"{_PLACE}|{_EQUIPMENT}", match["broken"] or match["where"])
        names = (name for name, words in _PROBLEMS.items() if re.match(words, match["what"] or ""))
        found.append(" ".join([*where, next(names, "고장")]))
    return ", ".join(dict.fromkeys(found))
