registered_rental_issue:
  label: 등록임대주택에서 생긴 일
  kind: choice
  question: 어떤 일 때문에 알아보시나요?
  choices:
    raise: 임대료 인상이요
    renewal: 재계약이나 퇴거요
    guarantee: 보증보험이요
    selling: 집을 파는 일이요
    report: 계약 신고요
registered_rental_status:
  label: 임대주택 등록 상태
  kind: choice
  question: 그 집의 임대주택 등록은 지금도 유지되고 있나요?
  choices:
    registered: 지금도 등록돼 있어요
    cancelled: 등록이 말소됐어요
    tax_only: 세무서에만 등록했어요
  find_out: 렌트홈에서 조회하거나 시·군·구청 임대사업자 담당 부서에 주소를 대고 물어보세요.
registered_rental_ground:
  label: 재계약을 거절할 사유
  kind: choice
  question: 월세가 3개월 이상 연속 밀렸거나, 무단 개조나 고의 파손 같은 계약 위반이 있었나요?
  choices:
    none: 그런 일은 없어요
    arrears: 석 달 이상 연속 밀렸어요
    breach: 다른 계약 위반이 있어요
  find_out: 월세 이체 내역과 표준임대차계약서의 금지 행위 조항을 보세요.
registered_rental_insured:
  label: 임대보증금 보증 가입
  kind: yes_no
  question: 임대보증금 보증에 가입되어 있나요?
  find_out: 보증서 사본을 찾아보거나 보증기관이나 시·군·구청에 물어보세요.
registered_rental_period_over:
  label: 임대의무기간이 끝남
  kind: yes_no
  question: 임대의무기간이 끝났나요?
  find_out: 임대사업자 등록증의 주택 유형과 임대 개시일을 보고 시·군·구청에 끝나는 날을 물어보세요.
registered_rental_taken_over:
  label: 매수인이 임대사업자 지위를 이어받음
  kind: yes_no
  question: 사는 사람이 임대사업자로 등록해 임대를 이어받나요?
  find_out: 매수인에게 임대사업자로 등록할 수 있고 그럴 뜻이 있는지 물어보세요.
registered_rental_raised_lately:
  label: 계약하거나 올린 지 1년이 안 됨
  kind: yes_no
  question: 올리려는 날이 계약일이나 마지막으로 올린 날부터 1년 안인가요?
  find_out: 가장 최근 계약서의 날짜를 보세요.
registered_rental_signed_on:
  label: 신고할 임대차계약을 맺은 날
  kind: date
  question: 신고할 임대차계약을 맺거나 바꾼 날이 언제인가요?
  find_out: 계약서 끝의 작성일을 보세요.
