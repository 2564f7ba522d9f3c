title: 상가 월세와 관리비
sides: [tenant, landlord]
kinds: [shop]
facts:
  - deposit
  - rent
  - new_deposit
  - new_rent
  - deposit_raise
  - rent_raise
  - raise_rate
  - management_fee
  - months_since_raise
  - place
  - shop_rent_converted
  - shop_rent_issue
  - shop_rent_moment
  - shop_rent_agreed
figures:
  most_rent_raise: 월세를 올릴 수 있는 한도
  excess_rent: 상한을 넘는 한 달 월세
  arrears_line: 3기분의 월세
  converted: 환산보증금
  highest_rent: 상한까지 올린 월세
  highest_deposit: 상한까지 올린 보증금
cards:
  - commercial_act_scope
  - commercial_converted_deposit_limit
  - commercial_dispute_mediation
  - commercial_early_closure
  - commercial_fee_breakdown
  - commercial_increase_cap
  - commercial_rent_conversion
  - commercial_rent_vat
  - commercial_three_periods_arrears
  - landlord_refuses_rent
leads_to: [shop_renewal, shop_premium, arrears, repairs]
help: [commercial_mediation, legal_aid]
routes:
  tenant:
    opening: 새 금액에 동의하기 전에 한도부터 확인하고, 그동안 지금 월세는 제날 내세요.
    steps:
      - &convert
        do: 보증금에 월세 × 100을 더한 환산보증금이 가게가 있는 지역의 기준 이하인지 봅니다.
        needs: 계약서의 보증금과 월세, 부가세 조항
        basis: 상가건물 임대차보호법 시행령 제2조
      - &cap
        do: 기준 이하라면 인상이 ${commercial.increase_cap} 안인지, 계약이나 마지막 인상 뒤 1년이 지났는지 확인합니다.
        basis: 상가건물 임대차보호법 제11조
        unless: {shop_rent_issue: [reduction, fees]}
      - do: 관리비는 기간을 정해 항목별 내역을 글로 요청합니다.
        basis: 상가건물 임대차보호법 제19조의2
        when: {shop_rent_issue: fees}
      - do: 받아들일 수 있는 금액과 그 근거를 문자나 내용증명으로 보냅니다.
        needs: 주변 가게의 월세, 매출 자료
      - do: 만기가 다가오면 금액 협의와 별도로 만기 6개월 전부터 1개월 전 사이에 갱신을 요구합니다.
        basis: 상가건물 임대차보호법 제10조
      - &mediate
        do: 합의가 되면 금액과 시작일을 글로 남기고, 안 되면 상가건물임대차분쟁조정위원회에 조정을 신청합니다.
        basis: 상가건물 임대차보호법 제20조
    lawyer: 월세 차액을 이유로 해지 통보나 소장을 받았거나, 오래 더 낸 돈을 돌려받으려면 변호사와 상담하세요.
    offers: [갱신 요구 문자 써 줘, 내 일정 보여 줘]
  landlord:
    opening: 통보만으로 금액이 정해지지는 않으니, 한도를 확인하고 근거를 갖춰 협의하세요.
    steps:
      - *convert
      - *cap
      - do: 세금과 비용, 주변 월세가 어떻게 바뀌었는지 자료를 모읍니다.
        needs: 재산세 고지서, 주변 임대 사례, 관리비 지출 내역
      - do: 금액과 근거, 시작일을 글로 알립니다. 만기에 조건을 바꾸려면 만기 6개월 전부터 1개월 전 사이에 도착해야 합니다.
        basis: 상가건물 임대차보호법 제10조
      - *mediate
    lawyer: 환산보증금이 기준을 넘는 계약의 증액 소송이나, 차액을 연체로 보아 해지하는 일은 먼저 변호사와 상담하세요.
    offers: [갱신 조건 제안 문자 써 줘, 내 일정 보여 줘]
checked: 2026-12-31
