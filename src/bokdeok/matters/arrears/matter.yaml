title: 월세 연체와 명도
sides: [landlord, tenant]
kinds: [home, registered_rental, shop]
facts: [arrears_amount, arrears_months, arrears_since, arrears_consecutive, arrears_terminated, arrears_paid_up, arrears_occupancy, deposit, rent]
figures:
  owed: 밀린 월세 합계
  least_months: 적어도 밀린 월세
  most_left: 많아야 남는 보증금
  periods: 해지할 수 있는 연체 기준
  threshold: 해지할 수 있는 연체액
  deposit_left: 밀린 월세를 빼고 남는 보증금
  below_threshold: 해지 기준까지 남은 금액
  months_covered: 남은 보증금으로 메울 수 있는 월세
  shortfall: 보증금으로 모자라는 금액
cards:
  [arrears_two_periods_termination, commercial_three_periods_arrears, registered_landlord_refusing_renewal,
   arrears_paid_up_afterwards, eviction_suit_steps, no_lockout_for_unpaid_rent, tenant_vanished_leaving_goods,
   rent_cannot_be_left_to_deposit, late_rent_interest_and_fees, holdover_use_payment, landlord_refuses_rent,
   pre_suit_settlement, tenant_guarantor_liability, unpaid_rent_limitation, when_rent_is_due,
   receipt_for_rent_or_deposit, renewal_barred_by_arrears, arrears_from_before_sale, landlord_entering_home,
   deposit_payment_order, returned_notice_public_service, finding_other_partys_address,
   lease_notice_method_and_arrival, lease_mediation_how_to_apply]
leads_to: [being_sued, deductions, landlord_renewal, deposit_return, shop_renewal]
help: [legal_aid, lease_mediation, commercial_mediation, court, myhome]
routes:
  landlord:
    opening: 해지 통지, 가처분, 명도소송, 강제집행의 순서입니다. 직접 문을 잠그거나 짐을 빼지 마세요.
    steps:
      - do: 달별 입금 내역을 정리해 해지할 수 있는 만큼 밀렸는지 확인합니다. 주택은 두 달 치, 상가는 석 달 치, 등록임대주택은 석 달 연속입니다.
        needs: 계약서, 통장 내역
        basis: 민법 제640조
      - do: 밀린 금액과 계약을 해지한다는 뜻을 내용증명과 문자로 보내고, 도달한 증거를 남깁니다.
        needs: 세입자의 주소, 배달증명
        basis: 민법 제543조
        unless: {arrears_terminated: true}
      - do: 나갈 날짜와 정산을 합의해 봅니다. 합의는 글로 남기고, 보증금은 넘겨받을 때 정산합니다.
        unless: {arrears_occupancy: [vanished, handed_back]}
      - do: 점유이전금지가처분을 신청하고, 결정을 받으면 두 주 안에 집행합니다.
        needs: 계약서, 등기부, 연체 내역, 해지 통지, 담보(보통 보증보험증권)
        basis: 민사집행법 제300조
        unless: {arrears_occupancy: handed_back}
      - do: 명도소송을 내면서 밀린 월세와 비울 때까지의 사용료를 함께 청구합니다.
        needs: 인지대와 송달료. 보통 여러 달 걸립니다
        basis: 민법 제213조
        unless: {arrears_occupancy: handed_back}
      - do: 판결 뒤에도 나가지 않으면 집행관에게 강제집행을 신청합니다.
        needs: 집행문이 붙은 판결정본, 송달증명, 예납금
        basis: 민사집행법 제258조
        unless: {arrears_occupancy: handed_back}
      - do: 보증금에서 빼고도 모자라는 돈은 판결이나 지급명령으로 예금·급여를 압류해 받습니다.
        basis: 민사집행법 제223조
    lawyer: 내용증명과 지급명령은 직접 할 수 있습니다. 다른 사람이 점유하고 있거나, 세입자가 사망했거나, 수리비·권리금을 들어 다투면 변호사와 상담하세요.
    offers: [월세 연체 계약 해지 내용증명 써 줘]
  tenant:
    opening: 해지 통지가 오기 전에 밀린 돈을 갚는 것이 가장 중요합니다. 연락을 피하지 마세요.
    steps:
      - do: 이체 내역으로 밀린 금액을 확인하고, 해지한다는 통지가 왔는지 살핍니다.
        basis: 민법 제640조
      - do: 낼 수 있는 만큼 바로 내고 어느 달 치인지 적어 둡니다. 전액을 갚는 것이 가장 안전합니다.
        basis: 민법 제476조
        unless: {arrears_paid_up: true}
      - do: 나눠 갚을 날짜를 제안하고, 계약을 이어 간다는 임대인의 답을 글로 받습니다.
        unless: {arrears_occupancy: handed_back}
      - do: 생계가 어렵다면 행정복지센터에서 주거급여와 긴급복지 지원을 상담합니다.
        when: {kind: [home, registered_rental]}
        unless: {arrears_paid_up: true}
      - do: 소장을 받으면 기한 안에 답변서를 내고, 나가게 되면 비워 주는 날 남은 보증금을 정산받습니다.
        basis: 민사소송법 제256조
    lawyer: 소장이나 지급명령을 받았거나 임대인이 문을 잠그고 짐을 뺐다면 대한법률구조공단(132)에서 바로 상담하세요.
checked: 2026-12-31
