repairs_defect:
  label: 고장이나 하자의 종류
  kind: choice
  choices:
    leak: 물이 새요
    mould: 곰팡이·결로예요
    equipment: 보일러 등 설비 고장이에요
    frozen: 얼어서 터졌어요
    pests: 벌레나 쥐가 나와요
    minor: 전구 같은 소모품이에요
    structure: 벽·창·문이 망가졌어요
  question: 어디에 어떤 문제가 생겼나요?
  find_out: 이상이 있는 곳을 영상으로 찍어 관리사무소나 수리 기사에게 보여 주세요.
repairs_cause:
  label: 하자의 원인
  kind: choice
  choices:
    building: 낡았거나 건물 문제예요
    neighbour: 윗집·옆집 때문이에요
    tenant: 세입자 부주의예요
  question: 원인이 무엇으로 보이나요?
  find_out: 수리 기사나 누수 탐지 업체에 원인을 소견서나 견적서에 적어 달라고 하세요.
repairs_told:
  label: 임대인에게 하자를 알림
  kind: yes_no
  question: 임대인에게 이 문제를 알리셨나요?
  find_out: 문자와 카톡, 통화 기록에서 처음 말한 날을 찾아보세요.
repairs_refused:
  label: 임대인이 수리를 거절하거나 미룸
  kind: yes_no
  question: 임대인이 수리를 거절하거나 계속 미루고 있나요?
  find_out: 언제까지 고쳐 줄 수 있는지 날짜를 정해 문자로 물어보세요.
repairs_use:
  label: 쓸 수 있는 정도
  kind: choice
  choices:
    usable: 불편해도 쓸 수는 있어요
    partly: 일부를 못 써요
    unusable: 전혀 쓸 수 없어요
  question: 지금 그곳을 어느 정도 쓸 수 있나요?
  find_out: 잠자기, 씻기, 취사, 난방(가게라면 영업) 가운데 안 되는 것과 못 쓰는 공간을 적어 보세요.
repairs_paid:
  label: 세입자가 수리비를 이미 냄
  kind: yes_no
  question: 세입자가 수리비를 이미 냈나요?
  find_out: 카드 내역이나 수리 업체의 영수증을 확인하세요.
repairs_share:
  label: 못 쓰는 부분의 비율
  kind: choice
  choices:
    quarter: 4분의 1쯤이에요
    third: 3분의 1쯤이에요
    half: 절반쯤이에요
    two_thirds: 3분의 2쯤이에요
  question: 전체 면적 가운데 못 쓰는 부분이 얼마쯤인가요?
  find_out: 못 쓰는 곳의 넓이를 재어 계약서의 면적으로 나눠 보세요.
repairs_cost:
  label: 수리비
  kind: won
  least: 1000
  question: 수리비나 견적이 얼마인가요?
repairs_replaced:
  label: 통째로 교체함
  kind: yes_no
  question: 부품 수리가 아니라 새것으로 바꿨나요?
