tenant_renewal_wish:
  label: 만기 뒤의 계획
  kind: choice
  choices: {stay: 더 살고 싶어요, leave: 나가려고요}
  question: 만기 뒤에 더 살고 싶으세요, 나가고 싶으세요?
  find_out: 주변 시세와 이사 비용을 비교해 보고, 통지 기한 전에 정하세요.
tenant_renewal_requested:
  label: 갱신을 요구함
  kind: yes_no
  question: 만기 6개월 전부터 2개월 전 사이에 더 살겠다고 집주인에게 알리셨나요?
  find_out: 그 기간에 주고받은 문자와 카톡, 통화 녹음을 찾아보세요.
tenant_renewal_landlord_spoke:
  label: 집주인이 종료나 조건 변경을 알림
  kind: yes_no
  question: 집주인이 나가 달라거나 조건을 바꾸자고 한 적이 있나요?
  find_out: 집주인이나 중개사에게서 온 문자와 우편을 찾아보세요.
tenant_renewal_landlord_timing:
  label: 집주인이 알린 때
  kind: choice
  choices: {in_time: 만기 2~6개월 전에, late: 그보다 늦게}
  question: 집주인이 그 말을 처음 한 때가 언제인가요?
  find_out: 문자나 통화 기록의 날짜를 계약서의 만기일과 비교해 보세요.
# Never asked. It overrules `gave_notice`, whose words also match "나간다고 말하는 걸 깜빡했어요".
tenant_renewal_untold:
  label: 나가겠다고 아직 알리지 않음
  kind: yes_no
  question: 나가겠다는 말을 아직 못 하셨나요?
  find_out: 문자와 카톡, 통화 녹음에서 나간다고 한 말을 찾아보세요.
