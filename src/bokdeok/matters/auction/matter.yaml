title: 사는 집이 경매에 넘어갔을 때
sides: [tenant]
facts:
  - deposit
  - place
  - claim_deadline
  - auction_claim
  - tenant_rank
  - has_mortgage
  - mortgage_date
  - resident_date
  - move_in_date
  - auction_unregistered
  - has_registered_right
  - has_fixed_date
  - has_guarantee
  - auction_sold
figures:
  paid_first: 최우선변제금 한도
  paid_first_today: 현행 기준의 최우선변제금 한도
  paid_first_range: 최우선변제금의 범위
  ceiling_passed: 보증금이 넘는 소액임차인 상한
  table: 적용한 소액임차인 기준
  deadline: 배당요구 종기
cards:
  - auction_bailiff_site_survey
  - auction_cancelled_no_surplus
  - auction_delivery_order
  - auction_distribution_order
  - auction_interested_party
  - auction_sale_permit_appeal
  - auction_shortfall_recovery
  - auction_withdrawn_by_paying
  - broker_multi_household_seniors
  - building_sold_with_mortgaged_land
  - deposit_guarantee_claim
  - distribution_demand_deadline
  - distribution_demand_missed
  - distribution_demand_not_needed
  - distribution_demand_withdrawal
  - distribution_objection
  - ending_lease_in_auction
  - fixed_date_contract_lost
  - fraud_act_cutoff_and_expiry
  - fraud_victim_apply_and_object
  - fraud_victim_auction_stay
  - fraud_victim_lh_purchase
  - fraud_victim_minimum_recovery
  - fraud_victim_preemption
  - fraud_victim_requirements
  - free_residence_statement
  - home_in_auction_first_steps
  - increased_deposit_rank
  - jeonse_loan_due_deposit_unpaid
  - junior_tenant_in_auction
  - keep_registration_during_auction
  - landlord_tax_priority
  - mortgage_on_moving_day
  - move_in_report_vs_fixed_date
  - multi_household_tenant_rank
  - possessory_lien_in_auction
  - priority_repayment_rank
  - public_sale_tenant
  - rent_during_auction
  - second_auction_tenant
  - senior_tenant_in_auction
  - sham_tenant_not_protected
  - small_tenant_amounts
  - small_tenant_half_value_limit
  - small_tenant_reference_date
  - small_tenant_requirements
  - tenant_bids_at_auction
  - vacancy_confirmation_for_payout
  - wage_claims_and_deposit
tools: [auction_distribution, small_tenant, priority_dates, fraud_support]
leads_to: [fraud_support, guarantee_claim, deposit_return, landlord_gone, broker]
help: [court, fraud_centre, legal_aid]
routes:
  tenant:
    opening: 주소와 집을 그대로 두고, 법원이 정한 배당요구 종기까지 배당요구부터 하세요.
    steps:
      - do: 등기부에서 사건번호와 가장 앞선 근저당·압류의 날짜를, 법원에서 배당요구 종기를 확인합니다.
        needs: 등기사항증명서, 법원경매정보 사이트나 담당 경매계
        basis: 민사집행법 제84조
      - do: 종기까지 경매 법원에 권리신고 및 배당요구 신청서를 냅니다. 확정일자가 없으면 바로 받습니다.
        needs: 확정일자 있는 계약서 사본, 주소 변동이 나오는 주민등록초본
        unless: {auction_claim: filed}
        basis: 민사집행법 제88조
      - do: 반환보증이나 전세대출이 있으면 그 기관에 알리고, 집주인에게 계약을 끝낸다고 통지합니다.
      - do: 피해 세입자가 여럿이고 사기가 의심되면 시·도에 전세사기피해자 결정을 신청합니다.
        needs: 계약서, 경매 통지서, 등기부. 전세피해지원센터에서 상담할 수 있습니다
        basis: 전세사기피해자 지원 및 주거안정에 관한 특별법 제12조
      - do: 배당기일 전에 배당표 원안을 보고, 틀렸으면 출석해 이의합니다. 배당금은 집을 넘기고 받습니다.
        needs: 낙찰자의 명도확인서와 인감증명서
        basis: 주택임대차보호법 제3조의2
      - do: 못 받은 돈은 근저당·압류보다 앞선 세입자만 낙찰자에게 받습니다. 뒤라면 원래 집주인에게 지급명령이나 소송으로 청구합니다.
        basis: 주택임대차보호법 제3조의5
    lawyer: 배당요구는 직접 할 수 있습니다. 종기를 놓쳤거나, 배당표가 틀렸거나, 직접 입찰하려 하거나, 신탁된 집이면 변호사와 상담하세요.
    offers: [사건 요약서 써 줘, 임차권등기명령 신청서 써 줘, 내 일정 보여 줘]
checked: 2026-12-31
