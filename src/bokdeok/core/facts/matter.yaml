matter:
  label: 지금 하려는 일
  kind: choice
  question: 어떤 일을 앞두고 계신가요?
  # Its choices are the folders of matters/.
gave_notice:
  label: 계약을 끝내겠다고 알림
  kind: yes_no
  question: 계약을 끝내겠다고 상대방에게 알리셨나요?
  find_out: 문자와 카톡, 통화 녹음에서 나간다거나 나가 달라고 한 말을 찾아보세요.
term_is_over:
  label: 계약 만기가 지남
  kind: yes_no
  question: 계약 만기가 이미 지났나요?
  find_out: 계약서의 ‘임대차 기간’ 칸에 끝나는 날이 적혀 있습니다.
in_auction:
  label: 경매·공매 진행
  kind: yes_no
  question: 집이 경매나 공매에 넘어갔나요?
claim_deadline:
  label: 배당요구 종기
  kind: date
  question: 법원이 정한 배당요구 종기가 언제인가요?
