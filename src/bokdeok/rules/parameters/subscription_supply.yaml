# A start date is the first day for which the figure was seen, not the day that it was enacted.
newlywed_period:
  label: 신혼부부 특별공급의 혼인 기간
  unit: years
  basis: [주택공급에 관한 규칙 제41조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2025-10-31: 7

newlywed_income:
  label: 신혼부부 특별공급 소득 기준(외벌이)
  unit: percent
  basis: [주택공급에 관한 규칙 제41조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2025-10-31: 140

newlywed_income_two_earners:
  label: 신혼부부 특별공급 소득 기준(맞벌이)
  unit: percent
  basis: [주택공급에 관한 규칙 제41조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2025-10-31: 160

first_home_income:
  label: 민영주택 생애최초 특별공급 소득 기준
  unit: percent
  basis: [주택공급에 관한 규칙 제43조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2025-10-31: 160

first_home_income_national:
  label: 국민주택 생애최초 특별공급 소득 기준
  unit: percent
  basis: [주택공급에 관한 규칙 제43조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2025-10-31: 130

urban_income:
  label: 특별공급에 쓰는 도시근로자 월평균소득(3인 이하)
  unit: won
  basis: [주택공급에 관한 규칙 제41조]
  source: sale notices of 2026, from secondary sources that agree
  confidence: medium
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-08-01: 7533763

urban_income_four:
  label: 특별공급에 쓰는 도시근로자 월평균소득(4인)
  unit: won
  basis: [주택공급에 관한 규칙 제41조]
  source: sale notices of 2026, from secondary sources that agree
  confidence: medium
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-08-01: 8802202

property_limit:
  label: 소득 기준을 넘는 세대의 부동산 가액 한도
  unit: won
  basis: [주택공급에 관한 규칙 제41조]
  source: sale notices of 2026, from secondary sources that agree
  confidence: medium
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-08-01: 331000000

lottery_share_no_home:
  label: 추첨 물량 가운데 무주택 세대 우선 비율
  unit: percent
  basis: [주택공급에 관한 규칙 제28조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2025-10-31: 75

earnest_cap:
  label: 분양 계약금 상한
  unit: percent
  basis: [주택공급에 관한 규칙 제60조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2025-10-31: 20

fraud_fine:
  label: 부정청약·불법 전매의 벌금 상한
  unit: won
  basis: [주택법 제101조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2025-10-31: 30000000

first_rank_months:
  label: 1순위가 되는 통장 가입 기간
  unit: table
  basis: [주택공급에 관한 규칙 제27조, 주택공급에 관한 규칙 제28조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2025-10-31: {regulated: 24, capital: 12, elsewhere: 6}

disqualified_wait:
  label: 부적격 취소 뒤 당첨일부터 다시 당첨될 수 없는 기간
  unit: table
  basis: [주택공급에 관한 규칙 제58조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2025-10-31: {capital: 12, elsewhere: 6}
