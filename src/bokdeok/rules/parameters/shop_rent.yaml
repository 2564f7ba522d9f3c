increase_interval:
  label: 상가 임대차계약 또는 증액 뒤 증액을 청구할 수 없는 기간
  unit: months
  basis: [상가건물 임대차보호법 제11조]
  source: statute text; dated from the day the act took effect
  confidence: high
  checked: 2026-12-31
  values:
    2002-11-01: 12
