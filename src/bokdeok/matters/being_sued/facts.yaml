being_sued_paper:
  label: 받은 서류
  kind: choice
  choices:
    complaint: 소장이에요
    payment_order: 지급명령이에요
    recommendation: 이행권고결정이에요
    letter: 내용증명이에요
    judgment: 판결문이에요
    settlement: 화해권고·강제조정 결정이에요
    provisional: 가압류·가처분 결정이에요
  question: 받으신 서류의 첫 장 제목이 무엇인가요?
  find_out: 법원이 아니라 상대방이나 변호사 사무실이 보냈다면 대개 내용증명입니다. 소장 앞에 ‘이행권고결정’이 붙어 있으면 이행권고결정입니다.
being_sued_received:
  label: 법원 서류를 받은 날
  kind: date
  question: 그 서류를 받은 날이 언제인가요? 같이 사는 가족이 받았다면 그날입니다.
  find_out: 대법원 ‘나의 사건검색’에 사건번호와 이름을 넣으면 송달 결과에 도달한 날이 나옵니다. 법원에 전화해 물어도 됩니다.
being_sued_answered:
  label: 답변서·이의신청서·항소장을 냄
  kind: yes_no
  question: 그 서류에 대해 법원에 답변서나 이의신청서, 항소장을 내셨나요?
  find_out: ‘나의 사건검색’의 제출서류 내역에서 볼 수 있습니다. 상대방에게 보낸 답은 법원에 낸 것이 아닙니다.
being_sued_claim:
  label: 상대방의 요구
  kind: choice
  choices:
    handover: 집을 비우래요
    deposit: 보증금을 돌려 달래요
    money: 월세·수리비 등 돈을 내래요
  question: 상대방이 무엇을 요구하나요?
  find_out: 법원 서류는 ‘청구취지’나 ‘주문’에, 내용증명은 보통 마지막 문단에 적혀 있습니다.
