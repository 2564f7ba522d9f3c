title: 갱신 거절당했을 때
sides: [tenant]
facts:
  - renewal_refused_reason
  - renewal_refused_who
  - renewal_refused_requested
  - renewal_refused_after
  - right_spent
  - registered_landlord
  - lease_end
  - refusal_date
  - renewal_refused_title_on
figures:
  sure_from: 만기가 며칠이든 갱신을 요구할 수 있는 첫날
  sure_by: 만기가 며칠이든 통지가 늦지 않는 마지막 날
  request_by: 갱신요구가 도달해야 안전한 날
  refuse_by: 집주인의 거절 통지 기한
  no_letting_until: 세를 놓으면 배상 대상이 되는 마지막 날
cards:
  - buyer_move_in_refusal
  - changing_mind_about_renewal
  - deposit_advance_is_custom
  - deposit_lawsuit_and_costs
  - deposit_payment_order
  - deposit_small_claims
  - eviction_suit_steps
  - false_move_in_damages
  - false_move_in_how_to_check
  - holdover_use_payment
  - landlord_notice_window
  - landlord_wants_tenant_out_mid_term
  - lease_mediation_effect
  - lease_mediation_how_to_apply
  - lease_notice_method_and_arrival
  - move_in_refusal_proof
  - move_in_refusal_who_counts
  - moving_costs_and_compensation
  - moving_out_before_deposit_returned
  - no_lockout_for_unpaid_rent
  - planned_sale_no_refusal_ground
  - recontract_versus_renewal_right
  - renewal_barred_by_arrears
  - renewal_refusal_grounds
  - renewal_refusal_rebuilding
  - renewal_right_already_used
  - renewal_right_basics
  - renewal_right_waiver_clause
  - renewal_right_when_and_how
  - silent_renewal_keeps_renewal_right
  - tenant_leaving_mid_term
tools: [false_move_in_damages, renewal_window]
leads_to: [tenant_renewal, increase, deposit_return, home_sold, being_sued]
help: [lease_mediation, legal_aid, community_centre]
routes:
  tenant:
    opening: 거절당했어도 기간 안에 갱신을 요구하고, 집주인이 말한 이유를 글로 남겨 두세요.
    steps:
      - do: 만기 ${lease.window_opens} 전부터 ${lease.window_closes} 전까지 갱신요구권을 쓴다고 알립니다.
        needs: 날짜가 남는 문자와 집주인의 답, 답이 없으면 내용증명
        basis: 주택임대차보호법 제6조의3
        when: {verdict: [unexplained, move_in, buyer, buyer_in_time, buyer_too_late, spouse_side, no_ground, rebuilding]}
        unless: {renewal_refused_requested: true}
      - do: 거절 이유와 들어올 사람, 시기를 문자로 받아 둡니다. 이미 나왔다면 당시의 문자와 녹음을 모읍니다.
        basis: 주택임대차보호법 제6조의3
      - do: 사유가 법에 없거나 믿기 어려우면 월세를 그대로 내면서 분쟁조정을 신청합니다.
        needs: 계약서, 주고받은 문자, 매물 광고
        basis: 주택임대차보호법 제21조
        unless: {renewal_refused_after: [moved, relet, sold, empty]}
      - do: 나가게 되면 보증금을 받으면서 집을 넘기고, 이사비와 중개보수 영수증을 보관합니다.
        basis: 민법 제536조
        unless: {renewal_refused_after: [moved, relet, sold, empty]}
      - do: 이사한 뒤 ${lease.renewal_term} 동안 행정복지센터에서 그 집의 확정일자 부여 현황을, 등기부로 매매 여부를 확인합니다.
        needs: 신분증, 예전 계약서, 실거주 거절 문자
        basis: 주택임대차보호법 시행령 제5조
      - do: 실거주한다더니 세를 놓았다면 배상액을 계산해 내용증명으로 청구합니다.
        basis: 주택임대차보호법 제6조의3
      - do: 주지 않으면 분쟁조정이나 지급명령, 소송으로 청구합니다.
        basis: 민사소송법 제462조
    lawyer: 만기를 넘겨 버틸 생각이거나 명도 소장을 받았다면, 또 세를 놓지 않고 판 집주인에게 배상을 청구하려면 상담을 받으세요.
    offers: [갱신 요구 문자 써 줘, 갱신 요구서 써 줘, 내 일정 보여 줘]
checked: 2026-12-31
