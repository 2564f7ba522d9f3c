forms:
  # It has what 임차권등기명령 절차에 관한 규칙 제2조 and 제3조 require.
  lease_registration:
    title: 주택임차권등기명령 신청서
    name: 임차권등기명령 신청서
    family: other
    size: 10
    essentials: [address, deposit, ends_on, contract_date, move_in_date, resident_date, fixed_date]
    advised: [tenant_name, tenant_address, landlord_name, landlord_address, lease_start, court]
    inputs: [lease_term, repaid_on_time, is_resident]
    labels: {ends_on: 계약이 끝난 날, leased_part: 임차 범위}
    example: 서울 마포구 월드컵로 12 301호, 보증금 2억, 계약일 2024년 11월 1일, 2024년 12월 1일 입주·전입·확정일자, 만기 2026년 11월 30일
    basis: [주택임대차보호법 제3조의3, 임차권등기명령 절차에 관한 규칙 제2조, 임차권등기명령 절차에 관한 규칙 제3조]
    steps:
      - 주민등록번호와 별지의 부동산 표시를 손으로 채우세요. 별지는 등기사항증명서의 표제부와 글자까지 같아야 합니다.
      - 집이 있는 곳을 관할하는 지방법원·지원 또는 시·군 법원에 내거나, 전자소송 사이트에 이 내용을 옮겨 적으세요. 인지대 외에 송달료, 등록면허세, 등기 수수료가 듭니다.
      - 등기사항증명서에 임차권등기가 오른 것을 확인한 뒤에 이사하고 주소를 옮기세요.
      - 임대인이 사망했다면 상속인을 상대로 해야 하므로 대한법률구조공단(132)과 먼저 상담하세요.
    body:
      - {row: [신청인(임차인), "{tenant_name}", 주민등록번호, "____________ - ______________"], tall: true}
      - row: [주소, "{tenant_address|}", 전화, "{tenant_phone|}"]
      - row: [피신청인(임대인), "{landlord_name}"]
      - row: [주소, "{landlord_address|}"]
      - heading: 신청 취지
      - text: 별지 목록에 적은 건물에 관하여 아래와 같은 주택임차권등기를 명한다는 결정을 구합니다.
      - row: [임대차계약일, "{contract_date}"]
      - {row: [임차보증금액, "{deposit:sum}"], when: "!is_partly_repaid"}
      - {row: [임차보증금액, "{unpaid_deposit:sum} (보증금 {deposit:digits} 가운데 돌려받지 못한 금액)"], when: is_partly_repaid}
      - row: [차임(월세), "{rent:sum|□ 없음 □ 월 ______________원}"]
      - row: [주민등록일, "{resident_date}"]
      - row: [점유개시일, "{move_in_date}"]
      - row: [확정일자, "{fixed_date}"]
      - row: [임차 범위, "{leased_part|□ 별지 건물의 전부 □ 일부(별지 도면에 표시한 부분)}"]
      - heading: 신청 이유
      - item: 신청인은 {contract_date}에 별지 목록의 건물을 보증금 {deposit}, 기간 {lease_start}부터 {lease_end}까지로 정하여 임차하고 보증금을 지급하였습니다. 피신청인은 그 임대인입니다.
      - item: 신청인은 {move_in_date}에 건물을 인도받아 점유하기 시작하였고, {resident_date}에 주민등록을 마쳤으며, {fixed_date}에 임대차계약서에 확정일자를 받았습니다.
      - item: 신청인이 계약을 갱신하지 않겠다고 한 통지가 {notice_date}에 피신청인에게 도달하였고, 임대차는 {ends_on}에 기간 만료로 끝났습니다.
        when: "!end_reason|end_reason=expiry"
      - item: 임대차가 갱신된 뒤 신청인의 해지 통지가 {notice_date}에 피신청인에게 도달하였고, 그로부터 <lease.termination_notice>이 지난 {ends_on}에 임대차가 끝났습니다.
        when: end_reason=after_renewal
      - {item: "임대차는 신청인과 피신청인의 합의로 {ends_on}에 끝났습니다.", when: end_reason=agreement}
      - {item: "신청인은 {handover_date}에 건물에서 퇴거하였습니다.", when: has_left}
      - {item: "{remarks}", when: remarks}
      - item: 그런데도 피신청인은 보증금 {unpaid_deposit}을 돌려주지 않고 있으므로, 「주택임대차보호법」 제3조의3에 따라 이 신청을 합니다.
      - heading: 첨부 서류
      - item: 건물 등기사항증명서 1통
      - item: 확정일자가 찍힌 임대차계약서 사본 1통
      - item: 주소 변동이 나오는 주민등록초본 1통
      - item: 임대차가 끝났음을 보여 주는 자료(내용증명과 배달증명, 문자메시지 등) 1통
      - item: 건물의 일부를 임차한 경우 그 부분을 표시한 도면 1통
      - item: 등기부상 용도가 주거시설이 아닌 경우 주거용으로 써 왔음을 증명하는 서류 1통
      - {text: "인지 <procedure.lease_registration_stamp>", style: small}
      - {text: "{written_date}", style: centre, keep: true}
      - {text: "신청인 {tenant_name} (서명 또는 인)", style: right, keep: true}
      - {text: "{court|______________법원} 귀중", style: addressee}
      - insert: new_page
      - heading: 별지 목록(부동산의 표시)
      - {row: [소재지, "{address}"], tall: true}
      - row: [건물 구조·용도, "{building_use}", 전용면적, "{area}"]
      - row: [등기부 표제부의 표시, "1동의 건물의 표시\n\n\n전유부분의 건물의 표시\n\n\n대지권의 표시\n\n\n"]

  case_summary:
    title: 임대차 사건 요약(법률 상담용)
    name: 사건 요약서
    family: other
    size: 9
    essentials: [deposit, lease_end]
    advised: [address, situation, resident_date, fixed_date, notice_date]
    inputs: [lease_term, repaid_on_time, contract_date, lease_start, move_in_date, mortgage_date, handover_date, end_reason]
    labels: {notice_date: 종료·해지 통지 도달}
    example: 보증금 2억, 2024년 12월 1일 입주·전입·확정일자, 만기 2026년 11월 30일, 8월 20일에 나간다고 통보, 근저당 1억
    steps:
      - 대한법률구조공단(국번 없이 132)에 상담을 예약하고, 이 요약과 표시한 서류를 가져가세요. 전세사기가 의심되면 전세피해지원센터(1533-8119)도 무료입니다.
      - 경매가 시작되었거나, 임대인이 사망·파산·잠적했거나, 신탁된 집이거나, 소장을 받았다면 미루지 말고 변호사와 상담하세요.
    body:
      - row: [임차인, "{tenant_name} {tenant_phone|}", 임대인, "{landlord_name} {landlord_phone|}"]
      - row: [임차주택, "{address}"]
      - row: [보증금, "{deposit}", 월세, "{rent:digits}"]
      - {row: [못 받은 보증금, "{unpaid_deposit}"], when: is_partly_repaid}
      - {row: [계약 종료일, "{ends_on} (해지 통지가 도달하고 <lease.termination_notice> 뒤)"], when: end_reason=after_renewal}
      - row: [상담받을 내용, "{situation}"]
      - heading: 지금까지의 경과
      - insert: events
      - heading: 권리관계
      - row: [거주·전입 유지, "{is_resident:yes} 예 {is_resident:no} 아니요", 임차권등기·전세권, "{has_registered_right:yes} 있음 {has_registered_right:no} 없음"]
      - row: [근저당권, "{has_mortgage:yes} 있음 {has_mortgage:no} 없음 {mortgage_amount:digits|}", 선순위 보증금, "{senior_deposits:digits}"]
      - row: [압류·가압류, "{has_seizure:yes} 있음 {has_seizure:no} 없음", 경매·공매, "{in_auction:yes} 진행 중 {in_auction:no} 없음"]
      - row: [반환보증, "{has_guarantee:yes} 가입 {has_guarantee:no} 미가입", 집값(시세), "{price:digits}"]
      - heading: 물어볼 것
      - {item: 배당요구 종기는 언제이고 그때까지 무엇을 내야 하는지, when: in_auction}
      - item: 임대차가 끝났는지(언제 끝나는지)와 통지를 증명할 자료가 충분한지
      - {item: 이사하기 전에 임차권등기가 필요한지와 언제 이사해도 되는지, when: "!has_left !has_registered_right"}
      - {item: 이미 이사한 것이 대항력과 우선변제권에 미치는 영향, when: has_left}
      - {item: 보증기관에 이행을 청구하는 기한과 서류, when: has_guarantee}
      - {item: 경매가 되면 내 순위와 받을 수 있는 금액, when: has_mortgage|has_seizure|senior_deposits|in_auction}
      - item: 조정, 지급명령, 소송, 가압류 가운데 무엇부터 할지와 무료 소송 지원의 대상인지
      - heading: 가져갈 서류
      - text: □ 신분증 □ 임대차계약서 □ 최근 등기사항증명서 □ 주민등록초본 □ 보증금 이체 내역 □ 문자·통화 녹음·내용증명 □ 보증서·대출 서류 □ 법원에서 온 서류
      - {text: "{written_date} 작성. 본인이 말한 내용을 정리한 것이며, 증빙과 대조하지 않았습니다. 표시가 없는 칸은 확인하지 못한 것입니다.", style: small}
