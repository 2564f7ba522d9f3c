# Only the texts in force in 2026 were read, so no earlier value is given.
inquiry_fine:
  label: 거래대금 증빙을 내지 않거나 거짓으로 낸 때의 과태료 상한
  unit: won
  basis: [부동산 거래신고 등에 관한 법률 제28조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2026-01-01: 30000000

unexplained_share:
  label: 증여로 추정하지 않는 미입증 금액의 취득가액 대비 비율
  unit: percent
  basis: [상속세 및 증여세법 시행령 제34조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2026-01-01: 20

unexplained_cap:
  label: 증여로 추정하지 않는 미입증 금액의 상한
  unit: won
  basis: [상속세 및 증여세법 시행령 제34조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2026-01-01: 200000000

interest_withholding:
  label: 개인 간 대여 이자의 원천징수 세율
  unit: percent
  basis: [소득세법 제129조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2026-01-01: 25
