claim_amount:
  label: 청구 금액
  kind: won
  least: 1000
  question: 청구할 금액이 이자를 빼고 얼마인가요?
court_procedure:
  label: 법원 절차
  kind: choice
  question: 소송, 지급명령, 민사조정, 임차권등기명령 가운데 어느 것인가요?
  choices:
    suit: 소송
    payment_order: 지급명령
    mediation: 민사조정
    lease_registration: 임차권등기명령
    other: 그 밖의 절차
opponents:
  label: 상대방 수
  kind: count
  least: 1
  most: 100
  question: 상대방이 몇 명인가요?
