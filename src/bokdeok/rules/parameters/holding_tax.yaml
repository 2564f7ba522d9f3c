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

ratio:
  label: 종합부동산세 공정시장가액비율
  unit: percent
  basis: [종합부동산세법 시행령 제2조의4]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2023-01-01: 60

# Rows of the won above which a marginal percentage applies.
rates:
  label: 종합부동산세율(2주택 이하)
  unit: table
  basis: [종합부동산세법 제9조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2023-01-01:
      - [0, 0.5]
      - [300000000, 0.7]
      - [600000000, 1]
      - [1200000000, 1.3]
      - [2500000000, 1.5]
      - [5000000000, 2]
      - [9400000000, 2.7]

many_home_rates:
  label: 종합부동산세율(3주택 이상)
  unit: table
  basis: [종합부동산세법 제9조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2023-01-01:
      - [0, 0.5]
      - [300000000, 0.7]
      - [600000000, 1]
      - [1200000000, 2]
      - [2500000000, 3]
      - [5000000000, 4]
      - [9400000000, 5]

many_homes:
  label: 종합부동산세 중과세율이 적용되는 주택 수
  unit: count
  basis: [종합부동산세법 제9조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2023-01-01: 3

overlap_rate:
  label: 종합부동산세에서 재산세 중복분을 뺄 때 쓰는 세율
  unit: percent
  basis: [종합부동산세법 시행령 제4조의3]
  source: the National Tax Service's practice, unverified; the decree says only the standard rate
  confidence: low
  checked: 2026-12-25
  values:
    2023-01-01: 0.4

# Rows of the years from which a percentage applies.
age_credits:
  label: 종합부동산세 고령자 세액공제율
  unit: table
  basis: [종합부동산세법 제9조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2023-01-01:
      - [60, 20]
      - [65, 30]
      - [70, 40]

holding_credits:
  label: 종합부동산세 장기보유 세액공제율
  unit: table
  basis: [종합부동산세법 제9조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2023-01-01:
      - [5, 20]
      - [10, 40]
      - [15, 50]

burden_cap:
  label: 종합부동산세 세부담 상한
  unit: percent
  basis: [종합부동산세법 제10조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2023-01-01: 150

rural_share:
  label: 종합부동산세에 붙는 농어촌특별세 비율
  unit: percent
  basis: []
  source: 농어촌특별세법 제5조
  confidence: high
  checked: 2026-12-25
  values:
    2023-01-01: 20
