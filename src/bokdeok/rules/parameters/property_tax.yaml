single_bill_ceiling:
  label: 주택 재산세를 한 번에 부과할 수 있는 세액
  unit: won
  basis: [지방세법 제115조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2026-01-01: 200000

instalment_floor:
  label: 재산세 분할납부 기준 세액
  unit: won
  basis: [지방세법 제118조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2026-01-01: 2500000
