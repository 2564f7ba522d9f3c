# Yearly percentages. A row is for incomes up to its key, in won; its columns are for deposits
# (won) or terms (months) up to each of `columns`. Each starts on the day that it was read.
beotimmok_general:
  label: 일반 버팀목 금리
  unit: table
  basis: []
  source: 주택도시기금 terms, from one secondary source
  confidence: low
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2026-10-01:
      columns: [50000000, 100000000, null]
      incomes:
        20000000: [2.5, 2.6, 2.7]
        40000000: [2.7, 2.8, 2.9]
        60000000: [3.0, 3.1, 3.2]
        75000000: [3.3, 3.4, 3.5]

beotimmok_youth:
  label: 청년 버팀목 금리
  unit: table
  basis: []
  source: 주택도시기금 terms, from one secondary source
  confidence: low
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2026-10-01:
      columns: [null]
      incomes:
        20000000: [2.2]
        40000000: [2.5]
        60000000: [2.9]
        75000000: [3.3]

beotimmok_newlywed:
  label: 신혼 버팀목 금리
  unit: table
  basis: []
  source: 주택도시기금 terms, from one secondary source
  confidence: low
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2026-10-01:
      columns: [50000000, 100000000, 150000000, null]
      incomes:
        20000000: [1.9, 2.0, 2.1, 2.2]
        40000000: [2.2, 2.3, 2.4, 2.5]
        60000000: [2.6, 2.7, 2.8, 2.9]
        75000000: [3.0, 3.1, 3.2, 3.3]

beotimmok_newborn:
  label: 신생아 특례 버팀목 금리
  unit: table
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2026-10-01:
      columns: [50000000, 100000000, 150000000, null]
      incomes:
        20000000: [1.3, 1.4, 1.5, 1.6]
        40000000: [1.6, 1.7, 1.8, 1.9]
        60000000: [1.9, 2.0, 2.1, 2.2]
        75000000: [2.2, 2.3, 2.4, 2.5]
        100000000: [2.55, 2.65, 2.75, 2.85]
        130000000: [2.9, 3.0, 3.1, 3.2]
        150000000: [3.25, 3.35, 3.45, 3.55]
        170000000: [3.6, 3.7, 3.8, 3.9]
        200000000: [4.0, 4.1, 4.2, 4.3]

didimdol_general:
  label: 디딤돌 금리
  unit: table
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2026-10-01:
      columns: [120, 180, 240, 360]
      incomes:
        20000000: [2.85, 2.95, 3.05, 3.1]
        40000000: [3.2, 3.3, 3.4, 3.45]
        70000000: [3.55, 3.65, 3.75, 3.8]
        85000000: [3.9, 4.0, 4.1, 4.15]

didimdol_newlywed:
  label: 신혼 디딤돌 금리
  unit: table
  basis: []
  source: 주택도시기금 terms, from one secondary source; most cells are inferred
  confidence: low
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2026-10-01:
      columns: [120, 180, 240, 360]
      incomes:
        20000000: [2.55, 2.65, 2.75, 2.8]
        40000000: [2.9, 3.0, 3.1, 3.15]
        70000000: [3.25, 3.35, 3.45, 3.5]
        85000000: [3.6, 3.7, 3.8, 3.85]

didimdol_newborn:
  label: 신생아 특례 디딤돌 금리
  unit: table
  basis: []
  source: 주택도시기금 terms, from one secondary source
  confidence: low
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2026-10-01:
      columns: [120, 180, 240, 360]
      incomes:
        20000000: [1.8, 1.9, 2.0, 2.05]
        40000000: [2.15, 2.25, 2.35, 2.4]
        60000000: [2.4, 2.5, 2.6, 2.65]
        85000000: [2.65, 2.75, 2.85, 2.9]
        100000000: [2.9, 3.0, 3.1, 3.2]
        130000000: [3.2, 3.3, 3.4, 3.5]
        150000000: [3.5, 3.6, 3.7, 3.8]
        170000000: [3.85, 3.95, 4.05, 4.15]
        200000000: [4.2, 4.3, 4.4, 4.5]

# By term alone. It is reset every month.
bogeumjari:
  label: 보금자리론(아낌e) 금리
  unit: table
  basis: []
  source: 한국주택금융공사 rate page, from one secondary source; in November only the 30-year rate was seen
  confidence: low
  checked: 2026-12-25
  recheck: 2026-11-30
  values:
    2026-10-01: {120: 4.9, 180: 5.0, 240: 5.05, 360: 5.1, 480: 5.15, 600: 5.2}
    2026-11-09: {360: 5.2}

provincial_discount:
  label: 수도권 밖 기금 대출의 금리 인하
  unit: percentage_point
  basis: []
  source: 주택도시기금 terms, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2026-10-01: 0.2

# Percentage points; `children` is for one, two, and three or more.
adjustments:
  label: 정책 대출의 우대·가산 금리
  unit: table
  basis: []
  source: 주택도시기금 terms, from one secondary source
  confidence: low
  checked: 2026-12-25
  recheck: 2026-12-31
  values:
    2026-10-01:
      children: [0.3, 0.5, 0.7]
      one_income: 0.3
      bogeumjari_regulated: 0.2
      bogeumjari_newlywed: 0.3
