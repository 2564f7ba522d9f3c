title: 보증금 돌려받기
sides: [tenant]
facts:
  - deposit
  - unpaid_deposit
  - deposit_return_repaid
  - lease_end
  - term_is_over
  - lease_stage
  - lease_term
  - gave_notice
  - notice_date
  - deposit_return_notice
  - deposit_return_agreed_end
  - deposit_return_registration
  - deposit_return_moved
  - deposit_return_won
  - still_living
  - has_guarantee
  - in_auction
figures:
  owed: 돌려받을 보증금
  ends_on: 계약 종료일
  ends_at_latest: 만기부터 셀 때의 종료일
  if_told_today: 오늘 해지를 알릴 때의 종료일
  deadline: 나가겠다고 알릴 안전한 마지막 날
  suit_stamp: 소장의 인지대
  order_stamp: 지급명령의 인지대
  year_interest: 한 해의 지연이자
  month_interest: 한 달의 지연이자
  year_interest_sued: 송달 뒤 한 해의 지연이자
  month_interest_sued: 송달 뒤 한 달의 지연이자
  small_sum: 소액사건으로 청구할 수 있는 금액
cards:
  - deposit_advance_is_custom
  - deposit_allowed_deductions
  - deposit_and_keys_same_time
  - deposit_claim_limitation
  - deposit_delay_special_damages
  - deposit_demand_letter
  - deposit_guarantee_claim
  - deposit_late_interest
  - deposit_lawsuit_and_costs
  - deposit_next_tenant_excuse
  - deposit_not_returned_route
  - deposit_notarial_deed
  - deposit_partly_returned
  - deposit_payment_order
  - deposit_pledged_or_assigned
  - deposit_provisional_attachment
  - deposit_returned_to_someone_else
  - deposit_seized_by_tenants_creditor
  - deposit_small_claims
  - enforcing_deposit_judgment
  - family_member_in_court
  - fees_for_vacant_unit
  - finding_other_partys_address
  - fraud_criminal_complaint
  - jeonse_loan_due_deposit_unpaid
  - joint_landlords_deposit_liability
  - landlord_asset_disclosure
  - landlord_bankruptcy_and_deposit
  - landlord_moved_assets_away
  - lease_mediation_effect
  - lease_mediation_how_to_apply
  - lease_notice_method_and_arrival
  - lease_registration_cancel_after_payment
  - lease_registration_order_cost
  - lease_registration_order_how
  - lease_registration_unreachable_landlord
  - moving_out_before_deposit_returned
  - notice_with_joint_parties
  - quit_after_silent_renewal
  - registration_by_family
  - registration_moved_out_briefly
  - rent_while_waiting_for_deposit
  - returned_notice_public_service
  - settlement_cannot_be_undone
  - showing_home_while_awaiting_deposit
  - suing_before_lease_ends
  - tenant_notice_window
  - whole_deposit_held_for_small_damage
tools: [late_interest, termination_date, court_costs]
leads_to: [guarantee_claim, auction, deductions, landlord_gone, fraud_support, tenant_renewal, leaving_early, home_sold]
help: [legal_aid, lease_mediation, court]
routes:
  tenant:
    opening: 보증금을 받거나 임차권등기가 등기부에 오를 때까지 이사하거나 주소를 옮기지 마세요.
    steps:
      - do: 배당요구 종기를 법원에 확인하고 그날까지 권리신고와 배당요구를 합니다. 다른 어떤 일보다 먼저입니다.
        needs: 사건번호, 확정일자 있는 계약서, 주민등록초본
        when: {in_auction: true}
        basis: 민사집행법 제88조
      - do: 계약을 끝내겠다고 집주인에게 알립니다. 이미 갱신되었다면 집주인이 받은 날부터 ${lease.termination_notice} 뒤에 끝납니다.
        needs: 날짜가 남는 문자와 집주인의 답
        when: {verdict: [give_notice, renewed]}
        basis: 주택임대차보호법 제6조의2
      - do: 계약이 끝났다는 증거를 모으고, 돌려줄 날을 정해 문자와 내용증명으로 요구합니다.
        needs: 계약서, 이체 내역, 나간다고 알린 문자와 집주인의 답. 반송되면 공시송달을 신청합니다
        unless: {deposit_return_registration: [applied, registered]}
        basis: 주택임대차보호법 제6조
      - do: 전세대출이 있으면 만기 전에 은행에 알려 연장을 상의합니다.
      - do: 계약이 끝나면 집이 있는 곳의 법원에 임차권등기명령을 신청하고, 등기부에 오른 것을 본 뒤에 이사합니다.
        needs: 계약서, 등기부, 주민등록초본, 종료 통지 증거. 인지 ${procedure.lease_registration_stamp}에 송달료와 등기 비용이 더 들고, 집주인에게 청구할 수 있습니다
        unless: {deposit_return_registration: [applied, registered]}
        basis: 주택임대차보호법 제3조의3
      - do: 신청한 임차권등기가 등기부 을구에 오른 것을 확인한 뒤에 이사합니다.
        when: {deposit_return_registration: applied}
        basis: 주택임대차보호법 제3조의3
      - do: 반환보증에 가입했다면 소송보다 먼저 보증기관에 이행을 청구합니다. HUG는 계약이 끝나고 ${guarantee.claim_wait}이 지나야 합니다.
        needs: 보증서, 임차권등기가 된 등기부
        unless: {has_guarantee: false}
      - do: 집주인이 대화에 응하면 주택임대차분쟁조정을, 연락은 되는데 미루기만 하면 지급명령을 신청합니다. 집주인이 다투거나 우편을 받지 않으면 둘 다 건너뜁니다.
        needs: 집주인의 주소. 지급명령은 받은 뒤 2주 안에 이의하면 소송으로 넘어갑니다
        basis: 민사소송법 제462조
      - do: 보증금반환소송을 냅니다. 집값으로 모자랄 것 같으면 집주인의 다른 재산을 먼저 가압류합니다.
        needs: 청구액에 따른 인지대와 송달료, 가압류의 담보. 보통 몇 달 이상 걸립니다
        basis: 민사집행법 제276조
      - do: 판결이나 확정된 지급명령으로 경매를 신청합니다. 지연이자는 집을 비워 준 다음 날부터 붙습니다.
        basis: 주택임대차보호법 제3조의2
    lawyer: 내용증명, 임차권등기명령, 지급명령은 변호사 없이 직접 할 수 있습니다. 경매가 시작되었거나, 집주인이 사망·파산·잠적했거나, 신탁된 집이거나, 집주인이 소송에서 다투면 변호사와 상담하세요.
    offers: [집주인에게 보낼 문자 써 줘, 보증금 반환 내용증명 써 줘, 임차권등기명령 신청서 써 줘, 사건 요약서 써 줘]
checked: 2026-12-31
