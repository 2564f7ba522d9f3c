title: 올려 달라고 할 때
sides: [tenant]
facts:
  - deposit
  - rent
  - new_deposit
  - new_rent
  - deposit_raise
  - rent_raise
  - increase_of_deposit
  - increase_of_rent
  - raise_rate
  - deal
  - increase_when
  - increase_form
  - months_lived
  - right_spent
  - registered_landlord
  - months_since_raise
  - last_raise_date
  - increase_months_paid
  - lease_end
  - increase_heard_on
figures:
  landlord_by: 집주인의 통지 기한
  sure_from: 만기가 며칠이든 갱신을 요구할 수 있는 첫날
  sure_by: 만기가 며칠이든 통지가 늦지 않는 마지막 날
  max_deposit: 상한까지 올린 보증금
  max_rent: 상한까지 올린 월세
  converted: 월세로 돌리는 보증금
  converted_rent: 그 보증금에 대한 월세의 상한
  conversion_rate: 법정 전환율의 상한
  request_by: 갱신요구가 도달해야 안전한 날
  lawful_rent: 초과분 계산에 쓴 월세 한도
  excess_rent: 한도를 넘는 한 달 월세
  excess_deposit: 한도를 넘는 보증금
  paid_for: 오른 월세를 낸 기간
  excess_total: 한도를 넘겨 낸 월세의 합계
  barred_until: 다시 올릴 수 없는 기간의 끝
cards:
  - contract_paper_at_renewal
  - deposit_to_rent_conversion_cap
  - deposit_to_rent_needs_consent
  - excess_increase_refund
  - false_move_in_damages
  - increase_after_silent_renewal
  - increase_cap
  - increase_deposit_plus_rent
  - increase_new_or_agreed_contract
  - increase_not_automatic
  - increase_one_year_bar
  - landlord_notice_window
  - landlord_refuses_rent
  - lease_mediation_effect
  - lease_mediation_how_to_apply
  - lease_notice_method_and_arrival
  - maintenance_fee_instead_of_increase
  - move_in_refusal_proof
  - quit_after_agreed_recontract
  - quit_after_renewal_request
  - recontract_versus_renewal_right
  - renewal_right_already_used
  - renewal_right_basics
  - renewal_right_when_and_how
  - rent_decrease_claim
  - rent_increase_clauses
  - rent_to_deposit_conversion
  - silent_renewal_keeps_renewal_right
  - tenant_notice_window
tools: [rent_increase, rent_conversion, renewal_window]
leads_to: [tenant_renewal, renewal_refused, registered_rental, management_fees, leaving_early]
help: [lease_mediation, legal_aid]
routes:
  tenant:
    opening: 답하거나 돈을 보내기 전에, 상한이 적용되는 경우인지부터 확인하세요.
    steps:
      - do: 갱신요구권이 남아 있는지, 등록임대주택인지, 마지막으로 올린 때가 언제인지 확인합니다.
        needs: 지난 계약서와 문자
        basis: 주택임대차보호법 제7조
      - do: 만기를 앞두었다면 ${lease.window_opens} 전부터 ${lease.window_closes} 전까지 갱신요구권을 쓴다고 알립니다.
        needs: 날짜가 남는 문자와 집주인의 답
        basis: 주택임대차보호법 제6조의3
        when: {verdict: [cap, over, over_alone, within, within_together, conversion]}
        unless: {increase_when: mid_term}
      - do: 받아들일 수 있는 금액을 글로 제안하고, 정해질 때까지 지금 월세는 그대로 냅니다.
        basis: 주택임대차보호법 제7조
        unless: {increase_when: paid}
      - do: 보증금을 올려 준다면 송금 전에 등기부를 새로 떼고, 증액 계약서에 확정일자를 받습니다. 예전 계약서도 보관하세요.
        basis: 주택임대차보호법 제3조의2
        unless: {increase_when: paid}
      - do: 신고 대상이면 바뀐 금액을 ${lease_report.period} 안에 신고합니다.
        basis: 부동산 거래신고 등에 관한 법률 제6조의3
      - do: 합의가 안 되거나 상한을 넘겨 낸 돈을 돌려주지 않으면 분쟁조정을 신청합니다.
        needs: 계약서, 문자, 이체 내역
        basis: 주택임대차보호법 제10조의2
    lawyer: 인상을 거절하자 실거주를 내세우거나 소장이 왔다면, 또 넘겨 낸 돈이 크다면 상담을 받으세요.
    offers: [갱신 요구 문자 써 줘, 갱신 요구서 써 줘, 내 일정 보여 줘]
checked: 2026-12-31
