sale_first_below:
  label: 주택 매매 중개보수 첫째 구간의 거래금액 경계(미만)
  unit: won
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 50000000

sale_first_rate:
  label: 주택 매매 중개보수 첫째 구간의 상한요율
  unit: percent
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 0.6

sale_first_cap:
  label: 주택 매매 중개보수 첫째 구간의 한도액
  unit: won
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 250000

sale_second_below:
  label: 주택 매매 중개보수 둘째 구간의 거래금액 경계(미만)
  unit: won
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 200000000

sale_second_rate:
  label: 주택 매매 중개보수 둘째 구간의 상한요율
  unit: percent
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 0.5

sale_second_cap:
  label: 주택 매매 중개보수 둘째 구간의 한도액
  unit: won
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 800000

sale_third_below:
  label: 주택 매매 중개보수 셋째 구간의 거래금액 경계(미만)
  unit: won
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 900000000

sale_third_rate:
  label: 주택 매매 중개보수 셋째 구간의 상한요율
  unit: percent
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 0.4

sale_fourth_below:
  label: 주택 매매 중개보수 넷째 구간의 거래금액 경계(미만)
  unit: won
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 1200000000

sale_fourth_rate:
  label: 주택 매매 중개보수 넷째 구간의 상한요율
  unit: percent
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 0.5

sale_fifth_below:
  label: 주택 매매 중개보수 다섯째 구간의 거래금액 경계(미만)
  unit: won
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 1500000000

sale_fifth_rate:
  label: 주택 매매 중개보수 다섯째 구간의 상한요율
  unit: percent
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 0.6

sale_top_rate:
  label: 주택 매매 중개보수 최고 구간의 상한요율
  unit: percent
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 0.7

lease_first_below:
  label: 주택 임대차 중개보수 첫째 구간의 거래금액 경계(미만)
  unit: won
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 50000000

lease_first_rate:
  label: 주택 임대차 중개보수 첫째 구간의 상한요율
  unit: percent
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 0.5

lease_first_cap:
  label: 주택 임대차 중개보수 첫째 구간의 한도액
  unit: won
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 200000

lease_second_below:
  label: 주택 임대차 중개보수 둘째 구간의 거래금액 경계(미만)
  unit: won
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 100000000

lease_second_rate:
  label: 주택 임대차 중개보수 둘째 구간의 상한요율
  unit: percent
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 0.4

lease_second_cap:
  label: 주택 임대차 중개보수 둘째 구간의 한도액
  unit: won
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 300000

lease_third_below:
  label: 주택 임대차 중개보수 셋째 구간의 거래금액 경계(미만)
  unit: won
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 600000000

lease_third_rate:
  label: 주택 임대차 중개보수 셋째 구간의 상한요율
  unit: percent
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 0.3

lease_fourth_below:
  label: 주택 임대차 중개보수 넷째 구간의 거래금액 경계(미만)
  unit: won
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 1200000000

lease_fourth_rate:
  label: 주택 임대차 중개보수 넷째 구간의 상한요율
  unit: percent
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 0.4

lease_fifth_below:
  label: 주택 임대차 중개보수 다섯째 구간의 거래금액 경계(미만)
  unit: won
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 1500000000

lease_fifth_rate:
  label: 주택 임대차 중개보수 다섯째 구간의 상한요율
  unit: percent
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 0.5

lease_top_rate:
  label: 주택 임대차 중개보수 최고 구간의 상한요율
  unit: percent
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 1 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2021-10-19: 0.6

small_lease_below:
  label: 월세에 낮은 배수를 곱하는 거래금액 경계(미만)
  unit: won
  basis: [공인중개사법 시행규칙 제20조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2021-10-19: 50000000

officetel_area:
  label: 낮은 요율을 적용하는 오피스텔의 전용면적 상한
  unit: square_metres
  basis: [공인중개사법 시행규칙 제20조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2015-01-06: 85

officetel_sale_rate:
  label: 주거 설비를 갖춘 오피스텔 매매의 상한요율
  unit: percent
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 2 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2015-01-06: 0.5

officetel_lease_rate:
  label: 주거 설비를 갖춘 오피스텔 임대차의 상한요율
  unit: percent
  basis: [공인중개사법 시행규칙 제20조]
  source: 별표 2 of the rule, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2015-01-06: 0.4

other_rate:
  label: 주택 외 중개대상물의 상한요율
  unit: percent
  basis: [공인중개사법 시행규칙 제20조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2015-01-06: 0.9

vat_rate:
  label: 일반과세자의 부가가치세율
  unit: percent
  basis: []
  source: 부가가치세법 제30조, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    1977-07-01: 10

guarantee_individual:
  label: 개인 개업공인중개사의 최소 보증금액
  unit: won
  basis: [공인중개사법 시행령 제24조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2023-01-01: 200000000

guarantee_corporate:
  label: 법인 개업공인중개사의 최소 보증금액
  unit: won
  basis: [공인중개사법 시행령 제24조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2023-01-01: 400000000

rent_multiple:
  label: 중개보수 거래금액을 구할 때 월세에 곱하는 배수
  unit: count
  basis: [공인중개사법 시행규칙 제20조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2015-01-06: 100

small_lease_multiple:
  label: 소액 임대차에서 월세에 곱하는 배수
  unit: count
  basis: [공인중개사법 시행규칙 제20조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2015-01-06: 70
