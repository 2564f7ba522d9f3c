deduction:
  label: 종합부동산세 기본공제
  unit: won
  basis: [종합부동산세법 제8조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2023-01-01: 900000000

one_home_deduction:
  label: 종합부동산세 1세대 1주택자 공제
  unit: won
  basis: [종합부동산세법 제8조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2023-01-01: 1200000000

credit_cap:
  label: 종합부동산세 고령자·장기보유 세액공제 한도
  unit: percent
  basis: [종합부동산세법 제9조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2023-01-01: 80

instalment_floor:
  label: 종합부동산세 분납 기준 세액
  unit: won
  basis: [종합부동산세법 제20조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2023-01-01: 2500000
