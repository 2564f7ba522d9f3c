title: 반환보증 가입과 청구
sides: [tenant]
facts: [guarantee_claim_aim, guarantee_claim_insurer, guarantee_claim_half_passed, guarantee_claim_notice_in_time,
  has_guarantee, gave_notice, term_is_over, lease_end, has_registered_right, is_resident, in_auction, deposit,
  lease_start, move_in_date, lease_term, notice_date, guarantee_claim_told, lease_stage]
figures:
  told_late: 기한을 넘겨 알린 때
  told_on: 나가겠다고 알린 때
  safe_on: 통지가 도달해야 안전한 날
  claim_from: HUG에 이행을 청구할 수 있는 첫날
  join_from: 가입 기한을 세기 시작한 날
  join_term: 가입 기한을 센 계약 기간
  join_by: HUG에 가입을 신청할 마지막 날
  join_closed: 이미 지난 가입 기한
cards: [deposit_guarantee_overview, deposit_guarantee_conditions, deposit_guarantee_join_deadline,
  deposit_guarantee_landlord_consent, deposit_guarantee_fee_support, deposit_guarantee_claim, deposit_guarantee_losing_cover,
  deposit_guarantee_renewal_or_new_owner, registered_landlord_must_insure, registered_landlord_uninsured,
  lease_registration_order_how, lease_registration_order_cost, returned_notice_public_service, jeonse_loan_due_deposit_unpaid,
  deposit_late_interest, moving_out_before_deposit_returned]
tools: [deposit_guarantee, renewal_window, termination_date, late_interest]
leads_to: [deposit_return, landlord_gone, auction, fraud_support, tenant_renewal, home_sold, signing, registered_rental]
help: [hug, hf, legal_aid]
routes:
  tenant:
    opening: 보증에 가입했어도 보증기관과 날짜를 정하기 전에는 이사하거나 주소를 옮기지 마세요. 아래는 HUG의 실무 기준입니다.
    steps:
      - do: 입주와 전입신고, 확정일자를 마치고 계약 기간의 절반이 지나기 전에 가입을 신청합니다.
        needs: 확정일자 있는 계약서, 이체 내역, 등기부, 전입세대확인서
        when: {verdict: [overview, join, join_late, join_refused]}
      - do: 보증서에서 상품 이름과 보증 금액, 기간을 확인하고, 갱신하거나 집주인이 바뀌면 보증기관에 알립니다.
      - do: 나가려면 만기 2개월 전까지 집주인에게 통지가 도달하게 하고 증거를 남깁니다.
        needs: 집주인의 답장이나 내용증명과 배달증명
        basis: 주택임대차보호법 제6조
        unless: {guarantee_claim_notice_in_time: true}
      - do: 만기에 받지 못하면 보증기관과 대출 은행에 알리고 임차권등기명령을 신청합니다.
        basis: 주택임대차보호법 제3조의3
        unless: {has_registered_right: true}
      - do: 계약이 끝나고 ${guarantee.claim_wait}이 지나면 이행을 청구합니다. 청구 기한은 보증기관에 확인합니다.
        needs: 보증서, 계약서, 종료 통지 증거, 임차권등기가 된 등기부
      - do: 심사가 끝나면 보증기관과 정한 날에 공과금을 정산하고 집을 비운 뒤 보증금을 받습니다.
    lawyer: 가입과 청구는 직접 할 수 있습니다. 지급을 거절당했거나 집주인이 사망해 상속인을 찾을 수 없으면 상담하세요.
    offers: [만기 퇴거 통지 문자 써 줘, 보증금 반환 내용증명 써 줘, 임차권등기명령 신청서 써 줘, 내 일정 보여 줘]
checked: 2026-12-31
