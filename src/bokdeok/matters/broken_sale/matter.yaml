title: 매매 뒤 하자와 계약 파기
sides: [buyer, seller]
facts:
  [broken_sale_trouble, broken_sale_found_date, broken_sale_origin, broken_sale_waiver, broken_sale_part_paid,
   broken_sale_demanded, earnest_money]
figures:
  claim_by: 하자 책임을 물을 수 있는 마지막 날
  doubled: 계약금의 배액
cards:
  [sale_hidden_defects, sale_as_is_clause, sale_buyer_late_balance, sale_closing_exchange, sale_double_sale,
   sale_fraud_or_mistake, sale_illegal_extension, sale_mortgage_or_seizure, sale_rescission_effects,
   sale_seller_refuses_transfer, sale_with_sitting_tenant, sale_area_shortfall, sale_destroyed_before_closing,
   sale_party_dies, earnest_after_interim_payment, earnest_forfeit_or_double, earnest_partly_paid, earnest_loan_refused,
   penalty_clause_reduction, broker_fee_deal_collapsed, broker_duty_to_explain, broker_damages_guarantee_claim,
   new_building_defect_warranty, leak_from_upstairs, settlement_cannot_be_undone]
leads_to: [earnest_money, broker, buying, selling, neighbours, being_sued]
help: [legal_aid, court]
routes:
  buyer:
    opening: 증거부터 남기고 기한을 정해 글로 요구하세요. 내가 낼 돈의 날짜는 함부로 어기지 마세요.
    steps:
      - do: 계약서의 특약과 위약금 조항, 지금의 등기부를 확인합니다.
        needs: 매매계약서, 중개대상물 확인설명서, 이체 내역
      - do: 고치기 전에 사진을 찍고 원인과 생긴 시기, 비용을 적은 소견서를 받습니다.
        when: {broken_sale_trouble: defect}
      - do: 매도인에게 기한을 정해 내용증명을 보냅니다. 하자에 관한 청구는 안 날부터 6개월 안에 도달해야 합니다.
        basis: 민법 제582조
      - do: 잔금을 준비했다는 자료를 남기고, 집이 넘어갈 염려가 있으면 처분금지가처분을 신청합니다.
        basis: 민사집행법 제300조
        when: {broken_sale_trouble: [seller_quits, seller_late, resold]}
      - do: 합의가 되면 금액과 지급일, 어디까지 정산하는지를 적어 서명합니다.
      - do: 합의가 안 되면 법원에 민사조정, 지급명령이나 소송을 냅니다.
        basis: 민사조정법 제2조
    lawyer: 계약을 해제하려 하거나, 중도금을 낸 뒤 매도인이 등기를 거부하거나, 압류나 이중매매가 있으면 바로 변호사와 상담하세요.
  seller:
    opening: 책임을 인정하거나 계약이 끝났다고 통보하기 전에 계약서와 사실부터 확인하세요.
    steps:
      - do: 계약서의 특약과 위약금 조항, 받은 돈의 내역을 확인합니다.
        needs: 매매계약서, 중개대상물 확인설명서, 입금 내역
      - do: 하자의 사진과 소견서를 요청하고, 공사 전에 내가 부른 업체와 현장을 봅니다.
        basis: 민법 제580조
        when: {broken_sale_trouble: defect}
      - do: 등기 서류를 준비했다고 알리면서 기한을 정해 잔금을 독촉합니다.
        basis: 민법 제544조
        when: {broken_sale_trouble: [buyer_late, buyer_quits]}
        unless: {broken_sale_demanded: true}
      - do: 내 입장과 제안을 글로 보내고, 합의가 되면 금액과 날짜를 적어 서명합니다.
      - do: 계약이 해제되면 돌려줄 돈을 정산하고 30일 안에 해제 신고를 합니다.
        basis: 부동산 거래신고 등에 관한 법률 제3조의2
        unless: {broken_sale_trouble: defect}
      - do: 합의가 안 되면 법원의 민사조정이나 소송으로 가립니다.
        basis: 민사조정법 제2조
    lawyer: 중도금을 받은 계약을 해제하거나 집을 다시 팔기 전, 또는 소장을 받았을 때는 변호사와 상담하세요.
checked: 2026-12-31
