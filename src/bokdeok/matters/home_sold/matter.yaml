title: 살던 집이 팔릴 때
sides: [tenant]
facts: [home_sold_stage, home_sold_wish, home_sold_learnt, home_sold_accepted, home_sold_buyer_moves_in,
  home_sold_before_registering, is_resident, has_registered_right, in_auction, lease_end, deposit, right_spent]
figures:
  runs_until: 살 수 있는 계약 만료일
  closed_on: 갱신 거절 기간이 끝난 날
  opens_on: 갱신 요구와 거절을 시작할 수 있는 날
  closes_on: 갱신 거절 기간이 끝나는 날
  safe_on: 통지가 도달해야 안전한 날
cards: [home_sold_lease_continues, who_returns_deposit_after_sale, tenant_objects_to_new_landlord,
  selling_without_telling_tenant, home_sold_without_opposing_power, home_gifted_or_put_in_trust, arrears_from_before_sale,
  buyer_move_in_refusal, planned_sale_no_refusal_ground, false_move_in_damages, showing_home_to_viewers, landlord_entering_home,
  moving_costs_and_compensation, deposit_guarantee_renewal_or_new_owner, tenant_buys_rented_home,
  registration_moved_out_briefly, lien_after_moving_in, registered_mandatory_period_and_sale]
tools: [renewal_window, rent_increase, priority_dates]
leads_to: [deposit_return, renewal_refused, tenant_renewal, increase, leaving_early, guarantee_claim, fraud_support, auction]
help: [legal_aid, lease_mediation, registry]
routes:
  tenant:
    opening: 집이 팔려도 전입신고는 그대로 두세요. 나갈 생각이라면 새 집주인에게 월세를 내거나 서명하기 전에 먼저 정해야 합니다.
    steps:
      - do: 등기부에서 지금의 소유자와 소유권이전 접수일, 새로 생긴 근저당이나 압류를 확인합니다.
        needs: 등기부, 전입일이 나오는 주민등록초본
        basis: 주택임대차보호법 제3조
      - do: 반환보증이나 전세대출이 있으면 보증기관과 은행에 매매를 알리고, 승계를 거부하면 어떻게 되는지도 묻습니다.
      - do: 새 집주인과 계속할지 바로 정합니다. 승계를 거부하려면 전 집주인에게 갚을 재산이 있는지가 중요합니다.
        unless: {home_sold_wish: [stay, leave]}
      - do: 나가려면 승계를 거부하고 계약을 해지한다는 내용증명을 전 집주인과 새 집주인에게 곧바로 보냅니다.
        needs: 계약서, 매매를 안 날을 보여 주는 문자나 등기부 열람 기록
        unless: {home_sold_wish: stay}
      - do: 계속 살려면 원래 계약서를 보관하고, 소유권이 넘어간 뒤의 월세와 통지는 새 집주인에게 보냅니다.
        unless: {home_sold_wish: leave}
      - do: 보증금을 받거나 임차권등기가 등기부에 오른 뒤에 이사합니다.
        basis: 주택임대차보호법 제3조의3
    lawyer: 그대로 사는 데에는 변호사가 필요 없습니다. 승계를 거부하려 하거나, 새 집주인이 명의만 빌려준 사람 같거나, 전입신고보다 매매가 빨랐다면 바로 상담하세요.
    offers: [사건 요약서 써 줘, 내 일정 보여 줘]
checked: 2026-12-31
