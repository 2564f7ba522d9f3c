# Every blank of every form, by the heading that it is shown under. A field named after a fact
# (core/facts) is filled from the case file and read by that fact's cues.
#   words     how people name it: to give its value if it is no fact, and to clear it
#   choices   code: [label, words that pick it]
#   says      words for true and for false
#   computed  it cannot be set      hidden    it is never shown, and only feeds a computed field
#   replaces  other ways to state the same thing, which are dropped when this one is set
주택:
  address: {label: 주택 소재지, kind: text, words: 주소|소재지}
  leased_part: {label: 임차할 부분, kind: text, words: '임[차대]할? ?부분|동 ?호수'}
  area: {label: 전용면적, kind: square_metres, words: '(전용 ?)?면적'}
  land_category: {label: 지목, kind: text, words: 지목}
  land_area: {label: 토지 면적, kind: square_metres, words: '(토지|대지) ?면적'}
  land_share: {label: 대지권 비율, kind: text, words: '대지권 ?(비율)?'}
  building_use: {label: 건물 구조·용도, kind: text, words: "(건물 ?)?구조[·,/ ]*(및 )?용도|건물 ?(구조|용도)"}
  building_area: {label: 건물 면적, kind: square_metres, words: '건물 ?면적|연면적'}

금액:
  price: {label: 매매대금, kind: won}
  deposit: {label: 보증금, kind: won}
  rent: {label: 월세, kind: won}
  new_deposit: {label: 갱신 후 보증금, kind: won, replaces: [deposit_raise, deposit_rate]}
  new_rent: {label: 갱신 후 월세, kind: won, replaces: [rent_raise, rent_rate]}
  deposit_raise: {label: 보증금 증액분, kind: won, replaces: [new_deposit, deposit_rate]}
  deposit_cut: {label: 보증금 감액분, kind: won, computed: true}
  rent_raise: {label: 월세 증액분, kind: won, hidden: true, replaces: [new_rent, rent_rate]}
  deposit_rate: {label: 보증금 인상률, kind: percent, hidden: true, replaces: [new_deposit, deposit_raise]}
  rent_rate: {label: 월세 인상률, kind: percent, hidden: true, replaces: [new_rent, rent_raise]}
  earnest_money: {label: 계약금, kind: won, words: 계약금, replaces: [earnest_rate]}
  earnest_rate: {label: 계약금 비율, kind: percent, hidden: true, replaces: [earnest_money]}
  interim_payment: {label: 중도금, kind: won, words: 중도금}
  assumed_loan: {label: 매수인이 승계하는 융자금, kind: won, words: '(융자금?|대출금?) ?승계|승계(하는|할)? ?(융자금?|대출금?)'}
  assumed_deposit: {label: 매수인이 승계하는 임대보증금, kind: won, words: '(임대 ?|전세 ?)?보증금 ?승계|승계(하는|할)? ?(임대 ?|전세 ?)?보증금'}
  balance_payment: {label: 잔금, kind: won, computed: true}
  unpaid_deposit: {label: 돌려받지 못한 보증금, kind: won, words: '(못 받은|돌려받지 못한|미반환|남은) ?(보증금|금액|돈)', replaces: [repaid_on_time]}
  repaid_on_time: {label: 돌려받은 보증금, kind: won, hidden: true, replaces: [unpaid_deposit]}
  rent_arrears: {label: 밀린 월세, kind: won, words: '(밀린|연체된?|미납) ?(월세|차임|금액)|연체액'}
  rent_day: {label: 월세 내는 날(매월), kind: count, most: 31, words: '(월세|차임) ?(지급일|납부일|입금일|내는 날|날짜)|매[월달](?= ?\d+ ?일)'}
  account: {label: 입금 계좌, kind: text, words: 계좌}

관리비:
  management_fee: {label: 월 관리비, kind: won, words: 관리비}
  general_fee: {label: 일반관리비, kind: won, words: '일반 ?관리비'}
  electricity_fee: {label: 전기료, kind: won, words: '전기(료|세| ?요금)?'}
  water_fee: {label: 수도료, kind: won, words: '수도(료|세| ?요금)?'}
  gas_fee: {label: 가스 사용료, kind: won, words: '가스(비| ?사용료| ?요금)?'}
  heating_fee: {label: 난방비, kind: won, words: '난방비?'}
  internet_fee: {label: 인터넷 사용료, kind: won, words: '인터넷( ?사용료| ?요금)?'}
  tv_fee: {label: TV 사용료, kind: won, words: '(tv|티비)( ?사용료| ?요금)?'}
  other_fee: {label: 기타 관리비, kind: won, words: '기타 ?관리비'}
  fee_basis: {label: 정액이 아닌 관리비의 항목과 산정 방식, kind: text, words: '관리비 ?산정 ?(방식|방법|기준)'}

날짜:
  contract_date: {label: 계약일, kind: date, words: 계약일}
  interim_date: {label: 중도금 지급일, kind: date, words: '중도금 ?(지급)?일'}
  balance_date: {label: 잔금일, kind: date, words: '잔금 ?(지급)?일'}
  lease_start: {label: 임대차 시작일, kind: date}
  lease_term: {label: 임대차 기간(개월), kind: count, most: 600, replaces: [renewal_end]}
  lease_end: {label: 임대차 만료일, kind: date}
  renewal_start: {label: 갱신 계약 시작일, kind: date, words: '(갱신|새|재) ?(계약 ?)?시작일'}
  renewal_end: {label: 갱신 계약 만료일, kind: date, words: '(갱신|새|재) ?(계약 ?)?(만료|만기|종료)일?', replaces: [lease_term]}
  move_in_date: {label: 입주일, kind: date}
  resident_date: {label: 전입신고일, kind: date}
  lien_free_until: {label: 새 담보를 설정하지 않는 마지막 날, kind: date, computed: true}
  fixed_date: {label: 확정일자, kind: date, words: '확정 ?일자'}
  notice_date: {label: 통지가 도달한 날, kind: date, words: '통[지보]일'}
  ends_on: {label: 임대차가 끝나는 날, kind: date, computed: true}
  handover_date: {label: 집을 비워 준 날, kind: date}
  interest_from: {label: 지연이자가 붙기 시작하는 날, kind: date, computed: true}
  due_date: {label: 이행 기한, kind: date, words: 기한, replaces: [days_allowed]}
  days_allowed: {label: 받은 날부터 주는 기간(일), kind: count, most: 365, words: '기한(?=[은는을를]? ?\d+ ?일(?!까지))', replaces: [due_date]}
  written_date: {label: 작성일, kind: date, words: '작성일자?|발송일자?'}

내용:
  uses_renewal_right:
    label: 계약갱신요구권 행사
    kind: yes_no
    says:
      - 갱신 ?(요구|청구)?권[은는을를]? ?(행사|사용|써|쓰|쓴|쓸|으로|에 따)|계갱권
      - 합의(로|에 의한|해서)? ?(재계약|갱신|연장)|권[은는을를]? ?(안 ?[쓰써쓴씀]|(쓰|사용하|행사하)지 ?않|없이|미사용|(행사|사용) ?(안|아니|아님))
  end_reason:
    label: 계약이 끝나는 사유
    kind: text
    choices:
      agreement: [합의 해지, '합의 ?(해지|종료)|합의(로|해서|하에) (끝|해지|종료)']
      after_renewal: [갱신 후 해지, '묵시적|묵갱|자동 ?(연장|갱신)|갱신 ?(후|뒤|된|됐|했)']
      expiry: [기간 만료, '기간 ?만료|만기 ?(해지|퇴거)|(연장|갱신|재계약)[은는을]? ?(안 ?[하할한해]|하지 ?않|거절|의사 ?없)|만기에 ?나']
  termination_ground:
    label: 해지 사유
    kind: text
    choices:
      arrears: [차임 연체(임대인이 보냄), '연체|밀[린려렸]|미납|월세[를도]? ?안 ?[내냅]']
      new_owner: [임대인 변경에 대한 이의, '승계.{0,6}(거부|거절|이의|원하지|원치)|이의 ?(를 )?제기']
      after_renewal: [갱신 후 해지, '묵시적|묵갱|자동 ?(연장|갱신)|갱신 ?(후|뒤|된|됐|했)']
      expiry: [기간 만료, '기간 ?만료|만기 ?(해지|퇴거)|(연장|갱신|재계약)[은는을]? ?(안 ?[하할한해]|하지 ?않|거절|의사 ?없)|만기에 ?나']
      by_agreement: [중도 해지 합의 요청, '합의 ?해지|중도 ?해지 ?(합의|요청)']
  refusal_ground:
    label: 갱신을 거절하는 사유
    kind: text
    choices:
      spent: [갱신요구권을 이미 씀, '권[은는을]? ?(이미|벌써|한 번|다) ?(썼|써|씀|쓴|사용|행사)|이미 ?갱신 ?(요구|청구)?권|소진']
      family_move_in: [직계존비속 실거주, '(아들|딸|자녀|자식|부모|어머[니님]|아버[지님]|엄마|아빠|손[자녀주]|직계).{0,14}(들어|살|거주|입주)']
      move_in: [임대인 실거주, '실거주|(직접|제가|내가|저희가|우리가) ?(들어|살|거주|입주)|직접 ?(쓰려|쓸|사용|장사|영업|운영)']
      arrears: [차임 연체, '연체|밀[린려렸]|미납']
      deceit: [부정한 방법으로 임차, '거짓|부정한|속[이여였]']
      compensation: [합의 보상, '보상|이사비']
      sublet: [무단 전대, '전대']
      damage: [고의·중과실 파손, '파손']
      loss: [건물 멸실, '멸실']
      rebuilding: [철거·재건축, '철거|재건축']
      breach: [그 밖의 중대한 사유, '중대한 ?사유|의무.{0,6}위반']
      ten_years: [전체 기간 10년(상가), '(10|십) ?년[이을은]? ?(다 ?)?(넘|지[났나난]|[찼차찬]|채[웠우운]|초과|만료|경과|됐|되었)']
  ground_details: {label: 사유의 구체적인 내용, kind: long_text, words: '구체적인? ?(사유|내용|사정)|사유의? ?(내용|설명)'}
  defects: {label: 고장·하자의 내용, kind: long_text, words: "(고장|하자)(·하자)?의? ?(내용|부위)|하자(?=[은는:])"}
  repairs: {label: 입주 전에 수리할 것, kind: long_text, words: '입주 ?전 ?수리|수리할 ?(것|곳|내용|시설)'}
  fixtures: {label: 비치된 물품, kind: text, words: '옵션( ?(목록|품목))?|비치된? ?물품'}
  parking_spaces: {label: 주차 대수, kind: count, most: 20, words: '주차( ?대수)?'}
  mortgage_amount: {label: 근저당권 채권최고액, kind: won}
  mortgage_left: {label: 감액 후 채권최고액, kind: won, words: '감액 ?후 ?(채권 ?최고액|금액)?'}
  senior_deposits: {label: 선순위 보증금 합계, kind: won}
  tax_threshold: {label: 해제할 수 있는 체납액 기준, kind: won, words: '체납액? ?기준'}
  has_tax_arrears: {label: 미납 국세·지방세 있음, kind: yes_no, says: ["(미납|체납) ?(세금|국세)?[은는이가]? ?있(?!으면|을)", "(미납|체납) ?(세금|국세)?[은는이가]? ?없"]}
  has_senior_tenants: {label: 선순위 확정일자 있음, kind: yes_no, says: ["선순위 ?(확정 ?일자|임차인|세입자)[은는이가]? ?있(?!으면|을)", "선순위 ?(확정 ?일자|임차인|세입자)[은는이가]? ?없"]}
  plans_rebuilding: {label: 철거·재건축 계획 있음, kind: yes_no, says: ["(철거|재건축) ?계획[은는이]? ?있", "(철거|재건축) ?계획[은는이]? ?없"]}
  rebuilding_plan: {label: 공사 시기와 소요 기간, kind: text, words: '공사 ?시기'}
  mediates_first: {label: 소송 전 분쟁조정 동의, kind: yes_no, says: ["조정[은에]? ?동의", "조정[은에]? ?(미동의|동의 ?(안|하지))"]}
  allows_unit_address: {label: 상세주소 부여 동의, kind: yes_no, says: ["상세 ?주소 ?(부여)?[는에]? ?동의", "상세 ?주소 ?(부여)?[는에]? ?(미동의|동의 ?(안|하지))"]}
  right_spent: {label: 갱신요구권을 이미 씀, kind: yes_no}
  shop_renewal_ten_years: {label: 만기에 전체 임대차 기간이 10년 이상, kind: yes_no}
  shop_renewal_arrears: {label: 월세를 3기분까지 밀린 적이 있음, kind: yes_no}
  arrears_consecutive: {label: 석 달 이상 연속 연체, kind: yes_no}
  is_resident: {label: 거주와 전입신고 유지, kind: yes_no}
  has_mortgage: {label: 근저당권 있음, kind: yes_no}
  mortgage_date: {label: 근저당권 접수일, kind: date}
  has_seizure: {label: 압류·가압류 있음, kind: yes_no}
  has_guarantee: {label: 반환보증 가입, kind: yes_no}
  has_registered_right: {label: 임차권등기 또는 전세권 있음, kind: yes_no}
  in_auction: {label: 경매·공매 진행, kind: yes_no, says: ["[경공]매[가에로]? ?(넘어[갔가간]|개시|시작|진행|중|들어)(?!면)", "[경공]매[는가]? ?(아직|없|아니)"]}
  situation: {label: 상담받을 내용, kind: long_text, words: '상담(받을|할)? ?내용|경위'}
  remarks: {label: 덧붙일 말, kind: long_text, words: '덧붙일 ?말|추가 ?(문구|내용)'}
  court: {label: 관할 법원, kind: text, words: '관할 ?법원|(?<![가-힣])법원(?=[은:])'}

당사자:
  landlord_name: {label: 임대인 성명, kind: text, words: '(임대인|집주인) ?(이름|성명)'}
  landlord_address: {label: 임대인 주소, kind: text, words: '(임대인|집주인) ?주소'}
  landlord_phone: {label: 임대인 전화, kind: text, words: '(임대인|집주인) ?(전화|연락처)'}
  landlord_agent: {label: 임대인의 대리인, kind: text, words: '(임대인|집주인)의? ?대리인'}
  tenant_name: {label: 임차인 성명, kind: text, words: '(임차인|세입자) ?(이름|성명)'}
  tenant_address: {label: 임차인 주소, kind: text, words: '(임차인|세입자) ?주소'}
  tenant_phone: {label: 임차인 전화, kind: text, words: '(임차인|세입자) ?(전화|연락처)'}
  tenant_agent: {label: 임차인의 대리인, kind: text, words: '(임차인|세입자)의? ?대리인'}
  seller_name: {label: 매도인 성명, kind: text, words: '매도인 ?(이름|성명)'}
  seller_address: {label: 매도인 주소, kind: text, words: '매도인 ?주소'}
  seller_phone: {label: 매도인 전화, kind: text, words: '매도인 ?(전화|연락처)'}
  seller_agent: {label: 매도인의 대리인, kind: text, words: '매도인의? ?대리인'}
  buyer_name: {label: 매수인 성명, kind: text, words: '매수인 ?(이름|성명)'}
  buyer_address: {label: 매수인 주소, kind: text, words: '매수인 ?주소'}
  buyer_phone: {label: 매수인 전화, kind: text, words: '매수인 ?(전화|연락처)'}
  buyer_agent: {label: 매수인의 대리인, kind: text, words: '매수인의? ?대리인'}
  registered_owners: {label: 등기부상 소유자, kind: text, hidden: true}

중개:
  is_direct:
    label: 중개 없이 직접 거래
    kind: yes_no
    says: ["직거래|(부동산|중개사?|중개인)[을를은는]? ?(안 ?끼|없이|끼지 ?않)", "(부동산|중개사|중개인)[을를]? ?(끼고|통해)|직거래[가는]? ?아[니님]"]
  broker_office: {label: 중개사무소 명칭, kind: text, words: '중개 ?사무소 ?(명칭|이름)'}
  broker_fee: {label: 중개보수, kind: won, words: '중개 ?(보수|수수료)|복비'}
  vat_included: {label: 중개보수에 부가가치세 포함, kind: yes_no}
