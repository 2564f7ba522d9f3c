tax_credit_deposit:
  label: 반환보증 보증료가 세액공제되는 보증금의 상한
  unit: won
  basis: [소득세법 시행령 제118조의4]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-31
  values:
    2020-01-01: 300000000
