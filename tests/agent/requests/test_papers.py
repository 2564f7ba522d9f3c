import pytest

from bokdeok.agent.understanding.requests import corrected, references_in
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact
from bokdeok.documents import drafting
from bokdeok.documents.drafting.starting import filled_in
from tests.agent.requests.conftest import TODAY
from tests.documents.extracts import extract_pdf, mortgage, owner

WAIVER = "임차인은 계약갱신요구권을 행사하지 않기로 한다."


def inputs(report):
    return {given.name: given.value for given in report.inputs}


def send_an_extract(talk):
    pdf = extract_pdf([owner("1", "갑돌")], [mortgage("1", 240_000_000)])
    talk.sends("registry", "등기부.pdf", pdf)


def test_an_extract_is_certain_and_stays_for_another_deposit(talk):
    send_an_extract(talk)
    assert talk.request("봐 주세요", "risk").is_certain
    assert talk.say("전세 3억, 집값 5억인데 괜찮나요?", "risk").message.startswith("위험")
    request = talk.request("2억이면요?", "risk", continues=True)
    lower = talk.run(request.move)
    assert (inputs(lower)["deposit"], bool(lower.extract)) == (200_000_000, True)
    again = talk.run(corrected(request.move, {"price": Fact(value=600_000_000)}, talk.situation))
    assert (inputs(again)["price"], bool(again.extract)) == (600_000_000, True)


def test_a_contract_s_deposit_reaches_the_check_of_the_extract_sent_with_it(talk):
    said = "서울 마포구 월드컵로 12 301호, 보증금 3억, 2027년 3월 2일 입주"
    draft = filled_in(drafting.Draft(kind="jeonse", written=TODAY), said, {}, None, TODAY).draft
    talk.sends("contract", "계약서.docx", drafting.render(draft, "docx"))
    send_an_extract(talk)
    risk, review = (it for it in talk.requests("시세는 5억이에요. 봐 주세요") if it.is_certain)
    assert (risk.move.skill, review.move.skill) == ("risk", "review")
    assert "registry_file" in review.move.calls[0].arguments
    assert inputs(talk.run(risk.move))["deposit"] == 300_000_000
    assert risk.move.origins["deposit"] == "file"


def test_only_a_named_home_is_valued_for_a_risk_check(talk):
    named = talk.request("무지개상상파크 84㎡ 전세 5억인데 안전한가요?", "risk").move
    assert [call.tool for call in named.calls] == ["price_evaluation", "deposit_risk"]
    assert len(talk.request("무지개동 전세 5억인데 안전한가요?", "risk").move.calls) == 1
    assert talk.run(named).outcome == "found"


@pytest.mark.parametrize(
    "frame",
    ["{}", "{} 불리한 건가요?", "특약: {}", "계약서에 '{}'라는데 괜찮나요?", "{} 사인해도 돼요?"],
)
def test_a_pasted_clause_is_certain(talk, frame):
    request = talk.request(frame.format(WAIVER), "review")
    assert request.is_certain
    assert [finding.code for finding in talk.run(request.move).findings] == ["renewal_waiver"]


def test_only_a_bare_reference_is_a_certain_look_up(talk):
    bare = talk.request("주임법 6조의3 1항이랑 93다30532 알려줘", "look_up")
    assert bare.is_certain
    found = talk.run(bare.move)
    assert (found.articles[0].citation.article, len(found.decisions)) == ("제6조의3", 1)
    talk.situation.consultation.last_law = "민법"
    passing = "같은 법 제623조 때문에 집주인이 보일러를 고쳐야 하나요?"
    assert not talk.request(passing, "look_up").is_certain
    call = references_in(Utterance(passing, TODAY), talk.situation)
    assert (call.arguments, call.is_support) == ({"reference": "민법 제623조"}, True)
