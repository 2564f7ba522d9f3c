signing_stage:
  label: 전월세 계약 진행 단계
  kind: choice
  question: 계약은 어디까지 진행하셨나요?
  choices:
    looking: 돈은 아직 안 보냈어요
    holding: 가계약금만 보냈어요
    signed: 계약서까지 썼어요
    moved_in: 잔금 내고 입주했어요
  find_out: 이체 내역과 중개사가 보낸 문자, 서명한 서류가 있는지 보세요.
signing_sweetener:
  label: 집주인 쪽의 이자·이사비 지원 제안
  kind: yes_no
  question: 집주인이나 중개사가 대출 이자나 이사비를 지원해 주겠다고 했나요?
  find_out: 매물 광고와 문자에서 이자 지원, 이사비, 입주 지원금이라는 말을 찾아보세요.
signing_proxy:
  label: 소유자 대신 대리인과 계약
  kind: yes_no
  question: 계약 자리에 소유자가 아닌 사람이 대신 나오나요?
  find_out: 등기부 갑구의 소유자 본인이 나오는지 중개사에게 물어보세요.
signing_mortgage_cleared:
  label: 잔금 날 근저당을 모두 말소하는 조건
  kind: yes_no
  question: 잔금 날 집주인이 근저당을 모두 말소하기로 했나요?
  find_out: 계약서 특약이나 중개사의 문자에 말소 조건이 있는지 보세요. 일부만 갚는 감액은 말소가 아닙니다.
