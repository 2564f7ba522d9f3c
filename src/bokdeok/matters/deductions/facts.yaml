deductions_item:
  label: 다투는 항목
  kind: choice
  choices:
    wear: 낡은 벽지·장판이요
    damage: 깨지거나 망가진 것이요
    pet_or_smoke: 반려동물·담배 흔적이요
    mould: 곰팡이요
    cleaning: 청소비요
    fittings: 설치한 것의 철거요
    unpaid: 밀린 월세·관리비요
    repair_fund: 장기수선충당금이요
  question: 어떤 항목을 두고 다투시나요? 여럿이면 가장 큰 것을 골라 주세요.
  find_out: 항목별 금액을 적은 정산 내역과 견적서를 확인하세요.
deductions_clause:
  label: 세입자가 낸다는 구체적인 특약
  kind: yes_no
  question: 그 비용을 세입자가 낸다고 콕 집어 적은 특약이 있나요?
  find_out: 계약서의 특약사항을 보세요. 원상복구한다는 일반 문구는 해당하지 않습니다.
deductions_was_there:
  label: 입주 때부터 있던 것
  kind: yes_no
  question: 세입자가 들어올 때부터 그랬던 것인가요?
  find_out: 입주 무렵의 사진과 문자, 매물 광고, 중개대상물 확인·설명서를 찾아보세요.
deductions_holds_all:
  label: 보증금 전부를 돌려주지 않음
  kind: yes_no
  question: 그 일로 보증금 전부가 묶여 있나요?
deductions_amount:
  label: 빼려는 금액
  kind: won
  least: 1000
  question: 보증금에서 빼려는 금액이 얼마인가요?
deductions_several:
  label: 여러 항목을 함께 뺌
  kind: yes_no
  question: 종류가 다른 여러 항목을 한꺼번에 빼려는 것인가요?
