title: 집주인의 갱신·인상·거절
sides: [landlord]
facts:
  [landlord_renewal_wish, landlord_renewal_mover, landlord_renewal_tenant, landlord_renewal_in_time,
   landlord_renewal_short_term, landlord_renewal_arrears, right_spent, lease_end, term_is_over,
   deposit, rent, new_deposit, new_rent, deposit_raise, rent_raise]
figures:
  opens: 통지 기간의 시작일
  deadline: 통지가 도달해야 안전한 마지막 날
  closed_on: 지나간 통지 기한
  most_deposit: 상한까지 올린 보증금
  deposit_over: 상한을 넘는 보증금
  raise_as_rent: 보증금 인상분을 월세로 돌린 금액
  most_rent: 상한까지 올린 월세
cards:
  [landlord_notice_window, lease_notice_method_and_arrival, renewal_refusal_grounds, move_in_refusal_who_counts,
   move_in_refusal_proof, false_move_in_damages, false_move_in_how_to_check, planned_sale_no_refusal_ground,
   buyer_move_in_refusal, renewal_refusal_rebuilding, renewal_barred_by_arrears, renewal_right_already_used,
   renewal_right_waiver_clause, recontract_versus_renewal_right, silent_renewal_basics,
   silent_renewal_keeps_renewal_right, changing_mind_about_renewal, contract_paper_at_renewal, increase_cap,
   increase_not_automatic, increase_one_year_bar, increase_new_or_agreed_contract, increase_after_silent_renewal,
   increase_deposit_plus_rent, excess_increase_refund, maintenance_fee_instead_of_increase,
   deposit_to_rent_needs_consent, deposit_to_rent_conversion_cap, rent_decrease_claim, quit_after_renewal_request,
   moving_costs_and_compensation, short_lease_counts_as_two_years, registered_landlord_refusing_renewal,
   registered_rent_cap, lease_report_renewal_change_cancellation, eviction_suit_steps, no_lockout_for_unpaid_rent,
   showing_home_to_viewers, lease_mediation_how_to_apply]
tools: [renewal_window, rent_increase, rent_conversion, false_move_in_damages, termination_date, lease_report]
leads_to: [cannot_repay, arrears, registered_rental, selling, being_sued]
help: [lease_mediation, legal_aid, rent_home]
routes:
  landlord:
    opening: 조건을 바꾸거나 갱신을 거절하려면 만기 ${lease.window_opens} 전부터 ${lease.window_closes} 전까지 세입자에게 도달하게 알려야 합니다.
    steps:
      - do: 등록임대사업자인지, 세입자가 갱신요구권을 이미 썼는지 확인합니다. 등록임대주택은 정해진 사유 없이 재계약을 거절할 수 없습니다.
        needs: 지난 계약서, 임대사업자 등록 여부
        basis: 민간임대주택에 관한 특별법 제45조
      - do: 기간 안에 새 조건이나 거절 사유를 알립니다. 말없이 지나면 같은 조건으로 ${lease.renewal_term} 갱신됩니다.
        needs: 날짜가 남는 문자와 세입자의 답, 답이 없으면 내용증명
        basis: 주택임대차보호법 제6조
      - do: 갱신요구권으로 갱신하면 인상은 ${lease.increase_cap}까지입니다. 상한일 뿐이어서 세입자와 협의해야 오릅니다.
        basis: 주택임대차보호법 제7조
      - do: 거절은 실거주 같은 법정 사유가 있어야 합니다. 팔 계획은 사유가 아니고, 문을 잠그거나 짐을 빼내서는 안 됩니다.
        basis: 주택임대차보호법 제6조의3
      - do: 갱신요구권으로 갱신한 세입자는 언제든 해지를 알리고 ${lease.termination_notice} 뒤에 나갈 수 있습니다. 전세 시세가 내렸다면 그 차액을 마련해 두세요.
        basis: 주택임대차보호법 제6조의2
      - do: 갱신요구권을 썼는지 적은 계약서를 쓰고, 금액이 바뀌면 ${lease_report.period} 안에 임대차 신고를 합니다.
        basis: 부동산 거래신고 등에 관한 법률 제6조의2
    lawyer: 계약이 끝났는데 세입자가 나가지 않거나 손해배상을 청구받았다면 변호사와 상담하세요.
    offers: [세입자에게 보낼 문자 써 줘, 갱신 계약서 써 줘, 내 일정 보여 줘]
checked: 2026-12-31
