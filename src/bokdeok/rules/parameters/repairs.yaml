mediation_fee:
  label: 주택임대차분쟁조정 수수료의 가장 낮은 구간
  unit: won
  basis: [주택임대차보호법 시행령 제33조]
  source: the commonly published figure of the decree's table 2; not checked against the table
  confidence: medium
  checked: 2026-12-31
  values:
    2017-05-30: 10000
claim_period:
  label: 임차물을 돌려준 날부터 비용 상환과 손해배상을 청구할 수 있는 기간
  unit: months
  basis: [민법 제617조, 민법 제654조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    1960-01-01: 6
