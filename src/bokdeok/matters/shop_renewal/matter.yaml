title: 상가 계약 갱신과 종료
sides: [tenant, landlord]
kinds: [shop]
facts:
  - shop_renewal_wish
  - shop_renewal_ten_years
  - shop_renewal_old_limit
  - shop_renewal_arrears
  - shop_renewal_ground
  - shop_renewal_requested
  - shop_renewal_refused
  - shop_renewal_silent
  - lease_start
  - lease_end
  - term_is_over
  - gave_notice
  - notice_date
  - deposit
  - rent
  - place
  - shop_renewal_converted
figures:
  arrears_line: 3기분의 월세
  highest_rent: 상한까지 올린 월세
  over_ceiling: 지역 기준을 넘는 환산보증금
  tenth_year: 첫 계약부터 10년이 차는 달
  opens_on: 갱신 통지 기간이 시작되는 날
  last_day: 갱신 통지가 도착해야 하는 날
  ends_on: 계약이 끝나는 날
cards:
  - commercial_act_scope
  - commercial_converted_deposit_limit
  - commercial_deposit_lease_registration
  - commercial_dispute_mediation
  - commercial_early_closure
  - commercial_fixed_date_priority
  - commercial_minimum_term
  - commercial_opposing_power
  - commercial_rebuilding_refusal
  - commercial_renewal_refusal
  - commercial_renewal_ten_years
  - commercial_restoration
  - commercial_silent_renewal
  - commercial_small_tenant
  - commercial_sublease
  - commercial_three_periods_arrears
  - pre_suit_settlement
leads_to: [shop_rent, shop_premium, arrears, being_sued]
help: [commercial_mediation, legal_aid]
routes:
  tenant:
    opening: 계속하든 나가든 뜻을 글로 알리고, 끝날 때까지 월세는 밀리지 마세요.
    steps:
      - &papers
        do: 첫 계약일과 이번 만기일, 월세가 3기분까지 밀린 적이 있는지를 확인합니다.
        needs: 첫 계약서부터 지금까지의 계약서, 월세 입금 내역
        basis: 상가건물 임대차보호법 제10조
      - do: 계속 영업하려면 만기 6개월 전부터 1개월 전 사이에 도착하도록 갱신을 요구합니다.
        needs: 문자와 건물주의 답, 답이 없으면 내용증명
        basis: 상가건물 임대차보호법 제10조
        unless: {shop_renewal_wish: leave}
      - do: 나간다는 뜻을 받은 날짜가 남도록 문자나 내용증명으로 알립니다.
        when: {shop_renewal_wish: leave}
        unless: {gave_notice: true}
      - do: 나가게 된다면 만기 6개월 전부터 만기까지 새 세입자를 찾아 건물주에게 주선합니다.
        basis: 상가건물 임대차보호법 제10조의4
      - do: 갱신이나 끝나는 날을 두고 말이 다르면 상가건물임대차분쟁조정위원회에 조정을 신청합니다.
        basis: 상가건물 임대차보호법 제20조
      - do: 나갈 때는 철거 범위를 글로 정하고, 보증금을 받으면서 가게를 넘긴 뒤에 폐업이나 이전 신고를 합니다.
        basis: 상가건물 임대차보호법 제3조
    lawyer: 명도 소장을 받았거나, 제소전 화해 조서가 있거나, 재건축이나 연체 여부를 다툰다면 변호사와 상담하세요.
    offers: [갱신 요구 문자 써 줘, 만기 퇴거 통지 문자 써 줘, 갱신 요구 내용증명 써 줘, 내 일정 보여 줘]
  landlord:
    opening: 내보낼 수 있는 사유가 있는지부터 확인하고, 통지는 만기 6개월 전부터 1개월 전 사이에 하세요.
    steps:
      - *papers
      - do: 갱신을 거절하거나 조건을 바꾸려면 그 기간 안에 도착하도록 사유를 적어 알립니다.
        needs: 내용증명과 배달 기록
        basis: 상가건물 임대차보호법 제10조
        unless: {shop_renewal_wish: leave}
      - do: 세입자가 새 세입자를 데려오면 거절하기 전에 권리금 배상 책임이 생기는지 확인합니다.
        basis: 상가건물 임대차보호법 제10조의4
      - do: 말이 다르면 보상을 협의하거나 상가건물임대차분쟁조정위원회에 조정을 신청합니다.
        basis: 상가건물 임대차보호법 제20조
      - do: 계약이 끝나면 보증금을 정산하면서 가게를 넘겨받습니다. 비워 주지 않으면 직접 손대지 말고 인도 소송을 합니다.
    lawyer: 재건축이나 의무 위반을 이유로 거절하거나 권리금이 큰 가게라면 통지를 보내기 전에 변호사와 상담하세요.
    offers: [갱신 조건 제안 문자 써 줘, 갱신 거절 내용증명 써 줘, 내 일정 보여 줘]
checked: 2026-12-31
