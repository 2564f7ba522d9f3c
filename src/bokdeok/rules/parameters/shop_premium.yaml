protection:
  label: 권리금 회수 기회를 보호하는 만료 전 기간
  unit: months
  basis: [상가건물 임대차보호법 제10조의4]
  source: statute text and its addenda
  confidence: high
  checked: 2026-12-31
  values:
    2018-10-16: 6

limitation:
  label: 권리금 손해배상 청구권의 소멸시효
  unit: months
  basis: [상가건물 임대차보호법 제10조의4]
  source: statute text and its addenda
  confidence: high
  checked: 2026-12-31
  values:
    2015-05-13: 36

# The statute gives the idle period in two parts, as 1년 6개월.
idle_year:
  label: 새 세입자를 거절할 사유가 되는 비영리 사용 기간 중 연 단위 부분
  unit: months
  basis: [상가건물 임대차보호법 제10조의4]
  source: statute text and its addenda
  confidence: high
  checked: 2026-12-31
  values:
    2015-05-13: 12

idle_months:
  label: 새 세입자를 거절할 사유가 되는 비영리 사용 기간 중 월 단위 부분
  unit: months
  basis: [상가건물 임대차보호법 제10조의4]
  source: statute text and its addenda
  confidence: high
  checked: 2026-12-31
  values:
    2015-05-13: 6
