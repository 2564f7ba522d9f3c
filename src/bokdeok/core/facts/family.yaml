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
    unrelated: 친족이 아니에요
family_transfer_value:
  label: 주고받는 재산의 값
  kind: won
  question: 주고받는 집의 시세나 돈의 액수가 얼마인가요?
  find_out: 집은 공시가격이 아니라 국토교통부 실거래가 공개시스템에서 같은 단지, 같은 면적의 최근 거래가를 보세요.
family_transfer_price:
  label: 가족끼리 정한 매매가
  kind: won
  least: 10000
  question: 가족끼리 얼마에 사고파시나요?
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
family_transfer_asset:
  label: 주고받는 재산
  kind: choice
  question: 주고받는 것이 집인가요, 돈인가요?
  choices: {home: 집이에요, money: 돈이에요}
family_transfer_share:
  label: 넘기는 지분
  kind: percent
  least: 0.1
  most: 100
  question: 집의 지분 몇 %를 넘기나요?
family_transfer_debt:
  label: 함께 넘겨받는 빚
  kind: won
  least: 10000
  question: 함께 넘겨받는 보증금과 대출이 모두 얼마인가요?
family_transfer_earlier_amount:
  label: 전에 증여받은 금액
  kind: won
  least: 10000
  question: 지난 10년 안에 같은 분(부모는 두 분을 합쳐서)에게 증여받은 금액이 모두 얼마인가요?
  find_out: 홈택스의 증여세 결정정보 조회와 예전 계좌 이체 내역을 확인하세요.
family_transfer_earlier_date:
  label: 전에 증여받은 날
  kind: date
  question: 전에 증여받은 날이 언제인가요?
family_transfer_same_giver:
  label: 전에도 같은 사람이 증여
  kind: yes_no
  question: 전에 증여한 분이 이번과 같은 분(부모는 두 분을 한 사람으로 봅니다)인가요?
family_transfer_wedding:
  label: 혼인·출산 증여재산 공제
  kind: yes_no
  question: 받는 분의 혼인신고 전후 2년이나 자녀 출생 뒤 2년 안에 받나요?
family_transfer_minor:
  label: 받는 사람이 미성년자
  kind: yes_no
  question: 받는 분이 만 19세 미만인가요?
family_transfer_parent_died:
  label: 손주의 부모(주는 분의 자녀)가 사망
  kind: yes_no
  question: 주는 분의 자녀인 손주의 부모가 이미 돌아가셨나요?
family_transfer_giver_one_home:
  label: 주는 사람이 1세대 1주택
  kind: yes_no
  question: 주는 분의 세대가 가진 집이 이 한 채뿐인가요?
estate_total:
  label: 상속재산 전체
  kind: won
  least: 10000
  question: 집의 시세와 예금 등을 합친 고인의 재산이 빚을 빼기 전에 모두 얼마인가요?
  find_out: 정부24나 행정복지센터에서 안심상속 원스톱 서비스를 신청하면 재산과 빚을 조회할 수 있습니다.
estate_financial:
  label: 고인의 금융재산
  kind: won
  least: 10000
  question: 고인의 예금, 주식, 보험금이 모두 얼마인가요?
estate_funeral:
  label: 장례비
  kind: won
  least: 10000
  question: 장례비가 얼마 들었나요?
estate_pays_funeral:
  label: 장례비를 고인의 돈으로 냄
  kind: yes_no
  question: 장례비를 고인의 돈으로 내시나요?
estate_children:
  label: 고인의 자녀 수
  kind: count
  most: 20
  question: 고인의 자녀가 모두 몇 명인가요?
estate_other_heirs:
  label: 자녀가 없을 때의 상속인
  kind: choice
  question: 고인의 배우자와 부모 가운데 누가 계신가요?
  choices:
    spouse_alone: 배우자만 있어요
    spouse_and_parents: 배우자와 부모가 있어요
    no_spouse: 배우자는 없어요
estate_to_spouse:
  label: 배우자가 실제 상속받는 금액
  kind: won
  least: 10000
  question: 고인의 배우자가 실제로 받는 금액이 얼마인가요?
estate_shared_home:
  label: 동거주택 상속공제
  kind: yes_no
  question: 성년이 된 뒤 10년 이상 고인과 1세대 1주택으로 함께 산 무주택 자녀가 그 집을 받나요?
