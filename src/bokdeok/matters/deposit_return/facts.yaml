deposit_return_notice:
  label: 나가겠다고 알린 때
  kind: choice
  choices:
    in_time: 만기 2개월 전보다 일찍
    late: 그보다 늦게
    none: 아직 안 알렸어요
    agreed: 끝낼 날을 합의했어요
  question: 나가겠다는 말을 집주인에게 처음 하신 때가 언제인가요?
  find_out: 문자와 카톡, 통화 녹음에서 나간다고 처음 말한 날을 찾아 계약서의 만기일과 비교해 보세요.
deposit_return_agreed_end:
  label: 끝내기로 합의한 날
  kind: date
  question: 계약을 끝내기로 합의한 날짜가 언제인가요?
  find_out: 집주인이 그날 보증금을 주겠다고 답한 문자나 녹음을 찾아보세요.
# Finer than `has_registered_right`, because having applied protects nothing.
deposit_return_registration:
  label: 임차권등기
  kind: choice
  choices:
    none: 아직 신청 전이에요
    applied: 신청만 했어요
    registered: 등기부에 올랐어요
  question: 임차권등기는 어디까지 하셨나요?
  find_out: 인터넷등기소에서 등기부를 열어 을구에 ‘주택임차권’과 본인 이름이 있는지 보세요.
deposit_return_moved:
  label: 이미 이사하거나 주소를 옮김
  kind: yes_no
  question: 이미 이사했거나 주소를 옮기셨나요?
  find_out: 정부24에서 주민등록초본을 떼면 주소를 옮긴 날이 나옵니다.
deposit_return_repaid:
  label: 이미 돌려받은 금액
  kind: won
  least: 10000
  question: 보증금 가운데 이미 돌려받은 금액이 얼마인가요?
  find_out: 통장의 입금 내역을 확인하세요.
deposit_return_won:
  label: 승소 판결이나 확정된 지급명령이 있음
  kind: yes_no
  question: 승소 판결이나 확정된 지급명령을 받으셨나요?
  find_out: 대법원 ‘나의 사건검색’에서 사건의 결과와 확정일을 보세요.
