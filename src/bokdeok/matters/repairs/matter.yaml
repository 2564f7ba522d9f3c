title: 수리·누수·곰팡이
sides: [tenant, landlord]
kinds: [home, registered_rental, shop]
facts: [repairs_defect, repairs_cause, repairs_told, repairs_refused, repairs_use, repairs_paid, repairs_share,
  repairs_cost, repairs_replaced, deal, rent, handover_date]
figures:
  suit_stamp: 소송의 인지대
  suit_service: 소송의 송달료
  daily_rent: 하루치 월세
  monthly_cut: 한 달 감액 어림값
  daily_cut: 하루 감액 어림값
  claim_by: 청구할 수 있는 마지막 날
  claim_ended: 청구 기간이 끝난 날
cards:
  [landlord_repair_duty, minor_repairs_consumables, mould_and_condensation, frozen_pipes, pests_in_rented_home,
   defects_found_at_move_in, duty_to_report_defects, necessary_expense_refund, improvement_expense_refund,
   rent_reduction_for_defects, terminate_for_unrepaired_defects, damaged_belongings_compensation,
   injury_from_building_defect, flood_or_disaster_damage, landlords_contractor_causes_damage,
   tenant_must_allow_repairs, tenant_repairs_everything_clause, leak_from_upstairs, common_part_repair_costs,
   damage_caused_by_tenant, landlord_entering_home, lease_mediation_how_to_apply, lease_mediation_effect,
   commercial_dispute_mediation, registered_tenant_termination, deposit_small_claims]
leads_to: [leaving_early, deductions, deposit_return, neighbours, arrears]
help: [lease_mediation, commercial_mediation, legal_aid]
routes:
  tenant:
    opening: 고치거나 치우기 전에 사진부터 찍고, 날짜를 정해 글로 수리를 요청하세요. 월세는 끊지 마세요.
    steps:
      - do: 고장 난 곳과 피해를 날짜가 남게 찍고, 밸브를 잠그는 등 피해가 커지지 않게 합니다.
        basis: 민법 제374조
        unless: {repairs_paid: true}
      - do: 임대인에게 사진을 보내고 언제까지 고쳐 달라고 문자로 요청합니다.
        basis: 민법 제634조
        unless: {repairs_told: true}
      - do: 수리 기사에게 원인과 비용을 적은 견적서를 받습니다.
        needs: 원인, 설비의 제조 연도, 수리 범위
      - do: 고쳐 주지 않으면 기한을 정해, 넘기면 직접 고쳐 청구하겠다는 내용증명을 보냅니다.
        needs: 사진, 견적서, 처음 알린 문자
        basis: 민법 제623조
        unless: {repairs_paid: true}
      - do: 직접 고친 수리비는 영수증을 붙여 청구하고, 못 쓴 부분이 있으면 그만큼 월세 감액을 요구합니다.
        basis: 민법 제626조
      - do: 합의가 안 되면 임대차분쟁조정을 신청하고, 임대인이 응하지 않으면 지급명령이나 소액소송을 냅니다.
        needs: 계약서, 사진, 문자, 영수증
      - do: 쓸 수 없을 정도인데도 고쳐 주지 않으면 해지를 통지합니다. 보증금을 받거나 임차권등기가 될 때까지는 비우지 않습니다.
        basis: 민법 제627조
        unless: {repairs_use: usable}
    lawyer: 계약을 해지하고 나가려 하거나, 사람이 다쳤거나, 원인을 감정으로 가려야 할 만큼 피해가 크면 먼저 상담을 받으세요.
    offers: [수리 요청 문자 써 줘, 수리 요청 내용증명 써 줘]
  landlord:
    opening: 원인부터 확인하고, 생활이나 영업에 지장이 있는 고장은 먼저 고친 뒤 비용을 따지세요.
    steps:
      - do: 세입자에게 사진과 처음 발견한 날을 받고 방문 시간을 정합니다. 허락 없이 들어가지 않습니다.
        basis: 민법 제624조
      - do: 수리 기사에게 원인과 비용을 적은 소견서를 받습니다.
        needs: 설비의 제조 연도, 입주 때 사진
      - do: 공사 날짜를 글로 알리고 고칩니다. 세입자가 이미 고쳤다면 영수증을 확인해 정산합니다.
        basis: 민법 제623조
      - do: 못 쓴 부분과 기간만큼의 월세 감액을 합의해 글로 남깁니다.
        basis: 민법 제627조
        unless: {repairs_use: usable}
      - do: 원인이 윗집이나 공용부분, 세입자의 부주의라면 그쪽에 비용을 청구하고 가입한 보험도 확인합니다.
        basis: 민법 제758조
      - do: 합의가 안 되면 임대차분쟁조정을 신청합니다.
        needs: 계약서, 소견서, 영수증, 문자
    lawyer: 세입자가 해지나 큰 손해배상을 요구하거나, 급한 공사를 계속 막으면 상담을 받으세요.
checked: 2026-12-31
