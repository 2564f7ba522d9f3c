home_exempt:
  label: 인지세가 없는 주택 매매 금액
  unit: won
  basis: [인지세법 제6조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 100000000

loan_exempt:
  label: 인지세가 없는 대출 금액
  unit: won
  basis: [인지세법 제6조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 50000000

middle_floor:
  label: 인지세 중간 구간이 시작되는 금액
  unit: won
  basis: [인지세법 제3조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 100000000

top_floor:
  label: 인지세 최고 구간이 시작되는 금액
  unit: won
  basis: [인지세법 제3조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 1000000000

lower_duty:
  label: 인지세(중간 구간 바로 아래)
  unit: won
  basis: [인지세법 제3조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 70000

middle_duty:
  label: 인지세(중간 구간)
  unit: won
  basis: [인지세법 제3조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 150000

top_duty:
  label: 인지세(최고 구간)
  unit: won
  basis: [인지세법 제3조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 350000

lowest_floor:
  label: 인지세가 붙기 시작하는 금액
  unit: won
  basis: [인지세법 제3조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 10000000

lowest_duty:
  label: 인지세(최저 구간)
  unit: won
  basis: [인지세법 제3조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 20000

low_floor:
  label: 인지세 둘째 구간이 시작되는 금액
  unit: won
  basis: [인지세법 제3조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 30000000

low_duty:
  label: 인지세(둘째 구간)
  unit: won
  basis: [인지세법 제3조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 40000

lower_floor:
  label: 인지세 셋째 구간이 시작되는 금액
  unit: won
  basis: [인지세법 제3조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 50000000
