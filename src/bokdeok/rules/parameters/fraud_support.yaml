appeal_period:
  label: 전세사기피해자 결정에 대한 이의신청 기간
  unit: days
  basis: [전세사기피해자 지원 및 주거안정에 관한 특별법 제15조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2023-06-01: 30
