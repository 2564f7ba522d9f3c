customary_earnest:
  label: 관행상 계약금 비율
  unit: percent
  basis: []
  source: market custom; no statute sets it
  confidence: medium
  checked: 2026-12-25
  values:
    2026-12-25: 10

report_fine:
  label: 거래신고를 하지 않은 때의 과태료 상한
  unit: won
  basis: [부동산 거래신고 등에 관한 법률 제28조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-05-17: 5000000

false_price_fine:
  label: 거짓 거래신고 과태료의 취득가액 대비 상한
  unit: percent
  basis: [부동산 거래신고 등에 관한 법률 제28조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-05-17: 10

funding_plan_price:
  label: 비규제지역에서 자금조달계획서를 내는 주택 가격
  unit: won
  basis: [부동산 거래신고 등에 관한 법률 시행령 제3조]
  source: 별표 1 of the decree, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2020-10-27: 600000000

title_surcharge:
  label: 명의신탁·장기미등기 과징금의 부동산 가액 대비 상한
  unit: percent
  basis: [부동산 실권리자명의 등기에 관한 법률 제5조, 부동산 실권리자명의 등기에 관한 법률 제10조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-03-24: 30

registration_deadline:
  label: 잔금 뒤 소유권이전등기 신청 기한
  unit: days
  basis: []
  source: 부동산등기 특별조치법 제2조, a settled rule whose text was not read
  confidence: medium
  checked: 2026-12-25
  values:
    1990-09-02: 60

report_period:
  label: 매매 거래신고 기한
  unit: days
  basis: [부동산 거래신고 등에 관한 법률 제3조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-02-21: 30
