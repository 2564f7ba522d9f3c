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
