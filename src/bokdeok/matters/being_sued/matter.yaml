title: 소장이나 내용증명을 받았을 때
sides: [tenant, landlord]
kinds: [home, registered_rental, shop]
facts:
  - being_sued_paper
  - being_sued_received
  - being_sued_answered
  - being_sued_claim
  - deposit
figures:
  monthly_interest: 보증금 전액에 붙는 한 달 지연이자
  yearly_interest: 보증금 전액에 붙는 한 해 지연이자
  last_day: 답변·이의·항소의 마지막 날
cards:
  - deposit_payment_order
  - deposit_small_claims
  - deposit_demand_letter
  - deposit_lawsuit_and_costs
  - deposit_late_interest
  - deposit_and_keys_same_time
  - deposit_allowed_deductions
  - deposit_next_tenant_excuse
  - deposit_provisional_attachment
  - eviction_suit_steps
  - holdover_use_payment
  - arrears_paid_up_afterwards
  - arrears_two_periods_termination
  - no_lockout_for_unpaid_rent
  - landlord_refuses_rent
  - landlord_lodges_deposit_with_court
  - landlord_moved_assets_away
  - landlord_asset_disclosure
  - returned_notice_public_service
  - pre_suit_settlement
  - settlement_cannot_be_undone
leads_to: [deposit_return, cannot_repay, arrears, deductions, renewal_refused, landlord_renewal]
help: [legal_aid, court]
routes:
  tenant:
    opening: 누가 옳은지 따지기 전에, 무슨 서류를 언제 받았는지부터 확인하세요.
    steps:
      - &check
        do: 첫 장의 제목과 보낸 곳을 보고, 법원 서류라면 ‘나의 사건검색’에서 송달된 날을 확인합니다.
        needs: 받은 서류와 봉투, 사건번호
      - &gather
        do: 상대의 주장을 맞는 것과 틀린 것으로 나누고, 틀린 것마다 증거를 찾습니다.
        needs: 계약서, 이체 내역, 문자, 사진
      - &reply
        do: 사실과 다른 부분만 짧게 적어 문자나 내용증명으로 답합니다.
        when: {being_sued_paper: letter}
      - &file
        do: 법원 서류에 다툴 것이 있으면 기한 안에 냅니다. 소장에는 답변서, 지급명령과 이행권고결정에는 이의신청서, 판결에는 항소장입니다.
        basis: 민사소송법 제256조
        unless: {being_sued_answered: true}
      - do: 집을 비우라는 소송에서 돌려받을 보증금이 남아 있으면, 받는 것과 동시에 비우겠다고 서면에 적습니다.
        basis: 민법 제536조
        unless: {being_sued_claim: money}
      - &attend
        do: 재판 날짜가 잡히면 출석하고, 합의할 뜻이 있으면 조정을 요청합니다.
        needs: 신분증, 증거 원본
    lawyer: &lawyer 이의신청서와 간단한 답변서는 직접 낼 수 있습니다. 기한을 넘겼거나 집을 비워야 할 수 있거나 금액이 크다면 바로 법률구조공단이나 변호사와 상담하세요.
  landlord:
    opening: 누가 옳은지 따지기 전에, 무슨 서류를 언제 받았는지부터 확인하세요.
    steps:
      - *check
      - *gather
      - *reply
      - *file
      - do: 돌려줄 것이 분명한 보증금은 집을 넘겨받으면서 지급하고, 뺄 돈은 근거를 붙여 따로 주장합니다.
        basis: 민법 제536조
        unless: {being_sued_claim: money}
      - *attend
    lawyer: *lawyer
checked: 2026-12-31
