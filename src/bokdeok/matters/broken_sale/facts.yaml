broken_sale_trouble:
  label: 매매에서 생긴 문제
  kind: choice
  question: 어떤 문제가 생겼나요?
  choices:
    defect: 집에서 하자가 나왔어요
    buyer_late: 잔금이 안 치러져요
    buyer_quits: 매수인 쪽이 깨려고 해요
    seller_quits: 매도인 쪽이 깨려고 해요
    seller_late: 집이나 등기가 안 넘어와요
    encumbered: 압류나 근저당이 걸렸어요
    resold: 다른 사람에게 팔렸어요
broken_sale_found_date:
  label: 매수인이 하자를 안 날
  kind: date
  question: 매수인이 하자를 처음 안 날이 언제인가요?
  find_out: 처음 찍은 사진이나 아랫집, 관리사무소와 주고받은 문자의 날짜를 보세요.
broken_sale_origin:
  label: 하자가 생긴 때
  kind: choice
  question: 그 하자는 매매 전부터 있던 것인가요?
  choices:
    hidden: 전부터 있었는데 매수인은 몰랐어요
    disclosed: 매수인도 알고 계약했어요
    later: 매매 뒤에 새로 생겼어요
  find_out: 전문 업체의 소견서를 받고, 관리사무소와 아랫집에 예전 민원이나 수리 기록이 있는지 물어보세요.
broken_sale_waiver:
  label: 하자에 관한 특약
  kind: choice
  question: 계약서에 하자에 관한 특약이 있나요?
  choices:
    none: 없어요
    as_is: 현 상태 매매라고만 돼 있어요
    waived: 책임을 묻지 않기로 했어요
  find_out: 매매계약서의 특약사항에서 ‘현 시설 상태’, ‘하자’, ‘누수’라는 말을 찾아보세요.
broken_sale_part_paid:
  label: 중도금이나 잔금 일부가 오감
  kind: yes_no
  question: 계약금 말고 중도금이나 잔금 일부도 오갔나요?
  find_out: 계좌 이체 내역을 계약서의 계약금 액수와 견주어 보세요.
broken_sale_demanded:
  label: 기한을 정해 독촉했고 그 기한이 지남
  kind: yes_no
  question: 기한을 정해 이행하라고 독촉했고, 그 기한도 지났나요?
