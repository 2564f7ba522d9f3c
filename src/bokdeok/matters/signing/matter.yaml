title: 전월세 계약 전 확인
sides: [tenant]
facts:
  - deposit
  - rent
  - price
  - official_price
  - mortgage_amount
  - has_mortgage
  - senior_deposits
  - home_type
  - newly_built
  - place
  - has_trust
  - has_seizure
  - has_provisional_registration
  - has_lease_registration
  - in_auction
  - illegal_building
  - owner_changed
  - signing_stage
  - signing_sweetener
  - signing_proxy
  - signing_mortgage_cleared
  - lease_start
  - balance_date
  - move_in_date
  - lease_term
  - lease_end
figures:
  ratios: 집값과 공시가격 대비 보증금과 앞선 빚
  partial_ratios: 확인되지 않은 빚을 뺀 비율
  join_lease: 반환보증 기한 계산에 쓴 계약 기간
  join_by: 반환보증 신청 기한
  join_closed: 지난 반환보증 신청 기한
  worth: 계산에 쓴 집값
  burden: 집값과 견준 금액
  debt_ratio: 집값 대비 보증금과 앞선 빚
  bid_share: 시세 대비 예상 낙찰가(추정)
  prudent_deposit: 예상 낙찰가와 보증 기준 안에 드는 보증금
cards:
  - bad_landlord_list_and_history
  - broker_damages_guarantee_claim
  - broker_fee_ceiling
  - broker_fee_when_and_who
  - check_earlier_tenants_deposits
  - deposit_guarantee_conditions
  - deposit_guarantee_fee_support
  - deposit_guarantee_join_deadline
  - deposit_guarantee_landlord_consent
  - deposit_guarantee_overview
  - deposit_paid_to_other_account
  - earnest_forfeit_or_double
  - earnest_loan_refused
  - fixed_date_how_to_get
  - home_not_handed_over_on_moving_day
  - jeonse_right_vs_fixed_date
  - joint_mortgage_over_several_units
  - landlord_broke_mortgage_promise
  - landlord_consent_jeonse_loan
  - landlord_must_show_papers
  - landlord_tax_priority
  - lease_from_buyer_not_yet_owner
  - lease_from_company_landlord
  - lease_from_one_co_owner
  - lease_of_borrowed_name_home
  - lease_of_illegal_or_nonresidential_building
  - lease_of_trust_registered_home
  - lease_protective_clauses
  - lease_report_who_and_when
  - lease_signed_by_agent
  - lease_signed_by_owners_family
  - lease_signing_checklist
  - lease_with_minor_party
  - lease_without_authority
  - manager_double_lease_contract
  - mortgage_on_moving_day
  - move_in_report_deadline
  - move_in_report_vs_fixed_date
  - multi_household_tenant_rank
  - no_move_in_report_clause
  - prior_provisional_seizure
  - provisional_deposit_refund
  - provisional_registration
  - reading_the_register
  - registration_wrong_address
  - rescind_lease_for_deceit_or_mistake
  - resident_household_certificate
  - senior_mortgage_risk
  - small_tenant_after_lease_registration
  - small_tenant_amounts
  - small_tenant_reference_date
  - small_tenant_requirements
  - standard_lease_form_optional
  - underwater_jeonse_signs
  - view_landlord_unpaid_tax
tools: [deposit_risk, deposit_guarantee, priority_dates, small_tenant, brokerage_fee, lease_report]
leads_to: [earnest_money, policy_loans, broker, repairs, home_sold]
help: [fraud_centre, hug, legal_aid]
routes:
  tenant:
    opening: 돈을 보내기 전에 등기부와 시세, 보증보험 가입 가능 여부부터 확인하세요.
    steps:
      - do: 등기부를 직접 떼어 소유자와 근저당·압류·신탁·임차권등기를 봅니다.
        needs: 인터넷등기소, 동·호수까지의 주소. 여기에 올리면 잃을 수 있는 금액을 계산합니다
        stage: before_paying
        unless: {signing_stage: [moved_in]}
        basis: 주택임대차보호법 제3조의2
      - do: 시세를 실거래가와 공시가격으로 확인하고, 보증보험과 전세대출이 되는 집인지 물어봅니다. 신축 빌라는 중개사가 말한 시세를 믿지 마세요.
        needs: 공시가격, 건축물대장(위반건축물·근린생활시설 여부)
        stage: before_paying
        unless: {signing_stage: [moved_in]}
      - do: 등기부에 나오지 않는 밀린 세금과 앞선 세입자의 보증금을 확인합니다. 다가구라면 꼭 필요합니다.
        needs: 집주인의 납세증명서(국세·지방세), 확정일자 부여현황. 집주인은 계약할 때 보여 주거나 열람에 동의해야 합니다
        stage: before_paying
        unless: {signing_stage: [moved_in]}
        basis: 주택임대차보호법 제3조의7
      - do: 가계약금은 돌려받을 조건을 문자로 보내 집주인의 답을 받은 뒤, 소유자 명의 계좌로만 보냅니다.
        stage: before_paying
        unless: {signing_stage: [moved_in]}
        basis: 민법 제565조
      - do: 계약할 때 신분증과 등기부의 소유자, 계좌 명의가 같은지 보고, 대출·보증 거절 시 반환과 전입 다음 날까지 담보 금지 특약을 넣습니다.
        needs: 대리인이면 위임장과 인감증명서
      - do: 신고 대상 지역에서 보증금이 ${lease_report.deposit_threshold}을 넘거나 월세가 ${lease_report.rent_threshold}을 넘으면 계약일부터 ${lease_report.period} 안에 임대차 신고를 합니다. 계약서를 내면 확정일자도 함께 받고, 대상이 아니면 확정일자만 따로 받습니다.
        basis: 부동산 거래신고 등에 관한 법률 제6조의2
      - do: 잔금을 보내기 직전에 등기부를 새로 떼고, 그날 입주와 전입신고를 마치고 확정일자를 확인합니다.
        needs: 계약서, 신분증, 이체 한도, 집 상태 사진
        stage: closing
        basis: 주택임대차보호법 제3조
      - do: 대항력은 다음 날 0시에 생기므로, 다음 날 등기부를 한 번 더 떼어 보고 반환보증을 신청합니다.
        stage: closing
    lawyer: 신탁된 집, 소유자가 아닌 사람과의 계약, 압류나 경매 등기가 있는 집은 돈을 보내기 전에 변호사와 상담하세요.
    offers: [가계약금 문자 써 줘, 전세 계약서 써 줘, 내 일정 보여 줘]
checked: 2026-12-31
