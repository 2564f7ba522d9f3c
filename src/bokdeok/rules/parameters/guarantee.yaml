ceiling_capital:
  label: HUG 반환보증의 수도권 보증금 상한
  unit: won
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2026-11-25: 700000000

ceiling_elsewhere:
  label: HUG 반환보증의 수도권 밖 보증금 상한
  unit: won
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2026-11-25: 500000000

price_share:
  label: 주택가격 대비 보증금과 선순위 채권 합계의 상한
  unit: percent
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2026-11-25: 90

official_price_factor:
  label: 공시가격으로 주택가격을 정할 때 곱하는 비율
  unit: percent
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2026-11-25: 140

official_price_limit:
  label: 공시가격 대비 보증금과 선순위 채권 합계의 상한
  unit: percent
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2026-11-25: 126

senior_debt_share:
  label: 주택가액 대비 선순위 채권의 상한
  unit: percent
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2026-11-25: 60

senior_total_share:
  label: 단독·다가구의 주택가액 대비 선순위 채권과 선순위 보증금 합계의 상한
  unit: percent
  basis: []
  source: HUG product terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2026-11-25: 80

claim_wait:
  label: 계약이 끝난 뒤 HUG 반환보증의 보증사고가 되기까지의 기간
  unit: months
  basis: []
  source: HUG product terms, from a secondary source
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2026-11-25: 1

support_deposit:
  label: 보증료 지원의 보증금 상한
  unit: won
  basis: []
  source: local government notices that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2026-10-21: 300000000

support_max:
  label: 보증료 지원 한도
  unit: won
  basis: []
  source: local government notices that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2026-10-21: 400000

support_income_youth:
  label: 보증료 지원의 청년 연소득 상한
  unit: won
  basis: []
  source: local government notices that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2026-10-21: 50000000

support_income_general:
  label: 보증료 지원의 청년 외 연소득 상한
  unit: won
  basis: []
  source: local government notices that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2026-10-21: 60000000

support_income_newlywed:
  label: 보증료 지원의 신혼부부 연소득 상한
  unit: won
  basis: []
  source: local government notices that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2026-10-21: 75000000

pension_age:
  label: 주택연금 보증의 최저 가입 연령
  unit: years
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
