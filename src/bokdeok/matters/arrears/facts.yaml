arrears_amount:
  label: 밀린 월세 합계
  kind: won
  least: 10000
  question: 관리비를 빼고, 밀린 월세가 모두 얼마인가요?
  find_out: 통장 내역에서 달마다 낼 돈과 실제 입금된 돈의 차이를 더해 보세요.
arrears_months:
  label: 월세가 밀린 달수
  kind: months
  most: 240
  question: 월세가 몇 달 치 밀렸나요?
  find_out: 통장에서 마지막 입금일을 찾고, 그 뒤로 월세 내는 날이 몇 번 지났는지 세어 보세요.
arrears_since:
  label: 월세가 끊긴 때
  kind: date
  question: 월세가 언제부터 들어오지 않았나요?
  find_out: 통장에서 마지막 입금일을 찾고, 그다음 월세 내는 날을 보세요.
arrears_consecutive:
  label: 연속 연체
  kind: yes_no
  question: 석 달 이상 연달아 밀렸나요?
  find_out: 달별 입금 내역에서 중간에 제대로 낸 달이 있는지 보세요.
arrears_terminated:
  label: 연체로 인한 해지 통지 도달
  kind: yes_no
  question: 계약을 해지한다는 임대인의 통지가 세입자에게 도달했나요?
  find_out: 문자나 내용증명에 독촉만이 아니라 계약을 끝낸다는 말이 있는지, 읽거나 받은 기록이 있는지 보세요.
arrears_paid_up:
  label: 밀린 월세를 모두 갚음
  kind: yes_no
  question: 밀린 월세가 지금은 모두 입금되었나요?
  find_out: 통장 내역에서 달별 입금액을 맞춰 보세요.
arrears_occupancy:
  label: 세입자의 점유 상태
  kind: choice
  choices:
    staying: 계속 쓰고 있어요
    vanished: 짐만 두고 사라졌어요
    handed_back: 비우고 넘겼어요
  question: 세입자가 지금도 그곳을 쓰고 있나요?
  find_out: 안에 들어가지 말고 관리사무소에 묻거나 바깥 계량기와 우편함을 살펴보세요.
