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

cheap_home_elsewhere_start:
  label: 수도권 밖 저가 주택의 높아진 기준이 적용되는 첫 취득일
  unit: date
  basis: [지방세법 시행령 제28조의2]
  source: statute text, Presidential Decree 35477, addendum article 2
  confidence: high
  checked: 2026-12-31
  values:
    2020-08-12: 2025-01-02

cheap_officetel:
  label: 취득세 주택 수에서 빠지는 오피스텔 시가표준액
  unit: won
  basis: [지방세법 시행령 제28조의4]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-08-12: 100000000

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
  source: addenda to Presidential Decree 36736, from secondary sources; another source gives 2026-08-04
  confidence: low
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
  recheck: 2028-12-31
  values:
    2024-01-01: 1200000000

childbirth_relief:
  label: 출산·양육 취득세 감면 한도
  unit: won
  basis: [지방세특례제한법 제36조의5]
  source: statute text
  confidence: high
  checked: 2026-12-25
  recheck: 2028-12-31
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

rate_decimals:
  label: 취득세율을 반올림하여 남기는 소수 자릿수
  unit: count
  basis: [지방세법 제11조]
  source: the statute, which rounds at the fifth decimal place
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 4

education_share:
  label: 주택 취득세에 붙는 지방교육세 비율
  unit: percent
  basis: [지방세법 제151조]
  source: the statute, which takes a fifth of half the rate
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 10

flat_education_rate:
  label: 중과 주택과 주택 외 부동산의 지방교육세율
  unit: percent
  basis: [지방세법 제151조]
  source: the statute's fifth of the standard rate less the surcharge base rate
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 0.4

rural_free_area:
  label: 농어촌특별세가 없는 주택의 전용면적
  unit: square_metres
  basis: []
  source: 농어촌특별세법 제4조 and 제5조
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 85

rural_rate:
  label: 취득세에 붙는 농어촌특별세율
  unit: percent
  basis: []
  source: 농어촌특별세법 제4조 and 제5조
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 0.2

surcharge_rural_rate:
  label: 취득세 중과 시 농어촌특별세율
  unit: percent
  basis: []
  source: 농어촌특별세법 제4조 and 제5조
  confidence: high
  checked: 2026-12-25
  values:
    2020-08-12: 0.6

top_surcharge_rural_rate:
  label: 취득세 최고 중과 시 농어촌특별세율
  unit: percent
  basis: []
  source: 농어촌특별세법 제4조 and 제5조
  confidence: high
  checked: 2026-12-25
  values:
    2020-08-12: 1

relief_rural_share:
  label: 취득세 감면액에 붙는 농어촌특별세 비율
  unit: percent
  basis: []
  source: 농어촌특별세법 제4조 and 제5조
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 20

disposal_period:
  label: 일시적 2주택의 취득세 처분 기한
  unit: years
  basis: [지방세법 시행령 제28조의5]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2023-01-12: 3

payment_days:
  label: 취득세 신고·납부 기한
  unit: days
  basis: [지방세법 제20조]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2020-01-01: 60

small_home_area:
  label: 생애최초 감면 한도가 늘어나는 소형 주택의 전용면적
  unit: square_metres
  basis: [지방세특례제한법 제36조의3]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2025-01-01: 60

small_home_price_capital:
  label: 생애최초 감면 한도가 늘어나는 소형 주택의 가격(수도권)
  unit: won
  basis: [지방세특례제한법 제36조의3]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2025-01-01: 600000000

small_home_price_elsewhere:
  label: 생애최초 감면 한도가 늘어나는 소형 주택의 가격(수도권 밖)
  unit: won
  basis: [지방세특례제한법 제36조의3]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2025-01-01: 300000000

depopulating_start:
  label: 인구감소지역의 생애최초 감면 한도가 늘어난 날
  unit: date
  basis: [지방세특례제한법 제36조의3]
  source: addenda to the act
  confidence: high
  checked: 2026-12-25
  values:
    2022-06-21: 2026-01-01

relief_holding_period:
  label: 취득세 감면이 추징되는 기간
  unit: years
  basis: [지방세특례제한법 제36조의3, 지방세특례제한법 제36조의5]
  source: statute text
  confidence: high
  checked: 2026-12-25
  values:
    2022-06-21: 3
