# What it costs to claim a deposit.

# Each row is [claims from, won for every 10,000 won claimed, won added].
suit_stamp:
  label: 소장의 인지액
  unit: table
  basis: [민사소송 등 인지법 제2조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-31
  values:
    2020-01-01:
      bands: [[0, 50, 0], [10000000, 45, 5000], [100000000, 40, 55000], [1000000000, 35, 555000]]
      least: 1000
      step: 100

payment_order_share:
  label: 지급명령 신청서 인지액의 소장 대비 비율
  unit: percent
  basis: [민사소송 등 인지법 제7조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-31
  values:
    2020-01-01: 10

attachment_stamp:
  label: 가압류 신청서의 인지액
  unit: won
  basis: [민사소송 등 인지법 제9조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-31
  values:
    2020-01-01: 10000
