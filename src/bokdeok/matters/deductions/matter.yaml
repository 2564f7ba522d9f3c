title: 보증금 공제와 원상복구
sides: [tenant, landlord]
facts:
  - deductions_item
  - deductions_clause
  - deductions_was_there
  - deductions_holds_all
  - deductions_amount
  - deductions_several
  - deposit
  - handover_date
figures:
  suit_stamp: 소송의 인지대
  suit_service: 소송의 송달료
  undisputed: 다툼 없는 나머지 보증금
  claim_by: 청구할 수 있는 마지막 날
  claim_ended: 청구 기간이 끝난 날
cards:
  - broker_fee_on_early_exit
  - damage_by_family_or_movers
  - damage_caused_by_tenant
  - deposit_allowed_deductions
  - deposit_and_keys_same_time
  - deposit_lawsuit_and_costs
  - deposit_partly_returned
  - deposit_payment_order
  - deposit_small_claims
  - fire_in_rented_home
  - fixture_purchase_claim
  - improvement_expense_refund
  - landlord_lodges_deposit_with_court
  - lease_mediation_effect
  - lease_mediation_how_to_apply
  - minor_repairs_consumables
  - mould_and_condensation
  - move_out_cleaning_fee
  - moving_out_before_deposit_returned
  - normal_wear_and_tear
  - pets_in_rented_home
  - previous_tenants_fittings
  - repair_reserve_refund
  - restoration_scope
  - settlement_cannot_be_undone
  - tenant_vanished_leaving_goods
  - upkeep_fee_not_refunded
  - whole_deposit_held_for_small_damage
tools: [repair_fund, late_interest]
leads_to: [deposit_return, repairs, management_fees, leaving_early, arrears, being_sued]
help: [lease_mediation, legal_aid]
routes:
  tenant:
    opening: 빼겠다는 항목과 근거를 글로 받고, 다툼 없는 금액부터 돌려받으세요.
    steps:
      - do: 짐을 뺀 집을 사진과 영상으로 남기고, 입주 때 사진과 계약서의 특약을 찾아 둡니다.
        needs: 날짜가 남는 원본 사진, 계약서
      - do: 공과금을 정산하고, 관리사무소에서 장기수선충당금 납부 확인서를 받습니다.
        basis: 공동주택관리법 시행령 제31조
      - do: 항목별 금액과 견적서를 요구해, 살면서 낡은 것과 내 잘못으로 망가진 것을 나눕니다.
        basis: 민법 제615조
      - do: 다툼 없는 금액은 일부로 받는다고 밝히고 받습니다. 정산을 마쳤다는 서류에는 서명하지 않습니다.
        basis: 민법 제731조
      - do: 남은 금액과 기한을 적어 내용증명을 보냅니다.
      - do: 주지 않으면 분쟁조정이나 지급명령, 소액소송으로 청구합니다.
        needs: 계약서, 사진, 문자, 입금 내역
        basis: 민사소송법 제462조
    lawyer: 보증금 전부가 묶였는데 이사해야 하거나, 화재·누수처럼 배상액이 크다면 상담을 받으세요.
    offers: [공제 이의 문자 써 줘, 보증금 반환 청구서 써 줘]
  landlord:
    opening: 세입자 잘못으로 생긴 손해만 근거를 갖춰 빼고, 나머지는 집을 넘겨받을 때 돌려주세요.
    steps:
      - do: 짐이 빠진 집을 세입자와 함께 보고, 고치기 전에 사진과 영상을 남깁니다.
        needs: 입주 전 사진, 계약서의 특약
      - do: 살면서 낡은 것은 빼고, 훼손된 부분만 견적을 받습니다. 이미 쓴 기간도 반영합니다.
        basis: 민법 제615조
      - do: 밀린 월세와 공과금, 돌려줄 장기수선충당금까지 적은 정산 내역을 보냅니다.
        basis: 공동주택관리법 시행령 제31조
      - do: 근거 있는 금액만 빼고 나머지는 집을 넘겨받으면서 돌려줍니다.
        basis: 민법 제536조
      - do: 보증금으로 모자라거나 뒤늦게 찾은 훼손은 집을 돌려받은 날부터 6개월 안에 청구하고, 다툼이 남으면 분쟁조정을 신청합니다.
        basis: 민법 제617조
    lawyer: 손해가 보증금보다 크거나 세입자가 임차권등기나 소송을 걸었다면 상담을 받으세요.
checked: 2026-12-31
