general:
  - answer: 더 살려면 만기 ${lease.window_opens} 전부터 ${lease.window_closes} 전까지 갱신을 요구하고, 나가려면 ${lease.window_closes} 전까지 알려야 합니다. 양쪽 다 말이 없으면 같은 조건으로 ${lease.renewal_term} 연장됩니다(묵시적 갱신).
    plain: 더 살든 나가든 만기 두 달 전까지 집주인에게 알리세요.
    why: 그 기한까지 도달한 통지로 계약이 끝날지 이어질지가 정해집니다.
    step: 계약서에서 만기일을 확인하고 통지 기한을 달력에 적어 두세요.
    articles: [주택임대차보호법 제6조, 주택임대차보호법 제6조의3]

window_ahead:
  - &window_ahead
    answer: 아직 여유가 있습니다. 갱신 요구는 {opens}부터 {deadline}까지 닿으면 안전하고, 나가겠다는 통지도 {deadline}까지 닿으면 됩니다.
    plain: 아직 때가 아닙니다. 만기 두 달 전까지만 정해서 알리세요.
    why: 기간이 시작되기 전의 갱신 요구는 효력이 없고, 양쪽 다 기한을 넘기면 묵시적 갱신이 됩니다.
    step: 통지 기간의 첫날과 마지막 날을 달력에 적어 두세요.
    articles: [주택임대차보호법 제6조, 주택임대차보호법 제6조의3]
  - <<: *window_ahead
    answer: 아직 여유가 있습니다. 갱신 요구는 만기 ${lease.window_opens} 전부터 ${lease.window_closes} 전까지 하고, 나가겠다는 통지도 ${lease.window_closes} 전까지 닿으면 됩니다.

window_open:
  - &window_open
    answer: 더 살지 나갈지 {deadline}까지 집주인에게 닿게 알리세요. 그때까지 양쪽 다 말이 없으면 같은 조건으로 연장됩니다(묵시적 갱신).
    plain: 지금이 말할 때입니다. 나가려면 꼭 기한 안에 알리세요.
    why: 기한이 지나면 갱신요구권을 쓸 수 없고, 만기에 맞춰 나가기도 어려워집니다.
    step: 마음을 정해 날짜가 남는 문자로 보내고 답을 받아 두세요.
    articles: [주택임대차보호법 제6조, 주택임대차보호법 제6조의3]
  - <<: *window_open
    answer: 지금이 통지 기간이니 더 살지 나갈지 만기 ${lease.window_closes} 전까지 집주인에게 닿게 알리세요. 양쪽 다 말이 없으면 같은 조건으로 연장됩니다(묵시적 갱신).

window_last_day:
  - answer: 오늘이 만기 ${lease.window_closes} 전이 되는 날이니, 아직이라면 더 살지 나갈지 지금 바로 알리세요. 오늘 닿은 통지는 늦었다는 해석도 있어 집주인의 동의를 받아 두는 것이 안전합니다.
    plain: 오늘이 마지막 날입니다. 지금 전화하고 문자도 보내세요.
    why: 기한이 그날 0시까지인지 그날이 끝날 때까지인지 해석이 갈립니다.
    step: 지금 통화를 녹음하며 알리고, 같은 내용을 문자로 보내 답을 받으세요.
    articles: [주택임대차보호법 제6조, 주택임대차보호법 제6조의3, 민법 제111조]

stay_general:
  - &stay_general
    when: {lease_term: 12}
    answer: 한 해짜리 첫 계약이어도 법은 ${lease.minimum_term}으로 보므로 그때까지 더 살 수 있습니다. 갱신요구권은 그 기간이 끝나기 ${lease.window_opens} 전부터 ${lease.window_closes} 전까지 따로 쓸 수 있습니다.
    plain: 때맞춰 더 살겠다고 알리면 대부분 더 살 수 있습니다.
    why: 세입자의 주거 안정을 위해 법이 집주인의 동의 없이도 계약을 이어 주기 때문입니다.
    step: 계약서에서 만기일과, 전에 갱신요구권을 쓴 적이 있는지 확인하세요.
    details:
      - 갱신할 때 인상은 ${lease.increase_cap}까지입니다.
    articles: [주택임대차보호법 제6조의3, 주택임대차보호법 제4조, 주택임대차보호법 제7조]
  - <<: *stay_general
    when: {}
    answer: 만기 ${lease.window_opens} 전부터 ${lease.window_closes} 전까지 계약갱신요구권을 쓰면 ${lease.renewal_term} 더 살 수 있습니다. 한 번만 쓸 수 있고, 집주인은 실거주 같은 법정 사유 없이는 거절하지 못합니다.

stay_ahead:
  - &stay_ahead
    when: {lease_term: 12}
    answer: 한 해짜리 첫 계약이어도 법은 ${lease.minimum_term}으로 보므로 그때까지 더 살 수 있습니다. 갱신요구권은 그 기간이 끝나기 ${lease.window_opens} 전부터 ${lease.window_closes} 전까지 따로 쓸 수 있습니다.
    plain: 더 살 수 있지만 지금은 이릅니다. 미리 말했더라도 때가 되면 다시 알리세요.
    why: 법이 정한 기간 안에 도달한 요구에만 효력이 있습니다.
    step: 통지 기간의 첫날과 마지막 날을 달력에 적어 두세요.
    details:
      - 권리는 한 번만 쓸 수 있고, 집주인의 실거주 같은 법정 사유가 있으면 거절될 수 있습니다.
    articles: [주택임대차보호법 제6조의3, 주택임대차보호법 제6조, 주택임대차보호법 제4조]
  - <<: *stay_ahead
    when: {}
    answer: 갱신요구권이 남아 있다면 ${lease.renewal_term} 더 살 수 있지만 아직 요구할 때가 아닙니다. {opens}부터 {deadline} 사이에 닿게 알리세요.
  - <<: *stay_ahead
    when: {}
    answer: 갱신요구권이 남아 있다면 ${lease.renewal_term} 더 살 수 있지만 아직 요구할 때가 아닙니다. 만기 ${lease.window_opens} 전부터 ${lease.window_closes} 전 사이에 닿게 알리세요.

stay_open:
  - &stay_open
    when: {lease_term: 12}
    answer: 한 해짜리 첫 계약이어도 법은 ${lease.minimum_term}으로 보므로 갱신요구권을 쓰지 않고도 그때까지 살 수 있습니다. 이미 그만큼 사셨다면 만기 ${lease.window_closes} 전까지 갱신을 요구하세요.
    plain: 기한 안에 더 살겠다고 알리면 대부분 더 살 수 있습니다.
    why: 거절 사유가 없으면 요구가 도달한 때 갱신되므로 집주인의 승낙이 필요 없습니다.
    step: 집주인이 나가라거나 올려 달라고 했다면 오늘 갱신 요구 문자를 보내세요. 아무 말이 없다면 기한을 달력에 적어 두세요.
    details:
      - 갱신할 때 인상은 ${lease.increase_cap}까지입니다.
      - 양쪽 다 기한까지 말이 없으면 권리를 쓰지 않고도 같은 조건으로 연장됩니다.
    articles: [주택임대차보호법 제6조의3, 주택임대차보호법 제6조, 주택임대차보호법 제7조, 주택임대차보호법 제4조]
  - <<: *stay_open
    when: {}
    answer: "{deadline}까지 갱신 요구가 집주인에게 닿으면 {next_end}까지 더 살 수 있습니다(계약갱신요구권). 권리를 쓴 적이 없다면 집주인은 실거주 같은 법정 사유 없이는 거절하지 못합니다."
  - <<: *stay_open
    when: {}
    answer: 지금 갱신을 요구하면 ${lease.renewal_term} 더 살 수 있습니다(계약갱신요구권). 만기 ${lease.window_closes} 전까지 닿아야 하고, 권리를 쓴 적이 없다면 집주인은 실거주 같은 법정 사유 없이는 거절하지 못합니다.

requested:
  - when: {lease_term: 12}
    answer: 한 해짜리 첫 계약은 법이 ${lease.minimum_term}으로 보므로 그때까지는 갱신요구권 없이도 살 수 있고, 그 기간이 끝나기 ${lease.window_opens} 전부터 ${lease.window_closes} 전까지 다시 요구해야 갱신됩니다. 이미 그때가 되어 요구하셨다면 법정 거절 사유가 없는 한 갱신됩니다.
    plain: 첫 두 해는 그대로 살 수 있고, 더 살려면 두 해가 끝나 갈 때 말해야 합니다.
    why: 갱신을 요구하는 기간은 임대차기간이 끝나는 날을 기준으로 셉니다.
    step: 처음 계약이 시작된 날을 확인하고, 요구한 문자와 답을 저장하세요.
    articles: [주택임대차보호법 제4조, 주택임대차보호법 제6조의3, 주택임대차보호법 제6조]
  - &requested
    answer: 기간 안에 갱신을 요구하셨고 법정 거절 사유가 없다면 계약은 {next_end}까지 갱신됩니다. 집주인의 승낙은 필요 없고 인상은 ${lease.increase_cap}까지입니다.
    plain: 제때 말씀하셨다면, 집주인이 직접 들어와 사는 것 같은 사유가 없는 한 더 살 수 있습니다.
    why: 갱신요구권은 한 번에 한해, 요구가 집주인에게 도달한 때 효력이 생깁니다.
    step: 요구한 문자와 답을 저장하고, 전세대출과 반환보증의 연장을 신청하세요.
    details:
      - 집주인은 같은 기간 안에 실거주를 이유로 거절할 수 있습니다.
    articles: [주택임대차보호법 제6조의3, 주택임대차보호법 제7조]
    decisions: ["2023다258672"]
  - <<: *requested
    answer: 만기 ${lease.window_opens} 전부터 ${lease.window_closes} 전 사이에 갱신을 요구하셨고 법정 거절 사유가 없다면 계약은 ${lease.renewal_term} 갱신됩니다. 집주인의 승낙은 필요 없고 인상은 ${lease.increase_cap}까지입니다.

no_right:
  - &no_right
    answer: 지난 갱신 때 갱신요구권을 쓰셨다면 다시 요구할 수 없어 집주인과 합의해야 더 삽니다. 다만 {deadline}까지 집주인이 아무 통지도 하지 않고 기한이 지나면 같은 조건으로 묵시적 갱신이 됩니다.
    plain: 이번에는 집주인이 제때 나가라고 하면 나가야 합니다. 서로 말이 없으면 그대로 더 삽니다.
    why: 갱신요구권은 한 번뿐이지만 묵시적 갱신에는 횟수 제한이 없습니다.
    step: 지난 계약서와 문자에서 정말 갱신요구권을 썼는지 확인하고 주변 시세를 알아보세요.
    details:
      - 합의로 재계약할 때는 ${lease.increase_cap} 상한이 적용되지 않습니다.
      - 이번 만기를 두고 처음 요구하신 것이라면 법정 거절 사유가 없는 한 갱신됩니다.
    articles: [주택임대차보호법 제6조의3, 주택임대차보호법 제6조, 주택임대차보호법 제7조]
  - <<: *no_right
    answer: 지난 갱신 때 갱신요구권을 쓰셨다면 다시 요구할 수 없어 집주인과 합의해야 더 삽니다. 다만 만기 ${lease.window_closes} 전까지 집주인이 아무 통지도 하지 않으면 같은 조건으로 묵시적 갱신이 됩니다.

registered_rental:
  - answer: 등록임대주택이면 갱신요구권을 썼는지와 상관없이 더 살 수 있습니다. 집주인은 등록 기간 동안 월세 연체 같은 법령상 사유 없이는 재계약을 거절하지 못합니다.
    plain: 집주인이 임대사업자로 등록한 집이면 큰 잘못이 없는 한 더 살 수 있습니다.
    why: 등록임대주택에서는 집주인의 실거주나 매도도 거절 사유가 아닙니다.
    step: 렌트홈이나 구청에서 등록이 유지되는지 확인하고, 재계약하겠다고 문자로 알리세요.
    articles: [민간임대주택에 관한 특별법 제45조]

probably_renewed:
  - &probably_renewed
    when: {lease_term: 12}
    answer: 한 해짜리 첫 계약은 법이 ${lease.minimum_term}으로 보므로 그때까지 그대로 살 수 있습니다. 그보다 오래 사셨다면 만기 ${lease.window_closes} 전까지 양쪽 다 말이 없었을 때 묵시적 갱신이 됩니다.
    plain: 기한까지 서로 말이 없었다면 지금 조건 그대로 더 살 수 있습니다.
    why: 집주인이 기간 안에 거절이나 조건 변경을 알리지 않으면 법이 다시 계약한 것으로 봅니다.
    step: 만기 ${lease.window_opens} 전부터 주고받은 문자와 통화 기록을 확인하세요.
    details:
      - 월세를 2기분에 이르도록 밀렸다면 묵시적 갱신이 되지 않습니다.
    articles: [주택임대차보호법 제6조, 주택임대차보호법 제4조]
  - <<: *probably_renewed
    when: {}
    answer: 통지 기한은 지났고, 그때까지 양쪽 다 말이 없었다면 같은 조건으로 {next_end}까지 연장됩니다(묵시적 갱신). 기한 뒤에 나가라거나 올려 달라고 해도 연장은 그대로입니다.
  - <<: *probably_renewed
    when: {}
    answer: 통지 기한은 지났고, 만기 ${lease.window_closes} 전까지 양쪽 다 말이 없었다면 같은 조건으로 ${lease.renewal_term} 연장됩니다(묵시적 갱신). 기한 뒤에 나가라거나 올려 달라고 해도 연장은 그대로입니다.

silently_renewed:
  - &silently_renewed
    when: {lease_term: 12}
    answer: 지금 조건 그대로 더 살 수 있습니다. 한 해짜리 첫 계약은 법이 ${lease.minimum_term}으로 보고, 그 기간까지 말없이 지났다면 묵시적 갱신으로 ${lease.renewal_term} 더 이어집니다.
    plain: 자동으로 연장됐습니다. 지금 조건 그대로 사시면 됩니다.
    why: 만기 ${lease.window_closes} 전을 넘긴 집주인의 통지로는 계약을 끝낼 수 없습니다.
    step: 전세대출과 반환보증은 저절로 연장되지 않으니 은행과 보증기관에 연락하세요.
    details:
      - 계약서를 새로 쓸 필요가 없고, 쓰지 않은 갱신요구권도 그대로 남습니다.
      - 월세를 2기분에 이르도록 밀렸다면 묵시적 갱신이 되지 않습니다.
    articles: [주택임대차보호법 제6조, 주택임대차보호법 제6조의2, 주택임대차보호법 제4조]
  - <<: *silently_renewed
    when: {}
    answer: 기한까지 통지가 없었으므로 같은 조건으로 {next_end}까지 살 수 있습니다(묵시적 갱신). 그 전에 나가고 싶으면 언제든 알리고 ${lease.termination_notice} 뒤에 끝낼 수 있습니다.
  - <<: *silently_renewed
    when: {}
    answer: 기한까지 통지가 없었으므로 같은 조건으로 ${lease.renewal_term} 더 살 수 있습니다(묵시적 갱신). 그 전에 나가고 싶으면 언제든 알리고 ${lease.termination_notice} 뒤에 끝낼 수 있습니다.

missed:
  - &missed
    when: {lease_term: 12}
    answer: 한 해짜리 첫 계약이면 집주인이 나가라고 해도 ${lease.minimum_term}까지 살 수 있습니다. 이미 그만큼 사셨고 기간 안에 유효한 갱신 요구가 없었다면 계약은 만기에 끝납니다.
    plain: 아직 두 해를 살지 않았다면 그때까지는 살 수 있고, 이미 살았다면 집주인이 동의해야 더 삽니다.
    why: 집주인의 통지로 묵시적 갱신이 막히고, 갱신요구권은 만기 ${lease.window_closes} 전까지만 쓸 수 있습니다.
    step: 기간 안에 더 살겠다고 말한 기록이 있는지 찾아보고, 없으면 조건이나 이사 날짜를 협의하세요.
    details:
      - 올려 달라고만 했을 뿐 안 올리면 갱신하지 않겠다는 뜻이 없었다면 묵시적 갱신을 주장할 여지가 있습니다.
      - 보증금을 받을 때까지는 집을 비우지 않아도 됩니다.
    articles: [주택임대차보호법 제6조, 주택임대차보호법 제6조의3, 주택임대차보호법 제4조]
  - <<: *missed
    when: {}
    answer: 집주인이 제때 갱신 거절을 알렸고 기간 안에 유효한 갱신 요구가 없었다면 계약은 만기에 끝납니다. 더 살려면 집주인과 새로 합의해야 합니다.
    plain: 기한 안에 더 살겠다고 하지 못했다면 집주인이 동의해야 더 삽니다.

leave_general:
  - answer: 만기에 나가려면 만기 ${lease.window_closes} 전까지 집주인에게 통지가 닿아야 합니다. 이미 묵시적 갱신이 되었다면 해지를 알리고 ${lease.termination_notice} 뒤에 끝납니다.
    plain: 만기 두 달 전까지 나간다고 알리세요. 늦었으면 알린 날부터 석 달 뒤입니다.
    why: 양쪽 다 말이 없으면 만기가 와도 계약이 끝나지 않습니다.
    step: 아직이라면 오늘 나가겠다고 문자를 보내 답을 받아 두세요.
    articles: [주택임대차보호법 제6조, 주택임대차보호법 제6조의2]

leave_notify:
  - &leave_notify
    answer: 나가겠다는 통지가 {deadline}까지 집주인에게 닿으면 {lease_end}에 보증금을 받고 나갈 수 있습니다. 놓치면 묵시적 갱신이 되어 나가는 날이 밀립니다.
    plain: 지금 알리면 만기에 나갈 수 있습니다.
    why: 보낸 날이 아니라 도달한 날이 기준이고, 나가는 이유나 집주인의 동의는 필요 없습니다.
    step: 오늘 “갱신하지 않고 만기에 나가니 보증금을 돌려주세요”라고 문자를 보내 답을 받으세요.
    details:
      - 묵시적 갱신이나 갱신요구권으로 연장된 계약이면 만기 전이라도 알리고 ${lease.termination_notice} 뒤에 끝낼 수 있습니다.
    articles: [주택임대차보호법 제6조, 주택임대차보호법 제6조의2, 민법 제111조]
  - <<: *leave_notify
    answer: 아직 늦지 않았습니다. 나가겠다는 통지가 만기 ${lease.window_closes} 전까지 집주인에게 닿으면 만기에 보증금을 받고 나갈 수 있습니다.

leave_told:
  - &leave_told
    answer: 끝내겠다는 통지가 {deadline}까지 도달했다면 계약은 {lease_end}에 끝나고, 집주인은 새 세입자가 없어도 그때 보증금을 돌려줘야 합니다.
    plain: 만기에 보증금을 받고 나가면 됩니다.
    why: 만기 ${lease.window_closes} 전까지 어느 한쪽이 끝내겠다고 알리면 묵시적 갱신이 되지 않습니다.
    step: 보증금 받을 날을 문자로 확답받은 뒤에 새집을 계약하세요.
    details:
      - 보증금을 받기 전에는 임차권등기 없이 이사하거나 주소를 옮기지 마세요.
      - 묵시적 갱신이나 갱신요구권으로 연장된 계약이면 통지하고 ${lease.termination_notice}이 지난 날이 만기보다 빠를 때 그날 끝납니다.
    articles: [주택임대차보호법 제6조, 민법 제536조, 주택임대차보호법 제6조의2, 주택임대차보호법 제3조의3]
  - <<: *leave_told
    answer: 끝내겠다는 통지가 만기 ${lease.window_closes} 전까지 도달했다면 계약은 만기에 끝나고, 집주인은 새 세입자가 없어도 그때 보증금을 돌려줘야 합니다.

leave_depends:
  - answer: 만기 ${lease.window_closes} 전까지 나가겠다고 알리셨다면 만기에 끝납니다. 그 기한은 이미 지났으므로, 양쪽 다 말이 없었다면 묵시적 갱신이 되어 알린 날부터 ${lease.termination_notice} 뒤에 끝납니다.
    plain: 제때 말했으면 만기에, 늦었으면 말한 날부터 석 달 뒤에 나갑니다.
    why: 기한을 넘긴 통지는 갱신을 막지 못하고 갱신된 계약의 해지 통지가 됩니다.
    step: 아직이라면 오늘 문자로 알리세요. 오늘 닿으면 {if_told_today}에 끝나는 것으로 셉니다.
    details:
      - 만기 전에 늦게 알린 경우에는 그 기간을 만기부터 세어야 한다는 견해도 있습니다.
    articles: [주택임대차보호법 제6조, 주택임대차보호법 제6조의2]

leave_renewed:
  - &leave_renewed
    when: {lease_term: 12}
    answer: 통지 기한이 지나 계약서의 만기에 나간다고 장담할 수 없습니다. 한 해짜리 첫 계약은 ${lease.minimum_term}까지 이어진다고 볼 수 있고, 그 뒤 갱신된 계약이라야 알리고 ${lease.termination_notice} 뒤에 끝납니다.
    plain: 집주인이 동의하지 않으면 만기에 딱 맞춰 나가기는 어렵습니다. 오늘 바로 알리세요.
    why: 양쪽 다 만기 ${lease.window_closes} 전까지 알리지 않으면 계약이 만기에 끝나지 않습니다.
    step: 오늘 해지한다고 문자를 보내고, 원하는 종료일에 동의해 달라고 요청하세요.
    details:
      - 만기 전에 알리는 경우에는 그 기간을 만기부터 세어야 한다는 견해도 있습니다.
      - 끝나는 날까지의 월세는 내야 합니다.
    articles: [주택임대차보호법 제6조, 주택임대차보호법 제6조의2, 주택임대차보호법 제4조]
  - <<: *leave_renewed
    when: {}
    answer: 통지 기한이 지나, 집주인도 말이 없었다면 묵시적 갱신이 됩니다. 그래도 오늘 해지를 알리면 ${lease.termination_notice} 뒤인 {if_told_today}에 끝낼 수 있습니다.

leave_late:
  - &leave_late
    when: {lease_term: 12}
    answer: 통지가 늦어 계약서의 만기에 나간다고 장담할 수 없습니다. 한 해짜리 첫 계약은 ${lease.minimum_term}까지 이어진다고 볼 수 있고, 그 뒤 갱신된 계약이라야 알리고 ${lease.termination_notice} 뒤에 끝납니다.
    plain: 말이 늦어서 집주인이 동의하지 않으면 나가는 날이 뒤로 밀립니다.
    why: 만기 ${lease.window_closes} 전을 넘긴 통지는 갱신을 막지 못합니다.
    step: 종료일과 보증금 반환일을 문자로 합의하고, 그 전에는 새집 잔금일을 정하지 마세요.
    details:
      - 만기 전에 늦게 알린 경우에는 그 기간을 만기부터 세어야 한다는 견해도 있습니다.
      - 끝나는 날까지의 월세는 내야 합니다.
    articles: [주택임대차보호법 제6조, 주택임대차보호법 제6조의2, 주택임대차보호법 제4조]
  - <<: *leave_late
    when: {}
    answer: "{notice_date}에 처음 알리셨다면 기한을 넘겨, 계약의 종료일은 만기가 아니라 ${lease.termination_notice} 뒤인 {ends_on}입니다(묵시적 갱신 뒤 해지). 집주인이 동의하면 더 일찍 끝낼 수 있습니다."
  - <<: *leave_late
    when: {}
    answer: 통지가 기한을 넘겨, 계약은 만기가 아니라 집주인이 통지를 받은 날부터 ${lease.termination_notice} 뒤에 끝납니다(묵시적 갱신 뒤 해지). 집주인이 동의하면 더 일찍 끝낼 수 있습니다.

leave_after_request:
  - answer: 갱신 요구가 이미 도달했다면 취소는 안 되지만 해지할 수 있어, {notice_date}에 해지 통지가 닿으면 계약은 {ends_on}에 끝납니다.
    plain: 연장을 무를 수는 없어도, 나간다고 알리고 석 달쯤 뒤에는 나갈 수 있습니다.
    why: 대법원은 갱신 요구가 도달한 때 갱신되고, 새 기간이 시작되기 전의 해지도 통지가 닿고 ${lease.termination_notice} 뒤에 효력이 생긴다고 봅니다.
    step: 해지한다는 문자와 답을 저장하고, 원래 만기에 끝내고 싶다면 동의를 요청하세요.
    details:
      - 중개보수나 위약금을 낼 의무는 없습니다.
      - 그렇게 센 날이 원래 만기보다 앞서면 다툼이 될 수 있어 원래 만기로 잡습니다.
    articles: [주택임대차보호법 제6조의3, 주택임대차보호법 제6조의2]
    decisions: ["2023다258672"]
  - answer: 갱신 요구가 이미 도달했다면 취소는 안 되지만 해지할 수 있어, 오늘 해지 통지가 닿으면 계약은 {if_told_today}에 끝납니다.
    plain: 연장을 무를 수는 없어도, 나간다고 알리고 석 달쯤 뒤에는 나갈 수 있습니다.
    why: 대법원은 갱신 요구가 도달한 때 갱신되고, 새 기간이 시작되기 전의 해지도 통지가 닿고 ${lease.termination_notice} 뒤에 효력이 생긴다고 봅니다.
    step: 해지한다는 문자와 답을 저장하고, 원래 만기에 끝내고 싶다면 동의를 요청하세요.
    details:
      - 중개보수나 위약금을 낼 의무는 없습니다.
      - 그렇게 센 날이 원래 만기보다 앞서면 다툼이 될 수 있어 원래 만기로 잡습니다.
    articles: [주택임대차보호법 제6조의3, 주택임대차보호법 제6조의2]
    decisions: ["2023다258672"]
  - answer: 갱신 요구가 이미 도달했다면 취소는 안 되지만 해지할 수 있어, 집주인이 해지 통지를 받은 날부터 ${lease.termination_notice} 뒤에 끝납니다.
    plain: 연장을 무를 수는 없어도, 나간다고 알리고 석 달쯤 뒤에는 나갈 수 있습니다.
    why: 대법원은 갱신 요구가 도달한 때 갱신되고, 새 기간이 시작되기 전의 해지도 통지가 닿고 ${lease.termination_notice} 뒤에 효력이 생긴다고 봅니다.
    step: 해지한다는 문자와 답을 저장하고, 원래 만기에 끝내고 싶다면 동의를 요청하세요.
    details:
      - 중개보수나 위약금을 낼 의무는 없습니다.
      - 그렇게 센 날이 원래 만기보다 앞서면 다툼이 될 수 있어 원래 만기로 잡습니다.
    articles: [주택임대차보호법 제6조의3, 주택임대차보호법 제6조의2]
    decisions: ["2023다258672"]
