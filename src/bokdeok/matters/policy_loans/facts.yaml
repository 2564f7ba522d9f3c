policy_loans_stage:
  label: 대출의 진행 단계
  kind: choice
  question: 대출은 지금 어느 단계인가요?
  choices:
    looking: 알아보는 중이에요
    signed: 집을 계약했어요
    refused: 거절되거나 줄었어요
    extending: 연장할 때가 됐어요
    moving: 대출을 둔 채 이사해요
policy_loans_landlord_refuses:
  label: 집주인이 대출 협조를 거부함
  kind: yes_no
  question: 집주인이 대출에 협조하지 않겠다고 하나요?
policy_loans_refund_clause:
  label: 대출이 안 되면 계약금을 돌려준다는 특약
  kind: yes_no
  question: 대출이 안 되면 계약금을 돌려준다는 특약이 있나요?
  find_out: 계약서의 특약사항과, 가계약금을 보낼 때 중개사에게 받은 문자를 보세요.
policy_loans_sme:
  label: 중기청 대출에 관한 일
  kind: yes_no
  question: 중소기업 취업청년 대출(중기청)에 관한 일인가요?
  find_out: 은행 앱의 대출 계좌에서 상품 이름을 확인하세요.
policy_loans_young:
  label: 청년 상품의 나이에 해당함
  kind: yes_no
  question: 만 19세에서 34세 사이인가요?
policy_loans_savings:
  label: 대출 말고 가진 돈
  kind: won
  question: 대출을 빼고 집에 쓸 수 있는 돈이 얼마인가요?
