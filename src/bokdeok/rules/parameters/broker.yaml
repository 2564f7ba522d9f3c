report_reward:
  label: 무등록 중개 등을 신고한 사람에게 주는 한 건당 포상금
  unit: won
  basis: [공인중개사법 시행령 제36조의2]
  source: statute text; dated from the year it was read in, though the figure is older
  confidence: high
  checked: 2026-12-31
  values:
    2026-01-01: 500000
