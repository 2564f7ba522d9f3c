- term: 전세
  aliases: [채권적 전세, 올전세]
  meaning: >-
    전세는 월세 없이 큰 보증금을 맡기고 살다가 계약이 끝나면 돌려받는 임대차입니다. 전세권 등기를 하지 않아도 주택임대차보호법이
    적용되지만, 보증금을 지키려면 입주, 전입신고, 확정일자를 갖추어야 합니다.
  articles: [주택임대차보호법 제12조]
  card: act_covers_unregistered_jeonse
  checked: 2026-12-25

- term: 월세
  aliases: [보증부 월세]
  meaning: >-
    월세는 집을 쓰는 대가를 달마다 내는 임대차, 또는 그 돈을 말합니다. 보통 보증금도 함께 맡기며, 밀린 월세가 2기분에
    이르면 집주인이 계약을 해지할 수 있습니다.
  articles: [민법 제618조, 민법 제640조]
  checked: 2026-12-25

- term: 반전세
  aliases: [준전세]
  meaning: >-
    반전세는 전세에 가까운 큰 보증금을 맡기고 월세도 내는 계약을 부르는 말입니다. 법에서는 보증금과 월세가 있는 보통의
    임대차여서 똑같이 보호받습니다.
  articles: []
  card: increase_deposit_plus_rent
  checked: 2026-12-25

- term: 보증금
  aliases: [임대차보증금, 임차보증금, 전세금, 전세보증금]
  meaning: >-
    보증금은 밀린 월세나 손해배상을 담보하려고 세입자가 집주인에게 맡기는 돈입니다. 계약이 끝나면 집을 돌려주는 것과 동시에,
    밀린 돈을 뺀 나머지를 돌려받습니다.
  articles: [주택임대차보호법 제4조]
  checked: 2026-12-25

- term: 차임
  aliases: [임대료, 월차임]
  meaning: >-
    차임은 빌려 쓰는 대가로 내는 돈을 뜻하는 법률 용어로, 보통 월세를 말합니다. 2기의 차임액은 두 번 낼 금액, 곧 매달
    내는 계약이면 두 달 치입니다.
  articles: [민법 제618조, 민법 제640조]
  checked: 2026-12-25

- term: 임대인
  aliases: [집주인]
  meaning: >-
    임대인은 세를 받고 집을 빌려주는 사람, 곧 집주인입니다. 세입자가 살 수 있는 상태로 집을 유지하고, 계약이 끝나면 보증금을
    돌려줄 의무가 있습니다.
  articles: [민법 제618조, 민법 제623조]
  checked: 2026-12-25

- term: 임차인
  aliases: [세입자]
  meaning: >-
    임차인은 세를 내고 집을 빌리는 사람, 곧 세입자입니다. 입주하고 전입신고를 마치면 다음 날부터 새 집주인에게도 계약을 주장할
    수 있습니다.
  articles: [민법 제618조, 주택임대차보호법 제3조]
  checked: 2026-12-25

- term: 임대차
  aliases: [임대차계약]
  meaning: >-
    임대차는 한쪽이 물건을 쓰게 해 주고 다른 쪽이 그 대가를 내기로 하는 계약입니다. 월세와 보통의 전세가 모두 임대차로
    다루어지며, 말로만 합의해도 성립합니다.
  articles: [민법 제618조, 주택임대차보호법 제12조]
  card: oral_lease_is_valid
  checked: 2026-12-25

- term: 사용대차
  aliases: [무상거주]
  meaning: >-
    사용대차는 대가 없이 빌려 쓰고 돌려주기로 하는 계약입니다. 임대차가 아니어서 전입신고를 해도 주택임대차보호법의 보호를 받지
    못합니다.
  articles: [민법 제609조]
  card: free_use_of_home
  checked: 2026-12-25

- term: 묵시적 갱신
  aliases: [묵갱, 자동 연장, 법정갱신, 묵시의 갱신]
  meaning: >-
    묵시적 갱신은 만기 2개월 전까지 양쪽 모두 끝내거나 조건을 바꾸자고 알리지 않아 주택 임대차가 같은 조건으로 2년 연장되는
    것입니다. 세입자는 그 뒤 언제든 해지를 통지할 수 있고, 집주인이 받은 날부터 3개월이 지나면 계약이 끝납니다.
  articles: [주택임대차보호법 제6조, 주택임대차보호법 제6조의2]
  card: silent_renewal_basics
  checked: 2026-12-25

- term: 계약갱신요구권
  aliases: [계약갱신청구권, 갱신요구권, 갱신청구권, 갱신권, 계갱권]
  meaning: >-
    계약갱신요구권은 주택 세입자가 만기 6개월 전부터 2개월 전까지 요구해 1회, 2년을 더 살 수 있는 권리입니다. 집주인은
    실거주처럼 법이 정한 사유가 없으면 거절하지 못합니다.
  articles: [주택임대차보호법 제6조의3, 주택임대차보호법 제6조]
  card: renewal_right_basics
  checked: 2026-12-25

- term: 전월세상한제
  aliases: [임대료 상한제]
  meaning: >-
    전월세상한제는 계약 중이거나 계약갱신요구권으로 갱신할 때 보증금과 월세의 인상 청구를
    ${lease.increase_cap}까지로 제한하는 제도입니다. 등록임대주택이 아니면 새 세입자와의 계약에는 적용되지
    않습니다.
  articles: [주택임대차보호법 제7조, 주택임대차보호법 제6조의3]
  card: increase_cap
  checked: 2026-12-25

- term: 전월세전환율
  aliases: [월차임 전환율, 전환율]
  meaning: >-
    전월세전환율은 보증금을 월세로 바꿀 때 적용하는 연 비율입니다. 주택은 기준금리에
    ${lease.conversion_spread}를 더한 비율과 연 ${lease.conversion_ceiling} 가운데
    낮은 쪽이 법정 상한입니다.
  articles: [주택임대차보호법 제7조의2, 주택임대차보호법 시행령 제9조]
  card: deposit_to_rent_conversion_cap
  checked: 2026-12-25

- term: 환산월차임
  aliases: []
  meaning: >-
    환산월차임은 보증금을 법정 전환율로 월세로 바꾼 금액에 실제 월세를 더한 것입니다. 실거주한다며 갱신을 거절한 집주인이 남에게
    세를 놓았을 때 배상액을 계산하는 기준입니다.
  articles: [주택임대차보호법 제6조의3, 주택임대차보호법 제7조의2]
  card: false_move_in_damages
  checked: 2026-12-25

- term: 임대차 3법
  aliases: []
  meaning: >-
    임대차 3법은 계약갱신요구권, 전월세상한제, 전월세신고제를 묶어 부르는 말입니다. 따로 있는 법의 이름이 아니라
    주택임대차보호법과 부동산 거래신고 등에 관한 법률에 들어 있는 제도입니다.
  articles: [주택임대차보호법 제6조의3, 주택임대차보호법 제7조]
  card: renewal_right_basics
  checked: 2026-12-25

- term: 주택임대차보호법
  aliases: [주임법, 주택임대차법, 임대차보호법]
  meaning: >-
    주택임대차보호법은 주거용 건물의 세입자를 보호하려고 민법보다 먼저 적용하는 법입니다. 거주 기간, 갱신, 인상 한도, 보증금
    보호를 정하며 이에 어긋나 세입자에게 불리한 약속은 무효입니다.
  articles: [주택임대차보호법 제1조, 주택임대차보호법 제10조]
  card: act_covers_actual_residence
  checked: 2026-12-25

- term: 강행규정
  aliases: [편면적 강행규정, 강행법규]
  meaning: >-
    강행규정은 당사자가 다르게 합의해도 그대로 적용되는 규정입니다. 주택임대차보호법에 어긋나는 약속은 세입자에게 불리하면 무효이고
    유리하면 유효합니다.
  articles: [주택임대차보호법 제10조]
  card: clause_against_tenant_void
  checked: 2026-12-25

- term: 해지
  aliases: [계약해지]
  meaning: >-
    해지는 이어지던 계약을 한쪽의 통지로 그때부터 끝내는 것으로, 처음부터 없던 일로 만드는 해제와 다릅니다. 법이나 계약에
    근거가 있어야 하고, 상대방에게 도달한 뒤에는 마음대로 철회할 수 없습니다.
  articles: [민법 제550조, 민법 제543조]
  card: tenant_leaving_mid_term
  checked: 2026-12-25

- term: 합의해지
  aliases: []
  meaning: >-
    합의해지는 양쪽이 합의해 기간이 남은 계약을 끝내는 것입니다. 조건까지 합의되어야 성립하므로 종료일과 보증금 반환일, 비용
    부담을 글로 남기는 것이 안전합니다.
  articles: []
  card: agreed_termination_and_withdrawal
  checked: 2026-12-25

- term: 실거주
  aliases: [실제 거주]
  meaning: >-
    실거주는 주소만 두는 것이 아니라 그 집에서 실제로 사는 것입니다. 집주인이나 그 직계존비속이 실거주하려는 경우에는 세입자의
    갱신요구를 거절할 수 있고, 그 뜻은 집주인이 증명해야 합니다.
  articles: [주택임대차보호법 제6조의3]
  card: move_in_refusal_who_counts
  checked: 2026-12-25

- term: 직계존비속
  aliases: [직계존속, 직계비속, 직계혈족]
  meaning: >-
    직계존비속은 부모·조부모처럼 위로 곧게 이어진 혈족(직계존속)과 자녀·손자녀처럼 아래로 곧게 이어진 혈족(직계비속)입니다.
    형제자매, 배우자, 사위와 며느리는 들지 않습니다.
  articles: [민법 제768조]
  card: move_in_refusal_who_counts
  checked: 2026-12-25

- term: 역전세
  aliases: []
  meaning: >-
    역전세는 전세 시세가 계약 때의 보증금보다 낮아진 상태입니다. 새 세입자의 보증금만으로는 돌려줄 돈이 모자라 반환이 늦어지기
    쉽지만, 집주인이 돌려주어야 할 금액은 줄지 않습니다.
  articles: []
  card: rent_decrease_claim
  checked: 2026-12-25

- term: 깔세
  aliases: []
  meaning: >-
    깔세는 보증금 없이 또는 아주 적게 걸고, 쓸 기간의 월세를 미리 한꺼번에 내는 단기 임대를 부르는 말입니다. 잠시 쓰는 것이
    명백하면 주택임대차보호법이 적용되지 않습니다.
  articles: [주택임대차보호법 제11조]
  card: act_excludes_temporary_use
  checked: 2026-12-25

- term: 차임증감청구권
  aliases: [증액청구권, 감액청구권, 차임증액청구권, 차임감액청구권]
  meaning: >-
    차임증감청구권은 세금이나 경제 사정이 바뀌어 월세나 보증금이 적절하지 않게 되었을 때 앞으로의 금액을 올리거나 내려 달라고 할
    권리입니다. 주택에서 올리는 청구는 ${lease.increase_cap}까지이고, 계약이나 인상 뒤 1년 안에는 할 수
    없습니다.
  articles: [주택임대차보호법 제7조, 민법 제628조]
  card: increase_not_automatic
  checked: 2026-12-25

- term: 표준임대차계약서
  aliases: [표준계약서, 주택임대차표준계약서]
  meaning: >-
    표준임대차계약서는 정부가 정한 임대차 계약서 서식입니다. 일반 주택은 법무부의 주택임대차표준계약서를 우선 쓰되 합의하면 다른
    서식도 되고, 등록임대사업자는 국토교통부령의 서식을 반드시 써야 합니다.
  articles: [주택임대차보호법 제30조, 민간임대주택에 관한 특별법 제47조]
  card: standard_lease_form_optional
  checked: 2026-12-25

- term: 기준금리
  aliases: [한국은행 기준금리]
  meaning: >-
    기준금리는 한국은행이 정하는 정책 금리로, 지금은 연 ${interest.base_rate}입니다. 보증금을 월세로 바꿀 때의
    법정 상한이 이 금리에 따라 달라집니다.
  articles: [주택임대차보호법 제7조의2]
  card: deposit_to_rent_conversion_cap
  checked: 2026-12-25
