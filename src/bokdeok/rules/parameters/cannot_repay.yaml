return_loan_cap:
  label: 수도권·규제지역의 보증금 반환 목적 주택담보대출 한도
  unit: won
  basis: []
  source: 금융위원회 measures of 2025-06-27, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2025-06-28: 100000000
return_loan_cap_since:
  label: 보증금 반환 목적 대출의 한도가 시행된 날
  unit: date
  basis: []
  source: 금융위원회 measures of 2025-06-27, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2025-06-28: 2025-06-28
