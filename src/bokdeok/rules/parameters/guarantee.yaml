ceiling_capital:
  label: HUG 반환보증의 수도권 보증금 상한
  unit: won
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2023-05-01: 700000000

ceiling_elsewhere:
  label: HUG 반환보증의 수도권 밖 보증금 상한
  unit: won
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2023-05-01: 500000000

price_share:
  label: 주택가격 대비 보증금과 선순위 채권 합계의 상한
  unit: percent
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2023-05-01: 90

official_price_factor:
  label: 공시가격으로 주택가격을 정할 때 곱하는 비율
  unit: percent
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2023-01-01: 140

official_price_limit:
  label: 공시가격 대비 보증금과 선순위 채권 합계의 상한
  unit: percent
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2023-05-01: 126

senior_debt_share:
  label: 주택가액 대비 선순위 채권의 상한
  unit: percent
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2023-05-01: 60

senior_total_share:
  label: 단독·다가구의 주택가액 대비 선순위 채권과 선순위 보증금 합계의 상한
  unit: percent
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2023-05-01: 80

claim_wait:
  label: 계약이 끝난 뒤 HUG 반환보증의 보증사고가 되기까지의 기간
  unit: months
  basis: []
  source: HUG product terms, from a secondary source
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2023-05-01: 1

support_deposit:
  label: 보증료 지원의 보증금 상한
  unit: won
  basis: []
  source: local government notices that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2025-03-31: 300000000

support_max:
  label: 보증료 지원 한도
  unit: won
  basis: []
  source: local government notices that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2025-03-31: 400000

support_income_youth:
  label: 보증료 지원의 청년 연소득 상한
  unit: won
  basis: []
  source: local government notices that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2025-03-31: 50000000

support_income_general:
  label: 보증료 지원의 청년 외 연소득 상한
  unit: won
  basis: []
  source: local government notices that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2025-03-31: 60000000

support_income_newlywed:
  label: 보증료 지원의 신혼부부 연소득 상한
  unit: won
  basis: []
  source: local government notices that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2025-03-31: 75000000

pension_age:
  label: 주택연금 보증의 최저 가입 연령
  unit: age
  basis: [한국주택금융공사법 제2조]
  source: HF product terms, from secondary sources
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-06-30
  values:
    2026-12-25: 55

pension_price:
  label: 주택연금 보증의 공시가격 상한
  unit: won
  basis: [한국주택금융공사법 제43조의11]
  source: HF product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-06-30
  values:
    2026-12-25: 1200000000

minimum_term:
  label: HUG 반환보증의 최단 계약 기간
  unit: months
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2023-05-01: 12

application_share:
  label: HUG 반환보증을 신청할 수 있는 계약 기간의 비율
  unit: percent
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2023-05-01: 50

rent_conversion:
  label: HUG 반환보증의 월세 환산율
  unit: percent
  basis: []
  source: HUG product terms, from one secondary source
  confidence: low
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2026-07-01: 6.5

# Percent a year by deposit in won, for a debt ratio up to each of `debt_ratios` and above.
fee_rates:
  label: HUG 반환보증의 보증료율
  unit: table
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2025-03-31:
      debt_ratios: [70, 80]
      rows:
        - {up_to: 100000000, apartment: [0.097, 0.117, 0.137], other: [0.111, 0.142, 0.172]}
        - {up_to: 200000000, apartment: [0.102, 0.124, 0.146], other: [0.117, 0.151, 0.184]}
        - {up_to: 500000000, apartment: [0.107, 0.131, 0.154], other: [0.124, 0.161, 0.197]}
        - {up_to: null, apartment: [0.113, 0.138, 0.164], other: [0.132, 0.172, 0.211]}
      surcharge: {senior_debt_over: 50, adds: 10}
      low_income: {income: 50000000, takes_off: 60}
      newlywed: {income: 60000000, takes_off: 40}
      large_family: {children: 3, takes_off: 40}

# Rates are percent a year.
other_insurers:
  label: HF·SGI 반환보증의 보증금 상한과 보증료율
  unit: table
  basis: []
  source: HF and SGI product terms, from secondary sources; the SGI rates have only one
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2025-03-01:
      hf: {lowest_rate: 0.04, highest_rate: 0.18}
      sgi: {non_apartment_ceiling: 1000000000, lowest_rate: 0.229, highest_rate: 0.26}
