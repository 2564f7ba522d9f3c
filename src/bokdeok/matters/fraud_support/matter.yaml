title: 전세사기 피해 구제
sides: [tenant]
facts: [fraud_support_stage, fraud_support_first_signed, deposit, fraud_suspected, many_victims, is_resident, has_fixed_date,
  has_registered_right, has_guarantee, has_trust, in_auction, auction_ended, recovered, fraud_support_served, contract_date]
figures:
  signed_late: 기준일 뒤에 맺은 계약
  minimum: 최소보장금
  top_up: 최소보장금에 모자란 금액
  minimum_met: 이미 채운 최소보장금
  appeal_by: 이의신청 기한
  appeal_closed: 지난 이의신청 기한
  signed_in_time: 기준일 안에 맺은 첫 계약
cards: [fraud_suspected_first_steps, fraud_victim_requirements, fraud_act_cutoff_and_expiry, fraud_victim_deposit_ceiling,
  fraud_victim_exclusions, fraud_victim_apply_and_object, fraud_victim_auction_stay, fraud_victim_preemption,
  fraud_victim_lh_purchase, fraud_victim_minimum_recovery, fraud_victim_loans_and_welfare, fraud_victim_tax_apportioning,
  trust_fraud_victim_support, fraud_criminal_complaint, broker_damages_guarantee_claim, distribution_demand_deadline,
  moving_out_before_deposit_returned, landlord_bankruptcy_and_deposit, tenant_buys_rented_home]
tools: [fraud_support, auction_distribution, small_tenant]
leads_to: [auction, deposit_return, landlord_gone, guarantee_claim, broker, home_sold]
help: [fraud_centre, legal_aid, police]
routes:
  tenant:
    opening: 피해자 결정, 형사 고소, 보증금 청구는 서로 다른 절차여서 각각 해야 합니다. 임차권등기 전에는 이사하거나 주소를 옮기지 마세요.
    steps:
      - do: 등기부를 확인하고, 경매나 공매가 시작됐다면 기한 안에 배당요구부터 합니다.
        basis: 민사집행법 제88조
        unless: {auction_ended: true}
      - do: 같은 집주인의 다른 세입자를 찾고, 계약 때 속인 내용을 정리해 경찰서에 고소합니다.
        needs: 계약서, 이체 내역, 중개 서류, 광고, 문자와 녹음
        basis: 형법 제347조
      - do: ${fraud.expiry}까지 시·도에 전세사기피해자 결정을 신청합니다.
        needs: 계약서, 경매 통지서나 판결문, 고소 접수증
        basis: 전세사기피해자 지원 및 주거안정에 관한 특별법 제12조
        unless: {verdict: [applied, recognised, rejected, signed_too_late, act_expired, guaranteed]}
      - do: 결정문을 받은 날부터 30일 안에 빠진 요건의 증거를 보태 이의신청을 합니다.
        basis: 전세사기피해자 지원 및 주거안정에 관한 특별법 제15조
        when: {verdict: rejected}
      - do: 계약을 끝낸다고 알리고, 끝나면 임차권등기를 합니다. 전세대출은 만기 전에 은행과 연장을 상의합니다.
        basis: 주택임대차보호법 제3조의3
        unless: {has_registered_right: true}
      - do: 반환보증이 있으면 이행을 청구하고, 없으면 보증금 반환 소송으로 판결을 받아 둡니다.
      - do: 결정을 받으면 LH 매입과 공공임대, 직접 매수, 최소보장금 가운데 무엇이 유리한지 비교한 뒤 신청합니다.
        needs: 결정문, 예상 배당액
        unless: {verdict: [signed_too_late, act_expired, guaranteed]}
    lawyer: 피해자 결정 신청과 고소는 직접 할 수 있습니다. 신탁된 집이거나, 집을 떠안으라는 제안이나 합의 요청을 받았다면 서명하기 전에 상담하세요.
    offers: [사건 요약서 써 줘, 보증금 반환 내용증명 써 줘, 임차권등기명령 신청서 써 줘]
checked: 2026-12-31
