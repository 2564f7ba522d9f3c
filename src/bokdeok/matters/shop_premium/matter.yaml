title: 상가 권리금
sides: [tenant, landlord]
kinds: [shop]
facts:
  - shop_premium_trouble
  - shop_premium_introduced
  - shop_premium_arrears
  - shop_premium_excluded
  - shop_premium_vacated
  - shop_premium_offer
  - shop_premium_appraised
  - lease_end
figures:
  most_damages: 손해배상의 한도
  claim_by_at_term: 만기에 끝날 때 손해배상을 청구할 마지막 날
  idle_until: 영리 목적으로 쓰지 않아야 하는 마지막 날
  opens_on: 권리금 보호가 시작되는 날
  claim_by: 손해배상을 청구할 마지막 날
cards:
  - commercial_premium_protection
  - commercial_premium_damages
  - commercial_premium_exceptions
  - commercial_premium_no_refund
  - commercial_rebuilding_refusal
  - commercial_three_periods_arrears
  - commercial_restoration
  - commercial_sublease
  - commercial_dispute_mediation
leads_to: [shop_renewal, shop_rent, arrears, being_sued]
help: [commercial_mediation, legal_aid]
routes:
  tenant:
    opening: 계약이 끝나기 전에 새 세입자를 글로 주선하고, 월세는 끝까지 밀리지 마세요.
    steps:
      - &check
        do: 만기일과 3기분 연체 같은 보호 예외가 있는지 확인합니다.
        needs: 계약서, 월세 입금 내역
        basis: 상가건물 임대차보호법 제10조의4
      - do: 가게를 넘겨받을 사람을 구해 권리금 계약서를 씁니다. 임대차계약이 안 되면 없던 일로 한다는 조항을 넣습니다.
        needs: 표준권리금계약서, 시설 목록
        unless: {shop_premium_vacated: true}
      - do: 만기 6개월 전부터 만기 사이에 그 사람의 인적사항과 자력을 건물주에게 글로 알리고 계약을 요청합니다.
        needs: 내용증명
        basis: 상가건물 임대차보호법 제10조의4
        unless: {shop_premium_vacated: true}
      - do: 건물주가 거절한 말과 요구한 조건, 시설 사진, 매출 자료를 모읍니다.
      - &mediate
        do: 배상이나 조건을 협의하고, 안 되면 상가건물임대차분쟁조정위원회에 조정을 신청합니다.
        basis: 상가건물 임대차보호법 제20조
      - do: 임대차가 끝난 날부터 3년 안에 손해배상 소송을 냅니다.
        needs: 인지대와 송달료, 권리금 감정료
        basis: 상가건물 임대차보호법 제10조의4
    lawyer: 권리금 소송은 감정과 증거에서 갈리므로, 건물주가 거절했다면 가게를 비우거나 철거하기 전에 변호사와 상담하세요.
    offers: [내 일정 보여 줘]
  landlord:
    opening: 권리금을 내줄 의무는 없지만 막으면 배상해야 하니, 거절하는 말부터 하지 마세요.
    steps:
      - *check
      - do: 세입자에게 새 세입자의 자력과 업종에 관한 정보를 글로 요청합니다.
        basis: 상가건물 임대차보호법 제10조의4
      - do: 주변 시세에 맞는 조건을 제시하고 협의한 내용을 남깁니다.
        needs: 주변 임대 사례
      - do: 거절해야 한다면 정당한 사유를 증거와 함께 글로 알립니다. 직접 쓰려면 보상을 합의합니다.
        basis: 상가건물 임대차보호법 제10조의4
      - *mediate
    lawyer: 직접 사용이나 재건축을 계획하거나 배상 청구를 받았다면 답하기 전에 변호사와 상담하세요.
    offers: [내 일정 보여 줘]
checked: 2026-12-31
