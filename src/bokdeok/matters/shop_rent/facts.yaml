shop_rent_issue:
  label: 상가 임대료의 쟁점
  kind: choice
  choices:
    increase: 월세나 보증금 인상이요
    reduction: 월세 인하요
    fees: 관리비요
  question: 월세 인상, 인하, 관리비 가운데 어느 문제인가요?
shop_rent_moment:
  label: 상가 임대료를 바꾸는 때
  kind: choice
  choices:
    running: 계약 기간 중이에요
    renewal: 10년 안의 갱신이에요
    fresh: 10년 뒤나 새 세입자 계약이에요
  question: 계약 기간 중에 올리는 것인가요, 갱신하거나 새로 계약하면서 올리는 것인가요?
  find_out: 오른 금액이 시작되는 날이 계약서의 만기 전인지, 첫 계약부터 10년이 지났는지 보세요.
shop_rent_agreed:
  label: 상가 임대료 인상에 이미 동의함
  kind: yes_no
  question: 오른 금액에 이미 합의했거나 그대로 내고 있나요?
shop_rent_converted:
  label: 말씀하신 환산보증금
  kind: won
  least: 1000000
  question: 환산보증금이 얼마인가요?
