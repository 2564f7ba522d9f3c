family_transfer_way:
  label: 가족에게 넘기는 방법
  kind: choice
  question: 어떤 방법으로 주고받으시나요?
  choices:
    gift: 그냥 증여해요
    share: 지분 일부만 증여해요
    burdened: 전세나 대출을 끼고 증여해요
    inheritance: 돌아가셔서 상속받아요
    sale: 가족끼리 사고팔아요
    loan: 돈을 빌려요
family_transfer_recipient:
  label: 증여받는 사람
  kind: choice
  question: 받는 사람은 주는 사람의 누구인가요?
  choices:
    child: 성인 자녀예요
    minor: 미성년 자녀예요
    spouse: 배우자예요
    parent: 부모예요
    grandchild: 손주예요
    relative: 형제나 사위·며느리예요
family_transfer_value:
  label: 주고받는 재산의 값
  kind: won
  question: 주고받는 집의 시세나 돈의 액수가 얼마인가요?
  find_out: 집은 공시가격이 아니라 국토교통부 실거래가 공개시스템에서 같은 단지, 같은 면적의 최근 거래가를 보세요.
family_transfer_earlier_gifts:
  label: 10년 안에 받은 증여가 있음
  kind: yes_no
  question: 받는 분이 지난 10년 안에 가족에게서 증여받은 적이 있나요?
  find_out: 홈택스의 증여세 결정정보 조회와 예전 계좌 이체 내역을 확인하세요.
family_transfer_gift_date:
  label: 증여받은 날
  kind: date
  question: 증여받은 날(집은 등기 접수일)이 언제인가요?
  find_out: 돈은 이체 내역에, 집은 등기부 갑구의 접수일에 나옵니다.
family_transfer_death_date:
  label: 돌아가신 날
  kind: date
  question: 돌아가신 날이 언제인가요?
  find_out: 사망진단서나 고인의 기본증명서에 적혀 있습니다.
family_transfer_heirs:
  label: 상속인
  kind: choice
  question: 고인의 배우자와 자녀 가운데 누가 계신가요?
  choices:
    spouse_and_children: 배우자와 자녀가 있어요
    children: 자녀만 있어요
    others: 자녀는 없어요
  find_out: 고인의 가족관계증명서(상세)를 떼어 보세요.
family_transfer_in_debt:
  label: 고인의 빚이 재산보다 많음
  kind: yes_no
  question: 고인의 빚이 재산보다 많은가요?
  find_out: 정부24나 행정복지센터에서 안심상속 원스톱 서비스를 신청하면 재산과 빚을 조회할 수 있습니다.
