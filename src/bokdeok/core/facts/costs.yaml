# Facts of fees and taxes. `price` is the price of the deal in hand: in a sale, the selling price.

# "복비로 150만원 달래요", "중개수수료 90 냈는데", "중개사가 200 부르네요"
demanded_fee:
  label: 요구받은 중개보수
  kind: won
  least: 10000
  most: 10000000000
  question: 중개사가 요구한 보수가 얼마인가요?
# "0.9% 달라는데", "요율 0.5프로래요"
demanded_fee_rate:
  label: 요구받은 중개보수 요율
  kind: percent
  least: 0.01
  most: 20
  question: 중개사가 요구한 요율이 몇 %인가요?
# "부가세 포함해서", "VAT 포함"; no: "부가세 별도", "부가세 빼고"
vat_included:
  label: 부가세 포함
  kind: yes_no
  question: 그 금액에 부가세가 들어 있나요?
# "간이과세자", "간이사업자"; no: "일반과세자"
simplified_taxpayer:
  label: 중개사무소가 간이과세자
  kind: yes_no
  question: 중개사무소가 간이과세자인가요?
# "업무용 오피스텔", "사무실로 쓰는", "부엌 없는"; no: "주거용", "부엌·욕실 있는"
office_use:
  label: 부엌·화장실·욕실이 없는 업무용
  kind: yes_no
  question: 전용 부엌, 화장실, 목욕시설 가운데 없는 것이 있나요?
# "법인 명의로", "법인이 사면"; no: "개인 명의"
is_company:
  label: 법인
  kind: yes_no
  question: 법인 명의인가요?
# "상속받은 집", "아버지가 돌아가셔서 물려받은"
inherited:
  label: 상속
  kind: yes_no
  question: 상속받은 집인가요?
# "증여받은", "아들에게 증여하면", "부담부증여"
gifted:
  label: 증여
  kind: yes_no
  question: 증여로 주고받은 집인가요?
# "분양권", "입주권", "분양권 전매"
presale_right:
  label: 분양권·입주권
  kind: yes_no
  question: 분양권이나 입주권인가요?
# "부부 공동명의", "지분 반반"; no: "단독명의"
joint_owners:
  label: 공동명의
  kind: yes_no
  question: 공동명의인가요?
# "인구감소지역", "인구소멸지역"
depopulating_area:
  label: 인구감소지역
  kind: yes_no
  question: 집이 인구감소지역에 있나요?
# No: "감면 없음", "감면 빼고", "감면 전 금액"
claims_relief:
  label: 취득세 감면 적용
  kind: yes_no
  question: 생애최초나 출산 감면을 받나요?
# "실거주할", "들어가 살 집"; no: "갭투자", "전세 끼고", "세 놓을"
will_live_in:
  label: 직접 거주할 집
  kind: yes_no
  question: 그 집에 직접 살 예정인가요?
# "작년 공시가는 5억", "전년도 공시가격 4억8천"
last_official_price:
  label: 작년 공시가격
  kind: won
  least: 1000000
  question: 작년 공시가격이 얼마인가요?
# "도시지역"; no: "도시지역 아님", "비도시지역", "도시지역분 빼고"
urban_area:
  label: 도시지역
  kind: yes_no
  question: 집이 도시지역에 있나요?
# "6억에 사서", "취득가 4억", "매입가는 3억2천"
purchase_price:
  label: 취득가액
  kind: won
  least: 1000000
  question: 그 집을 얼마에 샀나요?
# "양도차익 2억", "1억5천 올랐어요", "차익이 8천"
capital_gain:
  label: 양도차익
  kind: won
  least: 10000
  question: 양도차익이 얼마인가요?
# "필요경비 1,500만원", "취득세랑 복비로 2천 들었고", "경비 없음" (0)
sale_expenses:
  label: 필요경비
  kind: won
  least: 10000
  question: 취득세, 중개보수, 자본적 지출 등 필요경비가 얼마인가요?
# "2019년 5월에 샀어요", "취득일 2021.3.2", "21년 6월 매수"
purchase_date:
  label: 취득일
  kind: date
  question: 그 집을 산 날(잔금일)이 언제인가요?
# "2026년 4월 30일에 팔았어요", "양도일", "다음 달 10일 매도"
sale_date:
  label: 양도일
  kind: date
  question: 집을 파는 날(잔금일)이 언제인가요?
# "7년 보유", "산 지 18개월", "10개월 만에 팔면"
months_held:
  label: 보유 기간
  kind: months
  most: 1200
  question: 그 집을 얼마나 보유했나요?
# "3년 거주", "실거주 2년", "산 적은 없고" (0)
months_lived:
  label: 거주 기간
  kind: months
  most: 1200
  question: 보유하는 동안 그 집에 얼마나 살았나요?
# "살 때 조정지역이었어요", "취득 당시 조정대상지역"; no: "비조정일 때 샀어요"
regulated_when_bought:
  label: 취득 당시 조정대상지역
  kind: yes_no
  question: 집을 살 때 그곳이 조정대상지역이었나요?
# "새 집은 2025년 3월에 샀어요", "신규 주택 취득일"
new_home_date:
  label: 새 집 취득일
  kind: date
  question: 새 집을 산 날(잔금일)이 언제인가요?
# "상생임대", "상생임대인 특례"
good_landlord:
  label: 상생임대주택
  kind: yes_no
  question: 상생임대주택인가요?
# "비거주자", "해외 이민 가서", "해외 영주권자"
lives_abroad:
  label: 비거주자
  kind: yes_no
  question: 세법상 비거주자인가요?
# The year as a number: "2026년 재산세", "25년도 종부세"
tax_year:
  label: 과세 연도
  kind: count
  least: 2000
  most: 2100
  question: 몇 년도 세금인가요?
