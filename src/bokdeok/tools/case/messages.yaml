# Text messages, tried in this order against the request. <name> is a fact, or a blank to fill in.
earnest:
  title: 가계약금 문자
  asked: 가계약
  matters: [signing, buying]
  text: >-
    안녕하세요. <address>(<sum>) 건으로 가계약금을 보내기 전에 확인 부탁드립니다.
    이 돈은 집을 잡아 두기 위한 것이고, 계약은 계약서를 쓸 때 성립하는 것으로 하겠습니다.
    등기부·건축물대장·세금 체납에서 문제가 확인되거나, 대출이나 보증보험이 안 되거나, 특약에 합의하지 못해 계약서를 쓰지 않게 되면
    바로 전액을 돌려주시는 조건입니다. 동의하시면 소유자 본인 명의 계좌와 함께 답장 주세요.
  steps: [집주인 본인의 동의 답장을 받은 뒤에 송금하세요. 중개사의 말만으로는 부족합니다.]
  basis: [민법 제565조]
  next: 계약금 넣기 전에 뭘 확인해야 하나요?
repairs:
  title: 수리 요청 문자
  asked: 수리|고[쳐장]|누수|곰팡이|보일러
  text: >-
    안녕하세요. <address> 세입자입니다. 집에 ____ 문제가 생겨 사진과 함께 알려 드립니다. ____까지 수리해 주시면 좋겠습니다.
    어려우시면 제가 먼저 고치고 영수증과 함께 비용을 청구드려도 될지 답장 부탁드립니다.
  basis: [민법 제623조, 민법 제626조]
  next: 수리 요청 내용증명 써 줘
refusal:
  title: 실거주 갱신 거절 문자
  asked: 실거주|거절|들어[가와] ?[살산]
  by_landlord: true
  text: >-
    안녕하세요. <address> 임대인입니다. <lease_end>에 계약이 끝나면 ____(본인 또는 직계존비속)이 실제로 들어가 살 예정이어서
    계약을 갱신하기 어렵다는 말씀을 드립니다. 보증금 <deposit>은 집을 비워 주시는 날 돌려드리겠습니다. 확인하셨으면 답장 부탁드립니다.
  steps: [실제로 살 때만 보내세요. 내보낸 뒤 정당한 사유 없이 다시 세를 놓으면 손해를 배상해야 합니다.]
  basis: [주택임대차보호법 제6조의3]
  has_a_window: true
  next: 갱신 거절 내용증명 써 줘
offer:
  title: 갱신 조건 제안 문자
  asked: 올[리려릴]|인상|조건|갱신|재계약|연장
  by_landlord: true
  matters: [landlord_renewal]
  text: >-
    안녕하세요. <address> 임대인입니다. 계약이 <lease_end>에 끝나 미리 연락드립니다. 계속 사실 생각이시면 지금의 <sum>에서
    <new_terms> 조건을 바꾸어 갱신했으면 합니다. 조건은 상의할 수 있습니다. 더 사실지, 계약갱신요구권을 쓰시는 것인지 답장 부탁드립니다.
  steps: ["갱신요구권으로 갱신하면 인상은 ${lease.increase_cap}까지이고, 알린다고 저절로 오르지는 않습니다."]
  basis: [주택임대차보호법 제6조, 주택임대차보호법 제7조]
  has_a_window: true
  next: 갱신 계약서 써 줘
leaving:
  title: 만기 퇴거 통지 문자
  asked: 나[간가갈]|퇴[거실]|이사|(?:갱신|연장|재계약)\S* ?(?:안|하지)
  text: >-
    안녕하세요. <address> 세입자입니다. <lease_end>에 끝나는 계약을 갱신하지 않고 그날 집을 비워 드리겠습니다.
    같은 날 보증금 <deposit>을 돌려주시기 바랍니다. 확인하셨으면 답장 부탁드립니다.
  basis: [주택임대차보호법 제6조]
  has_a_window: true
  next: 계약 해지 내용증명 써 줘
renewal:
  title: 갱신 요구 문자
  asked: 갱신|연장|재계약|더 ?살
  text: >-
    안녕하세요. <address> 세입자입니다. <lease_end>에 끝나는 계약에 대해 주택임대차보호법 제6조의3에 따라 계약 갱신을 요구합니다.
    확인하셨으면 답장 부탁드립니다.
  basis: [주택임대차보호법 제6조의3]
  has_a_window: true
  next: 갱신 요구 내용증명 써 줘
demand:
  title: 보증금 반환 요구 문자
  asked: 보증금|전세금|돌려|반환
  matters: [deposit_return]
  text: >-
    안녕하세요. <address> 세입자입니다. 계약 만료일은 <lease_end>이고, 갱신하지 않겠다는 뜻은 <notice_date>에 말씀드렸습니다.
    보증금 <deposit>을 언제 돌려주실 수 있는지 날짜를 정해 답장 주세요. 보증금을 받는 것과 동시에 집을 비워 드리겠습니다.
    계약이 끝나고도 받지 못하면 임차권등기명령 등 법이 정한 절차를 밟을 수밖에 없습니다.
  steps: [이미 집을 비웠다면 집을 비워 드리겠다는 문장은 빼세요.]
  basis: [주택임대차보호법 제3조의3, 민법 제536조]
  next: 보증금 반환 내용증명 써 줘
