from datetime import date

import pytest

from bokdeok.agent.answering.verifier.sentences import whole_sentences
from bokdeok.agent.answering.verifier.verifier import Verifier
from bokdeok.core.answer import Citation
from bokdeok.law.references import LawNames

EVIDENCE = [
    "보증금은 최대 3억 1,500만 원까지 올릴 수 있습니다. 상한은 5%입니다.",
    "2027년 1월 31일까지, 만기 2개월 전에는 알려야 합니다. 증액 후 1년 안에는 다시 올릴 수 없습니다.",
    "주택임대차보호법 제7조: 증액청구는 약정한 차임이나 보증금의 20분의 1의 금액을 초과하지 못한다.",
    "대법원 93다30532",
]


def objection(sentence):
    cited = [Citation(law="주택임대차보호법", article="제7조", text="① 가\n② 나", url="")]
    said = "집주인이 3억 4천으로 올려 달래요"
    return Verifier(EVIDENCE, cited, said, LawNames({}), date(2026, 12, 25)).objection(sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "상한은 315,000,000원입니다.",
        "상한은 3억1500만원입니다.",
        "상한은 3.15억 원입니다.",
        "상한은 삼억 천오백만 원입니다.",
        "The cap is 315 million won, or 5 percent.",
        "5퍼센트가 한도입니다.",
        "2027-01-31까지 알리세요.",
        "2027. 1. 31.까지 알리세요.",
        "Tell them by January 31, 2027.",
        "두 달 전에는 알리세요.",
        "주임법 7조가 근거입니다.",
        "주택임대차보호법 제7조 제2항을 보세요.",
        "법은 “20분의 1의 금액을 초과하지 못한다”고 합니다.",
        "대법원 93다30532 판결이 있습니다.",
        "요구받은 3억 4,000만 원은 한도를 넘습니다.",
    ],
)
def test_what_the_evidence_holds_passes_in_any_spelling(sentence):
    assert objection(sentence) is None


@pytest.mark.parametrize(
    "sentence",
    [
        "상한은 3억 2,000만 원입니다.",
        "상한은 삼억 이천만 원입니다.",
        "상한은 ３２０,０００,０００원입니다.",
        "The cap is 320 million won.",
        "The cap is ten percent.",
        "한도는 10프로입니다.",
        "한도는 십 퍼센트입니다.",
        "2027년 2월 28일까지 알리세요.",
        "2026년 1월 31일까지 알리세요.",
        "석 달 전에는 알리세요.",
        "5개월 전에는 알리세요.",
        "주택임대차보호법 제8조가 근거입니다.",
        "주택임대차보호법 제7조의2가 근거입니다.",
        "주택임대차보호법 제7조 제5항을 보세요.",
        "민법 제7조가 근거입니다.",
        "See Article 12 of the Act.",
        "전세보증금보호법에 따라 보호됩니다.",
        "대법원 2019다12345 판결이 있습니다.",
        "법은 “임대인은 마음대로 올릴 수 있다”고 합니다.",
        "https://example.com 에서 신청하세요.",
        "3억 4,000만 원까지 올릴 수 있습니다.",
        "증액 후 1년 안에는 다시 올릴 수 있습니다.",
    ],
)
def test_anything_else_is_stopped(sentence):
    assert objection(sentence)


def test_a_sentence_does_not_end_inside_a_number_or_a_date():
    text = "3.15억입니다. 2027. 1. 31. 전에 알리세요. 그리고 3."
    whole, rest = whole_sentences(text)
    assert [each.strip() for each in whole] == ["3.15억입니다.", "2027. 1. 31. 전에 알리세요."]
    assert rest.strip() == "그리고 3."
