increase_cap:
  label: 차임·보증금 증액 청구 상한
  unit: percent
  basis: [주택임대차보호법 제7조, 주택임대차보호법 시행령 제8조]
  source: statute text; the decree held the same cap before the act did
  confidence: high
  checked: 2026-12-25
  values:
    2007-11-04: 5

conversion_ceiling:
  label: 월차임 전환율의 절대 상한
  unit: percent
  basis: [주택임대차보호법 제7조의2, 주택임대차보호법 시행령 제9조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2014-01-01: 10

conversion_spread:
  label: 월차임 전환 때 기준금리에 더하는 이율
  unit: percentage_point
  basis: [주택임대차보호법 제7조의2, 주택임대차보호법 시행령 제9조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2016-11-30: 3.5
    2020-09-29: 2
