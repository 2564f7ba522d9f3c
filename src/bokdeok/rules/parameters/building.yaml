impact_noise_day:
  label: 직접충격 소음의 주간 1분 등가소음도 기준
  unit: decibels
  basis: [공동주택 층간소음의 범위와 기준에 관한 규칙 제3조]
  source: the rule's annex, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2014-06-03: 43
    2023-01-02: 39

impact_noise_night:
  label: 직접충격 소음의 야간 1분 등가소음도 기준
  unit: decibels
  basis: [공동주택 층간소음의 범위와 기준에 관한 규칙 제3조]
  source: the rule's annex, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2014-06-03: 38
    2023-01-02: 34

peak_noise_day:
  label: 직접충격 소음의 주간 최고소음도 기준
  unit: decibels
  basis: [공동주택 층간소음의 범위와 기준에 관한 규칙 제3조]
  source: the rule's annex, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2014-06-03: 57

peak_noise_night:
  label: 직접충격 소음의 야간 최고소음도 기준
  unit: decibels
  basis: [공동주택 층간소음의 범위와 기준에 관한 규칙 제3조]
  source: the rule's annex, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2014-06-03: 52

airborne_noise_day:
  label: 공기전달 소음의 주간 5분 등가소음도 기준
  unit: decibels
  basis: [공동주택 층간소음의 범위와 기준에 관한 규칙 제3조]
  source: the rule's annex, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2014-06-03: 45

airborne_noise_night:
  label: 공기전달 소음의 야간 5분 등가소음도 기준
  unit: decibels
  basis: [공동주택 층간소음의 범위와 기준에 관한 규칙 제3조]
  source: the rule's annex, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2014-06-03: 40

itemised_fee_floor:
  label: 표준계약서에 항목별로 적는 정액 관리비의 기준 금액
  unit: won
  basis: [주택임대차보호법 제30조]
  source: the Ministry of Justice's standard lease form of October 2023
  confidence: medium
  checked: 2026-12-25
  values:
    2023-10-06: 100000

small_block_floor_area:
  label: 다가구·다세대주택 한 동의 주택 바닥면적 상한
  unit: square_metres
  basis: [건축법 시행령 제3조의5]
  source: the decree's annex 1, from secondary sources that agree; the figure is older than this date
  confidence: medium
  checked: 2026-12-25
  values:
    2025-10-01: 660
