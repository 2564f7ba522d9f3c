"""The roles that a mention cannot have, whatever word stands beside it."""

import re
from collections.abc import Mapping
from functools import lru_cache

from bokdeok.korean.reading.cues import all_cues, overlapping
from bokdeok.korean.reading.mention import sentence_around
from bokdeok.korean.reading.scanning import Scan
from bokdeok.korean.reading.values import measures

_A_LETTER = re.compile("내용 ?증명|독촉")
_DEMANDS = re.compile("돌려|반환|못 ?받|안 ?[줘주줍]|수리|고쳐|배상|독촉|밀[린렸려]|갚|내라")
_OF_ENDING = re.compile("나[간갈]|나가[겠라려]|해지|퇴[거실]|연장|갱신|재계약|종료|끝내|비[워우]")


@lru_cache(maxsize=32)
def barred(scan: Scan) -> Mapping[int, set[str]]:
    """By the index of the mention."""
    at = {position: index for index, position in enumerate(scan.positions)}
    found: dict[int, set[str]] = {}
    for name, cue in all_cues().items():
        if cue.never and any(measures(mention, cue.kind) for mention in scan.mentions):
            for match in overlapping(cue.never, scan.outline):
                found.setdefault(at[match.start(1)], set()).add(name)
    if _A_LETTER.search(scan.text) and _DEMANDS.search(scan.text):
        # A letter that demands money or a repair ends no lease.
        for position, index in at.items():
            sentence = sentence_around(scan.outline, position)
            if _A_LETTER.search(sentence) and not _OF_ENDING.search(sentence):
                found.setdefault(index, set()).update(("notice_date", "sent_date"))
    return found
