title: 청약
sides: [buyer]
facts:
  - subscription_stage
  - subscription_owner
  - subscription_parent_is_old
  - subscription_supply
  - subscription_restricted
  - months_married
  - months_without_home
  - dependants
  - account_months
  - spouse_account_months
  - subscription_inherited_share
  - subscription_won_on
  - price
  - income
  - spouse_income
  - household_size
  - place
figures:
  rank_met: 그 지역에서 채운 1순위 가입 기간
  rank_wait: 그 지역의 1순위까지 남은 기간
  usual_earnest: 흔한 계약금
  most_earnest: 계약금 상한
  again_capital: 수도권·규제지역에 다시 넣을 수 있는 공고일
  again_elsewhere: 그 밖의 지역에 다시 넣을 수 있는 공고일
  rank_area: 가입 기간으로 1순위가 되는 지역
  income_within: 특별공급 기준 안에 드는 연소득
  income_over: 특별공급 기준을 넘는 연소득
cards:
  - housing_cooperative_withdrawal
  - presale_price_cap_areas
  - special_supply_elderly_parents
  - special_supply_first_home
  - special_supply_multi_child
  - special_supply_newlyweds
  - subscription_account_closing
  - subscription_account_holder_change
  - subscription_account_opening
  - subscription_disqualified_win
  - subscription_first_rank
  - subscription_fraud
  - subscription_leftover_units
  - subscription_no_home_status
  - subscription_points
  - subscription_resale_ban
  - subscription_residence_duty
  - subscription_rewin_ban
  - subscription_special_supply_once
  - subscription_special_supply_types
tools: [subscription_points]
leads_to: [funding_plan, policy_loans, buying, selling]
help: [subscription, myhome, legal_aid]
routes:
  buyer:
    opening: 청약 자격은 입주자모집공고일을 기준으로 봅니다. 먼저 뽑고 나중에 확인하므로, 넣기 전에 스스로 맞춰 보셔야 합니다.
    steps:
      - do: 청약홈에서 통장 순위와 세대원의 주택 소유, 당첨 이력을 조회합니다. 주소가 다른 배우자도 함께 봅니다.
        needs: 본인과 배우자의 주민등록등본
        basis: 주택공급에 관한 규칙 제53조
        unless: &drawn {subscription_stage: [waitlisted, won, signed, disqualified]}
      - do: 공고문에서 거주 기간과 예치금, 특별공급 소득 기준, 재당첨·전매 제한, 거주의무를 확인합니다.
        basis: 주택공급에 관한 규칙 제28조
        unless: *drawn
      - do: 계약금부터 잔금까지 낼 수 있는지 따져 본 뒤, 가점을 서류와 맞춰 적고 신청합니다.
        basis: 주택공급에 관한 규칙 제60조
        unless: *drawn
      - do: 당첨되거나 예비 순번을 받으면 공고문의 기간 안에 자격 서류를 냅니다.
        needs: 공고일 뒤에 뗀 등본과 초본, 가족관계증명서, 특별공급이면 소득 서류
        basis: 주택공급에 관한 규칙 제23조
        unless: {subscription_stage: [signed, disqualified]}
      - do: 부적격 통보를 받으면 사유를 글로 받고 통보에 적힌 기한 안에 소명합니다. 통장은 해지하지 마세요.
        basis: 주택공급에 관한 규칙 제52조
        unless: {subscription_stage: signed}
      - do: 자격이 확인되면 중도금과 잔금 대출을 알아본 뒤 정해진 기간에 계약합니다. 계약하지 않아도 당첨 이력은 남습니다.
        basis: 주택공급에 관한 규칙 제59조
        unless: {subscription_stage: signed}
      - do: 계약한 뒤에는 중도금과 잔금 날짜, 전매할 수 있는 날, 거주의무가 있다면 입주 기한을 적어 둡니다.
        basis: 주택법 제64조
    lawyer: 부정청약으로 조사를 받거나 계약 취소 통지를 받았다면 진술하기 전에 변호사와 상담하세요.
    offers: [청약 가점 계산해 줘]
checked: 2026-12-31
