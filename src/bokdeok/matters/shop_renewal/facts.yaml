shop_renewal_wish:
  label: 상가 세입자의 뜻
  kind: choice
  choices: {stay: 계속 영업하려고 해요, leave: 가게를 빼려고 해요}
  question: 세입자가 계속 영업하려는 상황인가요, 가게를 빼려는 상황인가요?
shop_renewal_ten_years:
  label: 만기에 전체 임대차 기간이 10년 이상
  kind: yes_no
  question: 첫 계약부터 이번 만기까지 10년이 다 차나요?
  find_out: 지금 세입자의 첫 계약서에 적힌 시작일부터 세어 보세요. 건물주가 바뀌거나 계약서를 다시 써도 이어서 셉니다.
shop_renewal_old_limit:
  label: 보호 기간이 5년이라는 말이 나옴
  kind: yes_no
  question: 상가는 5년까지만 보호된다는 말을 들으셨나요?
shop_renewal_arrears:
  label: 월세를 3기분까지 밀린 적이 있음
  kind: yes_no
  question: 밀린 월세 합계가 석 달치에 이른 적이 한 번이라도 있나요?
  find_out: 입금 내역을 달마다 맞춰 보세요. 늦은 횟수가 아니라 한때 밀려 있던 금액의 합계입니다.
shop_renewal_ground:
  label: 건물주가 내세우는 이유
  kind: choice
  choices:
    own_use: 건물주나 가족이 쓰려고요
    sale: 건물 매매 때문에요
    rent: 월세를 더 받으려고요
    rebuilding: 재건축이나 공사 때문에요
    sublet: 무단 전대 때문에요
  question: 갱신하지 않으려는 이유가 무엇인가요?
shop_renewal_requested:
  label: 상가 갱신을 요구함
  kind: yes_no
  question: 만기 6개월 전부터 1개월 전 사이에 세입자가 더 하겠다고 알렸나요?
  find_out: 그 기간의 문자와 통화 녹음에서 연장, 재계약, 계속하겠다는 말을 찾아보세요.
shop_renewal_refused:
  label: 건물주가 기간 안에 거절이나 조건 변경을 알림
  kind: yes_no
  question: 만기 6개월 전부터 1개월 전 사이에 건물주가 나가 달라거나 조건을 바꾸자고 알렸나요?
  find_out: 문자와 내용증명이 도착한 날짜를 만기일과 견주어 보세요.
shop_renewal_silent:
  label: 상가 계약이 말없이 연장됨
  kind: yes_no
  question: 지금 계약은 만기 때 서로 아무 말 없이 연장된 것인가요?
  find_out: 마지막 계약서의 기간이 지났고, 그 무렵 연장이나 종료, 월세 이야기가 오가지 않았다면 말없이 연장된 것입니다.
shop_renewal_converted:
  label: 말씀하신 환산보증금
  kind: won
  least: 1000000
  question: 환산보증금이 얼마인가요?
