small_claim_limit:
  label: 소액사건으로 다루는 청구 금액의 상한
  unit: won
  basis: [소액사건심판법 제2조]
  source: the commonly published figure of 소액사건심판규칙 제1조의2; not checked against the rule's text
  confidence: medium
  checked: 2026-12-25
  values:
    2017-01-01: 30000000

lease_registration_stamp:
  label: 임차권등기명령 신청서의 인지액
  unit: won
  basis: [임차권등기명령 절차에 관한 규칙 제2조]
  source: statute text; dated from the version read
  confidence: high
  checked: 2026-12-25
  values:
    2023-07-19: 2000

move_in_report_period:
  label: 전입신고 기한
  unit: days
  basis: [주민등록법 제16조]
  source: statute text; dated from the version read, though the figure is older
  confidence: high
  checked: 2026-12-25
  values:
    2025-07-22: 14
