selling_stage:
  label: 매도 진행 단계
  kind: choice
  question: 집 파는 일은 어디까지 진행하셨나요?
  choices:
    planning: 아직 계약 전이에요
    signed: 매도 계약을 했어요
    closed: 잔금까지 받았어요
  find_out: 매매계약서의 잔금일과 통장의 입금 내역을 보세요.
selling_family_home:
  label: 본인·배우자·함께 사는 가족의 다른 집
  kind: yes_no
  question: 파는 집 말고, 본인이나 배우자, 함께 사는 가족 이름으로 된 다른 집이 있나요? 주거용 오피스텔과 분양권도 포함합니다.
  find_out: 배우자와 함께 사는 가족 각자의 재산세 고지서와 분양계약서를 확인하세요. 시골집과 지분도 빠뜨리지 마세요.
selling_joined:
  label: 혼인이나 부모 봉양으로 두 채가 됨
  kind: yes_no
  question: 한 채씩 가진 사람끼리 결혼하거나, 부모님을 모시려고 합쳐서 두 채가 된 것인가요?
  find_out: 두 집을 산 날이 혼인신고일이나 부모님과 합친 날보다 앞서는지 보세요.
selling_lived_throughout:
  label: 산 뒤로 계속 거주함
  kind: yes_no
  question: 집을 산 뒤로 계속 그 집에 사셨나요?
selling_right_date:
  label: 분양권을 얻은 날
  kind: date
  question: 분양권을 얻은 날이 언제인가요? 청약이면 당첨일, 남에게 샀으면 그 잔금일입니다.
  find_out: 청약홈의 당첨 내역이나 분양권 매매계약서를 보세요.
selling_right_itself:
  label: 분양권 자체를 팖
  kind: yes_no
  question: 파시는 것이 집이 아니라 분양권인가요?
selling_union_right:
  label: 조합원입주권이 있음
  kind: yes_no
  question: 재개발·재건축 조합원입주권이 있나요?
