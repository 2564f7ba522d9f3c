low_price:
  label: 주택 취득세 최저 세율이 적용되는 가격
  unit: won
  basis: [지방세법 제11조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 600000000

high_price:
  label: 주택 취득세 최고 기본세율이 시작되는 가격
  unit: won
  basis: [지방세법 제11조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 900000000

low_rate:
  label: 주택 취득세 최저 세율
  unit: percent
  basis: [지방세법 제11조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 1

high_rate:
  label: 주택 취득세 최고 기본세율
  unit: percent
  basis: [지방세법 제11조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 3

non_housing_rate:
  label: 주택 외 부동산 매매의 취득세율
  unit: percent
  basis: [지방세법 제11조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 4

inheritance_rate:
  label: 상속 취득세율
  unit: percent
  basis: [지방세법 제11조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 2.8

inheritance_one_home_rate:
  label: 1가구 1주택 상속 취득세율
  unit: percent
  basis: [지방세법 제11조, 지방세법 제15조, 지방세법 제6조]
  source: the statute's inheritance rate less its surcharge base rate
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 0.8

gift_rate:
  label: 증여 취득세율
  unit: percent
  basis: [지방세법 제11조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 3.5

surcharge_rate:
  label: 취득세 중과세율(조정대상지역 2주택, 그 밖의 지역 3주택)
  unit: percent
  basis: [지방세법 제13조의2, 지방세법 제11조, 지방세법 제6조]
  source: the statute's standard rate plus twice its surcharge base rate
  confidence: high
  checked: 2026-12-25
  values:
    2020-08-12: 8

top_surcharge_rate:
  label: 취득세 최고 중과세율
  unit: percent
  basis: [지방세법 제13조의2, 지방세법 제11조, 지방세법 제6조]
  source: the statute's standard rate plus four times its surcharge base rate
  confidence: high
  checked: 2026-12-25
  values:
    2020-08-12: 12

gift_surcharge_floor:
  label: 증여 취득세가 중과되는 시가표준액
  unit: won
  basis: [지방세법 시행령 제28조의6]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-08-12: 300000000

cheap_home_capital:
  label: 취득세 중과에서 빠지는 시가표준액(수도권)
  unit: won
  basis: [지방세법 시행령 제28조의2]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-08-12: 100000000

cheap_home_elsewhere:
  label: 취득세 중과에서 빠지는 시가표준액(수도권 밖)
  unit: won
  basis: [지방세법 시행령 제28조의2]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-08-12: 100000000
    2025-01-02: 200000000

cheap_officetel:
  label: 취득세 주택 수에서 빠지는 오피스텔 시가표준액
  unit: won
  basis: [지방세법 시행령 제28조의4]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2026-06-01: 100000000

regulated_disposal_period:
  label: 조정대상지역 일시적 2주택의 취득세 처분 기한
  unit: years
  basis: [지방세법 시행령 제28조의5]
  source: Presidential Decree 36736, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2026-10-01: 2

regulated_disposal_start:
  label: 취득세 처분 기한이 줄어드는 첫 취득일
  unit: date
  basis: [지방세법 시행령 제28조의5]
  source: addenda to Presidential Decree 36736, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2026-10-01: 2026-10-01

regulated_disposal_contract_cutoff:
  label: 종전 취득세 처분 기한이 유지되는 마지막 계약일
  unit: date
  basis: [지방세법 시행령 제28조의5]
  source: addenda to Presidential Decree 36736, from secondary sources that agree
  confidence: medium
  checked: 2026-12-25
  values:
    2026-10-01: 2026-08-26

first_home_price:
  label: 생애최초 취득세 감면 대상 주택 가격
  unit: won
  basis: [지방세특례제한법 제36조의3]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2022-06-21: 1200000000
    2029-01-01: null

first_home_relief:
  label: 생애최초 취득세 감면 한도
  unit: won
  basis: [지방세특례제한법 제36조의3]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2022-06-21: 2000000
    2029-01-01: null

first_home_small_relief:
  label: 생애최초 취득세 감면 한도(소형 비아파트 등)
  unit: won
  basis: [지방세특례제한법 제36조의3]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2025-01-01: 3000000
    2029-01-01: null

childbirth_price:
  label: 출산·양육 취득세 감면 대상 주택 가격
  unit: won
  basis: [지방세특례제한법 제36조의5]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-01-01: 1200000000

childbirth_relief:
  label: 출산·양육 취득세 감면 한도
  unit: won
  basis: [지방세특례제한법 제36조의5]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2024-01-01: 5000000

childbirth_start:
  label: 출산·양육 취득세 감면이 적용되는 첫 출산일
  unit: date
  basis: [지방세특례제한법 제36조의5]
  source: addenda to the act
  confidence: high
  checked: 2026-12-25
  values:
    2024-01-01: 2024-01-01
