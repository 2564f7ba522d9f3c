# Auctions, and the filings that fix a tenant's rank in one.

bid_deposit:
  label: 경매 매수신청 보증금의 최저매각가격 대비 비율
  unit: percent
  basis: [민사집행규칙 제63조]
  source: statute text; dated from the version read, though the figure is older
  confidence: high
  checked: 2026-12-25
  values:
    2025-07-12: 10

fixed_date_fee:
  label: 확정일자 부여 수수료
  unit: won
  basis: [주택임대차계약증서상의 확정일자 부여 및 임대차 정보제공에 관한 규칙 제8조]
  source: statute text; dated from the version read, though the figure is older
  confidence: high
  checked: 2026-12-25
  values:
    2022-02-07: 600

late_move_in_report_fine:
  label: 전입신고 지연 과태료 상한
  unit: won
  basis: [주민등록법 제40조]
  source: statute text; dated from the version read, though the figure is older
  confidence: high
  checked: 2026-12-25
  values:
    2025-07-22: 50000

jeonse_right_registration_tax:
  label: 전세권 설정등기 등록면허세율
  unit: percent
  basis: [지방세법 제28조]
  source: statute text; dated from the version read, though the figure is older
  confidence: high
  checked: 2026-12-25
  values:
    2026-01-01: 0.2

priority_wage_period:
  label: 최우선변제되는 임금의 기간
  unit: months
  basis: [국세기본법 제35조]
  source: 근로기준법 제38조, to which the basis refers; as restated in 수원지방법원 99나9803 under its predecessor; current text not read
  confidence: medium
  checked: 2026-12-25
  values:
    2026-12-25: 3

priority_severance_period:
  label: 최우선변제되는 퇴직금의 기간
  unit: years
  basis: [국세기본법 제35조]
  source: 근로자퇴직급여 보장법 제12조, to which the basis refers; as restated in 수원지방법원 99나9803 under its predecessor; current text not read
  confidence: medium
  checked: 2026-12-25
  values:
    2026-12-25: 3

tax_gives_way_from:
  label: 당해세가 확정일자가 앞선 보증금에 순서를 내주기 시작한 날
  unit: date
  basis: [국세기본법 제35조, 지방세기본법 제71조]
  source: statute text; national taxes gave way first, and this is the day local taxes followed
  confidence: high
  checked: 2026-12-25
  values:
    2023-05-04: 2023-05-04

# Percent of the market price.
cautious_bid_share:
  label: 시세 대비 예상 낙찰가 비율
  unit: table
  basis: []
  source: our cautious assumption, set below the reported averages of 2026; not a statistic
  confidence: low
  checked: 2026-12-25
  recheck: 2027-06-30
  values:
    2026-01-01: {apartment: 80, villa: 70, officetel: 70, detached: 65, multi_household: 65}
