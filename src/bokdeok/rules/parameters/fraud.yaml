deposit_ceiling:
  label: 전세사기피해자 요건의 보증금 상한
  unit: won
  basis: [전세사기피해자 지원 및 주거안정에 관한 특별법 제3조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-09-10: 500000000

ceiling_uplift:
  label: 위원회가 보증금 상한에 더할 수 있는 금액
  unit: won
  basis: [전세사기피해자 지원 및 주거안정에 관한 특별법 제3조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-09-10: 200000000

last_contract_date:
  label: 전세사기피해자법이 적용되는 최초 계약의 마지막 날
  unit: date
  basis: [전세사기피해자 지원 및 주거안정에 관한 특별법 제3조]
  source: statute text, addenda of act 20956
  confidence: high
  checked: 2026-12-25
  recheck: 2027-05-31
  values:
    2025-05-20: 2025-05-31

expiry:
  label: 전세사기피해자법의 유효기간 만료일
  unit: date
  basis: [전세사기피해자 지원 및 주거안정에 관한 특별법 제12조]
  source: statute text, addenda of act 19425 as amended (four years from 2023-06-01)
  confidence: high
  checked: 2026-12-25
  recheck: 2027-05-31
  values:
    2025-05-20: 2027-05-31

tax_viewing_deposit:
  label: 임대인 동의 없이 미납 세금을 열람할 수 있는 보증금 기준
  unit: won
  basis: [국세징수법 시행령 제97조, 지방세징수법 시행령 제8조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2023-04-01: 10000000

minimum_recovery_since:
  label: 전세사기피해자 최소보장이 시행된 날
  unit: date
  basis: [전세사기피해자 지원 및 주거안정에 관한 특별법 제25조의9]
  source: statute text, addenda of act 21634 (six months after 2026-05-12)
  confidence: high
  checked: 2026-12-31
  values:
    2026-05-12: 2026-11-13

minimum_recovery_divisor:
  label: 전세사기피해자 최소보장금의 보증금 대비 분모
  unit: count
  basis: [전세사기피해자 지원 및 주거안정에 관한 특별법 제25조의9]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2027-05-31
  values:
    2026-11-13: 3
