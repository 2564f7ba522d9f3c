# The facts that a case file can hold. A tool's argument of the same name receives the fact.
# `question` is what we ask when it is missing; `least` and `most` bound what is believable.
deal:
  label: 거래 종류
  kind: choice
  choices: {sale: 매매, jeonse: 전세, wolse: 월세}
  question: 매매, 전세, 월세 가운데 어느 것인가요?
deposit:
  label: 보증금
  kind: won
  least: 100000
  question: 보증금이 얼마인가요?
rent:
  label: 월세
  kind: won
  least: 10000
  most: 100000000
  question: 월세가 얼마인가요?
price:
  label: 집값
  kind: won
  least: 1000000
  question: 집값이 얼마인가요?
official_price:
  label: 공시가격
  kind: won
  least: 1000000
  question: 공시가격이 얼마인가요?
area:
  label: 전용면적
  kind: square_metres
  least: 3
  most: 10000
  question: 전용면적이 몇 ㎡인가요?
place:
  label: 지역
  kind: place
  question: 집이 어느 시·군·구에 있나요?
home_type:
  label: 집의 종류
  kind: choice
  choices:
    apartment: 아파트
    villa: 빌라(연립·다세대)
    detached: 단독주택
    multi_household: 다가구주택
    officetel: 오피스텔
    non_housing: 상가·토지 등 주택이 아닌 것
  question: 아파트, 빌라, 단독·다가구, 오피스텔 가운데 어느 것인가요?
contract_date:
  label: 계약일
  kind: date
  question: 계약한 날이 언제인가요?
homes_owned:
  label: 이 집 말고 가진 주택 수
  kind: count
  most: 1000
  question: 이 집을 빼고, 세대 전체가 가진 집이 몇 채인가요?
first_home:
  label: 생애최초 구입
  kind: yes_no
  question: 본인과 배우자 모두 집을 가져 본 적이 없나요?
selling_old_home:
  label: 기존 집을 기한 안에 처분(일시적 2주택)
  kind: yes_no
  question: 지금 가진 집을 기한 안에 팔 계획인가요?
regulated_area:
  label: 규제지역(조정대상지역)
  kind: yes_no
  question: 집이 조정대상지역에 있나요?
income:
  label: 연소득
  kind: won
  least: 1000000
  question: 연소득(부부 합산)이 얼마인가요?
age:
  label: 나이(만)
  kind: count
  least: 14
  most: 120
  question: 만 나이가 어떻게 되나요?
newlywed:
  label: 신혼부부
  kind: yes_no
  question: 혼인한 지 7년 이내인가요?
newborn:
  label: 최근 출산
  kind: yes_no
  question: 2년 안에 아이를 낳거나 입양했나요?
children:
  label: 자녀 수
  kind: count
  most: 20
  question: 미성년 자녀가 몇 명인가요?
