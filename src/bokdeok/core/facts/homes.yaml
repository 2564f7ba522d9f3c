# What someone who is looking for a home asks of it.
rooms:
  label: 방 수
  kind: count
  least: 1
  most: 20
  question: 방이 몇 개인 집을 찾으시나요?
near_station:
  label: 역 가까이
  kind: yes_no
  question: 역에서 가까워야 하나요?
near_school:
  label: 가까워야 하는 학교
  kind: choice
  choices: {any: 학교, elementary: 초등학교, middle: 중학교, high: 고등학교}
  question: 어느 학교가 가까워야 하나요?
near_park:
  label: 공원 가까이
  kind: yes_no
  question: 공원이 가까워야 하나요?
newly_built:
  label: 신축
  kind: yes_no
  question: 새로 지은 집이어야 하나요?
large_complex:
  label: 대단지
  kind: yes_no
  question: 대단지여야 하나요?
above_ground:
  label: 지하·반지하 제외
  kind: yes_no
  question: 지하와 반지하는 뺄까요?
short_term:
  label: 단기 임대
  kind: yes_no
  question: 단기 임대를 찾으시나요?
