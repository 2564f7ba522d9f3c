home_periods:
  label: 주택 임대차를 해지할 수 있는 연체액(월세 몇 달 치)
  unit: months
  basis: [민법 제640조]
  source: statute text; a period is a month where rent is paid monthly
  confidence: high
  checked: 2026-12-31
  values:
    1960-01-01: 2

shop_periods:
  label: 상가 임대차를 해지할 수 있는 연체액(월세 몇 달 치)
  unit: months
  basis: [상가건물 임대차보호법 제10조의8]
  source: statute text; a period is a month where rent is paid monthly
  confidence: high
  checked: 2026-12-31
  values:
    2015-05-13: 3

registered_rental_periods:
  label: 등록임대주택의 계약을 해지할 수 있는 연속 연체 기간
  unit: months
  basis: [민간임대주택에 관한 특별법 시행령 제35조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2015-12-29: 3

injunction_stamp:
  label: 가압류·가처분 신청서의 인지액
  unit: won
  basis: [민사소송 등 인지법 제9조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-31
  values:
    2020-01-01: 10000

order_stamp_share:
  label: 소장 인지액에 대한 지급명령 인지액의 비율
  unit: percent
  basis: [민사소송 등 인지법 제7조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-31
  values:
    2020-01-01: 10

highest_stamp_rate:
  label: 소송목적의 값에 대한 소장 인지액의 가장 높은 비율
  unit: percent
  basis: [민사소송 등 인지법 제2조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-31
  values:
    2020-01-01: 0.5
