mediation_fee:
  label: 주택임대차분쟁조정 수수료의 가장 낮은 구간
  unit: won
  basis: [주택임대차보호법 시행령 제33조]
  source: the commonly published figure of the decree's table 2; not checked against the table
  confidence: medium
  checked: 2026-12-31
  values:
    2017-05-30: 10000
