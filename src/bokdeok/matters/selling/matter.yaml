title: 집 팔기와 양도세
sides: [seller]
facts:
  - price
  - purchase_price
  # With this one among them, "1주택" is read as counting the home that is sold.
  - capital_gain
  - purchase_date
  - sale_date
  - new_home_date
  - months_held
  - months_lived
  - homes_owned
  - selling_old_home
  - place
  - regulated_area
  - regulated_when_bought
  - presale_right
  - inherited
  - gifted
  - registered_landlord
  - good_landlord
  - lives_abroad
  - selling_stage
  - selling_family_home
  - selling_joined
  - selling_lived_throughout
  - selling_right_date
  - selling_right_itself
  - selling_union_right
figures:
  right_sell_by: 분양권이 있을 때 집의 양도 기한
  right_sell_in: 분양권이 있을 때 집의 양도 기한이 드는 때
  file_by: 양도소득세 예정신고 기한
  held_enough_on: 보유 기간을 채우는 날
  held_enough_in: 보유 기간을 채우는 달
  tax_free_from: 비과세가 되는 날
  sell_by: 일시적 2주택의 양도 기한
  sooner_by: 두 집이 모두 조정대상지역일 때의 양도 기한
cards:
  - advance_management_deposit
  - broker_exclusive_agreement
  - broker_fee_ceiling
  - cancel_paid_off_mortgage
  - capital_gains_expenses
  - capital_gains_false_price
  - capital_gains_filing_deadline
  - capital_gains_good_landlord
  - capital_gains_long_holding_deduction
  - capital_gains_multi_home_surcharge
  - capital_gains_one_home_exemption
  - capital_gains_short_holding
  - capital_gains_temporary_two_homes
  - co_owned_home_disposal
  - earnest_forfeit_or_double
  - lost_title_deed
  - officetel_taxes
  - planned_sale_no_refusal_ground
  - property_tax_june_first
  - registered_mandatory_period_and_sale
  - sale_as_is_clause
  - sale_buyer_late_balance
  - sale_closing_exchange
  - sale_costs_and_settling
  - sale_false_price_contract
  - sale_hidden_defects
  - sale_land_permit_zone
  - sale_transaction_report
  - self_registration_papers
  - selling_without_telling_tenant
  - who_returns_deposit_after_sale
tools: [capital_gains_tax, brokerage_fee]
leads_to: [buying, broken_sale, family_transfer, landlord_renewal, registered_rental, broker]
help: [national_tax, registry, legal_aid]
routes:
  seller:
    opening: 계약하기 전에 세대의 주택 수와 보유·거주 기간부터 확인하세요. 잔금일이 며칠만 달라도 양도소득세가 크게 달라집니다.
    steps:
      - do: 배우자, 함께 사는 가족의 집, 주거용 오피스텔, 분양권·입주권까지 세대의 집을 모두 셉니다.
        needs: 주민등록등본, 가족 각자의 재산세 고지서
        basis: 소득세법 제88조
        unless: {selling_stage: closed}
      - do: 산 날과 산 기간, 새집을 산 날을 확인해 세금을 계산하고, 비과세가 되는 날에 맞춰 잔금일을 정합니다.
        needs: 살 때의 계약서, 등기부, 주민등록초본
        basis: 소득세법 시행령 제154조
        unless: {selling_stage: [signed, closed]}
      - do: 세입자의 만기와 갚을 대출, 토지거래허가 대상인지를 확인하고, 아는 하자를 적어 실제 가격으로 계약합니다.
        needs: 임대차계약서, 대출 잔액
        basis: 민법 제584조
        unless: {selling_stage: [signed, closed]}
      - do: 잔금이 들어온 것을 확인하면서 등기 서류와 열쇠를 넘기고, 대출을 갚아 근저당을 말소합니다.
        needs: 등기권리증, 매도용 인감증명서, 인감도장, 주민등록초본, 신분증
        basis: 민법 제568조
        stage: closing
        unless: {selling_stage: closed}
      - do: 취득세, 중개보수, 법무사 비용과 집의 가치를 높인 공사비의 증빙을 모읍니다.
        needs: 영수증, 세금계산서, 이체 내역
        basis: 소득세법 제97조
      - do: 판 달의 말일부터 ${capital_gains.filing_period} 안에 양도소득세를 신고하고 내며, 지방소득세도 따로 냅니다.
        needs: 살 때와 팔 때의 계약서, 홈택스와 위택스
        basis: 소득세법 제105조
    lawyer: 집이 둘 이상이거나 상속·증여받은 집, 분양권·입주권, 등록임대주택이 있으면 계약 전에 세무사와 상담하세요. 매수인이 잔금을 내지 않으면 해제를 알리기 전에 변호사와 상담하세요.
    offers: [매매 계약서 써 줘, 내 일정 보여 줘]
checked: 2026-12-31
