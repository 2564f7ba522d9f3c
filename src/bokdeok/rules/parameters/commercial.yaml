limit_seoul:
  label: 상가 환산보증금 기준(서울)
  unit: won
  basis: [상가건물 임대차보호법 시행령 제2조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2019-04-02: 900000000

limit_overcrowded:
  label: 상가 환산보증금 기준(과밀억제권역·부산)
  unit: won
  basis: [상가건물 임대차보호법 시행령 제2조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2019-04-02: 690000000

limit_metropolitan:
  label: 상가 환산보증금 기준(광역시 등)
  unit: won
  basis: [상가건물 임대차보호법 시행령 제2조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2019-04-02: 540000000

limit_elsewhere:
  label: 상가 환산보증금 기준(그 밖의 지역)
  unit: won
  basis: [상가건물 임대차보호법 시행령 제2조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2019-04-02: 370000000

increase_cap:
  label: 상가 차임·보증금 증액 청구 상한
  unit: percent
  basis: [상가건물 임대차보호법 제11조, 상가건물 임대차보호법 시행령 제4조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2018-01-26: 5

conversion_ceiling:
  label: 상가 월차임 전환율의 절대 상한
  unit: percent
  basis: [상가건물 임대차보호법 제12조, 상가건물 임대차보호법 시행령 제5조]
  source: the decree's text, which spells the rate in hal and pun
  confidence: high
  checked: 2026-12-25
  values:
    2014-01-01: 12

small_deposit_seoul:
  label: 상가 소액임차인 기준(서울)
  unit: won
  basis: [상가건물 임대차보호법 시행령 제6조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2014-01-01: 65000000

small_deposit_overcrowded:
  label: 상가 소액임차인 기준(과밀억제권역)
  unit: won
  basis: [상가건물 임대차보호법 시행령 제6조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2014-01-01: 55000000

small_deposit_metropolitan:
  label: 상가 소액임차인 기준(광역시 등)
  unit: won
  basis: [상가건물 임대차보호법 시행령 제6조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2014-01-01: 38000000

small_deposit_elsewhere:
  label: 상가 소액임차인 기준(그 밖의 지역)
  unit: won
  basis: [상가건물 임대차보호법 시행령 제6조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2014-01-01: 30000000

small_payout_seoul:
  label: 상가 최우선변제 한도(서울)
  unit: won
  basis: [상가건물 임대차보호법 시행령 제7조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2014-01-01: 22000000

small_payout_overcrowded:
  label: 상가 최우선변제 한도(과밀억제권역)
  unit: won
  basis: [상가건물 임대차보호법 시행령 제7조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2014-01-01: 19000000

small_payout_metropolitan:
  label: 상가 최우선변제 한도(광역시 등)
  unit: won
  basis: [상가건물 임대차보호법 시행령 제7조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2014-01-01: 13000000

small_payout_elsewhere:
  label: 상가 최우선변제 한도(그 밖의 지역)
  unit: won
  basis: [상가건물 임대차보호법 시행령 제7조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2014-01-01: 10000000

fee_itemising_floor:
  label: 항목별 금액을 밝혀야 하는 상가 월 관리비 기준
  unit: won
  basis: [상가건물 임대차보호법 시행령 제8조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2026-05-12: 100000

fee_itemising_start:
  label: 상가 관리비 내역 제공 의무의 시행일
  unit: date
  basis: [상가건물 임대차보호법 제19조의2]
  source: statute text and its addenda
  confidence: high
  checked: 2026-12-25
  values:
    2026-05-12: 2026-05-12
