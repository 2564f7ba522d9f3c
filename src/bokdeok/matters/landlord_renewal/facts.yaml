landlord_renewal_wish:
  label: 임대인이 만기에 하려는 일
  kind: choice
  choices:
    raise: 올려 받고 싶어요
    move_in: 저나 가족이 들어가요
    sell: 집을 팔려고요
    end: 내보내고 싶어요
    keep: 그대로 연장할래요
  question: 이번 만기에 어떻게 하고 싶으신가요?
  find_out: 세입자에게 더 살 생각인지 먼저 묻고, 주변 시세와 돌려줄 보증금을 확인해 보세요.
landlord_renewal_mover:
  label: 들어가 살 사람
  kind: choice
  choices:
    lineal: 저나 부모·자녀예요
    other: 형제나 다른 친척이에요
  question: 그 집에 들어가 살 사람이 누구인가요?
  find_out: 등기부의 소유자를 기준으로 본인, 부모·조부모, 자녀·손자녀인지 보세요.
landlord_renewal_tenant:
  label: 세입자가 밝힌 뜻
  kind: choice
  choices:
    staying: 더 살겠대요
    leaving: 나가겠대요
    silent: 아무 말 없었어요
  question: 세입자는 만기 두 달 전까지 뭐라고 했나요?
  find_out: 문자와 통화 기록에서 연장이나 이사 이야기와 그 날짜를 찾아보세요.
landlord_renewal_in_time:
  label: 임대인이 통지 기간 안에 알림
  kind: yes_no
  question: 만기 여섯 달 전부터 두 달 전 사이에, 갱신하지 않겠다거나 조건을 바꾸겠다고 세입자에게 알리셨나요?
  find_out: 문자와 내용증명, 통화 녹음에서 세입자가 그 말을 받은 날짜를 찾아보세요.
landlord_renewal_short_term:
  label: 두 해보다 짧은 첫 계약
  kind: yes_no
  question: 두 해보다 짧게 계약했고, 세입자가 산 지도 아직 두 해가 안 되었나요?
  find_out: 처음 쓴 계약서의 ‘임대차 기간’ 칸을 보세요.
landlord_renewal_arrears:
  label: 월세를 두 달 치까지 밀린 적 있음
  kind: yes_no
  question: 세입자가 월세를 합쳐서 두 달 치까지 밀린 적이 있나요?
  find_out: 입금 내역을 날짜순으로 놓고 가장 많이 밀렸던 때의 금액을 보세요.
