assumed_rate:
  label: 금리를 모를 때 가정하는 주택담보대출 금리
  unit: percent
  basis: []
  source: our own assumption, the same as the loan calculators make
  confidence: low
  checked: 2026-12-31
  values:
    2023-03-02: 5

assumed_term:
  label: 기간을 모를 때 가정하는 주택담보대출 기간
  unit: months
  basis: []
  source: our own assumption, the same as the loan calculators make
  confidence: low
  checked: 2026-12-31
  values:
    2023-03-02: 360
