cannot_repay_timing:
  label: 보증금을 돌려줄 시기
  kind: choice
  question: 계약은 지금 어떤 상태인가요?
  choices:
    ended: 이미 끝났어요
    upcoming: 만기가 다가와요
    midterm: 만기 전에 나간대요
    renewed: 연장된 뒤 나간대요
  find_out: 계약서의 만기일과, 세입자가 나가겠다고 처음 알린 문자의 날짜를 견주어 보세요.
cannot_repay_vacated:
  label: 세입자가 집을 비워 넘김
  kind: yes_no
  question: 세입자가 짐을 빼고 열쇠나 비밀번호까지 넘겼나요?
  find_out: 집에 들어가 보지는 마시고, 이사한 날과 비밀번호를 알려 준 문자가 있는지 찾아보세요.
cannot_repay_action:
  label: 세입자가 밟은 절차
  kind: choice
  question: 세입자가 지금까지 한 조치 가운데 가장 최근 것은 무엇인가요?
  choices:
    none: 아직 없어요
    letter: 내용증명이 왔어요
    registration: 임차권등기를 했어요
    attachment: 가압류를 걸었어요
    payment_order: 지급명령이 왔어요
    lawsuit: 소장을 받았어요
    enforcement: 판결이나 경매까지 갔어요
    guarantor_paid: 보증기관이 대신 갚았어요
  find_out: 받은 우편물의 제목을 보고, 인터넷등기소에서 그 집의 등기부를 떼어 보세요.
cannot_repay_repaid:
  label: 이미 돌려준 금액
  kind: won
  least: 10000
  question: 보증금 가운데 이미 돌려준 금액이 얼마인가요?
  find_out: 통장의 이체 내역을 확인하세요.
