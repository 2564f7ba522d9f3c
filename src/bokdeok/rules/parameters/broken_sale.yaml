defect_claim_period:
  label: 하자를 안 날부터 매도인에게 청구할 수 있는 기간
  unit: months
  basis: [민법 제582조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    1960-01-01: 6
