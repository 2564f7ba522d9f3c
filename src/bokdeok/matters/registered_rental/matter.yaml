title: 등록임대주택
sides: [landlord, tenant]
kinds: [registered_rental]
facts:
  - registered_rental_issue
  - registered_rental_status
  - registered_rental_ground
  - registered_rental_insured
  - registered_rental_period_over
  - registered_rental_taken_over
  - registered_rental_raised_lately
  - registered_rental_signed_on
  - deal
  - deposit
  - rent
  - new_deposit
  - new_rent
figures:
  max_deposit: 월세가 그대로일 때의 보증금 상한
  max_rent: 보증금이 그대로일 때의 월세 상한
  max_jeonse: 월세가 없을 때의 보증금 상한
  excess_rent: 상한을 넘는 월세
  max_uninsured_fine: 보증 미가입 과태료의 상한
  report_by: 임대차계약 신고 기한
cards:
  - registered_contract_report_and_form
  - registered_excess_rent_refund
  - registered_landlord_deregistration
  - registered_landlord_duty_to_explain
  - registered_landlord_must_insure
  - registered_landlord_refusing_renewal
  - registered_landlord_uninsured
  - registered_mandatory_period_and_sale
  - registered_rent_cap
  - registered_rental_how_to_tell
  - registered_tenant_termination
  - rental_cooperative_withdrawal
  - landlord_tax_office_registration
tools: [rent_increase, rent_conversion]
leads_to: [increase, landlord_renewal, tenant_renewal, arrears, selling, guarantee_claim, deposit_return, leaving_early]
help: [rent_home, lease_mediation, legal_aid, national_tax]
routes:
  landlord:
    opening: 등록임대주택은 세입자와 합의했더라도 의무를 어기면 과태료가 나올 수 있습니다. 계약하거나 팔기 전에 순서대로 확인하세요.
    steps:
      - do: 렌트홈에서 등록 유형과 남은 임대의무기간을, 등기부에서 부기등기를 확인합니다.
        basis: 민간임대주택에 관한 특별법 제5조의2
      - do: 임대료는 직전 금액의 ${registered_landlord.increase_cap} 안에서, 계약하거나 올린 지 1년이 지난 뒤에만 올립니다.
        needs: 직전 계약서
        basis: 민간임대주택에 관한 특별법 제44조
      - do: 민간임대주택용 표준임대차계약서로 계약하고, 등기부와 납세증명서를 보여 주며 설명합니다.
        basis: 민간임대주택에 관한 특별법 제48조
      - do: 임대보증금 보증에 가입하고 보증서와 약관 사본을 세입자에게 줍니다.
        basis: 민간임대주택에 관한 특별법 제49조
        unless: {registered_rental_insured: true}
      - do: 계약하거나 바꾼 날부터 3개월 안에 렌트홈이나 시·군·구청에 신고합니다.
        basis: 민간임대주택에 관한 특별법 제46조
      - do: 팔거나 말소하려면 계약금을 받기 전에 시·군·구청에 신고·허가 절차를, 세무사에게 추징될 세금을 확인합니다.
        basis: 민간임대주택에 관한 특별법 제43조
    lawyer: 과태료 사전통지나 말소 청문 통지를 받았다면 의견 제출 기한 전에 상담하세요. 말소와 매도는 세무사와 먼저 따져 보세요.
    offers: [갱신 조건 제안 문자 써 줘, 내 일정 보여 줘]
  tenant:
    opening: 등록임대주택의 세입자는 임대료와 재계약, 보증에서 더 보호받습니다. 등록이 살아 있는지부터 확인하세요.
    steps:
      - do: 등기부의 부기등기를 보고, 시·군·구청에 등록이 유지되는지와 남은 의무기간을 물어봅니다.
        basis: 민간임대주택에 관한 특별법 제5조의2
        unless: {registered_rental_status: registered}
      - do: 보증서 사본을 받아 보증 금액과 기간을 확인합니다. 전입신고와 확정일자는 직접 챙깁니다.
        basis: 민간임대주택에 관한 특별법 제49조
      - do: 재계약할 뜻과 받아들일 수 있는 금액을 만기 전에 문자로 남깁니다. 월세는 밀리지 마세요.
        needs: 직전 계약서
        basis: 민간임대주택에 관한 특별법 제45조
      - do: 집주인이 따르지 않으면 시·군·구청 임대사업자 담당 부서에 신고합니다.
        needs: 계약서, 문자, 이체 내역
        basis: 민간임대주택에 관한 특별법 제67조
      - do: 상한을 넘겨 낸 돈은 내용증명으로 청구하고, 주지 않으면 분쟁조정을 신청합니다.
        basis: 민간임대주택에 관한 특별법 제44조의2
    lawyer: 명도 소장을 받았거나, 보증이 없는 집에 압류나 경매가 들어왔다면 바로 법률 상담을 받으세요.
    offers: [내 일정 보여 줘]
checked: 2026-12-31
