funding_plan_stage:
  label: 자금조달계획서 진행 단계
  kind: choice
  question: 자금조달계획서는 내셨나요?
  choices:
    unfiled: 아직 안 냈어요
    filed: 이미 냈어요
    questioned: 소명하라는 연락을 받았어요
  find_out: 중개사에게 거래신고필증이 나왔는지 물어보세요.
funding_plan_source:
  label: 집값에 보태는 가족의 돈
  kind: choice
  question: 집값에 가족이나 다른 사람의 돈이 들어가나요?
  choices:
    own: 제 돈과 대출뿐이에요
    gift: 부모님이 그냥 주세요
    loan: 부모님께 빌려요
    spouse: 배우자 돈과 합쳐요
    partner: 혼인신고 전인 상대와 합쳐요
  find_out: 돌려드려야 하는 돈인지 가족과 먼저 분명히 하세요.
funding_plan_amount:
  label: 부모님에게 받거나 빌리는 돈
  kind: won
  question: 부모님에게서 오는 돈은 모두 얼마인가요?
  find_out: 이미 받은 돈과 받기로 한 돈을 더해 보세요.
funding_plan_earlier_gift:
  label: 10년 안에 받은 증여가 있음
  kind: yes_no
  question: 지난 10년 안에 부모님이나 조부모님께 따로 증여받은 적이 있나요?
  find_out: 홈택스에서 증여세 결정 정보를 조회하고, 전세금처럼 신고 없이 받은 돈도 떠올려 보세요.
funding_plan_wedding:
  label: 혼인·출산 공제 기간에 받음
  kind: yes_no
  question: 돈을 받는 날이 혼인신고 전후 2년 안이거나 아이가 태어난 지 2년 안인가요?
  find_out: 혼인관계증명서의 신고일과 아이의 출생일을 보세요.
funding_plan_signed_on:
  label: 매매 계약일
  kind: date
  question: 매매 계약을 한 날이 언제인가요?
  find_out: 계약서의 날짜와 가계약금을 보낸 날을 보세요.
funding_plan_permit_zone:
  label: 토지거래허가를 받아 사는 집
  kind: yes_no
  question: 토지거래허가를 받아야 살 수 있는 집인가요?
  find_out: 토지이음에서 주소를 조회하고, 그 집이 허가 대상인지 시·군·구청에 물어보세요.
funding_plan_received_on:
  label: 가족의 돈을 받은 날
  kind: date
  question: 그 돈을 받은 날이 언제인가요?
  find_out: 계좌에 입금된 날을 보세요.
