base_rate:
  label: 한국은행 기준금리
  unit: percent
  basis: []
  source: 한국은행 rate decisions, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-01-15
  values:
    2019-10-16: 1.25
    2020-03-17: 0.75
    2020-05-28: 0.5
    2021-08-26: 0.75
    2021-11-25: 1
    2022-01-14: 1.25
    2022-04-14: 1.5
    2022-05-26: 1.75
    2022-07-13: 2.25
    2022-08-25: 2.5
    2022-10-12: 3
    2022-11-24: 3.25
    2023-01-13: 3.5
    2024-10-11: 3.25
    2024-11-28: 3
    2025-02-25: 2.75
    2025-05-29: 2.5
    2026-07-16: 2.75
    2026-08-27: 3
    2026-11-26: 3.25

civil_rate:
  label: 민사 법정이율
  unit: percent
  basis: [민법 제379조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    1960-01-01: 5

litigation_rate:
  label: 소장 송달 다음 날부터의 지연이율
  unit: percent
  basis: [소송촉진 등에 관한 특례법 제3조]
  source: the decree made under 소송촉진 등에 관한 특례법 제3조
  confidence: high
  checked: 2026-12-25
  values:
    2019-06-01: 12
