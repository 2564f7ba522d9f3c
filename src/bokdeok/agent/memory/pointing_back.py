"""A message that points at an earlier conversation: "지난번에 물어본 그 집"."""

import re
from dataclasses import replace
from datetime import date

from bokdeok.agent.casework import FOLLOW_UP
from bokdeok.agent.history import Memory
from bokdeok.agent.memory.past import Past, PastConversation
from bokdeok.agent.story import facts_in_passing
from bokdeok.core.case import CaseFile
from bokdeok.korean.morphemes import content_words
from bokdeok.korean.spelling import spell_date
from bokdeok.storage.conversations import Conversations

_WHEN = r"(?:지난\s?번|저번|예전|이전|어제|지난\s?주|며칠 전|^전)에?"
_TOLD_US = (
    r"물어\s?[본봤]|물었|물은|여[쭤쭈]어?\s?[본봤]|여쭌|말한|말했|말씀\s?드[린렸]|(?:얘기|이야기|상담|문의|질문|계산)(?:한|했|받은|드[린렸]|해\s?[준주])"
    r"|알아본|(?=그\s?(?:집|빌라|아파트|계약))|대화"
)
# "집주인이 지난번에 말한" is about somebody else.
_POINTS_BACK = re.compile(
    rf"(?:[제내]가 |(?<![이가] )){_WHEN}\s?(?:[제내]가\s?)?(?:(?:뭐|뭘|무엇을|무슨|어떤)\S*\s)?(?:(?:{_TOLD_US})(?:(?<!\s)\S*)?)"
)
_NOT_FOUND = (
    "지난 대화에서 찾지 못했습니다. 기억이 꺼져 있거나 지워졌을 수 있으니 조건을 다시 적어 주세요."
)


def points_back(text: str) -> bool:
    return _POINTS_BACK.search(text[:300]) is not None


def asks_what_it_was(text: str) -> bool:
    rest = _POINTS_BACK.sub("", text)
    is_bare = len(content_words(rest)) <= 1
    return points_back(text) and (
        is_bare or (len(rest) < 25 and bool(re.search(r"였[지죠더나어]|기억", rest)))
    )


def resumed(
    text: str,
    memory: Memory,
    earlier: list[PastConversation],
    past: Past,
    conversations: Conversations,
    today: date,
) -> tuple[str, Memory]:
    """The message and the memory as they would be had that conversation gone on."""
    rest = _POINTS_BACK.sub("", text, count=1).strip() or text
    if not earlier:
        return (text, memory) if memory.exchanges else (rest, replace(memory, remark=_NOT_FOUND))
    cases = [conversations.case_file(each.stored.conversation_id) for each in earlier]
    words = {word for word in content_words(rest) if len(word) > 1}
    names_a_home = re.search("집|빌라|아파트|계약", rest) is not None
    meant, case = max(
        zip(earlier, cases, strict=True),
        key=lambda pair: (
            names_a_home and bool(pair[1].facts),
            len(words & set(content_words(pair[0].text.split("\n답:")[0]))),
        ),
    )
    facts = case.facts
    if meant.stored.is_corrected:
        facts = facts | facts_in_passing(meant.text, today)
    remembered = CaseFile(
        facts={name: fact.model_copy(update={"origin": "memory"}) for name, fact in facts.items()},
        subject=case.subject,
        earlier=case.earlier,
    )
    exchanges = past.exchanges(meant.stored)
    day = spell_date(meant.stored.updated_at.date())
    about = (
        exchanges[0].question[:60] if exchanges and not meant.stored.is_corrected else meant.text
    )
    return rest if FOLLOW_UP.search(rest) else f"그럼 {rest}", replace(
        memory,
        exchanges=exchanges[-1:],
        case=remembered,
        earlier_files=(),
        past=[meant.text, *(each.text for each in earlier if each is not meant)],
        remark=f"{day}의 지난 대화(‘{about}’)를 기억해서 답했습니다. 다른 집이면 조건을 다시 적어 주세요.",
    )
