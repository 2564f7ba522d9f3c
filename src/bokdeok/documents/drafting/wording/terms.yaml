# 특약. `words` pick one from a request, `unless` those words too are there. One with a `risk` is
# proposed unasked when that risk is known (`always` for every draft), and `why` says so.
kinds:
  - &new [jeonse, wolse]
  - &leases [jeonse, wolse, renewal]
  - &sale [sale]
terms:
  no_new_lien:
    title: 새 담보·처분 금지
    kinds: *new
    risk: always
    words: 전입|확정 ?일자|대항력|권리 ?(변동|관계)|(담보|저당|대출).{0,8}(금지|안 ?[하받]|않|못)
    text: >-
      임차인은 {resident_date}까지 전입신고를 하고 확정일자를 받는다. 임대인은 계약일부터 전입신고일의 다음 날({lien_free_until})까지
      임차주택에 근저당권 등 담보권을 새로 설정하거나 소유권을 넘기지 않는다. 임대인이 이를 어기면 임차인은 계약을 해제 또는 해지할 수 있고,
      임대인은 받은 돈 전액을 즉시 돌려주고 손해를 배상한다.
  undisclosed:
    title: 알리지 않은 체납·선순위 임차인
    kinds: *new
    risk: always
    words: 체납|미납|세금|완납|납세
    text: >-
      임대인이 계약 때 알리지 않은 선순위 임대차가 있거나 미납·체납한 국세와 지방세가 {tax_threshold|0원}을 넘는 것이 확인되면, 임차인은 임대차기간이
      시작하는 날까지 계약금을 포기하지 않고 계약을 해제할 수 있다. 임대인은 납세증명서를 보여 주고 미납 세금의 열람에 동의한다.
  refund_on_time:
    title: 만기일 보증금 반환
    kinds: *leases
    risk: always
    words: 보증금.{0,8}(반환|돌려)|(다음|새|후속) ?(세입자|임차인)
    unless: 보증 ?보험|반환 ?보증|분할
    text: 임대인은 새 임차인을 구했는지와 관계없이 임대차가 끝나는 날에 보증금 전액을 반환한다.
  owners_account:
    title: 소유자 계좌로 지급
    kinds: *leases
    risk: always
    words: 계좌
    text: 보증금과 차임은 등기부상 소유자인 임대인 명의의 계좌로만 지급한다.
  sale_notice:
    title: 매도 사전 통지
    kinds: *leases
    risk: always
    words: 매[도매각]|소유권 ?(이전|변경)|(집주인|임대인|소유자)[이가]? ?(바[뀌뀔]|변경)|팔[면때 ]
    text: >-
      임대인은 임차주택을 매도하려면 매매계약을 맺기 전에 임차인에게 알린다. 임차인은 임대인 지위의 승계를 원하지 않으면 계약을 해지할 수 있고,
      이때 보증금은 이 계약의 임대인이 반환한다.
  release_mortgage:
    title: 근저당권 말소
    kinds: *new
    risk: mortgage
    why: 임차인보다 앞서는 근저당권
    words: (저당|융자).{0,14}(말소|상환|갚|없애)|^(선순위 )?근저당권? ?(특약|조항)
    unless: 감액
    replaces: [reduce_mortgage]
    text: >-
      임대인은 잔금을 받는 날 임차주택의 근저당권(채권최고액 합계 {mortgage_amount})이 담보하는 채무를 모두 갚고 말소등기를 접수한 뒤, 접수증을
      임차인에게 준다. 이를 지키지 않으면 임차인은 계약을 해제할 수 있고, 임대인은 받은 돈 전액을 즉시 돌려준다.
  reduce_mortgage:
    title: 근저당권 감액
    kinds: *new
    words: 감액 ?등기|(저당|융자|채권 ?최고액).{0,16}감액
    replaces: [release_mortgage]
    text: >-
      임대인은 잔금을 받는 날 근저당권의 채무 일부를 갚고, 채권최고액을 {mortgage_left} 이하로 줄이는 감액등기를 접수한 뒤 접수증을 임차인에게 준다.
      이를 지키지 않으면 임차인은 계약을 해제할 수 있고, 임대인은 받은 돈 전액을 즉시 돌려준다.
  clear_register:
    title: 압류 등의 말소
    kinds: *new
    risk: encumbered
    why: 압류·가압류·가처분·가등기·경매·임차권등기 같은 등기
    words: (압류|가처분|가등기|임차권 ?등기|전세권).{0,10}(말소|해제|해소|풀)
    text: >-
      임대인은 잔금일 전까지 임차주택에 등기된 압류·가압류·가처분·가등기·경매개시결정과 앞선 임차권·전세권을 모두 말소한다. 임차인은 등기사항증명서로
      말소를 확인한 뒤 잔금을 지급하며, 말소되지 않으면 계약을 해제하고 지급한 돈 전액을 즉시 돌려받는다.
  trust_consent:
    title: 신탁회사의 동의
    kinds: *leases
    risk: trust
    why: 신탁등기
    words: 신탁
    unless: 말소|해지
    text: >-
      임대인은 임차인이 돈을 지급하기 전에 신탁원부와, 수탁자와 우선수익자가 이 임대차에 동의한다는 서면을 임차인에게 준다. 그 서면에는 보증금을
      받을 계좌와 보증금을 반환할 책임을 지는 자를 적는다. 서면을 주지 못하면 임차인은 계약을 해제하고 지급한 돈 전액을 즉시 돌려받는다.
    replaces: [owners_account]
  end_trust:
    title: 신탁등기 말소
    kinds: *new
    words: 신탁.{0,8}(말소|해지)
    text: >-
      임대인은 잔금일 전까지 신탁등기를 말소하고 소유권을 자기 앞으로 돌려놓는다. 임차인은 등기사항증명서로 이를 확인한 뒤 잔금을 지급하며, 그렇게 되지
      않으면 계약을 해제하고 지급한 돈 전액을 즉시 돌려받는다.
  senior_list:
    title: 선순위 보증금 내역
    kinds: *new
    risk: multi_household
    why: 다른 임차인의 보증금이 앞설 수 있는 다가구주택
    words: 다가구|선순위 ?(임차 ?)?(보증금|임차인|세입자)|전입 ?세대
    text: >-
      임대인은 이 건물의 선순위 임차보증금 합계가 {senior_deposits}임을 밝히고, 잔금일 전까지 호별 보증금 내역과 확정일자 부여현황, 전입세대확인서를
      임차인에게 준다. 서류를 주지 않거나 실제 합계가 더 많으면 임차인은 계약을 해제하고 지급한 돈 전액을 즉시 돌려받는다.
  loan:
    title: 전세대출이 안 될 때
    kinds: *new
    risk: loan
    why: 전세대출을 받을 계획
    words: 대출|버팀목
    unless: 담보 ?대출|추가 ?대출|대출.{0,4}금지|말소
    text: >-
      임대인은 임차인의 전세자금대출에 동의하고 필요한 절차에 협조한다. 임차주택이나 임대인의 사정으로 대출이 승인되지 않으면 임차인은 계약을 해제할 수 있고,
      임대인은 계약금을 포함해 받은 돈 전액을 즉시 돌려준다.
  guarantee:
    title: 반환보증 가입이 안 될 때
    kinds: *leases
    risk: guarantee
    why: 보증금 반환보증이 필요한 계약
    words: 보증 ?보험|반환 ?보증|보증 ?가입|허그|HUG|hug
    text: >-
      임대인은 임차인의 보증금 반환보증 가입에 협조한다. 임차주택이나 임대인의 사정으로 가입이 거절되면 임차인은 계약을 해제 또는 해지할 수 있고,
      임대인은 받은 돈 전액을 즉시 돌려준다.
  landlords_guarantee:
    title: 임대사업자의 보증 가입
    kinds: *leases
    risk: registered_landlord
    why: 등록임대주택
    words: 임대 ?사업자|등록 ?임대
    text: 임대인은 「민간임대주택에 관한 특별법」 제49조에 따라 임대보증금 보증에 가입하고 보증서 사본을 임차인에게 준다.
  all_owners:
    title: 공동소유자 전원의 서명
    kinds: *leases
    risk: joint_owners
    why: 소유자가 여럿인 주택
    words: 공동 ?(명의|소유)|공유자
    text: 공유자 전원이 임대인으로 이 계약에 서명하고 보증금 반환을 연대하여 책임진다. 오지 못하는 공유자는 위임장과 인감증명서를 낸다.
  agent:
    title: 대리인의 권한 확인
    kinds: [jeonse, wolse, renewal, sale]
    risk: agent
    why: 대리인과 맺는 계약
    words: 대리|위임
    text: 대리인은 본인의 인감이 찍힌 위임장과 본인이 발급받은 인감증명서를 이 계약서에 붙인다. 상대방은 돈을 지급하기 전에 본인에게 직접 위임 사실을 확인할 수 있다.
  lawful_building:
    title: 위반건축물의 시정
    kinds: *new
    risk: illegal_building
    why: 위반건축물
    words: 위반 ?건축|불법 ?(건축|증축)|근생
    text: 임대인은 잔금일 전까지 건축물대장의 위반 사항을 바로잡는다. 바로잡지 못하면 임차인은 계약을 해제하고 지급한 돈 전액을 즉시 돌려받는다.
  clean_raise:
    title: 증액분의 순위 보호
    kinds: [renewal]
    risk: always
    words: 확정 ?일자|권리 ?(변동|관계)|(담보|저당).{0,8}(금지|안 ?[하받]|않|못)
    text: >-
      임대인은 종전 계약 뒤에 새로 생긴 담보권·압류와 밀린 세금이 있으면 계약 전에 임차인에게 알리고, 임차인이 이 계약서에 확정일자를 받은 다음 날까지
      근저당권 등 담보권을 새로 설정하지 않는다. 이를 어기면 임차인은 계약을 해지하고 손해배상을 청구할 수 있다.
  auction_exit:
    title: 경매·압류 때의 해지
    kinds: *leases
    words: '[경공]매|압류.{0,8}해지'
    unless: 말소
    text: 임차주택에 압류·가압류가 등기되거나 경매·공매가 시작되면 임대인은 바로 임차인에게 알린다. 임차인은 즉시 계약을 해지하고 보증금 반환을 청구할 수 있다.
  late_refund:
    title: 보증금 반환이 늦을 때의 이자
    kinds: *leases
    words: (보증금|반환).{0,12}(지연|이자|늦)|지연 ?(이자|손해)
    unless: 월세|차임
    text: 임차인이 임차주택을 인도했는데도 임대인이 보증금을 반환하지 않으면, 임대인은 인도한 다음 날부터 연 <interest.civil_rate>의 지연손해금을 더해 지급한다.
  late_rent:
    title: 차임이 늦을 때의 이자
    kinds: [wolse, renewal]
    words: 연체 ?(이자|료)|(월세|차임).{0,8}(지연|이자)
    text: 차임을 늦게 내는 임차인은 늦은 날수만큼 연 <interest.civil_rate>의 이자를 더해 낸다.
  jeonse_right:
    title: 전세권 설정
    kinds: *leases
    words: 전세권 ?(설정|등기)
    unless: 말소
    text: 임대인은 잔금을 받는 날 임차인의 전세권 설정등기에 필요한 서류를 준다. 설정과 말소에 드는 비용은 임차인이 낸다.
  pets:
    title: 반려동물 허용
    kinds: *leases
    words: 반려|애완|강아지|고양이|펫
    unless: &forbids 금지|불가|안 ?[되돼된됨]|못 ?[키기]|않
    replaces: [no_pets]
    text: 임대인은 임차인이 반려동물을 기르는 데 동의한다. 반려동물이 망가뜨린 부분은 임차인이 나갈 때 고친다.
  no_pets:
    title: 반려동물 금지
    kinds: *leases
    words: (반려|애완|강아지|고양이|펫).*(금지|불가|안 ?[되돼된됨]|못 ?[키기]|않)
    replaces: [pets]
    text: 임차인은 임대인의 동의 없이 임차주택에서 반려동물을 기르지 않는다.
  no_smoking:
    title: 실내 금연
    kinds: *leases
    words: 흡연|금연|담배
    unless: 허용|가능
    text: 임차인은 실내에서 흡연하지 않는다. 흡연으로 생긴 변색과 냄새는 임차인이 나갈 때 없앤다.
  no_subletting:
    title: 무단 전대 금지
    kinds: *leases
    words: 전대|에어비앤비
    unless: 허용|가능
    text: 임차인은 임대인의 동의 없이 임차주택을 전대하거나 숙박업에 쓰지 않는다. 이를 어기면 임대인은 「민법」 제629조에 따라 계약을 해지할 수 있다.
  parking:
    title: 주차
    kinds: *leases
    words: 주차
    unless: 금지|불가|주차비|유료
    text: 임대인은 임차인이 추가 비용 없이 차량 {parking_spaces}대를 주차할 수 있게 한다.
  redecorating:
    title: 도배·장판
    kinds: *leases
    words: 도배|장판
    unless: &on_the_tenant (임차인|세입자)[이가은]? ?(부담|책임|비용|한다|하[는기])|퇴[거실]
    text: 임대인은 임대차기간이 시작하기 전까지 자기 비용으로 도배와 장판을 새로 한다.
  cleaning:
    title: 입주 청소
    kinds: *new
    words: 입주 ?청소
    unless: *on_the_tenant
    text: 임대인은 입주일 전까지 자기 비용으로 입주 청소를 마친다.
  damp:
    title: 누수·결로·곰팡이
    kinds: *leases
    words: 곰팡이|결로|누수
    unless: *on_the_tenant
    text: 건물의 하자로 생긴 누수·결로·곰팡이는 임대인이 통지를 받은 뒤 지체 없이 자기 비용으로 수리한다. 임차인은 이를 발견하면 바로 알린다.
  major_repairs:
    title: 주요 설비의 수리
    kinds: *leases
    words: 수리|수선(?!충당)|보일러
    unless: *on_the_tenant
    text: 보일러·배관·전기 설비가 노후로 고장 나면 임대인이 수리비를 부담한다. 임대인이 통지를 받고도 수리하지 않으면 임차인이 먼저 수리하고 비용을 청구할 수 있다.
  fixtures:
    title: 비치된 물품
    kinds: *leases
    words: 옵션|비치|가전
    text: "임대인은 다음 물품을 제대로 작동하는 상태로 제공하고, 노후로 고장 나면 수리하거나 바꿔 준다: {fixtures}"
  wear:
    title: 원상회복의 범위
    kinds: *leases
    words: 원상 ?(복구|회복)
    text: 입주할 때의 상태는 양쪽이 함께 사진으로 남긴다. 그때 이미 있던 흠과 벽지 변색, 가구 자국 같은 통상의 마모는 원상회복의 대상에서 제외한다.
  viewing:
    title: 집을 보여 주는 방법
    kinds: *leases
    words: 보여 ?[주줄]|집 ?보[러기]|방문|출입
    text: 임대인은 임차주택을 방문하려면 미리 임차인과 날짜와 시간을 정한다. 임차인은 계약이 끝날 무렵 새 임차인을 구하는 방문에 협조한다.
  steady_fee:
    title: 관리비 인상 제한
    kinds: *leases
    words: 관리비.{0,16}(인상|동결|고정|올[리릴])
    text: 임대인은 임대차기간 중에 임차인의 동의 없이 정액 관리비를 올리지 않으며, 임차인이 요청하면 사용 내역을 보여 준다.
  repair_reserve:
    title: 장기수선충당금
    kinds: *leases
    words: 장기 ?수선|장충금
    unless: *on_the_tenant
    text: 장기수선충당금은 임대인이 부담하며, 임차인이 관리비와 함께 낸 금액은 임대차가 끝날 때 돌려준다.
  early_exit:
    title: 임차인의 중도 해지
    kinds: *leases
    words: 중도 ?(해지|퇴[거실])|중간에 나[가갈]
    unless: *forbids
    text: 임차인은 임대차기간 중에도 해지를 통지할 수 있고, 임대인이 통지를 받은 날부터 <lease.termination_notice>이 지나면 계약이 끝난다.

  title_unchanged:
    title: 권리관계 유지
    kinds: *sale
    risk: always
    words: 권리 ?(변동|관계)|(담보|저당).{0,8}(금지|안 ?[하받]|않|못)
    text: 매도인은 소유권이전등기를 마칠 때까지 새로 담보를 설정하거나 임대하거나 처분하지 않는다. 이를 어기면 매수인은 계약을 해제하고 손해배상을 청구할 수 있다.
  sellers_account:
    title: 소유자 계좌로 지급
    kinds: *sale
    risk: always
    words: 계좌
    text: 매매대금은 등기부상 소유자인 매도인 명의의 계좌로 지급한다. 다만 근저당권을 말소하는 데 드는 돈은 매수인이 채권자에게 직접 갚고 잔금에서 뺄 수 있다.
  sale_mortgage:
    title: 근저당권 말소
    kinds: *sale
    risk: mortgage
    why: 매도인의 근저당권
    words: (저당|융자).{0,14}(말소|상환|갚|없애)|^근저당권? ?(특약|조항)
    text: 매도인은 잔금을 받는 것과 동시에 근저당권(채권최고액 합계 {mortgage_amount})이 담보하는 채무를 모두 갚고 말소등기를 접수한다.
  sale_register:
    title: 압류·신탁 등의 말소
    kinds: *sale
    risk: encumbered|trust
    why: 소유권을 제한하는 등기
    words: (압류|가처분|가등기|신탁).{0,10}(말소|해제|해소|풀)
    text: 매도인은 중도금(중도금이 없으면 잔금)을 받기 전까지 압류·가압류·가처분·가등기·경매개시결정·신탁의 등기를 모두 말소한다. 말소하지 못하면 매수인은 계약을 해제하고 지급한 돈 전액을 즉시 돌려받는다.
  all_sellers:
    title: 공동소유자 전원의 서명
    kinds: *sale
    risk: joint_owners
    why: 소유자가 여럿인 주택
    words: 공동 ?(명의|소유)|공유자
    text: 공유자 전원이 매도인으로 이 계약에 서명한다. 오지 못하는 공유자는 위임장과 인감증명서를 낸다.
  purchase_loan:
    title: 주택담보대출이 안 될 때
    kinds: *sale
    risk: loan
    why: 대출을 받을 계획
    words: 대출|주담대|디딤돌|보금자리
    unless: 말소|승계|금지
    text: 매도인은 매수인의 주택담보대출에 협조한다. 매매 목적물이나 매도인의 사정으로 대출이 승인되지 않으면 매수인은 계약을 해제하고 계약금을 포함해 지급한 돈 전액을 돌려받는다.
  sitting_tenant:
    title: 살고 있는 임차인
    kinds: *sale
    risk: sitting_tenant
    why: 살고 있는 임차인
    words: 임차인|세입자|전세 ?(끼|안고|승계)
    text: 매도인은 현재 임대차의 계약서 사본을 주고, 임차인이 계약갱신요구권을 행사했는지와 나갈 뜻이 있는지를 서면으로 확인해 준다. 알린 내용이 사실과 다르면 매수인은 계약을 해제할 수 있다.
  land_permit:
    title: 토지거래허가
    kinds: *sale
    risk: land_permit
    why: 토지거래허가구역
    words: 토지 ?거래 ?허가|토허
    text: 이 계약은 토지거래허가를 받아야 효력이 생기며, 양쪽은 허가 신청에 협력한다. 허가가 나지 않으면 매도인은 받은 돈 전액을 즉시 돌려준다.
  leaks:
    title: 누수 등 중대한 하자
    kinds: *sale
    words: 누수|하자|결로|곰팡이
    unless: 면책|면제|책임.{0,4}(없|않)
    text: 매도인은 알고 있는 누수·결로·균열을 계약 전에 모두 알린다. 잔금일 전부터 있던 누수 등 중대한 하자는 매도인이 수리비를 부담한다.
