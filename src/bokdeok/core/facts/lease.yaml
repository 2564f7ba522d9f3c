# Facts of a lease. `deposit` and `rent` are always the present (or old) terms.

# "4억으로 올려달래요", "보증금은 5천만 남기고", "새 세입자한테 전세 6억에"
new_deposit:
  label: 바뀌는 보증금
  kind: won
  least: 100000
  question: 바뀌는 보증금이 얼마인가요?
# "월세 70으로 올린대요", "월세 45만원을 달라는데", "새 세입자는 월 120"
new_rent:
  label: 바뀌는 월세
  kind: won
  least: 10000
  most: 100000000
  question: 바뀌는 월세가 얼마인가요?
# By, not to: "3천 더 올려달래요", "보증금 2천만원 인상"
deposit_raise:
  label: 보증금 인상액
  kind: won
  least: 10000
  question: 보증금을 얼마나 올리나요?
# By, not to: "월세 5만원 더 내래요", "월세 10만원 인상"
rent_raise:
  label: 월세 인상액
  kind: won
  least: 1000
  most: 100000000
  question: 월세를 얼마나 올리나요?
# "10% 올린대요", "7프로 인상"
raise_rate:
  label: 인상률
  kind: percent
  most: 1000
  question: 몇 %를 올리나요?
# "상한까지 올리고", "인상분 포함해서"
with_raise:
  label: 인상과 함께 전환
  kind: yes_no
  question: 임대료도 함께 올리나요?
# "절반을 월세로", "30%만 월세로 돌리면"
converted_share:
  label: 월세로 돌리는 비율
  kind: percent
  most: 100
  question: 보증금의 몇 %를 월세로 돌리나요?
# "보증금 일부를 월세로"
converts_part:
  label: 보증금의 일부만 전환
  kind: yes_no
  question: 보증금의 일부만 월세로 돌리나요?
# "올해 3월 2일에 이미 올렸는데", "마지막 인상이 25년 8월"
last_raise_date:
  label: 마지막으로 올린 날
  kind: date
  question: 마지막으로 보증금이나 월세를 올린 날이 언제인가요?
# "계약한 지 8개월", "올린 지 반년 만에", "입주 10개월차"
months_since_raise:
  label: 계약 또는 마지막 인상 뒤 지난 기간
  kind: months
  most: 600
  question: 계약하거나 마지막으로 올린 지 얼마나 되었나요?
# silent: "묵시적 갱신", "자동 연장"; by_right: "갱신요구권", "갱신권 써서"; agreed: "합의로 재계약";
# first_term: "첫 계약 기간 중", "갱신한 적 없고"; new_tenant: "새 세입자", "신규 계약"
lease_stage:
  label: 계약 상태
  kind: choice
  choices:
    first_term: 처음 계약한 기간 중
    silent: 묵시적 갱신
    by_right: 갱신요구권으로 갱신
    agreed: 합의로 재계약
    new_tenant: 새 임차인과 신규 계약
  question: 처음 계약한 기간 중인가요, 묵시적 갱신이나 갱신요구권으로 연장된 계약인가요?
# "등록임대사업자", "집주인이 임대사업자", "주임사"
registered_landlord:
  label: 등록임대주택
  kind: yes_no
  question: 임대사업자가 등록한 임대주택인가요?
# "보증금 중 5천을 월세로", "3천 빼주고 월세로 돌리면", "보증금 2천 낮추는 대신"
converted_deposit:
  label: 월세로 돌리는 보증금
  kind: won
  least: 100000
  question: 보증금 가운데 얼마를 월세로 돌리나요?
# "2025년 3월 4일에 월세로 돌렸어요", "전환일은 8월 1일"
conversion_date:
  label: 전환한 날
  kind: date
  question: 월세로 바꾼 날이 언제인가요?
# "전환율 6%로", "4.5프로 적용해서"
conversion_rate:
  label: 약정 전환율
  kind: percent
  least: 0.1
  most: 100
  question: 전환율이 연 몇 %인가요?
# "월세를 전세로 바꾸면", "올전세로 환산하면", "보증금 올리고 월세 낮추면"
rent_to_deposit:
  label: 월세를 보증금으로 전환
  kind: yes_no
  question: 월세를 보증금으로 바꾸려는 것인가요?
# "만기가 2027년 4월 30일", "5월 9일에 계약 끝나요", "만료일"
lease_end:
  label: 계약 만료일
  kind: date
  question: 계약 만료일이 언제인가요?
# "2025년 6월 1일부터 2년", "계약 시작일", "입주일"
lease_start:
  label: 계약 시작일
  kind: date
  question: 임대차 기간이 시작된 날이 언제인가요?
# "2년 계약", "1년짜리", "계약기간 24개월"
lease_term:
  label: 계약 기간
  kind: months
  least: 1
  most: 600
  question: 계약 기간이 얼마인가요?
# "10월 5일에 문자가 도달", "해지 통보를 3월 2일에 받았어요", "오늘 나간다고 말하면"
notice_date:
  label: 통지가 도달한 날
  kind: date
  question: 통지가 상대방에게 도달한 날이 언제인가요?
# "10월 2일에 보냈고 6일에 도착"
sent_date:
  label: 통지를 보낸 날
  kind: date
  question: 통지를 보낸 날이 언제인가요?
# "확정일자는 나중에 받았어요"
fixed_later:
  label: 확정일자를 나중에 받음
  kind: yes_no
  question: 확정일자를 전입신고보다 나중에 받았나요?
# "1억 중 4천은 제때 받고"
repaid_on_time:
  label: 제때 받은 금액
  kind: won
  question: 보증금 가운데 제때 받은 금액이 얼마인가요?
# "1억 중 6천을 아직 못 받았어요"
unpaid_deposit:
  label: 제때 받지 못한 금액
  kind: won
  question: 보증금 가운데 제때 받지 못한 금액이 얼마인가요?
# "2025년 9월 1일에 실거주한다고 거절", "갱신 거절 당시"
refusal_date:
  label: 갱신을 거절한 날
  kind: date
  question: 임대인이 갱신을 거절한 날이 언제인가요?
# "이사비랑 복비로 400 들었어요", "실제 손해 700만원"
actual_loss:
  label: 실제 손해액
  kind: won
  least: 10000
  question: 이사비, 중개보수 등 실제로 입은 손해가 얼마인가요?
# "실거주한다더니 집을 팔았어요", "매도해 버렸어요"
sold_instead:
  label: 임대하지 않고 매도
  kind: yes_no
  question: 임대인이 집을 다시 임대하지 않고 팔았나요?
# "3월 3일 입주", "이사한 날", "열쇠 받은 날"
move_in_date:
  label: 입주일
  kind: date
  question: 입주한 날이 언제인가요?
# "전입신고는 3월 5일", "4월 1일에 전입"
resident_date:
  label: 전입신고일
  kind: date
  question: 전입신고를 한 날이 언제인가요?
# "확정일자는 3월 10일", "확정일자 받은 날"
fixed_date:
  label: 확정일자
  kind: date
  question: 확정일자를 받은 날이 언제인가요?
# "근저당 접수일 2022년 5월 3일", "21년 6월에 근저당 잡혔어요"
mortgage_date:
  label: 근저당 접수일
  kind: date
  question: 등기부 을구에서 말소되지 않은 가장 오래된 근저당의 접수일이 언제인가요? 없으면 '근저당 없음'이라고 알려 주세요.
# No: "근저당 없음", "융자 없는 집", "등기부 깨끗해요"
has_mortgage:
  label: 근저당 있음
  kind: yes_no
  question: 집에 근저당이 있나요?
# No: "전입신고 안 했어요", "전입을 뺐어요"
is_resident:
  label: 입주와 전입신고 유지
  kind: yes_no
  question: 입주해서 전입신고를 했고, 지금도 유지하고 있나요?
# No: "확정일자 안 받았어요", "확정일자 없이"
has_fixed_date:
  label: 확정일자 받음
  kind: yes_no
  question: 확정일자를 받았나요?
# "낙찰가 2억", "1억8천에 낙찰", "매각대금"
winning_bid:
  label: 낙찰가
  kind: won
  least: 1000000
  question: 낙찰가(또는 예상 낙찰가)가 얼마인가요?
# "경매비용 300만원", "집행비용"
auction_costs:
  label: 경매 집행비용
  kind: won
  least: 10000
  question: 경매 집행비용이 얼마인가요?
# "배당할 돈 2억", "배당재원", "비용 빼고 1억5천"
distributable:
  label: 배당할 금액
  kind: won
  least: 1000000
  question: 집행비용을 빼고 배당할 금액이 얼마인가요?
# "근저당 1억2천", "채권최고액", "선순위 채권", "융자 8천"
mortgage_amount:
  label: 근저당 채권액
  kind: won
  least: 100000
  question: 근저당 채권액(모르면 채권최고액)이 얼마인가요?
# "선순위 보증금 3억", "먼저 들어온 세입자들 보증금 합계"
senior_deposits:
  label: 선순위 임차보증금
  kind: won
  least: 100000
  question: 먼저 들어온 임차인들의 보증금 합계가 얼마인가요?
# "당해세 2천만원", "체납 종부세", "재산세 체납"
property_tax_arrears:
  label: 당해세 체납액
  kind: won
  least: 10000
  question: 그 집에 부과된 체납 세금(당해세)이 얼마인가요?
# "법정기일 2025년 12월 1일"
tax_due_date:
  label: 당해세 법정기일
  kind: date
  question: 당해세의 법정기일이 언제인가요?
# "법정기일이 제 확정일자보다 늦어요", "확정일자 뒤에 생긴 세금"
tax_is_later:
  label: 당해세 법정기일이 확정일자보다 늦음
  kind: yes_no
  question: 당해세의 법정기일이 확정일자보다 늦은가요?
# first: "제가 1순위", "근저당보다 먼저 전입"; later: "근저당이 먼저", "후순위", "그 뒤에 전입"; equal: "동순위"
tenant_rank:
  label: 근저당과 비교한 임차인의 순위
  kind: choice
  choices: {first: 임차인이 먼저, later: 근저당이 먼저, equal: 같은 순위}
  question: 전입신고·확정일자와 근저당 가운데 어느 쪽이 먼저인가요?
# No: "배당요구 안 했어요", "배당요구 종기를 놓쳤어요"
claimed_distribution:
  label: 배당요구함
  kind: yes_no
  question: 배당요구 종기까지 배당요구를 했나요?
# "가압류가 걸려 있어요", "압류 있는 집", "경매개시결정 등기"
has_seizure:
  label: 압류·가압류 등기 있음
  kind: yes_no
  question: 등기부에 압류나 가압류가 있나요?
# "3월 31일에 집 비워줬는데", "이사 나온 날", "열쇠 반납"
handover_date:
  label: 집을 비워 준 날
  kind: date
  question: 계약이 끝나고 집을 비워 준 날이 언제인가요?
# "6월 12일에 받았어요", "반환일", "오늘까지"
repaid_date:
  label: 보증금을 돌려받는 날
  kind: date
  question: 보증금을 돌려받은 날이 언제인가요?
# "소장이 5월 1일에 송달", "지급명령 송달일"
served_date:
  label: 소장·지급명령 송달일
  kind: date
  question: 소장이나 지급명령이 임대인에게 송달된 날이 언제인가요?
# "소장 송달 후 100일", "지급명령 송달되고 나서 3개월"
after_service:
  label: 소장·지급명령 송달 후의 지연 여부
  kind: yes_no
  question: 소장이나 지급명령이 송달된 뒤의 기간인가요?
# "45일 늦게", "100일째 못 받고"
days_late:
  label: 늦어진 일수
  kind: days
  most: 10000
  question: 며칠 늦어졌나요?
# "석 달 늦게 받았어요", "1년째 안 줘요"
months_late:
  label: 늦어진 기간
  kind: months
  most: 360
  question: 몇 달 늦어졌나요?
# "아직 살고 있어요", "집은 안 비웠고"
still_living:
  label: 아직 거주 중
  kind: yes_no
  question: 아직 그 집에 살고 있나요?
# "특약에 지연이자 연 10%", "약정이율 8프로"
agreed_late_rate:
  label: 약정 지연이율
  kind: percent
  least: 0.1
  most: 100
  question: 계약서에 정한 지연이율이 연 몇 %인가요?
# "금액 그대로 연장", "보증금 변동 없이 갱신", "기간만 연장"
terms_unchanged:
  label: 금액 변동 없는 갱신
  kind: yes_no
  question: 보증금과 월세는 그대로 두고 기간만 연장했나요?
# "장기수선충당금 매달 18,000원", "장충금 월 2만원"
monthly_repair_fund:
  label: 월 장기수선충당금
  kind: won
  least: 100
  most: 2000000
  question: 관리비 고지서의 장기수선충당금이 한 달에 얼마인가요?
# "㎡당 250원", "제곱미터당 단가"
repair_fund_per_m2:
  label: ㎡당 월 장기수선충당금
  kind: won
  least: 1
  most: 10000
  question: 장기수선충당금이 ㎡당 한 달에 얼마인가요?
# "4년 살았어요", "24개월 냈어요"
months_paid:
  label: 낸 기간
  kind: months
  least: 1
  most: 600
  question: 몇 개월 동안 냈나요?
# "위반건축물", "불법 증축된 빌라"
illegal_building:
  label: 위반건축물
  kind: yes_no
  question: 건축물대장에 위반건축물로 적혀 있나요?
# "피해자가 여러 명", "같은 건물 세입자들도 못 받았어요"; no: "피해자는 저 혼자"
many_victims:
  label: 피해 임차인 2명 이상
  kind: yes_no
  question: 같은 임대인에게 보증금을 받지 못했거나 못 받을 임차인이 2명 이상인가요?
# "집주인이 사기로 수사 중", "바지 집주인에게 넘겼어요", "구속됐어요"
fraud_suspected:
  label: 보증금을 돌려주지 않을 의도가 의심됨
  kind: yes_no
  question: 수사 개시, 기망, 능력 없는 사람에게 집을 넘긴 일처럼 돌려주지 않을 의도를 의심할 사정이 있나요?
# "보증보험 가입돼 있어요", "허그 들어놨어요"
has_guarantee:
  label: 반환보증 가입
  kind: yes_no
  question: 보증금 반환보증에 가입되어 있나요?
# "임차권등기 해놨어요", "전세권 설정했어요"
has_registered_right:
  label: 임차권등기 또는 전세권 있음
  kind: yes_no
  question: 임차권등기나 전세권 등기를 마쳤나요?
# "배당으로 2천 받았어요", "회수한 돈 1,500만원", "한 푼도 못 받았어요" (0)
recovered:
  label: 이미 회수한 금액
  kind: won
  least: 10000
  question: 배당, 변제, 공공임대 지원 등으로 회수한 금액이 모두 얼마인가요?
# "제가 셀프낙찰 받았어요", "우선매수로 그 집을 샀어요"
bought_the_home:
  label: 피해 주택을 직접 매수
  kind: yes_no
  question: 피해 주택을 직접 매수했나요?
# The right is gone for the coming renewal: "갱신권은 이미 다 썼고", "4년 다 채웠어요"
right_spent:
  label: 갱신요구권을 이미 씀
  kind: yes_no
  question: 갱신요구권을 이미 한 번 썼나요?
# "경매가 끝났어요", "배당까지 끝났는데", "공매 완료"
auction_ended:
  label: 경매·공매 완료
  kind: yes_no
  question: 경매나 공매 절차가 끝났나요?
