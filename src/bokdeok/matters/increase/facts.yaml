# Rises so large that `deposit_raise` and `rent_raise` would leave them to be read as the present terms.
increase_of_deposit:
  label: 더 달라는 보증금
  kind: won
  least: 100000
  question: 보증금을 얼마 더 달라고 하나요?
increase_of_rent:
  label: 더 달라는 월세
  kind: won
  least: 1000
  most: 100000000
  question: 월세를 얼마 더 달라고 하나요?
increase_when:
  label: 인상을 요구받은 때
  kind: choice
  choices:
    renewal: 만기를 앞두고요
    mid_term: 계약 기간 도중에요
    silent: 자동 연장된 뒤에요
    paid: 이미 올려 줬어요
  question: 올려 달라는 말은 어느 때에 나왔나요?
  find_out: 계약서의 끝나는 날과 집주인의 문자를 견주어, 언제부터 올리자는 것인지 보세요.
increase_form:
  label: 집주인이 바꾸려는 것
  kind: choice
  choices:
    raise: 보증금·월세를 올린대요
    to_rent: 월세로 돌리재요
    fee: 관리비만 올린대요
  question: 집주인이 무엇을 바꾸자고 하나요?
  find_out: 바꾸려는 보증금과 월세, 관리비를 문자로 적어 달라고 하세요.
# Not `months_paid`, which would take any length of time in a story.
increase_months_paid:
  label: 오른 월세를 낸 기간
  kind: months
  least: 1
  most: 600
  question: 오른 월세를 몇 달 동안 내셨나요?
  find_out: 이체 내역에서 오른 금액을 보낸 횟수를 세어 보세요.
increase_heard_on:
  label: 인상 요구를 처음 들은 날
  kind: date
  question: 올려 달라는 말을 처음 들은 날이 언제인가요?
  find_out: 집주인이나 중개사의 문자와 통화 기록에서 날짜를 찾아보세요.
