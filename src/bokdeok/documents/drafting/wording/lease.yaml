# Lease contracts. They have the fields of the Ministry of Justice's standard form, in our own words.
#
# A form's body is a list of pieces; nested lists are flattened, so that parts can be shared.
#   heading, text      article: numbered 제1조…    clause: ①… within an article    item: 1.… under a heading
#   row      label, value[, label, value]; rows that follow each other make one table
#   when     tests that must all hold: name, !name or name=choice, with | for "or"
#   tall     leaves room to sign       keep     stays on the page of what follows
# In any wording:
#   {field}  its value or a blank      {field|words}  those words instead of a blank
#   {field:sum} {field:digits}  other ways to write an amount     {field:yes} {field:no}  a tick box
#   <file.parameter>  a figure from rules/parameters
# `essentials` are asked for once, `advised` are pointed out while blank, and `inputs` feed computed fields.
parts:
  - &home
    - heading: 임차주택의 표시
    - row: [소재지, "{address}"]
    - row: [토지 지목, "{land_category}", 토지 면적, "{land_area}"]
    - row: [건물 구조·용도, "{building_use}", 건물 면적, "{building_area}"]
    - row: [임차할 부분, "{leased_part}", 전용면적, "{area}"]
  - &disclosures
    - row: [미납 국세·지방세, "{has_tax_arrears:no} 없음 {has_tax_arrears:yes} 있음\n임대인 확인 ____________ (인)", 선순위 확정일자, "{has_senior_tenants:no} 없음 {has_senior_tenants:yes} 있음\n임대인 확인 ____________ (인)"]
    - row: [확정일자 부여란, "\n\n\n"]
  - &fees
    - article: 관리비
    - text: 관리비는 아래와 같다. 정액 관리비가 월 10만 원 이상이면 항목별 금액을 적는다.
      keep: true
    - row: [정액 관리비(월), "{management_fee:sum}"]
    - {row: [일반관리비, "{general_fee:digits}", 전기료, "{electricity_fee:digits}"], when: "!management_fee=0"}
    - {row: [수도료, "{water_fee:digits}", 가스 사용료, "{gas_fee:digits}"], when: "!management_fee=0"}
    - {row: [난방비, "{heating_fee:digits}", 인터넷 사용료, "{internet_fee:digits}"], when: "!management_fee=0"}
    - {row: [TV 사용료, "{tv_fee:digits}", 기타 관리비, "{other_fee:digits}"], when: "!management_fee=0"}
    - row: [정액이 아닌 경우, "항목과 산정 방식 {fee_basis}"]
  - &upkeep
    - article: 사용과 수선
    - clause: 임차인은 임차주택을 주거용으로 쓰며, 구조를 바꾸거나 전대하거나 임차권을 넘기려면 임대인의 동의를 받아야 한다.
    - clause: 임대인은 임대차기간 동안 임차주택을 살기에 알맞은 상태로 유지한다. 임차인은 보존에 필요한 공사에 협조한다.
    - clause: 난방·상하수도·전기 등 주요 설비가 낡거나 불량하여 생긴 고장과 누수는 임대인이 비용을 들여 수선한다.
    - clause: 임차인의 고의나 과실로 생긴 파손의 수선과 전구 같은 소모품의 교체는 임차인이 맡는다.
    - clause: 임대인이 맡을 수선에 임차인이 돈을 썼으면 임대인은 그 돈을 갚는다.
  - &ending
    - article: 채무불이행
    - text: >-
        한쪽이 이 계약을 지키지 않으면 상대방은 상당한 기간을 정해 이행을 요구하고, 그 기간이 지나도 이행이 없으면 계약을 해제하고
        손해배상을 청구할 수 있다. 이행하지 않겠다고 미리 밝힌 상대방에게는 이행을 요구하지 않고 해제할 수 있다.
    - article: 계약의 해지
    - clause: 임차인의 잘못 없이 임차주택의 일부를 쓸 수 없게 되어 계약의 목적을 이룰 수 없으면 임차인은 계약을 해지할 수 있다.
    - clause: 임대인은 밀린 차임이 2기분에 이르거나, 임차인이 동의 없이 구조 변경·전대·임차권 양도를 하거나 주거 외의 용도로 쓴 때에 계약을 해지할 수 있다.
  - &settling
    - article: 계약의 종료와 보증금 반환
    - clause: 임대차가 끝나면 임차인은 임차주택을 원래 상태로 돌려주고, 임대인은 그와 동시에 보증금을 반환한다.
    - clause: 세월이 지나 낡은 것과 통상의 사용으로 생긴 마모는 원상회복의 대상에서 제외한다.
    - clause: 임차인은 나가는 날까지의 공과금과 관리비를 정산하고, 임대인은 임차인이 대신 낸 장기수선충당금을 돌려준다.
    - article: 분쟁의 해결
    - text: 다툼이 생기면 먼저 서로 협의하고, 협의가 되지 않으면 주택임대차분쟁조정위원회에 조정을 신청할 수 있다.
    - {article: 중개보수와 확인·설명서, when: "!is_direct"}
    - clause: >-
        임대인과 임차인은 각자 중개보수 {broker_fee}(거래금액의 ____%, 부가가치세 {vat_included:yes} 포함 {vat_included:no} 별도)을 낸다.
        개업공인중개사의 고의나 과실로 계약이 무효가 되거나 취소·해제되면 내지 않는다.
      when: "!is_direct"
    - clause: 개업공인중개사는 {contract_date}에 중개대상물 확인·설명서와 공제증서 등 보증 서류의 사본을 양쪽에 준다.
      when: "!is_direct"
    - heading: 특약사항
    - insert: terms
    - heading: 그 밖의 확인
    - row: [철거·재건축 계획, "{plans_rebuilding:no} 없음 {plans_rebuilding:yes} 있음 (공사 시기와 소요 기간 {rebuilding_plan})"]
    - row: [소송 전 분쟁조정, "{mediates_first:yes} 동의 {mediates_first:no} 미동의", 상세주소 부여, "소유자 {allows_unit_address:yes} 동의 {allows_unit_address:no} 미동의"]
  - &signatures
    - heading: 서명
    - text: 당사자는 위 내용을 읽고 확인한 뒤 서명 또는 날인하고, 장마다 간인하여 한 부씩 보관한다.
      keep: true
    - {text: "계약일 {contract_date}", style: centre, keep: true}
    - {row: [임대인, "{landlord_name} (서명 또는 인)", 주민등록번호, "____________ - ______________"], tall: true, keep: true}
    - row: [주소, "{landlord_address|}"]
    - row: [전화, "{landlord_phone|}", 대리인, "{landlord_agent} (서명 또는 인)"]
    - row: [대리인 주소, "", 대리인 주민번호, "____________ - ______________"]
    - insert: new_table
    - {row: [임차인, "{tenant_name} (서명 또는 인)", 주민등록번호, "____________ - ______________"], tall: true}
    - row: [주소, "{tenant_address|}"]
    - row: [전화, "{tenant_phone|}", 대리인, "{tenant_agent} (서명 또는 인)"]
    - row: [대리인 주소, "", 대리인 주민번호, "____________ - ______________"]
    - insert: new_table
    - {row: [중개사무소, "{broker_office|}", 중개사무소, ""], when: "!is_direct", tall: true}
    - {row: [사무소 소재지, "", 사무소 소재지, ""], when: "!is_direct"}
    - {row: [등록번호·전화, "", 등록번호·전화, ""], when: "!is_direct"}
    - {row: [대표, "__________________ (서명 및 인)", 대표, "__________________ (서명 및 인)"], when: "!is_direct"}
    - {row: [소속공인중개사, "__________________ (서명 및 인)", 소속공인중개사, "__________________ (서명 및 인)"], when: "!is_direct"}
  - &opening
    text: 임대인 {landlord_name}, 임차인 {tenant_name} 두 당사자는 아래 주택에 관하여 다음과 같이 임대차계약을 맺는다.
  - &new_lease
    - *opening
    - *home
    - row: [계약의 종류, ■ 신규 계약 □ 합의에 의한 재계약 □ 계약갱신요구권 행사에 의한 갱신]
    - *disclosures
    - heading: 계약 내용
    - article: 보증금과 차임
    - {text: 임차인은 임대인에게 아래의 돈을 정한 날에 지급한다., keep: true}
    - row: [보증금, "{deposit:sum}"]
    - row: [계약금, "{earnest_money:sum}, 계약할 때 지급\n영수자 ______________ (인)"]
    - {row: [중도금, "{interim_payment:sum}, {interim_date}에 지급"], when: "interim_payment|interim_date|!balance_payment !interim_payment=0"}
    - {row: [중도금, 없음], when: "!interim_payment !interim_date balance_payment|interim_payment=0"}
    - row: [잔금, "{balance_payment:sum}, {balance_date}에 지급"]
    - {row: [차임(월세), "{rent:sum}, 매월 {rent_day}일에 지급"], when: is_monthly}
    - row: [입금 계좌, "{account}"]
    - *fees
    - article: 임대차기간
    - text: 임대인은 {lease_start}까지 임차주택을 바로 살 수 있는 상태로 임차인에게 인도한다. 임대차기간은 {lease_start}부터 {lease_end}까지로 한다.
    - article: 입주 전 수리
    - clause: "임대인은 잔금일까지 다음을 수리한다: {repairs}"
    - clause: 그날까지 수리가 끝나지 않으면 임차인은 수리에 드는 돈을 보증금이나 차임에서 빼고 지급할 수 있다.
    - *upkeep
    - article: 계약금에 의한 해제
    - text: 중도금(중도금이 없으면 잔금)이 지급되기 전에는, 임대인은 계약금의 두 배를 돌려주고 임차인은 계약금을 포기하고 계약을 해제할 수 있다.
    - *ending
    - article: 계약의 갱신
    - clause: >-
        임차인은 기간이 끝나기 <lease.window_opens> 전부터 <lease.window_closes> 전까지 갱신을 요구할 수 있고, 임대인은 「주택임대차보호법」
        제6조의3 제1항이 정한 사유가 있어야만 거절할 수 있다.
    - clause: 임대인이 실거주를 이유로 갱신을 거절하고도 갱신되었을 기간 안에 정당한 사유 없이 다른 사람에게 임대하면, 같은 조 제5항과 제6항에 따라 임차인의 손해를 배상한다.
    - *settling
    - *signatures

forms:
  jeonse: &jeonse
    title: 주택 임대차계약서(전세)
    name: 전세계약서
    family: contract
    essentials: [address, deposit, lease_start]
    advised: [landlord_name, tenant_name, earnest_money, contract_date, account]
    inputs: [lease_term, earnest_rate, registered_owners]
    labels: {lease_start: 입주일(임대차 시작일)}
    example: 서울 마포구 월드컵로 12 301호, 보증금 3억, 계약금 3천만 원, 3월 2일 입주, 임대인 김○○, 임차인 이○○
    basis: [주택임대차보호법 제3조, 주택임대차보호법 제3조의2, 주택임대차보호법 제3조의7, 주택임대차보호법 제4조]
    steps:
      - 서명하는 날과 잔금을 보내기 직전에 등기사항증명서를 새로 떼어, 소유자·서명하는 사람·계좌 예금주가 같은지 확인하세요.
      - 주소와 동·호수는 등기사항증명서에 적힌 그대로인지 맞춰 보세요. 주민등록번호는 서명할 때 손으로 적습니다.
      - 입주하는 날 전입신고를 하고 확정일자를 받으세요. 대항력은 그다음 날 0시에 생깁니다.
      - 신고 대상이면 계약일부터 30일 안에 임대차 신고를 하세요.
    body: *new_lease

  wolse:
    <<: *jeonse
    title: 주택 임대차계약서(월세)
    name: 월세계약서
    essentials: [address, deposit, rent, lease_start]
    advised: [landlord_name, tenant_name, earnest_money, rent_day, management_fee, contract_date, account]
    example: 서울 관악구 봉천로 12 301호, 보증금 1천만 원, 월세 55만 원, 3월 2일 입주, 임대인 김○○, 임차인 이○○

  renewal:
    title: 주택 임대차 갱신계약서
    name: 갱신계약서
    family: contract
    essentials: [address, deposit, lease_end]
    advised: [landlord_name, tenant_name, uses_renewal_right, lease_start, contract_date]
    inputs: [lease_term, rent_raise, deposit_rate, rent_rate, registered_owners]
    labels:
      deposit: 종전 보증금
      rent: 종전 월세
      lease_start: 종전 계약 시작일
      lease_end: 종전 계약 만료일
      lease_term: 갱신 기간(개월)
      balance_date: 보증금 차액 지급일
    example: 서울 마포구 월드컵로 12 301호, 보증금 3억에서 3억 1,500만 원으로, 만기 3월 1일, 갱신요구권 사용
    basis: [주택임대차보호법 제6조의3, 주택임대차보호법 제7조, 주택임대차보호법 제3조의2]
    steps:
      - 종전 계약서를 버리지 말고 이 계약서와 함께 보관하세요. 종전 보증금의 순위는 종전 확정일자로 지켜집니다.
      - 보증금을 올린다면 보내기 전에 등기사항증명서를 새로 확인하고, 이 계약서에 확정일자를 다시 받으세요. 올린 금액은 그 사이에 생긴 근저당보다 뒤 순위입니다.
      - 금액이 바뀌었고 신고 대상이면 계약일부터 30일 안에 임대차 신고를 하세요.
    body:
      - text: 임대인 {landlord_name}, 임차인 {tenant_name} 두 당사자는 아래 주택의 임대차를 다음과 같이 갱신한다.
      - *home
      - row: [계약의 종류, "□ 신규 계약 {uses_renewal_right:no} 합의에 의한 재계약 {uses_renewal_right:yes} 계약갱신요구권 행사에 의한 갱신"]
      - row: [종전 계약, "{lease_start} ~ {lease_end}, 종전 보증금 {deposit:digits}, 종전 월세 {rent:digits|없음}"]
      - *disclosures
      - heading: 계약 내용
      - article: 보증금과 차임
      - {text: 갱신 후의 보증금과 차임은 아래와 같다. 이미 지급한 종전 보증금은 이 계약의 보증금에 그대로 충당한다., keep: true}
      - row: [보증금, "{new_deposit:sum}"]
      - {row: [증액분, "{deposit_raise:sum}, {balance_date}에 임차인이 지급"], when: deposit_raise}
      - {row: [감액분, "{deposit_cut:sum}, {balance_date}에 임대인이 반환"], when: deposit_cut}
      - {row: [차임(월세), "{new_rent:sum}, 매월 {rent_day}일에 지급"], when: new_rent}
      - row: [입금 계좌, "{account}"]
      - *fees
      - article: 임대차기간
      - text: 임대차기간은 {renewal_start}부터 {renewal_end}까지로 한다.
      - article: 종전 계약과의 관계
      - clause: 이 계약은 종전 임대차를 이어 가는 것이며, 임차인이 이미 얻은 대항력과 우선변제권은 그대로 유지된다.
      - clause: 이 계약에서 달리 정하지 않은 것은 종전 계약을 따른다.
      - clause: 이 갱신은 임차인이 「주택임대차보호법」 제6조의3의 계약갱신요구권을 행사하여 이루어졌다.
        when: uses_renewal_right
      - clause: 임차인은 언제든지 해지를 통지할 수 있고, 해지는 임대인이 통지를 받은 날부터 <lease.termination_notice>이 지나면 효력이 생긴다.
        when: uses_renewal_right
      - clause: 이 계약은 합의에 의한 재계약이며, 임차인이 아직 쓰지 않은 계약갱신요구권은 그대로 남는다.
        when: uses_renewal_right=false
      - *upkeep
      - *ending
      - *settling
      - *signatures
