# Letters to send as 내용증명. Each says only what the user has told us; the rest is a blank or left out.
parts:
  - &from_tenant
    - {row: [발신인(임차인), "{tenant_name}", 전화, "{tenant_phone}"], when: "!termination_ground=arrears"}
    - {row: [발신인 주소, "{tenant_address|}"], when: "!termination_ground=arrears"}
    - {row: [수신인(임대인), "{landlord_name}", 전화, "{landlord_phone}"], when: "!termination_ground=arrears"}
    - {row: [수신인 주소, "{landlord_address|}"], when: "!termination_ground=arrears"}
  - &signed_by_tenant
    - {item: "{remarks}", when: remarks}
    - {text: "{written_date}", style: centre, keep: true}
    - {text: "발신인 {tenant_name} (서명 또는 인)", style: right}
  - &lease
    - heading: 임대차계약
    - row: [임차주택, "{address}"]
    - {row: [계약일, "{contract_date}"], when: contract_date}
    - {row: [보증금, "{deposit:sum}"], when: deposit}
    - {row: [차임(월세), "{rent:sum}"], when: rent}
    - {row: [임대차기간, "{lease_start}부터 {lease_end}까지"], when: lease_start lease_end}
    - {row: [만료일, "{lease_end}"], when: "!lease_start lease_end"}
    - heading: 알리는 내용
  - &posting 같은 문서 3부를 우체국에 가져가 내용증명과 배달증명으로 보내세요. 인터넷우체국에서도 됩니다. 봉투의 이름과 주소는 문서와 같아야 합니다.
  - &arrival 통지는 상대방에게 도달해야 효력이 있습니다. 같은 내용을 문자로도 보내고 답을 보관하세요.
  - &returned 반송되면 반송된 봉투와 계약서를 가지고 행정복지센터에서 상대방의 주민등록초본을 떼어 다시 보내고, 그래도 닿지 않으면 법원에 의사표시의 공시송달을 신청하세요.

forms:
  deposit_return: &notice
    title: 임대차보증금 반환 청구서
    name: 보증금 반환 내용증명
    family: notice
    size: 10
    essentials: [address, deposit, ends_on]
    advised: [landlord_name, landlord_address, tenant_name, tenant_address, account]
    inputs: [lease_term, repaid_on_time, handover_date, days_allowed]
    labels: {ends_on: 계약이 끝나는(끝난) 날}
    example: 서울 마포구 월드컵로 12 301호, 보증금 2억, 만기 11월 30일, 8월 20일에 나간다고 통보, 임대인 김○○, 임차인 이○○
    basis: [주택임대차보호법 제4조, 주택임대차보호법 제3조의3, 민법 제536조, 민법 제379조]
    steps:
      - *posting
      - *returned
      - 계약이 끝난 뒤에도 받지 못하면 임차권등기명령을 신청하세요. ‘임차권등기명령 신청서 써 줘’라고 하면 이 내용으로 이어서 만듭니다.
      - 반환보증에 가입했다면 보증기관에, 전세대출이 있다면 만기 전에 은행에 먼저 알리세요.
    body:
      - *from_tenant
      - *lease
      - item: 발신인은 수신인에게서 위 주택을 임차하고 보증금 {deposit}을 지급하였습니다.
      - item: 발신인은 계약을 갱신하지 않겠다는 뜻을 알렸고, 그 통지는 {notice_date}에 수신인에게 도달하였습니다.
        when: notice_date !end_reason|end_reason=expiry
      - item: 위 임대차는 갱신된 뒤 발신인이 해지를 통지하였고, 그 통지는 {notice_date}에 수신인에게 도달하였습니다.
        when: end_reason=after_renewal
      - {item: 발신인과 수신인은 위 임대차를 끝내기로 합의하였습니다., when: end_reason=agreement}
      - item: 위 임대차는 {ends_on}에 끝났으나, 수신인은 오늘까지 보증금 {unpaid_deposit}을 돌려주지 않았습니다.
        when: "!is_running"
      - item: 위 임대차는 {ends_on}에 끝납니다. 새 임차인을 구했는지와 관계없이 그날 보증금 {unpaid_deposit}을 돌려주시기 바랍니다.
        when: is_running
      - item: "{due_date}까지 위 금액을 돌려주시기 바랍니다."
        when: "!is_running due_date"
      - item: 이 서면을 받은 날부터 {days_allowed|7}일 안에 위 금액을 돌려주시기 바랍니다.
        when: "!is_running !due_date"
      - item: "입금할 계좌는 다음과 같습니다: {account}"
      - {item: 발신인은 보증금을 받는 것과 동시에 위 주택을 인도하겠습니다., when: "!has_left"}
      - item: 발신인은 {handover_date}에 위 주택을 인도하였으므로, {interest_from}부터 다 갚는 날까지 연 <interest.civil_rate>의 지연손해금도 함께 청구합니다.
        when: interest_from
      - {item: "발신인은 {handover_date}에 위 주택을 인도하였습니다.", when: has_left !interest_from}
      - item: >-
          그때까지 돌려주지 않으면 발신인은 임차권등기명령을 신청하고 지급명령이나 소송 등 법적 절차를 밟겠습니다. 임차권등기에 드는 비용은
          「주택임대차보호법」 제3조의3 제8항에 따라 수신인에게 청구하며, 소송비용과 지연손해금도 청구할 수 있음을 알립니다.
      - *signed_by_tenant

  renewal_request:
    <<: *notice
    title: 임대차계약 갱신 요구서
    name: 갱신 요구 내용증명
    essentials: [address, lease_end]
    advised: [landlord_name, landlord_address, tenant_name, tenant_address]
    inputs: [lease_term, right_spent]
    example: 서울 마포구 월드컵로 12 301호, 만기 4월 30일, 보증금 2억, 임대인 김○○, 임차인 이○○
    basis: [주택임대차보호법 제6조의3, 주택임대차보호법 제6조, 주택임대차보호법 제7조, 민법 제111조]
    steps: [*posting, *arrival, *returned]
    body:
      - *from_tenant
      - *lease
      - item: 발신인은 위 주택의 임차인이며, 임대차기간은 {lease_end}에 끝납니다.
      - item: 발신인은 「주택임대차보호법」 제6조의3 제1항에 따라 위 임대차계약의 갱신을 요구합니다.
      - item: >-
          갱신되는 임대차는 종전과 같은 조건으로 {renewal_start}부터 {renewal_end}까지 이어집니다. 보증금이나 차임의 조정은 같은 법 제7조가 정한
          범위(증액은 <lease.increase_cap> 이내)에서 협의할 수 있습니다.
      - item: 같은 법이 정한 거절 사유가 있다면 그 사유를 구체적으로 적어 서면으로 알려 주시기 바랍니다.
      - *signed_by_tenant

  renewal_refusal:
    <<: *notice
    title: 임대차계약 갱신 거절 통지서
    name: 갱신 거절 내용증명
    essentials: [address, lease_end, refusal_ground]
    advised: [landlord_name, landlord_address, tenant_name, tenant_address, ground_details]
    inputs: [lease_term]
    labels: {notice_date: 임차인의 갱신 요구를 받은 날}
    example: 서울 마포구 월드컵로 12 301호, 만기 4월 30일, 실거주, 임대인 김○○, 임차인 이○○
    basis: [주택임대차보호법 제6조의3, 주택임대차보호법 제6조, 민법 제111조]
    steps: [*posting, *arrival, 만료일에 집을 돌려받는 것과 동시에 보증금을 내줄 수 있도록 돈을 준비하세요.]
    body:
      - row: [발신인(임대인), "{landlord_name}", 전화, "{landlord_phone}"]
      - row: [발신인 주소, "{landlord_address|}"]
      - row: [수신인(임차인), "{tenant_name}", 전화, "{tenant_phone}"]
      - row: [수신인 주소, "{tenant_address|}"]
      - *lease
      - item: 그동안 위 주택에 살아 주신 데 감사드립니다. 위 임대차의 기간은 {lease_end}에 끝납니다.
      - {item: "발신인은 {notice_date}에 수신인의 갱신 요구를 받았습니다.", when: notice_date}
      - item: 발신인은 아래의 사유로 위 임대차계약을 갱신하지 않음을 「주택임대차보호법」 제6조 제1항에 따라 알립니다.
        keep: true
      - {row: [사유, 수신인이 계약갱신요구권을 이미 한 번 행사함(제6조의3 제2항)], when: refusal_ground=spent}
      - {row: [사유, 수신인이 차임을 2기분에 이르도록 연체한 적이 있음(제6조의3 제1항 제1호)], when: refusal_ground=arrears}
      - {row: [사유, 수신인이 거짓 등 부정한 방법으로 임차함(제6조의3 제1항 제2호)], when: refusal_ground=deceit}
      - {row: [사유, 서로 합의하여 발신인이 상당한 보상을 제공함(제6조의3 제1항 제3호)], when: refusal_ground=compensation}
      - {row: [사유, 수신인이 동의 없이 주택을 전대함(제6조의3 제1항 제4호)], when: refusal_ground=sublet}
      - {row: [사유, 수신인이 고의나 중대한 과실로 주택을 파손함(제6조의3 제1항 제5호)], when: refusal_ground=damage}
      - {row: [사유, 주택이 멸실되어 임대차의 목적을 이룰 수 없음(제6조의3 제1항 제6호)], when: refusal_ground=loss}
      - {row: [사유, "철거 또는 재건축(제6조의3 제1항 제7호)\n□ 계약 때 알린 계획에 따름 □ 안전사고의 우려 □ 다른 법령에 따름"], when: refusal_ground=rebuilding}
      - {row: [사유, 발신인이 위 주택에 실제로 거주하려 함(제6조의3 제1항 제8호)], when: refusal_ground=move_in}
      - {row: [사유, 발신인의 직계존속 또는 직계비속이 위 주택에 실제로 거주하려 함(제6조의3 제1항 제8호)], when: refusal_ground=family_move_in}
      - {row: [사유, 임대차를 계속하기 어려운 중대한 사유가 있음(제6조의3 제1항 제9호)], when: refusal_ground=breach}
      - {row: [사유, "{refusal_ground}"], when: "!refusal_ground"}
      - row: [구체적인 내용, "{ground_details}"]
      - item: 기간이 끝나는 날 위 주택을 인도해 주시기 바랍니다. 발신인은 인도와 동시에 보증금을 돌려드리겠습니다.
      - item: 이사 날짜 등 의논할 것이 있으면 연락해 주시기 바랍니다.
      - {item: "{remarks}", when: remarks}
      - {text: "{written_date}", style: centre, keep: true}
      - {text: "발신인 {landlord_name} (서명 또는 인)", style: right}

  termination:
    <<: *notice
    title: 임대차계약 종료·해지 통지서
    name: 계약 해지 내용증명
    essentials: [address, deposit, lease_end]
    advised: [landlord_name, landlord_address, tenant_name, tenant_address]
    inputs: [lease_term]
    example: 서울 마포구 월드컵로 12 301호, 보증금 2억, 만기 4월 30일(이미 자동 연장되었다면 ‘묵시적 갱신’), 임대인 김○○, 임차인 이○○
    basis: [주택임대차보호법 제6조의2, 주택임대차보호법 제6조, 민법 제111조, 민법 제640조]
    steps: [*posting, *arrival, *returned]
    body:
      - *from_tenant
      - {row: [발신인(임대인), "{landlord_name}", 전화, "{landlord_phone}"], when: &for_arrears termination_ground=arrears}
      - {row: [발신인 주소, "{landlord_address|}"], when: *for_arrears}
      - {row: [수신인(임차인), "{tenant_name}", 전화, "{tenant_phone}"], when: *for_arrears}
      - {row: [수신인 주소, "{tenant_address|}"], when: *for_arrears}
      - *lease
      - item: 발신인은 {lease_end}에 기간이 끝나는 위 임대차계약을 갱신하지 않음을 「주택임대차보호법」 제6조 제1항에 따라 알립니다.
        when: "!termination_ground|termination_ground=expiry"
      - item: 위 계약이 갱신된 것으로 보게 되는 경우에는, 이 서면으로 같은 법 제6조의2에 따른 해지를 함께 통지합니다.
        when: "!termination_ground|termination_ground=expiry"
      - item: 발신인은 갱신된 위 임대차계약을 「주택임대차보호법」 제6조의2 제1항(갱신요구로 갱신된 경우에는 제6조의3 제4항)에 따라 해지합니다.
        when: termination_ground=after_renewal
      - item: 해지의 효력은 수신인이 이 통지를 받은 날부터 <lease.termination_notice>이 지나면 생깁니다.
        when: termination_ground=after_renewal
      - item: 수신인은 위 주택을 양도하였으나, 발신인은 임대인의 지위가 양수인에게 승계되는 것을 원하지 않으므로 이의를 제기합니다.
        when: &for_a_new_owner termination_ground=new_owner
      - item: 발신인은 이 서면으로 위 임대차계약을 해지합니다. 수신인의 보증금 반환 의무는 그대로 남습니다(대법원 2001다64615 판결).
        when: *for_a_new_owner
      - item: 보증금 {deposit}을 돌려받는 것과 동시에 위 주택을 인도하겠으니, 돌려주실 날을 서면이나 문자로 알려 주시기 바랍니다.
        when: *for_a_new_owner
      - {item: 돌려받지 못하면 임차권등기명령 신청 등 법적 절차를 밟을 수 있음을 알립니다., when: *for_a_new_owner}
      - item: 발신인은 기간이 끝나기 전에 이사해야 할 사정이 있어, 위 임대차계약을 합의로 끝내 주시기를 요청합니다.
        when: &by_agreement termination_ground=by_agreement
      - item: 끝내는 날과 보증금 {deposit}을 돌려주실 날, 그 밖의 조건을 서면이나 문자로 답해 주시기 바랍니다.
        when: *by_agreement
      - item: 이 서면은 합의를 요청하는 것이며, 합의가 되면 보증금을 돌려받는 것과 동시에 위 주택을 인도하겠습니다.
        when: *by_agreement
      - item: 계약이 끝나는 날 위 주택을 인도하겠으니, 새 임차인을 구했는지와 관계없이 그와 동시에 보증금 {deposit}을 돌려주시기 바랍니다.
        when: &by_right "!termination_ground=arrears !termination_ground=by_agreement !termination_ground=new_owner"
      - {item: 그날 돌려받지 못하면 임차권등기명령 신청 등 법적 절차를 밟을 수 있음을 알립니다., when: *by_right}
      - item: 수신인은 오늘까지 차임 {rent_arrears}을 내지 않았고, 이는 2기분 이상의 차임에 해당합니다.
        when: &under_the_civil_code termination_ground=arrears !property_kind=registered_rental
      - item: 발신인은 「민법」 제640조에 따라 위 임대차계약을 해지합니다. 해지의 효력은 이 서면이 도달한 때에 생깁니다.
        when: *under_the_civil_code
      - item: 수신인은 월 임대료를 3개월 이상 연속하여 연체하였고, 오늘까지 내지 않은 금액은 {rent_arrears}입니다.
        when: &under_the_rental_act termination_ground=arrears property_kind=registered_rental
      - item: >-
          발신인은 「민간임대주택에 관한 특별법」 제45조 제1항과 같은 법 시행령 제35조 제1항 제3호에 따라 위 임대차계약을 해지합니다.
          해지의 효력은 이 서면이 도달한 때에 생깁니다.
        when: *under_the_rental_act
      - item: "{due_date}까지 위 주택을 인도해 주시기 바랍니다. 발신인은 인도와 동시에 보증금에서 밀린 차임 등을 빼고 남는 돈을 돌려드리겠습니다."
        when: *for_arrears
      - {item: "입금할 계좌는 다음과 같습니다: {account}", when: account}
      - {item: "{remarks}", when: remarks}
      - {text: "{written_date}", style: centre, keep: true}
      - {text: "발신인 {tenant_name} (서명 또는 인)", style: right, when: "!termination_ground=arrears"}
      - {text: "발신인 {landlord_name} (서명 또는 인)", style: right, when: *for_arrears}

  repair_request:
    <<: *notice
    title: 임차주택 수선 요청서
    name: 수리 요청 내용증명
    essentials: [address, defects]
    advised: [landlord_name, landlord_address, tenant_name, tenant_address]
    inputs: [lease_term]
    labels: {notice_date: 처음 알린 날}
    example: 서울 마포구 월드컵로 12 301호, 안방 천장 누수, 12월 3일에 문자로 알림, 임대인 김○○, 임차인 이○○
    basis: [민법 제623조, 민법 제626조, 민법 제627조, 민법 제634조]
    steps:
      - 날짜가 보이게 사진과 영상을 찍고 수리 견적서를 받아 두세요.
      - *posting
      - 기한이 지나도 고쳐 주지 않으면 주택임대차분쟁조정위원회에 조정을 신청할 수 있습니다. 월세를 임의로 끊으면 연체로 다툼이 생길 수 있습니다.
    body:
      - *from_tenant
      - *lease
      - {item: 발신인이 임차한 위 주택에 아래와 같이 수선이 필요한 하자가 있습니다., keep: true}
      - row: [하자의 내용, "{defects}"]
      - {item: "발신인은 {notice_date}에 이를 알렸으나 아직 수선되지 않았습니다.", when: notice_date}
      - item: 임대인은 「민법」 제623조에 따라 임차주택을 사용에 필요한 상태로 유지할 의무가 있습니다.
      - {item: "{due_date}까지 수선해 주시기 바랍니다. 방문 날짜를 알려 주시면 협조하겠습니다.", when: due_date}
      - {item: "이 서면을 받은 날부터 {days_allowed|7}일 안에 수선해 주시기 바랍니다. 방문 날짜를 알려 주시면 협조하겠습니다.", when: "!due_date"}
      - item: >-
          그때까지 수선되지 않으면 발신인이 직접 수선하고 같은 법 제626조에 따라 비용을 청구하겠습니다. 쓰지 못하는 부분에 대해서는 제627조에 따라
          차임의 감액을 청구하고, 살 수 없을 정도이면 계약을 해지할 수 있음을 알립니다.
      - *signed_by_tenant

# What differs for a registered rental, laid over the form of its kind.
registered_rental:
  termination:
    inputs: [lease_term, arrears_consecutive]
    basis: [민간임대주택에 관한 특별법 제45조, 민간임대주택에 관한 특별법 시행령 제35조, 주택임대차보호법 제6조의2, 주택임대차보호법 제6조, 민법 제111조]
