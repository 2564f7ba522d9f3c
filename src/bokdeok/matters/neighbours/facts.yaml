neighbours_trouble:
  label: 이웃과의 문제
  kind: choice
  choices:
    noise: 소음이에요
    smoke: 담배 연기예요
    nuisance: 개 짖는 소리나 악취예요
    leak: 물이 새요
    parking: 주차 문제예요
    common_parts: 복도나 옥상을 차지해요
    works: 옆 공사장 때문이에요
  question: 이웃과 어떤 일이 있나요?
neighbours_role:
  label: 피해를 본 쪽인지
  kind: choice
  choices: {suffering: 제가 피해를 보고 있어요, accused: 저희 집이 항의를 받았어요}
  question: 피해를 보는 쪽인가요, 항의를 받는 쪽인가요?
neighbours_building:
  label: 건물의 관리 형태
  kind: choice
  choices:
    office: 관리사무소가 있어요
    no_office: 관리사무소 없는 빌라예요
    one_landlord: 건물 전체가 한 주인 것이에요
  question: 어떤 건물인가요?
  find_out: 등기부가 호실마다 따로 있으면 주인이 여럿인 건물이고, 건물 전체에 하나뿐이면 다가구주택입니다.
neighbours_reported:
  label: 관리사무소에 알림
  kind: yes_no
  question: 관리사무소에는 이미 알리셨나요?
neighbours_leak_source:
  label: 누수의 원인
  kind: choice
  choices:
    unit: 그 집의 배관이나 방수층이에요
    careless: 물을 넘치게 한 실수예요
    common: 공용 배관·외벽·옥상이에요
  question: 물이 어디서 새는지 밝혀졌나요?
  find_out: 누수 탐지 업체에 맡겨 원인과 위치, 세대 전용인지 공용인지를 적은 소견서를 받으세요.
neighbours_loss:
  label: 피해 금액
  kind: won
  least: 1000
  question: 복구 견적이나 청구할 금액이 얼마인가요?
