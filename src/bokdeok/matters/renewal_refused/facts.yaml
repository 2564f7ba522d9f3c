renewal_refused_reason:
  label: 집주인이 말한 거절 이유
  kind: choice
  choices:
    move_in: 들어와 산대요
    sale: 집을 판대요
    rebuilding: 공사를 한대요
    breach: 연체나 제 잘못 때문이래요
    none: 그냥 나가래요
  question: 집주인이 무슨 이유로 갱신을 거절하나요?
  find_out: 갱신을 거절하는 이유가 무엇인지 문자로 물어 답을 받아 두세요.
renewal_refused_who:
  label: 들어와 산다는 사람
  kind: choice
  choices:
    owner: 집주인이나 그 부모·자녀요
    spouse_side: 배우자나 처가·시댁이요
    other: 형제·친척·지인·직원이요
    buyer: 집을 산 사람이요
  question: 누가 들어와 산다고 하나요?
  find_out: 누가 언제 들어오는지, 집주인과 어떤 사이인지 문자로 물어보세요.
renewal_refused_requested:
  label: 갱신을 요구함
  kind: yes_no
  question: 이번 만기를 앞두고 더 살겠다고(갱신요구) 집주인에게 알리셨나요?
  find_out: 문자와 카톡, 통화 녹음에서 연장하겠다고 한 말과 그 날짜를 찾아보세요.
renewal_refused_after:
  label: 거절 뒤 그 집의 상황
  kind: choice
  choices:
    staying: 제가 아직 살아요
    moved: 이사만 나왔어요
    relet: 다른 세입자가 살아요
    sold: 나온 뒤에 팔렸어요
    empty: 비어 있어요
  question: 그 집은 지금 어떻게 되어 있나요?
  find_out: 행정복지센터에서 그 집의 확정일자 부여 현황을 열람하고, 등기부도 떼어 보세요.
# Not `balance_date`, which here is as often that of the tenant's next home.
renewal_refused_title_on:
  label: 산 사람에게 등기가 넘어가는 날
  kind: date
  question: 집을 산 사람에게 등기가 넘어가는 날(보통 매매 잔금일)이 언제인가요?
  find_out: 등기부 갑구에서 소유권이전의 접수일을 보고, 아직이면 집주인이나 중개사에게 잔금일을 물어보세요.
