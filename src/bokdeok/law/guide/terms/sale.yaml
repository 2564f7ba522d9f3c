- term: 중개보수
  aliases: [복비, 중개수수료, 중개료, 부동산 수수료]
  meaning: >-
    중개보수는 거래를 성사시킨 중개사에게 양쪽이 각자 내는 돈입니다. 법정 한도 안에서 협의해 정하고, 한도를 넘는 약속은 그
    부분이 무효입니다.
  articles: [공인중개사법 제32조, 공인중개사법 시행규칙 제20조]
  card: broker_fee_ceiling
  checked: 2026-12-25

- term: 공인중개사
  aliases: [개업공인중개사, 중개사]
  meaning: >-
    공인중개사는 부동산 중개 자격을 가진 사람이고, 그중 중개사무소를 등록한 사람을 개업공인중개사라고 합니다. 등록하지 않고
    중개업을 하는 것은 불법이므로 계약 전에 등록 여부를 확인해야 합니다.
  articles: [공인중개사법 제2조, 공인중개사법 제9조]
  card: broker_duty_to_explain
  checked: 2026-12-25

- term: 중개보조원
  aliases: []
  meaning: >-
    중개보조원은 공인중개사 자격 없이 현장 안내와 사무 같은 단순한 일을 돕는 직원입니다. 자신이 보조원임을 미리 알려야
    하고, 중개사 대신 계약을 중개할 수 없습니다.
  articles: [공인중개사법 제2조, 공인중개사법 제18조의4]
  card: broker_assistant
  checked: 2026-12-25

- term: 중개대상물 확인설명서
  aliases: [확인설명서, 중개대상물 확인·설명서]
  meaning: >-
    중개대상물 확인설명서는 중개사가 집의 권리관계와 상태 등을 확인해 적고 계약할 때 주는 서류입니다. 중개 사고가 나면
    무엇을 설명했는지 가리는 핵심 증거가 됩니다.
  articles: [공인중개사법 제25조]
  card: broker_duty_to_explain
  checked: 2026-12-25

- term: 공제증서
  aliases: [부동산 공제증서]
  meaning: >-
    공제증서는 중개사가 자기 잘못으로 생긴 손해를 배상하려고 공제에 가입했다는 증서입니다. 집주인이 보증금을 돌려주지 않을 때
    대신 갚아 주는 보증이 아닙니다.
  articles: [공인중개사법 제30조]
  card: broker_damages_guarantee_claim
  checked: 2026-12-25

- term: 전속중개계약
  aliases: [전속중개]
  meaning: >-
    전속중개계약은 정한 중개사 한 곳에만 중개를 맡기는 계약입니다. 기간은 따로 정하지 않으면 3개월이고, 그동안 다른 곳을
    통해 거래하면 위약금을 물 수 있습니다.
  articles: [공인중개사법 제23조, 공인중개사법 시행령 제20조]
  card: broker_exclusive_agreement
  checked: 2026-12-25

- term: 계약금
  aliases: []
  meaning: >-
    계약금은 계약할 때 대금이나 보증금의 일부로 먼저 주는 돈입니다. 다른 약정이 없으면 이행에 착수하기 전까지 낸 쪽은 이를
    포기하고, 받은 쪽은 두 배를 돌려주고 계약을 해제할 수 있습니다.
  articles: [민법 제565조]
  card: earnest_forfeit_or_double
  checked: 2026-12-25

- term: 가계약금
  aliases: [가계약]
  meaning: >-
    가계약금은 정식 계약서를 쓰기 전에 집을 잡아 두려고 보내는 돈으로, 법에 정해진 용어는 아닙니다. 돌려받을 수 있는지는
    계약이 성립했는지와 포기하기로 약정했는지에 달려 있습니다.
  articles: []
  card: provisional_deposit_refund
  checked: 2026-12-25

- term: 중도금
  aliases: []
  meaning: >-
    중도금은 계약금과 잔금 사이에 내는 돈입니다. 중도금을 치르면 계약금을 포기하거나 두 배를 주는 방법으로는 계약을 깰 수
    없습니다.
  articles: [민법 제565조]
  card: earnest_after_interim_payment
  checked: 2026-12-25

- term: 잔금
  aliases: [잔대금]
  meaning: >-
    잔금은 대금이나 보증금 중 마지막에 치르는 나머지 돈입니다. 보통 집과 등기 서류를 넘겨받는 것과 동시에 내며, 보내기
    직전에 등기부를 다시 확인해야 합니다.
  articles: [민법 제568조]
  card: sale_closing_exchange
  checked: 2026-12-25

- term: 해약금
  aliases: []
  meaning: >-
    해약금은 상대의 잘못이 없어도 계약을 그만둘 수 있는 대가로 치르는 돈입니다. 계약금은 다른 약정이 없으면 해약금으로
    봅니다.
  articles: [민법 제565조]
  card: earnest_forfeit_or_double
  checked: 2026-12-25

- term: 위약금
  aliases: []
  meaning: >-
    위약금은 계약을 어기면 물기로 미리 약속한 돈입니다. 손해배상액을 미리 정한 것으로 추정되고, 부당하게 많으면 법원이 줄일
    수 있습니다.
  articles: [민법 제398조]
  card: penalty_clause_reduction
  checked: 2026-12-25

- term: 배액배상
  aliases: [배액상환, 배배]
  meaning: >-
    배액배상은 계약금을 받은 쪽이 받은 돈에 같은 금액을 더해 돌려주고 계약을 해제하는 것입니다. 어느 한쪽이 이행에 착수하기
    전까지만 할 수 있습니다.
  articles: [민법 제565조]
  card: earnest_forfeit_or_double
  checked: 2026-12-25

- term: 해제
  aliases: [계약 해제]
  meaning: >-
    해제는 계약을 처음부터 없던 것으로 돌리는 것으로, 서로 받은 것을 돌려주어야 합니다. 앞으로의 효력만 없애는 해지와
    다릅니다.
  articles: [민법 제548조, 민법 제550조]
  card: sale_rescission_effects
  checked: 2026-12-25

- term: 이행의 착수
  aliases: [이행 착수]
  meaning: >-
    이행의 착수는 중도금 지급처럼 계약 내용을 밖에서 알 수 있게 실행하기 시작하는 것으로, 단순한 준비와 다릅니다.
    이때부터는 계약금 포기나 배액 상환으로 해제할 수 없습니다.
  articles: [민법 제565조]
  card: earnest_after_interim_payment
  checked: 2026-12-25

- term: 하자담보책임
  aliases: [매도인의 담보책임]
  meaning: >-
    하자담보책임은 판 집에 숨은 하자가 있을 때 매도인이 잘못이 없어도 지는 책임입니다. 매수인은 하자를 안 날부터 6개월
    안에 청구해야 합니다.
  articles: [민법 제580조, 민법 제582조]
  card: sale_hidden_defects
  checked: 2026-12-25

- term: 등기부등본
  aliases: [등기부, 등기사항증명서, 등기사항전부증명서]
  meaning: >-
    등기부등본은 부동산의 소유자와 근저당, 압류 같은 권리를 적은 공적 기록의 증명서입니다. 누구나 뗄 수 있고, 계약 직전과
    잔금 직전에 확인해야 합니다.
  articles: [부동산등기법 제15조, 부동산등기법 제19조]
  card: reading_the_register
  checked: 2026-12-25

- term: 표제부
  aliases: []
  meaning: >-
    표제부는 등기부에서 주소, 면적, 구조처럼 부동산 자체를 표시한 부분입니다. 계약서의 주소와 동·호수가 이와 같아야
    합니다.
  articles: [부동산등기법 제15조]
  card: reading_the_register
  checked: 2026-12-25

- term: 갑구
  aliases: []
  meaning: >-
    갑구는 등기부에서 소유권에 관한 사항을 적는 부분입니다. 현재 소유자와 압류, 가압류, 가처분, 경매, 신탁을 여기서
    확인합니다.
  articles: [부동산등기법 제15조]
  card: reading_the_register
  checked: 2026-12-25

- term: 을구
  aliases: []
  meaning: >-
    을구는 등기부에서 근저당권, 전세권, 임차권처럼 소유권 외의 권리를 적는 부분입니다. 비어 있어도 등기하지 않은 세입자의
    보증금은 있을 수 있습니다.
  articles: [부동산등기법 제15조]
  card: reading_the_register
  checked: 2026-12-25

- term: 소유권이전등기
  aliases: [이전등기, 명의이전]
  meaning: >-
    소유권이전등기는 등기부의 소유자를 새 주인으로 바꾸는 등기입니다. 사거나 증여받은 집은 이 등기를 해야 내 소유가 됩니다.
  articles: [민법 제186조, 부동산등기법 제23조]
  card: title_passes_on_registration
  checked: 2026-12-25

- term: 소유권보존등기
  aliases: [보존등기]
  meaning: >-
    소유권보존등기는 새로 지은 건물처럼 등기가 없는 부동산에 처음 하는 소유권 등기입니다. 분양받은 집은 보통 사업주체의
    보존등기가 끝나야 이전등기를 받을 수 있습니다.
  articles: [부동산등기법 제65조]
  checked: 2026-12-25

- term: 가등기
  aliases: [소유권이전청구권 가등기]
  meaning: >-
    가등기는 나중에 할 본등기의 순위를 미리 잡아 두는 등기입니다. 본등기가 되면 가등기 뒤에 들어온 매수인이나 세입자는
    권리를 잃을 수 있습니다.
  articles: [부동산등기법 제88조, 부동산등기법 제91조]
  card: provisional_registration
  checked: 2026-12-25

- term: 등기권리증
  aliases: [집문서, 등기필증, 등기필정보]
  meaning: >-
    등기권리증은 등기를 마친 권리자에게 주는 서류로, 다음에 팔거나 담보로 잡힐 때 본인 확인에 씁니다. 재발급되지 않지만
    잃어버려도 소유권은 그대로입니다.
  articles: [부동산등기법 제50조, 부동산등기법 제51조]
  card: lost_title_deed
  checked: 2026-12-25

- term: 명의신탁
  aliases: [차명 등기]
  meaning: >-
    명의신탁은 실제 소유자가 다른 사람의 이름으로 등기해 두는 것입니다. 원칙적으로 무효이고 양쪽 모두 형사처벌 대상입니다.
  articles: [부동산 실권리자명의 등기에 관한 법률 제4조, 부동산 실권리자명의 등기에 관한 법률 제7조]
  card: title_in_anothers_name
  checked: 2026-12-25

- term: 공유지분
  aliases: [지분]
  meaning: >-
    공유지분은 여럿이 함께 소유한 부동산에서 각자가 가진 몫의 비율입니다. 자기 지분은 혼자 팔 수 있지만 부동산 전체를
    팔려면 전원이 동의해야 합니다.
  articles: [민법 제263조, 민법 제264조]
  card: co_owned_home_disposal
  checked: 2026-12-25

- term: 대지권
  aliases: [대지지분, 대지사용권]
  meaning: >-
    대지권은 아파트나 빌라의 각 호실 소유자가 건물이 선 땅에 대해 갖는 권리로, 원칙적으로 호실과 따로 팔 수 없습니다.
    등기부 표제부에 대지권 표시가 없으면 계약 전에 이유를 확인해야 합니다.
  articles: [집합건물의 소유 및 관리에 관한 법률 제20조, 집합건물의 소유 및 관리에 관한 법률 제2조]
  checked: 2026-12-25

- term: 실거래가
  aliases: [실거래가격]
  meaning: >-
    실거래가는 실제로 계약해 관청에 신고한 거래가격으로, 부르는 값(호가)이나 공시가격과 다릅니다. 국토교통부 실거래가
    공개시스템에서 볼 수 있습니다.
  articles: [부동산 거래신고 등에 관한 법률 제3조]
  card: sale_transaction_report
  checked: 2026-12-25

- term: 다운계약서
  aliases: [다운계약]
  meaning: >-
    다운계약서는 세금을 줄이려고 매매가를 실제보다 낮게 적은 계약서입니다. 과태료 대상이고, 매도인과 매수인 모두 양도소득세
    비과세·감면이 제한됩니다.
  articles: [부동산 거래신고 등에 관한 법률 제28조, 소득세법 제91조]
  card: sale_false_price_contract
  checked: 2026-12-25

- term: 자금조달계획서
  aliases: [자조서, 주택취득자금 조달 및 입주계획서]
  meaning: >-
    자금조달계획서는 집 살 돈을 어디서 마련하는지 매수인이 적어 거래신고 때 내는 서류입니다. 규제지역의 집이나 일정 가격
    이상의 집을 살 때 내야 합니다.
  articles: [부동산 거래신고 등에 관한 법률 시행규칙 제2조]
  card: sale_funding_plan
  checked: 2026-12-25

- term: 토지거래허가구역
  aliases: [토허구역, 토허제, 토지거래허가제]
  meaning: >-
    토지거래허가구역은 투기를 막으려고 땅과 그 위의 집을 살 때 미리 시·군·구청의 허가를 받게 한 지역입니다. 허가 없이 한
    계약은 효력이 없고, 산 뒤에는 허가받은 목적대로 써야 합니다.
  articles: [부동산 거래신고 등에 관한 법률 제11조, 부동산 거래신고 등에 관한 법률 제17조]
  card: sale_land_permit_zone
  checked: 2026-12-25
