macros:
  debt: 기존 (대출|빚|부채)|기대출|(다른|타|기타) (대출|빚|부채)|할부금?|학자금 (대출)?|카드론|자동차 대출
  credit: 신용 대출|신대|마통|마이너스 통장
  monthly: (?<![가-힣])월|매달|매월|달에|다달이
  yearly: (?<![가-힣])(연|연간|매년|해마다)|년에
  account: 청약 (통장|저축)?|통장
  borrow: 빌[리려린릴렸]|대출 (받|을 받)

monthly_income:
  words: 월급, 월 (평균)? (소득|수입|급여), 실수령액?
  per: month
  twin: income
  instead: [income]
  adds_up: <spouse>, 각각
spouse_income:
  before: (<spouse>)[은는이가의도]? (연봉|연? 소득|월급|총? 급여)
  phrases: (연봉|소득|월급|벌).{0,20}(<spouse>)_(<monthly>|<yearly>)?_@, (<spouse>)_(<monthly>|<yearly>)?_@(~<won>)?_(벌|버는)
  hints: (<spouse>)_@
  never: <saved>, <handed>
  per: year
  instead: [income]
  becomes: income
two_earners:
  says: {true: "맞벌이, 둘 다 (벌|일|직장)", false: "외벌이, 홑벌이, 혼자 (벌|버는), 전업 주부"}
married:
  says:
    true: 기혼, 결혼(했|한|\s?\d), (?<!예비)(?<!예비\s)부부, 신혼, 혼인 신고(?=[를은는]? (했|한|안|못)), 남편, 아내, 와이프, 배우자(?! (포함|통장이 없))
    false: 미혼, 비혼, 싱글, 독신, 혼자 (살|사는), 1 인 (가구|세대), 단독 세대주?, 결혼[은는]? (아직)? (안|하지 않)
months_married:
  words: (결혼|혼인|신혼) (신고|기간|부부)?(한 지)?
account_months:
  words: (<account>) (가입|납입|보유)? (기간)?((한|넣은|만든|든|부은) 지)?, 가입 (기간|한 지)?
  hints: "@_(동안|간|째)? (넣|부었|납입)"
spouse_account_months:
  words: (<spouse>)[은는이가의도]? (<account>) (가입)? (기간)?
  phrases: (<account>)~<span>~(<spouse>)_@
account_opened:
  may_be_old: true
  words: (<account>) (가입|개설)?일?, 가입일?, 개설
  lean: -1
months_without_home:
  words: 무주택 (기간)?, 집[을]? 판 지, 집 없이
dependants:
  words: 부양 (가족)? 수?
  units: [명, 인]
  usual: [0, 15]
household_size:
  words: 가구원 수?, 세대원 수?, (?<!부양)(?<!부양\s)가족, 식구, (본인|저|나)[을를]? 포함(해서?)?
  phrases: "@ (가족|가구|세대)"
  units: [명, 인]
  usual: [1, 15]
  says: {2: 두 식구, 3: 세 식구, 4: 네 식구, 5: 다섯 식구}
net_assets:
  words: (순|총)? 자산 (가액)?, 재산(?!세)
  bare: eok
cash:
  words: 현금, (모은|모아 둔|모아 놓은|가진|있는|내|제|보유) (돈|자금|현금), 자기 (자본|자금|돈), 시드 (머니)?, 종잣돈, 종자돈, 여유 (자금|돈), 가용 (자금|현금), 자본금, (실)?투자금, 수중에?
  before: (?<![가-힣])(자금|돈|자본|예금|저축)
  hints: "@_(모았|모아|있|가지고|갖고|들고), @_(으로|로) (살|얼마|집|어디), @(으로|로)(?=.{0,16}(살 수|잔금|얼마 짜리)), @_남는"
  never: <difference>, 보다 @
  bare: eok
  plain: true
loan_amount:
  words: (주택)? 담보 대출, 주담대, (전세 (자금)?)? 대출(금액?|액|\s?원금|\s?잔액)?, 원금(?! 균등), 전세 자금, 빌린 돈, 차입금
  phrases: "@_(<borrow>)(?!_<won>)"
  hints: (디딤돌|버팀목|보금자리론?)(로|으로)?_@(?!_(짜리)? <home>), 융자_@, @_(받|나오|나올|나와|가능|필요|땡)
  plain: true
  bare: eok
  usual: [1000000, 10000000000]
  becomes: second_loan_amount
loan_rate:
  words: (전세|담보)? (대출|주담대)? (금리|이자율?|이율), 변동 (금리)?, 고정 (금리)?, 혼합형, 주기형
  before: 주담대, (전세)? 대출
  after: 주담대, (전세)? 대출
  hints: (?<![가-힣])연_@
  plain: true
  usual: [0.1, 25]
  becomes: second_loan_rate
loan_term:
  words: (대출|상환) 기간, 만기(?! 일시), 상환
  before: 기간
  hints: "@_(동안|간|에 걸쳐|으로|로)? (갚|원리금|원금|분할|나눠|짜리|빌|대출|주담대)"
  plain: true
  bare: years
  usual: [6, 600]
  becomes: second_loan_term
grace_period:
  words: 거치 (기간)?
  phrases: "@_(동안|간)?_이자만"
  says: {0: "비거치, 거치[는]? 없"}
  usual: [1, 120]
fixed_period:
  phrases: "@_(동안|간)? (고정|주기|혼합)(?! (금리)?_(로|으로)?_<rate>_(로)?$), 고정 기간_@"
  usual: [6, 239]
repayment:
  says:
    level: 원리금 (균등|분할)
    equal_principal: 원금 (균등|분할), 체감식
    bullet: 만기 일시, 일시 상환, 이자만 (내|갚|납)(?!.{0,20}(거치|균등))
  suggests: {bullet: 전세 (자금)? 대출}
  becomes: second_repayment
rate_type:
  says:
    variable: 변동(?! 없)
    mixed: 혼합형?, (?<!\d)(\d|10) 년 (간|동안)? 고정 (금리)?(.{0,8}변동)?(?!.{0,6}주기), 고정 (후|뒤|이후)에? 변동
    periodic: 주기형, 년 주기
    fixed: 만기까지 고정, (순수|완전|전 기간) 고정, 고정(?! 기간)(?!.{0,12}(주기형|혼합))
stress_rate:
  words: 스트레스 (가산)? (금리)?, 가산 (금리)?
  says: {0: "스트레스 (금리|dsr)?[은는를]? (빼|제외|미적용|없이|적용 (안|전))"}
non_bank:
  says: {true: "(제)? 2 금융권?, 보험사, 저축 은행, 새마을 금고, 신협, 캐피탈, 상호 금융", false: "1 금융권?, 시중 은행"}
yearly_debt_payments:
  before: <debt>, (?<![가-힣])(빚|부채)
  phrases: (<debt>|<credit>)~(<won>~)?(<monthly>|<yearly>) (원리금|상환액?|이자)? (상환액?)?_(으로)?_@, (<monthly>|<yearly>) (원리금|상환액)_@, @ 씩 (갚|상환), (<monthly>|<yearly>)_@_(갚|상환 중|상환하고)
  per: year
  twin: monthly_debt_payments
  needs_period: true
monthly_debt_payments:
  per: month
  twin: yearly_debt_payments
  instead: [yearly_debt_payments]
credit_loan:
  words: (<credit>) (잔액|한도)?
  instead: [loan_amount]
credit_already_owed:
  kind: won
  phrases: (<credit>) (잔액|한도)?_@_(\(<rate>\))? (있|남|쓰|사용|보유), (기존|이미) (<credit>)_@
  instead: [credit_loan]
credit_loan_rate:
  phrases: (<credit>)_(<won>_)?(있[고는어]데?)? \(?(금리|이자|연)?_(연)?_@
modest_buyer:
  says: {true: "서민[·.\\s]?실수요자?"}
ignore_income:
  says:
    true: (dsr|dti|소득)[은는을를]? (기준|규제|조건)?[은는]? (빼고|제외하고|제외|무시|말고|충분|상관 없|생각 안 하|신경 안 쓰|안 따지|문제 없), ltv (만|한도|기준|로만?|상)
loan_purpose:
  says:
    purchase: 구입 자금
    living: 생활 (안정)? 자금, (가진|있는|보유) (집|주택|아파트)[을를]? 담보
    deposit_return: (전세)? 퇴거 자금, (보증금|전세금) 반환 (대출|용|목적)
    refinance: 대환, 갈아타기 대출, 대출[을]? 갈아
    presale: 중도금 대출, 이주비
    business: 사업자 대출, 법인 명의
product:
  says:
    beotimmok: 버팀목
    beotimmok_general: 일반 버팀목
    beotimmok_youth: 청년 (전용)? (버팀목|전세 (자금)? 대출), 버팀목 청년, 청버팀
    beotimmok_newlywed: 신혼 (부부)? (전용)? (버팀목|전세 (자금)? 대출), 버팀목 신혼
    beotimmok_newborn: 신생아 (특례)? (대출)?(으?로)? (버팀목|전세)
    didimdol: 디딤돌
    didimdol_general: 일반 디딤돌
    didimdol_first: (생애 최초|생초) 디딤돌, 디딤돌 (생애 최초|생초)
    didimdol_newlywed: 신혼 (부부)? (전용)? (디딤돌|구입 자금), 디딤돌 신혼
    didimdol_newborn: 신생아 (특례)? (대출)? (디딤돌|구입|매매)
    newborn_loan: 신생아 (특례|대출), 신특
    bogeumjari: 보금자리
    youth_rent: (청년)? 월세 (한시)? (특별)? 지원, 청년 월세(?! (세액|공제))
    guarantee_fee: 보증료 (지원|환급), 보증 보험료 지원
    rent_credit: 세액 공제, 월세 (공제|환급), 연말 정산
yearly_rent:
  phrases: <span>_(동안|간|치)~월세_(로|총|합계|총액)? @(?!_씩), 월세 (총액|합계|총)_@, (<yearly>) 월세_(총)? @, <date>_에? 낸 월세_@
  per: year
  usual: [3000000, 200000000]
global_income:
  words: 종합 소득 (금액)?(?!세), 사업 소득 (금액)?
self_employed:
  says: {true: "프리랜서, 자영업, 개인 사업", false: "직장인, 근로자, 회사원"}
rent_year:
  hints: "@_(귀속|에 낸|에? 월세|분|\\s?한 해)"
  year_suffices: true
  lean: -1
horizon:
  words: 보유 (기간)?, 거주 기간
  hints: "@_(뒤|후|있다가|동안|간|만)?에?~(<won>~)?(<sell>|살|산다|거주|기준|들고|갖고)"
  plain: true
  usual: [12, 600]
price_growth:
  words: (집값|가격|시세)? 상승[률율]?
  phrases: "@_(씩)? (오[르른를]|올라|상승)"
  presumes_deal: sale
vacancy_rate:
  words: 공실[률율]?
yearly_costs:
  words: 유지비, 보유세, (보유|유지|관리|운영) 비용, 수선비, 수리비
  before: 재산세, 경비, 비용
  per: year
  usual: [0, 50000000]
savings_rate:
  words: (예금|적금|예적금|파킹) (금리|이자|이율)?, 기회 비용 (금리)?, 굴리면, (투자|기대) 수익률
jeonse_deposit:
  words: (?<!반)전세 (보증금|금|가격?|값)?(?! (자금|대출))
  instead: [deposit]
  bare: eok
  plain: true
  deals: [jeonse, wolse]
other_ratio:
  kind: percent
  words: ltv, dsr, dti, 중도 상환 수수료율?
