exempt_price:
  label: 1세대 1주택 비과세 양도가액 한도
  unit: won
  basis: [소득세법 제89조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2021-12-08: 1200000000

basic_deduction:
  label: 양도소득 기본공제
  unit: won
  basis: [소득세법 제103조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2021-01-01: 2500000

under_one_year_rate:
  label: 1년 미만 보유 주택의 양도소득세율
  unit: percent
  basis: [소득세법 제104조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2021-06-01: 70

under_two_years_rate:
  label: 2년 미만 보유 주택의 양도소득세율
  unit: percent
  basis: [소득세법 제104조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2021-06-01: 60

presale_right_rate:
  label: 1년 이상 보유 분양권의 양도소득세율
  unit: percent
  basis: [소득세법 제104조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2021-06-01: 60

two_home_surcharge:
  label: 2주택 양도소득세 중과 가산 세율
  unit: percentage_point
  basis: [소득세법 제104조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2021-06-01: 20

three_home_surcharge:
  label: 3주택 이상 양도소득세 중과 가산 세율
  unit: percentage_point
  basis: [소득세법 제104조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2021-06-01: 30

long_holding_minimum:
  label: 장기보유특별공제 최저 공제율
  unit: percent
  basis: [소득세법 제95조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2021-01-01: 6

long_holding_maximum:
  label: 장기보유특별공제 최고 공제율
  unit: percent
  basis: [소득세법 제95조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2021-01-01: 30

one_home_part_maximum:
  label: 1세대 1주택 장기보유특별공제의 보유·거주별 최고 공제율
  unit: percent
  basis: [소득세법 제95조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2021-01-01: 40

regulated_disposal_period:
  label: 조정대상지역 일시적 2주택의 양도 기한
  unit: years
  basis: [소득세법 시행령 제155조]
  source: Presidential Decree 36737, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2026-10-01: 2

regulated_disposal_start:
  label: 일시적 2주택 양도 기한이 줄어드는 첫 취득일
  unit: date
  basis: [소득세법 시행령 제155조]
  source: addenda to Presidential Decree 36737, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2026-10-01: 2026-08-04

good_landlord_cap:
  label: 상생임대차계약의 임대료 증가율 상한
  unit: percent
  basis: [소득세법 시행령 제155조의3]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2021-12-20: 5

registered_apartment_sale_deadline:
  label: 매입임대 아파트가 양도소득세 중과에서 빠지는 기본 양도 기한
  unit: date
  basis: [소득세법 시행령 제167조의3]
  source: Presidential Decree 36737, from one secondary source
  confidence: low
  checked: 2026-12-31
  values:
    2026-05-10: 2027-12-31

good_landlord_sale_deadline:
  label: 상생임대주택의 기본 양도 기한
  unit: date
  basis: [소득세법 시행령 제155조의3]
  source: Presidential Decree 36737 and the 2026 tax plan, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2026-10-01: 2027-12-31

# Rows of the won above which a marginal percentage applies.
rates:
  label: 양도소득세 기본세율
  unit: table
  basis: [소득세법 제55조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2023-01-01:
      - [0, 6]
      - [14000000, 15]
      - [50000000, 24]
      - [88000000, 35]
      - [150000000, 38]
      - [300000000, 40]
      - [500000000, 42]
      - [1000000000, 45]

local_share:
  label: 양도소득세에 붙는 지방소득세 비율
  unit: percent
  basis: [지방세법 제103조의3]
  source: the statute's rates, each a tenth of the national one
  confidence: high
  checked: 2026-12-25
  values:
    2021-01-01: 10

exempt_holding:
  label: 1세대 1주택 비과세 보유 기간
  unit: years
  basis: [소득세법 시행령 제154조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2021-01-01: 2

exempt_residence:
  label: 1세대 1주택 비과세·장기보유특별공제 거주 기간
  unit: years
  basis: [소득세법 시행령 제154조, 소득세법 시행령 제159조의4]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2021-01-01: 2

residence_rule_start:
  label: 비과세 거주 요건이 적용되는 첫 취득일
  unit: date
  basis: [소득세법 시행령 제154조]
  source: addenda to the decree, from secondary sources
  confidence: medium
  checked: 2026-12-25
  values:
    2021-01-01: 2017-08-03

long_holding_start:
  label: 장기보유특별공제가 시작되는 보유 기간
  unit: years
  basis: [소득세법 제95조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2021-01-01: 3

long_holding_yearly:
  label: 장기보유특별공제의 연간 공제율
  unit: percent
  basis: [소득세법 제95조]
  source: the step of the statute's first table
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2021-01-01: 2

one_home_yearly:
  label: 1세대 1주택 장기보유특별공제의 연간 공제율
  unit: percent
  basis: [소득세법 제95조]
  source: the step of the statute's second table
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2021-01-01: 4

suspension_end:
  label: 다주택 양도소득세 중과 유예가 끝난 날
  unit: date
  basis: [소득세법 시행령 제167조의3, 소득세법 시행령 제167조의10]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2022-05-10: 2026-05-09

suspension_holding:
  label: 중과 유예를 받는 보유 기간
  unit: years
  basis: [소득세법 시행령 제167조의3, 소득세법 시행령 제167조의10]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2022-05-10: 2

grace_period:
  label: 유예 종료 전 계약의 양도 기한
  unit: months
  basis: [소득세법 시행령 제167조의3, 소득세법 시행령 제167조의10]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2026-05-10: 4

longer_grace_period:
  label: 유예 종료 전 계약의 양도 기한(2025년 10월 지정 지역)
  unit: months
  basis: [소득세법 시행령 제167조의3, 소득세법 시행령 제167조의10]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2026-05-10: 6

longer_grace_designation:
  label: 양도 기한이 더 긴 지역의 조정대상지역 지정일
  unit: date
  basis: [소득세법 시행령 제167조의3, 소득세법 시행령 제167조의10]
  source: the day on which the decree's listed areas were designated
  confidence: high
  checked: 2026-12-25
  values:
    2026-05-10: 2025-10-16

disposal_period:
  label: 일시적 2주택의 양도 기한
  unit: years
  basis: [소득세법 시행령 제155조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2023-01-12: 3

replacement_gap:
  label: 일시적 2주택에서 두 집의 취득 사이에 필요한 기간
  unit: years
  basis: [소득세법 시행령 제155조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2021-01-01: 1

filing_period:
  label: 양도소득세 예정신고 기한
  unit: months
  basis: [소득세법 제105조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2021-01-01: 2
