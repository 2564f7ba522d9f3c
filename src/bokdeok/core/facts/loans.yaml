# Facts of loans, housing policy and returns. `income` is a year's, before tax.

# "월급 350", "월 소득 400만원", "한 달에 300 벌어요"
monthly_income:
  label: 월소득
  kind: won
  least: 100000
  most: 1000000000
  question: 세전 월소득이 얼마인가요?
# Only when told apart from one's own: "남편은 4천", "아내 연봉 3,500", "배우자 소득"
spouse_income:
  label: 배우자 연소득
  kind: won
  least: 1000000
  question: 배우자의 연소득이 얼마인가요?
# "맞벌이", "둘 다 벌어요"; no: "외벌이", "혼자 벌어요"
two_earners:
  label: 맞벌이
  kind: yes_no
  question: 맞벌이인가요?
# "기혼", "결혼했어요", "부부"; no: "미혼", "싱글", "혼자 살아요", "1인 가구", "단독세대주"
married:
  label: 기혼
  kind: yes_no
  question: 혼인신고를 했나요?
# "결혼 3년차", "혼인신고한 지 5년", "결혼한 지 8년 됐어요"
months_married:
  label: 혼인 기간
  kind: months
  most: 960
  question: 혼인신고를 한 지 얼마나 되었나요?
# "순자산 2억", "자산은 4억 정도"
net_assets:
  label: 순자산
  kind: won
  least: 100000
  question: 부부의 순자산이 얼마인가요?
# "현금 2억", "모은 돈 1억5천", "자기자본", "가진 돈", "시드"
cash:
  label: 가진 현금
  kind: won
  least: 100000
  question: 대출을 빼고 집에 쓸 수 있는 현금이 얼마인가요?
# The loan being taken or asked about: "3억 빌리면", "대출 2억5천", "주담대 4억", "원금"
loan_amount:
  label: 대출금
  kind: won
  least: 1000000
  question: 대출금이 얼마인가요?
# "금리 4.2%", "연 3.8프로", "이자 4%"
loan_rate:
  label: 대출 금리
  kind: percent
  most: 30
  question: 대출 금리가 연 몇 %인가요?
# "30년 만기", "40년으로", "360개월", "20년 동안 갚으면"
loan_term:
  label: 대출 기간
  kind: months
  least: 1
  most: 600
  question: 대출 기간이 몇 년인가요?
# "1년 거치", "거치기간 3년"
grace_period:
  label: 거치 기간
  kind: months
  most: 120
  question: 이자만 내는 거치 기간이 얼마인가요?
# level: "원리금균등"; equal_principal: "원금균등"; bullet: "만기일시", "이자만 내는", "전세대출"
repayment:
  label: 상환 방식
  kind: choice
  choices: {level: 원리금균등, equal_principal: 원금균등, bullet: 만기일시}
  question: 원리금균등, 원금균등, 만기일시 가운데 어느 방식인가요?
# variable: "변동금리"; mixed: "혼합형", "5년 고정 후 변동"; periodic: "주기형", "5년 주기";
# fixed: "고정금리", "만기까지 고정", "순수고정"
rate_type:
  label: 금리 유형
  kind: choice
  choices: {variable: 변동금리, mixed: 혼합형, periodic: 주기형, fixed: 만기까지 고정금리}
  question: 변동, 혼합형, 주기형, 만기까지 고정 가운데 어느 것인가요?
# "5년 고정", "10년 주기형", "고정기간 7년"
fixed_period:
  label: 금리 고정 기간
  kind: months
  least: 1
  most: 600
  question: 금리가 고정되는 기간이 몇 년인가요?
# "스트레스 금리 1.5%로", "가산 3%p"; 0 for "스트레스 금리 빼고", "스트레스 미적용"
stress_rate:
  label: 스트레스 금리
  kind: percent
  most: 10
  question: 스트레스 금리를 몇 %p로 볼까요?
# "2금융권", "보험사 주담대", "저축은행", "새마을금고"; no: "1금융", "시중은행"
non_bank:
  label: 제2금융권
  kind: yes_no
  question: 은행이 아닌 제2금융권에서 빌리나요?
# "기존 대출 연 원리금 600만원", "1년에 1,200씩 갚는 중"; 0 for "다른 빚 없고", "기대출 없음"
yearly_debt_payments:
  label: 다른 대출의 연 상환액
  kind: won
  least: 10000
  question: 다른 대출의 원리금으로 1년에 얼마를 갚고 있나요?
# "차 할부 월 50", "학자금 매달 30만원씩 갚아요"
monthly_debt_payments:
  label: 다른 대출의 월 상환액
  kind: won
  least: 10000
  most: 1000000000
  question: 다른 대출의 원리금으로 한 달에 얼마를 갚고 있나요?
# "신용대출 5천 있어요", "마통 3천"
credit_loan:
  label: 신용대출 잔액
  kind: won
  least: 100000
  question: 신용대출 잔액(마이너스통장은 한도)이 얼마인가요?
# The rate next to 신용대출: "신용대출 5천(5.5%)", "마통 금리 6프로"
credit_loan_rate:
  label: 신용대출 금리
  kind: percent
  most: 30
  question: 신용대출 금리가 연 몇 %인가요?
# "서민·실수요자", "서민 실수요 요건"; no: "서민실수요자 아님"
modest_buyer:
  label: 서민·실수요자
  kind: yes_no
  question: 무주택 세대주이고 서민·실수요자의 소득 요건을 갖추었나요?
# "DSR 빼고", "소득은 충분하고", "LTV만", "LTV 한도", "LTV 기준으로"
ignore_income:
  label: 소득 기준(DSR·DTI) 제외
  kind: yes_no
  question: 소득 기준은 빼고 집값 기준만 볼까요?
# purchase: "구입자금"; living: "생활안정자금", "가진 집 담보로"; deposit_return: "전세퇴거자금", "보증금 반환 대출";
# refinance: "대환", "갈아타기 대출"; presale: "중도금 대출", "이주비"; business: "사업자 대출", "법인 명의"
loan_purpose:
  label: 대출 용도
  kind: choice
  choices:
    purchase: 주택 구입
    living: 생활안정자금
    deposit_return: 보증금 반환
    refinance: 대환
    presale: 중도금·이주비
    business: 사업자·법인
  question: 집을 사려는 대출인가요?
# The second of two loans compared: "A는 3억, B는 2억5천"
second_loan_amount:
  label: 둘째 대출의 대출금
  kind: won
  least: 1000000
  question: 비교할 대출의 대출금이 얼마인가요?
# The second of two rates: "3.9%랑 4.3%", "4.8%에서 3.9%로 갈아타면"
second_loan_rate:
  label: 둘째 대출의 금리
  kind: percent
  most: 30
  question: 비교할 대출의 금리가 연 몇 %인가요?
# The second of two terms: "30년이랑 40년", "20년 vs 30년"
second_loan_term:
  label: 둘째 대출의 기간
  kind: months
  least: 1
  most: 600
  question: 비교할 대출의 기간이 몇 년인가요?
# The second of two methods: "원리금균등이랑 원금균등"
second_repayment:
  label: 둘째 대출의 상환 방식
  kind: choice
  choices: {level: 원리금균등, equal_principal: 원금균등, bullet: 만기일시}
  question: 비교할 대출은 어느 상환 방식인가요?
# The longest name wins: "청년버팀목", "청년 전용 전세대출", "신혼 디딤돌", "생초 디딤돌", "신생아 특례 전세";
# newborn_loan is "신생아 특례" with neither 버팀목/전세 nor 디딤돌/구입.
product:
  label: 정책 상품
  kind: choice
  choices:
    beotimmok: 버팀목
    beotimmok_general: 일반 버팀목
    beotimmok_youth: 청년 버팀목
    beotimmok_newlywed: 신혼 버팀목
    beotimmok_newborn: 신생아 특례 버팀목
    didimdol: 디딤돌
    didimdol_general: 일반 디딤돌
    didimdol_first: 생애최초 디딤돌
    didimdol_newlywed: 신혼 디딤돌
    didimdol_newborn: 신생아 특례 디딤돌
    newborn_loan: 신생아 특례대출
    bogeumjari: 보금자리론
    youth_rent: 청년 월세 지원
    guarantee_fee: 보증료 지원
    rent_credit: 월세 세액공제
  question: 어느 상품이 궁금한가요?
# "1년 동안 월세 840만원 냈어요", "연 월세 총 1,200"
yearly_rent:
  label: 한 해 월세 합계
  kind: won
  least: 10000
  question: 한 해 동안 낸 월세가 모두 얼마인가요?
# "종합소득금액 4,800", "종합소득 6천"
global_income:
  label: 종합소득금액
  kind: won
  least: 100000
  question: 종합소득금액이 얼마인가요?
# "프리랜서", "자영업자", "개인사업자"; no: "직장인", "근로자"
self_employed:
  label: 근로소득 없는 사업자·프리랜서
  kind: yes_no
  question: 근로소득 없이 사업소득만 있나요?
# "2025년 귀속", "2023년에 낸 월세", "작년 월세": any day of that year
rent_year:
  label: 월세를 낸 해
  kind: date
  question: 어느 해에 낸 월세인가요?
# "무주택 7년", "무주택기간 10년 6개월", "집 판 지 4년"
months_without_home:
  label: 무주택 기간
  kind: months
  most: 1200
  question: 무주택 기간이 얼마인가요? 만 30세(그 전에 혼인했으면 혼인신고일)부터 셉니다.
# "부양가족 3명", "부양가족 없음" (0)
dependants:
  label: 부양가족 수(본인 제외)
  kind: count
  most: 30
  question: 본인을 뺀 부양가족(배우자 포함)이 몇 명인가요?
# "4인 가족", "세 식구", "본인 포함 5명"
household_size:
  label: 가구원 수(본인 포함)
  kind: count
  least: 1
  most: 30
  question: 본인을 포함해 가구원이 몇 명인가요?
# "청약통장 12년", "통장 가입 5년 3개월", "청약 넣은 지 8년"
account_months:
  label: 청약통장 가입 기간
  kind: months
  most: 720
  question: 청약통장에 가입한 지 얼마나 되었나요?
# "통장은 2015년 3월 2일 가입", "2019년 5월에 만든 청약통장"
account_opened:
  label: 청약통장 가입일
  kind: date
  question: 청약통장에 가입한 날이 언제인가요?
# "배우자 통장 4년", "와이프 청약은 2년"
spouse_account_months:
  label: 배우자 청약통장 가입 기간
  kind: months
  most: 720
  question: 배우자가 청약통장에 가입한 지 얼마나 되었나요?
# "5년 뒤에 팔면", "10년 보유", "4년 살 건데"
horizon:
  label: 보유·거주 예정 기간
  kind: months
  least: 1
  most: 600
  question: 몇 년 동안 보유하거나 살 계획인가요?
# "집값이 연 3% 오르면", "매년 2프로 상승"
price_growth:
  label: 연 집값 상승률
  kind: percent
  most: 50
  question: 집값이 해마다 몇 % 오른다고 볼까요?
# "공실률 10%", "공실 5프로 잡고"
vacancy_rate:
  label: 공실률
  kind: percent
  most: 100
  question: 공실률을 몇 %로 볼까요?
# "연 유지비 100만원", "수리비랑 보유세로 1년에 150"
yearly_costs:
  label: 연 보유 비용(보유세·수리비)
  kind: won
  least: 10000
  question: 보유세와 수리비 등으로 1년에 얼마가 드나요?
# "예금 금리 3%", "기회비용 4프로", "굴리면 연 5%"
savings_rate:
  label: 내 돈의 기회비용(예금 금리)
  kind: percent
  most: 30
  question: 가진 돈을 예금하면 연 몇 %를 받나요?
# When a jeonse and a wolse are compared, `deposit` is the wolse's: "전세 2억이랑 월세 2000/80"
jeonse_deposit:
  label: 전세 보증금
  kind: won
  least: 1000000
  question: 비교할 전세 보증금이 얼마인가요?
