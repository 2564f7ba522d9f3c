home_sold_stage:
  label: 매매 진행 단계
  kind: choice
  choices: {for_sale: 내놓기만 했어요, contracted: 매매계약만 했대요, transferred: 이미 주인이 바뀌었어요}
  question: 집이 이미 새 주인에게 넘어갔나요?
  find_out: 인터넷등기소에서 등기부를 열어 갑구의 마지막 소유자를 보세요. 이름이 그대로면 아직 넘어가지 않았거나 등기가 처리 중인 것입니다.
home_sold_wish:
  label: 집이 팔린 뒤 바라는 것
  kind: choice
  choices: {stay: 계속 살고 싶어요, leave: 보증금 받고 나가고 싶어요}
  question: 이 집에 계속 살고 싶으신가요, 이번에 보증금을 받고 나가고 싶으신가요?
  find_out: 새 주인과 전 주인 중 누구에게 갚을 돈이 있을지 따져 보세요. 나가는 쪽은 미루면 고를 수 없게 됩니다.
home_sold_learnt:
  label: 집이 넘어간 것을 안 때
  kind: choice
  choices: {lately: 최근에 알았어요, long_ago: 안 지 몇 달 됐어요}
  question: 집이 넘어간 것을 언제 아셨나요?
  find_out: 처음 연락받은 문자나 등기부를 열람한 날짜를 찾아보세요.
home_sold_accepted:
  label: 새 집주인을 임대인으로 대함
  kind: yes_no
  question: 새 집주인에게 월세를 냈거나, 계약서를 새로 썼거나, 보증금을 달라고 한 적이 있나요?
  find_out: 이체 내역과 새 집주인에게 보낸 문자를 살펴보세요.
home_sold_buyer_moves_in:
  label: 매수인이 들어와 살려고 함
  kind: yes_no
  question: 집을 산 사람이 직접 들어와 살겠다고 하나요?
  find_out: 집주인이나 중개사에게 매수인의 입주 계획을 문자로 물어보세요.
home_sold_before_registering:
  label: 전입신고 당일이나 그 전에 소유권이 넘어감
  kind: yes_no
  question: 입주와 전입신고를 마친 당일이나 그보다 먼저 집이 넘어갔나요?
  find_out: 등기부 갑구의 소유권이전 접수일을 주민등록초본의 전입일과 비교해 보세요.
