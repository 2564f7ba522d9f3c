"""Facts about the user's own home that a message gives in passing."""

import re
from datetime import date, timedelta

from bokdeok.core.case import Fact
from bokdeok.korean.reading import read
from bokdeok.korean.reading.dates import add_months
from bokdeok.korean.reading.matter import matter_in
from bokdeok.korean.spelling import spell_date

# With no tool asking for them, a number counts only if the message also says what it is.
_NAMED_BY = {
    "deposit": "보증금|전세",
    "price": "매매|집값|시세|매수|사려|짜리",
    "rent": "월세",
    "lease_end": "만기|만료|끝나|끝났|종료",
    "lease_start": "시작|부터",
    "contract_date": r"계약(?:일|했|하|한|할|서|[,은]|$| [\d예])",
    "balance_date": "잔금",
    "move_in_date": "입주|이사 ?(?:왔|온|들어)",
    "resident_date": "전입",
    "fixed_date": "확정",
    "notice_date": "통보|통지|문자|카톡|나간다[고는]|나가겠다[고는]",
    "handover_date": "비워|비웠|퇴거|나왔",
    "claim_deadline": "종기|배당 ?요구",
    "mortgage_amount": "근저당|채권최고액",
    "in_auction": "[경공]매",
    "has_guarantee": "보증 ?보험|반환 ?보증",
    "registered_landlord": "임대 ?사업자|등록 ?임대",
    "right_spent": "요구권|청구권",
    "cash": "현금|모은|모아|자기 ?자[금본]|가진 ?돈",
    "income": "소득|연봉",
    "first_home": "생애|첫 ?집|처음",
    "newlywed": "신혼|예비 ?부부",
    "deal": r"\d|억",
    "place": r"\d|억",
    "home_type": r"\d|억",
}
_SHORT, _MOST_CHARS = 40, 1000
_SUPPOSES = re.compile(r"만약|예를 들|가정|면(?:요)?\W*$")
_NAMES_THE_YEAR = re.compile(r"년|해|\d{4}|\d[./-] ?\d+[./-] ?\d|^\D+$")
# What lies ahead of someone who is signing or buying.
_COMING = ("contract_date", "balance_date", "move_in_date")
_RECENT = timedelta(days=90)


def in_its_matter(text: str, matter: object) -> str:
    """A buyer who asks about loans means loans for buying."""
    is_bare = len(text) <= _SHORT and not re.search(
        "전세|월세|보증금|버팀목|살 때|매[매수]|구입", text
    )
    asks_which = re.search(r"(?:정부|정책|나라|기금)\S* ?(?:지원 ?)?대출", text)
    return f"집을 살 때 {text}" if matter == "buying" and is_bare and asks_which else text


def facts_in_passing(
    text: str, today: date, matter: object = None, awaiting: str | None = None
) -> dict[str, Fact]:
    """`matter` is what the conversation was about so far, and `awaiting` what we last asked for."""
    if len(text) > _MOST_CHARS or _SUPPOSES.search(text):
        return {}
    wanted = [name for name, cue in _NAMED_BY.items() if name == awaiting or re.search(cue, text)]
    reading = read(text, today=today, wanted=wanted, awaiting=awaiting) if wanted else None
    facts = {
        name: fact
        for name, fact in (reading.facts if reading and not reading.problems else {}).items()
        if name in wanted and (not fact.guess or _is_a_day(name))
    }
    if told := matter_in(text):
        facts["matter"] = Fact(value=told)
    if (told or matter) in ("signing", "buying"):
        facts |= {name: _ahead(facts[name], today) for name in _COMING if name in facts}
    return facts


def _is_a_day(name: str) -> bool:
    return name.endswith(("_date", "_end", "_start", "_deadline"))


def _ahead(fact: Fact, today: date) -> Fact:
    day = date.fromisoformat(str(fact.value))
    if _NAMES_THE_YEAR.search(fact.quote) or day >= today - _RECENT:
        return fact
    day = add_months(day, 12)
    guess = f"‘{fact.quote}’은 {spell_date(day)}로 보았습니다."
    return Fact(value=day.isoformat(), quote=fact.quote, guess=guess)
