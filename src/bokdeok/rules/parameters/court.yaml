# What a court charges. The stamp on a suit and a 지급명령 is in deposit_return.yaml.
electronic_share:
  label: 전자소송 인지액의 비율
  unit: percent
  basis: [민사소송 등 인지법 제16조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-31
  values:
    2020-01-01: 90
mediation_share:
  label: 민사조정 수수료의 소장 대비 비율
  unit: percent
  basis: [민사조정법 제5조]
  source: the commonly published figure of 민사조정규칙 제3조; not checked against the rule's text
  confidence: medium
  checked: 2026-12-31
  values:
    2020-01-01: 10
service_fee:
  label: 1회 송달료
  unit: won
  basis: [민사소송법 제116조]
  source: secondary sources; the 2026 figure from one, which cites 생활법령정보 and 대한법률구조공단
  confidence: medium
  checked: 2026-12-31
  recheck: 2027-06-30
  values:
    2021-09-01: 5200
    2025-06-01: 5500
    2026-07-01: 5640
service_rounds:
  label: 당사자마다 미리 내는 송달 횟수
  unit: table
  basis: [민사소송법 제116조]
  source: 별표 1 of 송달료규칙의 시행에 따른 업무처리요령, from secondary sources
  confidence: medium
  checked: 2026-12-31
  values:
    2021-09-01: {small_claim: 10, suit: 15, payment_order: 6, mediation: 5, lease_registration: 3}
lawyer_fee:
  label: 소송비용에 넣는 변호사 보수
  unit: table
  basis: [변호사보수의 소송비용 산입에 관한 규칙 제3조]
  source: the rule's 별표, which its text only links to, from two secondary copies that agree
  confidence: medium
  checked: 2026-12-31
  values:
    # Each band is the claim from which it starts in won, and its rate in percent.
    2020-12-28:
      least: 300000
      bands: [[0, 10], [20000000, 8], [50000000, 6], [100000000, 4], [150000000, 2], [200000000, 1], [500000000, 0.5]]
undefended_share:
  label: 무변론 판결에서 인정하는 변호사 보수의 비율
  unit: percent
  basis: [변호사보수의 소송비용 산입에 관한 규칙 제5조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2020-12-28: 50
registration_tax_rate:
  label: 월세에 대한 임차권등기의 등록면허세율
  unit: percent
  basis: [지방세법 제28조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-31
  values:
    2020-01-01: 0.2
registration_tax_least:
  label: 등록면허세의 최저액
  unit: won
  basis: [지방세법 제28조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-31
  values:
    2020-01-01: 6000
registration_education_share:
  label: 등록면허세에 붙는 지방교육세율
  unit: percent
  basis: [지방세법 제151조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-31
  values:
    2020-01-01: 20
