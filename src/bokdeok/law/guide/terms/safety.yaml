- term: 깡통전세
  aliases: [깡통주택]
  meaning: >-
    깡통전세는 보증금과 그보다 앞선 빚을 합한 금액이 집값에 가깝거나 넘는 전세입니다. 집이 팔리거나 경매되어도 보증금을 다 돌려받지 못할
    수 있습니다.
  articles: []
  card: underwater_jeonse_signs
  checked: 2026-12-25

- term: 전세가율
  aliases: []
  meaning: >-
    전세가율은 매매가격에 대한 전세보증금의 비율입니다. 높을수록 집값이 조금만 내려도 보증금을 돌려받기 어려워지며, 앞선 빚은 이 비율에
    들어 있지 않으므로 따로 더해 봐야 합니다.
  articles: []
  card: underwater_jeonse_signs
  checked: 2026-12-25

- term: 갭투자
  aliases: [무자본 갭투자]
  meaning: >-
    갭투자는 세입자의 전세보증금을 끼고 매매가격과의 차액만 들여 집을 사는 것입니다. 집주인에게 여윳돈이 없으면 전셋값이 내리거나 새
    세입자가 없을 때 보증금을 돌려주지 못할 수 있습니다.
  articles: []
  card: underwater_jeonse_signs
  checked: 2026-12-25

- term: 전세사기
  aliases: []
  meaning: >-
    전세사기는 보증금을 돌려줄 뜻이나 능력이 없으면서, 또는 권리관계를 속여서 세입자의 보증금을 가로채는 것입니다. 계약 뒤 형편이 나빠져
    돌려주지 못하는 것과는 구별됩니다.
  articles: []
  card: fraud_suspected_first_steps
  checked: 2026-12-25

- term: 전세사기피해자
  aliases: []
  meaning: >-
    전세사기피해자는 특별법의 요건을 모두 갖춰 위원회 심의를 거쳐 국토교통부장관이 결정한 세입자입니다. 신청해서 결정을 받아야 우선매수권,
    공공임대, 금융 지원 등을 이용할 수 있습니다.
  articles: [전세사기피해자 지원 및 주거안정에 관한 특별법 제2조, 전세사기피해자 지원 및 주거안정에 관한 특별법 제3조]
  card: fraud_victim_requirements
  checked: 2026-12-25

- term: 전세보증금반환보증
  aliases: [반환보증, 전세보증보험, 보증보험, 전세금반환보증]
  meaning: >-
    전세보증금반환보증은 집주인이 보증금을 돌려주지 않을 때 보증기관이 세입자에게 대신 내주는 상품입니다. 은행 빚을 보증하는 전세대출 보증과
    다르고, 가입 조건과 기한이 있습니다.
  articles: [주택도시기금법 제26조]
  card: deposit_guarantee_overview
  checked: 2026-12-25

- term: 주택도시보증공사
  aliases: [HUG, 허그]
  meaning: >-
    주택도시보증공사는 전세보증금반환보증, 임대보증금보증, 분양보증 등을 맡고 주택도시기금을 운용·관리하는 공공기관입니다.
  articles: [주택도시기금법 제16조, 주택도시기금법 제26조]
  card: deposit_guarantee_overview
  checked: 2026-12-25

- term: 대위변제
  aliases: []
  meaning: >-
    대위변제는 보증기관 등이 채무자 대신 빚을 갚고 채권자의 권리를 넘겨받는 것입니다. 보증기관이 세입자에게 보증금을 내주면 집주인은 그
    돈을 보증기관에 갚아야 합니다.
  articles: [민법 제481조]
  card: deposit_guarantee_claim
  checked: 2026-12-25

- term: 신탁
  aliases: [신탁등기, 담보신탁, 부동산신탁]
  meaning: >-
    신탁은 재산의 소유권을 신탁회사 등 수탁자에게 넘겨 정해진 목적대로 관리·처분하게 하는 것입니다. 신탁된 집을 수탁자의 동의 없이 원래
    주인과 계약하면 보증금을 보호받지 못할 수 있습니다.
  articles: [신탁법 제2조, 신탁법 제31조]
  card: lease_of_trust_registered_home
  checked: 2026-12-25

- term: 신탁원부
  aliases: []
  meaning: >-
    신탁원부는 신탁의 당사자, 목적, 관리·처분 방법을 적은 문서로 등기기록의 일부입니다. 누가 임대할 수 있고 누구의 동의가 필요한지
    알려면 등기부와 별도로 신청해 봐야 합니다.
  articles: [부동산등기법 제81조]
  card: lease_of_trust_registered_home
  checked: 2026-12-25

- term: 위임장
  aliases: []
  meaning: >-
    위임장은 어떤 일을 대신할 권한을 누구에게 주었는지 적은 문서입니다. 대리인과 계약할 때는 대상 주택과 맡긴 범위, 인감증명서와 같은
    도장인지를 확인합니다.
  articles: [민법 제114조]
  card: lease_signed_by_agent
  checked: 2026-12-25

- term: 인감증명서
  aliases: [인감증명]
  meaning: >-
    인감증명서는 어떤 도장이 본인이 행정기관에 신고한 인감임을 증명하는 서류입니다. 위임장의 도장과 맞춰 보는 데 쓰며, 이것만으로 대리권이
    증명되지는 않습니다.
  articles: []
  card: lease_signed_by_agent
  checked: 2026-12-25

- term: 무권대리
  aliases: [무권대리인]
  meaning: >-
    무권대리는 권한 없는 사람이 남의 대리인이라며 계약하는 것입니다. 본인이 인정(추인)하지 않으면 원칙적으로 본인에게 효력이 없습니다.
  articles: [민법 제130조, 민법 제135조]
  card: lease_without_authority
  checked: 2026-12-25

- term: 표현대리
  aliases: []
  meaning: >-
    표현대리는 대리권이 없거나 그 범위를 넘었어도, 본인이 권한 있는 듯한 겉모습에 원인을 주었고 상대방이 잘못 없이 믿었다면 본인이 계약을
    책임지는 제도입니다. 확인을 소홀히 한 상대방은 보호받기 어렵습니다.
  articles: [민법 제125조, 민법 제126조]
  card: lease_without_authority
  checked: 2026-12-25

- term: 특약
  aliases: [특약사항]
  meaning: >-
    특약은 계약서의 기본 조항 외에 당사자가 따로 정한 약속입니다. 원칙적으로 지켜야 하지만, 주택임대차보호법에 어긋나고 세입자에게 불리한
    특약은 효력이 없습니다.
  articles: [민법 제105조, 주택임대차보호법 제10조]
  card: lease_protective_clauses
  checked: 2026-12-25

- term: 전입세대확인서
  aliases: [전입세대열람, 전입세대열람원, 전입세대열람내역서]
  meaning: >-
    전입세대확인서는 그 주소에 주민등록이 된 세대주와 동거인의 이름, 전입일을 보여 주는 서류입니다. 먼저 들어온 세입자가 있는지 알 수
    있지만 보증금은 나오지 않고, 외국인 세입자는 빠져 있을 수 있습니다.
  articles: [주민등록법 제29조의2]
  card: check_earlier_tenants_deposits
  checked: 2026-12-25

- term: 납세증명서
  aliases: [완납증명서, 국세완납증명서, 지방세완납증명서]
  meaning: >-
    납세증명서는 발급일 현재 유예된 금액 등을 빼고는 체납한 세금이 없음을 증명하는 서류로, 국세와 지방세가 따로 있습니다. 집주인은
    임대차계약 때 이를 보여 주거나 미납 세금 열람에 동의해야 합니다.
  articles: [국세징수법 제107조, 주택임대차보호법 제3조의7]
  card: landlord_must_show_papers
  checked: 2026-12-25

- term: 건축물대장
  aliases: []
  meaning: >-
    건축물대장은 건물의 용도, 면적, 구조와 위반 내용을 행정기관이 적어 관리하는 장부입니다. 권리관계는 등기부로, 주택인지와 불법 건축이
    적발됐는지는 건축물대장으로 확인합니다.
  articles: [건축법 제38조, 건축법 제79조]
  card: lease_of_illegal_or_nonresidential_building
  checked: 2026-12-25

- term: 위반건축물
  aliases: [불법건축물]
  meaning: >-
    위반건축물은 허가나 신고 없이 증축하거나 용도를 바꾸는 등 건축법을 어긴 건물입니다. 시정명령과 이행강제금의 대상이고, 전세대출이나
    반환보증이 거절될 수 있습니다.
  articles: [건축법 제79조, 건축법 제80조]
  card: lease_of_illegal_or_nonresidential_building
  checked: 2026-12-25

- term: 등록임대사업자
  aliases: [임대사업자, 주택임대사업자, 주임사]
  meaning: >-
    등록임대사업자는 민간임대주택 특별법에 따라 시·군·구청에 임대주택을 등록한 집주인입니다. 임대료 증액과 재계약 거절이 제한되고 보증 가입
    의무가 있으며, 세무서에 사업자등록만 한 집주인과 다릅니다.
  articles: [민간임대주택에 관한 특별법 제2조, 민간임대주택에 관한 특별법 제5조]
  card: registered_rental_how_to_tell
  checked: 2026-12-25

- term: 임대의무기간
  aliases: [의무임대기간]
  meaning: >-
    임대의무기간은 임대사업자가 집을 계속 임대해야 하고 마음대로 팔 수 없는 기간입니다. 민간임대주택은 지금 등록하면 장기 10년, 단기
    6년이며, 세입자가 그동안 살아야 한다는 뜻은 아닙니다.
  articles: [민간임대주택에 관한 특별법 제43조, 민간임대주택에 관한 특별법 제2조]
  card: registered_mandatory_period_and_sale
  checked: 2026-12-25

- term: 전월세신고제
  aliases: [전월세신고, 임대차신고, 주택임대차신고, 임대차신고제]
  meaning: >-
    전월세신고제는 보증금이 ${lease_report.deposit_threshold}을 넘거나 월세가
    ${lease_report.rent_threshold}을 넘는 주택 임대차를 계약한 날부터 30일 안에 신고하게 하는 제도입니다.
    계약서를 내면 확정일자도 받지만 전입신고는 따로 해야 합니다.
  articles: [부동산 거래신고 등에 관한 법률 제6조의2, 부동산 거래신고 등에 관한 법률 제6조의5]
  card: lease_report_who_and_when
  checked: 2026-12-25

- term: 우선매수권
  aliases: [우선매수청구권]
  meaning: >-
    우선매수권은 경매·공매에서 최고 입찰가와 같은 가격으로 남보다 먼저 살 수 있는 권리입니다. 전세사기피해자나 지분 경매의 다른 공유자처럼
    법이 정한 사람에게만 있고, 일반 세입자에게는 없습니다.
  articles: [전세사기피해자 지원 및 주거안정에 관한 특별법 제20조, 민사집행법 제140조]
  card: fraud_victim_preemption
  checked: 2026-12-25

- term: 주거급여
  aliases: [임차급여]
  meaning: >-
    주거급여는 소득인정액이 기준 이하인 가구에 임차료나 집수리를 지원하는 기초생활보장 급여입니다. 행정복지센터에 신청합니다.
  articles: [주거급여법 제2조, 주거급여법 제5조]
  card: housing_benefit_eligibility
  checked: 2026-12-25

- term: 공공임대주택
  aliases: [공공임대]
  meaning: >-
    공공임대주택은 LH 등 공공주택사업자가 재정이나 주택도시기금의 지원을 받아 임대하는 집으로, 영구임대·국민임대·행복주택 등이 있습니다.
    입주 자격이 정해져 있고 남에게 빌려주거나 넘기는 것은 원칙적으로 금지됩니다.
  articles: [공공주택 특별법 제2조, 공공주택 특별법 제49조의4]
  card: public_rental_eviction_grounds
  checked: 2026-12-25

- term: 주택연금
  aliases: [역모기지, 주택담보노후연금]
  meaning: >-
    주택연금은 나이 든 집주인이 집을 담보로 맡기고 그 집에 살면서 매달 생활비를 받는 대출로, 한국주택금융공사가 보증합니다. 받은 돈이
    집값을 넘어도 원칙적으로 그 집으로만 갚습니다.
  articles: [한국주택금융공사법 제2조, 한국주택금융공사법 제43조의4]
  card: home_pension_basics
  checked: 2026-12-25

- term: 버팀목 대출
  aliases: [버팀목, 버팀목 전세자금대출]
  meaning: >-
    버팀목 대출은 소득과 자산이 기준 이하인 무주택 가구에 주택도시기금이 낮은 금리로 빌려주는 전세자금 대출입니다. 청년·신혼·신생아
    가구용이 따로 있고, 조건이 자주 바뀌므로 기금e든든이나 취급 은행에서 확인해야 합니다.
  articles: [주택도시기금법 제9조]
  checked: 2026-12-25

- term: 디딤돌 대출
  aliases: [디딤돌, 내집마련 디딤돌대출]
  meaning: >-
    디딤돌 대출은 소득과 자산이 기준 이하인 무주택 가구에 주택도시기금이 낮은 금리로 빌려주는 주택 구입자금 대출입니다. 집값과 면적에도
    제한이 있고, 현재 조건은 기금e든든이나 취급 은행에서 확인해야 합니다.
  articles: [주택도시기금법 제9조]
  checked: 2026-12-25

- term: 보금자리론
  aliases: []
  meaning: >-
    보금자리론은 한국주택금융공사가 공급하는 장기 고정금리 분할상환 주택담보대출입니다. 소득과 집값에 제한이 있고, 현재 금리와 한도는
    공사에서 확인해야 합니다.
  articles: []
  checked: 2026-12-25
