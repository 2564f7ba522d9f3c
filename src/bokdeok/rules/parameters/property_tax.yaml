single_bill_ceiling:
  label: 주택 재산세를 한 번에 부과할 수 있는 세액
  unit: won
  basis: [지방세법 제115조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2025-01-01: 200000

instalment_floor:
  label: 재산세 분할납부 기준 세액
  unit: won
  basis: [지방세법 제118조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2025-01-01: 2500000

ratio:
  label: 주택 재산세 공정시장가액비율
  unit: percent
  basis: [지방세법 시행령 제109조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-05-31
  values:
    2023-01-01: 60

# Set year by year. Rows of the 공시가격 above which a percentage applies to all of it.
one_home_ratios:
  label: 1세대 1주택 재산세 공정시장가액비율
  unit: table
  basis: [지방세법 시행령 제109조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2025-01-01:
      - [0, 43]
      - [300000000, 44]
      - [600000000, 45]
    2027-01-01: null

base_growth_cap:
  label: 재산세 과세표준상한율
  unit: percent
  basis: [지방세법 시행령 제109조의2]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-01-01: 5

# Rows of the won above which a marginal percentage applies.
rates:
  label: 주택 재산세 표준세율
  unit: table
  basis: [지방세법 제111조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2023-01-01:
      - [0, 0.1]
      - [60000000, 0.15]
      - [150000000, 0.25]
      - [300000000, 0.4]

one_home_rates:
  label: 1세대 1주택 재산세 특례세율
  unit: table
  basis: [지방세법 제111조의2]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2023-01-01:
      - [0, 0.05]
      - [60000000, 0.1]
      - [150000000, 0.2]
      - [300000000, 0.35]
    2027-01-01: null

one_home_price:
  label: 재산세 특례세율이 적용되는 공시가격
  unit: won
  basis: [지방세법 제111조의2]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2023-01-01: 900000000

urban_rate:
  label: 재산세 도시지역분 세율
  unit: percent
  basis: [지방세법 제112조]
  source: the statute's 1.4 in 1,000
  confidence: high
  checked: 2026-12-25
  values:
    2023-01-01: 0.14

education_share:
  label: 재산세에 붙는 지방교육세 비율
  unit: percent
  basis: [지방세법 제151조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2023-01-01: 20
