# Who signs a document, and what is paid when. Facts of the kind `text` are read by
# korean/reading/particulars.py, and need no cues.
address:
  label: 주택 소재지
  kind: text
  question: 집 주소가 동·호수까지 어떻게 되나요?
landlord_name:
  label: 임대인 성명
  kind: text
  question: 임대인의 이름이 무엇인가요?
landlord_address:
  label: 임대인 주소
  kind: text
  question: 임대인의 주소가 어디인가요?
landlord_phone:
  label: 임대인 전화
  kind: text
  question: 임대인의 전화번호가 무엇인가요?
tenant_name:
  label: 임차인 성명
  kind: text
  question: 임차인의 이름이 무엇인가요?
tenant_address:
  label: 임차인 주소
  kind: text
  question: 임차인의 주소가 어디인가요?
tenant_phone:
  label: 임차인 전화
  kind: text
  question: 임차인의 전화번호가 무엇인가요?
seller_name:
  label: 매도인 성명
  kind: text
  question: 매도인의 이름이 무엇인가요?
seller_address:
  label: 매도인 주소
  kind: text
  question: 매도인의 주소가 어디인가요?
seller_phone:
  label: 매도인 전화
  kind: text
  question: 매도인의 전화번호가 무엇인가요?
buyer_name:
  label: 매수인 성명
  kind: text
  question: 매수인의 이름이 무엇인가요?
buyer_address:
  label: 매수인 주소
  kind: text
  question: 매수인의 주소가 어디인가요?
buyer_phone:
  label: 매수인 전화
  kind: text
  question: 매수인의 전화번호가 무엇인가요?
account:
  label: 입금 계좌
  kind: text
  question: 돈을 받을 계좌가 무엇인가요?
earnest_money:
  label: 계약금
  kind: won
  least: 10000
  question: 계약금이 얼마인가요?
earnest_rate:
  label: 계약금 비율
  kind: percent
  most: 100
  question: 계약금이 몇 %인가요?
interim_payment:
  label: 중도금
  kind: won
  least: 10000
  question: 중도금이 얼마인가요?
interim_date:
  label: 중도금 지급일
  kind: date
  question: 중도금을 언제 내나요?
balance_payment:
  label: 잔금
  kind: won
  least: 10000
  question: 잔금이 얼마인가요?
balance_date:
  label: 잔금일
  kind: date
  question: 잔금을 언제 내나요?
management_fee:
  label: 월 관리비
  kind: won
  least: 1000
  most: 10000000
  question: 관리비가 한 달에 얼마인가요?
due_date:
  label: 이행 기한
  kind: date
  question: 언제까지 해 달라고 할까요?
