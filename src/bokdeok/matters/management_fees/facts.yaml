management_fees_trouble:
  label: 관리비 문제
  kind: choice
  choices:
    too_high: 올랐거나 내역이 이상해요
    repair_fund: 장기수선충당금 정산이요
    predecessor: 앞사람이 밀린 걸 내래요
    vacant: 비어 있는 집인데 내래요
    behind: 제가 밀렸어요
    tenant_behind: 세입자가 밀렸어요
    cut_off: 물이나 전기를 끊는대요
  question: 관리비의 어떤 점이 문제인가요?
management_fees_collector:
  label: 관리비를 걷는 쪽
  kind: choice
  choices: {landlord: 집주인에게 내요, office: 관리사무소나 관리단에 내요}
  question: 관리비를 누구에게 내나요?
  find_out: 입금하는 계좌의 예금주를 보세요. 건물 전체가 한 사람 것이고 그가 맡긴 업체가 걷는다면 집주인에게 내는 것입니다.
management_fees_terms:
  label: 계약서의 관리비 약정
  kind: choice
  choices:
    fixed: 매달 얼마로 정했어요
    by_use: 쓴 만큼 내기로 했어요
    not_agreed: 관리비 얘기는 없었어요
  question: 계약할 때 관리비를 어떻게 정했나요?
  find_out: 계약서의 관리비 칸과 특약, 중개대상물 확인·설명서를 보세요.
management_fees_lease_over:
  label: 임대차가 끝남
  kind: yes_no
  question: 만기나 해지로 계약이 이미 끝났나요?
  find_out: 나가겠다고 제때 알리고 만기가 지났거나 끝내기로 합의했다면 끝난 것입니다. 먼저 이사만 한 것은 끝난 것이 아닙니다.
management_fees_fund_clause:
  label: 장기수선충당금을 세입자가 낸다는 특약
  kind: yes_no
  question: 계약서에 장기수선충당금은 세입자가 부담한다는 특약이 있나요?
  find_out: 특약사항에서 ‘장기수선충당금’이라는 말을 찾으세요. ‘관리비는 임차인 부담’이라고만 적혀 있으면 없는 것입니다.
management_fees_bought:
  label: 사거나 낙찰받은 새 소유자임
  kind: yes_no
  question: 그 집을 사거나 낙찰받으셨나요?
