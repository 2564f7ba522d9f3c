window_opens:
  label: 상가 갱신 요구를 시작할 수 있는 만료 전 기간
  unit: months
  basis: [상가건물 임대차보호법 제10조]
  source: statute text; dated from the day the act took effect
  confidence: high
  checked: 2026-12-31
  values:
    2002-11-01: 6

window_closes:
  label: 상가 갱신 요구를 마쳐야 하는 만료 전 기간
  unit: months
  basis: [상가건물 임대차보호법 제10조]
  source: statute text; dated from the day the act took effect
  confidence: high
  checked: 2026-12-31
  values:
    2002-11-01: 1

termination_notice:
  label: 묵시적으로 갱신된 상가 임대차의 해지 통고가 효력을 내기까지의 기간
  unit: months
  basis: [상가건물 임대차보호법 제10조]
  source: statute text; dated from the day the act took effect
  confidence: high
  checked: 2026-12-31
  values:
    2002-11-01: 3

open_ended_notice:
  label: 기간 없는 건물 임대차에서 임차인의 해지 통고가 효력을 내기까지의 기간
  unit: months
  basis: [민법 제635조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    1960-01-01: 1

rent_multiple:
  label: 환산보증금을 계산할 때 월세에 곱하는 수
  unit: count
  basis: [상가건물 임대차보호법 시행령 제2조]
  source: statute text; dated from the day the act took effect
  confidence: high
  checked: 2026-12-31
  values:
    2002-11-01: 100

metropolitan_areas:
  label: 상가 환산보증금 기준에서 광역시 등으로 보는 지역(군 제외)
  unit: table
  basis: [상가건물 임대차보호법 시행령 제2조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2019-04-02:
      [인천, 대구, 광주, 대전, 울산, 세종, 경기 파주시, 경기 화성시, 경기 안산시, 경기 용인시, 경기 김포시, 경기 광주시]

longest_term:
  label: 상가 갱신을 요구할 수 있는 전체 임대차 기간
  unit: months
  basis: [상가건물 임대차보호법 제10조]
  source: statute text and its addenda
  confidence: high
  checked: 2026-12-31
  values:
    2018-10-16: 120
