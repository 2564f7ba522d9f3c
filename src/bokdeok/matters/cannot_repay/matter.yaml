title: 돌려줄 보증금이 없을 때
sides: [landlord]
facts: [cannot_repay_timing, cannot_repay_vacated, cannot_repay_action, deposit, market_deposit, lease_end, lease_stage, notice_date, has_guarantee,
  unpaid_deposit, repaid_on_time, served_date, handover_date, cannot_repay_repaid]
figures:
  owed: 돌려줄 보증금
  ends_on: 해지 통지로 계약이 끝나는 날
  shortfall: 새 전세금으로 메우지 못하는 금액
  principal: 이자가 붙는 금액
  year_interest: 한 해의 지연이자
  month_interest: 한 달의 지연이자
  year_interest_sued: 송달 뒤 한 해의 지연이자
  month_interest_sued: 송달 뒤 한 달의 지연이자
  gap: 보증금과 전세 시세의 차액
  gap_month: 차액의 한 달 이자
  answer_by: 법원에 답할 마지막 날
  answer_was_due: 이미 지난 답변 기한
cards:
  [deposit_next_tenant_excuse, deposit_and_keys_same_time, deposit_late_interest, deposit_delay_special_damages,
   deposit_partly_returned, deposit_notarial_deed, deposit_payment_order, deposit_lawsuit_and_costs,
   deposit_provisional_attachment, deposit_pledged_or_assigned, deposit_advance_is_custom, enforcing_deposit_judgment,
   lease_registration_cancel_after_payment, lease_registration_order_cost, landlord_asset_disclosure,
   landlord_bankruptcy_and_deposit, landlord_moved_assets_away, rent_while_waiting_for_deposit,
   showing_home_while_awaiting_deposit, joint_landlords_deposit_liability, deposit_guarantee_claim,
   bad_landlord_list_and_history, fraud_criminal_complaint, lease_mediation_how_to_apply, lease_mediation_effect,
   quit_after_silent_renewal, quit_after_renewal_request, tenant_leaving_mid_term, tenant_objects_to_new_landlord,
   tenant_buys_rented_home, auction_withdrawn_by_paying, no_lockout_for_unpaid_rent, landlord_lodges_deposit_with_court]
tools: [late_interest, termination_date, court_costs]
leads_to: [being_sued, landlord_renewal, selling, deductions, registered_rental]
help: [lease_mediation, legal_aid, hug]
routes:
  landlord:
    opening: 연락을 피하지 말고, 언제 얼마를 줄 수 있는지부터 정해 세입자에게 먼저 알리세요.
    steps:
      - do: 계약이 끝나는 날과 돌려줄 금액, 은행의 질권·채권양도 통지가 있었는지 확인합니다.
        needs: 계약서, 세입자의 통지 문자, 은행에서 온 우편물
        basis: 주택임대차보호법 제6조의2
      - do: 법원 서류를 받았다면 지급명령은 2주, 소장은 30일 안에 다툴지 정해 답합니다.
        basis: 민사소송법 제470조
        when: {cannot_repay_action: [payment_order, lawsuit]}
      - do: 집을 지금 시세에 맞춰 전세·월세·매매로 내놓고, 은행에서 보증금 반환 대출 한도를 확인합니다.
        needs: 임대차계약서, 등기부, 소득 증빙
      - do: 세입자에게 먼저 줄 금액, 나머지를 줄 날, 그동안의 이자를 제안하고 합의서로 남깁니다.
        basis: 민법 제397조
        unless: {cannot_repay_action: guarantor_paid}
      - do: 합의가 안 되면 주택임대차분쟁조정을 신청합니다.
        basis: 주택임대차보호법 제21조
        unless: {cannot_repay_action: [payment_order, lawsuit, enforcement, guarantor_paid]}
      - do: 보증기관에 갚을 금액과 분할상환 조건을 확인합니다.
        when: {cannot_repay_action: guarantor_paid}
      - do: 받을 권리가 있는 쪽의 계좌로 갚고 영수증을 받은 뒤, 임차권등기나 가압류가 있으면 해제를 요청합니다.
        basis: 민법 제474조
    lawyer: 소장이나 경매 서류를 받았거나, 고소를 당했거나, 돌려주지 못할 보증금이 여러 건이면 재산을 처분하기 전에 상담을 받으세요.
    offers: [내 일정 보여 줘]
checked: 2026-12-31
