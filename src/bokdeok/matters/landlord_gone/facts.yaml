landlord_gone_how:
  label: 집주인에게 생긴 일
  kind: choice
  choices: {died: 돌아가셨어요, unreachable: 연락이 끊겼어요, detained: 구속됐어요, bankrupt: 파산했대요, rehabilitation: 개인회생 중이래요}
  question: 집주인에게 무슨 일이 생겼나요?
  find_out: 계약한 중개사와 이웃 세입자에게 묻고, 등기부 갑구에 상속이나 파산, 압류가 적혔는지 보세요.
landlord_gone_heirs:
  label: 상속인의 사정
  kind: choice
  choices: {inherit: 가족이 상속한대요, limited: 한정승인했대요, renounced: 상속을 포기했대요, untraced: 상속인을 못 찾았어요}
  question: 유족이 상속을 받는다고 하나요?
  find_out: 유족에게 상속포기나 한정승인을 했는지 묻고, 했다면 가정법원의 심판문 사본을 받으세요.
landlord_gone_notice_arrived:
  label: 계약을 끝낸다는 통지가 도달함
  kind: yes_no
  question: 계약을 끝내겠다는 말이 집주인에게 전달된 증거(답장, 녹음, 배달증명)가 있나요?
  find_out: 연락이 끊기기 전의 문자와 통화 녹음을 찾아보고, 내용증명은 우체국 배달 조회로 확인하세요.
