"""Telling when a message asks what a term means, and nothing more."""

import re
from collections.abc import Iterable

from bokdeok.korean.morphemes import normalise
from bokdeok.law.guide.content import Term

_MOST_TERMS = 3
_OPENING = (
    r"(?:저기|혹시|근데|그런데|그럼|그리고|도대체|대체|죄송한데|궁금한데"
    r"|부동산(?:에서|용어중?)?|(?:계약서|등기부)에(?:나오는|있는|적힌|서))*"
)
_JOINT = r"(?:이랑|랑|하고|과|와|및|vs)?"
_MEANING = (
    r"(?:이?라는게|이?라는건|이?라는말[이은의]?|이?란게|이?란|이?라고하[던는]데|이?라는데|이?라던데|에대해서?|[이가은는의을를도]|용어|단어|말"
    r"|그게|이게|정확히|정확한|도대체|대체|쉽게|간단히|간단하게|자세히|좀|각각|서로|둘"
    r"|무슨|뭔|어떤|어떻게|뜻|의미|개념|정의|차이점?|다른[거건가]?|다르|다릅|달라|같은[거건]|뭐|뭘|뭡|머|모|무엇|먼|소리|제도|거|건"
    r"|설명|알려|말하는|해|주세|줘|줄래|주실래|궁금|모르겠|몰라|부탁|드려|드립|합"
    r"|인가|인지|이에|이예|이야|이죠|입|예|에|야|임|죠|지|냐|니까|니다|니|나|데|어|여|용|요|고|구)*"
)


def _squeezed(text: str) -> str:
    return re.sub("[^가-힣a-z0-9]", "", normalise(text))


class Glossary:
    def __init__(self, terms: Iterable[Term]) -> None:
        terms = list(terms)
        self._terms = {_squeezed(alias): term for term in terms for alias in term.aliases}
        self._terms |= {_squeezed(term.term): term for term in terms}
        names = "|".join(sorted(self._terms, key=len, reverse=True)) or "(?!)"
        self._name = re.compile(names)
        self._question = re.compile(
            f"{_OPENING}((?:(?:{names}){_JOINT}){{1,{_MOST_TERMS}}})({_MEANING})"
        )
        self._loose_question = re.compile(
            f"((?:(?:{names}){_JOINT}){{1,{_MOST_TERMS}}})(?:(?!{names}).){{0,16}}?(?:뜻|의미|개념|차이|뭐|뭔|먼소리|무슨말|무엇)"
        )

    def asked_exactly(self, text: str) -> list[Term]:
        """The terms of "대항력이 뭐예요?" or "전세권과 확정일자 차이"; else nothing."""
        match = self._question.fullmatch(_squeezed(text)) if len(text) <= 60 else None
        if not match:
            return []
        terms = self.named_in(match[1])
        compares = re.search("차이|다[른르릅]|달라|같은|각각|vs", match[0]) or re.search(
            "[랑과와]|하고", self._name.sub("", match[1])
        )
        # "전세 보증금" is one thing, not two, and a bare "전세" asks nothing yet.
        if (len(terms) > 1 and not compares) or (len(match[0]) <= 2):
            return []
        asks = not match[2] or re.search(
            "뜻|의미|개념|정의|차이|다[른르릅]|달라|뭐|뭔|뭘|뭡|머|모|무엇|먼|란|설명|알려|어떤",
            match[2],
        )
        return terms if asks else []

    def asked_loosely(self, text: str) -> list[Term]:
        """For a longer message already known to ask for a meaning: the terms just before the ask."""
        match = self._loose_question.search(_squeezed(text[-300:]))
        return self.named_in(match[1]) if match else []

    def named_in(self, text: str) -> list[Term]:
        found = {
            self._terms[name].term: self._terms[name]
            for name in self._name.findall(_squeezed(text))
        }
        return list(found.values())
