monthly_payment_cap:
  label: 국민주택 청약에서 인정되는 월 납입금
  unit: won
  basis: [주택공급에 관한 규칙 제10조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-11-01: 250000

score_total:
  label: 청약 가점 만점
  unit: points
  basis: [주택공급에 관한 규칙 제2조]
  source: annex 1 of the housing supply rules, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2007-09-01: 84

score_no_home:
  label: 청약 가점 무주택기간 만점
  unit: points
  basis: [주택공급에 관한 규칙 제2조]
  source: annex 1 of the housing supply rules, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2007-09-01: 32

score_dependants:
  label: 청약 가점 부양가족 만점
  unit: points
  basis: [주택공급에 관한 규칙 제2조]
  source: annex 1 of the housing supply rules, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2007-09-01: 35

score_account:
  label: 청약 가점 통장 가입기간 만점
  unit: points
  basis: [주택공급에 관한 규칙 제2조]
  source: annex 1 of the housing supply rules, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2007-09-01: 17

small_apartment_price:
  label: 무주택으로 보는 소형 아파트 가격(수도권 밖)
  unit: won
  basis: [주택공급에 관한 규칙 제53조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-12-18: 100000000

small_apartment_price_capital:
  label: 무주택으로 보는 소형 아파트 가격(수도권)
  unit: won
  basis: [주택공급에 관한 규칙 제53조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-12-18: 160000000

small_house_price:
  label: 무주택으로 보는 비아파트 가격(수도권 밖)
  unit: won
  basis: [주택공급에 관한 규칙 제53조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-12-18: 300000000

small_house_price_capital:
  label: 무주택으로 보는 비아파트 가격(수도권)
  unit: won
  basis: [주택공급에 관한 규칙 제53조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-12-18: 500000000

resale_ban_capital_regulated:
  label: 전매제한 기간(수도권 규제지역·공공택지)
  unit: years
  basis: [주택법 시행령 제73조]
  source: annex 3 of the Housing Act decree, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2023-04-07: 3

resale_ban_overcrowded:
  label: 전매제한 기간(과밀억제권역)
  unit: years
  basis: [주택법 시행령 제73조]
  source: annex 3 of the Housing Act decree, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2023-04-07: 1

resale_ban_capital_other:
  label: 전매제한 기간(그 밖의 수도권)
  unit: months
  basis: [주택법 시행령 제73조]
  source: annex 3 of the Housing Act decree, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2023-04-07: 6

resale_ban_provincial_regulated:
  label: 전매제한 기간(수도권 밖 규제지역·공공택지)
  unit: years
  basis: [주택법 시행령 제73조]
  source: annex 3 of the Housing Act decree, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2023-04-07: 1

resale_ban_provincial_city:
  label: 전매제한 기간(수도권 밖 광역시 도시지역)
  unit: months
  basis: [주택법 시행령 제73조]
  source: annex 3 of the Housing Act decree, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2023-04-07: 6

# Points, but for the age and the months.
score_steps:
  label: 청약 가점 산정 기준
  unit: table
  basis: [주택공급에 관한 규칙 제2조]
  source: annex 1 of the housing supply rules, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2007-09-01:
      no_home: {base: 2, per_year: 2, from_age: 30}
      dependants: {base: 5, per_person: 5}
      account: {base: 2, per_year: 1, new: 1, new_under_months: 6}

score_spouse_account:
  label: 배우자 통장으로 더하는 청약 가점 한도
  unit: points
  basis: [주택공급에 관한 규칙 제2조]
  source: annex 1 of the housing supply rules, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2007-09-01: 0
    2024-03-25: 3
