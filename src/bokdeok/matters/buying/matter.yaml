title: 집 사기
sides: [buyer]
facts:
  - price
  - cash
  - income
  - monthly_income
  - spouse_income
  - loan_amount
  - loan_rate
  - credit_loan
  - monthly_debt_payments
  - yearly_debt_payments
  - place
  - regulated_area
  - home_type
  - homes_owned
  - first_home
  - selling_old_home
  - will_live_in
  - buying_stage
  - buying_permit_zone
  - buying_tenant
  - buying_tenant_until
  - buying_share_disposed
  - purchase_date
  - balance_date
figures:
  earnest: 관행상 계약금
  tax_due: 취득세 신고·납부 기한
  relief_until: 취득세 감면이 추징되는 마지막 날
  refuse_by: 갱신 거절이 닿아야 하는 날
  refusal_closed: 지나간 갱신 거절 기한
  shortfall: 대출을 받아도 모자라는 돈
  loan_needed: 필요한 대출
  assumed_rate: 계산에 쓴 대출 금리
  move_in_period: 대출 뒤 전입 기한
  sell_period: 대출 뒤 기존 집 처분 기한
  zone: 지역 구분
cards:
  - acquisition_tax_childbirth
  - acquisition_tax_deadline
  - acquisition_tax_first_home
  - acquisition_tax_rates
  - acquisition_tax_surcharge
  - acquisition_tax_temporary_two_homes
  - advance_management_deposit
  - broker_fee_ceiling
  - broker_fee_when_and_who
  - buyer_move_in_refusal
  - earnest_after_interim_payment
  - earnest_forfeit_or_double
  - earnest_loan_refused
  - government_purchase_loans_overview
  - holding_tax_joint_ownership
  - housing_loan_income_deduction
  - national_housing_bond_purchase
  - officetel_taxes
  - predecessors_unpaid_fees
  - property_tax_june_first
  - provisional_deposit_refund
  - reading_the_register
  - register_has_no_public_faith
  - registration_deadline_and_delay
  - sale_area_shortfall
  - sale_as_is_clause
  - sale_closing_exchange
  - sale_costs_and_settling
  - sale_false_price_contract
  - sale_foreign_buyer
  - sale_funding_plan
  - sale_hidden_defects
  - sale_illegal_extension
  - sale_land_permit_zone
  - sale_mortgage_or_seizure
  - sale_seller_not_owner
  - sale_steps_overview
  - sale_transaction_report
  - sale_with_sitting_tenant
  - self_registration_papers
  - stamp_tax_on_home_papers
  - subscription_no_home_status
  - tenant_buys_rented_home
  - title_in_anothers_name
  - title_passes_on_registration
tools: [affordable_price, mortgage_limit, acquisition_tax, brokerage_fee, loan_schedule, policy_match]
leads_to: [policy_loans, funding_plan, earnest_money, broken_sale, selling, subscription, broker, family_transfer]
help: [myhome, district_office, local_tax, legal_aid]
routes:
  buyer:
    opening: 계약금을 보내기 전에 대출 한도와 규제, 등기부부터 확인하세요. 대출이 안 나와도 특약이 없으면 계약금을 돌려받기 어렵습니다.
    steps:
      - do: 가진 돈과 소득으로 살 수 있는 집값을 정하고, 은행에서 대출 한도를 미리 확인합니다. 잔금일 전에 규제가 바뀔 수 있습니다.
        needs: 소득 증빙, 기존 대출 내역
        stage: before_paying
        unless: {buying_stage: [signed, closed]}
      - do: 규제지역이나 토지거래허가구역인지, 대출에 전입 의무가 붙는지 확인합니다. 허가구역에서는 허가를 받아야 계약에 효력이 생깁니다.
        needs: 토지이음의 토지이용계획
        stage: before_paying
        unless: {buying_stage: [signed, closed]}
        basis: 부동산 거래신고 등에 관한 법률 제11조
      - do: 등기부와 건축물대장, 최근 실거래가를 봅니다. 세입자가 살고 있으면 갱신요구권을 썼는지, 나갈 뜻이 있는지 서면으로 받습니다.
        stage: before_paying
        unless: {buying_stage: [signed, closed]}
        basis: 주택임대차보호법 제6조의3
      - do: 대출이 거절되면 계약금을 돌려받는다는 특약과 잔금 때 근저당을 말소한다는 특약을 넣고, 소유자 계좌로 보냅니다.
        stage: before_paying
        unless: {buying_stage: [signed, closed]}
        basis: 민법 제565조
      - do: 계약일부터 ${sale.report_period} 안에 거래신고가 되었는지 확인합니다.
        basis: 부동산 거래신고 등에 관한 법률 제3조
      - do: 잔금 직전에 등기부를 새로 떼고, 근저당 말소와 소유권이전등기를 같은 날 접수합니다. 지금 사는 집의 보증금 받는 날을 잔금일에 맞추세요.
        needs: 취득세와 중개보수, 등기 비용, 이체 한도
        stage: closing
        basis: 지방세법 제20조
      - do: 숨은 하자는 안 날부터 6개월 안에 청구합니다. 생애최초 취득세 감면은 ${acquisition_tax.relief_holding_period} 안에 팔거나 세를 놓으면 추징됩니다.
        stage: closing
        basis: 민법 제582조
    lawyer: 가압류·가처분·가등기가 있는 집이나 매도인이 계약을 깨려는 경우에는 중도금을 보내기 전에 변호사와 상담하세요.
    offers: ["얼마짜리 집까지 살 수 있어요?", 매매 계약서 써 줘, 내 일정 보여 줘]
checked: 2026-12-31
