title: 집주인의 사망·잠적·파산
sides: [tenant]
facts: [landlord_gone_how, landlord_gone_heirs, landlord_gone_notice_arrived, gave_notice, term_is_over, lease_end,
  in_auction, has_guarantee, has_registered_right, deposit]
figures:
  safe_on: 통지가 도달해야 안전한 날
cards: [landlord_dies_heirs_take_over, landlords_heirs_renounce, landlord_bankruptcy_and_deposit,
  lease_registration_unreachable_landlord, returned_notice_public_service, finding_other_partys_address,
  landlord_refuses_rent, notice_with_joint_parties, landlord_moved_assets_away, jeonse_loan_due_deposit_unpaid,
  moving_out_before_deposit_returned, deposit_lawsuit_and_costs, deposit_provisional_attachment, necessary_expense_refund,
  lease_from_company_landlord, deposit_guarantee_claim, fraud_criminal_complaint, deposit_claim_limitation]
tools: [renewal_window, termination_date, late_interest, auction_distribution]
leads_to: [deposit_return, guarantee_claim, fraud_support, auction, repairs, tenant_renewal]
help: [legal_aid, fraud_centre, court]
routes:
  tenant:
    opening: 집주인이 없어도 집에 대한 권리는 남습니다. 임차권등기가 등기부에 오르기 전에는 이사하거나 주소를 옮기지 마세요.
    steps:
      - do: 등기부에서 소유자와 압류, 경매, 파산 기록을 확인하고, 반환보증이나 전세대출이 있으면 그 기관에 알립니다.
      - do: 상속인이 누구인지, 상속포기나 한정승인을 했는지 확인합니다. 상속인이 없으면 가정법원에 상속재산관리인 선임을 청구합니다.
        needs: 계약서, 등기부, 유족에게서 받은 가족관계증명서와 심판문
        basis: 민법 제1053조
        when: {landlord_gone_how: died}
      - do: 법원 통지에서 채권 신고나 이의 기간을 확인하고, 그 안에 보증금 액수와 우선변제권을 밝힙니다.
        needs: 사건번호, 확정일자 있는 계약서, 주민등록초본
        when: {landlord_gone_how: [bankrupt, rehabilitation]}
      - do: 계약을 끝낸다는 통지를 집주인이나 그 자리를 이은 사람에게 보냅니다. 반송되면 초본으로 주소를 찾고, 그래도 안 되면 공시송달을 신청합니다.
        needs: 계약서, 반송된 내용증명, 신분증
        basis: 민법 제113조
        unless: {landlord_gone_notice_arrived: true}
      - do: 계약이 끝나면 임차권등기명령을 신청합니다.
        basis: 주택임대차보호법 제3조의3
        unless: {has_registered_right: true}
      - do: 반환보증이 있으면 이행을 청구하고, 없으면 판결을 받아 경매를 신청합니다. 파산이나 회생 중이면 그 절차에서 집이 어떻게 처분되는지 먼저 확인합니다.
        basis: 주택임대차보호법 제3조의2
    lawyer: 공시송달과 임차권등기명령은 직접 할 수 있습니다. 상속인이 모두 포기했거나 파산·회생 통지를 받았다면 기한을 놓치기 쉬우니 바로 상담하세요.
    offers: [보증금 반환 내용증명 써 줘, 임차권등기명령 신청서 써 줘, 사건 요약서 써 줘, 내 일정 보여 줘]
checked: 2026-12-31
