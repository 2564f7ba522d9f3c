broker_trouble:
  label: 중개사와의 문제
  kind: choice
  choices:
    price: 복비가 너무 많아요
    collapsed: 계약이 깨졌는데 복비를 달래요
    fault: 중개사가 잘못했어요
    bypassed: 집만 보여 준 곳이 달래요
    renewal: 재계약인데 복비를 달래요
    unlicensed: 자격 없는 사람이었어요
  question: 중개사와 어떤 일이 있었나요?
broker_contracted:
  label: 계약서를 씀
  kind: yes_no
  question: 깨지기 전에 계약서까지 쓰셨나요?
  find_out: 양쪽이 서명한 계약서나 전자계약이 있는지 보세요. 가계약금과 문자만 오갔다면 쓰지 않은 것입니다.
broker_to_blame:
  label: 중개사의 잘못으로 계약이 깨짐
  kind: yes_no
  question: 중개사의 잘못 때문에 계약이 깨졌나요?
  find_out: 깨진 원인이 확인·설명서에 빠졌거나 틀리게 적힌 내용인지 보세요. 어느 한쪽의 변심이나 돈 사정은 중개사의 잘못이 아닙니다.
broker_paid:
  label: 복비를 이미 냄
  kind: yes_no
  question: 복비를 이미 내셨나요?
broker_has_loss:
  label: 돈으로 따질 손해가 생김
  kind: yes_no
  question: 그 일로 이미 잃었거나 더 쓴 돈이 있나요?
  find_out: 돌려받지 못한 보증금이나 계약금, 수리비, 이행강제금처럼 금액을 댈 수 있는 것이 있는지 보세요.
broker_wrong:
  label: 중개사의 잘못
  kind: choice
  choices:
    rights: 근저당·신탁·위반건축물을 놓쳤어요
    seniors: 앞선 보증금을 잘못 알려 줬어요
    false_word: 사실과 다른 말을 했어요
    condition: 집의 하자를 말하지 않았어요
    money: 돈을 가로챘어요
  question: 중개사가 무엇을 잘못했나요?
  find_out: 중개대상물 확인·설명서를 등기부, 건축물대장, 실제 집 상태와 견주어 보세요.
