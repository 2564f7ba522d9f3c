buying_stage:
  label: 매수 진행 단계
  kind: choice
  question: 매매 계약은 어디까지 진행하셨나요?
  choices:
    looking: 아직 알아보는 중이에요
    holding: 가계약금만 보냈어요
    signed: 계약서까지 썼어요
    closed: 잔금까지 치렀어요
  find_out: 이체 내역과 중개사가 보낸 문자, 서명한 서류가 있는지 보세요.
buying_permit_zone:
  label: 토지거래허가 대상
  kind: yes_no
  question: 사려는 집이 토지거래허가 대상인가요?
  find_out: 토지이음에서 주소로 토지이용계획을 조회하고, 그 집이 허가 대상인지 시·군·구청에 물어보세요.
buying_tenant:
  label: 사려는 집에 세입자가 살고 있음
  kind: yes_no
  question: 사려는 집에 세입자가 살고 있나요?
  find_out: 매도인에게 임대차계약서와 전입세대확인서를 보여 달라고 하세요.
buying_tenant_until:
  label: 사려는 집 세입자의 계약 만기
  kind: date
  question: 그 집 세입자의 계약은 언제 끝나나요?
  find_out: 매도인에게 임대차계약서를 보여 달라고 하세요.
buying_share_disposed:
  label: 상속받은 주택 지분을 모두 처분함
  kind: yes_no
  question: 상속받은 지분은 모두 처분하셨나요?
  find_out: 그 집의 등기부를 떼어 내 이름이 남아 있는지 보세요.
