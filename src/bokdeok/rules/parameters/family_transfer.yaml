# Only the text in force from 2026-01-01 was read, so no earlier value is given.
spouse_deduction:
  label: 배우자에게 받은 증여의 공제
  unit: won
  basis: [상속세 및 증여세법 제53조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 600000000
child_deduction:
  label: 성년이 직계존속에게 받은 증여의 공제
  unit: won
  basis: [상속세 및 증여세법 제53조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 50000000
minor_deduction:
  label: 미성년자가 직계존속에게 받은 증여의 공제
  unit: won
  basis: [상속세 및 증여세법 제53조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 20000000
parent_deduction:
  label: 직계비속에게 받은 증여의 공제
  unit: won
  basis: [상속세 및 증여세법 제53조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 50000000
relative_deduction:
  label: 그 밖의 친족에게 받은 증여의 공제
  unit: won
  basis: [상속세 및 증여세법 제53조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 10000000
wedding_deduction:
  label: 혼인·출산 증여재산 공제
  unit: won
  basis: [상속세 및 증여세법 제53조의2]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 100000000
least_taxed_base:
  label: 증여세를 매기는 최저 과세표준
  unit: won
  basis: [상속세 및 증여세법 제55조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 500000
brackets:
  label: 상속세·증여세의 세율
  unit: table
  basis: [상속세 및 증여세법 제26조, 상속세 및 증여세법 제56조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    # The top of each band in won, and its rate in percent.
    2026-01-01: [[100000000, 10], [500000000, 20], [1000000000, 30], [3000000000, 40], [null, 50]]
lowest_rate:
  label: 상속세·증여세의 최저 세율
  unit: percent
  basis: [상속세 및 증여세법 제26조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 10
highest_rate:
  label: 상속세·증여세의 최고 세율
  unit: percent
  basis: [상속세 및 증여세법 제26조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 50
lowest_bracket:
  label: 최저 세율이 적용되는 과세표준
  unit: won
  basis: [상속세 및 증여세법 제26조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 100000000
filing_credit:
  label: 기한 안에 신고할 때의 세액공제율
  unit: percent
  basis: [상속세 및 증여세법 제69조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 3
grandchild_surcharge:
  label: 세대를 건너뛴 증여의 할증률
  unit: percent
  basis: [상속세 및 증여세법 제57조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 30
gift_filing:
  label: 증여받은 달의 말일부터의 증여세 신고 기한
  unit: months
  basis: [상속세 및 증여세법 제68조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 3
estate_filing:
  label: 사망한 달의 말일부터의 상속세 신고 기한
  unit: months
  basis: [상속세 및 증여세법 제67조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 6
lump_deduction:
  label: 상속세 일괄공제
  unit: won
  basis: [상속세 및 증여세법 제21조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 500000000
spouse_estate_deduction:
  label: 배우자 상속공제의 최소액
  unit: won
  basis: [상속세 및 증여세법 제19조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 500000000
shared_home_deduction:
  label: 동거주택 상속공제의 한도
  unit: won
  basis: [상속세 및 증여세법 제23조의2]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 600000000
split_payment_floor:
  label: 두 번에 나눠 낼 수 있는 세액의 기준
  unit: won
  basis: [상속세 및 증여세법 제70조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 10000000
yearly_payment_floor:
  label: 연부연납을 할 수 있는 세액의 기준
  unit: won
  basis: [상속세 및 증여세법 제71조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 20000000
bargain_share:
  label: 가족 간 저가 양수에서 증여로 보지 않는 시가 대비 차액
  unit: percent
  basis: [상속세 및 증여세법 시행령 제26조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 30
bargain_cap:
  label: 가족 간 저가 양수에서 증여로 보지 않는 차액의 상한
  unit: won
  basis: [상속세 및 증여세법 시행령 제26조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 300000000
gains_bargain_share:
  label: 양도소득세를 시가로 다시 계산하는 시가 대비 차액
  unit: percent
  basis: [소득세법 시행령 제167조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 5
gains_bargain_cap:
  label: 양도소득세를 시가로 다시 계산하는 차액
  unit: won
  basis: [소득세법 시행령 제167조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 300000000
loan_rate:
  label: 가족 간 대여의 적정 이자율
  unit: percent
  basis: [상속세 및 증여세법 시행령 제31조의4]
  source: 법인세법 시행규칙 제43조, which is not in the catalogue, from secondary sources that agree
  confidence: medium
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 4.6
loan_benefit_floor:
  label: 증여세를 매기는 한 해의 이자 이익
  unit: won
  basis: [상속세 및 증여세법 시행령 제31조의4]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 10000000
free_use_floor:
  label: 증여세를 매기는 부동산 무상사용 이익
  unit: won
  basis: [상속세 및 증여세법 시행령 제27조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 100000000
unfiled_penalty:
  label: 무신고가산세율
  unit: percent
  basis: [국세기본법 제47조의2]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 20
fraud_penalty:
  label: 부정행위에 따른 무신고가산세율
  unit: percent
  basis: [국세기본법 제47조의2]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 40
look_back:
  label: 증여를 합산하는 기간
  unit: years
  basis: [상속세 및 증여세법 제47조, 상속세 및 증여세법 제53조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 10
added_gift_floor:
  label: 과세가액에 합산하는 이전 증여의 최저액
  unit: won
  basis: [상속세 및 증여세법 제47조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 10000000
minor_grandchild_surcharge:
  label: 미성년 손주가 받은 고액 증여의 할증률
  unit: percent
  basis: [상속세 및 증여세법 제57조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 40
minor_grandchild_floor:
  label: 미성년 손주의 할증률이 오르는 증여재산가액
  unit: won
  basis: [상속세 및 증여세법 제57조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 2000000000
basic_deduction:
  label: 상속세 기초공제
  unit: won
  basis: [상속세 및 증여세법 제18조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 200000000
per_child_deduction:
  label: 상속세 자녀공제
  unit: won
  basis: [상속세 및 증여세법 제20조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 50000000
spouse_estate_cap:
  label: 배우자 상속공제의 한도
  unit: won
  basis: [상속세 및 증여세법 제19조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 3000000000
spouse_division:
  label: 신고 기한 뒤 배우자 몫을 나눠야 하는 기간
  unit: months
  basis: [상속세 및 증여세법 제19조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 9
spouse_extra_share:
  label: 배우자의 법정상속분 가산율
  unit: percent
  basis: [민법 제1009조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 50
financial_rate:
  label: 금융재산 상속공제율
  unit: percent
  basis: [상속세 및 증여세법 제22조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 20
financial_floor:
  label: 전액을 공제하는 순금융재산
  unit: won
  basis: [상속세 및 증여세법 제22조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 20000000
financial_cap:
  label: 금융재산 상속공제의 한도
  unit: won
  basis: [상속세 및 증여세법 제22조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 200000000
funeral_floor:
  label: 장례비 공제의 최소액
  unit: won
  basis: [상속세 및 증여세법 시행령 제9조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 5000000
funeral_cap:
  label: 장례비 공제의 한도
  unit: won
  basis: [상속세 및 증여세법 시행령 제9조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 10000000
renounce_period:
  label: 상속포기·한정승인 기간
  unit: months
  basis: [민법 제1019조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-31
  values:
    2020-01-01: 3
gift_acquisition_filing:
  label: 증여받은 달의 말일부터의 취득세 신고 기한
  unit: months
  basis: [지방세법 제20조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 3
official_base_limit:
  label: 증여 취득세를 시가표준액으로 낼 수 있는 상한
  unit: won
  basis: [지방세법 시행령 제14조의2]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 100000000
education_offset:
  label: 지방교육세를 구할 때 취득세율에서 빼는 세율
  unit: percent
  basis: [지방세법 제151조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 2
education_share:
  label: 무상취득의 지방교육세율
  unit: percent
  basis: [지방세법 제151조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  recheck: 2027-02-28
  values:
    2026-01-01: 20

reserved_share_period:
  label: 유류분 반환을 청구할 수 있는 기간
  unit: months
  basis: [민법 제1117조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-31
  values:
    2020-01-01: 12
