title: 전세대출과 정부 대출
sides: [tenant, buyer]
facts:
  [policy_loans_stage, policy_loans_landlord_refuses, policy_loans_refund_clause, policy_loans_sme,
   product, income, homes_owned, newborn, newlywed, first_home, age, children,
   monthly_income, spouse_income, deposit, price, place, balance_date, move_in_date, lease_end,
   cash, policy_loans_savings, married, policy_loans_young]
figures:
  savings: 대출 말고 가진 돈
  closing_ahead: 다가오는 잔금일
  lease_sum: 보증금으로 본 금액
  shortfall: 대출을 다 받아도 모자라는 돈
  loan_needed: 필요한 대출
  rate_estimate: 예상 금리
  most_interest: 한도까지 빌릴 때의 한 달 이자
  single_bar: 미혼 단독세대주의 요건
  bogeumjari_estimate: 보금자리론의 최대 금액
  bogeumjari_missed: 보금자리론에서 벗어나는 기준
  household_income: 부부 합산 연소득
  income_within: 기준 안에 드는 연소득
  loan_estimate: 이 집에 나올 수 있는 최대 금액
  own_money: 내 돈으로 낼 최소 금액
  bank_estimate: 은행 전세대출의 어림 한도
  apply_by: 버팀목 신청 기한
  apply_closed: 지나간 버팀목 신청 기한
  extend_by: 연장을 신청해 둘 날
  loan_name: 살펴볼 상품
  income_cap: 부부 합산 연소득 상한
  home_cap: 보증금 또는 집값 상한
  loan_cap: 최대 대출 한도
cards:
  [government_rental_loans_overview, government_purchase_loans_overview, landlord_consent_jeonse_loan,
   jeonse_loan_due_deposit_unpaid, earnest_loan_refused, deposit_pledged_or_assigned, registration_moved_out_briefly,
   housing_loan_income_deduction, deposit_guarantee_overview, deposit_guarantee_conditions, deposit_guarantee_fee_support,
   lease_protective_clauses, lease_of_illegal_or_nonresidential_building, contract_paper_at_renewal, stamp_tax_on_home_papers]
tools: [policy_match, loan_schedule, mortgage_limit]
leads_to: [signing, buying, earnest_money, tenant_renewal, deposit_return]
help: [hug, hf, myhome]
routes:
  tenant:
    opening: 사람의 자격과 집의 조건을 모두 심사하니, 돈을 보내기 전에 은행부터 가세요.
    steps:
      - do: 소득, 자산, 무주택 여부로 맞는 상품을 고르고 은행에서 예상 한도를 확인합니다.
        needs: 소득 증빙, 재직증명서
        unless: {policy_loans_stage: [signed, refused, extending, moving]}
      - do: 고른 집의 등기부와 건축물대장을 은행에 보여 주고, 대출이 안 되면 계약금을 돌려받는 특약을 넣어 계약합니다.
        unless: {policy_loans_stage: [signed, refused, extending]}
      - do: 거절 사유를 서면으로 받고 다른 은행이나 보증기관으로 다시 신청합니다.
        when: {policy_loans_stage: refused}
      - do: 확정일자를 받고 잔금 한 달 전쯤 기금e든든과 은행에 신청합니다.
        needs: 계약서, 계약금 영수증, 등본, 소득 서류
        unless: {policy_loans_stage: extending}
      - do: 잔금 날 입주와 전입신고를 하고, 반환보증에 가입됐는지 확인합니다.
        basis: 주택임대차보호법 제3조
        unless: {policy_loans_stage: extending}
      - do: 대출 만기 한 달 전까지 집주인과 갱신 여부를 정하고 은행에 연장을 신청합니다.
      - do: 대출을 쓰는 동안 주소를 유지하고, 이사하거나 집을 갖게 되면 먼저 은행에 알립니다.
    lawyer: 특약이 있는데도 계약금을 돌려주지 않거나, 대출 만기에 보증금을 받지 못하면 법률 상담을 받으세요.
    offers: [가계약금 문자 써 줘]
  buyer:
    opening: 계약금을 보내기 전에 자격과 한도, 잔금일에 맞춰 실행되는지부터 확인하세요.
    steps:
      - do: 소득, 자산, 집값으로 디딤돌과 보금자리론 자격을 따지고 은행에서 예상 한도를 확인합니다.
        needs: 부부의 소득 증빙, 기존 대출 내역
        unless: {policy_loans_stage: [signed, refused]}
      - do: 잔금일을 두 달쯤 뒤로 잡고, 대출이 안 되면 계약금을 돌려받는 특약을 넣어 계약합니다.
        unless: {policy_loans_stage: [signed, refused]}
      - do: 거절이나 감액 사유를 서면으로 받고, 다른 대출과 잔금일 연기를 함께 알아봅니다.
        when: {policy_loans_stage: refused}
      - do: 기금e든든이나 한국주택금융공사에 신청하고 은행에 서류를 냅니다.
        needs: 매매계약서, 등본, 가족관계증명서, 소득 서류
      - do: 잔금 날 대출을 실행해 소유권이전등기를 하고, 쓰던 전세대출을 갚습니다.
      - do: 약정한 기한 안에 전입해 실거주 의무를 지킵니다.
    lawyer: 중도금까지 냈는데 대출이 막혔다면 잔금일이 지나기 전에 법률 상담을 받으세요.
    offers: [가계약금 문자 써 줘]
checked: 2026-12-31
