# A product is a list of tiers, and the first whose `group` the household is in applies.
# Amounts are in won and `share` is a percentage. A pair is [수도권, elsewhere].
beotimmok_newlywed:
  label: 신혼 버팀목의 요건과 한도
  unit: table
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-06-28:
      - &newlywed_lease
        group: newlywed
        income: 75000000
        home: [400000000, 300000000]
        loan: [250000000, 160000000]
        share: 80

beotimmok_general:
  label: 일반 버팀목의 요건과 한도
  unit: table
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-06-28:
      - *newlywed_lease
      - {<<: *newlywed_lease, group: two_children, income: 60000000}
      - group: anyone
        income: 50000000
        home: [300000000, 200000000]
        loan: [120000000, 80000000]
        share: 70

beotimmok_youth:
  label: 청년 버팀목의 요건과 한도
  unit: table
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-06-28:
      - &youth {group: newlywed, income: 75000000, home: 300000000, loan: 150000000, share: 80}
      - {<<: *youth, group: two_children, income: 60000000}
      - {<<: *youth, group: young_single, income: 50000000, loan: 120000000}
      - {<<: *youth, group: anyone, income: 50000000}

beotimmok_newborn:
  label: 신생아 특례 버팀목의 요건과 한도
  unit: table
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-01-01:
      - &newborn_lease
        group: anyone
        income: 130000000
        two_incomes: 200000000
        home: [500000000, 400000000]
        loan: 300000000
        share: 80
    2025-06-28:
      - {<<: *newborn_lease, loan: 240000000}

didimdol_newlywed:
  label: 신혼 디딤돌의 요건과 한도
  unit: table
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree; the price limit is not confirmed
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-06-28:
      - &newlywed_purchase {group: newlywed, income: 85000000, home: 600000000, loan: 320000000}

didimdol_general:
  label: 일반 디딤돌의 요건과 한도
  unit: table
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree; the price limits from one
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-06-28:
      - *newlywed_purchase
      - &family_purchase {<<: *newlywed_purchase, group: two_children, income: 70000000}
      - {group: anyone, income: 60000000, home: 500000000, loan: 200000000}

didimdol_first:
  label: 생애최초 디딤돌의 요건과 한도
  unit: table
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree; the price limits from one
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-06-28:
      - *newlywed_purchase
      - *family_purchase
      - {group: anyone, income: 70000000, home: 500000000, loan: 240000000}

didimdol_newborn:
  label: 신생아 특례 디딤돌의 요건과 한도
  unit: table
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-01-01:
      - &newborn_purchase
        group: anyone
        income: 130000000
        two_incomes: 200000000
        home: 900000000
        loan: 500000000
    2025-06-28:
      - {<<: *newborn_purchase, loan: 400000000}

didimdol_share:
  label: 디딤돌의 LTV
  unit: table
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-01-01: {ordinary: 70, first_home_metro: 80, first_home_provincial: 80}
    2025-06-28: {ordinary: 70, first_home_metro: 70, first_home_provincial: 80}

# Years, won and square metres.
didimdol_single:
  label: 미혼 단독세대주의 디딤돌 요건
  unit: table
  basis: []
  source: 주택도시기금 terms, from one secondary source
  confidence: low
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-01-01: {least_age: 30, home: 300000000, area: 60, loan: 150000000}

# Not tiers: the best `income` and the best `loan` among the household's groups apply.
bogeumjari:
  label: 보금자리론의 요건과 한도
  unit: table
  basis: []
  source: 한국주택금융공사 terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2026-01-01:
      home: 600000000
      share: 70
      income: {anyone: 70000000, newlywed: 85000000}
      loan: {anyone: 360000000, two_children: 400000000, first_home: 420000000}

bogeumjari_family_income:
  label: 자녀가 있는 가구의 보금자리론 소득 상한
  unit: table
  basis: []
  source: 한국주택금융공사 terms, not confirmed
  confidence: low
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2026-01-01: {one_child: 90000000, two_children: 100000000}

bogeumjari_regulated_cut:
  label: 규제지역에서 깎이는 보금자리론 LTV
  unit: percentage_point
  basis: []
  source: 한국주택금융공사 terms, not confirmed
  confidence: low
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2026-01-01: 10

# Zero while only the joint income counted.
one_income_lease:
  label: 신혼부부가 한 사람 소득으로 버팀목을 받는 소득 상한
  unit: won
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-01-01: 0
    2026-10-19: 50000000

one_income_purchase:
  label: 신혼부부가 한 사람 소득으로 디딤돌을 받는 소득 상한
  unit: won
  basis: []
  source: 주택도시기금 terms, from one secondary source
  confidence: low
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2025-01-01: 0
    2026-10-19: 60000000

net_assets_lease:
  label: 버팀목의 순자산 상한
  unit: won
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2026-01-01: 345000000

net_assets_purchase:
  label: 디딤돌의 순자산 상한
  unit: won
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2026-01-01: 511000000

area:
  label: 기금 대출의 전용면적 상한
  unit: square_metres
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2025-01-01: 85

youth_ages:
  label: 청년 상품의 나이
  unit: table
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2025-01-01: {least: 19, most: 34, single_under: 25}

newlywed_years:
  label: 신혼부부로 보는 혼인 기간
  unit: years
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2025-01-01: 7

# `monthly_income` is about 60% of 기준 중위소득 for one person.
youth_rent:
  label: 청년 월세 지원의 요건과 금액
  unit: table
  basis: []
  source: 국토교통부 notice, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2026-01-01:
      monthly_income: 1540000
      assets: 122000000
      monthly: 200000
      months: 24
      opens: 2026-03-30
      closes: 2026-05-29

youth_rent_earnings_deduction:
  label: 청년 월세 지원의 근로소득 공제율
  unit: percent
  basis: []
  source: 국토교통부 notice, not confirmed
  confidence: low
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2026-01-01: 30
