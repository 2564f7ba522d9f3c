# Other spellings of a part of a name, in lower case and without punctuation.
spellings:
  ipark: 아이파크
  e편한: 이편한
  thesharp: 더샵
  더샾: 더샵
  xi: 자이
  lg: 엘지
  sk: 에스케이
  lh: 엘에이치
  view: 뷰
  레미안: 래미안
  프루지오: 푸르지오
  맨숀: 맨션

# A word with one of these names a building, whether or not we hold it.
brands: >-
  래미안 자이 푸르지오 힐스테이트 아이파크 더샵 이편한 캐슬 위브 센트레빌 아크로 디에이치 포레나 꿈에그린 어울림 하늘채 스위첸
  데시앙 베르디움 써밋 호반 우미린 풍경채 리슈빌 파밀리에 상떼빌 쉐르빌 아너스빌 해모로 비발디 유보라 주공 휴먼시아 트리마제
endings: 마을 타운 빌라 빌 맨션 팰리스 파크 시티 힐즈 힐스 하임 하우스 타워 빌리지 뷰 스퀘어

# Found in names, but in a question they mean themselves.
ordinary: >-
  아파트 빌라 오피스텔 주택 연립 다세대 다가구 단독 원룸 투룸 쓰리룸 마을 단지 타운 하우스 주상복합 도시형 생활 임대 분양 상가 건물
  신축 구축 소형 중형 대형 고급 일반 전체 전용 공급 면적 시세 매매 전세 월세 거래 가격 평균 중앙 중위 최근 최고 최저 요즘 지금 현재 올해 작년
  우리 저희 제일 가장 많이 정도 수준 기준 지역 동네 주변 근처 인근 비교 추이 동향 상승 하락 전망 미래 시장 정보 대장 은행 고등 신규 갱신
  보증 보증금 사랑 행복 가족 부모 신혼 청년 학교 공원 남향 로얄 로열 프리미엄 한강뷰 오션뷰 신도시 역세권 지하 지상 옥탑 적정 정상 그럼 대신
  하나 다른 같은 좋은 이번 다음 시내 도시 대상 조회 계약 국민 국평 성수기 이동 변동 공동 부동산 자동 연동 활동 행동 작동 감동
