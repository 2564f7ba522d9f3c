shop_premium_trouble:
  label: 권리금이 문제 된 까닭
  kind: choice
  choices:
    refused: 새 세입자를 거절해서요
    own_use: 건물주가 직접 쓰려고 해서요
    high_rent: 월세를 크게 올려서요
    takes_it: 건물주가 권리금에 손대서요
    rebuilding: 재건축 계획 때문에요
    left_idle: 비워 두겠다고 해서요
    refund: 받을 사람이 없어서요
    none: 지금은 문제없어요
  question: 권리금이 무엇 때문에 문제가 되고 있나요?
shop_premium_introduced:
  label: 새 세입자를 주선함
  kind: yes_no
  question: 세입자가 가게를 넘겨받을 사람을 건물주에게 소개했나요?
  find_out: 누구인지 밝혀 계약을 요청한 문자나 내용증명이 있는지 보세요. 부동산에 내놓기만 한 것은 주선이 아닙니다.
shop_premium_arrears:
  label: 월세를 3기분까지 밀린 적이 있음
  kind: yes_no
  question: 밀린 월세 합계가 석 달치에 이른 적이 한 번이라도 있나요?
  find_out: 입금 내역을 달마다 맞춰 보세요. 늦은 횟수가 아니라 한때 밀려 있던 금액의 합계입니다.
shop_premium_excluded:
  label: 대규모점포의 일부이거나 국유·공유재산
  kind: yes_no
  question: 백화점이나 대형마트 안의 매장이거나, 나라나 지방자치단체 소유의 상가인가요?
  find_out: 소유자는 등기부에서, 대규모점포인지는 시·군·구청에서 확인할 수 있습니다.
shop_premium_vacated:
  label: 계약이 끝나 가게를 비움
  kind: yes_no
  question: 계약이 끝나 이미 가게를 비웠나요?
shop_premium_offer:
  label: 새 세입자가 주기로 한 권리금
  kind: won
  least: 100000
  question: 새 세입자가 주기로 한 권리금이 얼마인가요?
shop_premium_appraised:
  label: 임대차 종료 당시의 권리금 감정가
  kind: won
  least: 100000
  question: 권리금 감정가가 얼마인가요?
  find_out: 소송에서 법원이 정한 감정인의 감정서에 나옵니다.
