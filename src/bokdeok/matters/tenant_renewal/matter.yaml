title: 만기에 더 살거나 나가기
sides: [tenant]
facts:
  - lease_end
  - term_is_over
  - lease_term
  - tenant_renewal_wish
  - right_spent
  - tenant_renewal_requested
  - gave_notice
  - tenant_renewal_untold
  - notice_date
  - tenant_renewal_landlord_spoke
  - tenant_renewal_landlord_timing
  - registered_landlord
  - deposit
  - rent
figures:
  max_deposit: 상한까지 올린 보증금
  max_rent: 상한까지 올린 월세
  sure_from: 만기가 며칠이든 갱신을 요구할 수 있는 첫날
  sure_by: 만기가 며칠이든 통지가 늦지 않는 마지막 날
  opens: 갱신을 요구할 안전한 첫날
  deadline: 통지가 도달해야 할 안전한 마지막 날
  next_end: 갱신된 계약의 만료일
  ends_on: 계약 종료일
  if_told_today: 갱신된 계약을 오늘 해지할 때의 종료일
  if_told_then: 갱신된 계약을 말씀하신 날 해지할 때의 종료일
  landlord_by: 집주인의 통지 기한
cards:
  - agreed_termination_and_withdrawal
  - broker_fee_on_early_exit
  - broker_fee_on_renewal
  - buyer_move_in_refusal
  - changing_mind_about_renewal
  - clause_against_tenant_void
  - contract_paper_at_renewal
  - deposit_advance_is_custom
  - deposit_and_keys_same_time
  - deposit_delay_special_damages
  - deposit_guarantee_renewal_or_new_owner
  - deposit_next_tenant_excuse
  - increase_after_silent_renewal
  - increase_cap
  - increase_not_automatic
  - increased_deposit_rank
  - landlord_notice_window
  - lease_mediation_how_to_apply
  - lease_notice_method_and_arrival
  - lease_report_renewal_change_cancellation
  - lease_without_fixed_term
  - notice_with_joint_parties
  - planned_sale_no_refusal_ground
  - quit_after_agreed_recontract
  - quit_after_renewal_request
  - quit_after_silent_renewal
  - rank_after_renewal
  - recontract_versus_renewal_right
  - registered_landlord_refusing_renewal
  - renewal_barred_by_arrears
  - renewal_refusal_grounds
  - renewal_right_already_used
  - renewal_right_basics
  - renewal_right_waiver_clause
  - renewal_right_when_and_how
  - rent_decrease_claim
  - rent_during_notice_period
  - returned_notice_public_service
  - short_lease_counts_as_two_years
  - silent_renewal_basics
  - silent_renewal_keeps_renewal_right
  - tenant_notice_window
tools: [renewal_window, termination_date, rent_increase]
leads_to: [renewal_refused, increase, deposit_return, leaving_early, home_sold, registered_rental]
help: [lease_mediation, legal_aid]
routes:
  tenant:
    opening: 더 살지 나갈지 정해서, 만기 ${lease.window_closes} 전까지 집주인에게 도달하게 알리세요.
    steps:
      - do: 더 살려면 만기 ${lease.window_opens} 전부터 ${lease.window_closes} 전까지 갱신을 요구합니다. 갱신요구권은 한 번 쓸 수 있습니다.
        needs: 날짜가 남는 문자와 집주인의 답
        unless: {tenant_renewal_wish: leave}
        basis: 주택임대차보호법 제6조의3
      - do: 나가려면 만기 ${lease.window_closes} 전까지 갱신하지 않겠다고 알립니다. 새집 계약은 보증금 받을 날을 확답받은 뒤에 하세요.
        unless: {tenant_renewal_wish: stay}
        basis: 주택임대차보호법 제6조
      - do: 올려 달라는 금액이 ${lease.increase_cap} 안인지 보고, 올려 주기 전에 등기부를 새로 뗍니다.
        unless: {tenant_renewal_wish: leave}
        basis: 주택임대차보호법 제7조
      - do: 금액이 바뀌면 계약서를 쓰고 임대차 신고와 올린 금액의 확정일자를 받습니다. 예전 계약서도 보관하세요.
        unless: {tenant_renewal_wish: leave}
        basis: 부동산 거래신고 등에 관한 법률 제6조의2
      - do: 전세대출과 반환보증은 저절로 연장되거나 정리되지 않으니 만기 전에 은행과 보증기관에 알립니다.
      - do: 이삿날에는 보증금 입금을 확인한 뒤에 열쇠를 넘기고 주소를 옮깁니다.
        when: {tenant_renewal_wish: leave}
        basis: 민법 제536조
    lawyer: 집주인이 실거주를 내세워 거절하는데 믿기 어렵거나 명도 소장을 받았다면 상담을 받으세요.
    offers: [갱신 요구 문자 써 줘, 나간다는 문자 써 줘, 내 일정 보여 줘]
checked: 2026-12-31
