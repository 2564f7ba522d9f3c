# Only the text in force from 2025-10-01 was read, so no earlier value is given.
report_period:
  label: 등록임대주택의 임대차계약 신고 기한
  unit: months
  basis: [민간임대주택에 관한 특별법 제46조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2025-10-01: 3

contract_fine:
  label: 재계약 거절·계약 미신고·표준계약서 미사용의 과태료 상한
  unit: won
  basis: [민간임대주택에 관한 특별법 제67조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2025-10-01: 10000000

notice_fine:
  label: 부기등기·설명의무 위반의 과태료 상한
  unit: won
  basis: [민간임대주택에 관한 특별법 제67조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2025-10-01: 5000000

sale_report_fine:
  label: 양도 신고를 하지 않은 때의 과태료 상한
  unit: won
  basis: [민간임대주택에 관한 특별법 제67조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2025-10-01: 1000000

partial_guarantee_share:
  label: 일부 보증에서 빼는 주택가격의 비율
  unit: percent
  basis: [민간임대주택에 관한 특별법 제49조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2025-10-01: 60
