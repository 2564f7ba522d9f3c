application_period:
  label: 잔금일과 전입일 중 빠른 날부터의 버팀목 신청 기한
  unit: months
  basis: []
  source: 주택도시기금 product pages, from secondary sources that agree
  confidence: medium
  checked: 2026-12-31
  recheck: 2027-03-31
  values:
    2026-01-01: 3
earnest_share:
  label: 버팀목 신청 전에 내야 하는 보증금의 비율
  unit: percent
  basis: []
  source: 주택도시기금 product pages, from secondary sources that agree
  confidence: medium
  checked: 2026-12-31
  recheck: 2027-03-31
  values:
    2026-01-01: 5
longest_use:
  label: 버팀목의 기본 최장 이용 기간
  unit: years
  basis: []
  source: 주택도시기금 product pages, from secondary sources that agree
  confidence: medium
  checked: 2026-12-31
  recheck: 2027-03-31
  values:
    2026-01-01: 10
new_hire_loan:
  label: 재직 1년 미만일 때 제한될 수 있는 버팀목 한도
  unit: won
  basis: []
  source: 주택도시기금 product pages, from secondary sources that agree
  confidence: medium
  checked: 2026-12-31
  recheck: 2027-03-31
  values:
    2026-01-01: 20000000
one_home_jeonse_cap:
  label: 수도권·규제지역 1주택자의 전세대출 한도
  unit: won
  basis: []
  source: 금융위원회 measures, from secondary sources that agree
  confidence: medium
  checked: 2026-12-31
  recheck: 2027-03-31
  values:
    2025-09-08: 200000000
absent_owner_rule_since:
  label: 살지 않은 아파트를 세놓은 1주택자의 전세대출이 제한되는 날
  unit: date
  basis: []
  source: 금융위원회 measures, from secondary sources that agree
  confidence: medium
  checked: 2026-12-31
  recheck: 2027-03-31
  values:
    2026-08-13: 2027-01-01

bank_share:
  label: 은행 전세대출이 흔히 나오는 보증금 대비 비율
  unit: percent
  basis: []
  source: usual bank practice, not confirmed
  confidence: low
  checked: 2026-12-31
  recheck: 2027-03-31
  values:
    2026-01-01: 80
