increase_cap:
  label: 등록임대주택의 임대료 증액 상한
  unit: percent
  basis: [민간임대주택에 관한 특별법 제44조, 민간임대주택에 관한 특별법 시행령 제34조의2]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2019-02-15: 5

fee_landlord:
  label: 임대보증금 보증 수수료의 임대사업자 부담 비율
  unit: percent
  basis: [민간임대주택에 관한 특별법 시행령 제40조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2025-10-01: 75

fee_tenant:
  label: 임대보증금 보증 수수료의 임차인 부담 비율
  unit: percent
  basis: [민간임대주택에 관한 특별법 시행령 제40조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2025-10-01: 25

uninsured_fine_share:
  label: 보증 미가입 과태료의 보증금 대비 상한
  unit: percent
  basis: [민간임대주택에 관한 특별법 제67조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2025-10-01: 10

fine_max:
  label: 임대의무기간·증액 제한 위반과 보증 미가입의 과태료 상한
  unit: won
  basis: [민간임대주택에 관한 특별법 제67조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2025-10-01: 30000000
