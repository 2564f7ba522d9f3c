# Percent, by buyer and zone. `capital` is the unregulated part of 수도권.
ltv:
  label: 주택 구입 대출의 LTV
  unit: table
  basis: []
  source: 금융위원회 guidance, from secondary sources that agree; the values before 2025-06-28 and the day of the September 2025 change are not confirmed
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2023-03-02:
      ordinary: {regulated: 50, capital: 70, provincial: 70}
      first_home: {regulated: 80, capital: 80, provincial: 80}
      modest: {regulated: 70, capital: 70, provincial: 70}
      additional: {regulated: 30, capital: 60, provincial: 60}
    2025-06-28:
      ordinary: {regulated: 50, capital: 70, provincial: 70}
      first_home: {regulated: 70, capital: 70, provincial: 80}
      modest: {regulated: 70, capital: 70, provincial: 70}
      additional: {regulated: 0, capital: 0, provincial: 60}
    2025-09-08:
      ordinary: {regulated: 40, capital: 70, provincial: 70}
      first_home: {regulated: 70, capital: 70, provincial: 80}
      modest: {regulated: 60, capital: 70, provincial: 70}
      additional: {regulated: 0, capital: 0, provincial: 60}

first_home_cap:
  label: 생애최초 우대 LTV로 빌릴 수 있는 금액
  unit: won
  basis: []
  source: 금융위원회 guidance, from one secondary source
  confidence: low
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2022-08-01: 600000000

modest_income:
  label: 서민·실수요자의 부부 합산 소득 상한
  unit: won
  basis: []
  source: 금융위원회 guidance, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2023-03-02: 90000000

modest_price:
  label: 서민·실수요자의 집값 상한
  unit: won
  basis: []
  source: 금융위원회 guidance, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2023-03-02: 800000000

# [highest price, cap], in won.
price_caps:
  label: 집값에 따른 수도권·규제지역 주택 구입 대출 상한
  unit: table
  basis: []
  source: 금융위원회 guidance, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2023-03-02: []
    2025-06-28:
      - [null, 600000000]
    2025-10-16:
      - [1500000000, 600000000]
      - [2500000000, 400000000]
      - [null, 200000000]

# Months.
metro_conditions:
  label: 수도권·규제지역 주택담보대출의 만기와 전입·처분 기한
  unit: table
  basis: []
  source: 금융위원회 guidance, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2023-03-02: {}
    2025-06-28: {longest_term: 360, move_in: 6, sell_old_home: 6}

# Percent. Every regulated area since 2023 is also a 투기과열지구. The provinces have no DTI.
dti:
  label: DTI 한도
  unit: table
  basis: []
  source: 금융위원회 guidance, not confirmed
  confidence: low
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2023-03-02:
      ordinary: {regulated: 40, capital: 60}
      first_home: {regulated: 60, capital: 60}
      modest: {regulated: 60, capital: 60}
      additional: {regulated: 40, capital: 60}

dsr_bank:
  label: 은행의 DSR 한도
  unit: percent
  basis: []
  source: 금융위원회 guidance, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2022-07-01: 40

dsr_non_bank:
  label: 제2금융권의 DSR 한도
  unit: percent
  basis: []
  source: 금융위원회 guidance, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2022-07-01: 50

dsr_free_debt:
  label: DSR을 적용하지 않는 총대출액
  unit: won
  basis: []
  source: 금융위원회 guidance, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-03-31
  values:
    2022-07-01: 100000000

credit_loan_years:
  label: DSR에서 신용대출 원금을 나누는 기간
  unit: years
  basis: []
  source: 금융위원회 guidance, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2022-07-01: 5

credit_stress_balance:
  label: 스트레스 금리를 붙이지 않는 신용대출 잔액
  unit: won
  basis: []
  source: 금융위원회 guidance, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-07-01: 100000000

credit_stress_rate:
  label: 신용대출의 스트레스 금리
  unit: percentage_point
  basis: []
  source: 금융위원회 guidance, not confirmed
  confidence: low
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-07-01: 1.5

stress_rate_metro:
  label: 수도권·규제지역 주택담보대출의 스트레스 금리
  unit: percentage_point
  basis: []
  source: 금융위원회 guidance, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-07-01: 1.5
    2025-10-16: 3.0

stress_rate_provincial:
  label: 지방 주택담보대출의 스트레스 금리
  unit: percentage_point
  basis: []
  source: 금융위원회 guidance, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-07-01: 0.75

# A rate fixed for less than `least_months` counts as variable. Each band ends just under its
# percentage of the term; past the last one there is no stress rate.
stress_bands:
  label: 스트레스 금리를 덜 붙이는 고정금리 기간
  unit: table
  basis: []
  source: 금융위원회 guidance, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-07-01: {least_months: 60, shares_of_term: [30, 50, 70]}

# Percent, for the first band in 수도권 and regulated areas.
stress_share_usual:
  label: 혼합형·주기형의 스트레스 금리 반영 비율
  unit: table
  basis: []
  source: 금융위원회 guidance, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-07-01: {mixed: 80, periodic: 40}

# Percent, by band.
stress_share_other:
  label: 고정 기간이 길거나 지방인 대출의 스트레스 금리 반영 비율
  unit: table
  basis: []
  source: 금융위원회 guidance, not confirmed
  confidence: low
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-07-01:
      metro: {mixed: {1: 60, 2: 40}, periodic: {1: 30, 2: 20}}
      provincial: {mixed: {0: 60, 1: 40, 2: 20}, periodic: {0: 30, 1: 20, 2: 10}}
