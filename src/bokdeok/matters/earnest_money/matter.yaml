title: 가계약금과 계약금
sides: [tenant, buyer, landlord, seller]
kinds: [home, registered_rental, shop]
facts:
  - earnest_money_signed
  - earnest_money_quitter
  - earnest_money_reason
  - earnest_money_promise
  - earnest_money_loan_clause
  - earnest_money_performed
  - earnest_money_in_full
  - earnest_money_provisional
  - earnest_money
figures:
  doubled: 계약금의 두 배
  provisional_doubled: 가계약금의 두 배
cards:
  - contract_by_text_or_word
  - earnest_after_interim_payment
  - earnest_amount_not_fixed
  - earnest_forfeit_or_double
  - earnest_loan_refused
  - earnest_no_cooling_off
  - earnest_partly_paid
  - penalty_clause_reduction
  - provisional_deposit_double
  - provisional_deposit_refund
  - broker_fee_deal_collapsed
  - broker_passed_on_false_information
  - landlord_consent_jeonse_loan
  - rescind_lease_for_deceit_or_mistake
  - sale_fraud_or_mistake
  - lease_without_authority
  - settlement_cannot_be_undone
leads_to: [signing, buying, selling, broken_sale, broker, policy_loans]
help: [legal_aid, court]
routes:
  tenant:
    opening: 돌려받을 수 있는지 확인하기 전에는 포기하겠다는 말을 하지 마세요.
    steps:
      - &gather
        do: 송금 전후의 문자와 계약서 특약에서 포기, 배액, 반환, 대출이라는 말을 찾습니다.
        needs: 중개사와 주고받은 문자 전체, 통화 녹음, 이체 내역, 계약서
        basis: 민법 제565조
      - &bank
        do: 은행에서 거절 사유를 확인받고, 특약에 기한이 있으면 그 안에 상대방에게 알립니다.
        when: {earnest_money_reason: loan}
      - &demand
        do: 돌려받을 근거가 있으면 금액과 날짜를 적어 상대방에게 문자와 내용증명으로 요구합니다.
        needs: 상대방의 이름과 주소, 받을 계좌
      - &settle
        do: 근거가 약하면 대신 계약할 사람을 구하거나 일부만 돌려받는 합의를 제안하고, 합의는 글로 남깁니다.
      - &sue
        do: 받을 돈을 주지 않으면 지급명령을 신청합니다. 상대가 다툴 것이 분명하면 바로 소송을 냅니다.
        needs: 이체 내역, 문자, 계약서, 인지대와 송달료
        basis: 민사소송법 제462조
    lawyer: &lawyer 금액이 작으면 지급명령과 소액소송은 직접 할 수 있습니다. 계약이 성립했는지, 중도금과 해제 통보 중 무엇이 먼저인지 다투거나 속았다고 주장하려면 변호사와 상담하세요.
  buyer:
    opening: 계약을 지킬지 그만둘지 정하기 전에는 포기한다는 말도, 추가 송금도 하지 마세요.
    steps: [*gather, *bank, *demand, *settle, *sue]
    lawyer: *lawyer
  landlord: &receiver
    opening: 지금 계약이 끝났다는 것을 글로 확인하기 전에는 다른 사람과 계약하지 마세요.
    steps:
      - *gather
      - do: 계좌를 열어 계약금이 전부 들어왔는지, 중도금이나 잔금이 들어온 적이 있는지 확인합니다.
        basis: 민법 제565조
      - do: 상대가 그만두는 것이라면 해제한다는 뜻과 받은 돈을 어떻게 할지를 본인의 문자로 받아 둡니다.
        unless: {earnest_money_quitter: me}
      - do: 내가 그만두는 것이라면 해제를 알리면서 돌려줄 돈을 함께 보냅니다. 계약이 성립했다면 계약금의 두 배입니다.
        unless: {earnest_money_quitter: other}
      - do: 서로 더 청구하지 않는다는 확인을 남기고 중개보수를 정리한 뒤에 다시 내놓습니다.
      - do: 계약금을 갖게 되었다면 기타소득으로 신고해야 하는지 국세상담센터에 확인합니다.
        basis: 소득세법 제21조
        unless: {earnest_money_quitter: me}
    lawyer: *lawyer
  seller: *receiver
checked: 2026-12-31
