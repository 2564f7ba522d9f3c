guarantee_claim_aim:
  label: 반환보증으로 하려는 일
  kind: choice
  choices: {join: 가입하려고요, join_refused: 가입을 거절당했어요, claim: 보증금을 청구하려고요, claim_refused: 지급을 거절당했어요}
  question: 반환보증에 가입하려는 것인가요, 가입해 둔 보증으로 보증금을 받으려는 것인가요?
  find_out: 보증서에 ‘반환보증’이라고 적혀 있는지 보세요. 전세대출에 붙은 대출보증은 보증금을 돌려주지 않습니다.
guarantee_claim_insurer:
  label: 가입한 보증
  kind: choice
  choices: {hug: HUG에 들었어요, hf: HF에 들었어요, sgi: SGI에 들었어요, landlord: 집주인이 들었어요}
  question: 어느 기관의 보증에 가입하셨나요?
  find_out: 보증서 맨 위의 기관과 상품 이름을 보거나 대출받은 은행에 물어보세요.
guarantee_claim_half_passed:
  label: 계약 기간의 절반이 지남
  kind: yes_no
  question: 지금 계약 기간의 절반이 이미 지났나요?
  find_out: 잔금일과 전입신고일 중 늦은 날부터 세어 보세요. 갱신했다면 갱신된 기간으로 따집니다.
guarantee_claim_notice_in_time:
  label: 만기 두 달 전까지 종료 통지가 도달함
  kind: yes_no
  question: 만기 두 달 전까지 나가겠다는 말이 집주인에게 전달되었나요?
  find_out: 집주인의 답장이나 통화 녹음, 내용증명의 배달 날짜를 확인하세요.
guarantee_claim_told:
  label: 나가겠다고 알린 때
  kind: date
  question: 나가겠다고 집주인에게 처음 알린 때가 언제인가요?
  find_out: 문자와 카톡, 통화 녹음에서 나간다고 처음 말한 날을 찾아보세요.
