deposit_threshold:
  label: 임대차 신고 대상이 되는 보증금 기준
  unit: won
  basis: [부동산 거래신고 등에 관한 법률 시행령 제4조의3]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2021-06-01: 60000000

rent_threshold:
  label: 임대차 신고 대상이 되는 월세 기준
  unit: won
  basis: [부동산 거래신고 등에 관한 법률 시행령 제4조의3]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2021-06-01: 300000

fine_max:
  label: 임대차 미신고·거짓 신고 과태료의 법정 상한
  unit: won
  basis: [부동산 거래신고 등에 관한 법률 제28조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2021-06-01: 1000000

late_fine_min:
  label: 임대차 지연 신고 과태료의 최저액
  unit: won
  basis: [부동산 거래신고 등에 관한 법률 제28조]
  source: annex 3 of the decree, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2025-06-01: 20000

late_fine_max:
  label: 임대차 지연 신고 과태료의 최고액
  unit: won
  basis: [부동산 거래신고 등에 관한 법률 제28조]
  source: annex 3 of the decree, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2025-06-01: 300000

fines_from:
  label: 임대차 신고 과태료가 부과되는 계약의 첫 체결일
  unit: date
  basis: [부동산 거래신고 등에 관한 법률 제28조]
  source: 국토교통부 guidance, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2025-06-01: 2025-06-01

period:
  label: 임대차 신고 기한
  unit: days
  basis: [부동산 거래신고 등에 관한 법률 제6조의2]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2021-06-01: 30

# Every 시, 구 and 군 of a 광역시 is covered. The decree covers a whole 특별자치도 and also leaves
# out the 군 of provinces, so it reads both ways for the two provinces that became one later.
counties:
  label: 임대차 신고 대상인 군이 속한 도
  unit: table
  basis: [부동산 거래신고 등에 관한 법률 시행령 제4조의3]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2021-06-01: {covered: [경기], unclear: []}
    2023-06-11: {covered: [경기], unclear: [강원]}
    2024-01-18: {covered: [경기], unclear: [강원, 전북]}
