one_home_rent_price:
  label: 1주택 월세가 비과세되는 기준시가 한도
  unit: won
  basis: [소득세법 제12조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2023-01-01: 1200000000

separate_taxation_ceiling:
  label: 주택임대소득 분리과세 수입금액 한도
  unit: won
  basis: [소득세법 제14조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2019-01-01: 20000000

separate_taxation_rate:
  label: 주택임대소득 분리과세 세율
  unit: percent
  basis: [소득세법 제64조의2]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2019-01-01: 14

deemed_rent_deposit:
  label: 3주택 이상 간주임대료 보증금 기준
  unit: won
  basis: [소득세법 제25조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2011-01-01: 300000000

deemed_rent_costly_home:
  label: 2주택 간주임대료 대상 주택의 기준시가
  unit: won
  basis: [소득세법 제25조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2026-01-01: 1200000000

deemed_rent_two_home_deposit:
  label: 2주택 간주임대료 보증금 기준
  unit: won
  basis: [소득세법 시행령 제53조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2026-01-01: 1200000000

deemed_rent_small_home_price:
  label: 간주임대료 주택 수에서 빠지는 소형주택 기준시가
  unit: won
  basis: [소득세법 제25조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2019-01-01: 200000000

unregistered_penalty:
  label: 주택임대 사업자 미등록 가산세율
  unit: percent
  basis: [소득세법 제81조의12]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 0.2

rent_credit_salary:
  label: 월세 세액공제 총급여 한도
  unit: won
  basis: [조세특례제한법 제95조의2]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2024-01-01: 80000000

rent_credit_low_salary:
  label: 월세 세액공제 우대 총급여 한도
  unit: won
  basis: [조세특례제한법 제95조의2]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2024-01-01: 55000000

rent_credit_rate:
  label: 월세 세액공제율
  unit: percent
  basis: [조세특례제한법 제95조의2]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2024-01-01: 15

rent_credit_high_rate:
  label: 월세 세액공제 우대 공제율
  unit: percent
  basis: [조세특례제한법 제95조의2]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2024-01-01: 17

rent_credit_ceiling:
  label: 세액공제 대상 연간 월세 한도
  unit: won
  basis: [조세특례제한법 제95조의2]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2024-01-01: 10000000

lease_loan_rate:
  label: 주택임차차입금 원리금 소득공제율
  unit: percent
  basis: [소득세법 제52조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2022-01-01: 40

lease_loan_ceiling:
  label: 주택임차차입금 소득공제 한도
  unit: won
  basis: [소득세법 제52조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2022-01-01: 4000000

mortgage_home_price:
  label: 주택담보대출 이자 소득공제 대상 기준시가
  unit: won
  basis: [소득세법 제52조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-01-01: 600000000

mortgage_ceiling:
  label: 주택담보대출 이자 소득공제 기본 한도
  unit: won
  basis: [소득세법 제52조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-01-01: 8000000

mortgage_either_ceiling:
  label: 주택담보대출 이자 소득공제 한도(고정금리 또는 비거치식)
  unit: won
  basis: [소득세법 제52조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-01-01: 18000000

mortgage_both_ceiling:
  label: 주택담보대출 이자 소득공제 한도(고정금리이면서 비거치식)
  unit: won
  basis: [소득세법 제52조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-01-01: 20000000

mortgage_ten_year_ceiling:
  label: 주택담보대출 이자 소득공제 한도(상환기간 10년 이상)
  unit: won
  basis: [소득세법 제52조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-01-01: 6000000

rent_credit_global_income:
  label: 월세 세액공제 종합소득금액 한도
  unit: won
  basis: [조세특례제한법 제95조의2]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2024-01-01: 70000000

rent_credit_low_global_income:
  label: 월세 세액공제 우대 종합소득금액 한도
  unit: won
  basis: [조세특례제한법 제95조의2]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2024-01-01: 45000000

rent_credit_area:
  label: 월세 세액공제 전용면적 한도
  unit: square_metres
  basis: [조세특례제한법 제95조의2]
  source: article 95 of the decree of the Restriction of Special Taxation Act
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2024-01-01: 85

rent_credit_family_area:
  label: 세 자녀 이상 가구의 월세 세액공제 전용면적 한도
  unit: square_metres
  basis: [조세특례제한법 제95조의2]
  source: article 95 of the decree of the Restriction of Special Taxation Act; the start date is not confirmed
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2024-01-01: 85
    2026-01-01: 100

rent_credit_home_price:
  label: 월세 세액공제 기준시가 한도
  unit: won
  basis: [조세특례제한법 제95조의2]
  source: article 95 of the decree of the Restriction of Special Taxation Act
  confidence: high
  checked: 2026-12-25
  recheck: 2027-01-01
  values:
    2024-01-01: 400000000

separate_taxation_expenses:
  label: 주택임대소득 분리과세 필요경비율
  unit: percent
  basis: [소득세법 제64조의2]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2019-01-01: 50

local_surtax:
  label: 소득세에 붙는 지방소득세 비율
  unit: percent
  basis: []
  source: the local rates are a tenth of the national ones
  confidence: high
  checked: 2026-12-25
  values:
    2019-01-01: 10
