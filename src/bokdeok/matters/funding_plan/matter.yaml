title: 자금조달계획서
sides: [buyer]
facts:
  - funding_plan_stage
  - funding_plan_source
  - funding_plan_amount
  - funding_plan_earlier_gift
  - funding_plan_wedding
  - funding_plan_signed_on
  - funding_plan_permit_zone
  - funding_plan_received_on
  - price
  - place
  - regulated_area
  - home_type
figures:
  filing_ground: 제출 대상인 까닭
  exempt_price: 제출 기준에 못 미치는 집값
  was_due: 지나간 제출 기한
  gift_tax: 예상 증여세
  wedding_tax: 혼인·출산 공제를 받을 때의 증여세
  untaxed_gift: 증여세 없이 받는 금액
  gift_due: 증여세 신고 기한
  least_interest: 증여세가 없으려면 낼 한 해 이자
  file_by: 자금조달계획서 제출 기한
  allowance: 증여재산 공제
  taxable: 공제를 넘는 금액
  yearly_interest: 적정 이자율로 셈한 한 해 이자
cards:
  - sale_funding_plan
  - sale_transaction_report
  - sale_false_price_contract
  - sale_land_permit_zone
  - holding_tax_joint_ownership
  - title_in_anothers_name
tools: [mortgage_limit, acquisition_tax, holding_tax]
leads_to: [buying, family_transfer, policy_loans, subscription]
help: [district_office, national_tax, legal_aid]
routes:
  buyer:
    opening: 자금조달계획서는 실제로 돈이 움직이는 대로 적으면 됩니다. 가족의 돈은 받기 전에 증여인지 빌리는 것인지부터 정하세요.
    steps:
      - do: 집값을 예금, 돌려받을 보증금, 대출, 가족의 돈으로 나눠 적고, 공동명의면 각자 내는 돈에 맞춰 지분을 정합니다.
        basis: 상속세 및 증여세법 제45조
        unless: &filed {funding_plan_stage: [filed, questioned]}
      - do: 가족에게 빌리는 돈은 받을 때 차용증을 쓰고 본인 계좌로 받습니다.
        basis: 상속세 및 증여세법 제41조의4
        unless: {funding_plan_source: [own, gift]}
      - do: 제출 대상이면 계약일부터 ${sale.report_period} 안에 매수인마다 계획서를 냅니다. 중개사에게 맡기려면 25일 안에 건넵니다.
        needs: 잔액증명서, 소득 증빙, 임대차·매매 계약서, 대출 신청서
        basis: 부동산 거래신고 등에 관한 법률 시행규칙 제2조
        unless: *filed
      - do: 증여받은 돈은 받은 달의 말일부터 3개월 안에 증여세를 신고합니다.
        basis: 상속세 및 증여세법 제68조
        unless: {funding_plan_source: [own, loan]}
      - do: 집값은 계좌로 치르고, 이체 내역과 빌린 돈을 갚은 기록을 보관합니다.
      - do: 소명 요청이 오면 공문의 기한 안에 돈의 흐름을 날짜순으로 정리해 증빙과 함께 냅니다.
        basis: 부동산 거래신고 등에 관한 법률 제6조
    lawyer: 신고하지 않은 증여나 소득이 섞여 있거나 세무서에서 연락이 왔다면 답하기 전에 세무사와 상담하세요.
    offers: [내 일정 보여 줘]
checked: 2026-12-31
