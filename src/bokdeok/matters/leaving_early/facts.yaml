# Not `lease_stage`, which here would read "다음 세입자" and a right that "was already used" as other stages.
leaving_early_term:
  label: 지금 계약의 상태
  kind: choice
  choices:
    first: 첫 계약 기간이에요
    silent: 말없이 연장됐어요
    by_right: 갱신요구권을 썼어요
    agreed: 합의로 재계약했어요
  question: 지금 계약은 처음 맺은 기간 중인가요, 연장된 것인가요?
  find_out: 계약서의 기간과 특약, 연장할 때 주고받은 문자에 갱신요구권이라는 말이 있는지 보세요.
leaving_early_short:
  label: 첫 계약이 2년보다 짧음
  kind: yes_no
  question: 처음 계약한 기간이 2년보다 짧았나요?
  find_out: 첫 계약서의 ‘임대차 기간’ 칸을 보세요.
leaving_early_clause:
  label: 중도해지 특약
  kind: yes_no
  question: 계약서에 세입자가 중간에 해지할 수 있다는 특약이 있나요?
  find_out: 계약서의 특약사항을 보세요. 중간에 나가면 복비를 낸다는 문구만 있는 것은 다릅니다.
leaving_early_consent:
  label: 집주인의 답
  kind: choice
  choices:
    agreed: 날짜까지 합의했어요
    conditional: 세입자 구하면 된대요
    refused: 안 된대요
    unasked: 아직 답을 못 들었어요
  question: 일찍 나가는 것에 집주인은 뭐라고 하나요?
  find_out: 나가려는 날짜를 적어, 그날 보증금을 돌려줄 수 있는지 문자로 물어보세요.
leaving_early_unfit:
  label: 하자로 살 수 없음
  kind: yes_no
  question: 집의 하자 때문에 살 수 없어서 나가시는 건가요?
# Not `notice_date`, which would take the day of the move for the day of the notice.
leaving_early_told_on:
  label: 해지 통지가 도달한 날
  kind: date
  question: 나가겠다는 말을 집주인이 받은 날이 언제인가요?
  find_out: 문자나 카톡에서 집주인이 읽거나 답한 날짜를 찾아보세요.
leaving_early_leave_on:
  label: 나가려는 날
  kind: date
  question: 며칠에 나가려고 하시나요?
  find_out: 새집의 입주일이나 잔금일을 기준으로 잡으세요.
leaving_early_renews_on:
  label: 연장한 기간이 시작되는 날
  kind: date
  question: 갱신요구권으로 연장한 기간의 시작일이 언제인가요?
  find_out: 연장하기 전 계약서의 만기 다음 날입니다.
