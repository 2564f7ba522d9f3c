# Stricter than `claimed_distribution`, whose words are also those of a question about it.
auction_claim:
  label: 배당요구
  kind: choice
  choices: {filed: 법원에 냈어요, not_yet: 아직 안 냈어요, missed: 기한을 놓쳤어요}
  question: 법원에 배당요구 신청서를 내셨나요?
  find_out: 법원경매정보 사이트의 문건 접수 내역이나 담당 경매계에서 사건번호로 확인하세요.
auction_unregistered:
  label: 전입신고가 없거나 주소를 옮김
  kind: yes_no
  question: 전입신고를 하지 않았거나, 임차권등기 없이 주소를 옮기셨나요?
  find_out: 주소 변동이 나오는 주민등록초본을 정부24에서 떼어 보세요.
# Stricter than `auction_ended`, which "경매 끝나면" also sets.
auction_sold:
  label: 집이 낙찰됨
  kind: yes_no
  question: 집이 이미 낙찰되었나요?
  find_out: 법원경매정보 사이트의 기일 내역에서 매각 여부를 확인하세요.
