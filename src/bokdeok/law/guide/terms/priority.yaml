- term: 대항력
  aliases: [대항요건]
  meaning: >-
    대항력은 집주인이 바뀌어도 새 집주인에게 계약 기간과 보증금을 주장할 수 있는 힘입니다. 집을 넘겨받고 전입신고를 마친
    다음 날 0시에 생기고, 이 두 가지(대항요건)를 계속 유지해야 합니다. 앞선 근저당권이나 가압류가 있으면 경매
    낙찰자에게는 주장하지 못합니다.
  articles: [주택임대차보호법 제3조]
  card: opposing_power_requirements
  checked: 2026-12-25

- term: 전입신고
  aliases: []
  meaning: >-
    전입신고는 이사한 날부터 14일 안에 새 주소를 주민센터나 정부24에 알리는 신고입니다. 세입자는 입주와 전입신고를 마친
    다음 날부터 대항력을 얻으므로 이사 당일에 하는 것이 안전합니다.
  articles: [주민등록법 제16조, 주택임대차보호법 제3조]
  card: move_in_report_deadline
  checked: 2026-12-25

- term: 확정일자
  aliases: []
  meaning: >-
    확정일자는 그날 그 계약서가 있었다는 것을 주민센터나 등기소 등이 확인해 준 날짜입니다. 입주와 전입신고에 확정일자를
    더해야 경매에서 보증금을 순위대로 먼저 받을 수 있습니다.
  articles: [주택임대차보호법 제3조의6, 주택임대차보호법 제3조의2]
  card: fixed_date_how_to_get
  checked: 2026-12-25

- term: 우선변제권
  aliases: [우선변제]
  meaning: >-
    우선변제권은 집이 경매·공매될 때 뒤 순위 채권자보다 보증금을 먼저 받을 권리입니다. 입주, 전입신고, 확정일자를 모두
    갖춰야 생기고, 원칙적으로 배당요구를 해야 받습니다.
  articles: [주택임대차보호법 제3조의2]
  card: priority_repayment_rank
  checked: 2026-12-25

- term: 최우선변제권
  aliases: [최우선변제, 최우선변제금]
  meaning: >-
    최우선변제권은 소액임차인이 경매·공매에서 보증금 중 일정액을 앞선 근저당권자보다도 먼저 받을 권리입니다. 경매개시결정 등기
    전에 입주와 전입신고를 마치고 기한 안에 배당요구를 해야 하며, 집값의 2분의 1까지만 인정됩니다.
  articles: [주택임대차보호법 제8조, 주택임대차보호법 시행령 제10조]
  card: small_tenant_requirements
  checked: 2026-12-25

- term: 소액임차인
  aliases: [소액세입자]
  meaning: >-
    소액임차인은 보증금이 지역별 기준 이하여서 최우선변제를 받을 수 있는 세입자입니다. 지금 서울의 기준은
    ${small_tenant.seoul_ceiling} 이하이지만, 예전에 설정된 근저당권에 대해서는 그 당시의 기준을
    적용합니다.
  articles: [주택임대차보호법 제8조, 주택임대차보호법 시행령 제11조]
  card: small_tenant_amounts
  checked: 2026-12-25

- term: 전세권
  aliases: [전세권설정, 전세권등기]
  meaning: >-
    전세권은 전세금을 내고 남의 부동산을 쓰다가 경매 때 뒤 순위 권리자보다 전세금을 먼저 받을 수 있는, 등기한 권리입니다.
    집주인과 함께 등기해야 생기며, 등기하지 않은 보통의 전세는 전세권이 아니라 임대차입니다.
  articles: [민법 제303조, 민법 제318조]
  card: jeonse_right_vs_fixed_date
  checked: 2026-12-25

- term: 근저당권
  aliases: [근저당]
  meaning: >-
    근저당권은 늘거나 줄 수 있는 빚을 정해 둔 한도(채권최고액)까지 담보하는 저당권으로, 주택담보대출에 흔히 쓰입니다.
    등기부 을구에 나오며, 세입자보다 앞서면 경매 때 보증금보다 먼저 배당받습니다.
  articles: [민법 제357조]
  card: senior_mortgage_risk
  checked: 2026-12-25

- term: 저당권
  aliases: []
  meaning: >-
    저당권은 빚을 갚지 않으면 담보로 잡은 부동산을 경매해 다른 채권자보다 먼저 받을 수 있는 권리입니다. 소유자는 저당권을
    설정한 뒤에도 그 집을 쓰거나 세놓을 수 있습니다.
  articles: [민법 제356조]
  card: senior_mortgage_risk
  checked: 2026-12-25

- term: 채권최고액
  aliases: []
  meaning: >-
    채권최고액은 근저당권자가 이자를 포함해 먼저 받을 수 있는 한도로 등기부에 적힌 금액입니다. 보통 실제 대출금보다 크고
    빚을 갚아도 감액등기를 하지 않으면 그대로이므로, 보증금의 위험은 이 금액으로 따집니다.
  articles: [민법 제357조]
  card: senior_mortgage_risk
  checked: 2026-12-25

- term: 선순위
  aliases: [선순위 임차인, 선순위 채권]
  meaning: >-
    선순위는 다른 권리보다 순위가 앞선다는 뜻으로, 경매에서 먼저 배당받거나 낙찰 뒤에도 살아남는 권리를 가리킵니다. 선순위
    임차인은 모든 근저당권·압류·가압류보다 대항력을 먼저 갖춘 세입자이고, 선순위 채권은 내 보증금보다 먼저 받아 가는
    빚입니다.
  articles: [주택임대차보호법 제3조의2, 주택임대차보호법 제3조의5]
  card: senior_tenant_in_auction
  checked: 2026-12-25

- term: 말소기준권리
  aliases: [말소기준등기]
  meaning: >-
    말소기준권리는 경매에서 어떤 권리가 지워지고 남는지를 가르는 기준을 부르는 실무 용어입니다. 보통 근저당권, 압류,
    가압류, 담보가등기, 경매개시결정 중 가장 먼저 등기된 것이고, 그보다 늦은 임차권은 낙찰로 소멸합니다.
  articles: [민사집행법 제91조]
  card: auction_rights_that_survive
  checked: 2026-12-25

- term: 경매
  aliases: [법원경매]
  meaning: >-
    경매는 빚을 갚지 못한 사람의 부동산을 법원이 입찰로 팔아 그 돈을 채권자들에게 순위대로 나눠 주는 절차입니다. 세입자는
    주소와 점유를 유지하면서 배당요구 종기까지 배당요구를 해야 배당받습니다.
  articles: [민사집행법 제83조, 민사집행법 제145조]
  card: home_in_auction_first_steps
  checked: 2026-12-25

- term: 임의경매
  aliases: [담보권 실행 경매]
  meaning: >-
    임의경매는 근저당권이나 전세권 같은 담보권을 가진 채권자가 판결 없이 신청하는 경매입니다. 세입자가 배당요구를 해야 하는
    점은 강제경매와 같습니다.
  articles: [민사집행법 제264조]
  card: home_in_auction_first_steps
  checked: 2026-12-25

- term: 강제경매
  aliases: []
  meaning: >-
    강제경매는 판결이나 확정된 지급명령 같은 집행권원을 가진 채권자가 신청하는 경매입니다. 보증금 반환 판결을 받은 세입자는
    집을 비우지 않고도 그 집의 강제경매를 신청할 수 있습니다.
  articles: [민사집행법 제80조, 주택임대차보호법 제3조의2]
  card: home_in_auction_first_steps
  checked: 2026-12-25

- term: 공매
  aliases: []
  meaning: >-
    공매는 세금을 밀린 사람의 재산을 세무서나 지방자치단체가 압류해 파는 절차로, 대개 한국자산관리공사가 온비드에서
    대행합니다. 세입자는 법원 경매와 별도로 종기까지 배분요구를 해야 합니다. 신탁회사가 하는 이른바 신탁 공매는 이와
    다른 절차입니다.
  articles: [국세징수법 제76조, 주택임대차보호법 제3조의2]
  card: public_sale_tenant
  checked: 2026-12-25

- term: 배당
  aliases: [배당표]
  meaning: >-
    배당은 경매로 집을 판 돈을 법원이 채권자들에게 법이 정한 순위대로 나눠 주는 일입니다. 누가 얼마를 받는지 적은 문서가
    배당표이고 배당기일에 확정됩니다.
  articles: [민사집행법 제145조, 민사집행법 제149조]
  card: auction_distribution_order
  checked: 2026-12-25

- term: 배당요구
  aliases: [배당신청]
  meaning: >-
    배당요구는 경매 대금에서 내 몫을 나눠 달라고 법원에 내는 신청입니다. 확정일자가 있는 세입자나 소액임차인도 종기까지 하지
    않으면 원칙적으로 배당받지 못합니다.
  articles: [민사집행법 제88조, 민사집행법 제148조]
  card: distribution_demand_deadline
  checked: 2026-12-25

- term: 배당요구종기
  aliases: [배당요구종기일]
  meaning: >-
    배당요구종기는 배당요구를 할 수 있는 마지막 날로, 법원이 첫 매각기일 이전으로 정해 공고합니다. 세입자는 이날까지
    배당요구를 하고, 적어도 이날까지 점유와 주민등록을 유지해야 합니다.
  articles: [민사집행법 제84조]
  card: distribution_demand_deadline
  checked: 2026-12-25

- term: 배당이의
  aliases: [배당이의의 소]
  meaning: >-
    배당이의는 배당표의 금액이나 순위가 잘못되었다고 배당기일에 다투는 것입니다. 채권자는 기일에 출석해 이의하고 1주 안에
    소송을 낸 증명을 법원에 내야 합니다.
  articles: [민사집행법 제151조, 민사집행법 제154조]
  card: distribution_objection
  checked: 2026-12-25

- term: 인도명령
  aliases: [부동산인도명령]
  meaning: >-
    인도명령은 경매된 집을 낙찰자에게 넘겨주라고 법원이 점유자에게 내리는 명령입니다. 낙찰자가 대금을 낸 뒤 6개월 안에
    신청해야 하고, 낙찰자에게 대항할 수 있는 세입자에게는 내릴 수 없습니다.
  articles: [민사집행법 제136조]
  card: auction_delivery_order
  checked: 2026-12-25

- term: 낙찰
  aliases: [경락]
  meaning: >-
    낙찰은 경매나 공매에서 가장 높은 값을 써내 살 사람으로 정해지는 것입니다. 낙찰자(매수인)는 매각허가를 받고 대금을 다
    낸 때에 소유자가 됩니다.
  articles: [민사집행법 제135조]
  card: auction_bid_and_payment
  checked: 2026-12-25

- term: 낙찰가율
  aliases: [매각가율]
  meaning: >-
    낙찰가율은 감정가에 대한 낙찰가의 비율입니다. 지역, 집의 종류, 시기에 따라 크게 달라서 보증금이 안전한지 따질 때에는
    집이 시세보다 싸게 팔린다고 보는 것이 좋습니다.
  articles: []
  card: auction_distribution_order
  checked: 2026-12-25

- term: 유찰
  aliases: []
  meaning: >-
    유찰은 매각기일에 유효한 입찰이 없어 집이 팔리지 않은 것입니다. 법원은 최저매각가격을 낮춰 다시 매각하므로, 유찰이
    거듭되면 배당이 늦어지고 금액도 줄 수 있습니다.
  articles: [민사집행법 제119조]
  card: auction_cancelled_no_surplus
  checked: 2026-12-25

- term: 당해세
  aliases: []
  meaning: >-
    당해세는 종합부동산세, 상속세, 증여세, 재산세처럼 그 부동산 자체에 매겨진 세금으로, 경매에서 날짜가 앞선 근저당권보다도
    먼저 배당됩니다. 다만 법정기일이 주택 세입자의 확정일자보다 늦으면 그 몫은 입주와 전입신고도
    갖춘 세입자가 대신 받습니다.
  articles: [국세기본법 제35조, 지방세기본법 제71조]
  card: landlord_tax_priority
  checked: 2026-12-25

- term: 법정기일
  aliases: []
  meaning: >-
    법정기일은 세금과 보증금·근저당권의 순위를 비교할 때 쓰는 세금의 기준일로, 보통 신고일이나 고지서 발송일입니다. 압류
    등기일보다 훨씬 이를 수 있고 등기부에는 나오지 않습니다.
  articles: [국세기본법 제35조, 지방세기본법 제71조]
  card: landlord_tax_priority
  checked: 2026-12-25

- term: 유치권
  aliases: []
  meaning: >-
    유치권은 공사대금처럼 그 물건에 관해 생긴 돈을 받을 때까지 물건을 점유하며 내주지 않을 권리입니다. 등기부에 나오지 않고
    낙찰자에게도 주장할 수 있는 경우가 있지만, 판례는 보증금 반환채권으로는 인정하지 않습니다.
  articles: [민법 제320조, 민사집행법 제91조]
  card: possessory_lien_in_auction
  checked: 2026-12-25

- term: 법정지상권
  aliases: []
  meaning: >-
    법정지상권은 한 사람 소유이던 땅과 건물의 주인이 저당권 경매 등으로 달라질 때 건물 주인이 그 땅을 계속 쓸 수 있도록
    법이 인정하는 권리입니다. 땅 사용료(지료)는 내야 하고, 이런 권리가 없는 건물은 철거되어 세입자도 나가야 할 수
    있습니다.
  articles: [민법 제366조]
  card: auction_rights_that_survive
  checked: 2026-12-25

- term: 과밀억제권역
  aliases: [수도권 과밀억제권역]
  meaning: >-
    과밀억제권역은 인구와 산업이 지나치게 몰려 수도권정비계획법으로 관리하는 지역으로, 서울과 인천·경기의 일부입니다.
    서울 밖의 이 권역은
    소액임차인 기준이 서울 다음으로 높고, 같은 시 안에서도 동에 따라 포함 여부가 다를 수 있습니다.
  articles: [주택임대차보호법 시행령 제10조, 주택임대차보호법 시행령 제11조]
  card: small_tenant_amounts
  checked: 2026-12-25

- term: 매각물건명세서
  aliases: [물건명세서]
  meaning: >-
    매각물건명세서는 경매되는 집의 점유자, 보증금, 낙찰 뒤에도 남는 권리를 법원이 정리한 문서입니다. 매각기일 1주 전부터
    누구나 볼 수 있으므로 세입자는 자기 내용이 맞는지, 입찰자는 떠안을 권리가 있는지 확인해야 합니다.
  articles: [민사집행법 제105조, 민사집행규칙 제55조]
  card: auction_rights_that_survive
  checked: 2026-12-25
