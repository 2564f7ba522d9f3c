title: 증여·상속과 가족 간 거래
sides: [owner]
facts:
  [family_transfer_way, family_transfer_recipient, family_transfer_value, family_transfer_earlier_gifts,
   family_transfer_gift_date, family_transfer_death_date, family_transfer_heirs, family_transfer_in_debt, inherited, gifted,
   official_price, family_transfer_asset, family_transfer_share, family_transfer_debt, family_transfer_earlier_amount,
   family_transfer_earlier_date, family_transfer_same_giver, family_transfer_wedding, family_transfer_minor,
   family_transfer_parent_died, family_transfer_giver_one_home, regulated_area, estate_total, estate_financial, estate_funeral,
   estate_children, estate_other_heirs, estate_to_spouse, estate_shared_home, homes_owned, joint_owners, lives_abroad,
   family_transfer_price, estate_pays_funeral]
figures:
  gift_due_on: 증여세 신고·납부 기한
  reserved_by: 돌아가신 날부터 센 유류분 청구 기한
  lowest_price: 증여세가 없는 가장 낮은 매매가
  least_interest: 증여세가 없으려면 넘겨야 하는 한 해 이자
  least_rate: 증여세가 없는 가장 낮은 이율
  due_on: 신고·납부 기한
  renounce_by: 상속포기·한정승인 기한
  renounce_ended: 지난 상속포기·한정승인 기한
  deduction: 증여재산 공제
  tax: 기한 안에 신고할 때의 증여세
  heir_s_tax: 상속 취득세
  heir_s_only_home_tax: 무주택 가구의 상속 취득세
  discount: 증여로 보지 않는 시가와의 차액
  gap: 시가와 매매가의 차액
  deemed_gift: 싸게 사서 증여로 보는 금액
  share_value: 넘기는 지분의 값
  interest: 적정 이자율로 계산한 한 해 이자
cards:
  [acquisition_tax_inheritance_gift, acquisition_tax_deadline, inheritance_registration, revoking_gift_of_home,
   title_in_anothers_name, home_gifted_or_put_in_trust, landlord_dies_heirs_take_over, landlords_heirs_renounce,
   co_owned_home_partition, co_owned_home_disposal, self_registration_papers, national_housing_bond_purchase,
   sale_false_price_contract, sale_owner_with_dementia, sale_funding_plan, holding_tax_joint_ownership, free_use_of_home]
tools: [gift_tax, inheritance_tax]
leads_to: [selling, funding_plan, buying, subscription]
help: [national_tax, local_tax, registry, legal_aid]
routes:
  owner:
    opening: 등기나 송금을 하기 전에 재산의 시가와 세금, 신고 기한부터 확인하세요.
    steps:
      - do: 집의 최근 실거래가와 딸린 보증금·대출, 지난 10년 동안의 증여 내역을 확인합니다.
        needs: 등기부, 임대차계약서, 이체 내역
        basis: 상속세 및 증여세법 제60조
      - do: 고인의 재산과 빚을 조회하고, 빚이 더 많으면 안 날부터 3개월 안에 가정법원에 상속포기나 한정승인을 신고합니다.
        basis: 민법 제1019조
        when: {family_transfer_way: inheritance}
      - do: 증여세나 상속세, 취득세, 양도소득세를 합친 금액과 그 세금을 낼 돈을 세무사와 확인합니다.
      - do: 증여계약서, 상속재산 분할협의서, 매매계약서, 차용증 가운데 맞는 것을 쓰고 돈은 계좌로 주고받습니다.
      - do: 집을 받았다면 시·군·구청에 취득세를 내고 소유권이전등기를 합니다.
        basis: 지방세법 제20조
        unless: {family_transfer_way: loan}
      - do: 증여세는 받은 달의 말일부터 3개월, 상속세는 사망한 달의 말일부터 6개월 안에 신고하고 냅니다.
        basis: 상속세 및 증여세법 제68조
        unless: {family_transfer_way: loan}
      - do: 빌리거나 넘겨받은 빚은 받은 사람의 소득으로 갚고 이체 내역을 보관합니다.
        basis: 상속세 및 증여세법 제45조
        when: {family_transfer_way: [loan, burdened]}
    lawyer: 부담부증여, 가족 간 매매, 공제액을 넘는 상속은 등기 전에 세무사에게, 빚이 많거나 상속인끼리 다투면 변호사에게 상담하세요.
checked: 2026-12-31
