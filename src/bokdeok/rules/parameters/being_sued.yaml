# The time that a defendant has, counted from the day after service.
answer_period:
  label: 답변서 제출 기간
  unit: days
  basis: [민사소송법 제256조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-31
  values:
    2020-01-01: 30
objection_period:
  label: 지급명령·이행권고결정·화해권고결정에 대한 이의 기간과 항소 기간
  unit: days
  basis: [민사소송법 제470조, 소액사건심판법 제5조의4, 민사소송법 제226조, 민사조정법 제34조, 민사소송법 제396조]
  source: the two weeks that each article gives, in days; the figure is older than this date
  confidence: high
  checked: 2026-12-31
  values:
    2020-01-01: 14
