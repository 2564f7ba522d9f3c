fraud_support_stage:
  label: 피해자 결정 신청 단계
  kind: choice
  choices: {not_applied: 아직 신청 전이에요, applied: 결과를 기다려요, recognised: 피해자로 인정됐어요, rejected: 불인정됐어요}
  question: 전세사기피해자 결정을 신청하셨나요?
  find_out: 경찰 고소와는 다른 절차입니다. 신청했다면 시·도 접수처나 전세사기피해자 지원관리시스템에서 조회됩니다.
fraud_support_first_signed:
  label: 처음 계약한 날
  kind: date
  question: 이 집을 맨 처음 계약한 때가 몇 년 몇 월인가요?
  find_out: 갱신 계약서가 아니라 첫 계약서의 맨 아래 날짜를 보세요.
fraud_support_served:
  label: 결정문을 받은 날
  kind: date
  question: 결정문을 받은 날이 언제인가요?
  find_out: 등기우편의 배달 조회나 전세사기피해자 지원관리시스템에서 송달일을 확인하세요.
