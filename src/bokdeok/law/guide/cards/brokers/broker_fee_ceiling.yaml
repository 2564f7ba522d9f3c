question: 복비(중개보수)는 얼마까지 내야 하나요?
side: any
answer: >-
  복비(중개보수)는 거래금액에 상한요율을 곱한 한도 안에서 중개사와 협의해 정하며, 요율표의 금액은 정가가 아니라 최고
  한도입니다. 거래하는 양쪽이 각자 냅니다.
details:
  - 주택 전월세는 ${brokerage.lease_first_below} 미만 ${brokerage.lease_first_rate}(한도 ${brokerage.lease_first_cap}), ${brokerage.lease_second_below} 미만 ${brokerage.lease_second_rate}(한도 ${brokerage.lease_second_cap}), ${brokerage.lease_third_below} 미만 ${brokerage.lease_third_rate}, ${brokerage.lease_fourth_below} 미만 ${brokerage.lease_fourth_rate}, ${brokerage.lease_fifth_below} 미만 ${brokerage.lease_fifth_rate}, 그 이상 ${brokerage.lease_top_rate}입니다.
  - 주택 매매는 ${brokerage.sale_first_below} 미만 ${brokerage.sale_first_rate}(한도 ${brokerage.sale_first_cap}), ${brokerage.sale_second_below} 미만 ${brokerage.sale_second_rate}(한도 ${brokerage.sale_second_cap}), ${brokerage.sale_third_below} 미만 ${brokerage.sale_third_rate}, ${brokerage.sale_fourth_below} 미만 ${brokerage.sale_fourth_rate}, ${brokerage.sale_fifth_below} 미만 ${brokerage.sale_fifth_rate}, 그 이상 ${brokerage.sale_top_rate}입니다.
  - 실제 한도는 중개사무소가 있는 시·도의 조례를 따르고, 오피스텔과 상가는 요율이 다릅니다.
  - 한도 안에서 이미 금액을 약속했다면 원칙적으로 그대로 내야 하고, 부당하게 과다한 특별한 사정이 있을 때만 법원이 줄입니다.
steps:
  - 계약서를 쓰기 전에 금액을 협의해 문자로 남기세요.
  - 확인설명서에 적힌 중개보수가 협의한 금액과 같은지 보고 서명하세요.
help: [district_office]
articles:
  - 공인중개사법 시행규칙 제20조
  - 공인중개사법 제32조
decisions: [2025다212052]
since: 2021-10-19
checked: 2026-12-25
asks:
  author:
    - 복비 상한
    - 중개수수료 요율표
    - 부동산 수수료 협의
    - 부동산에서 법으로 정해진 금액이라 한 푼도 못 깎는다는데 진짜예요?
    - 아파트 처음 사는데 소개해준 사무실에 보통 얼마나 드려야 하나요
    - 전세 들어가는데 복비가 몇 프로인지 모르겠어요
    - 요율표에 나온 대로 무조건 다 줘야 하는 거 맞죠?
    - 집 한 번 보여주고 수백만원 달라는데 네고 가능한가요
    - 복비좀 깎아달라하면 진상임? 언제 말해야됨
    - 빌라를 파는 입장인데 중개료는 어떤 기준으로 매겨지나요
    - 임대인인데 세입자 구해준 값으로 최고요율을 부르네요 조정할 수 있나요
    - 중개사입니다 손님이 약속한 보수를 잔금날 반으로 깎자고 하는데 응해야 하나요
    - 집값이 비싸면 수수료 비율도 같이 올라가나요
    - 서울이랑 경기도랑 중개보수 기준이 다른가요
    - 확인설명서에 최대 금액으로 찍혀 있는 걸 모르고 사인했는데 흥정 끝난 건가요
    - 매도인도 매수인이랑 똑같은 요율을 적용받나요
    - 엄마 집 팔아드리는데 복덕방 사례비 적정선이 궁금합니다
    - 반값 중개 한다는 곳은 불법 아닌가요
    - 신혼집 전세 구하는데 중계수수료 최대 얼마까지 나올 수 있어요
    - 집주인이라 여러 번 맡기는데 수수료를 낮춰 정해도 되는지요
    - 甲이 개업공인중개사 乙의 중개로 주택을 매수한 경우 지급할 보수의 한도는 어떻게 되는지요?
    - 주택 중개보수에 관하여 별도 약정이 없으면 조례상 상한액 전부를 지급하여야 하는지요?
