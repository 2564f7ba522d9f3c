title: 복비와 중개사의 잘못
sides: [tenant, buyer, landlord, seller]
kinds: [home, registered_rental, shop]
facts:
  - broker_trouble
  - broker_contracted
  - broker_to_blame
  - broker_paid
  - broker_has_loss
  - broker_wrong
  - demanded_fee
  - home_type
  - deal
  - price
  - deposit
  - rent
  - area
  - office_use
  - presale_right
figures:
  cap: 중개보수 상한(부가세 별도)
  cap_with_vat: 부가세 포함 상한
  basis: 요율의 기준
  excess: 부가세를 뺀 상한을 넘는 금액
  least_excess: 부가세를 포함한 상한을 넘는 금액
cards:
  - broker_assistant
  - broker_bypassed
  - broker_damages_guarantee_claim
  - broker_direct_dealing
  - broker_duty_to_explain
  - broker_escrow
  - broker_exclusive_agreement
  - broker_false_listing
  - broker_fee_ceiling
  - broker_fee_deal_collapsed
  - broker_fee_monthly_rent
  - broker_fee_officetel_and_commercial
  - broker_fee_on_early_exit
  - broker_fee_on_renewal
  - broker_fee_overcharge
  - broker_fee_vat_receipt
  - broker_fee_when_and_who
  - broker_keeps_copies
  - broker_multi_household_seniors
  - broker_passed_on_false_information
  - broker_price_collusion
  - broker_unregistered_or_lent_licence
  - settlement_cannot_be_undone
tools: [brokerage_fee]
leads_to: [earnest_money, signing, leaving_early, auction, fraud_support, broken_sale, being_sued]
help: [district_office, legal_aid]
routes:
  tenant: &route
    opening: 중개사와 다투기 전에, 계약할 때 받은 서류에 무엇이 적혀 있는지부터 보세요.
    steps:
      - do: 확인·설명서에 적힌 내용과 중개보수 칸을 보고, 중개사와 주고받은 문자를 저장합니다.
        needs: 계약서, 중개대상물 확인·설명서, 공제증서, 이체 내역
        basis: 공인중개사법 제25조
      - do: 복비를 낼 의무가 있는지와 법정 한도를 확인하고, 낼 몫은 계좌로 보낸 뒤 영수증을 받습니다.
        basis: 공인중개사법 제32조
        unless: {broker_trouble: fault}
      - do: 중개사의 설명과 계약 당시의 등기부·건축물대장이 다른 곳을 찾고, 그 때문에 잃은 돈을 정리합니다.
        basis: 공인중개사법 제30조
        when: {broker_trouble: fault}
      - do: 낼 수 없는 이유나 돌려받을 금액을 적어 대표 중개사에게 문자나 내용증명으로 보냅니다.
      - do: 법을 어긴 일이 있으면 중개사무소가 있는 시·군·구청에 신고합니다.
        needs: 확인·설명서, 이체 내역, 문자나 녹음
      - do: 받을 돈을 주지 않으면 지급명령이나 소송으로 청구합니다.
        basis: 민사소송법 제462조
      - do: 합의서나 확정판결문을 붙여 공제증서에 적힌 기관에 공제금을 청구합니다.
        basis: 공인중개사법 시행령 제26조
        when: {broker_trouble: fault}
    lawyer: 복비 다툼은 구청 신고와 지급명령으로 직접 할 수 있습니다. 보증금이나 매매대금을 잃었다면 과실의 증명과 시효가 걸려 있으니 일찍 변호사와 상담하세요.
  buyer: *route
  landlord: *route
  seller: *route
checked: 2026-12-31
