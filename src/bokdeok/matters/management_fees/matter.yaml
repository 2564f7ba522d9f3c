title: 관리비
sides: [tenant, owner]
kinds: [home, registered_rental, shop]
facts:
  - management_fees_trouble
  - management_fees_collector
  - management_fees_terms
  - management_fees_lease_over
  - management_fees_fund_clause
  - management_fees_bought
  - management_fee
  - handover_date
figures:
  last_month_fee: 나가는 달의 날수만큼의 관리비
cards:
  - advance_management_deposit
  - apartment_fee_disclosure
  - fees_for_vacant_unit
  - management_fee_limitation
  - officetel_books_and_audit
  - predecessors_unpaid_fees
  - repair_fund_levy
  - repair_reserve_refund
  - studio_management_fee
  - upkeep_fee_not_refunded
  - utilities_cut_for_unpaid_fees
  - maintenance_fee_instead_of_increase
  - commercial_fee_breakdown
  - common_part_repair_costs
  - condo_dispute_mediation
  - owners_association_and_manager
  - developer_still_managing
  - association_debts_and_income
  - bylaws_bind_tenants
  - deposit_allowed_deductions
tools: [repair_fund]
leads_to: [increase, deductions, deposit_return, arrears, being_sued, neighbours]
help: [apartment_mediation, condo_mediation, lease_mediation, legal_aid]
routes:
  tenant:
    opening: 다툼이 없는 금액은 제때 내면서, 문제 되는 항목만 따로 따지세요.
    steps:
      - do: 계약서의 관리비 칸과 특약을 보고, 고지서를 몇 달 치 모아 달라진 항목을 찾습니다.
        needs: 계약서, 중개대상물 확인·설명서, 고지서, 이체 내역
      - &books
        do: 관리비를 걷는 쪽에 항목별 금액과 계산 근거를 글로 요청합니다.
        unless: {management_fees_trouble: repair_fund}
      - do: 관리사무소에서 장기수선충당금 납부 확인서를 받아 집주인에게 보냅니다.
        basis: 공동주택관리법 시행령 제31조
        when: {management_fees_trouble: repair_fund}
      - &object
        do: 낼 수 없거나 돌려받을 금액과 그 이유를 문자나 내용증명으로 알립니다.
      - do: 집주인과의 다툼은 임대차분쟁조정위원회에, 관리사무소와의 다툼은 공동주택관리나 집합건물 분쟁조정위원회에 조정을 신청합니다.
      - &claim
        do: 돌려받을 돈을 끝내 주지 않으면 지급명령이나 소액소송으로 청구합니다.
        basis: 민사소송법 제462조
    lawyer: &lawyer 관리비 다툼은 대개 금액이 작아 조정과 지급명령으로 직접 할 수 있습니다. 단전·단수가 이어지거나 횡령이 의심되면 변호사와 상담하세요.
  owner:
    opening: 다툼이 없는 금액은 제때 내면서, 문제 되는 항목만 따로 따지세요.
    steps:
      - do: 관리규약과 고지서에서 그 돈이 누구의 어느 기간 몫인지, 근거가 무엇인지 확인합니다.
        needs: 관리규약, 고지서, 임대차나 매매 계약서
      - *books
      - *object
      - do: 아파트는 공동주택관리 분쟁조정위원회에, 오피스텔·빌라·상가는 시·도 집합건물분쟁조정위원회에 조정을 신청합니다.
        unless: {management_fees_trouble: [repair_fund, tenant_behind]}
      - *claim
    lawyer: *lawyer
checked: 2026-12-31
