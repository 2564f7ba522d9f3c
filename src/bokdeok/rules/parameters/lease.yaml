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

increase_interval:
  label: 계약 또는 증액 뒤 증액을 청구할 수 없는 기간
  unit: months
  basis: [주택임대차보호법 제7조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-25
  values:
    2007-11-04: 12

minimum_term:
  label: 임대차의 최단 기간
  unit: months
  basis: [주택임대차보호법 제4조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-25
  values:
    2007-11-04: 24

renewal_term:
  label: 갱신된 임대차의 기간
  unit: months
  basis: [주택임대차보호법 제6조, 주택임대차보호법 제6조의3]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-25
  values:
    2009-08-09: 24

window_opens:
  label: 갱신 통지를 시작할 수 있는 만료 전 기간
  unit: months
  basis: [주택임대차보호법 제6조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-25
  values:
    2007-11-04: 6

# Look this up as of the day the lease was signed or last renewed.
window_closes:
  label: 갱신 통지를 마쳐야 하는 만료 전 기간
  unit: months
  basis: [주택임대차보호법 제6조]
  source: statute text, and addenda of act 17363
  confidence: high
  checked: 2026-12-25
  values:
    2007-11-04: 1
    2020-12-10: 2

termination_notice:
  label: 갱신된 임대차의 해지 통지가 효력을 내기까지의 기간
  unit: months
  basis: [주택임대차보호법 제6조의2]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-25
  values:
    2007-11-04: 3

damages_rent_months:
  label: 거짓 실거주 손해배상에서 환산월차임에 곱하는 기간
  unit: months
  basis: [주택임대차보호법 제6조의3]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-07-31: 3

damages_gain_months:
  label: 거짓 실거주 손해배상에서 환산월차임 차액에 곱하는 기간
  unit: months
  basis: [주택임대차보호법 제6조의3]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-07-31: 24

opposability_delay:
  label: 입주와 전입신고 뒤 대항력이 생기기까지의 날수
  unit: days
  basis: [주택임대차보호법 제3조]
  source: statute text; a plan of March 2026 to remove the delay was not law when checked
  confidence: high
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    1981-03-05: 1
