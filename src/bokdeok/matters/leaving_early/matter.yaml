title: 만기 전에 나가기
sides: [tenant]
facts:
  - leaving_early_term
  - leaving_early_short
  - leaving_early_clause
  - leaving_early_consent
  - leaving_early_unfit
  - leaving_early_told_on
  - leaving_early_leave_on
  - leaving_early_renews_on
  - gave_notice
  - lease_end
  - rent
figures:
  ends_at_expiry: 종료일로 잡는 원래 만기
  ends_on: 계약이 끝나는 날
  ends_if_told_today: 오늘 통지가 도달하면 끝나는 날
  ends_if_told_then: 말씀하신 날 통지가 도달하면 끝나는 날
  ends_if_renewed: 법에 따라 갱신된 계약이라면 끝나는 날
  notify_by: 해지 통지가 도달해야 하는 날
  deadline: 만기에 끝내려면 통지가 도달해야 하는 날
  months_left: 만기까지 남은 기간
  rent_left: 만기까지 남은 월세(어림)
cards:
  - agreed_termination_and_withdrawal
  - broker_fee_on_early_exit
  - deposit_and_keys_same_time
  - deposit_delay_special_damages
  - deposit_next_tenant_excuse
  - deposit_not_returned_route
  - fees_for_vacant_unit
  - jeonse_loan_due_deposit_unpaid
  - lease_break_clause
  - lease_mediation_effect
  - lease_mediation_how_to_apply
  - lease_notice_method_and_arrival
  - lease_registration_order_how
  - lease_without_fixed_term
  - moving_out_before_deposit_returned
  - notice_with_joint_parties
  - quit_after_agreed_recontract
  - quit_after_renewal_request
  - quit_after_silent_renewal
  - recontract_versus_renewal_right
  - rent_cannot_be_left_to_deposit
  - rent_during_notice_period
  - rent_owed_without_moving_in
  - returned_notice_public_service
  - showing_home_to_viewers
  - sublease_without_consent
  - tenant_leaving_mid_term
  - tenant_notice_window
  - terminate_for_unrepaired_defects
  - transferring_the_lease
tools: [termination_date, brokerage_fee]
leads_to: [deposit_return, tenant_renewal, deductions, repairs, earnest_money, home_sold]
help: [lease_mediation, legal_aid]
routes:
  tenant:
    opening: 통지만으로 끝낼 수 있는 계약인지 먼저 확인하고, 새집은 보증금 받을 날이 정해진 뒤에 계약하세요.
    steps:
      - do: 지금 계약이 첫 계약인지 갱신된 계약인지, 중도해지 특약이 있는지 확인합니다.
        needs: 계약서와 연장할 때 주고받은 문자
        basis: 주택임대차보호법 제6조의2
        unless: {leaving_early_term: [silent, by_right]}
      - do: 나가겠다는 뜻을 글로 알립니다. 묵시적 갱신이나 갱신요구권으로 연장된 계약은 도달하고 ${lease.termination_notice} 뒤에 끝납니다.
        needs: 날짜가 남는 문자와 집주인의 답, 답이 없으면 내용증명
        basis: 주택임대차보호법 제6조의2
        unless: {gave_notice: true}
      - do: 해지할 권리가 없거나 더 일찍 나가려면 끝나는 날, 보증금 받을 날, 중개보수와 월세 부담을 합의해 글로 남깁니다.
        unless: {leaving_early_consent: agreed}
      - do: 계약이 끝나는 날까지 월세와 관리비를 내고, 전입은 그대로 둡니다.
        basis: 민법 제618조
      - do: 끝나는 날 보증금을 받으면서 열쇠를 넘기고, 공과금과 장기수선충당금을 정산합니다.
        basis: 민법 제536조
      - do: 계약이 끝났는데 보증금을 주지 않으면 임차권등기가 등기부에 오른 뒤에 이사합니다.
        basis: 주택임대차보호법 제3조의3
    lawyer: 갱신요구였는지 합의 재계약이었는지를 두고 큰 보증금이 묶였거나, 하자를 이유로 해지하려 한다면 상담을 받으세요.
    offers: [계약 해지 통지서 써 줘, 내 일정 보여 줘]
checked: 2026-12-31
