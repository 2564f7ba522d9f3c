earnest_money_signed:
  label: 계약서를 씀
  kind: yes_no
  question: 계약서에 서명까지 하셨나요?
  find_out: 양쪽이 서명하거나 도장을 찍은 계약서(전자계약 포함)가 있는지 보세요. 문자만 오갔다면 쓰지 않은 것입니다.
earnest_money_quitter:
  label: 계약을 그만두려는 쪽
  kind: choice
  choices: {me: 제가 그만두려고 해요, other: 상대방이 그만두겠대요}
  question: 어느 쪽이 계약을 그만두려고 하나요?
  find_out: 중개사가 전한 말뿐이라면 상대방 본인에게 계약을 이어 갈지 문자로 물어보세요.
earnest_money_reason:
  label: 그만두려는 이유
  kind: choice
  choices:
    own: 마음이나 사정이 바뀌었어요
    loan: 대출이 안 나와요
    problem: 집이 설명과 달라요
  question: 그만두려는 이유가 무엇인가요?
earnest_money_promise:
  label: 가계약금에 관한 약속
  kind: choice
  choices:
    forfeit: 깨면 포기·배액이라고 했어요
    refund: 안 하면 돌려주기로 했어요
    terms: 금액과 날짜만 정했어요
    nothing: 정한 것 없이 돈만 오갔어요
  question: 가계약금이 오갈 때 문자나 말로 무엇을 정했나요?
  find_out: 송금 직전에 중개사가 보낸 문자에서 ‘포기’, ‘배액’, ‘반환’이라는 말과 거기에 한 답을 찾아보세요.
earnest_money_loan_clause:
  label: 대출 특약
  kind: choice
  choices:
    any: 안 나오면 돌려주기로 했어요
    home_only: 집 문제일 때만 돌려준대요
    none: 그런 약속은 없어요
  question: 대출이 안 나오면 돈을 돌려준다는 특약이나 문자가 있나요?
  find_out: 계약서 아래쪽 ‘특약사항’과 가계약 문자를 보세요. ‘대출에 협조한다’는 말만으로는 돌려준다는 약속이 아닙니다.
earnest_money_performed:
  label: 중도금이나 잔금이 오감
  kind: yes_no
  question: 중도금이나 잔금이 일부라도 오갔나요?
  find_out: 계좌 내역에서 계약금 말고 더 오간 돈이 있는지 보세요.
earnest_money_in_full:
  label: 계약금이 전부 오감
  kind: yes_no
  question: 계약서에 적힌 계약금이 전부 오갔나요?
  find_out: 계약서의 ‘계약금’ 칸과 이체 내역을 견주어 보세요.
earnest_money_provisional:
  label: 가계약금
  kind: won
  least: 10000
  question: 가계약금이 얼마인가요?
